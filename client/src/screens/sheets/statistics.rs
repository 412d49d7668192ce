use std::time::Duration;

use egui::Ui;
use spider_engine::Suits;
use spider_protocol::RaceTime;

use crate::{
    screens::controls,
    store::{Kind, Mode, RaceStats, Save, Stats, Store},
    widgets, words,
};

pub(crate) struct Statistics {
    solo: Vec<(Mode, Stats)>,
    races: RaceStats,
}

impl Statistics {
    pub(crate) fn load(store: &mut Store) -> Self {
        let solo = Mode::all().map(|mode| (mode, Save::load(store, mode).stats)).collect();
        Self { solo, races: RaceStats::load(store) }
    }

    pub(super) fn ui(&self, ui: &mut Ui) {
        ui.label(widgets::strong(t!("solo")));
        self.solo_ui(ui);
        ui.separator();
        ui.label(widgets::strong(t!("with-friends")));
        let row = |&suits: &Suits| {
            let count = self.races.total(suits);
            (suits, count.races, count.wins, count.best_ms)
        };
        controls::tallies_ui(ui, Suits::ALL.iter().map(row));
        widgets::caption(ui, t!("races-in-all-your-rooms"));
    }

    fn solo_ui(&self, ui: &mut Ui) {
        let row = |(mode, stats): &(Mode, Stats)| {
            let name = match mode.kind {
                Kind::Daily => t!("daily-with-suits", count = mode.suits.count()),
                _ => words::suits(mode.suits),
            };
            let time =
                stats.best_time_ms.map(|ms| RaceTime::from(Duration::from_millis(ms)).to_string());
            let bests = [time, stats.best_score.map(|score| score.to_string())];
            let counts = [stats.played, stats.won, stats.streak].map(|count| count.to_string());
            [name]
                .into_iter()
                .chain(counts)
                .chain(bests.map(|it| it.unwrap_or("–".into())))
                .collect()
        };
        widgets::table(
            ui,
            &[t!("played"), t!("games-won"), t!("streak"), t!("best-time"), t!("best-score")],
            self.solo.iter().map(row),
        );
        widgets::caption(ui, t!("a-game-is-played"));
    }
}
