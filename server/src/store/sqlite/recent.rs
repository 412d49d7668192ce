//! The table `recent`, where pages of events land first, and their way on to `pages`.
//!
//! Filing a page under its room dirties a block of the file for that room alone. So pages gather
//! until each room has many to share the block, and are then filed in slices, one with each
//! commit, so that no commit takes long.

use rusqlite::{Connection, params};

use super::run;
use crate::store::{Page, Result, codec::millis};

/// How many pages gather before they are filed.
const GATHERED: i64 = 8192;
/// A room's slice is the first character of its code, modulo this.
const SLICES: i64 = 32;

/// How far things have got. A transaction works on a copy, which is kept only if it commits.
#[derive(Clone, Copy, Default)]
pub(super) struct Recent {
    /// The last `id` given. SQLite's own would be given again after a deletion.
    last: i64,
    /// Every page up to this `id` has been filed, or is being filed.
    upto: i64,
    slices_left: i64,
}

impl Recent {
    /// Files all that an earlier run left.
    pub(super) fn start(db: &Connection) -> Result<Self> {
        file(db, i64::MAX, 0, 1)?;
        Ok(Self::default())
    }

    pub(super) fn add(&mut self, db: &Connection, room: &str, page: &Page) -> Result<()> {
        self.last += 1;
        let row = params![self.last, room, page.number as i64, millis(page.at), page.bytes];
        run(db, "INSERT OR REPLACE INTO recent VALUES (?, ?, ?, ?, ?)", row)
    }

    /// Files the next slice, if one is due.
    pub(super) fn advance(&mut self, db: &Connection) -> Result<()> {
        if self.slices_left == 0 && self.last - self.upto >= GATHERED {
            (self.upto, self.slices_left) = (self.last, SLICES);
        }
        if self.slices_left == 0 {
            return Ok(());
        }
        self.slices_left -= 1;
        file(db, self.upto, self.slices_left, SLICES)
    }
}

/// Slices count down, and the pages leave `recent` together with the last of them.
fn file(db: &Connection, upto: i64, slice: i64, slices: i64) -> Result<()> {
    let sql = "INSERT OR REPLACE INTO pages \
               SELECT room, number, uptime_ms, bytes FROM recent CROSS JOIN rooms ON code = room \
               WHERE id <= ? AND unicode(room) % ? = ? AND number > first_page";
    run(db, sql, [upto, slices, slice])?;
    if slice == 0 { run(db, "DELETE FROM recent WHERE id <= ?", [upto]) } else { Ok(()) }
}
