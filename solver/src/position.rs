//! The solver's own board: ten piles, and the moves between them.

use std::array;

use spider_engine::{COLUMNS, Game, Shift};

use crate::{
    pile::{Pile, Piles},
    run::Run,
};

/// A stock row.
pub(crate) type Row = [Run; COLUMNS];

/// Which moves a search considers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Moves {
    /// A run is split only to make a longer one.
    Tidy,
    /// Every legal move.
    All,
}

#[derive(Clone, Copy)]
pub(crate) struct Position {
    pub(crate) piles: [Pile; COLUMNS],
    /// How many cards are on the table.
    cards: u8,
}

impl Position {
    pub(crate) fn of(game: &Game, piles: &mut Piles) -> Self {
        let columns = game.board().columns();
        let pile = |index: usize| {
            let cards = columns[index].slots().iter().map(|&slot| game.deal().card(slot));
            piles.column(cards, columns[index].face_down())
        };
        let cards = columns.iter().map(|column| column.len() as u8).sum();
        Self { piles: array::from_fn(pile), cards }
    }

    pub(crate) fn cost(&self) -> u32 {
        self.piles.iter().map(|pile| u32::from(pile.cost)).sum()
    }

    pub(crate) fn is_clear(&self) -> bool {
        self.cards == 0
    }

    /// The first column that must be filled before a deal.
    pub(crate) fn gap_to_fill(&self) -> Option<usize> {
        let gap = self.piles.iter().position(Pile::is_empty);
        gap.filter(|_| usize::from(self.cards) >= COLUMNS)
    }

    /// Calls `visit` with each move. Once the stock is spent, all gaps are alike.
    pub(crate) fn each_shift(&self, moves: Moves, stock_spent: bool, mut visit: impl FnMut(Shift)) {
        // For each rank, a bit for each column that ends in it. Gaps have rank 0.
        let mut ending_in = [0u16; 16];
        for (column, pile) in self.piles.iter().enumerate() {
            ending_in[usize::from(pile.run.low())] |= 1 << column;
        }
        let gaps =
            if stock_spent { ending_in[0] & ending_in[0].wrapping_neg() } else { ending_in[0] };

        for (from, pile) in self.piles.iter().enumerate() {
            for count in 1..=pile.run.len {
                let (run, whole) = (pile.run.tail(count), count == pile.run.len);
                let any_target = whole || moves == Moves::All;
                let changes_little =
                    whole && pile.is_one_run() && (stock_spent || moves == Moves::Tidy);
                let mut targets = ending_in[usize::from(run.needs() & 15)];
                if any_target && !changes_little {
                    targets |= gaps;
                }
                while targets != 0 {
                    let to = targets.trailing_zeros() as usize;
                    targets &= targets - 1;
                    let under = self.piles[to].run;
                    if any_target || (run.links_to(under) && under.len + count > pile.run.len) {
                        visit(Shift { from: from as u8, to: to as u8, count });
                    }
                }
            }
        }
    }

    pub(crate) fn shift(&mut self, shift: Shift, piles: &mut Piles) {
        let (from, to, _) = shift.parts();
        let run = self.piles[from].run.tail(shift.count);
        self.piles[from] = piles.without(self.piles[from], shift.count);
        self.put(to, run, piles);
    }

    pub(crate) fn deal(&mut self, row: &Row, piles: &mut Piles) {
        self.cards += COLUMNS as u8;
        for (column, &card) in row.iter().enumerate() {
            self.put(column, card, piles);
        }
    }

    /// What [`cost`](Self::cost) would be after a deal.
    pub(crate) fn cost_after(&self, row: &Row, piles: &Piles) -> u32 {
        let dealt = self.piles.iter().zip(row).map(|(&pile, &card)| piles.preview(pile, card));
        dealt.map(|pile| u32::from(pile.cost)).sum()
    }

    /// The move into a gap that leaves the lowest cost after the deal.
    pub(crate) fn best_filler(&self, gap: usize, row: &Row, piles: &Piles) -> Option<Shift> {
        let after = |pile, column: usize| i32::from(piles.preview(pile, row[column]).cost);
        let mut best: Option<(i32, Shift)> = None;
        for (from, &pile) in self.piles.iter().enumerate().filter(|(_, pile)| !pile.is_empty()) {
            for count in 1..=pile.run.len - u8::from(pile.is_one_run()) {
                let filled = piles.preview(Pile::default(), pile.run.tail(count));
                let left = piles.without(pile, count);
                let change = after(filled, gap) + after(left, from) - after(pile, from);
                if best.is_none_or(|(least, _)| change < least) {
                    best = Some((change, Shift::new(from, gap, count.into())));
                }
            }
        }
        best.map(|(_, shift)| shift)
    }

    fn put(&mut self, column: usize, run: Run, piles: &mut Piles) {
        if self.piles[column].is_completed_by(run) {
            self.cards -= 13;
        }
        self.piles[column] = piles.put(self.piles[column], run);
    }
}
