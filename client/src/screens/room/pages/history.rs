//! Every race that the room has had.

use egui::Ui;
use spider_engine::RUNS_TO_WIN;
use spider_protocol::{Found, Query, RaceId, RaceRecord, Session};

use super::look_up::{look_up, turn_ui};
use crate::{
    screens::room::{
        intent::{Intents, Page, Purpose},
        panels::places::places_ui,
    },
    widgets::{self, Buttons},
    words::{self, race_title},
};

pub(super) fn ui(ui: &mut Ui, session: &Session, before: Option<RaceId>, out: &mut Intents<'_>) {
    let Some(Found::Races { races, more, .. }) = look_up(ui, session, Query::Races { before }, out)
    else {
        return;
    };
    match session.open_races().races.len() as u64 {
        0 if races.is_empty() => _ = ui.label(t!("no-races-yet")),
        0 => {}
        open => {
            widgets::caption(ui, t!("open-races-not-final", count = open));
        }
    }
    for race in races {
        ui.scope(|ui| race_ui(ui, race, out));
        ui.separator();
    }
    let next = races.last().filter(|_| *more).map(|last| Page::History(Some(last.race)));
    turn_ui(ui, before.map(|_| Page::History(None)), next, out);
}

fn race_ui(ui: &mut Ui, race: &RaceRecord, out: &mut Intents<'_>) {
    ui.spacing_mut().item_spacing.y = 2.0;
    let is_short = usize::from(race.finish_runs) < RUNS_TO_WIN;
    let finish =
        is_short.then(|| t!("history-first-to", runs = t!("count-runs", count = race.finish_runs)));
    let facts = [
        race.began.map(words::day),
        Some(words::suits(race.deal.suits)),
        finish,
        (!race.has_replay).then(|| t!("its-replay-has-expired").into()),
    ];
    widgets::split(
        ui,
        |ui| _ = ui.label(widgets::strong(race_title(race.race, race.day))),
        |ui| {
            if !race.has_replay {
                return;
            }
            if ui
                .secondary(t!("replay"))
                .accessible_name(t!("replay-race-race", race = race.race))
                .clicked()
            {
                out.fetch(race.race, Purpose::Replay);
            }
            if ui
                .secondary(t!("more"))
                .accessible_name(t!("more-on-race-race", race = race.race))
                .clicked()
            {
                out.open(Page::Race(race.race));
            }
        },
    );
    widgets::caption(ui, facts.into_iter().flatten().collect::<Vec<_>>().join(" · "));
    places_ui(ui, &race.rows);
}
