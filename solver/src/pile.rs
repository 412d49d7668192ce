//! A column as a list of same-suit runs, whose tail is shared between positions.

use spider_engine::Card;

use crate::{
    random::mix,
    run::{KING, Run},
};

// What stands between a column and being cleared, in hundredths of a move. Links cost nothing.
const FACE_DOWN_COST: u16 = 100;
const OUT_OF_ORDER_COST: u16 = 100;
/// Nearly as bad as out of order: it too takes a move to part the cards.
const MIXED_SUITS_COST: u16 = 92;
const COLUMN_COST: u16 = 60;
const KING_COLUMN_COST: u16 = 40;

/// A column, seen from its last run. The default is a gap.
#[derive(Clone, Copy, Default)]
pub(crate) struct Pile {
    /// Identifies everything but the run's length, which changes most often.
    root: u64,
    /// Where [`Piles`] keeps what is left once the run has gone.
    rest: u32,
    /// How far the column is from being cleared.
    pub(crate) cost: u16,
    pub(crate) run: Run,
}

impl Pile {
    pub(crate) fn is_empty(&self) -> bool {
        self.run.len == 0
    }

    /// Whether the run is all that the column holds.
    pub(crate) fn is_one_run(&self) -> bool {
        self.rest == 0
    }

    pub(crate) fn hash(&self) -> u64 {
        mix(self.root ^ u64::from(self.run.len))
    }

    /// Whether putting `run` here completes a run from king to ace.
    pub(crate) fn is_completed_by(&self, run: Run) -> bool {
        run.completes(self.run)
    }
}

/// Every pile that has been covered by another run.
pub(crate) struct Piles {
    covered: Vec<Pile>,
}

impl Piles {
    pub(crate) fn new() -> Self {
        Self { covered: vec![Pile::default()] }
    }

    /// Builds a column from its cards, buried card first.
    pub(crate) fn column(&mut self, cards: impl Iterator<Item = Card>, face_down: usize) -> Pile {
        cards.map(Run::of).enumerate().fold(Pile::default(), |under, (depth, card)| {
            if (1..=face_down).contains(&depth) {
                let rest = self.keep(under);
                let root = !under.hash() ^ u64::from(card.last) << 8;
                Pile { root, rest, cost: under.cost + FACE_DOWN_COST, run: card }
            } else {
                self.put(under, card)
            }
        })
    }

    /// The pile without its last `count` cards.
    pub(crate) fn without(&self, pile: Pile, count: u8) -> Pile {
        if count == pile.run.len {
            return self.covered[pile.rest as usize];
        }
        Pile { run: pile.run.without(count), ..pile }
    }

    /// The pile with a run on it, good only for its cost and hash. Most moves get no further.
    pub(crate) fn preview(&self, pile: Pile, run: Run) -> Pile {
        if pile.is_completed_by(run) {
            self.covered[pile.rest as usize]
        } else if run.links_to(pile.run) {
            Pile { run: run.tail(pile.run.len + run.len), ..pile }
        } else {
            let root = pile.hash() ^ u64::from(run.last + run.len - 1) << 8;
            Pile { root, rest: 0, cost: pile.cost + join_cost(pile.run, run), run }
        }
    }

    /// The pile with a run on it.
    pub(crate) fn put(&mut self, pile: Pile, run: Run) -> Pile {
        let mut result = self.preview(pile, run);
        if !pile.is_empty() && !run.links_to(pile.run) {
            result.rest = self.keep(pile);
        }
        result
    }

    fn keep(&mut self, pile: Pile) -> u32 {
        self.covered.push(pile);
        self.covered.len() as u32 - 1
    }
}

fn join_cost(under: Run, run: Run) -> u16 {
    match (under.len, run.needs()) {
        (0, needs) if needs > KING => KING_COLUMN_COST,
        (0, _) => COLUMN_COST,
        (_, needs) if needs == under.low() => MIXED_SUITS_COST,
        _ => OUT_OF_ORDER_COST,
    }
}
