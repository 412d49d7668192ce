//! Where rooms and finished races are kept. A store knows pages of bytes, and nothing of the game.

mod codec;
mod postgres;
mod sqlite;
#[cfg(test)]
mod tests;
mod writer;

use std::{
    error::Error,
    time::{Duration, SystemTime},
};

use spider_protocol::{RaceId, RoomCode, ServerUrl};

pub use self::postgres::{DatabaseUrl, ParseDatabaseUrlError};
pub(crate) use self::{
    postgres::Postgres,
    sqlite::Sqlite,
    writer::{Receipts, Writer},
};

/// How many races one sweep deletes, so that no commit waits long behind it.
const SWEEP_RACES: usize = 100;

/// One page of a room's journal.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Page {
    /// Its place in the journal, from 0.
    pub(crate) number: u64,
    /// The room's time when it was made.
    pub(crate) at: Duration,
    pub(crate) bytes: Vec<u8>,
}

/// What a room asks to have stored, all or nothing.
#[derive(Clone, Debug)]
pub(crate) struct Write {
    pub(crate) room: RoomCode,
    pub(crate) page: Page,
    /// Set if the page holds the whole room, and so replaces all earlier ones.
    pub(crate) fate: Option<Fate>,
    /// The exports of races that have just ended.
    pub(crate) exports: Vec<(RaceId, String)>,
}

/// What is to become of a room.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Fate {
    /// It is loaded when the server starts.
    Awake,
    /// It is loaded when someone asks for it, and deleted once it has no races to show.
    Asleep,
}

impl Fate {
    fn name(self) -> &'static str {
        match self {
            Self::Awake => "awake",
            Self::Asleep => "asleep",
        }
    }
}

/// What a server is told as it starts to use a store.
pub(crate) struct Membership {
    /// The uptime to go on from.
    pub(crate) uptime: Duration,
    /// If the store is shared: how long each commit keeps the server's rooms its own, and the
    /// secret by which its nodes know each other.
    pub(crate) cluster: Option<(Duration, String)>,
}

/// The answer to a server that asks for a room.
#[derive(Debug, PartialEq)]
pub(crate) enum Claim {
    /// There is none, or it has been set aside.
    NoRoom,
    /// It is this server's now. Its time is the server's uptime plus the offset.
    Here { pages: Vec<Page>, offset_ms: i64 },
    /// The node at this address has it.
    Elsewhere(ServerUrl),
}

/// One group commit.
#[derive(Default)]
pub(crate) struct Commit {
    pub(crate) writes: Vec<Write>,
    /// The uptime, to tell the next start when this server stopped.
    pub(crate) heartbeat: Option<Duration>,
}

/// Why a store can't be opened, read or written.
#[derive(Debug, thiserror::Error)]
pub(crate) enum StoreError {
    /// Another server has it.
    #[error(
        "another Spider Race server is using it. Close that one, or choose another folder with --data"
    )]
    InUse,
    /// A later release has written to it.
    #[error("it is from a newer version of Spider Race (format {0}). Update this one")]
    Newer(i64),
    /// What it holds can't be read.
    #[error("its database is damaged, or is not ours ({0})")]
    Damaged(Box<dyn Error + Send + Sync>),
    /// The server's lease has run out, so its rooms may be another node's by now.
    #[error("this node's lease has run out")]
    Ousted,
    /// The disk or the database failed.
    #[error("{0}")]
    Failed(Box<dyn Error + Send + Sync>),
}

pub(crate) type Result<T> = std::result::Result<T, StoreError>;

/// Every method may block.
pub(crate) trait Store: Send {
    /// It comes first, and again after [`StoreError::Ousted`]. The server then has no rooms.
    fn join(&mut self) -> Result<Membership>;

    /// Lets any other server have this one's rooms at once.
    fn leave(&mut self) -> Result<()>;

    /// Stores all of it or none. After any other error than `Ousted`, it is given the same again.
    fn commit(&mut self, commit: &Commit) -> Result<()>;

    /// Rooms that should be open, and that no running server has.
    fn orphans(&mut self) -> Result<Vec<RoomCode>>;

    /// Says whether a new room may have this code. If so, it is this server's.
    fn reserve(&mut self, room: RoomCode) -> Result<bool>;

    fn claim(&mut self, room: RoomCode, uptime: Duration) -> Result<Claim>;

    /// Gives up a room that was claimed and will not be served, and leaves it as it is.
    fn release(&mut self, room: RoomCode) -> Result<()>;

    /// Keeps a damaged room's pages as they are, and never loads them again.
    fn set_aside(&mut self, room: RoomCode) -> Result<()>;

    /// A page of a race's export, and how many it has.
    fn export(&mut self, room: RoomCode, race: RaceId, page: u32) -> Result<Option<(String, u32)>>;

    /// Deletes some of the races that ended before a time, and says whether there may be more.
    fn sweep(&mut self, before: SystemTime) -> Result<bool>;
}

/// The migrations that a schema of this version has yet to have.
fn pending<'a>(migrations: &'a [&'a str], version: i64) -> Result<&'a [&'a str]> {
    let pending = usize::try_from(version).ok().and_then(|version| migrations.get(version..));
    pending.ok_or(StoreError::Newer(version))
}
