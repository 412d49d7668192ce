//! Dates and lengths of time, in words.

use std::time::Duration;

use fluent_bundle::FluentValue;
use spider_engine::{Date, Timestamp};

use crate::{language::Argument, platform::zone_offset};

impl Argument for Date {
    fn value(&self) -> FluentValue<'_> {
        date(*self).into()
    }
}

fn date(date: Date) -> String {
    let (year, month, day) = date.parts();
    let [year, mm, dd] = [year, month.into(), day.into()].map(|part| format!("{part:02}"));
    t!("date", year, mm, dd, month = month.unsigned_abs(), day = day.unsigned_abs())
}

/// "December 2026".
pub(crate) fn month(date: Date) -> String {
    let (year, month, _) = date.parts();
    t!("month", month = month.unsigned_abs(), year = year.to_string())
}

/// What a clock where the player is reads at a moment, as if it were Unix time.
fn local_secs(moment: Timestamp) -> u64 {
    moment.unix_secs().saturating_add_signed(zone_offset(moment.unix_secs().cast_signed()))
}

/// The day on which something happened, where the player is.
pub(crate) fn day(moment: Timestamp) -> String {
    date(Date::from_unix_secs(local_secs(moment)))
}

/// "18:30", where the player is.
pub(crate) fn time_of_day(moment: Timestamp) -> String {
    let minutes = local_secs(moment) / 60;
    format!("{}:{:02}", minutes / 60 % 24, minutes % 60)
}

/// "12 min", "5 h 12 min", "3 days".
pub(crate) fn wait(left: Duration) -> String {
    match left.as_secs().div_ceil(60).max(1) {
        minutes @ ..60 => t!("minutes", minutes),
        minutes @ ..2880 => t!("hours-and-minutes", hours = minutes / 60, minutes = minutes % 60),
        minutes => t!("count-days", count = (minutes + 720) / 1440),
    }
}

/// "20 min", "45 s", "2 min 5 s".
pub(crate) fn span(secs: u32) -> String {
    match (secs / 60, secs % 60) {
        (minutes @ 1.., 0) => t!("minutes", minutes),
        (minutes @ 2.., seconds) => t!("minutes-and-seconds", minutes, seconds),
        _ => t!("seconds", seconds = secs),
    }
}

/// "0.25 s".
pub(crate) fn seconds(time: Duration, decimals: usize) -> String {
    let figure = format!("{:.decimals$}", time.as_secs_f32());
    t!("seconds", seconds = figure.replace('.', t!("decimal-mark")))
}
