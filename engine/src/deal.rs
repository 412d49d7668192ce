use std::{fmt, ops::Range};

use serde::{Deserialize, Serialize};

use crate::{Card, PACK, Rank, Slot, Suit, Suits};

/// The number of columns, which is also the number of cards in a stock row.
pub const COLUMNS: usize = 10;
/// The number of rows in a full stock.
pub const STOCK_ROWS: usize = 5;

/// The slots that a column starts with: six for each of the first four, then five.
pub(crate) fn column_slots(column: usize) -> Range<usize> {
    let start = |column: usize| 5 * column + column.min(4);
    start(column)..start(column + 1)
}

/// The slots of a stock row, counted from the first to be dealt.
pub(crate) fn row_slots(row: usize) -> Range<usize> {
    let start = PACK - COLUMNS * (STOCK_ROWS - row);
    start..start + COLUMNS
}

/// Where every card starts. A `Deal` always holds the right pack in the right layout.
///
/// It serialises as a game record with no moves.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Layout", try_from = "Layout")]
pub struct Deal {
    suits: Suits,
    cards: [Card; PACK],
}

impl Deal {
    /// Checks a layout. Columns list their buried card first, and stock rows are in dealing order.
    pub fn new(
        suits: Suits,
        columns: &[Vec<Card>],
        stock: &[Vec<Card>],
    ) -> Result<Self, DealError> {
        check_layout(columns, stock)?;
        let deal = Self::from_pack(suits, columns.iter().chain(stock).flatten().copied());
        deal.check_pack()?;
        Ok(deal)
    }

    /// Fills the slots in order from cards that are known to be a whole pack.
    pub(crate) fn from_pack(suits: Suits, pack: impl IntoIterator<Item = Card>) -> Self {
        let mut cards = [Card { suit: Suit::Spades, rank: Rank::ACE }; PACK];
        cards.iter_mut().zip(pack).for_each(|(place, card)| *place = card);
        Self { suits, cards }
    }

    /// How many suits the pack has.
    pub fn suits(&self) -> Suits {
        self.suits
    }

    /// The card that starts in a slot.
    pub fn card(&self, slot: Slot) -> Card {
        self.cards[slot.index()]
    }

    /// The ten columns, each with its buried card first.
    pub fn columns(&self) -> impl Iterator<Item = &[Card]> {
        (0..COLUMNS).map(|column| &self.cards[column_slots(column)])
    }

    /// The five stock rows, in dealing order.
    pub fn stock(&self) -> impl Iterator<Item = &[Card]> {
        (0..STOCK_ROWS).map(|row| &self.cards[row_slots(row)])
    }

    pub(crate) fn check_pack(&self) -> Result<(), DealError> {
        let count = |card| self.cards.iter().filter(|&&other| other == card).count();
        let too_many = self.cards.iter().find(|&&card| count(card) > self.suits.copies_of(card));
        let missing = self.suits.pack().find(|&card| count(card) < self.suits.copies_of(card));
        match too_many.zip(missing) {
            None => Ok(()),
            Some((&card, missing)) => Err(DealError::Pack {
                suits: self.suits,
                card,
                found: count(card),
                expected: self.suits.copies_of(card),
                missing,
            }),
        }
    }
}

fn check_layout(columns: &[Vec<Card>], stock: &[Vec<Card>]) -> Result<(), DealError> {
    if columns.len() != COLUMNS {
        return Err(DealError::Columns(columns.len()));
    }
    for (index, cards) in columns.iter().enumerate() {
        let (found, expected) = (cards.len(), column_slots(index).len());
        if found != expected {
            return Err(DealError::Column { column: index + 1, found, expected });
        }
    }
    if stock.len() != STOCK_ROWS {
        return Err(DealError::StockRows(stock.len()));
    }
    match stock.iter().position(|row| row.len() != COLUMNS) {
        Some(index) => Err(DealError::StockRow { row: index + 1, found: stock[index].len() }),
        None => Ok(()),
    }
}

/// Shows no cards, so that a deal can't reach a log by accident.
impl fmt::Debug for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Deal").field("suits", &self.suits).finish_non_exhaustive()
    }
}

/// Why cards are not a deal. Columns and rows count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages say it all")]
pub enum DealError {
    #[error("there are {0} columns, but a deal has 10")]
    Columns(usize),
    #[error("column {column} has {found} cards, but starts with {expected}")]
    Column { column: usize, found: usize, expected: usize },
    #[error("the stock has {0} rows, but a deal has 5")]
    StockRows(usize),
    #[error("stock row {row} has {found} cards, but a row has 10")]
    StockRow { row: usize, found: usize },
    #[error(
        "wrong pack: there are {found} of {card}, but a pack of {suits} has {expected} \
         (and {missing} is short)"
    )]
    Pack { suits: Suits, card: Card, found: usize, expected: usize, missing: Card },
}

#[derive(Serialize, Deserialize)]
struct Layout {
    suits: Suits,
    columns: Vec<Vec<Card>>,
    stock: Vec<Vec<Card>>,
}

impl From<Deal> for Layout {
    fn from(deal: Deal) -> Self {
        Self {
            suits: deal.suits,
            columns: deal.columns().map(<[Card]>::to_vec).collect(),
            stock: deal.stock().map(<[Card]>::to_vec).collect(),
        }
    }
}

impl TryFrom<Layout> for Deal {
    type Error = DealError;

    fn try_from(layout: Layout) -> Result<Self, DealError> {
        Self::new(layout.suits, &layout.columns, &layout.stock)
    }
}
