//! The settings of each pass, and the order in which passes are tried.

use crate::{
    position::Moves,
    random::{Random, mix},
};

const FIRST_WIDTH: usize = 8;
/// Holds a pass to about 400 MB. Later passes vary the noise instead of widening.
const MAX_WIDTH: usize = 1 << 15;

/// Costs, noise and `per_move` are all in hundredths of a move.
#[derive(Clone, Copy)]
pub(crate) struct Plan {
    /// How many positions each layer keeps.
    pub(crate) width: usize,
    pub(crate) moves: Moves,
    /// A stage ends after this many layers with no new lowest cost.
    pub(crate) patience: Option<u32>,
    /// Keeps a beam from filling up with variations on one idea.
    noise: u32,
    /// What each move made so far counts against a position.
    per_move: u32,
    salt: u64,
}

impl Plan {
    /// The pass that looks for any win after `failures` others have found none.
    pub(crate) fn find(failures: u32) -> Self {
        let width = (FIRST_WIDTH << failures.min(16)).min(MAX_WIDTH);
        let (moves, noise, per_move) = match failures {
            0..6 => (Moves::Tidy, 130, 15),
            _ if failures.is_multiple_of(3) => (Moves::All, 250, 0),
            _ if failures % 3 == 1 => (Moves::Tidy, 400, 0),
            _ => (Moves::Tidy, 200, 0),
        };
        Self {
            width,
            moves,
            patience: Some(5 + failures.min(12) / 2),
            noise,
            per_move,
            salt: failures.into(),
        }
    }

    /// A pass that tries every move from every position, and stops as soon as they don't fit.
    pub(crate) fn prove(failures: u32) -> Self {
        Self { moves: Moves::All, patience: None, per_move: 0, ..Self::find(failures) }
    }

    /// A narrow pass of the long search.
    pub(crate) fn vary(random: &mut Random) -> Self {
        Self {
            width: 16 << random.below(5),
            moves: [Moves::Tidy, Moves::All][random.below(2)],
            patience: Some(8),
            noise: 100 << random.below(4),
            per_move: 0,
            salt: random.below(u32::MAX as usize) as u64,
        }
    }

    /// The first pass that looks for a shorter line.
    pub(crate) fn shorten() -> Self {
        Self { width: 256, moves: Moves::Tidy, patience: Some(3), noise: 30, per_move: 45, salt: 0 }
    }

    /// The next such pass: stingier with moves after a win, and wider after a failure.
    pub(crate) fn shorten_more(self, won: bool) -> Self {
        let (per_move, growth) = match self.per_move {
            per_move if !won => (per_move.saturating_sub(10), 2),
            per_move @ ..90 => (per_move + 15, 1),
            per_move => (per_move, 2),
        };
        Self { width: (self.width * growth).min(MAX_WIDTH), per_move, salt: self.salt + 1, ..self }
    }

    pub(crate) fn is_exhaustive(&self) -> bool {
        self.moves == Moves::All && self.patience.is_none()
    }

    /// Orders positions, best first. The low bits tell positions of equal merit apart.
    pub(crate) fn key(&self, cost: u32, moves: u32, hash: u64) -> u64 {
        let salted = mix(hash ^ self.salt);
        let noise = ((salted & 0xffff) as u32 * self.noise) >> 16;
        u64::from((cost + moves * self.per_move + noise).min(0xfffe)) << 48 | salted >> 16
    }
}
