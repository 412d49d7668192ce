//! What a room asks of the dealer, and what it gets.

use serde::{Deserialize, Serialize};
use spider_engine::{Deal, DealCode, Move, Suits};
use spider_protocol::DealChoice;

#[derive(Clone, Debug)]
pub(crate) struct Order {
    pub(crate) suits: Suits,
    pub(crate) choice: DealChoice,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Dealt {
    pub(crate) source: Source,
    /// A winning line, if the solver found one.
    pub(crate) line: Option<Vec<Move>>,
}

/// Where a race's cards come from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Source {
    Code(DealCode),
    Record(Box<Deal>),
}

impl Source {
    pub(crate) fn deal(&self) -> Deal {
        match self {
            Self::Code(code) => code.deal(),
            Self::Record(deal) => Deal::clone(deal),
        }
    }

    pub(crate) fn code(&self) -> Option<DealCode> {
        match self {
            Self::Code(code) => Some(*code),
            Self::Record(_) => None,
        }
    }
}
