use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{Card, Rank, Suit};

/// How many suits the pack has. It is written as that number.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(into = "u8", try_from = "u8")]
pub enum Suits {
    /// Spades, eight times over.
    #[default]
    One = 1,
    /// Spades and hearts, four times each.
    Two = 2,
    /// Every suit twice.
    Four = 4,
}

impl Suits {
    /// Every suit count, easiest first.
    pub const ALL: [Self; 3] = [Self::One, Self::Two, Self::Four];

    /// 1, 2 or 4.
    pub fn count(self) -> u8 {
        self as u8
    }

    /// How many times the pack holds this card.
    pub(crate) fn copies_of(self, card: Card) -> usize {
        if (card.suit as u8) < self.count() { 8 / usize::from(self.count()) } else { 0 }
    }

    /// The unshuffled pack: eight blocks of ace to king, which take the suits in turn.
    pub(crate) fn pack(self) -> impl Iterator<Item = Card> {
        let suits = Suit::ALL.into_iter().take(self.count().into()).cycle().take(8);
        suits.flat_map(|suit| Rank::all().map(move |rank| Card { suit, rank }))
    }
}

/// "1 suit", "2 suits" or "4 suits".
impl fmt::Display for Suits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::One => "1 suit",
            Self::Two => "2 suits",
            Self::Four => "4 suits",
        })
    }
}

/// A suit count other than 1, 2 or 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the number of suits must be 1, 2 or 4")]
pub struct SuitsError;

impl TryFrom<u8> for Suits {
    type Error = SuitsError;

    fn try_from(count: u8) -> Result<Self, SuitsError> {
        Self::ALL.into_iter().find(|suits| suits.count() == count).ok_or(SuitsError)
    }
}

impl From<Suits> for u8 {
    fn from(suits: Suits) -> Self {
        suits.count()
    }
}

impl FromStr for Suits {
    type Err = SuitsError;

    fn from_str(text: &str) -> Result<Self, SuitsError> {
        match text.trim() {
            "1" => Ok(Self::One),
            "2" => Ok(Self::Two),
            "4" => Ok(Self::Four),
            _ => Err(SuitsError),
        }
    }
}
