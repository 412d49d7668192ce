//! One member's seat.

use serde::{Deserialize, Serialize};
use spider_protocol::{Name, PlayerId, RaceId};

use crate::secret::Hash;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Seat {
    pub(crate) id: PlayerId,
    pub(crate) name: Name,
    pub(crate) role: Role,
    pub(crate) holder: Holder,
    pub(crate) ready: bool,
    pub(crate) head_start_secs: u32,
    /// What racers are shown in place of a name that was chosen outside their race while it ran.
    /// Such a name could tell them as much as a line of chat.
    #[serde(default)]
    pub(crate) alias: Option<Name>,
    /// The open race whose results they were last sent, unless another race has ended since.
    #[serde(default)]
    pub(crate) results: Option<RaceId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Holder {
    Person(Hash),
    /// A program that connects as a person does.
    Bot(Hash),
    /// A bot that the room itself plays, along the solver's line.
    PaceBot(BotLevel),
    /// Since version 2. One that the room plays as the fair player does.
    HonestBot(BotLevel),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Role {
    Racer,
    Watcher,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum BotLevel {
    Easy,
    Medium,
    Hard,
}

impl Seat {
    pub(crate) fn token(&self) -> Option<Hash> {
        match self.holder {
            Holder::Person(token) | Holder::Bot(token) => Some(token),
            Holder::PaceBot(_) | Holder::HonestBot(_) => None,
        }
    }

    pub(crate) fn level(&self) -> Option<BotLevel> {
        match self.holder {
            Holder::PaceBot(level) | Holder::HonestBot(level) => Some(level),
            Holder::Person(_) | Holder::Bot(_) => None,
        }
    }

    pub(crate) fn is_honest_bot(&self) -> bool {
        matches!(self.holder, Holder::HonestBot(_))
    }

    pub(crate) fn is_person(&self) -> bool {
        matches!(self.holder, Holder::Person(_))
    }
}
