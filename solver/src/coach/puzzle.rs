//! Puzzles, from the positions that come up in the fair player's games.

use std::ops::RangeInclusive;

use spider_engine::{Board, DealCode, Game, Move, Suits};

use crate::fair::{Player, shortest_way};

const ANSWER_MOVES: RangeInclusive<usize> = 3..=7;
/// The most positions that proving an answer may take.
const POSITIONS: usize = 2000;

/// What a puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// To empty a column. None is empty at the start.
    EmptyColumn,
    /// To complete a run.
    FinishRun,
}

/// A position whose goal can be reached with the cards that are face up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The position.
    pub game: Game,
    /// What to do.
    pub goal: Goal,
    /// A way to do it. None is shorter without turning up a card on the way.
    pub answer: Vec<Move>,
}

impl Puzzle {
    /// The first puzzle in the game on a shuffle, if it has one.
    pub fn in_shuffle(suits: Suits, seed: u128, goal: Goal) -> Option<Self> {
        let mut game = Game::new(DealCode::Seeded { suits, seed }.deal());
        let player = Player::new(suits).with_effort(100);
        loop {
            let start = game.board();
            let is_goal = |gaps, runs| goal.is_met(start, gaps, runs);
            let way = (!is_goal(gaps(start), start.runs()))
                .then(|| shortest_way(start, POSITIONS, is_goal));
            if let Some(way) = way.flatten().filter(|way| ANSWER_MOVES.contains(&way.len())) {
                return Some(Self {
                    game,
                    goal,
                    answer: way.into_iter().map(Move::Shift).collect(),
                });
            }
            player
                .plan(game.view())?
                .moves
                .into_iter()
                .try_for_each(|next| game.play(next).map(drop))
                .ok()?;
        }
    }

    /// Whether a later position has reached the goal.
    pub fn is_solved_by(&self, board: &Board) -> bool {
        self.goal.is_met(self.game.board(), gaps(board), board.runs())
    }
}

impl Goal {
    fn is_met(self, start: &Board, gaps: usize, runs: u8) -> bool {
        match self {
            Self::EmptyColumn => gaps > 0,
            Self::FinishRun => runs > start.runs(),
        }
    }
}

fn gaps(board: &Board) -> usize {
    board.columns().iter().filter(|column| column.is_empty()).count()
}
