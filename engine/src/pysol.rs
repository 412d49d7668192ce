//! PySolFC's numbered games, the set on which Spider solvers are compared.

use std::fmt;

use crate::{
    COLUMNS, Card, Deal, PACK, Rank, STOCK_ROWS,
    Suit::{Clubs, Diamonds, Hearts, Spades},
    Suits,
    deal::{column_slots, row_slots},
};

/// The columns in the order in which PySolFC deals a row to them.
const ROW_ORDER: [usize; COLUMNS] = [0, 4, 5, 1, 6, 7, 2, 8, 9, 3];

/// The number of a PySolFC game, from 1 to 31,999.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PySolNumber(u16);

impl PySolNumber {
    /// The highest number. PySolFC shuffles later games with another generator.
    pub const MAX: u16 = 31_999;

    /// Checks that a number is in range.
    pub fn new(number: u16) -> Option<Self> {
        (1..=Self::MAX).contains(&number).then_some(Self(number))
    }

    pub(crate) fn deal(self, suits: Suits) -> Deal {
        let pack = self.shuffled(suits);
        let mut cards = pack.clone();
        for (slot, card) in dealing_order().zip(pack.into_iter().rev()) {
            cards[slot] = card;
        }
        Deal::from_pack(suits, cards)
    }

    fn shuffled(self, suits: Suits) -> Vec<Card> {
        let blocks = match suits {
            Suits::One => [Spades; 4],
            Suits::Two => [Spades, Spades, Hearts, Hearts],
            Suits::Four => [Clubs, Spades, Hearts, Diamonds],
        };
        let block = |suit| Rank::all().map(move |rank| Card { suit, rank });
        let mut pack: Vec<Card> = blocks.repeat(2).into_iter().flat_map(block).collect();

        let mut state = u32::from(self.0);
        for last in (1..PACK).rev() {
            state = state.wrapping_mul(214_013).wrapping_add(2_531_011) & 0x7fff_ffff;
            pack.swap(last, (state >> 16) as usize % (last + 1));
        }
        pack
    }
}

/// Every slot, in the order in which PySolFC fills it.
fn dealing_order() -> impl Iterator<Item = usize> {
    let buried = (0..4).flat_map(|row| ROW_ORDER.map(|column| column_slots(column).start + row));
    let fifth = (0..4).map(|column| column_slots(column).start + 4);
    let face_up = ROW_ORDER.map(|column| column_slots(column).end - 1);
    let stock = (0..STOCK_ROWS).flat_map(|row| ROW_ORDER.map(|to| row_slots(row).start + to));
    buried.chain(fifth).chain(face_up).chain(stock)
}

impl fmt::Display for PySolNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
