use serde::{Deserialize, Serialize};

use crate::Text;

/// Why a server refused something: a code for programs, and a message for people.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{message}")]
#[cfg_attr(not(feature = "unstable"), non_exhaustive)]
pub struct Problem {
    /// What kind of refusal it is.
    pub code: ProblemCode,
    /// What to tell the player.
    pub message: Text,
    /// With [`ProblemCode::ClaimWaiting`], the number that the player is to tell a host.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub claim: Option<u16>,
}

impl Problem {
    /// A problem with more to say than its code's own message.
    pub fn new(code: ProblemCode, message: impl std::fmt::Display) -> Self {
        Self { code, message: message.to_string().into(), claim: None }
    }
}

impl From<ProblemCode> for Problem {
    fn from(code: ProblemCode) -> Self {
        Self::new(code, code)
    }
}

/// The kinds of refusal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages say it all")]
pub enum ProblemCode {
    #[error("This app and the server are different versions of Spider Race.")]
    Version,
    #[error("The server could not read that message.")]
    BadMessage,
    #[error("The server does not know that kind of message.")]
    UnknownMessage,
    #[error("There is no room with that code. Check it, or ask for a new invite.")]
    NoSuchRoom,
    #[error("This room has a password.")]
    PasswordNeeded,
    #[error("That is not this room's password.")]
    WrongPassword,
    #[error("This room is full.")]
    RoomFull,
    #[error("The host has locked this room.")]
    RoomLocked,
    #[error("The host removed you from this room.")]
    Removed,
    #[error("Your seat was opened in another window or tab, or on another device.")]
    Replaced,
    #[error("This room has closed.")]
    RoomClosed,
    #[error("The server is stopping.")]
    Stopping,
    #[error("The server can't save anything just now. Try again in a moment.")]
    Unavailable,
    #[error("Only the host can do that.")]
    NotHost,
    #[error("That can't be done just now.")]
    NotNow,
    #[error("That player is not here.")]
    NoSuchPlayer,
    #[error("Those settings are not allowed.")]
    BadSettings,
    #[error("That move is not legal.")]
    IllegalMove,
    #[error("That move came before an earlier one was accepted.")]
    OutOfOrder,
    #[error("You are not racing in that race.")]
    NotRacing,
    #[error("The race is paused.")]
    Paused,
    #[error("The server does not have that race, or no longer keeps it.")]
    NoSuchRace,
    #[error("That is past one of the server's limits.")]
    Limit,
    #[error("Only the room's owner can do that.")]
    NotOwner = 24,
    #[error("This room does not know this device.")]
    NotAMember,
    #[error("That personal link has been revoked or replaced, or is not whole.")]
    WrongKey,
    #[error("A host has yet to answer.")]
    ClaimWaiting,
    /// A code from a later version.
    #[error("The server refused that.")]
    #[serde(other)]
    // serde needs it last, and a program may have cast it to its released number.
    Other = 23,
}

impl ProblemCode {
    /// The code as it is written in messages, such as `no_such_room`.
    pub fn name(self) -> String {
        serde_json::to_value(self)
            .ok()
            .and_then(|name| name.as_str().map(String::from))
            .unwrap_or_default()
    }
}
