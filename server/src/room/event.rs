use serde::{Deserialize, Serialize};
use spider_engine::Move;
use spider_protocol::{Ending, Name, PlayerId, RaceTime, Role, Text};

use super::{race::Terms, setup::Setup, state::Seat, stopwatch::Stopwatch};

/// Something that a room has decided. It is a stored format: add to it, and change nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Event {
    Seated(Box<Seat>),
    /// `barred` keeps the seat's token from entering again.
    Unseated {
        player: PlayerId,
        barred: bool,
    },
    /// The last person has gone. Only the password, the barred seats and the past races stay.
    Emptied,
    HostChanged {
        host: PlayerId,
    },
    ReadyChanged {
        player: PlayerId,
        ready: bool,
    },
    RoleChanged {
        player: PlayerId,
        role: Role,
    },
    Renamed {
        player: PlayerId,
        name: Name,
    },
    HeadStartGiven {
        player: PlayerId,
        secs: u32,
    },
    LockChanged {
        locked: bool,
    },
    BoardsOpened {
        open: bool,
    },
    Configured(Box<Setup>),
    SeriesCleared,
    Said {
        player: PlayerId,
        text: Text,
    },
    /// Start was pressed, or came to nothing.
    DealingChanged {
        dealing: bool,
    },
    /// A race begins its countdown.
    Dealt {
        terms: Box<Terms>,
        clock: Stopwatch,
    },
    /// Everyone whose start is at or before this time has their cards.
    CardsGiven {
        upto: RaceTime,
    },
    /// The race was paused, or goes on.
    ClockSet(Stopwatch),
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
