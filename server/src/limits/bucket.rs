use std::time::Duration;

use spider_protocol::limits::Rate;

/// What has been used of a [`Rate`]. The time is an argument, so rooms can use it too.
#[derive(Clone, Copy, Default)]
pub(crate) struct Bucket {
    full_at: Duration,
}

impl Bucket {
    /// Takes `count` if that many are left, and says whether it did.
    pub(crate) fn take(&mut self, rate: Rate, count: u32, now: Duration) -> bool {
        let full_at = self.full_at.max(now) + rate.every * count;
        let allowed = full_at <= now + rate.every * rate.burst;
        if allowed {
            self.full_at = full_at;
        }
        allowed
    }

    /// The time from which one can be taken.
    pub(crate) fn next_at(self, rate: Rate) -> Duration {
        (self.full_at + rate.every).saturating_sub(rate.every * rate.burst)
    }

    pub(crate) fn give_back(&mut self, rate: Rate) {
        self.full_at = self.full_at.saturating_sub(rate.every);
    }

    pub(crate) fn is_full(self, now: Duration) -> bool {
        self.full_at <= now
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bucket_allows_its_burst_and_then_its_rate() {
        let mut rate = spider_protocol::limits::CHAT_RATE;
        (rate.burst, rate.every) = (3, Duration::from_secs(2));
        let mut bucket = Bucket::default();
        let taken = [0, 0, 0, 0, 1, 2, 2, 60, 60, 60, 60]
            .map(|secs| bucket.take(rate, 1, Duration::from_secs(secs)));
        assert_eq!(taken.map(u8::from), [1, 1, 1, 0, 0, 1, 0, 1, 1, 1, 0]);
        assert_eq!(bucket.next_at(rate), Duration::from_secs(62));
    }
}
