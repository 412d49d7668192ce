//! While a room can't be reached: the game as it stood, and the way to the room's new address.

use egui::{Context, Id, Ui};
use spider_protocol::{Invite, Session, Sketch, Status, Table};

use crate::{
    screens::{Actions, Route, room::intent::Intents},
    store::{Prefs, SavedSeat},
    table::paint_sketch,
    widgets::{self, Buttons, Field},
    words::Explain,
};

pub(crate) fn last_table_ui(ui: &mut Ui, table: &Sketch, prefs: &Prefs, out: &mut Intents<'_>) {
    widgets::strip(ui, "kept", t!("your-game-is-kept"), |ui| {
        if ui.secondary(t!("home")).clicked() {
            out.app.go(Route::Back);
        }
    });
    let area = ui.available_rect_before_wrap().shrink2(egui::vec2(2.0, 12.0));
    paint_sketch(ui.painter(), area, table, prefs);
    widgets::describe(ui, area, Id::unique("last table"), || t!("your-table-as-it-last").into());
}

#[derive(Default)]
pub(crate) struct NewLink {
    text: String,
    problem: Option<String>,
}

impl NewLink {
    /// Says whether it should stay open.
    pub(crate) fn ui(&mut self, ctx: &Context, session: &Session, out: &mut Actions) -> bool {
        let Status::Reconnecting(_) = session.status() else { return false };
        widgets::dialog(ctx, t!("got-a-new-link"), 400.0, |ui| {
            ui.label(t!("if-the-hosts-address"));
            if let Some(unsent @ 1..) = session.table().map(Table::backlog) {
                ui.label(t!("you-will-have-to-make", count = unsent));
            }
            // Whoever is at that address gets the token.
            widgets::caption(ui, t!("trust-it-only-from-the-host"));
            if Field::new(t!("new-link"), "https://…").with_button(
                ui,
                &mut self.text,
                t!("go-there"),
            ) {
                self.problem = self.seat(session).map(|seat| out.go(Route::Resume(seat))).err();
            }
            self.problem.iter().for_each(|problem| widgets::problem(ui, problem));
        })
    }

    fn seat(&self, session: &Session) -> Result<SavedSeat, String> {
        let (link, hello) =
            (self.text.parse::<Invite>().map_err(|why| why.explain())?, session.hello());
        if hello.room != Some(link.room) {
            return Err(t!("that-link-is-for-another", room = link.room));
        }
        Ok(SavedSeat::new(link, hello.token, hello.name.clone()))
    }
}
