//! Where rooms and finished races are kept. A store knows pages of bytes, and nothing of the game.

mod sqlite;
#[cfg(test)]
mod tests;
mod writer;

use std::{
    error::Error,
    time::{Duration, SystemTime},
};

use spider_protocol::{RaceId, RoomCode};

pub(crate) use self::{
    sqlite::Sqlite,
    writer::{Receipts, Writer},
};

/// One page of a room's journal.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Page {
    /// Its place in the journal, from 0.
    pub(crate) number: u64,
    /// The server's uptime when it was made.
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

/// One group commit.
#[derive(Default)]
pub(crate) struct Commit {
    pub(crate) writes: Vec<Write>,
    /// The uptime, to tell the next start when this server stopped.
    pub(crate) heartbeat: Option<Duration>,
}

/// Why a store can't be opened, read or written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StoreError {
    /// Another server has it.
    #[error(
        "another Spider Race server is using it. Close that one, or choose another folder with --data"
    )]
    InUse,
    /// A later release has written to it.
    #[error(
        "it is from a newer version of Spider Race (format {0}). Update, or choose another folder with --data"
    )]
    Newer(i64),
    /// What it holds can't be read.
    #[error("its database is damaged, or is not ours ({0})")]
    Damaged(Box<dyn Error + Send + Sync>),
    /// The disk or the database failed.
    #[error("{0}")]
    Failed(Box<dyn Error + Send + Sync>),
}

pub(crate) type Result<T> = std::result::Result<T, StoreError>;

/// Every method may block.
pub(crate) trait Store: Send {
    /// Stores all of it or none. After an error it is called again with the same writes and more.
    fn commit(&mut self, commit: &Commit) -> Result<()>;

    /// The latest uptime that was stored, as a heartbeat or with a page.
    fn uptime(&mut self) -> Result<Duration>;

    fn awake_rooms(&mut self) -> Result<Vec<RoomCode>>;

    /// Whether a new room may have this code.
    fn is_free(&mut self, room: RoomCode) -> Result<bool>;

    /// A room's pages in order, unless there is no such room or it has been set aside.
    fn journal(&mut self, room: RoomCode) -> Result<Option<Vec<Page>>>;

    /// Keeps a damaged room's pages as they are, and never loads them again.
    fn set_aside(&mut self, room: RoomCode) -> Result<()>;

    /// A page of a race's export, and how many it has.
    fn export(&mut self, room: RoomCode, race: RaceId, page: u32) -> Result<Option<(String, u32)>>;

    /// Deletes some of the races that ended before a time, and says whether there may be more.
    fn sweep(&mut self, before: SystemTime) -> Result<bool>;
}
