//! The embedded store: one `SQLite` file in WAL mode.

mod checkpoints;
mod recent;

use std::{
    fs::{self, File, OpenOptions, TryLockError},
    io,
    path::Path,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use rusqlite::{
    Connection, ErrorCode, OptionalExtension, Params, Row, TransactionBehavior, params,
};
use spider_protocol::{RaceId, RoomCode, limits};

use self::{
    checkpoints::{Checkpoints, LONG_LOG},
    recent::Recent,
};
use super::{
    Claim, Commit, Fate, Membership, Page, Result, SWEEP_RACES, Store, StoreError, Write,
    codec::{duration, millis, pack, unpack},
    pending,
};

/// Each takes the schema from its own index, as a version, to the next.
const MIGRATIONS: [&str; 1] = [include_str!("schema.sql")];

/// Marks a file as ours: "Spdr".
const APPLICATION_ID: i32 = 0x5370_6472;

/// Few blocks are needed twice, and the system has a cache of its own.
const CACHE_KIB: i32 = 256;

pub(crate) struct Sqlite {
    checkpoints: Option<Checkpoints>,
    db: Connection,
    /// `None` until the first commit, so that a server can start on a full disk.
    recent: Option<Recent>,
    /// It is dropped after the database has closed.
    _lock: Option<File>,
}

impl Sqlite {
    /// With `fsync`, each commit waits for the disk, and so survives a power cut.
    pub(crate) fn open(folder: &Path, fsync: bool) -> Result<Self> {
        fs::create_dir_all(folder)?;
        let lock = touch(&folder.join("server.lock"))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => return Err(StoreError::InUse),
            other => other.map_err(io::Error::from)?,
        }
        let path = folder.join("server.sqlite3");
        drop(touch(&path)?);
        let mut store = Self::prepare(Connection::open(&path)?, Some(lock))?;
        let second = Connection::open(path)?;
        // Reading opens its files now, while there are descriptors to be had.
        second.execute_batch("SELECT 1 FROM heartbeat WHERE 0")?;
        store.checkpoints = Some(Checkpoints::start(second)?);
        // Only if that thread falls behind.
        store.db.pragma_update(None, "wal_autocheckpoint", 2 * LONG_LOG)?;
        store.db.pragma_update(None, "synchronous", if fsync { "full" } else { "normal" })?;
        Ok(store)
    }

    /// A store that ends with the process.
    pub(crate) fn in_memory() -> Result<Self> {
        Self::prepare(Connection::open_in_memory()?, None)
    }

    /// Nothing is written to a database until it is known to be ours, and not too new.
    fn prepare(mut db: Connection, lock: Option<File>) -> Result<Self> {
        let is_ours =
            db.pragma_query_value(None, "application_id", |row| row.get(0)) == Ok(APPLICATION_ID);
        if !is_ours && db.prepare("SELECT 1 FROM sqlite_schema")?.exists([])? {
            return Err(StoreError::Damaged("it has another program's tables".into()));
        }
        let version = db.pragma_query_value(None, "user_version", |row| row.get(0))?;
        let pending = pending(&MIGRATIONS, version)?;
        db.pragma_update(None, "cache_size", -CACHE_KIB)?;
        db.busy_timeout(limits::SLOW_COMMIT / 4)?;
        db.set_transaction_behavior(TransactionBehavior::Immediate);
        // Temporary files would fail while file descriptors are exhausted.
        db.execute_batch("PRAGMA journal_mode = wal; PRAGMA temp_store = memory; PRAGMA journal_size_limit = 33554432")?;
        if !pending.is_empty() {
            let transaction = db.transaction()?;
            pending.iter().try_for_each(|migration| transaction.execute_batch(migration))?;
            transaction.pragma_update(None, "user_version", MIGRATIONS.len() as i64)?;
            transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
            transaction.commit()?;
        }
        Ok(Self { checkpoints: None, db, recent: None, _lock: lock })
    }

    fn try_commit(&mut self, commit: &Commit) -> Result<()> {
        let transaction = self.db.transaction()?;
        let mut recent = self.recent.map_or_else(|| Recent::start(&transaction), Ok)?;
        commit.writes.iter().try_for_each(|one| write(&transaction, &mut recent, one))?;
        if let Some(uptime) = commit.heartbeat {
            run(&transaction, "UPDATE heartbeat SET uptime_ms = ?", [millis(uptime)])?;
        }
        recent.advance(&transaction)?;
        transaction.commit()?;
        self.recent = Some(recent);
        if let Some(checkpoints) = &self.checkpoints {
            checkpoints.written(&self.db);
        }
        Ok(())
    }

    fn rows<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnMut(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        Ok(self
            .db
            .prepare_cached(sql)?
            .query_map(params, read)?
            .collect::<rusqlite::Result<_>>()?)
    }

    fn state_of(&self, room: RoomCode) -> Result<Option<String>> {
        Ok(self
            .rows("SELECT state FROM rooms WHERE code = ?", [room.to_string()], |row| row.get(0))?
            .pop())
    }
}

impl Store for Sqlite {
    fn commit(&mut self, commit: &Commit) -> Result<()> {
        // On a full disk, a checkpoint lets the next try reuse the log's own space.
        self.try_commit(commit).inspect_err(|_| _ = self.db.execute_batch("PRAGMA wal_checkpoint"))
    }

    fn join(&mut self) -> Result<Membership> {
        // This empties `recent`, which every claim would otherwise have to read through.
        _ = self.try_commit(&Commit::default());
        let beat: i64 =
            self.db.query_row("SELECT max(uptime_ms) FROM (SELECT uptime_ms FROM heartbeat UNION ALL SELECT uptime_ms FROM recent)", [], |row| row.get(0))?;
        let last_page = "SELECT uptime_ms FROM pages WHERE room = ? ORDER BY number DESC LIMIT 1";
        let rooms = self.orphans()?.into_iter();
        // A room whose pages can't be read is set aside when it is loaded.
        let pages =
            rooms.flat_map(|room| self.rows(last_page, [room.to_string()], |row| row.get(0)));
        Ok(Membership { uptime: duration(pages.flatten().fold(beat, i64::max)), cluster: None })
    }

    fn leave(&mut self) -> Result<()> {
        Ok(())
    }

    fn orphans(&mut self) -> Result<Vec<RoomCode>> {
        let codes = self.rows("SELECT code FROM rooms WHERE state = 'awake'", [], |row| {
            row.get::<_, String>(0)
        })?;
        Ok(codes.iter().filter_map(|code| code.parse().ok()).collect())
    }

    fn reserve(&mut self, room: RoomCode) -> Result<bool> {
        Ok(self.state_of(room)?.is_none())
    }

    fn claim(&mut self, room: RoomCode, _uptime: Duration) -> Result<Claim> {
        if self.state_of(room)?.is_none_or(|state| state == "damaged") {
            return Ok(Claim::NoRoom);
        }
        let sql = "SELECT number, uptime_ms, bytes FROM pages WHERE room = ?1 \
                   UNION SELECT number, uptime_ms, bytes FROM recent WHERE room = ?1 \
                   AND number > (SELECT first_page FROM rooms WHERE code = ?1) ORDER BY number";
        let page = |row: &Row<'_>| {
            Ok(Page {
                number: row.get::<_, i64>(0)?.unsigned_abs(),
                at: duration(row.get(1)?),
                bytes: row.get(2)?,
            })
        };
        self.rows(sql, [room.to_string()], page).map(|pages| Claim::Here { pages, offset_ms: 0 })
    }

    fn release(&mut self, _room: RoomCode) -> Result<()> {
        Ok(())
    }

    fn set_aside(&mut self, room: RoomCode) -> Result<()> {
        run(&self.db, "UPDATE rooms SET state = 'damaged' WHERE code = ?", [room.to_string()])
    }

    fn export(&mut self, room: RoomCode, race: RaceId, page: u32) -> Result<Option<(String, u32)>> {
        let sql = "SELECT bytes, pages FROM exports WHERE room = ? AND race = ? AND page = ?";
        let read = |row: &Row<'_>| Ok((row.get::<_, Vec<u8>>(0)?, row.get(1)?));
        let Some((bytes, pages)) =
            self.db.query_row(sql, params![room.to_string(), race.0, page], read).optional()?
        else {
            return Ok(None);
        };
        Ok(Some((unpack(&bytes)?, pages)))
    }

    fn sweep(&mut self, before: SystemTime) -> Result<bool> {
        let sql = "SELECT room, race FROM exports WHERE ended_unix_secs <= ? AND page = 0 LIMIT ?";
        let read = |row: &Row<'_>| Ok((row.get::<_, String>(0)?, row.get::<_, i64>(1)?));
        let old = self.rows(sql, [unix_secs(before), SWEEP_RACES as i64], read)?;
        if !old.is_empty() {
            let transaction = self.db.transaction()?;
            for (room, race) in &old {
                run(
                    &transaction,
                    "DELETE FROM exports WHERE room = ? AND race = ?",
                    params![room, race],
                )?;
                drop_if_spent(&transaction, room)?;
            }
            transaction.commit()?;
        }
        Ok(old.len() == SWEEP_RACES)
    }
}

/// Writing the same thing twice does no harm, so a commit whose outcome is unknown can be repeated.
fn write(db: &Connection, recent: &mut Recent, write: &Write) -> Result<()> {
    let Write { room, page, fate, exports } = write;
    let room = room.to_string();
    for (race, text) in exports {
        let parts = pack(text)?;
        for (number, part) in (0_i64..).zip(&parts) {
            let row = params![
                room,
                race.0,
                number,
                parts.len() as i64,
                unix_secs(SystemTime::now()),
                part
            ];
            run(db, "INSERT OR REPLACE INTO exports VALUES (?, ?, ?, ?, ?, ?)", row)?;
        }
    }
    let Some(fate) = *fate else { return recent.add(db, &room, page) };
    let number = page.number as i64;
    run(db, "DELETE FROM pages WHERE room = ?", [&room])?;
    run(
        db,
        "INSERT INTO pages VALUES (?, ?, ?, ?)",
        params![room, number, millis(page.at), page.bytes],
    )?;
    run(db, "INSERT OR REPLACE INTO rooms VALUES (?, ?, ?)", params![room, fate.name(), number])?;
    if fate == Fate::Asleep { drop_if_spent(db, &room) } else { Ok(()) }
}

/// Deletes a room if it is asleep and has no races left to show.
fn drop_if_spent(db: &Connection, room: &str) -> Result<()> {
    let sql = "DELETE FROM rooms WHERE code = ?1 AND state = 'asleep' \
               AND NOT EXISTS (SELECT 1 FROM exports WHERE room = ?1)";
    if db.prepare_cached(sql)?.execute([room])? > 0 {
        run(db, "DELETE FROM pages WHERE room = ?", [room])?;
        run(db, "DELETE FROM recent WHERE room = ?", [room])?;
    }
    Ok(())
}

fn run(db: &Connection, sql: &str, params: impl Params) -> Result<()> {
    db.prepare_cached(sql)?.execute(params)?;
    Ok(())
}

/// Opens a file, or creates it for this user alone: the database holds the cards of running races.
fn touch(path: &Path) -> io::Result<File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    // Windows can't lock a file that is open only for appending.
    options.create(true).write(true).truncate(false).open(path)
}

fn unix_secs(time: SystemTime) -> i64 {
    millis(time.duration_since(UNIX_EPOCH).unwrap_or_default()) / 1000
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> Self {
        Self::Failed(error.into())
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            // With no code, it is a value of the wrong type or a row that is missing.
            None | Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
                Self::Damaged(error.into())
            }
            Some(_) => Self::Failed(error.into()),
        }
    }
}
