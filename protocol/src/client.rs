//! Messages from a client to a server.

use serde::{Deserialize, Serialize};
use spider_engine::{Deal, DealCode, Difficulty, Move, Suits, UndoRule};

use crate::{
    BotLevel, DailyPlan, MoveNumber, Name, Password, PeekPass, PersonalKey, PlayerId, Query,
    RaceId, Role, RoomCode, RoomName, SeatToken, Text, VERSION,
};

/// What a client can say. It only ever says what it wants; the server decides what happens.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's text covers its fields")]
pub enum ClientMessage {
    /// The first message on every connection.
    Hello(Hello),
    /// Asks for a `pong` that repeats `sent`.
    Ping { sent: u64 },
    /// Asks to be in the next race, or not.
    Ready { ready: bool },
    /// Changes the player's name. A race that has begun keeps the old one.
    Rename { name: Name },
    /// Takes a racer's seat or a watcher's. Turning watcher gives up a race that is under way.
    SetRole { role: Role },
    /// Says something in the room's chat.
    Say { text: Text },
    /// Asks for one page, from 0, of a finished race's export.
    Export { race: RaceId, page: u32 },
    /// Makes a move. Each accepted move in a race has the next number.
    Move {
        race: RaceId,
        number: MoveNumber,
        #[serde(rename = "move")]
        play: Move,
    },
    /// Stops racing, and keeps the best position reached.
    GiveUp { race: RaceId },
    /// Gives the seat up. The player is still a member, and the same token brings them back.
    Leave,
    /// Host only: changes the next race.
    Configure(Configure),
    /// Host only: refuses newcomers, or takes them again.
    Lock { locked: bool },
    /// Host only: removes a member or a bot.
    Remove { player: PlayerId },
    /// Host only: makes another person the host. From the owner, it gives the room away.
    HandOver { player: PlayerId },
    /// Host only: adds a pace bot.
    AddBot { level: BotLevel },
    /// Host only: adds a bot that sees no hidden card, and can lose.
    AddHonestBot { level: BotLevel },
    /// Host only: lets a player begin each race that much before those with no head start.
    HeadStart { player: PlayerId, secs: u32 },
    /// Host only: opens every board to all who are not racing, or covers them again.
    OpenBoards { open: bool },
    /// Owner only: ends the season, whose table is kept, and starts the next.
    NewSeries,
    /// Host only: stops the race's clock, or starts it again after a countdown.
    Pause { race: RaceId, paused: bool },
    /// Host only: starts a race among the host and all who are ready.
    Start,
    /// Host only: ends a race now.
    EndRace { race: RaceId },
    /// Enters a race that has begun without the player, on the race's own clock.
    JoinRace { race: RaceId },
    /// In place of a `hello`: asks for a `glimpse` of a room, and takes no seat.
    Peek { room: RoomCode, pass: PeekPass },
    /// Asks about the room's members or its history, and gets `found` or `not_found`.
    LookUp { query: Query },
    /// Changes the player's colour.
    SetColour { colour: u8 },
    /// Makes this the key of the player's personal link, in place of any other. `None` revokes it.
    SetLink { key: Option<PersonalKey> },
    /// Makes every token of the player's useless, but the one in use.
    SignOutOthers,
    /// Ends the player's membership. `forget` takes their name out of the room's history too.
    Resign { forget: bool },
    /// Owner and named hosts only: lets a claim's token in as a member, or with `None` declines it.
    AnswerClaim { number: u16, player: Option<PlayerId> },
    /// Owner only: names the room. A blank name is none.
    NameRoom { name: RoomName },
    /// Owner only: names a member as a host, or takes that back.
    Appoint { player: PlayerId, host: bool },
    /// Owner only: lets a member who was removed come back.
    Readmit { player: PlayerId },
    /// Owner only: deletes the room, with all its history.
    DeleteRoom,
    /// Starts the player's one attempt at an open race, on a clock of their own.
    Begin { race: RaceId },
    /// Gives up the right to play an open race, in return for its deal and the talk about it.
    Pass { race: RaceId },
    /// Host only: deals a race that has no live start.
    OpenRace,
    /// Owner and named hosts only: lets nobody more begin an open race.
    CloseRace { race: RaceId },
    /// Owner only: turns the room's daily on, changes it, or with `None` turns it off.
    SetDaily { daily: Option<DailyPlan> },
    /// The player has read the news of their races.
    ClearNews,
    /// Says something that spoils nothing, so that those who have yet to play read it at once.
    SayToAll { text: Text },
    /// A message from a later version.
    #[serde(other)]
    Unknown,
}

/// Opens a room, enters one, or returns to a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(feature = "unstable"), non_exhaustive)]
pub struct Hello {
    /// The client's protocol version.
    pub version: u32,
    /// The room to enter, or `None` to open a new one.
    pub room: Option<RoomCode>,
    /// If the room knows this token, the client gets that seat back. Otherwise it gets a new one.
    pub token: SeatToken,
    /// The name for a new seat.
    pub name: Name,
    /// The password to give a new room, or to get a new seat.
    pub password: Option<Password>,
    /// The role of a new seat.
    #[serde(default)]
    pub role: Role,
    /// Whether a program will play. Bots never become the host or keep a room open.
    #[serde(default)]
    pub bot: bool,
    /// What to do if the room does not know the token.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub entrance: Entrance,
    /// The key of a personal link, which makes an unknown token its member's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<PersonalKey>,
    /// Whether the answer may be a `redirect`. A [`Session`](crate::Session) sets it by itself.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub follows: bool,
}

/// What a `hello` wants for a token that the room does not know.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Entrance {
    /// To become a new member.
    #[default]
    Join,
    /// To be refused.
    Return,
    /// To ask a host to let it in as the member whom the `hello` names.
    Claim,
}

impl Hello {
    /// A person who wants to race, with no password.
    pub fn new(room: Option<RoomCode>, token: SeatToken, name: Name) -> Self {
        Self {
            version: VERSION,
            room,
            token,
            name,
            password: None,
            role: Role::Racer,
            bot: false,
            entrance: Entrance::Join,
            key: None,
            follows: false,
        }
    }
}

/// A change to the next race. What is left out stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(feature = "unstable"), non_exhaustive)]
pub struct Configure {
    /// A new suit count drops a chosen deal, and moves limits that were at their defaults.
    pub suits: Option<Suits>,
    /// A code or a record brings its own suit count.
    pub deal: Option<DealChoice>,
    /// The race's length at most.
    pub time_limit_secs: Option<u32>,
    /// How long the rest may play on after the first win.
    pub grace_secs: Option<u32>,
    /// How far undo is allowed.
    pub undo: Option<UndoRule>,
    /// How many complete runs finish the race: 1, 2, 4 or 8.
    pub finish_runs: Option<u8>,
    /// Whether clients should offer hints.
    pub hints: Option<bool>,
    /// How many races the series has, or 0 for no end.
    pub series_races: Option<u32>,
    /// How long a race stays open to those who missed it, or 0 for not at all.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub open_secs: Option<u32>,
    /// How hard a secret, winnable deal is to be.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<Difficulty>,
    /// Whether clients should offer to play out a routine ending.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub auto_finish: Option<bool>,
}

/// The deal that a host asks for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's text covers its fields")]
pub enum DealChoice {
    /// A secret shuffle that the solver has won.
    Winnable,
    /// A secret shuffle that nobody has checked.
    Shuffle,
    /// The daily deal of the day on which the race starts.
    Daily,
    /// The deal with this code.
    Code { code: DealCode },
    /// These very cards.
    Record { record: Box<Deal> },
}
