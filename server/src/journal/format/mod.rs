//! What a journal holds: a [`Snapshot`] of the room, and then lists of [`Event`]s. The
//! records that go from it to the archive are here too.
//!
//! These types are the stored format, and no message has any of them, so a message can change
//! without touching stored data. They borrow only plain numbers and strings from other crates.
//!
//! An addition needs `#[serde(default)]` and a new [`VERSION`]. An older server then leaves the
//! room alone, rather than drop what it can't read.

mod event;
mod open;
mod race;
mod record;
mod roster;
mod seat;
mod series;
mod settings;
mod snapshot;

pub(crate) use self::{
    event::{Event, MemberChange},
    open::{Dailies, News, OpenRace, OpenRaces, Schedule, Stage, Streak},
    race::{
        Clock, Dealt, Ending, Entrant, MoveLog, Opening, Plan, RaceEnd, Source, Terms, Transcript,
    },
    record::{Outcome, RaceRecord, RecordRow, SeasonRecord},
    roster::{Claim, Member, Roster},
    seat::{BotLevel, Holder, Role, Seat},
    series::{Series, SeriesRow},
    settings::{DealChoice, DealKind, Difficulty, Rules, Settings, Setup, UndoRule},
    snapshot::{Chat, ChatLine, Chore, DealLabel, PastRace, Snapshot},
};

/// Version 2 added lasting members, seasons, late joins, open races, dates, held names, grades
/// and honest bots. A page of version 1 reads by their defaults.
pub(crate) const VERSION: u8 = 2;
