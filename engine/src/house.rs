use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Board, IllegalMove, Move, RUNS_TO_WIN, View};

/// What a room lays on top of the rules of the game. The default adds nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct HouseRules {
    /// How far undo is allowed.
    pub undo: UndoRule,
    /// How many complete runs finish the race: one of [`FINISH_LINES`](Self::FINISH_LINES).
    pub finish_runs: u8,
    /// Whether clients should offer hints. Nothing can enforce it.
    pub hints: bool,
    /// Whether clients should offer to play out a game in which nothing is hidden and the rest is
    /// routine. The moves are ordinary ones.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub auto_finish: bool,
}

impl Default for HouseRules {
    fn default() -> Self {
        let finish_runs = RUNS_TO_WIN as u8;
        Self { undo: UndoRule::Unlimited, finish_runs, hints: true, auto_finish: false }
    }
}

/// How far undo is allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum UndoRule {
    /// Back to the start, any number of times.
    Unlimited,
    /// Only so many times in a game.
    Limited {
        /// How many.
        count: u32,
    },
    /// Never past a move that turned a card, or a deal.
    NotPastReveal,
    /// A rule from a later version, which only its server can judge.
    #[serde(other)]
    Other,
}

impl fmt::Display for UndoRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unlimited => f.write_str("Unlimited"),
            Self::Limited { count: 0 } => f.write_str("None"),
            Self::Limited { count } => write!(f, "{count} in all"),
            Self::NotPastReveal => f.write_str("Not past a turned card or a deal"),
            Self::Other => f.write_str("As the server allows"),
        }
    }
}

impl HouseRules {
    /// The finish lines that a room may have.
    pub const FINISH_LINES: [u8; 4] = [1, 2, 4, 8];

    /// Says whether these rules allow a move. The rules of the game may still refuse it.
    pub fn check(&self, view: &View, wanted: Move) -> Result<(), IllegalMove> {
        if self.is_finished(view.board()) {
            return Err(IllegalMove::Won);
        }
        match (wanted, self.undo, view.steps.last()) {
            (Move::Undo, UndoRule::Limited { count }, _) if view.undos() >= count => {
                Err(IllegalMove::NoUndosLeft)
            }
            (Move::Undo, UndoRule::NotPastReveal, Some(step)) if step.reveals() => {
                Err(IllegalMove::UndoPastReveal)
            }
            _ => Ok(()),
        }
    }

    /// Whether a position is at or past the finish line.
    pub fn is_finished(&self, board: &Board) -> bool {
        board.runs() >= self.finish_runs
    }

    /// Whether a player is stuck, and may not undo.
    pub fn is_out(&self, view: &View) -> bool {
        let barred = self.check(view, Move::Undo).is_err_and(|why| why != IllegalMove::Won);
        barred && view.board().is_stuck()
    }
}
