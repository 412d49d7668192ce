//! The fair player, and what the game builds on it and the solver. It promises no stable API.

mod effects;
mod grade;
mod hindsight;
mod puzzle;
mod review;
mod showing;
mod trial;

pub use self::{
    effects::Effects,
    grade::{PANEL, grade, grade_of_wins, graded_deals, panel_wins},
    hindsight::{Hindsight, Verdict},
    puzzle::{Goal, Puzzle},
    review::{Luck, Review},
    trial::Mistake,
};
#[cfg(not(target_arch = "wasm32"))]
pub use crate::fair::train;
pub use crate::fair::{Plan, Player, give_weights, missing_weights};
