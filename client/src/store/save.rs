//! Each mode's game and statistics. They are one document, so a win is counted exactly once.

use serde::{Deserialize, Serialize};
use spider_engine::{Date, DealCode};

use super::{Counted, Mode, SoloGame, Store, documents::Document};

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Save {
    /// A game is kept from its first move until it is won or given up.
    pub(crate) game: Option<SoloGame>,
    pub(crate) stats: Stats,
    /// Since version 2.
    #[serde(default)]
    last_daily: Option<Daily>,
}

impl Document for Save {
    const VERSION: u64 = 2;
}

/// A daily deal that has been counted.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Daily {
    code: DealCode,
    won: bool,
}

impl Save {
    pub(crate) fn load(store: &mut Store, mode: Mode) -> Self {
        store.load(&mode.key()).unwrap_or_default()
    }

    /// The game that has been started, if there is one.
    pub(crate) fn unfinished(&self) -> Option<&SoloGame> {
        self.game.as_ref().filter(|game| game.started)
    }

    pub(crate) fn is_playing(&self, code: DealCode) -> bool {
        self.unfinished().is_some_and(|game| game.code == Some(code))
    }

    pub(crate) fn has_won(&self, daily: DealCode) -> bool {
        self.last_daily == Some(Daily { code: daily, won: true })
    }

    /// Whether a game would be left out of the statistics, were it begun today. A daily deal
    /// counts once, and only if it is begun on its own day.
    pub(crate) fn is_practice(&self, game: &SoloGame, today: Date) -> bool {
        let Some(code @ DealCode::Daily { date, .. }) = game.code else { return false };
        date != today || self.last_daily.is_some_and(|last| last.code == code)
    }

    /// Whether the two differ in no more than the clock.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        let same_game = match (self.unfinished(), other.unfinished()) {
            (Some(one), Some(other)) => {
                one.is_dealt_like(other)
                    && one.assisted == other.assisted
                    && one.game.view().line().eq(other.game.view().line())
            }
            (one, other) => one.is_none() && other.is_none(),
        };
        same_game && self.stats == other.stats
    }

    pub(crate) fn give_up(&mut self) {
        if self.game.take().is_some_and(|game| game.started && game.is_ranked()) {
            self.stats.streak = 0;
        }
    }

    /// Takes in a game that has been started, and counts whatever is new in it.
    pub(crate) fn update(&mut self, game: &mut SoloGame, today: Date) {
        let before = game.counted;
        if before == Counted::Not {
            game.practice = self.is_practice(game, today);
        }
        game.counted = if game.is_won() { Counted::AsWon } else { Counted::AsPlayed };
        game.changed = false;
        self.game = (!game.is_won()).then(|| game.clone());
        if !game.is_ranked() {
            return;
        }
        // An assisted win is no win of the player's own.
        let won = game.is_won() && !game.assisted;
        if before == Counted::Not {
            self.stats.played = self.stats.played.saturating_add(1);
        }
        if won && before != Counted::AsWon {
            self.stats.count_win(game);
        }
        if game.assisted {
            self.stats.streak = 0;
        }
        if let Some(code @ DealCode::Daily { .. }) = game.code {
            self.last_daily = Some(Daily { code, won });
        }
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
    fn count_win(&mut self, game: &SoloGame) {
        self.won = self.won.saturating_add(1);
        self.streak = self.streak.saturating_add(1);
        self.best_time_ms = Some(self.best_time_ms.unwrap_or(u64::MAX).min(game.elapsed_ms));
        self.best_score = self.best_score.max(Some(game.game.view().score()));
    }
}

/// Where one window is in solo play, so that it comes back there.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Bookmark {
    pub(crate) mode: Option<Mode>,
    /// The deal on the table, until its first move puts it in its mode's [`Save`].
    pub(crate) unplayed: Option<SoloGame>,
    /// The challenge that it shows instead, as in its link.
    pub(crate) challenge: Option<String>,
    /// What lies over either, or over neither.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) study: Option<Study>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Study {
    Review(Box<SoloGame>),
    /// After this many of its steps.
    Lesson(usize),
    Puzzles,
}

impl Document for Bookmark {}
