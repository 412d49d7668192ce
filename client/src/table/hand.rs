//! Cards that are held, by the pointer or by the keyboard.

use egui::{Pos2, Vec2};
use spider_engine::{Board, COLUMNS, IllegalMove, Shift, Slot};

use super::layout::Layout;
use crate::theme::TAP_DRIFT;

/// A drop this many columns from a legal one still lands on it.
const DROP_REACH: f32 = 0.95;

/// Cards under a pressed pointer.
#[derive(Clone, Copy)]
pub(super) struct Grab {
    pub(super) from: usize,
    pub(super) count: usize,
    /// The highest card. If it leaves its place, the grab is void.
    pub(super) slot: Slot,
    /// That card's middle when it was pressed.
    pub(super) middle: Pos2,
    pub(super) pressed_at: Pos2,
    pub(super) offset: Vec2,
    pub(super) dragged: bool,
}

impl Grab {
    pub(super) fn move_to(&mut self, pointer: Pos2) {
        self.offset = pointer - self.pressed_at;
        self.dragged |= self.offset.length() > TAP_DRIFT;
    }

    /// Where the cards would go if they were let go now. Only the x counts, so a drop anywhere
    /// down the length of a column lands.
    pub(super) fn target(&self, layout: &Layout, board: &Board) -> Option<Shift> {
        let distance = |column: usize| layout.distance(column, self.middle.x + self.offset.x);
        let nearest = |columns: &mut dyn Iterator<Item = usize>| {
            columns.min_by(|&a, &b| distance(a).total_cmp(&distance(b)))
        };
        let shift = |to| Shift::new(self.from, to, self.count);
        let under =
            nearest(&mut (0..COLUMNS)).filter(|&to| to != self.from && distance(to) < 1.5)?;
        let may_fit = |&to: &usize| match board.check_shift(shift(to)) {
            Ok(()) => distance(to) < DROP_REACH,
            Err(why) => why == IllegalMove::Unknown && to == under,
        };
        Some(shift(nearest(&mut (0..COLUMNS).filter(may_fit)).unwrap_or(under)))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Cursor {
    pub(super) column: usize,
    /// How many cards of the run are left behind.
    pub(super) skipped: usize,
    /// The column and count of cards that have been picked up.
    pub(super) held: Option<(usize, usize)>,
}

impl Cursor {
    pub(super) fn at(column: usize) -> Self {
        Self { column, skipped: 0, held: None }
    }

    /// How many cards are marked in the cursor's column.
    pub(super) fn count(&self, board: &Board) -> usize {
        let run = board.run_len(self.column);
        run.saturating_sub(self.skipped).max(run.min(1))
    }
}
