//! The statements that write and read rooms' journals.

use rusqlite::{Connection, OptionalExtension, Row, params};
use spider_protocol::RoomCode;

use super::{
    history::{Packed, add_record, today},
    recent::Recent,
    sql::{rows, run},
};
use crate::store::{
    JournalPage, Result, RoomStatus, Write,
    codec::{duration, millis, pack},
};

/// How many replaced pages of events are deleted at once after a large write.
const CLEAR_STEP: i64 = 1000;

/// Writing the same thing twice does no harm, so a commit whose outcome is unknown can be repeated.
pub(super) fn write(db: &Connection, recent: &mut Recent, write: &Write) -> Result<()> {
    let room = write.room.to_string();
    for (race, text) in &write.exports {
        Packed { room: &room, race: *race, pages: pack(text)? }.add(db, today(db)?)?;
    }
    write.records.iter().try_for_each(|record| add_record(db, &room, record))?;
    let Some(status) = write.status else { return recent.add(db, write.room, &write.page) };
    run(db, "DELETE FROM pages WHERE room = ?", [&room])?;
    run(db, "DELETE FROM parts WHERE room = ?", [&room])?;
    start_journal(db, &room, &write.page, 0, status)
}

pub(super) fn add_part(
    db: &Connection,
    room: &str,
    page: u64,
    part: usize,
    bytes: &[u8],
) -> Result<()> {
    let row = params![room, page as i64, part as i64, bytes];
    run(db, "INSERT OR REPLACE INTO parts VALUES (?, ?, ?, ?)", row).map(drop)
}

/// Makes a page the room's first. Its bytes follow those of its parts.
pub(super) fn start_journal(
    db: &Connection,
    room: &str,
    page: &JournalPage,
    parts: usize,
    status: RoomStatus,
) -> Result<()> {
    if status == RoomStatus::Deleted {
        return unlist(db, room);
    }
    let number = page.number as i64;
    let row = params![room, number, millis(page.at), page.bytes];
    run(db, "INSERT OR REPLACE INTO pages VALUES (?, ?, ?, ?)", row)?;
    let sql = "INSERT OR REPLACE INTO rooms (code, state, first_page, parts, visited_unix_secs, has_raced) \
               VALUES (?1, ?2, ?3, ?4, ?5, EXISTS (SELECT 1 FROM records WHERE room = ?1))";
    run(db, sql, params![room, status.name(), number, parts as i64, today(db)?])?;
    // Someone may come just as a sweep finds that nobody has for too long.
    run(db, "DELETE FROM unlisted WHERE code = ?", [room]).map(drop)
}

/// Deletes some of what comes before a room's first page, and says whether there may be more.
pub(super) fn clear_replaced(db: &Connection, room: &str, first_page: u64) -> Result<bool> {
    let sql = "DELETE FROM pages WHERE room = ?1 \
               AND number < min(?2, (SELECT min(number) FROM pages WHERE room = ?1) + ?3)";
    let pages = run(db, sql, params![room, first_page as i64, CLEAR_STEP])?;
    let sql = "DELETE FROM parts WHERE rowid IN \
               (SELECT rowid FROM parts WHERE room = ? AND number < ? LIMIT 4)";
    Ok(pages + run(db, sql, params![room, first_page as i64])? > 0)
}

pub(super) fn is_listed(db: &Connection, room: &str) -> Result<bool> {
    Ok(db.prepare_cached("SELECT 1 FROM rooms WHERE code = ?")?.exists([room])?)
}

/// Deletes a room. Its history may be long, so that is left for sweeps.
pub(super) fn unlist(db: &Connection, room: &str) -> Result<()> {
    [
        "DELETE FROM rooms WHERE code = ?",
        "DELETE FROM pages WHERE room = ?",
        "DELETE FROM parts WHERE room = ?",
        "DELETE FROM owner_keys WHERE room = ?",
        "INSERT OR IGNORE INTO unlisted VALUES (?)",
    ]
    .iter()
    .try_for_each(|sql| run(db, sql, [room]).map(drop))
}

/// A room's journal, unless there is no such room or it has been set aside.
pub(super) fn read(db: &Connection, room: RoomCode) -> Result<Option<Vec<JournalPage>>> {
    let room = room.to_string();
    let sql = "SELECT first_page, parts FROM rooms WHERE code = ? AND state <> 'damaged'";
    let found = db.prepare_cached(sql)?.query_row([&room], |row| row.try_into()).optional()?;
    let Some((first, parts)): Option<(i64, i64)> = found else { return Ok(None) };
    let sql = "SELECT number, uptime_ms, bytes FROM pages WHERE room = ?1 AND number >= ?2 \
               UNION SELECT number, uptime_ms, bytes FROM recent WHERE room = ?1 AND number > ?2 \
               ORDER BY number";
    let page = |row: &Row<'_>| {
        Ok(JournalPage {
            number: row.get::<_, i64>(0)?.unsigned_abs(),
            at: duration(row.get(1)?),
            bytes: row.get(2)?,
        })
    };
    let mut pages = rows(db, sql, params![room, first], page)?;
    let sql = "SELECT bytes FROM parts WHERE room = ? AND number = ? AND part < ? ORDER BY part";
    let parts: Vec<Vec<u8>> = rows(db, sql, params![room, first, parts], |row| row.get(0))?;
    if let Some(page) = pages.first_mut() {
        page.bytes.splice(..0, parts.concat());
    }
    Ok(Some(pages))
}
