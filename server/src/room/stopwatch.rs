use std::time::Duration;

use serde::{Deserialize, Serialize};
use spider_protocol::{Pause, RaceTime};

/// A race's clock, in terms of the server's uptime.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Stopwatch {
    #[serde(rename = "reading_ms")]
    reading: RaceTime,
    /// When it runs on from that reading, unless it is stopped. That may be still to come.
    running_since: Option<Duration>,
}

impl Stopwatch {
    pub(super) fn stopped(reading: RaceTime) -> Self {
        Self { reading, running_since: None }
    }

    pub(super) fn running(reading: RaceTime, since: Duration) -> Self {
        Self { reading, running_since: Some(since) }
    }

    pub(super) fn starts_after(self, now: Duration) -> Option<Duration> {
        self.running_since.filter(|&since| since > now)
    }

    pub(super) fn pause(self, now: Duration) -> Option<Pause> {
        match self.running_since {
            None => Some(Pause::Host),
            Some(since) => (since > now).then_some(Pause::Resuming),
        }
    }

    pub(super) fn read(self, now: Duration) -> RaceTime {
        self.reading + self.running_since.map_or(Duration::ZERO, |since| now.saturating_sub(since))
    }

    /// When it will show a time, unless it is stopped.
    pub(super) fn reaches(self, time: RaceTime) -> Option<Duration> {
        Some(self.running_since? + time.since(self.reading))
    }
}
