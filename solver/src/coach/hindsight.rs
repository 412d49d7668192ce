//! Where a game was lost, to a solver that sees every card.

use std::ops::Range;

use spider_engine::Game;

use crate::search::{Budget, Outcome, Search};

const BUDGET: Budget = Budget::positions(300_000);

/// What the solver has proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The game can be won from where it stands, or has been.
    Winnable,
    /// It could be won after this many moves, and not after one more.
    LostAfter(usize),
    /// It could be won after this many moves. Nothing is proved of the position after one more.
    WinnableAfter(usize),
    /// No win was found even from the start.
    Unproved,
}

/// A binary search along a game's line, which advances in steps.
pub struct Hindsight {
    game: Game,
    /// The positions in doubt, by their count of moves. Every earlier one can be won.
    doubt: Range<usize>,
    /// Whether the first position after those is proved lost.
    is_proved: bool,
    search: (usize, Search),
}

impl Hindsight {
    /// Prepares to look at the line that leads to a game's position.
    pub fn new(game: &Game) -> Self {
        let moves = game.view().moves() as usize;
        let search = (moves, Search::new(game, BUDGET));
        Self { game: game.clone(), doubt: 0..moves + 1, is_proved: false, search }
    }

    /// Looks at up to `positions` more, and gives the verdict once there is one.
    pub fn advance(&mut self, positions: u64) -> Option<Verdict> {
        let (moves, search) = &mut self.search;
        match search.advance(positions)? {
            Outcome::Won(_) => self.doubt.start = *moves + 1,
            outcome => (self.doubt.end, self.is_proved) = (*moves, outcome == Outcome::NoWin),
        }
        let Range { start, end } = self.doubt;
        if start >= end {
            return Some(match start.checked_sub(1) {
                _ if start > self.game.view().moves() as usize => Verdict::Winnable,
                Some(last) if self.is_proved => Verdict::LostAfter(last),
                Some(last) => Verdict::WinnableAfter(last),
                None => Verdict::Unproved,
            });
        }
        let mut game = Game::new(self.game.deal().clone());
        self.game.view().line().take(start.midpoint(end)).for_each(|next| _ = game.play(next));
        self.search = (start.midpoint(end), Search::new(&game, BUDGET));
        None
    }
}
