//! A line or a link on its way to a friend.

use egui::{Rect, RichText, Sense, Ui, vec2};
use spider_protocol::{Challenge, Name, ServerUrl};

use crate::{
    screens::{Action, Actions, ShareLine, share::BARS},
    store::Prefs,
    theme::palette,
    widgets::{self, Buttons},
};

pub(crate) struct LineSheet {
    pub(crate) line: ShareLine,
    /// Whether the device has a share sheet.
    pub(crate) can_share: bool,
}

impl LineSheet {
    pub(super) fn ui(&self, ui: &mut Ui, out: &mut Actions) {
        ui.label(widgets::strong(&self.line.heading));
        ui.label(&self.line.outcome);
        // The font has no block characters.
        let bar = vec2(14.0, 28.0);
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), bar.y), Sense::hover());
        for (step, &level) in self.line.pace.iter().enumerate() {
            let foot = rect.left_bottom() + vec2(bar.x * step as f32, 0.0);
            let height = bar.y * (level + 1) as f32 / BARS.len() as f32;
            ui.painter().rect_filled(
                Rect::from_two_pos(foot, foot + vec2(bar.x - 2.0, -height)),
                1,
                palette(ui).accent,
            );
        }
        widgets::caption(ui, t!("it-shows-your-pace"));
        send_ui(
            ui,
            (t!("copy"), t!("result-copied")),
            || self.line.to_string(),
            self.can_share,
            out,
        );
    }
}

pub(crate) struct ChallengeSheet {
    challenge: Challenge,
    /// A page that can open it. Any other can too.
    page: Option<ServerUrl>,
    can_share: bool,
    link: String,
}

impl ChallengeSheet {
    pub(crate) fn new(challenge: Challenge, page: Option<ServerUrl>, can_share: bool) -> Self {
        Self { challenge, page, can_share, link: String::new() }
    }

    pub(super) fn title(&self) -> &'static str {
        if self.challenge.challengers.len() > 1 {
            t!("send-a-reply")
        } else {
            t!("challenge-a-friend")
        }
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, prefs: &mut Prefs, out: &mut Actions) {
        ui.label(if self.challenge.challengers.len() > 1 {
            t!("this-link-holds-your-game")
        } else {
            t!("this-link-holds-the-deal")
        });
        widgets::name_field(ui, &mut prefs.name);
        self.sign(Name::new(&prefs.name));
        send_ui(
            ui,
            (t!("copy-link"), t!("link-copied")),
            || self.link.clone(),
            self.can_share,
            out,
        );
        widgets::caption(
            ui,
            match self.page {
                Some(_) => t!("challenge-link-advice"),
                None => t!("challenge-text-advice"),
            },
        );
        ui.add(egui::Label::new(RichText::new(&self.link).size(10.0).weak()).wrap());
    }

    fn sign(&mut self, name: Name) {
        let Some(own) = self.challenge.challengers.last_mut() else { return };
        if own.name != name || self.link.is_empty() {
            own.name = name;
            let page = self.page.as_ref().map_or("spider-race:".into(), |page| format!("{page}/"));
            self.link = format!("{page}#{}", self.challenge);
        }
    }
}

fn send_ui(
    ui: &mut Ui,
    (copy, done): (&str, &'static str),
    text: impl Fn() -> String,
    can_share: bool,
    out: &mut Actions,
) {
    widgets::rows(ui, |ui| {
        if can_share && ui.primary(t!("share")).clicked() {
            out.push(Action::Share(text()));
        }
        let copy = if can_share { ui.secondary(copy) } else { ui.primary(copy) };
        if copy.clicked() {
            out.copy(done, text());
        }
    });
}
