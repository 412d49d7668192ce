//! The table `recent`, where pages of events land first, and their way on to `pages`.
//!
//! Filing a page under its room dirties a block of the file for that room alone. So pages gather
//! until each room has many to share the block. They are then filed room by room, and after that
//! deleted, a few with each commit, so that no commit takes long.

use rusqlite::{Connection, params};
use spider_protocol::RoomCode;

use super::sql::run;
use crate::store::{JournalPage, Result, codec::millis};

/// How many pages gather before they are filed.
pub(super) const GATHERED: usize = 32_768;
/// How many pages a commit files, besides twice as many as it adds.
pub(super) const FILING_STEP: usize = 128;
/// How many filed pages a commit deletes.
const CLEARING_STEP: i64 = 4096;

#[derive(Default)]
pub(super) struct Recent {
    /// The last `id` of the round that is being filed. SQLite's own would be given again after a
    /// deletion.
    upto: i64,
    /// The `id`s of that round, with each room's together.
    round: Vec<i64>,
    /// The room of each page since.
    gathered: Vec<RoomCode>,
    progress: Progress,
    /// As it was after the last transaction that committed.
    committed: (usize, Progress),
}

#[derive(Clone, Copy, Default)]
struct Progress {
    /// How many of the round have been filed.
    filed: usize,
    /// The `id` up to which pages have been deleted.
    cleared: i64,
}

impl Recent {
    /// Files all that an earlier run left.
    pub(super) fn start(db: &Connection) -> Result<Self> {
        file(db, 1, i64::MAX)?;
        run(db, "DELETE FROM recent WHERE id > 0", [])?;
        Ok(Self::default())
    }

    pub(super) fn add(
        &mut self,
        db: &Connection,
        room: RoomCode,
        page: &JournalPage,
    ) -> Result<()> {
        self.gathered.push(room);
        let (id, room) = (self.upto + self.gathered.len() as i64, room.to_string());
        let row = params![id, room, page.number as i64, millis(page.at), page.bytes];
        run(db, "INSERT OR REPLACE INTO recent VALUES (?, ?, ?, ?, ?)", row).map(drop)
    }

    /// Takes the next step of the round, if there is one.
    pub(super) fn advance(&mut self, db: &Connection) -> Result<()> {
        let Progress { filed, cleared } = &mut self.progress;
        if *filed < self.round.len() {
            let step = FILING_STEP + 2 * (self.gathered.len() - self.committed.0);
            for &id in self.round[*filed..].iter().take(step) {
                file(db, id, id)?;
                *filed += 1;
            }
        } else if *cleared < self.upto {
            *cleared = self.upto.min(*cleared + CLEARING_STEP);
            run(db, "DELETE FROM recent WHERE id <= ?", [*cleared])?;
        }
        Ok(())
    }

    /// Follows each transaction that has committed, and begins a round if one is due.
    pub(super) fn keep(&mut self) {
        if self.progress.cleared == self.upto && self.gathered.len() >= GATHERED {
            let mut pages: Vec<_> = self.gathered.drain(..).zip(self.upto + 1..).collect();
            pages.sort_unstable();
            self.round = pages.iter().map(|&(_, id)| id).collect();
            self.upto += pages.len() as i64;
            self.progress.filed = 0;
        }
        self.committed = (self.gathered.len(), self.progress);
    }

    /// Follows each transaction that has failed.
    pub(super) fn roll_back(&mut self) {
        self.gathered.truncate(self.committed.0);
        self.progress = self.committed.1;
    }
}

/// Leaves out the pages that a room's whole state has replaced.
fn file(db: &Connection, first: i64, last: i64) -> Result<()> {
    let sql = "INSERT OR REPLACE INTO pages \
               SELECT room, number, uptime_ms, bytes FROM recent CROSS JOIN rooms ON code = room \
               WHERE id BETWEEN ? AND ? AND number > first_page";
    run(db, sql, [first, last]).map(drop)
}
