//! What a room asks of the dealer, and what it gets.

use std::fmt;

use serde::{Deserialize, Serialize};
use spider_engine::{Deal, DealCode, Move, Suits};
use spider_protocol::DealChoice;

#[derive(Clone)]
pub(crate) struct Order {
    pub(crate) suits: Suits,
    pub(crate) choice: DealChoice,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Dealt {
    pub(crate) source: Source,
    /// A winning line, if the solver found one.
    pub(crate) line: Option<Vec<Move>>,
}

/// Shows nothing, so that no log can give a race away.
impl fmt::Debug for Dealt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Dealt(..)")
    }
}

/// Where a race's cards come from.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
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
