use std::time::Duration;

use spider_protocol::RaceTime;

/// A race's clock, in terms of the room's own time.
#[derive(Clone, Copy)]
pub(super) struct Stopwatch {
    reading: RaceTime,
    /// When it had that reading, if it has run since.
    running_since: Option<Duration>,
}

impl Stopwatch {
    pub(super) fn stopped(reading: RaceTime) -> Self {
        Self { reading, running_since: None }
    }

    pub(super) fn running(reading: RaceTime, now: Duration) -> Self {
        Self { reading, running_since: Some(now) }
    }

    pub(super) fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    pub(super) fn read(self, now: Duration) -> RaceTime {
        self.reading + self.running_since.map_or(Duration::ZERO, |since| now.saturating_sub(since))
    }

    /// When it will show a time, unless it is stopped.
    pub(super) fn reaches(self, time: RaceTime) -> Option<Duration> {
        Some(self.running_since? + time.since(self.reading))
    }
}
