use std::fmt;

use jiff::{Timestamp, civil, tz::Offset};

/// A UTC day, written `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Date(civil::Date);

impl Date {
    const EPOCH: civil::Date = civil::date(1970, 1, 1);

    /// Checks that a day exists, in a year from 1970 to 9999.
    pub fn new(year: i16, month: i8, day: i8) -> Option<Self> {
        civil::Date::new(year, month, day).ok().filter(|date| *date >= Self::EPOCH).map(Self)
    }

    /// The day of a Unix time.
    pub fn from_unix_secs(secs: u64) -> Self {
        let time = i64::try_from(secs).ok().and_then(|secs| Timestamp::from_second(secs).ok());
        Self(Offset::UTC.to_datetime(time.unwrap_or(Timestamp::MAX)).date())
    }

    pub(crate) fn days_since_epoch(self) -> u64 {
        self.0.duration_since(Self::EPOCH).as_hours().unsigned_abs() / 24
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_day_changes_at_midnight_utc() {
        assert_eq!(Date::from_unix_secs(1_798_156_799).to_string(), "2026-12-24");
        assert_eq!(Date::from_unix_secs(1_798_156_800).to_string(), "2026-12-25");
        assert_eq!(Date::from_unix_secs(1_798_156_800).days_since_epoch(), 20_812);
    }
}
