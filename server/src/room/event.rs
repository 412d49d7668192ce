use serde::{Deserialize, Serialize};
use spider_engine::Move;
use spider_protocol::{Ending, Name, PlayerId, RaceTime};

use super::{
    Dealt,
    state::{Seat, Setup},
};
use crate::secret::PasswordHash;

/// Something that a room has decided. In order, a room's events make up its journal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Event {
    Opened {
        password: Option<PasswordHash>,
    },
    Seated(Box<Seat>),
    /// `barred` keeps the seat's token from entering again.
    Unseated {
        player: PlayerId,
        barred: bool,
    },
    HostChanged {
        host: Option<PlayerId>,
    },
    ReadyChanged {
        player: PlayerId,
        ready: bool,
    },
    Renamed {
        player: PlayerId,
        name: Name,
    },
    LockChanged {
        locked: bool,
    },
    Configured(Setup),
    /// A race begins its countdown, under the setup of that moment.
    Dealt {
        dealt: Box<Dealt>,
        racers: Vec<PlayerId>,
        pace_seed: u64,
    },
    Moved {
        player: PlayerId,
        play: Move,
        at: RaceTime,
    },
    GaveUp {
        player: PlayerId,
    },
    Ended {
        ending: Ending,
        at: RaceTime,
    },
}

impl Event {
    /// A name for logs, which must not see an event's contents.
    pub(crate) fn kind(&self) -> &'static str {
        match self {
            Self::Opened { .. } => "opened",
            Self::Seated(_) => "seated",
            Self::Unseated { .. } => "unseated",
            Self::HostChanged { .. } => "host_changed",
            Self::ReadyChanged { .. } => "ready_changed",
            Self::Renamed { .. } => "renamed",
            Self::LockChanged { .. } => "lock_changed",
            Self::Configured(_) => "configured",
            Self::Dealt { .. } => "dealt",
            Self::Moved { .. } => "moved",
            Self::GaveUp { .. } => "gave_up",
            Self::Ended { .. } => "ended",
        }
    }
}
