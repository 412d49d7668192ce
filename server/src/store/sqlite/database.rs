//! The connections to one database, and the transactions on them.

use std::{
    path::Path,
    sync::{
        Mutex,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};

use rusqlite::{Connection, OpenFlags, TransactionBehavior};

use super::{
    checkpoints::Checkpoints,
    disk::{Connections, Disk},
    folder::DATABASE,
    recent::Recent,
    schema,
    sql::{configure, in_transaction},
};
use crate::store::{Result, StoreError, lock};

/// The rest after each slice of a large write, in which a commit that waits gets its turn.
const SLICE_REST: Duration = Duration::from_millis(1);

pub(crate) struct Sqlite {
    /// A database in memory has no second connection. It closes first, so that the one which
    /// writes folds the log in.
    reading: Option<Mutex<Connection>>,
    pub(super) writing: Mutex<Writing>,
    pub(super) was_saved_again: AtomicBool,
    /// Whether the file is still to be cut to the length of the database.
    has_shrunk: AtomicBool,
}

pub(super) struct Writing {
    /// Its connection closes first too.
    pub(super) checkpoints: Option<Checkpoints>,
    pub(super) db: Connection,
    /// `None` until the first transaction, so that a server can start on a full disk.
    recent: Option<Recent>,
    /// It holds the folder's lock, so it is dropped after the database has closed.
    disk: Option<Disk>,
}

impl Sqlite {
    /// With `fsync`, each commit waits for the disk, and so survives a power cut.
    pub(crate) fn open(folder: &Path, fsync: bool) -> Result<Self> {
        let (disk, Connections { writing: db, reading, checkpoints }) = Disk::open(folder, fsync)?;
        let writing =
            Writing { checkpoints: Some(checkpoints), db, recent: None, disk: Some(disk) };
        Ok(Self::new(writing, Some(reading)))
    }

    /// For a command. If a server is running, it writes beside that one, and leaves `recent` to it.
    pub(crate) fn open_for_command(folder: &Path) -> Result<Self> {
        match Self::open(folder, false) {
            Err(StoreError::InUse) => {}
            opened => return opened,
        }
        let mut db =
            Connection::open_with_flags(folder.join(DATABASE), OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        if !schema::check(&db)?.is_empty() {
            return Err(StoreError::InUse);
        }
        configure(&mut db)?;
        Ok(Self::new(
            Writing { checkpoints: None, db, recent: Some(Recent::default()), disk: None },
            None,
        ))
    }

    /// A store that ends with the process.
    pub(crate) fn in_memory() -> Result<Self> {
        let mut db = Connection::open_in_memory()?;
        configure(&mut db)?;
        db.pragma_update(None, "temp_store", "memory")?;
        schema::migrate(&mut db)?;
        Ok(Self::new(Writing { checkpoints: None, db, recent: None, disk: None }, None))
    }

    fn new(writing: Writing, reading: Option<Connection>) -> Self {
        Self {
            reading: reading.map(Mutex::new),
            writing: Mutex::new(writing),
            was_saved_again: AtomicBool::new(false),
            has_shrunk: AtomicBool::new(false),
        }
    }

    /// Sees the database as it is at one moment.
    pub(super) fn read<T>(&self, job: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        let read = |db: &mut Connection| {
            job(&*db.transaction_with_behavior(TransactionBehavior::Deferred)?)
        };
        match &self.reading {
            Some(db) => read(&mut lock(db)),
            None => read(&mut lock(&self.writing).db),
        }
    }

    /// One transaction, once the files that it goes to are known to be the data folder's.
    pub(super) fn write<T>(
        &self,
        job: impl FnOnce(&Connection, &mut Recent) -> Result<T>,
    ) -> Result<T> {
        let writing = &mut *lock(&self.writing);
        self.mend(writing)?;
        writing.transact(job)
    }

    pub(super) fn write_slice<T>(
        &self,
        job: impl FnOnce(&Connection, &mut Recent) -> Result<T>,
    ) -> Result<T> {
        self.write(job).inspect(|_| thread::sleep(SLICE_REST))
    }

    /// Fails unless what has been stored would be found by the next start.
    pub(super) fn check(&self) -> Result<()> {
        self.mend(&mut lock(&self.writing))
    }

    /// A transaction that may make the database shorter. `is_last` says when to cut the file too.
    pub(super) fn shrink<T>(
        &self,
        job: impl FnOnce(&Connection) -> Result<T>,
        is_last: impl FnOnce(&T) -> bool,
    ) -> Result<T> {
        let writing = &mut *lock(&self.writing);
        self.mend(writing)?;
        let blocks =
            |db: &Connection| db.pragma_query_value(None, "page_count", |row| row.get::<_, i64>(0));
        let before = blocks(&writing.db)?;
        let answer = writing.transact(|db, _| job(db))?;
        if let (Some(disk), Some(checkpoints)) = (&mut writing.disk, &writing.checkpoints) {
            if blocks(&writing.db).map_or(true, |after| after < before) {
                disk.may_have_shrunk();
                self.has_shrunk.store(true, Relaxed);
            }
            if is_last(&answer) && self.has_shrunk.swap(false, Relaxed) {
                checkpoints.give_space_back();
            }
        }
        Ok(answer)
    }

    /// Saves the database again if an earlier check found it gone, and otherwise checks. So the
    /// first try fails, and whatever is deleting the folder has finished by the next.
    fn mend(&self, writing: &mut Writing) -> Result<()> {
        let Writing { db, disk: Some(disk), .. } = writing else { return Ok(()) };
        if !disk.is_gone() {
            return disk.check(db);
        }
        let new = disk.save_again(db).map_err(|error| StoreError::StillGone(error.into()))?;
        (writing.checkpoints, writing.db) = (Some(new.checkpoints), new.writing);
        if let Some(reading) = &self.reading {
            *lock(reading) = new.reading;
        }
        self.was_saved_again.store(true, Relaxed);
        Ok(())
    }
}

impl Writing {
    fn transact<T>(
        &mut self,
        job: impl FnOnce(&Connection, &mut Recent) -> Result<T>,
    ) -> Result<T> {
        let outcome = match &mut self.recent {
            Some(recent) => in_transaction(&self.db, |db| job(db, recent)),
            None => {
                let first = |db: &Connection| {
                    let mut recent = Recent::start(db)?;
                    Ok((job(db, &mut recent)?, recent))
                };
                in_transaction(&self.db, first).map(|(answer, recent)| {
                    self.recent = Some(recent);
                    answer
                })
            }
        };
        self.recent.iter_mut().for_each(if outcome.is_ok() {
            Recent::keep
        } else {
            Recent::roll_back
        });
        match &self.checkpoints {
            Some(checkpoints) if outcome.is_ok() => checkpoints.written(&self.db),
            // On a full disk, a checkpoint lets the next try reuse the log's own space.
            Some(_) => _ = self.db.execute_batch("PRAGMA wal_checkpoint"),
            None => {}
        }
        outcome
    }
}
