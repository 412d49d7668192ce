//! What Spider Race clients and servers say to each other. `docs/protocol.md` is the reference.
//!
//! ```
//! use spider_protocol::{ClientMessage, decode, encode};
//!
//! let bytes = encode(&ClientMessage::Ready { ready: true });
//! assert_eq!(decode(&bytes), Ok(ClientMessage::Ready { ready: true }));
//! ```
//!
//! A [`Session`] is the client's whole side of the conversation, with no socket and no clock.

mod client;
mod codec;
mod ids;
pub mod limits;
mod link;
mod problem;
mod race;
mod room;
mod secret;
mod server;
mod session;
mod text;
mod time;

pub use client::{ClientMessage, Configure, DealChoice, Hello};
pub use codec::{DecodeError, Message, decode, encode};
pub use ids::{MoveNumber, ParseRoomCodeError, PlayerId, RaceId, RoomCode};
pub use link::{DEFAULT_PORT, Invite, LinkError, ServerUrl};
pub use problem::{Problem, ProblemCode};
pub use race::{Clock, DealLabel, Ending, RaceInfo, RacerStatus, Results, Snapshot, Standing};
pub use room::{BotLevel, DealKind, Member, Phase, Role, RoomInfo, Settings};
pub use secret::{Password, SeatToken};
pub use server::ServerMessage;
pub use session::{End, Event, Input, Output, PlayError, Session, Status, Table};
pub use text::{Name, Text};
pub use time::RaceTime;

/// The version of the protocol that this crate speaks.
pub const VERSION: u32 = 1;
