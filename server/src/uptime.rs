//! The one time that rooms know: how long this server has served, over all of its runs.

use std::time::Duration;

use tokio::time::Instant;

/// It stands still while the store fails, and goes on from the last heartbeat after a restart.
#[derive(Clone, Copy)]
pub(crate) struct Uptime {
    reading: Duration,
    /// When it had that reading, if it has run since.
    since: Option<Instant>,
}

impl Uptime {
    pub(crate) fn running_from(reading: Duration) -> Self {
        Self { reading, since: Some(Instant::now()) }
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
            *self = Self { reading: self.read(), since: (!stalled).then(Instant::now) };
        }
        changed
    }

    /// When it will show a time, unless it is stalled.
    pub(crate) fn reaches(self, time: Duration) -> Option<Instant> {
        self.since?.checked_add(time.saturating_sub(self.reading))
    }
}
