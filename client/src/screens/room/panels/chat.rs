//! The room's chat: beside the screen where there is room, and otherwise behind a button.

use std::collections::BTreeSet;

use egui::{Align2, Context, Frame, Panel, RichText, Ui, vec2};
use spider_protocol::{ChatLine, ClientMessage, Part, PlayerId, Session, Text, limits};

use crate::{
    art::Icon,
    cue::Cue,
    language::isolated,
    screens::{
        Actions,
        room::intent::{Intents, Menu},
    },
    theme::{ALARM, CHALK, TARGET, bold, palette},
    widgets::{self, Field},
    words::race_title,
};

/// They are sent in English, and each player reads them in their own language.
const REACTIONS: [&str; 4] = ["Good luck!", "Nice!", "Oops", "Good game"];
/// How much of a line its notice shows.
const NOTICE_CHARS: usize = 80;
const NOTICES_AT_ONCE: usize = 3;
/// The least width of window that has the chat beside a page.
const BESIDE_FROM: f32 = 1240.0;

#[derive(Default)]
pub(crate) struct Chat {
    draft: String,
    /// Whether the player says that the draft spoils no open race.
    is_for_all: bool,
    pub(crate) muted: BTreeSet<PlayerId>,
    /// The lines that have arrived, once the first of the room's news has.
    known: Option<Vec<u32>>,
    unread: usize,
    /// Whether it has been drawn since the room was last followed.
    shown: bool,
}

impl Chat {
    /// Shows a new line as a notice, or only speaks it if the chat itself is in view. So the player
    /// also learns that their own has gone.
    pub(crate) fn follow(&mut self, ctx: &Context, session: &Session, out: &mut Actions) {
        let shown = std::mem::take(&mut self.shown);
        // A pong comes after the history, which is no news.
        if self.known.is_none() && session.delay().is_none() {
            return;
        }
        let numbers = session.chat().iter().map(|line| line.number).collect();
        let Some(known) = self.known.replace(numbers) else { return };
        let you = session.you().map(|you| you.id);
        let is_news =
            |line: &&ChatLine| !known.contains(&line.number) && !self.muted.contains(&line.player);
        let new: Vec<_> = session.chat().iter().filter(is_news).collect();
        self.unread += new.iter().filter(|line| !shown && Some(line.player) != you).count();
        // A day's talk can be let through at once.
        for line in &new[new.len().saturating_sub(NOTICES_AT_ONCE)..] {
            let (name, text) = (&line.name, text_of(line));
            if shown {
                Cue::Words(t!("name-and-value", name, value = text)).raise(ctx);
            } else {
                let more = if text.chars().count() > NOTICE_CHARS { "…" } else { "" };
                out.tell(t!(
                    "name-and-value",
                    name,
                    value = format!("{text:.NOTICE_CHARS$}{more}")
                ));
            }
        }
    }

    /// Puts a typed line that did not get through back in the field, ahead of any typed since.
    pub(crate) fn take_back(&mut self, line: &Text) {
        if !REACTIONS.contains(&line.as_str()) {
            self.draft = format!("{line} {}", self.draft).trim_end().into();
        }
    }

    pub(crate) fn mute_ui(&mut self, ui: &mut Ui, player: PlayerId) {
        let mut muted = self.muted.contains(&player);
        if widgets::checkbox(ui, &mut muted, t!("mute-in-the-chat")) && !self.muted.remove(&player)
        {
            self.muted.insert(player);
        }
    }

    /// There is none while the chat itself is in view.
    pub(crate) fn button_ui(&self, ui: &mut Ui, out: &mut Intents<'_>) {
        if self.shown {
            return;
        }
        let label = match self.unread {
            0 => t!("chat").into(),
            count => t!("chat-unread", count),
        };
        let button = widgets::icon_button(ui, Icon::Chat, t!("chat")).accessible_name(label);
        if self.unread > 0 {
            let (at, count) = (button.rect.center() + vec2(11.0, -10.0), self.unread.min(99));
            ui.painter().circle_filled(at, 9.5, ALARM);
            ui.painter().text(at, Align2::CENTER_CENTER, count, bold(12.0), CHALK);
        }
        if button.clicked() {
            out.show(Menu::Chat);
        }
    }

    /// Puts the chat beside a page, if the window is wide enough.
    pub(crate) fn panel_ui(&mut self, ui: &mut Ui, session: &Session, out: &mut Intents<'_>) {
        if ui.available_width() >= BESIDE_FROM {
            let frame = Frame::new().fill(palette(ui).panel).inner_margin(12);
            Panel::right("chat").exact_size(304.0).resizable(false).frame(frame).show(ui, |ui| {
                widgets::heading(ui, t!("chat"));
                self.ui(ui, session, ui.available_height(), out);
            });
        }
    }

    /// After a quick reaction, a racer goes straight back to the cards.
    pub(crate) fn sheet_ui(&mut self, ui: &mut Ui, session: &Session, out: &mut Intents<'_>) {
        let height = (ui.ctx().content_rect().height() - 112.0).min(420.0);
        if self.ui(ui, session, height, out) && session.is_entered() {
            out.show(Menu::Closed);
            // On a LAN it is back before the next frame, and must still show as a notice.
            self.shown = false;
        }
    }

    /// Says whether a quick reaction was sent.
    pub(crate) fn ui(
        &mut self,
        ui: &mut Ui,
        session: &Session,
        height: f32,
        out: &mut Intents<'_>,
    ) -> bool {
        (self.shown, self.unread) = (true, 0);
        let lines = widgets::list().id_salt("lines").auto_shrink(false).stick_to_bottom(true);
        let knows_a_deal = session
            .open_races()
            .races
            .iter()
            .any(|race| !matches!(race.part, Part::ToPlay | Part::Missed));
        let controls = if knows_a_deal { 3.0 } else { 2.0 };
        let room = (height - controls * (TARGET + ui.spacing().item_spacing.y)).max(30.0);
        lines.min_scrolled_height(room).max_height(room).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            session
                .chat()
                .iter()
                .filter(|line| !self.muted.contains(&line.player))
                .for_each(|line| line_ui(ui, line, session.colour(line.player)));
            for race in session.open_races().races.iter().filter(|race| race.held_lines > 0) {
                let (count, title) = (race.held_lines, race_title(race.race, race.day));
                widgets::caption(ui, t!("lines-kept", count, title));
            }
            if session.race().is_some() && !session.is_entered() {
                widgets::caption(ui, t!("racers-read-what-you-say"));
            } else if session.chat().is_empty() {
                widgets::caption(ui, t!("nothing-has-been-said-yet"));
            }
        });

        let mut said =
            widgets::quick_row(ui, &reactions()).map(|index| (Text::new(REACTIONS[index]), true));
        let has_reacted = said.is_some();
        if knows_a_deal {
            widgets::checkbox(ui, &mut self.is_for_all, t!("also-to-those-yet"));
        }
        let field = Field {
            max_chars: limits::CHAT_CHARS,
            // Or the letters of a second line would be played as keys at the table.
            stays: true,
            ..Field::new(
                t!("message"),
                if knows_a_deal && !self.is_for_all {
                    t!("to-those-who-have-played")
                } else {
                    t!("say-something")
                },
            )
        };
        if field.with_button(ui, &mut self.draft, t!("send")) {
            said = Some((
                Text::new(&std::mem::take(&mut self.draft)),
                std::mem::take(&mut self.is_for_all),
            ));
        }
        match said.filter(|(text, _)| !text.as_str().is_empty()) {
            Some((text, true)) if knows_a_deal => out.send(ClientMessage::SayToAll { text }),
            Some((text, _)) => out.send(ClientMessage::Say { text }),
            None => {}
        }
        has_reacted
    }
}

fn reactions() -> [&'static str; REACTIONS.len()] {
    [t!("good-luck"), t!("nice"), t!("oops"), t!("good-game")]
}

fn text_of(line: &ChatLine) -> &str {
    let reaction = REACTIONS.iter().position(|&it| it == line.text.as_str());
    reaction.map_or(line.text.as_str(), |index| reactions()[index])
}

fn line_ui(ui: &mut Ui, line: &ChatLine, colour: u8) {
    let palette = palette(ui);
    let name = RichText::new(format!("{}: ", isolated(line.name.as_str()))).font(bold(14.0));
    let text = RichText::new(isolated(text_of(line))).size(14.0);
    let mut job = egui::text::LayoutJob::default();
    let parts = [
        name.color(palette.player_ink(colour)),
        text.color(if line.held { palette.weak } else { palette.text }),
    ];
    parts.into_iter().for_each(|part| {
        part.append_to(&mut job, ui.style(), egui::FontSelection::Default, egui::Align::Min);
    });
    ui.add(egui::Label::new(job).wrap());
}
