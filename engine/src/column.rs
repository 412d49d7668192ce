use arrayvec::ArrayVec;

use crate::{PACK, Slot};

/// One of the ten piles on the table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Column {
    pub(crate) slots: ArrayVec<Slot, PACK>,
    pub(crate) face_down: u8,
}

impl Column {
    /// Every card, buried card first.
    pub fn slots(&self) -> &[Slot] {
        &self.slots
    }

    /// The cards that are face up.
    pub fn face_up(&self) -> &[Slot] {
        &self.slots[self.face_down()..]
    }

    /// How many cards are face down.
    pub fn face_down(&self) -> usize {
        self.face_down.into()
    }

    /// How many cards there are.
    pub fn len(&self) -> usize {
        self.slots.len()
    }

    /// Whether the column is a gap.
    pub fn is_empty(&self) -> bool {
        self.slots.is_empty()
    }

    /// Turns up a face-down card that is left last, and says whether there was one.
    pub(crate) fn turn_up(&mut self) -> bool {
        let turns = self.face_down > 0 && self.face_down() == self.len();
        self.face_down -= u8::from(turns);
        turns
    }
}
