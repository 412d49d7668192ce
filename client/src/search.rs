//! The solver and the coach, a slice of each frame at a time, so that no window or page ever freezes.

use egui::Context;
use spider_engine::{Game, Pool, Suits};
use spider_solver::{Budget, Outcome, Search, coach};
use web_time::Instant;

use crate::platform::{self, Asset};

/// Positions to spend on making a win shorter.
const SHORTEN: u64 = 60_000;
/// Some minutes' work.
const LONG: u64 = 300_000_000;
pub(crate) const POSITIONS_A_STEP: u64 = 500;
/// A slice is half as long as the last frame was, within these. Where drawing is slow, a short
/// one would leave the work almost no time.
const SLICE_SECS: (f32, f32) = (0.01, 0.04);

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

/// What to say instead of asking the coach, while a page has yet to fetch its weights.
pub(crate) fn wait_for_coach(ctx: &Context, suits: Suits) -> Option<&'static str> {
    match platform::asset(ctx, &coach::missing_weights(suits)?) {
        Asset::Here(file) if coach::give_weights(suits, file) => None,
        Asset::Coming => Some(t!("loading-the-coach")),
        _ => {
            // Asking for it again is what makes the page try again.
            ctx.request_repaint_after_secs(5.0);
            Some(t!("the-coach-cant-be-loaded"))
        }
    }
}

/// Repeats a short step for a frame's worth of time or until it has an answer, and asks for the
/// next frame.
pub(crate) fn for_a_slice<T>(ctx: &Context, step: impl FnMut() -> Option<T>) -> Option<T> {
    ctx.request_repaint();
    let half_a_frame = ctx.input(|input| input.unstable_dt) / 2.0;
    let (began, secs) = (Instant::now(), half_a_frame.clamp(SLICE_SECS.0, SLICE_SECS.1));
    let mut steps = std::iter::repeat_with(step);
    steps.find(|answer| answer.is_some() || began.elapsed().as_secs_f32() >= secs).flatten()
}
