//! One race. Boards are not stored: they come from playing the moves again.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt,
    time::Duration,
};

use serde::{Deserialize, Serialize};
use spider_engine::{Date, Deal, DealCode, Move, Timestamp};
use spider_protocol::{Name, PlayerId, RaceId, RaceTime};

use super::{BotLevel, Settings};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Transcript {
    pub(crate) terms: Terms,
    pub(crate) clock: Clock,
    #[serde(rename = "given_upto_ms")]
    pub(crate) given_upto: Option<RaceTime>,
    pub(crate) logs: Vec<MoveLog>,
    /// Since version 2.
    #[serde(default)]
    pub(crate) cards_shown: bool,
    /// Since version 2.
    #[serde(default)]
    pub(crate) passed: BTreeSet<PlayerId>,
    pub(crate) ended: Option<RaceEnd>,
}

/// All that is settled before the countdown, and whoever has joined since.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Terms {
    pub(crate) id: RaceId,
    pub(crate) settings: Settings,
    pub(crate) dealt: Dealt,
    pub(crate) entrants: Vec<Entrant>,
    pub(crate) pace_seed: u64,
    /// Since version 2.
    #[serde(default)]
    pub(crate) began: Option<Timestamp>,
    /// Since version 2. Someone with no head start gets their cards after this long.
    #[serde(default)]
    pub(crate) longest_head_start_secs: Option<u32>,
    /// Since version 2. It is set if those who miss the race may play it later.
    #[serde(default)]
    pub(crate) opening: Option<Opening>,
}

impl Terms {
    /// Whether a player joined the room after the deal of a race that stays open.
    pub(crate) fn is_newcomer(&self, player: PlayerId) -> bool {
        self.opening.as_ref().is_some_and(|opening| Some(player) > opening.newest)
    }
}

/// The room as it was at the deal, so that playing later changes nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Opening {
    /// Any later player joined the room after the deal.
    pub(crate) newest: Option<PlayerId>,
    /// Whether it had only one person as a member.
    pub(crate) was_alone: bool,
    /// Those that are not zero, in seconds.
    pub(crate) head_starts: BTreeMap<PlayerId, u32>,
    /// The day whose daily it is.
    pub(crate) day: Option<Date>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entrant {
    pub(crate) id: PlayerId,
    pub(crate) name: Name,
    pub(crate) bot: bool,
    pub(crate) level: Option<BotLevel>,
    /// The clock reads zero at the earliest start.
    #[serde(rename = "start_ms")]
    pub(crate) start: RaceTime,
    /// Since version 2.
    #[serde(default)]
    pub(crate) colour: Option<u8>,
    /// Since version 2. Whether they play on a clock of their own.
    #[serde(default)]
    pub(crate) late: bool,
}

/// A race's clock, in terms of the server's uptime.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Clock {
    #[serde(rename = "reading_ms")]
    pub(crate) reading: RaceTime,
    pub(crate) running_since: Option<Duration>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct MoveLog {
    pub(crate) player: PlayerId,
    pub(crate) moves: Vec<(RaceTime, Move)>,
    pub(crate) gave_up: bool,
    /// Since version 2.
    #[serde(default, rename = "stopped_ms")]
    pub(crate) stopped: Option<RaceTime>,
}

/// Why and when a race ended.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RaceEnd {
    pub(crate) ending: Ending,
    #[serde(rename = "at_ms")]
    pub(crate) at: RaceTime,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Ending {
    TimeUp,
    Host,
    AllDone,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Dealt {
    pub(crate) source: Source,
    /// A winning line, if the solver found one.
    pub(crate) line: Option<Vec<Move>>,
    /// Since version 2. Each honest bot's game, which a later fair player might play otherwise.
    #[serde(default)]
    pub(crate) honest: BTreeMap<PlayerId, Vec<Plan>>,
}

impl Dealt {
    pub(crate) fn new(source: Source, line: Option<Vec<Move>>) -> Self {
        Self { source, line, honest: BTreeMap::new() }
    }
}

/// An honest bot's moves up to the next card that it sees.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Plan {
    pub(crate) moves: Vec<Move>,
    /// How many positions it looked at to find them.
    pub(crate) positions: u32,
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
