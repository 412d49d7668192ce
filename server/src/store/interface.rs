//! What a server needs of any store.

use std::{
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Duration, SystemTime},
};

use spider_protocol::{RaceId, RoomCode, ServerUrl};

use super::{Calendar, Result, StoreError};

/// The most races, and the most rooms, that one step of a sweep deletes.
pub(crate) const SWEEP_STEP: usize = 100;
/// Both stores give this as [`Membership::large_bytes`].
pub(crate) const LARGE_BYTES: usize = 128 << 10;

/// One page of a room's journal.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct JournalPage {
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
    pub(crate) page: JournalPage,
    /// Set if the page holds the whole room, and so replaces all earlier ones.
    pub(crate) status: Option<RoomStatus>,
    /// The exports of races that have just ended.
    pub(crate) exports: Vec<(RaceId, String)>,
    pub(crate) records: Vec<Record>,
}

impl Write {
    pub(crate) fn bytes(&self) -> usize {
        let exports: usize = self.exports.iter().map(|(_, text)| text.len()).sum();
        self.page.bytes.len() + exports
    }
}

/// A piece of a room's history, which is kept for as long as the room.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Record {
    pub(crate) kind: RecordKind,
    /// Its place among those of its kind, from 1.
    pub(crate) number: u32,
    pub(crate) bytes: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum RecordKind {
    Race,
    Season,
}

impl RecordKind {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Race => "race",
            Self::Season => "season",
        }
    }
}

/// When a stored room is loaded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum RoomStatus {
    /// It is loaded when the server starts.
    Awake,
    /// It is loaded when someone asks for it, and deleted if nobody comes for long enough.
    Asleep,
    /// Never. Sweeps clear its history away.
    Deleted,
}

impl RoomStatus {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Awake => "awake",
            // A room is put to sleep, and then unlisted.
            Self::Asleep | Self::Deleted => "asleep",
        }
    }
}

/// What a server is told as it starts to use a store.
pub(crate) struct Membership {
    /// The uptime to go on from.
    pub(crate) uptime: Duration,
    /// A write of more bytes than this is kept out of the group commit, which it would delay.
    pub(crate) large_bytes: usize,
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
    Here { pages: Vec<JournalPage>, offset_ms: i64 },
    /// The node at this address has it.
    #[cfg_attr(not(feature = "postgres"), expect(dead_code, reason = "only a cluster has nodes"))]
    Elsewhere(ServerUrl),
}

/// One group commit.
#[derive(Default)]
pub(crate) struct Commit {
    pub(crate) writes: Vec<Write>,
    /// The uptime, to tell the next start when this server stopped.
    pub(crate) heartbeat: Option<Duration>,
}

impl Commit {
    pub(crate) fn is_empty(&self) -> bool {
        self.writes.is_empty() && self.heartbeat.is_none()
    }
}

/// What a sweep is to delete.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sweep {
    /// The exports of races that ended before this.
    pub(crate) races_before: SystemTime,
    /// Rooms that have slept, or been set aside, since before this.
    pub(crate) rooms_before: SystemTime,
    /// The same, for sleeping rooms that never had a race.
    pub(crate) unraced_before: SystemTime,
    /// This much of the oldest exports, whatever their age.
    pub(crate) surplus_bytes: u64,
}

/// What one step of a sweep deleted.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Swept {
    pub(crate) races: u64,
    /// Those that went for the surplus, and their size.
    pub(crate) surplus_races: u64,
    pub(crate) surplus_bytes: u64,
    pub(crate) rooms: u64,
    pub(crate) damaged_rooms: u64,
    /// Whether another step may have something to do.
    pub(crate) more: bool,
}

/// Its methods may block. Commits, look-ups and long work each come from a thread of their own, and
/// a commit must never wait long for either of the others.
pub(crate) trait Store: Send + Sync {
    // Commits.

    /// It comes first, and again after [`StoreError::Ousted`]. The server then has no rooms.
    fn join(&self) -> Result<Membership>;

    /// Lets any other server have this one's rooms at once.
    fn leave(&self) -> Result<()>;

    /// Stores all of it or none. After any other error than `Ousted`, it is given the same again.
    /// An empty one only checks that what was stored is still there.
    fn commit(&self, commit: &Commit) -> Result<()>;

    // Look-ups.

    /// Rooms that should be open, and that no running server has.
    fn orphans(&self) -> Result<Vec<RoomCode>>;

    /// Says whether a new room may have this code. If so, it is this server's.
    fn reserve(&self, room: RoomCode) -> Result<bool>;

    fn claim(&self, room: RoomCode, uptime: Duration) -> Result<Claim>;

    /// Gives up a room that was claimed and will not be served, and leaves it as it is.
    fn release(&self, room: RoomCode) -> Result<()>;

    /// Never loads a damaged room again. Its pages are kept for as long as a sleeping room's.
    fn set_aside(&self, room: RoomCode) -> Result<()>;

    /// A page of a race's export, and how many it has.
    fn export(&self, room: RoomCode, race: RaceId, page: u32) -> Result<Option<(String, u32)>>;

    /// Those of some races that still have their exports. Open races settle in any order, and so
    /// are swept in any order.
    fn exported(&self, room: RoomCode, races: &[RaceId]) -> Result<Vec<RaceId>>;

    /// The latest records whose numbers are below `before`, newest first.
    fn records(
        &self,
        room: RoomCode,
        kind: RecordKind,
        before: u32,
        most: u32,
    ) -> Result<Vec<Record>>;

    /// Adds or replaces a record of a room that this server has. If the race with its number still
    /// has an export, that takes the new text and keeps its age.
    fn rewrite(&self, room: RoomCode, record: &Record, export: Option<&str>) -> Result<()>;

    /// Whether [`Admin::add_owner_key`] has stored this hash, and it still holds.
    fn is_owner_key(&self, room: RoomCode, hash: [u8; 32], now: SystemTime) -> Result<bool>;

    /// An accident that the store has got over, and that its host should know of. It does not block.
    fn notice(&self) -> Option<&'static str> {
        None
    }

    // Long work.

    /// Like a commit of one write, beside the commits of other rooms.
    fn write_large(&self, write: &Write) -> Result<()>;

    /// Gives the stored calendar a reading of the clock.
    fn note_time(&self, now: SystemTime) -> Result<Calendar>;

    /// How much it holds. Space that it can use again does not count.
    fn used_bytes(&self) -> Result<u64>;

    /// Deletes some of what is due, and some of what deleted rooms have left.
    fn sweep(&self, sweep: &Sweep) -> Result<Swept>;
}

/// What commands do to a store, whether or not servers are using it.
pub(crate) trait Admin: Store {
    /// Every room but those that are set aside.
    fn codes(&self) -> Result<Vec<RoomCode>>;

    /// A room's pages, without claiming it. With none, there is no such room.
    fn journal(&self, room: RoomCode) -> Result<Vec<JournalPage>>;

    /// The races that have exports, and when each ended, in seconds since 1970.
    fn export_dates(&self, room: RoomCode) -> Result<Vec<(RaceId, i64)>>;

    /// Says whether no room has this code. If so, it clears what any earlier one has left.
    fn vacate(&self, room: RoomCode) -> Result<bool>;

    fn add_record(&self, room: RoomCode, record: &Record) -> Result<()>;

    fn add_export(&self, room: RoomCode, race: RaceId, ended: i64, text: &str) -> Result<()>;

    /// It comes after the room's history, since nobody can find the room until then.
    fn add_room(&self, room: RoomCode, page: &JournalPage, status: RoomStatus) -> Result<()>;

    /// It takes the place of any that the room had.
    fn add_owner_key(&self, room: RoomCode, hash: [u8; 32], until: SystemTime) -> Result<()>;
}

/// A transaction that a panic cuts short is rolled back, so what the lock guards is still sound.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The migrations that a schema of this version has yet to have.
pub(crate) fn pending<'a>(migrations: &'a [&'a str], version: i64) -> Result<&'a [&'a str]> {
    let pending = usize::try_from(version).ok().and_then(|version| migrations.get(version..));
    pending.ok_or(StoreError::Newer(version))
}
