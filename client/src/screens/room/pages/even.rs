//! The head starts that the room's past races suggest.

use egui::Ui;
use spider_protocol::{ClientMessage, Found, Query, Session};

use super::look_up::look_up;
use crate::{
    screens::room::intent::{Intents, Menu},
    widgets::{self, Buttons},
    words,
};

pub(super) fn ui(ui: &mut Ui, session: &Session, out: &mut Intents<'_>) {
    let Some(room) = session.room() else { return };
    let Some(Found::Even { head_starts, .. }) = look_up(ui, session, Query::Even, out) else {
        return;
    };
    ui.label(t!("by-ratings-and-past"));
    let seated = || head_starts.iter().filter_map(|it| Some((room.member(it.player)?, it.secs)));
    for (member, secs) in seated() {
        widgets::fact(
            ui,
            member.name.as_str(),
            if secs == 0 { t!("no-head-start").into() } else { words::span(secs) },
        );
    }
    widgets::caption(ui, t!("they-get-better-with-each"));
    let has_any = seated().any(|(member, _)| member.head_start_secs > 0);
    widgets::rows(ui, |ui| {
        let uses = ui.primary(t!("use-these")).clicked();
        if uses || (has_any && ui.secondary(t!("no-head-starts")).clicked()) {
            for (member, proposed) in seated() {
                let secs = if uses { proposed } else { 0 };
                if secs != member.head_start_secs {
                    out.send(ClientMessage::HeadStart { player: member.id, secs });
                }
            }
            out.show(Menu::Closed);
        }
    });
}
