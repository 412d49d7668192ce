//! Finds winning lines in Spider, with every card known:
//!
//! ```
//! use spider_engine::{DealCode, Game};
//! use spider_solver::{Budget, Outcome, solve};
//!
//! let mut game = Game::new("4-9f3a".parse::<DealCode>()?.deal());
//! if let Outcome::Won(line) = solve(&game, Budget::positions(1_000_000)) {
//!     for next in line {
//!         game.play(next)?;
//!     }
//! }
//! assert!(game.board().is_won());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Where a thread must not block, advance a [`Search`] a little at a time.

mod beam;
#[doc(hidden)]
pub mod coach;
mod fair;
mod pile;
mod plan;
#[cfg(not(target_arch = "wasm32"))]
mod pool;
mod position;
mod random;
mod retry;
mod run;
mod search;
mod shortlist;
mod trail;

#[cfg(not(target_arch = "wasm32"))]
pub use pool::build_pool;
pub use search::{Budget, Outcome, Search};

/// Searches onwards from a game's present position, to the end of the budget.
pub fn solve(game: &spider_engine::Game, budget: Budget) -> Outcome {
    Search::new(game, budget).finish()
}
