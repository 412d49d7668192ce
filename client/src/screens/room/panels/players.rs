//! Who is in the room, and what the host can do about them.

use egui::{Context, RichText, Sense, Ui, Vec2};
use spider_engine::Suits;
use spider_protocol::{BotLevel, ClientMessage, Member, PlayerId, Rank, Role, Session};

use super::Chat;
use crate::{
    art::Icon,
    screens::room::intent::{Intent, Intents, Menu, Page},
    theme::{TARGET, palette},
    widgets::{self, Answer, Buttons, Confirm, Field},
    words,
};

const HEAD_STARTS: [u32; 14] = [0, 10, 20, 30, 45, 60, 90, 120, 180, 300, 600, 900, 1200, 1800];

#[derive(Default)]
pub(crate) struct Players {
    /// Whose options are open.
    chosen: Option<PlayerId>,
    new_name: String,
    question: Option<Question>,
}

/// What the host is asked before doing something to the chosen player that can't be taken back.
#[derive(Clone, Copy)]
enum Question {
    HandOver,
    Remove { lock: bool },
}

impl Players {
    pub(crate) fn ui(
        &mut self,
        ui: &mut Ui,
        session: &Session,
        chat: &mut Chat,
        out: &mut Intents<'_>,
    ) {
        let Some(room) = session.room() else { return };
        let (you, is_host) = (session.you().map(|you| you.id), session.is_host());
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let by_role = |role| room.members.iter().filter(move |member| member.role == role);
            for member in by_role(Role::Racer).chain(by_role(Role::Watcher)) {
                let is_you = you == Some(member.id);
                if member_ui(
                    ui,
                    member,
                    is_you,
                    room.host == Some(member.id),
                    is_host || member.level.is_none(),
                ) {
                    *self = Self {
                        chosen: Some(member.id),
                        new_name: member.name.to_string(),
                        question: None,
                    };
                }
            }
        });
        if is_host {
            let add = |level| out.send(ClientMessage::AddBot { level });
            add_bot_ui(ui, t!("add-a-bot"), false, room.settings.suits, add);
        }
        // A server of version 0.1.0 has neither members nor honest bots.
        let offers_honest = is_host && session.membership().is_some();
        if offers_honest {
            let add = |level| out.send(ClientMessage::AddHonestBot { level });
            add_bot_ui(ui, t!("honest"), true, room.settings.suits, add);
        }
        if offers_honest || room.members.iter().any(|member| member.honest) {
            widgets::caption(ui, t!("novice-adept-and-master"));
        }
        let people = room.members.iter().filter(|it| !it.bot && it.role == Role::Racer);
        if is_host
            && people.count() > 1
            && session.last_race().is_some()
            && session.membership().is_some()
            && !session.is_entered()
            && ui
                .secondary(t!("make-it-even"))
                .on_hover_text(t!("proposes-head-starts-from-past"))
                .clicked()
        {
            out.open(Page::Even);
        }
        if room.members.iter().any(|member| member.level.is_some() && !member.honest) {
            widgets::caption(ui, t!("bots-know-the-deal"));
        }
        let mut locked = room.locked;
        if is_host && widgets::checkbox(ui, &mut locked, t!("lock-the-room-to-newcomers")) {
            out.send(ClientMessage::Lock { locked });
        }
        if room.has_password {
            widgets::caption(ui, t!("newcomers-need-the-rooms-password"));
        }
        if let Some(member) = self.chosen.and_then(|player| room.member(player)) {
            match self.question {
                Some(question) => self.question_ui(ui.ctx(), session, member, question, out),
                None => self.options_ui(ui.ctx(), session, member, chat, out),
            }
        }
    }

    fn question_ui(
        &mut self,
        ctx: &Context,
        session: &Session,
        member: &Member,
        mut question: Question,
        out: &mut Intents<'_>,
    ) {
        let (name, player) = (&member.name, member.id);
        let is_locked = session.room().is_some_and(|room| room.locked);
        let answer =
            match &mut question {
                Question::HandOver if is_owner(session) => {
                    let detail = t!("name-then-owns-it-with-its", name);
                    Confirm::new(t!("give-the-room-away"), &detail, t!("yes-give-it-away")).ui(ctx)
                }
                Question::HandOver => {
                    let detail = t!("name-then-starts-the-races", name);
                    Confirm::new(t!("hand-the-room-over"), &detail, t!("yes-hand-over")).ui(ctx)
                }
                Question::Remove { lock } => {
                    let detail = t!("name-cant-come-back-as", name);
                    Confirm::new(t!("remove-this-player"), &detail, t!("yes-remove"))
                        .with_options_ui(ctx, |ui| {
                            if !is_locked {
                                widgets::checkbox(ui, lock, t!("lock-the-room-too"));
                                widgets::caption(ui, t!("otherwise-they-can-join"));
                            }
                        })
                }
            };
        if answer == Answer::Pending {
            self.question = Some(question);
            return;
        }
        *self = Self::default();
        match question {
            _ if answer == Answer::No => {}
            Question::HandOver => out.send(ClientMessage::HandOver { player }),
            Question::Remove { lock } => {
                if lock {
                    out.send(ClientMessage::Lock { locked: true });
                }
                out.send(ClientMessage::Remove { player });
            }
        }
    }

    fn options_ui(
        &mut self,
        ctx: &Context,
        session: &Session,
        member: &Member,
        chat: &mut Chat,
        out: &mut Intents<'_>,
    ) {
        let (player, is_host) = (member.id, session.is_host());
        let is_you = session.you().is_some_and(|you| you.id == player);
        let (mut request, mut head_start, mut rename) = (None, None, false);
        let open = widgets::dialog(ctx, member.name.as_str(), 340.0, |ui| {
            rename = is_you && Field::name().with_button(ui, &mut self.new_name, t!("rename"));
            if is_host && member.role == Role::Racer {
                let show =
                    |secs| if secs == 0 { t!("no-head-start").into() } else { words::span(secs) };
                head_start = widgets::stepper(
                    ui,
                    t!("head-start"),
                    member.head_start_secs,
                    &HEAD_STARTS,
                    show,
                );
            }
            if !is_you && member.level.is_none() {
                chat.mute_ui(ui, player);
            }
            widgets::rows(ui, |ui| {
                if !member.bot
                    && session.membership().is_some()
                    && !session.is_entered()
                    && ui.secondary(t!("members-page")).clicked()
                {
                    request = Some(Intent::Show(Menu::Page(Page::Member(player))));
                }
                let hand_over =
                    if is_owner(session) { t!("give-them-the-room") } else { t!("make-host") };
                if is_host && !is_you && !member.bot && ui.secondary(hand_over).clicked() {
                    self.question = Some(Question::HandOver);
                }
                if is_host && !is_you && ui.danger(t!("remove-from-the-room")).clicked() {
                    // A pace bot has nothing to lose.
                    match member.level {
                        Some(_) => request = Some(Intent::Send(ClientMessage::Remove { player })),
                        None => self.question = Some(Question::Remove { lock: false }),
                    }
                }
            });
        });
        // A name that was typed is meant, whether or not its button was pressed.
        let typed = !self.new_name.trim().is_empty() && self.new_name != member.name.as_str();
        if rename || (is_you && typed && !open) {
            request = Some(Intent::Rename(self.new_name.clone()));
        }
        self.chosen.take_if(|_| !open || request.is_some());
        match (request, head_start) {
            (Some(request), _) => out.push(request),
            (None, Some(secs)) => out.send(ClientMessage::HeadStart { player, secs }),
            (None, None) => {}
        }
    }
}

fn is_owner(session: &Session) -> bool {
    session.membership().is_some_and(|you| you.rank == Rank::Owner)
}

/// Says whether the member's options were asked for.
fn member_ui(ui: &mut Ui, member: &Member, is_you: bool, is_host: bool, has_options: bool) -> bool {
    let palette = palette(ui);
    let (state, colour) = match member {
        Member { away: true, .. } => (t!("state-away"), palette.weak),
        Member { playing: Some(_), .. } => (t!("state-late"), palette.weak),
        Member { role: Role::Watcher, .. } => (t!("state-watching"), palette.weak),
        _ if is_host => (t!("state-host"), palette.accent),
        Member { ready: true, .. } => (t!("state-ready"), palette.good),
        _ => (t!("state-not-ready"), palette.weak),
    };
    let name = |ui: &mut Ui| {
        widgets::dot(ui, member.colour.unwrap_or(member.id.usual_colour()));
        let name = RichText::new(words::tagged(&member.name, is_you, member.bot));
        let name = if is_you { name.font(crate::theme::bold(15.0)) } else { name };
        if member.head_start_secs == 0 || member.role != Role::Racer {
            ui.label(name);
            return;
        }
        ui.vertical(|ui| {
            ui.label(name);
            widgets::caption(ui, t!("head-start-of", time = words::span(member.head_start_secs)));
        });
    };
    widgets::split(ui, name, |ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let options = t!("options-for-name", name = member.name);
        let asked = ui
            .add_visible(has_options, |ui: &mut Ui| widgets::icon_button(ui, Icon::More, &options));
        ui.label(RichText::new(state).color(colour));
        if is_host || (member.ready && !member.away) {
            let (rect, _) = ui.allocate_exact_size(Vec2::splat(14.0), Sense::hover());
            if is_host { Icon::Crown } else { Icon::Tick }.paint(
                ui.painter(),
                rect.center(),
                7.0,
                colour,
            );
        }
        asked.clicked()
    })
}

fn add_bot_ui(
    ui: &mut Ui,
    label: &str,
    is_honest: bool,
    suits: Suits,
    mut add: impl FnMut(BotLevel),
) {
    ui.horizontal_wrapped(|ui| {
        ui.set_row_height(TARGET);
        ui.label(label);
        for &level in BotLevel::ALL {
            let time = words::span(level.target(suits).as_secs() as u32);
            let name = words::bot(level, is_honest);
            let button = ui.secondary(name).accessible_name(t!("add-name-bot", name));
            if button.on_hover_text(t!("takes-about-time", time)).clicked() {
                add(level);
            }
        }
    });
}
