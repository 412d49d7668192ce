//! Which rows of the standings each member has yet to be sent, and by when.
//!
//! Socket writes are much of what a move costs. So a row waits as long as it may, and goes sooner
//! only with an acknowledgement, which is written anyway.

use std::{collections::BTreeMap, time::Duration};

use spider_protocol::{PlayerId, Standing};

use crate::limits;

/// Standings go out on multiples of this, so that one wake-up serves many rooms.
const TICK: Duration = Duration::from_millis(5);

/// Some of a race's rows, with a bit for each.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct RowSet(u32);

const _: () = assert!(limits::RACERS <= u32::BITS as usize);

#[derive(Default)]
pub(super) struct UnsentRows {
    /// As they were last noted.
    rows: Vec<Standing>,
    owed: BTreeMap<PlayerId, Owed>,
}

struct Owed {
    rows: RowSet,
    due: Duration,
}

impl UnsentRows {
    /// Each of the `readers` is owed whatever differs from the rows that were last noted.
    pub(super) fn note(
        &mut self,
        rows: Vec<Standing>,
        readers: impl Iterator<Item = PlayerId>,
        now: Duration,
    ) {
        let (mut changed, mut wait) = (0, limits::FIGURES_BATCH);
        for (index, row) in rows.iter().enumerate() {
            let before = self.rows.get(index);
            changed |= u32::from(before != Some(row)) << index;
            if before.map(headline) != Some(headline(row)) {
                wait = limits::BATCH;
            }
        }
        self.rows = rows;
        let due = on_a_tick(now + wait);
        for reader in readers.filter(|_| changed != 0) {
            let owed = self.owed.entry(reader).or_insert(Owed { rows: RowSet(0), due });
            *owed = Owed { rows: RowSet(owed.rows.0 | changed), due: owed.due.min(due) };
        }
    }

    pub(super) fn next_due(&self) -> Option<Duration> {
        self.owed.values().map(|owed| owed.due).min()
    }

    /// What one reader is owed, whether or not it is due.
    pub(super) fn take(&mut self, reader: PlayerId) -> Option<RowSet> {
        self.owed.remove(&reader).map(|owed| owed.rows)
    }

    pub(super) fn take_due(&mut self, by: Duration) -> BTreeMap<PlayerId, RowSet> {
        let due = self.owed.extract_if(.., |_, owed| owed.due <= by);
        due.map(|(reader, owed)| (reader, owed.rows)).collect()
    }

    pub(super) fn rows(&self, wanted: RowSet) -> Vec<Standing> {
        let rows = self.rows.iter().enumerate().filter(|(index, _)| wanted.0 >> index & 1 == 1);
        rows.map(|(_, row)| row.clone()).collect()
    }
}

/// The part of a row that rivals must hear of at once.
fn headline(row: &Standing) -> impl PartialEq + use<> {
    (row.place, row.runs, row.status)
}

fn on_a_tick(latest: Duration) -> Duration {
    latest - Duration::from_nanos_u128(latest.as_nanos() % TICK.as_nanos())
}
