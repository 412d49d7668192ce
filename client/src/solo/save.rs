//! Each mode's game and statistics. They are one document, so a win is counted exactly once.

use serde::{Deserialize, Serialize};
use spider_engine::Suits;

use super::game::{Counted, SoloGame};
use crate::store::Store;

/// A kind of solo play that keeps its own game and statistics.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Mode {
    pub(crate) suits: Suits,
    pub(crate) kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Kind {
    Solo,
    Daily,
    /// A deal whose cards were seen in a race. It is kept apart, so that it costs no streak.
    Raced,
}

impl Mode {
    /// Those whose statistics are shown.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let kinds = [Kind::Solo, Kind::Daily].into_iter();
        kinds.flat_map(|kind| Suits::ALL.map(|suits| Self { suits, kind }))
    }

    pub(crate) fn load(self, store: &mut Store) -> Save {
        store.load(&self.key()).unwrap_or_default()
    }

    pub(super) fn key(self) -> String {
        let kind = match self.kind {
            Kind::Solo => "solo",
            Kind::Daily => "daily",
            Kind::Raced => "raced",
        };
        format!("{kind}-{}", self.suits.count())
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Save {
    /// A game that is won is not kept.
    pub(super) game: Option<SoloGame>,
    pub(crate) stats: Stats,
}

impl Save {
    /// Whether it holds a game that has been started.
    pub(crate) fn is_unfinished(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.started)
    }

    /// Whether the two differ in no more than the clock.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        let same_game = match (&self.game, &other.game) {
            (Some(one), Some(other)) => {
                one.is_dealt_like(other) && one.game.view().line().eq(other.game.view().line())
            }
            (one, other) => one.is_none() && other.is_none(),
        };
        same_game && self.stats == other.stats
    }

    pub(super) fn update(&mut self, game: &mut SoloGame) {
        if game.started && game.counted == Counted::Not {
            self.stats.played = self.stats.played.saturating_add(1);
            game.counted = Counted::AsPlayed;
        }
        if game.is_won() && game.counted == Counted::AsPlayed {
            self.stats.finish(game);
            game.counted = Counted::AsWon;
        }
        game.changed = false;
        self.game = (!game.is_won()).then(|| game.clone());
    }
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Stats {
    pub(crate) played: u32,
    pub(crate) won: u32,
    pub(crate) streak: u32,
    pub(crate) best_time_ms: Option<u64>,
    pub(crate) best_score: Option<i32>,
}

impl Stats {
    pub(super) fn abandon(&mut self) {
        self.streak = 0;
    }

    /// An assisted win is no win of the player's own.
    fn finish(&mut self, game: &SoloGame) {
        if game.assisted {
            return self.abandon();
        }
        self.won = self.won.saturating_add(1);
        self.streak = self.streak.saturating_add(1);
        self.best_time_ms = Some(self.best_time_ms.unwrap_or(u64::MAX).min(game.elapsed_ms));
        self.best_score = self.best_score.max(Some(game.game.view().score()));
    }
}
