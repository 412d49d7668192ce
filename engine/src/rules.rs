//! What may be done to a [`Board`], what follows from it, and how it is taken back.

use std::cmp::Reverse;

use crate::{Board, COLUMNS, Card, Column, IllegalMove, Move, Rank, Shift, Slot, board::RUN};

/// A shift or a deal with its consequences: enough to take it back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    /// `None` for a deal.
    pub(crate) shift: Option<Shift>,
    /// A bit for each column that a complete run left.
    completed: u16,
    /// A bit for each column in which a card turned up.
    turned: u16,
}

impl Step {
    pub(crate) fn as_move(self) -> Move {
        self.shift.map_or(Move::Deal, Move::Shift)
    }

    /// Whether it dealt a row or turned a card.
    pub(crate) fn reveals(self) -> bool {
        self.shift.is_none() || self.turned != 0
    }

    /// The shift, if nothing followed from it, so that further shifts might reverse it.
    pub(crate) fn reversible(self) -> Option<Shift> {
        self.shift.filter(|_| self.completed == 0 && self.turned == 0)
    }
}

impl Board {
    /// Checks that the last `count` cards of a column can be picked up, and gives the highest.
    pub fn check_pick(&self, from: usize, count: usize) -> Result<Card, IllegalMove> {
        let column = self.columns.get(from).ok_or(IllegalMove::NoSuchColumn)?;
        if count == 0 || column.is_empty() {
            return Err(IllegalMove::NoCards);
        }
        let start = column.face_up().len().checked_sub(count).ok_or(IllegalMove::FaceDown)?;
        let picked = &column.face_up()[start..];
        let card = |slot| self.card(slot).ok_or(IllegalMove::Unknown);
        for pair in picked.windows(2) {
            let (under, over) = (card(pair[0])?, card(pair[1])?);
            if !over.fits_on(under) {
                return Err(IllegalMove::OutOfOrder);
            }
            if over.suit != under.suit {
                return Err(IllegalMove::MixedSuits);
            }
        }
        card(picked[0])
    }

    /// Checks a move between columns.
    pub fn check_shift(&self, shift: Shift) -> Result<(), IllegalMove> {
        let (from, to, count) = shift.parts();
        let target = self.columns.get(to).ok_or(IllegalMove::NoSuchColumn)?;
        let card = self.check_pick(from, count)?;
        if from == to {
            return Err(IllegalMove::SameColumn);
        }
        // Even a covered unknown card matters: it may be the king that completes the run.
        if target.face_up().iter().any(|&slot| self.card(slot).is_none()) {
            return Err(IllegalMove::Unknown);
        }
        match self.last_card(to) {
            Some(onto) if onto.rank == Rank::ACE => Err(IllegalMove::OntoAce),
            Some(onto) if !card.fits_on(onto) => Err(IllegalMove::WrongRank { card, onto }),
            _ => Ok(()),
        }
    }

    /// Checks a deal from the stock.
    pub(crate) fn check_deal(&self) -> Result<(), IllegalMove> {
        if self.stock_left() == 0 {
            return Err(IllegalMove::StockEmpty);
        }
        let can_fill_gaps = self.columns.iter().map(Column::len).sum::<usize>() >= COLUMNS;
        if can_fill_gaps && self.columns.iter().any(Column::is_empty) {
            return Err(IllegalMove::EmptyColumn);
        }
        Ok(())
    }

    /// Every legal move between columns.
    pub fn shifts(&self) -> impl Iterator<Item = Shift> {
        (0..COLUMNS)
            .flat_map(|from| (1..=self.run_len(from)).map(move |count| (from, count)))
            .flat_map(|(from, count)| (0..COLUMNS).map(move |to| Shift::new(from, to, count)))
            .filter(|&shift| self.check_shift(shift).is_ok())
    }

    /// Where a tap sends the last `count` cards of a column: to the longest run of their own
    /// suit, else to another suit's shortest, else to a gap. Among equals it takes the next to the
    /// right, so that repeated taps visit each.
    pub fn best_shift(&self, from: usize, count: usize) -> Result<Shift, IllegalMove> {
        let card = self.check_pick(from, count)?;
        let shifts = (1..COLUMNS).map(|step| Shift::new(from, (from + step) % COLUMNS, count));
        let merit = |shift: &Shift| {
            let run = self.run_len(shift.to.into());
            match self.last_card(shift.to.into()) {
                Some(onto) if card.links_to(onto) => 2 * RUN + run,
                Some(_) => 2 * RUN - run,
                None => 0,
            }
        };
        let legal = shifts.clone().filter(|&shift| self.check_shift(shift).is_ok());
        legal.min_by_key(|shift| Reverse(merit(shift))).ok_or_else(|| {
            let mut verdicts = shifts.map(|shift| self.check_shift(shift));
            let may_yet_fit = verdicts.any(|verdict| verdict == Err(IllegalMove::Unknown));
            if may_yet_fit { IllegalMove::Unknown } else { IllegalMove::NoPlace(card) }
        })
    }

    /// Makes a shift that has been checked.
    pub(crate) fn shift(&mut self, shift: Shift) -> Step {
        let (from, to, count) = shift.parts();
        self.transfer(from, to, count);
        self.settle(Some(shift), [to, from])
    }

    /// Makes a deal that has been checked.
    pub(crate) fn deal(&mut self) -> Step {
        let row = self.stock().next();
        for (column, slot) in self.columns.iter_mut().zip(row.into_iter().flatten()) {
            column.slots.push(slot);
        }
        self.rows_dealt += 1;
        self.settle(None, 0..COLUMNS)
    }

    /// Takes back the step that was made last.
    pub(crate) fn take_back(&mut self, step: Step) {
        for (index, column) in self.columns.iter_mut().enumerate().rev() {
            column.face_down += u8::from(step.turned & 1 << index != 0);
            if step.completed & 1 << index != 0 {
                column.slots.extend(self.complete.pop().into_iter().flatten());
            }
        }
        match step.shift.map(Shift::parts) {
            Some((from, to, count)) => self.transfer(to, from, count),
            None => {
                self.columns.iter_mut().for_each(|column| _ = column.slots.pop());
                self.rows_dealt -= 1;
            }
        }
    }

    fn transfer(&mut self, from: usize, to: usize, count: usize) {
        if let Ok([source, target]) = self.columns.get_disjoint_mut([from, to]) {
            let start = source.len() - count;
            target.slots.extend(source.slots.drain(start..));
        }
    }

    /// Removes complete runs from the columns that changed, and turns up what is left last.
    fn settle(&mut self, shift: Option<Shift>, changed: impl IntoIterator<Item = usize>) -> Step {
        let mut step = Step { shift, completed: 0, turned: 0 };
        for index in changed {
            if let Some(run) = self.complete_run(index) {
                let slots = &mut self.columns[index].slots;
                slots.truncate(slots.len() - RUN);
                self.complete.push(run);
                step.completed |= 1 << index;
            }
            step.turned |= u16::from(self.columns[index].turn_up()) << index;
        }
        step
    }

    fn complete_run(&self, column: usize) -> Option<[Slot; RUN]> {
        let last = self.columns[column].face_up().last_chunk()?;
        (self.run_len(column) == RUN).then_some(*last)
    }
}
