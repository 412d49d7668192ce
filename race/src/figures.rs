use spider_engine::View;

use crate::{Mark, Outcome, RaceTime};

/// How an attempt stands at one moment: all that a rival may know of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figures {
    /// When its player gets the cards.
    pub start: RaceTime,
    /// Its best position.
    pub best: Mark,
    /// How it has ended, if it has.
    pub outcome: Option<Outcome>,
    /// The score of the position on the table.
    pub score: i32,
    /// The length of the line to that position.
    pub moves: u32,
    /// How many moves have been undone.
    pub undos: u32,
    /// The rows left in the stock.
    pub stock: u8,
}

impl Figures {
    pub(crate) fn new(start: RaceTime, best: Mark, outcome: Option<Outcome>, view: &View) -> Self {
        let (score, moves, undos) = (view.score(), view.moves(), view.undos());
        Self { start, best, outcome, score, moves, undos, stock: view.board().stock_left() as u8 }
    }

    /// When its player reached the finish line.
    pub fn finish(&self) -> Option<RaceTime> {
        self.outcome?.finish()
    }
}
