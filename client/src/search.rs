//! The solver, a slice of each frame at a time, so that no window or page ever freezes.

use std::time::Duration;

use egui::Context;
use spider_engine::{Game, Pool};
use spider_solver::{Budget, Outcome, Search};
use web_time::Instant;

/// Positions to spend on making a win shorter.
const SHORTEN: u64 = 60_000;
/// Some minutes' work.
const LONG: u64 = 300_000_000;
pub(crate) const POSITIONS_A_STEP: u64 = 500;
const SLICE: Duration = Duration::from_millis(12);

pub(crate) struct BackgroundSearch(Box<Search>);

impl BackgroundSearch {
    pub(crate) fn about(game: &Game) -> Self {
        // The server has the same budget, so whatever a race calls winnable is won here too.
        let budget = Budget::positions(Pool::frozen(game.deal().suits()).budget);
        Self(Box::new(Search::new(game, budget.then_shorten(SHORTEN))))
    }

    /// For a game that the usual search has not settled.
    pub(crate) fn at_length(game: &Game) -> Self {
        Self(Box::new(Search::new(game, Budget::positions(1).then_persist(LONG))))
    }

    /// Does a frame's worth, and asks for the next frame.
    pub(crate) fn advance(&mut self, ctx: &Context) -> Option<Outcome> {
        for_a_slice(ctx, || self.0.advance(POSITIONS_A_STEP))
    }
}

/// Repeats a short step for a frame's worth of time or until it has an answer, and asks for the
/// next frame.
pub(crate) fn for_a_slice<T>(ctx: &Context, step: impl FnMut() -> Option<T>) -> Option<T> {
    ctx.request_repaint();
    let began = Instant::now();
    let mut steps = std::iter::repeat_with(step);
    steps.find(|answer| answer.is_some() || began.elapsed() >= SLICE).flatten()
}
