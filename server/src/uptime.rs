//! The one time that rooms know: how long this server has served, over all of its runs.

use std::time::Duration;

use tokio::time::Instant;

/// It stands still while the store fails, and goes on from the last heartbeat after a restart.
#[derive(Clone, Copy)]
pub(crate) struct Uptime {
    reading: Duration,
    /// When it had that reading, if it has run since.
    since: Option<Instant>,
    /// How often the server has lost its lease. A room lives for one term.
    pub(crate) term: u64,
}

impl Uptime {
    pub(crate) fn stopped_at(reading: Duration) -> Self {
        Self { reading, since: None, term: 0 }
    }

    pub(crate) fn running_from(reading: Duration) -> Self {
        Self { since: Some(Instant::now()), ..Self::stopped_at(reading) }
    }

    /// The time of a room that has come from another node.
    pub(crate) fn shifted(mut self, offset_ms: i64) -> Self {
        let shift = Duration::from_millis(offset_ms.unsigned_abs());
        if offset_ms >= 0 {
            self.reading += shift;
        } else {
            // The reading can't go below zero, so the moment at which it was zero is moved instead.
            let short_by = shift.saturating_sub(self.reading);
            self.since = self.since.map(|since| since + short_by);
            self.reading = self.reading.saturating_sub(shift);
        }
        self
    }

    pub(crate) fn read(self) -> Duration {
        self.reading + self.since.map_or(Duration::ZERO, |since| since.elapsed())
    }

    pub(crate) fn is_stalled(self) -> bool {
        self.since.is_none()
    }

    /// Says whether that was a change.
    pub(crate) fn set_stalled(&mut self, stalled: bool) -> bool {
        let changed = stalled != self.is_stalled();
        if changed {
            *self = Self { reading: self.read(), since: (!stalled).then(Instant::now), ..*self };
        }
        changed
    }

    /// When it will show a time, unless it is stalled.
    pub(crate) fn reaches(self, time: Duration) -> Option<Instant> {
        self.since?.checked_add(time.saturating_sub(self.reading))
    }
}
