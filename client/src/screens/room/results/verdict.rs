//! A race's results in words.

use std::time::Duration;

use spider_protocol::{PlayerId, RaceTime, Results, Series, Standing};

use crate::words::{self, points};

pub(super) fn headline(results: &Results, you: Option<PlayerId>) -> String {
    match *results.rows.iter().filter(|row| row.place == 1).collect::<Vec<_>>() {
        [leader] if results.provisional && Some(leader.player) == you => {
            t!("you-lead-so-far").into()
        }
        [leader] if results.provisional => t!("name-leads-so-far", name = leader.name),
        _ if results.provisional => t!("level-so-far").into(),
        [winner] if Some(winner.player) == you => t!("you-win").into(),
        [winner] => t!("name-wins", name = winner.name),
        _ => t!("a-tie-for-first").into(),
    }
}

fn margin(gap: Duration) -> String {
    match gap.as_millis() {
        ..1000 => words::seconds(gap, 2),
        1000..60_000 => words::seconds(gap, 1),
        _ => RaceTime::from(gap).to_string(),
    }
}

fn position(row: &Standing) -> String {
    t!("position", runs = t!("count-runs", count = row.runs), progress = row.progress)
}

/// Why first place is first, where its progress alone would not say so.
pub(super) fn why_first(rows: &[Standing]) -> Option<&'static str> {
    let (first, rest) = rows.split_first()?;
    let is_passed = rest.iter().any(|row| row.progress > first.progress);
    let why = match first.time_ms {
        Some(_) => t!("the-first-across-the-finish"),
        None => t!("complete-runs-rank-before-progress"),
    };
    is_passed.then_some(why)
}

/// Why the row at an index has its place.
pub(super) fn reason(rows: &[Standing], index: usize) -> String {
    let (row, ahead) = (&rows[index], index.checked_sub(1).map(|before| &rows[before]));
    let Some(ahead) = ahead else {
        return match (row.time_ms, rows.get(1).and_then(|second| second.time_ms)) {
            (Some(time), Some(next)) => {
                t!("first-to-finish-by-time", time = margin(next.since(time)))
            }
            (Some(_), None) => t!("the-only-one-to-finish").into(),
            (None, _) if row.moves == 0 && row.undos == 0 => t!("nobody-moved").into(),
            (None, _) => t!("nobody-finished-and-the-best", position = position(row)),
        };
    };
    let name = &ahead.name;
    match (row.time_ms, ahead.time_ms) {
        _ if row.moves == 0 && row.undos == 0 => t!("never-moved").into(),
        _ if row.place == ahead.place => t!("exactly-level-with-name", name),
        (Some(time), Some(before)) => {
            t!("finished-time-after-name", time = margin(time.since(before)), name)
        }
        (_, Some(_)) => t!("did-not-finish-and-reached", position = position(row)),
        _ if row.runs < ahead.runs => {
            t!("runs-fewer", count = ahead.runs - row.runs, name)
        }
        _ if row.progress < ahead.progress => {
            t!("progress-behind", progress = ahead.progress - row.progress, name)
        }
        _ => t!("reached-the-same-position", name, time = margin(row.best_ms.since(ahead.best_ms))),
    }
}

/// The results and the series, to paste into a group chat.
pub(super) fn as_text(results: &Results, series: Option<(String, &Series)>) -> String {
    let mut lines = vec![match results.day {
        Some(day) => t!("copied-daily", day, suits = results.deal.suits),
        None => t!("copied-race", race = results.race, suits = results.deal.suits),
    }];
    lines.extend(results.rows.iter().map(|row| {
        let outcome = row.time_ms.map_or_else(|| position(row), |time| format!("{time:#}"));
        format!("{}: {outcome}", words::placed(row.place, row.name.as_str()))
    }));
    if results.provisional {
        lines.push(t!("still-open-these-places").into());
    } else {
        lines.extend(results.code.map(|code| t!("copied-deal", code = code.to_string())));
    }
    if let Some((title, series)) = series {
        lines.push(format!("\n{title}"));
        lines.extend(series.rows.iter().map(|row| {
            format!("{}: {}", words::placed(row.place, row.name.as_str()), points(row.points))
        }));
    }
    lines.join("\n")
}

#[cfg(test)]
mod tests {
    use spider_protocol::{Name, RacerStatus};

    use super::*;

    #[test]
    fn each_place_is_explained_by_the_one_ahead_of_it() {
        let rows = [
            (1, "Ann", Some(61_000), 8, 140, 0),
            (2, "Bo", Some(61_250), 8, 140, 0),
            (3, "Cy", None, 3, 70, 0),
            (4, "Di", None, 2, 80, 0),
            (5, "Ed", None, 2, 75, 9000),
            (6, "Flo", None, 2, 75, 99_000),
            (6, "Gus", None, 2, 75, 99_000),
            (8, "Hal", None, 0, 0, 0),
        ];
        let rows = rows.map(|(place, name, time, runs, progress, best)| Standing {
            player: PlayerId(1),
            place,
            name: Name::new(name),
            bot: false,
            runs,
            progress,
            best_ms: RaceTime(best),
            score: 0,
            moves: progress.into(),
            undos: 0,
            stock: 0,
            status: RacerStatus::Racing,
            start_ms: RaceTime::START,
            time_ms: time.map(RaceTime),
            ghost: false,
            late: false,
            newcomer: false,
        });
        let expected = [
            "First to finish, by 0.25 s",
            "Finished 0.25 s after Ann",
            "Did not finish, and reached 3 runs and progress 70",
            "1 run fewer than Cy",
            "5 behind Di in progress",
            "Reached the same position as Ed, 1:30 later",
            "Exactly level with Flo",
            "Never moved",
        ];
        assert_eq!(std::array::from_fn(|index| reason(&rows, index)), expected);
        assert_eq!(why_first(&rows[2..]), Some("Complete runs rank before progress."));
        assert_eq!(why_first(&rows[3..]), None);
        assert_eq!(
            reason(&rows[2..], 0),
            "Nobody finished, and the best position was 3 runs and progress 70"
        );
    }
}
