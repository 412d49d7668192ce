//! A column as a list of same-suit runs, whose tail is shared between positions.

use spider_engine::Card;

const KING: u8 = 13;

// What stands between a column and being cleared, in hundredths of a move. Links cost nothing.
const FACE_DOWN_COST: u16 = 100;
const OUT_OF_ORDER_COST: u16 = 100;
/// Nearly as bad as out of order: it too takes a move to part the cards.
const MIXED_SUITS_COST: u16 = 92;
const COLUMN_COST: u16 = 60;
const KING_COLUMN_COST: u16 = 40;

/// Cards of one suit in descending order.
#[derive(Clone, Copy, Default)]
pub(crate) struct Run {
    /// The last card: its suit times 16, plus its rank.
    last: u8,
    pub(crate) len: u8,
}

impl Run {
    pub(crate) fn of(card: Card) -> Self {
        Self { last: card.suit as u8 * 16 + card.rank.number(), len: 1 }
    }

    /// The rank of the last card. It is 0 for no cards.
    pub(crate) fn low(self) -> u8 {
        self.last & 15
    }

    /// The rank that the run must be put on.
    pub(crate) fn needs(self) -> u8 {
        self.low() + self.len
    }

    /// The last `len` cards.
    pub(crate) fn tail(self, len: u8) -> Self {
        Self { len, ..self }
    }

    pub(crate) fn links_to(self, under: Self) -> bool {
        self.last + self.len == under.last
    }
}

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
        run.links_to(self.run) && self.run.len + run.len == KING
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
        Pile { run: Run { last: pile.run.last + count, len: pile.run.len - count }, ..pile }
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

/// The finaliser of `SplitMix64`.
pub(crate) fn mix(mut bits: u64) -> u64 {
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
