//! What makes a game of Spider a race. It knows nothing of seats, messages, storage or screens.
//!
//! A live race, a ghost, a pace bot and a replay are each an [`Attempt`], and [`places`] ranks them all:
//!
//! ```
//! use spider_engine::{DealCode, Game, HouseRules, Move};
//! use spider_racing::{Attempt, RaceTime, places};
//!
//! let game = Game::new("2-9f3a".parse::<DealCode>()?.deal());
//! let idle = Attempt::new(game, HouseRules::default(), RaceTime::START);
//! let mut keen = idle.clone();
//! keen.play(Move::Deal, RaceTime(1500))?;
//! assert_eq!(places([&idle, &keen, &idle]), [2, 1, 2]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Only what `spider-protocol` re-exports from here is promised to work in a later release.

mod attempt;
mod cursor;
mod deadline;
mod figures;
mod ghost;
mod ledger;
mod mark;
mod outcome;
mod pace;
mod playback;
mod ranking;
mod stopwatch;
mod thinking;
mod time;
mod time_spent;

pub use attempt::{Attempt, MoveError};
pub use deadline::TimeLimits;
pub use figures::Figures;
pub use ghost::Ghost;
pub use ledger::{Career, Course, Finish, Ledger, Performance, Rivalry, Tally};
pub use mark::Mark;
pub use outcome::Outcome;
pub use pace::pace;
pub use playback::Playback;
pub use ranking::{POINTS, places, places_by, places_of, points};
pub use stopwatch::Stopwatch;
pub use thinking::think;
pub use time::RaceTime;
pub use time_spent::TimeSpent;
