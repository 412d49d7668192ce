//! A whole room at one moment.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use spider_engine::{Date, Suits, Timestamp};
use spider_protocol::{Name, PlayerId, RaceId, RoomName, Text};

use super::{Dailies, DealKind, Difficulty, OpenRaces, Roster, Seat, Series, Setup, Transcript};
use crate::secret::{Hash, PasswordHash};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Snapshot {
    pub(crate) password: Option<PasswordHash>,
    pub(crate) host: Option<PlayerId>,
    pub(crate) locked: bool,
    pub(crate) open_boards: bool,
    pub(crate) setup: Setup,
    pub(crate) seats: Vec<Seat>,
    pub(crate) newest: Option<PlayerId>,
    pub(crate) barred: VecDeque<Hash>,
    pub(crate) dealing: bool,
    pub(crate) race: Option<Transcript>,
    pub(crate) past: Vec<PastRace>,
    pub(crate) series: Series,
    pub(crate) chat: Chat,
    // These are since version 2.
    #[serde(default)]
    pub(crate) name: Option<RoomName>,
    #[serde(default)]
    pub(crate) roster: Roster,
    #[serde(default = "chores_of_version_1")]
    pub(crate) chores: VecDeque<Chore>,
    #[serde(default)]
    pub(crate) asleep: bool,
    #[serde(default)]
    pub(crate) newest_race: Option<RaceId>,
    #[serde(default)]
    pub(crate) open: OpenRaces,
    #[serde(default)]
    pub(crate) dailies: Dailies,
}

/// Work on the archive that the room stays awake for. It can be done twice without harm.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Chore {
    /// Makes a record of each past race that has only an export.
    RecordExports,
    /// Takes a former member's name out of every record and export.
    Forget(PlayerId),
}

fn chores_of_version_1() -> VecDeque<Chore> {
    [Chore::RecordExports].into()
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PastRace {
    pub(crate) race: RaceId,
    pub(crate) deal: DealLabel,
    /// Who came first, unless that was shared.
    pub(crate) winner: Option<Name>,
    /// Since version 2. Who that was.
    #[serde(default)]
    pub(crate) winner_id: Option<PlayerId>,
    /// Since version 2.
    #[serde(default)]
    pub(crate) began: Option<Timestamp>,
    /// Since version 2.
    #[serde(default)]
    pub(crate) day: Option<Date>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct DealLabel {
    pub(crate) suits: Suits,
    pub(crate) kind: DealKind,
    pub(crate) winnable: bool,
    /// Since version 2.
    #[serde(default)]
    pub(crate) difficulty: Difficulty,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Chat {
    /// The latest, oldest first.
    pub(crate) lines: Vec<ChatLine>,
    /// How many lines there have ever been.
    pub(crate) count: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ChatLine {
    pub(crate) number: u32,
    pub(crate) player: PlayerId,
    pub(crate) name: Name,
    pub(crate) text: Text,
    /// Whether it is kept from those who are racing.
    #[serde(default)]
    pub(crate) held: bool,
    /// Since version 2. The open races whose cards its speaker may have known.
    #[serde(default)]
    pub(crate) spoils: Vec<RaceId>,
}
