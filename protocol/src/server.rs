//! Messages from a server to a client.

use serde::{Deserialize, Serialize};
use spider_engine::Reveal;

use crate::{
    ChatLine, Clock, Found, Glimpse, Membership, MoveNumber, OpenRaces, PastRace, PlayerId,
    Problem, Query, RaceId, Results, RoomCode, RoomInfo, Series, ServerUrl, Sketch, Snapshot,
    Standing, Text, Trace,
};

/// What a server can say.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's text covers its fields")]
pub enum ServerMessage {
    /// The answer to a `hello`: the client is `you` in this room. Invite links may use any of
    /// the `addresses`, best first, as well as the one that the client used.
    #[cfg_attr(not(feature = "unstable"), non_exhaustive)]
    Welcome {
        version: u32,
        room: RoomCode,
        you: PlayerId,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        addresses: Vec<ServerUrl>,
    },
    /// The room, after a welcome and whenever it changes.
    Room(RoomInfo),
    /// A racer's game, at their start and after a welcome.
    Board(Snapshot),
    /// A move was accepted, and showed these cards for the first time.
    #[cfg_attr(not(feature = "unstable"), non_exhaustive)]
    Ack {
        race: RaceId,
        number: MoveNumber,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        cards: Vec<Reveal>,
    },
    /// A move was refused, and its number is free again. An illegal one comes with the `board`.
    #[cfg_attr(not(feature = "unstable"), non_exhaustive)]
    Refused { race: RaceId, number: MoveNumber, problem: Problem, board: Option<Snapshot> },
    /// The rows that have changed, or all of them at the start and after a welcome.
    #[cfg_attr(not(feature = "unstable"), non_exhaustive)]
    Standings { race: RaceId, rows: Vec<Standing> },
    /// How the last race came out, at its end and after a welcome.
    Results(Results),
    /// Everyone's progress so far, after a welcome and at the end. Standings carry it on.
    #[cfg_attr(not(feature = "unstable"), non_exhaustive)]
    Chart { race: RaceId, traces: Vec<Trace> },
    /// For those who are not racing: the boards that have changed, or at first all of them.
    #[cfg_attr(not(feature = "unstable"), non_exhaustive)]
    Boards { race: RaceId, boards: Vec<Sketch> },
    /// The running table and the finished races, after a welcome and whenever they change.
    #[cfg_attr(not(feature = "unstable"), non_exhaustive)]
    Series { series: Series, past: Vec<PastRace> },
    /// New lines of chat, or after a welcome the latest.
    #[cfg_attr(not(feature = "unstable"), non_exhaustive)]
    Chat { lines: Vec<ChatLine> },
    /// One of the `pages` of an export. Joined in order, their text is the file.
    #[cfg_attr(not(feature = "unstable"), non_exhaustive)]
    Export { race: RaceId, page: u32, pages: u32, text: String },
    /// An export can't be had.
    #[cfg_attr(not(feature = "unstable"), non_exhaustive)]
    NoExport { race: RaceId, problem: Problem },
    /// The server can't store anything, or can again. Meanwhile clocks stop and answers wait.
    #[cfg_attr(not(feature = "unstable"), non_exhaustive)]
    Stalled { stalled: bool, clock: Option<Clock> },
    /// The answer to a `ping`, with the clock of the race if there is one.
    #[cfg_attr(not(feature = "unstable"), non_exhaustive)]
    Pong { sent: u64, clock: Option<Clock> },
    /// A request was refused, whose `type` was `request`. The connection stays open.
    #[cfg_attr(not(feature = "unstable"), non_exhaustive)]
    Error {
        problem: Problem,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        request: Option<Text>,
    },
    /// The server is closing the connection. `retry` says whether a new one might do better.
    #[cfg_attr(not(feature = "unstable"), non_exhaustive)]
    Bye { problem: Problem, retry: bool },
    /// The player's place in the room, after a welcome and whenever it or the members change.
    Membership(Membership),
    /// The answer to a `peek`. The connection then closes.
    Glimpse(Glimpse),
    /// The answer to a `look_up`.
    #[cfg_attr(not(feature = "unstable"), non_exhaustive)]
    Found { query: Query, found: Found },
    /// A `look_up` has no answer.
    #[cfg_attr(not(feature = "unstable"), non_exhaustive)]
    NotFound { query: Query, problem: Problem },
    /// The open races and the daily, after a welcome if there are any, and whenever they change.
    OpenRaces(OpenRaces),
    /// For a client on the server's own computer: the welcome's `addresses` have changed.
    #[cfg_attr(not(feature = "unstable"), non_exhaustive)]
    Addresses { addresses: Vec<ServerUrl> },
    /// The answer to a `hello` that `follows`: the room's own node is at this address. The
    /// connection then closes.
    #[cfg_attr(not(feature = "unstable"), non_exhaustive)]
    Redirect { address: ServerUrl },
    /// A message from a later version.
    #[serde(other)]
    Unknown,
}
