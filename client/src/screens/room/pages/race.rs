//! One race that is open or has settled, and all that can be done with it.

use egui::Ui;
use spider_protocol::{Found, OpenRace, Part, Query, RaceId, Rank, Session};

use super::look_up::look_up;
use crate::{
    platform::Now,
    screens::room::{
        intent::{Intents, Menu, Purpose},
        panels::{
            open,
            places::{newcomers, places_ui},
        },
    },
    widgets::{self, Buttons},
    words::{self, race_title},
};

pub(super) fn ui(ui: &mut Ui, session: &Session, race: RaceId, now: Now, out: &mut Intents<'_>) {
    let Some(Found::Race(record)) = look_up(ui, session, Query::Race { race }, out) else { return };
    let open = session.open_races().race(race);
    ui.label(widgets::strong(format!(
        "{} · {}",
        race_title(race, record.day),
        words::suits(record.deal.suits)
    )));
    widgets::caption(
        ui,
        open.map_or(t!("these-places-are-final").into(), |it| open::status(it, now)),
    );
    places_ui(ui, &record.rows);
    if record.rows.iter().any(|row| row.newcomer) {
        widgets::caption(ui, newcomers());
    }
    let has_played =
        record.rows.iter().any(|row| Some(row.player) == session.you().map(|you| you.id));
    widgets::rows(ui, |ui| {
        if let Some(open) = open {
            open_ui(ui, session, open, out);
        }
        for (label, is_offered, purpose) in [
            (t!("watch-the-replay"), true, Purpose::Replay),
            (t!("share-my-result"), has_played, Purpose::ShareLine),
            // Its link holds the cards.
            (t!("challenge-a-friend"), has_played && open.is_none(), Purpose::Challenge),
        ] {
            if record.has_replay && is_offered && ui.secondary(label).clicked() {
                out.fetch(race, purpose);
                out.show(Menu::Closed);
            }
        }
    });
}

fn open_ui(ui: &mut Ui, session: &Session, open: &OpenRace, out: &mut Intents<'_>) {
    if open.part == Part::ToPlay && ui.primary(t!("play-it-now")).clicked() {
        out.show(Menu::Begin(open.race));
    }
    if matches!(open.part, Part::ToPlay | Part::Missed) && ui.secondary(t!("pass")).clicked() {
        out.show(Menu::Pass(open.race));
    }
    let may_close =
        session.membership().is_some_and(|you| you.rank >= Rank::Host) && open.day.is_none();
    if may_close && ui.secondary(t!("close-it-now")).clicked() {
        out.show(Menu::CloseRace(open.race));
    }
}
