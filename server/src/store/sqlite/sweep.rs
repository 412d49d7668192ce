//! The statements that delete what is old, and give its space back.

use std::time::SystemTime;

use rusqlite::{Connection, params};

use super::{
    history, journals, schema,
    sql::{rows, run},
};
use crate::store::{Calendar, Result, SWEEP_STEP, Sweep, Swept, codec::unix_secs};

/// How many free blocks of the file one step gives back.
const SHRINK_STEP: i64 = 128;
/// Each part of a step stops once it has deleted this many rows of exports and records.
const ROWS_STEP: usize = 128;

pub(super) fn note_time(db: &Connection, now: SystemTime) -> Result<Calendar> {
    let sql = "SELECT trusted, jumped_to, latest FROM calendar";
    let (trusted, jumped_to, latest) = db.query_one(sql, [], |row| row.try_into())?;
    let calendar = Calendar { trusted, jumped_to, latest }.after_reading(unix_secs(now));
    let Calendar { trusted, jumped_to, latest } = calendar;
    let sql = "UPDATE calendar SET trusted = ?, jumped_to = ?, latest = ?";
    run(db, sql, params![trusted, jumped_to, latest])?;
    Ok(calendar)
}

/// One step, which is short enough for a commit to wait behind it.
pub(super) fn step(db: &Connection, sweep: &Sweep) -> Result<Swept> {
    let mut swept = Swept::default();
    // Giving a block back gets slower as the list of free ones grows, so that comes first.
    if free_blocks(db)? <= SHRINK_STEP {
        delete_races(db, sweep, &mut swept)?;
        unlist_rooms(db, sweep, &mut swept)?;
        swept.more = clear_unlisted(db)? || swept.races + swept.surplus_races > 0;
    }
    swept.more |= free_blocks(db)? > SHRINK_STEP;
    // It gives one block back for each row that is asked for.
    db.pragma(None, "incremental_vacuum", SHRINK_STEP, |_| Ok(()))?;
    Ok(swept)
}

pub(super) fn used_bytes(db: &Connection) -> Result<u64> {
    let sql = "SELECT (page_count - freelist_count) * page_size \
               FROM pragma_page_count, pragma_freelist_count, pragma_page_size";
    Ok(db.query_one(sql, [], |row| row.get::<_, i64>(0))?.unsigned_abs())
}

/// Those that can be given back.
fn free_blocks(db: &Connection) -> Result<i64> {
    if !schema::is_shrinkable(db)? {
        return Ok(0);
    }
    Ok(db.pragma_query_value(None, "freelist_count", |row| row.get(0))?)
}

/// The oldest go first, for their age or else for the surplus.
fn delete_races(db: &Connection, sweep: &Sweep, swept: &mut Swept) -> Result<()> {
    let sql = "SELECT room, race, ended_unix_secs FROM exports WHERE page = 0 \
               ORDER BY ended_unix_secs LIMIT ?";
    let oldest: Vec<(String, i64, i64)> = rows(db, sql, [SWEEP_STEP as i64], |row| row.try_into())?;
    let mut pages = 0;
    for (room, race, ended) in &oldest {
        let is_old = *ended <= unix_secs(sweep.races_before);
        if pages >= ROWS_STEP || !(is_old || swept.surplus_bytes < sweep.surplus_bytes) {
            break;
        }
        let sql = "DELETE FROM exports WHERE room = ? AND race = ? RETURNING length(bytes)";
        let lengths: Vec<u32> = rows(db, sql, params![room, race], |row| row.get(0))?;
        pages += lengths.len();
        if is_old {
            swept.races += 1;
        } else {
            swept.surplus_races += 1;
            swept.surplus_bytes += lengths.into_iter().map(u64::from).sum::<u64>();
        }
    }
    Ok(())
}

fn unlist_rooms(db: &Connection, sweep: &Sweep, swept: &mut Swept) -> Result<()> {
    let unlist = |sql, before| -> Result<u64> {
        let due = [unix_secs(before), SWEEP_STEP as i64];
        let codes: Vec<String> = rows(db, sql, due, |row| row.get(0))?;
        codes.iter().try_for_each(|room| journals::unlist(db, room))?;
        Ok(codes.len() as u64)
    };
    let sql = "SELECT code FROM rooms \
               WHERE state = 'asleep' AND has_raced = 1 AND visited_unix_secs <= ? LIMIT ?";
    swept.rooms += unlist(sql, sweep.rooms_before)?;
    let sql = "SELECT code FROM rooms \
               WHERE state = 'asleep' AND has_raced = 0 AND visited_unix_secs <= ? LIMIT ?";
    swept.rooms += unlist(sql, sweep.unraced_before)?;
    let sql = "UPDATE rooms SET damaged_unix_secs = (SELECT max(trusted, latest) FROM calendar) \
               WHERE state = 'damaged' AND damaged_unix_secs IS NULL";
    run(db, sql, [])?;
    let sql = "SELECT code FROM rooms WHERE state = 'damaged' AND damaged_unix_secs <= ? LIMIT ?";
    swept.damaged_rooms += unlist(sql, sweep.rooms_before)?;
    Ok(())
}

/// Says whether there was anything to clear.
fn clear_unlisted(db: &Connection) -> Result<bool> {
    let sql = "SELECT code FROM unlisted LIMIT ?";
    let codes: Vec<String> = rows(db, sql, [3 * SWEEP_STEP as i64], |row| row.get(0))?;
    if codes.is_empty() {
        return Ok(false);
    }
    run(db, "DELETE FROM recent WHERE room IN unlisted", [])?;
    let mut rows_left = ROWS_STEP;
    for room in &codes {
        rows_left -= history::clear(db, room, rows_left)?;
        if rows_left == 0 {
            break;
        }
        run(db, "DELETE FROM unlisted WHERE code = ?", [room])?;
    }
    Ok(true)
}
