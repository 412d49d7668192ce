use std::array;

use arrayvec::ArrayVec;

use crate::{
    COLUMNS, Card, Column, PACK, STOCK_ROWS, Slot,
    deal::{column_slots, row_slots},
};

/// How many complete runs win the game.
pub const RUNS_TO_WIN: usize = 8;
/// The [progress](Board::progress) of a won game.
pub const MAX_PROGRESS: u8 = 140;

/// King down to ace.
pub(crate) const RUN: usize = 13;
const FACE_DOWN_AT_START: usize = 44;

/// What a player sees of a card on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    /// Its back.
    Down,
    /// It has turned up, but the server has not yet said what it is.
    Unknown,
    /// Its face.
    Up(Card),
}

/// A position. It knows where every card lies, but only what some of them are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(crate) columns: [Column; COLUMNS],
    pub(crate) rows_dealt: usize,
    pub(crate) complete: ArrayVec<[Slot; RUN], RUNS_TO_WIN>,
    /// What each slot is known to hold. A card stays known when an undo turns it face down.
    pub(crate) known: [Option<Card>; PACK],
}

impl Board {
    /// The starting layout, with no card known.
    pub(crate) fn new() -> Self {
        let column = |index| {
            let slots: ArrayVec<_, PACK> = column_slots(index).map(Slot::at).collect();
            Column { face_down: slots.len() as u8 - 1, slots }
        };
        Self {
            columns: array::from_fn(column),
            rows_dealt: 0,
            complete: ArrayVec::new(),
            known: [None; PACK],
        }
    }

    /// The columns, left to right.
    pub fn columns(&self) -> &[Column; COLUMNS] {
        &self.columns
    }

    /// What the player sees in a column, buried card first. A column past the last has no cards.
    pub fn faces(&self, column: usize) -> impl Iterator<Item = (Slot, Face)> {
        self.columns.get(column).into_iter().flat_map(move |column| {
            column.slots.iter().enumerate().map(move |(depth, &slot)| match self.card(slot) {
                _ if depth < column.face_down() => (slot, Face::Down),
                Some(card) => (slot, Face::Up(card)),
                None => (slot, Face::Unknown),
            })
        })
    }

    /// What a slot holds, if the player has ever seen it.
    pub fn card(&self, slot: Slot) -> Option<Card> {
        self.known[slot.index()]
    }

    /// The rows left in the stock, next first, each from the left column to the right.
    pub fn stock(&self) -> impl DoubleEndedIterator<Item = [Slot; COLUMNS]> + ExactSizeIterator {
        (self.rows_dealt..STOCK_ROWS)
            .map(|row| array::from_fn(|column| Slot::at(row_slots(row).start + column)))
    }

    /// How many rows are left in the stock.
    pub fn stock_left(&self) -> usize {
        STOCK_ROWS - self.rows_dealt
    }

    /// The runs that have left the table, oldest first, each from king to ace.
    pub fn complete_runs(&self) -> &[[Slot; RUN]] {
        &self.complete
    }

    /// How many runs have left the table.
    pub fn runs(&self) -> u8 {
        self.complete.len() as u8
    }

    /// Whether all eight runs are complete.
    pub fn is_won(&self) -> bool {
        self.complete.is_full()
    }

    /// Whether the game is not won, the stock is spent and no card can move.
    pub fn is_stuck(&self) -> bool {
        let undecided = self.unknown_last_cards().next().is_some();
        !self.is_won() && self.stock_left() == 0 && !undecided && self.shifts().next().is_none()
    }

    /// From 0 to [`MAX_PROGRESS`]: cards turned up, plus links between cards of one suit.
    pub fn progress(&self) -> u8 {
        let face_down: usize = self.columns.iter().map(Column::face_down).sum();
        (FACE_DOWN_AT_START - face_down + self.links() + (RUN - 1) * self.complete.len()) as u8
    }

    /// How many cards at the end of a column can move together.
    pub fn run_len(&self, column: usize) -> usize {
        let face_up = self.columns.get(column).map_or(&[][..], Column::face_up);
        let links = face_up.windows(2).rev().take_while(|pair| self.linked(pair[0], pair[1]));
        face_up.len().min(1 + links.count())
    }

    /// The last card of a column, if there is one and it is known.
    pub(crate) fn last_card(&self, column: usize) -> Option<Card> {
        self.card(*self.columns[column].slots.last()?)
    }

    pub(crate) fn unknown_last_cards(&self) -> impl Iterator<Item = Slot> {
        let last_cards = self.columns.iter().filter_map(|column| column.slots.last().copied());
        last_cards.filter(|&slot| self.card(slot).is_none())
    }

    fn links(&self) -> usize {
        let pairs = self.columns.iter().flat_map(|column| column.face_up().windows(2));
        pairs.filter(|pair| self.linked(pair[0], pair[1])).count()
    }

    fn linked(&self, under: Slot, over: Slot) -> bool {
        self.card(under).zip(self.card(over)).is_some_and(|(under, over)| over.links_to(under))
    }
}
