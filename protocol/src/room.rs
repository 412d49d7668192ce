//! What everyone in a room is told about it.

use std::time::Duration;

use serde::{Deserialize, Deserializer, Serialize, de::IgnoredAny};
use spider_engine::{Difficulty, HouseRules, Suits};

use crate::{DealKind, Name, PlayerId, RaceId, RaceInfo, RoomName};

/// A room as its members see it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(feature = "unstable"), non_exhaustive)]
pub struct RoomInfo {
    /// Who is in charge. There is nobody while no person is present to take over.
    pub host: Option<PlayerId>,
    /// Whether newcomers are refused.
    pub locked: bool,
    /// Whether newcomers need a password.
    pub has_password: bool,
    /// Whether all who are not racing see the cards on every board.
    pub open_boards: bool,
    /// What the room is doing.
    pub phase: Phase,
    /// The settings of the next race.
    pub settings: Settings,
    /// Everyone who has a seat, in order of arrival.
    pub members: Vec<Member>,
    /// The race that is counting down or running, or the reader's own late attempt.
    pub race: Option<RaceInfo>,
    /// What its owner calls it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<RoomName>,
    /// Whose it is. They are the host whenever they are in the lobby.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub owner: Option<PlayerId>,
}

impl RoomInfo {
    /// Finds a member.
    pub fn member(&self, player: PlayerId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == player)
    }
}

/// What a room is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Phase {
    /// Start was pressed, and the server is finding or checking a deal.
    Dealing,
    /// A race is counting down or running.
    Racing,
    /// Waiting for the host to start.
    #[serde(other)]
    Lobby,
}

/// Someone in a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(feature = "unstable"), non_exhaustive)]
pub struct Member {
    /// Who.
    pub id: PlayerId,
    /// No two members' names look the same.
    pub name: Name,
    /// Whether they race or watch. A role from a later version reads as a watcher's.
    #[serde(deserialize_with = "role_or_watcher")]
    pub role: Role,
    /// Whether they want to be in the next race.
    pub ready: bool,
    /// Whether their connection is down.
    pub away: bool,
    /// Whether a program plays for them.
    pub bot: bool,
    /// The level of a bot that the server plays. Unless it is honest, it knows the deal.
    #[serde(default, deserialize_with = "known")]
    pub level: Option<BotLevel>,
    /// Whether that bot sees no hidden card.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub honest: bool,
    /// How long they begin before those with no head start.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub head_start_secs: u32,
    /// Their colour, below [`COLOURS`](crate::limits::COLOURS). Version 0.1.0 had none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub colour: Option<u8>,
    /// The open race at which they are making their attempt.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub playing: Option<RaceId>,
}

/// `None` for a value from a later version.
fn known<'de, T: Deserialize<'de>, D: Deserializer<'de>>(from: D) -> Result<Option<T>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Value<T> {
        Known(T),
        Other(IgnoredAny),
    }
    Ok(if let Value::Known(value) = Value::deserialize(from)? { Some(value) } else { None })
}

fn role_or_watcher<'de, D: Deserializer<'de>>(from: D) -> Result<Role, D::Error> {
    Ok(known(from)?.unwrap_or(Role::Watcher))
}

/// What someone is in a room for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(not(feature = "unstable"), non_exhaustive)]
pub enum Role {
    /// To race.
    #[default]
    Racer,
    /// To follow the races.
    Watcher,
}

/// How fast a bot is, and for an honest one how well it plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "the names say it all")]
#[cfg_attr(not(feature = "unstable"), non_exhaustive)]
pub enum BotLevel {
    Easy,
    Medium,
    Hard,
}

impl BotLevel {
    /// Every level, slowest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard];

    /// The level in words.
    pub fn name(self) -> &'static str {
        ["Easy", "Medium", "Hard"][self as usize]
    }

    /// What an honest bot of this level is called.
    #[doc(hidden)]
    pub fn honest_name(self) -> &'static str {
        ["Novice", "Adept", "Master"][self as usize]
    }

    /// The finishing time that the bot aims at, give or take a tenth.
    pub fn target(self, suits: Suits) -> Duration {
        let minutes = match suits {
            Suits::One => [12, 7, 4],
            Suits::Two => [20, 12, 7],
            Suits::Four => [35, 22, 13],
        };
        Duration::from_secs(60 * minutes[self as usize])
    }
}

/// What the host has chosen for the next race.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(feature = "unstable"), non_exhaustive)]
pub struct Settings {
    /// The suit count.
    pub suits: Suits,
    /// Where the deal comes from. A chosen deal's code is withheld until the results.
    pub deal: DealKind,
    /// The race's length at most.
    pub time_limit_secs: u32,
    /// How long the rest may play on after the first win.
    pub grace_secs: u32,
    /// Undo, the finish line, and what clients offer.
    pub rules: HouseRules,
    /// How many races the series has, or 0 for no end.
    pub series_races: u32,
    /// How long a race stays open to those who missed it, or 0 for not at all.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub open_secs: u32,
    /// How hard a secret, winnable deal is to be.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub difficulty: Difficulty,
}

impl Settings {
    /// The defaults for a suit count.
    pub fn for_suits(suits: Suits) -> Self {
        let (limit, grace) = match suits {
            Suits::One => (20, 3),
            Suits::Two => (30, 5),
            Suits::Four => (45, 8),
        };
        Self {
            suits,
            deal: DealKind::Winnable,
            time_limit_secs: 60 * limit,
            grace_secs: 60 * grace,
            rules: HouseRules::default(),
            series_races: 0,
            open_secs: 0,
            difficulty: Difficulty::Any,
        }
    }
}
