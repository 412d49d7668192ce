//! The solver, a slice of each frame at a time, so that no window or page ever freezes.

use std::time::Duration;

use egui::Context;
use spider_engine::Game;
use spider_solver::{Budget, Outcome, Search};
use web_time::Instant;

/// It equals the server's for a chosen deal, so whatever a race calls winnable is won here too.
const BUDGET: Budget = Budget::positions(2_000_000).then_shorten(60_000);
const SLICE: Duration = Duration::from_millis(8);

pub(crate) struct Thinking(Box<Search>);

impl Thinking {
    pub(crate) fn about(game: &Game) -> Self {
        Self(Box::new(Search::new(game, BUDGET)))
    }

    /// Does a frame's worth, and asks for the next frame.
    pub(crate) fn advance(&mut self, ctx: &Context) -> Option<Outcome> {
        ctx.request_repaint();
        let began = Instant::now();
        let mut slices = std::iter::repeat_with(|| self.0.advance(500));
        slices.find(|answer| answer.is_some() || began.elapsed() >= SLICE).flatten()
    }
}
