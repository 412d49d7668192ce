//! A database in its data folder: opening it, and watching that it stays there.
//!
//! On Unix a deleted file takes writes as before, and is lost when it is closed. Until then all
//! of it can be read, so the server saves it again.

use std::{fs, path::Path};

use rusqlite::{Connection, OpenFlags, config::DbConfig};

use super::{
    backup::copy,
    checkpoints::{Checkpoints, LONG_LOG},
    folder::{Files, Folder, LOCK},
    inspect::inspect,
    schema,
    sql::configure,
};
use crate::store::{Flaw, Result, StoreError};

pub(super) struct Disk {
    fsync: bool,
    files: Files,
    /// A length that the file has had, and that no checkpoint can take it below.
    least_bytes: u64,
    state: State,
    folder: Folder,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Sound,
    Gone,
    /// Part of it is lost, so nothing more is written.
    Cut(Flaw),
}

pub(super) struct Connections {
    pub(super) writing: Connection,
    pub(super) reading: Connection,
    pub(super) checkpoints: Checkpoints,
}

impl Disk {
    pub(super) fn open(path: &Path, fsync: bool) -> Result<(Self, Connections)> {
        let was_used = path.join(LOCK).exists();
        let folder = Folder::lock(path)?;
        if !inspect(&folder.database())? {
            if was_used {
                tracing::warn!("the data folder has no database any more, so a new one is made");
            }
            // It is never there without its tables, so an empty file is always an accident.
            let draft = folder.draft()?;
            let mut db = Connection::open(&draft.path)?;
            db.pragma_update(None, "synchronous", "off")?;
            schema::migrate(&mut db)?;
            drop(db);
            folder.install(&draft)?;
        }
        let connections = connect(&folder.database(), fsync)?;
        let files = folder.files();
        let disk = Self { fsync, files, least_bytes: 0, state: State::Sound, folder };
        Ok((disk, connections))
    }

    /// Fails unless what `db` has stored would be found by the next start.
    pub(super) fn check(&mut self, db: &Connection) -> Result<()> {
        if !matches!(self.state, State::Cut(_)) {
            self.state = match fs::metadata(self.folder.database()).map(|file| file.len()) {
                Err(_) => State::Gone,
                Ok(_) if self.folder.files() != self.files => State::Gone,
                Ok(0) => State::Cut(Flaw::Empty),
                Ok(length) if length < self.least_bytes => {
                    State::Cut(Flaw::Short(self.least_bytes - length))
                }
                Ok(length) if length == self.least_bytes => State::Sound,
                Ok(length) => {
                    self.least_bytes = self.least_bytes.max(length.min(used_bytes(db)?));
                    State::Sound
                }
            };
        }
        match self.state {
            State::Sound => Ok(()),
            State::Gone => Err(StoreError::Gone),
            State::Cut(flaw) => {
                // The log may be all that is left.
                db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
                Err(StoreError::Incomplete(flaw))
            }
        }
    }

    /// Follows anything that makes the database shorter on purpose.
    pub(super) fn may_have_shrunk(&mut self) {
        self.least_bytes = 0;
    }

    /// Whether the last check found its files gone, and they have not been put back.
    pub(super) fn is_gone(&self) -> bool {
        self.state == State::Gone && self.folder.files() != self.files
    }

    /// Puts all that `db` holds into the data folder again, and opens that.
    pub(super) fn save_again(&mut self, db: &Connection) -> Result<Connections> {
        self.folder.lock_again()?;
        let draft = self.folder.draft()?;
        copy(db, &draft.path)?;
        // The old connections can close at any time after this: SQLite leaves the log's name
        // alone once it sees that its database has moved.
        if let Some(replaced) = self.folder.install(&draft)? {
            tracing::warn!("what was left in the data folder is now in {}", replaced.display());
        }
        // Otherwise each further try would move one more copy aside.
        let connections = connect(&self.folder.database(), self.fsync)
            .inspect_err(|_| _ = fs::remove_file(self.folder.database()))?;
        self.files = self.folder.files();
        (self.least_bytes, self.state) = (0, State::Sound);
        tracing::warn!(
            "the database was saved again, whole, as {}",
            self.folder.database().display()
        );
        Ok(connections)
    }
}

fn used_bytes(db: &Connection) -> Result<u64> {
    let read = |sql| db.prepare_cached(sql)?.query_one([], |row| row.get::<_, u32>(0));
    Ok(u64::from(read("PRAGMA page_count")?) * u64::from(read("PRAGMA page_size")?))
}

/// Nothing is written to a database until it is known to be ours, and not too new.
fn connect(path: &Path, fsync: bool) -> Result<Connections> {
    let open = || -> Result<Connection> {
        let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        let mut db = Connection::open_with_flags(path, flags)?;
        // This read also opens its files now, while there are descriptors to be had.
        schema::check(&db)?;
        configure(&mut db)?;
        // On macOS no other sync gets past the drive's cache. A checkpoint always needs that, or a
        // power cut could damage the database.
        db.pragma_update(None, "checkpoint_fullfsync", true)?;
        db.pragma_update(None, "fullfsync", fsync)?;
        db.pragma_update(None, "synchronous", if fsync { "full" } else { "normal" })?;
        Ok(db)
    };
    let mut writing = open()?;
    writing.execute_batch("PRAGMA journal_mode = wal; PRAGMA journal_size_limit = 33554432")?;
    schema::migrate(&mut writing)?;
    if !schema::is_shrinkable(&writing)?
        && let Err(error) = schema::make_shrinkable(&writing)
    {
        tracing::warn!(%error, "can't make the database give space back; the next start tries again");
    }
    // Temporary files would fail while file descriptors are exhausted.
    writing.pragma_update(None, "temp_store", "memory")?;
    // Only if the thread for checkpoints falls behind.
    writing.pragma_update(None, "wal_autocheckpoint", 2 * LONG_LOG)?;
    let reading = open()?;
    reading.execute_batch("PRAGMA temp_store = memory; PRAGMA query_only = on")?;
    Ok(Connections { writing, reading, checkpoints: Checkpoints::start(open()?)? })
}
