//! The facts about a position that the network is told. Each is a cell in one of these tables.

use super::{
    stack::{Footing, Stack},
    unseen::Tally,
};

/// A table of features. An index past the end of its axis counts as the last.
pub(super) struct Table<const AXES: usize> {
    start: usize,
    sizes: [u8; AXES],
}

impl<const AXES: usize> Table<AXES> {
    const fn after<const N: usize>(before: &Table<N>, sizes: [u8; AXES]) -> Self {
        Self { start: before.end(), sizes }
    }

    const fn end(&self) -> usize {
        let (mut cells, mut axis) = (1, 0);
        while axis < AXES {
            cells *= self.sizes[axis] as usize;
            axis += 1;
        }
        self.start + cells
    }

    /// Every feature, with a value from its indices.
    pub(super) fn map(
        self,
        value: impl Fn([i16; AXES]) -> i16,
    ) -> impl Iterator<Item = (usize, i16)> {
        (self.start..self.end()).map(move |cell| (cell, value(self.indices(cell))))
    }

    fn indices(&self, cell: usize) -> [i16; AXES] {
        let (mut rest, mut indices) = (cell - self.start, [0; AXES]);
        for (index, size) in indices.iter_mut().zip(self.sizes.map(usize::from)).rev() {
            (*index, rest) = ((rest % size) as i16, rest / size);
        }
        indices
    }

    /// For each axis and each index on it, the cells that are at that index or beyond.
    #[cfg(not(target_arch = "wasm32"))]
    fn families(&self) -> Vec<Vec<usize>> {
        let from = |axis: usize, least: u8| {
            let cells = self.start..self.end();
            cells.filter(|&cell| self.indices(cell)[axis] >= least.into()).collect()
        };
        let along = |axis| (1..self.sizes[axis]).map(move |least| from(axis, least));
        (0..AXES).flat_map(along).chain([from(0, 0)]).collect()
    }

    #[inline(always)]
    pub(super) fn at(&self, indices: [u8; AXES]) -> usize {
        let mut cell = 0;
        for (&size, index) in self.sizes.iter().zip(&indices) {
            cell = cell * usize::from(size) + usize::from((size - 1).min(*index));
        }
        self.start + cell
    }
}

// For every face-up run.
/// Its footing, and its first rank.
pub(super) const HEAD: Table<2> = Table { start: 0, sizes: [4, 13] };
/// How near its suit is to having every rank face up, and its length.
pub(super) const LENGTH: Table<2> = Table::after(&HEAD, [3, 12]);
/// Whether it has a place, and how scarce the rank that it needs is against its own.
pub(super) const NEEDS: Table<2> = Table::after(&LENGTH, [2, 7]);
/// How far it is from fitting on the wrong rank under it.
const MISFIT: Table<1> = Table::after(&NEEDS, [13]);

// For every column.
/// Its face-down cards, its breaks, and its changes of suit.
pub(super) const SHAPE: Table<3> = Table::after(&MISFIT, [6, 4, 3]);
/// Whether it is in order, and its last rank.
pub(super) const LAST: Table<2> = Table::after(&SHAPE, [2, 13]);
/// Its last run's footing, and how many unseen cards would fit on it.
pub(super) const WANTED: Table<2> = Table::after(&LAST, [4, 6]);
/// The face-down cards under one that has just turned up.
pub(super) const TURNED: Table<1> = Table::after(&WANTED, [5]);

// For the whole position.
/// The gaps.
pub(super) const GAPS: Table<1> = Table::after(&TURNED, [6]);
/// Whether a card has just turned up, and in eighths the chance that an unseen card has a place.
pub(super) const PLACES: Table<2> = Table::after(&GAPS, [2, 8]);
/// The rows in the stock, and the complete runs.
pub(super) const STAGE: Table<2> = Table::after(&PLACES, [6, 6]);

pub(super) const FEATURES: usize = STAGE.end();

/// Features that are alike, so that what is learned of one can count for the others.
#[cfg(not(target_arch = "wasm32"))]
pub(super) fn families() -> Vec<Vec<usize>> {
    let short = [MISFIT, TURNED, GAPS].map(|table| table.families());
    let wide = [HEAD, LENGTH, NEEDS, LAST, WANTED, PLACES, STAGE].map(|table| table.families());
    [short.concat(), wide.concat(), SHAPE.families()].concat()
}

/// The features of a stack's last run, which it keeps when it is covered.
#[inline(always)]
pub(super) fn of_run(stack: &Stack, tally: &Tally, mut add: impl FnMut(usize)) {
    let (run, footing) = (stack.run, stack.footing());
    let first = run.needs() - 1;
    add(HEAD.at([footing as u8, first - 1]));
    add(LENGTH.at([tally.ranks_up[usize::from(run.suit())].saturating_sub(11), run.len - 1]));
    if first < 13 {
        let unseen = |rank: u8| tally.unseen[usize::from(rank)];
        let scarcity = (3 + unseen(first + 1)).saturating_sub(unseen(first));
        add(NEEDS.at([u8::from(footing == Footing::OtherSuit), scarcity]));
    }
    if footing == Footing::WrongRank {
        add(MISFIT.at([(6 + first).saturating_sub(stack.under)]));
    }
}

/// The features that a stack has only while nothing covers it.
#[inline(always)]
pub(super) fn of_column(stack: &Stack, tally: &Tally, mut add: impl FnMut(usize)) {
    let low = stack.run.low();
    add(SHAPE.at([stack.face_down, stack.breaks, stack.depth - stack.breaks]));
    add(LAST.at([u8::from(stack.breaks == 0 && stack.face_down == 0), low - 1]));
    add(WANTED.at([stack.footing() as u8, tally.unseen[usize::from(low - 1)]]));
}

/// What the columns' last cards come to. Sums of these are kept up as cards move.
#[derive(Clone, Copy, Default)]
pub(super) struct Ends {
    /// How many columns end in each rank. Gaps have rank 0, and unknown cards rank 15.
    counts: [u8; 16],
    /// How many unseen cards would fit on one of them.
    places: u8,
}

impl Ends {
    pub(super) fn gaps(&self) -> u8 {
        self.counts[0]
    }

    pub(super) fn turned(&self) -> u8 {
        self.counts[15]
    }

    pub(super) fn add(&mut self, stack: &Stack, tally: &Tally) {
        let rank = usize::from(stack.run.low());
        self.places += u8::from(self.counts[rank] == 0) * tally.unseen[rank.saturating_sub(1)];
        self.counts[rank] += 1;
    }

    pub(super) fn remove(&mut self, stack: &Stack, tally: &Tally) {
        let rank = usize::from(stack.run.low());
        self.counts[rank] -= 1;
        self.places -= u8::from(self.counts[rank] == 0) * tally.unseen[rank.saturating_sub(1)];
    }
}

/// The features of the position as a whole.
#[inline(always)]
pub(super) fn of_whole(ends: &Ends, runs: u8, tally: &Tally, mut add: impl FnMut(usize)) {
    let eighths = u16::from(ends.places) * 9 / u16::from(tally.unseen_total.max(1));
    add(GAPS.at([ends.gaps()]));
    add(PLACES.at([ends.turned(), eighths as u8]));
    add(STAGE.at([tally.stock_left, runs]));
}
