//! What a running server asks of the database.

use std::{
    sync::atomic::Ordering::Relaxed,
    time::{Duration, SystemTime},
};

use rusqlite::{Connection, params};
use spider_protocol::{RaceId, RoomCode};

use super::{
    database::Sqlite,
    history::{self, Packed, today},
    journals,
    sql::{rows, run},
    sweep,
};
use crate::store::{
    Calendar, Claim, Commit, JournalPage, LARGE_BYTES, Membership, Record, RecordKind, Result,
    Store, Sweep, Swept, Write,
    codec::{duration, millis, pack, unix_secs, unpack},
};

/// How many compressed pages of a large export are written at once.
const EXPORT_PAGES_A_SLICE: usize = 4;

impl Store for Sqlite {
    fn join(&self) -> Result<Membership> {
        // This empties `recent`, which every claim would otherwise have to read through.
        _ = self.write(|_, _| Ok(()));
        let rooms = self.orphans()?;
        self.read(|db| {
            let sql = "SELECT max(uptime_ms) FROM \
                       (SELECT uptime_ms FROM heartbeat UNION ALL SELECT uptime_ms FROM recent)";
            let beat: i64 = db.query_row(sql, [], |row| row.get(0))?;
            let sql = "SELECT uptime_ms FROM pages WHERE room = ? ORDER BY number DESC LIMIT 1";
            // A room whose pages can't be read is set aside when it is loaded.
            let pages =
                rooms.iter().flat_map(|room| rows(db, sql, [room.to_string()], |row| row.get(0)));
            Ok(Membership {
                large_bytes: LARGE_BYTES,
                uptime: duration(pages.flatten().fold(beat, i64::max)),
                cluster: None,
            })
        })
    }

    /// It is the last chance to save a database whose files have only just been deleted.
    fn leave(&self) -> Result<()> {
        self.check().or_else(|_| self.check())
    }

    fn commit(&self, commit: &Commit) -> Result<()> {
        if commit.is_empty() {
            return self.check();
        }
        self.write(|db, recent| {
            commit.writes.iter().try_for_each(|write| journals::write(db, recent, write))?;
            if let Some(uptime) = commit.heartbeat {
                run(db, "UPDATE heartbeat SET uptime_ms = ?", [millis(uptime)])?;
            }
            recent.advance(db)
        })
    }

    fn orphans(&self) -> Result<Vec<RoomCode>> {
        let sql = "SELECT code FROM rooms WHERE state = 'awake'";
        let codes: Vec<String> = self.read(|db| rows(db, sql, [], |row| row.get(0)))?;
        Ok(codes.iter().filter_map(|code| code.parse().ok()).collect())
    }

    fn reserve(&self, room: RoomCode) -> Result<bool> {
        let sql =
            "SELECT 1 FROM rooms WHERE code = ?1 UNION ALL SELECT 1 FROM unlisted WHERE code = ?1";
        self.read(|db| Ok(!db.prepare_cached(sql)?.exists([room.to_string()])?))
    }

    fn claim(&self, room: RoomCode, _uptime: Duration) -> Result<Claim> {
        let pages = self.read(|db| journals::read(db, room))?;
        Ok(pages.map_or(Claim::NoRoom, |pages| Claim::Here { pages, offset_ms: 0 }))
    }

    fn release(&self, _room: RoomCode) -> Result<()> {
        Ok(())
    }

    fn set_aside(&self, room: RoomCode) -> Result<()> {
        let sql = "UPDATE rooms SET state = 'damaged', damaged_unix_secs = NULL WHERE code = ?";
        self.write(|db, _| run(db, sql, [room.to_string()]).map(drop))
    }

    fn export(&self, room: RoomCode, race: RaceId, page: u32) -> Result<Option<(String, u32)>> {
        let sql = "SELECT bytes, pages FROM exports WHERE room = ? AND race = ? AND page = ?";
        let key = params![room.to_string(), race.0, page];
        let mut found: Vec<(Vec<u8>, u32)> =
            self.read(|db| rows(db, sql, key, |row| row.try_into()))?;
        found.pop().map(|(bytes, pages)| Ok((unpack(&bytes)?, pages))).transpose()
    }

    fn exported(&self, room: RoomCode, races: &[RaceId]) -> Result<Vec<RaceId>> {
        let sql = "SELECT race FROM exports WHERE room = ? AND race = ? AND page = 0";
        let find = |db: &Connection, race: &RaceId| {
            rows(db, sql, params![room.to_string(), race.0], |row| row.get(0).map(RaceId))
        };
        self.read(|db| {
            Ok(races.iter().map(|race| find(db, race)).collect::<Result<Vec<_>>>()?.concat())
        })
    }

    fn records(
        &self,
        room: RoomCode,
        kind: RecordKind,
        before: u32,
        most: u32,
    ) -> Result<Vec<Record>> {
        self.read(|db| history::records(db, &room.to_string(), kind, before, most))
    }

    fn rewrite(&self, room: RoomCode, record: &Record, export: Option<&str>) -> Result<()> {
        let (room, race) = (&room.to_string(), RaceId(record.number));
        let export = export.map(pack).transpose()?.map(|pages| Packed { room, race, pages });
        self.write_slice(|db, _| {
            if journals::is_listed(db, room)? {
                export.iter().try_for_each(|export| export.replace(db))?;
                history::add_record(db, room, record)?;
            }
            Ok(())
        })
    }

    fn is_owner_key(&self, room: RoomCode, hash: [u8; 32], now: SystemTime) -> Result<bool> {
        let sql = "SELECT 1 FROM owner_keys WHERE room = ? AND hash = ? AND until_unix_secs > ?";
        let key = params![room.to_string(), hash, unix_secs(now)];
        self.read(|db| Ok(db.prepare_cached(sql)?.exists(key)?))
    }

    fn notice(&self) -> Option<&'static str> {
        let notice = "the data folder was deleted or replaced, and the database was saved again";
        self.was_saved_again.load(Relaxed).then_some(notice)
    }

    /// The bulk goes in slices that count for nothing, until one short transaction makes them count.
    fn write_large(&self, write: &Write) -> Result<()> {
        let Write { page, status, exports, records, .. } = write;
        let room = &write.room.to_string();
        let exports =
            exports.iter().map(|(race, text)| Ok(Packed { room, race: *race, pages: pack(text)? }));
        let exports = exports.collect::<Result<Vec<_>>>()?;
        for export in &exports {
            for first in (1..export.pages.len()).step_by(EXPORT_PAGES_A_SLICE) {
                let mut slice = first..export.pages.len().min(first + EXPORT_PAGES_A_SLICE);
                self.write_slice(|db, _| {
                    slice.try_for_each(|page| export.add_page(db, today(db)?, page))
                })?;
            }
        }
        let parts = if status.is_some() { &page.bytes[..] } else { &[] }.chunks(LARGE_BYTES);
        for (part, bytes) in parts.clone().enumerate() {
            self.write_slice(|db, _| journals::add_part(db, room, page.number, part, bytes))?;
        }
        self.write_slice(|db, recent| {
            for export in exports.iter().filter(|export| !export.pages.is_empty()) {
                export.add_page(db, today(db)?, 0)?;
            }
            records.iter().try_for_each(|record| history::add_record(db, room, record))?;
            let Some(status) = *status else { return recent.add(db, write.room, page) };
            let rest = JournalPage { bytes: Vec::new(), ..*page };
            journals::start_journal(db, room, &rest, parts.len(), status)
        })?;
        while status.is_some()
            && self.write_slice(|db, _| journals::clear_replaced(db, room, page.number))?
        {}
        Ok(())
    }

    fn note_time(&self, now: SystemTime) -> Result<Calendar> {
        self.write(|db, _| sweep::note_time(db, now))
    }

    fn used_bytes(&self) -> Result<u64> {
        self.read(sweep::used_bytes)
    }

    fn sweep(&self, sweep: &Sweep) -> Result<Swept> {
        self.shrink(|db| sweep::step(db, sweep), |swept| !swept.more)
    }
}
