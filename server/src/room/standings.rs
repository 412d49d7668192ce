//! Who is ahead.

use std::cmp::Reverse;

use spider_protocol::{PlayerId, RaceTime, RacerStatus, Standing};

use super::race::{Done, Race, Racer};

/// Lower is better. Score has no part in it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Merit {
    Finished(RaceTime),
    Moved { best: Reverse<(u8, u8)>, at: RaceTime },
    NeverMoved,
}

fn merit(racer: &Racer) -> Merit {
    let best = racer.best;
    match racer.done {
        Some(Done::Finished(at)) => Merit::Finished(at),
        _ if racer.actions == 0 => Merit::NeverMoved,
        _ => Merit::Moved { best: Reverse((best.runs, best.progress)), at: best.at },
    }
}

/// A row for each racer, in the order of their seats.
pub(super) fn rows(race: &Race, is_away: impl Fn(PlayerId) -> bool) -> Vec<Standing> {
    let merits: Vec<Merit> = race.racers.iter().map(merit).collect();
    let row = |(racer, own): (&Racer, &Merit)| {
        let (status, time_ms) = match racer.done {
            Some(Done::Finished(at)) => (RacerStatus::Finished, Some(at)),
            Some(Done::GaveUp) => (RacerStatus::GaveUp, None),
            None if is_away(racer.id) => (RacerStatus::Away, None),
            None => (RacerStatus::Racing, None),
        };
        Standing {
            player: racer.id,
            place: 1 + merits.iter().filter(|other| *other < own).count() as u8,
            name: racer.name.clone(),
            bot: racer.bot,
            runs: racer.best.runs,
            progress: racer.best.progress,
            score: racer.game.view().score(),
            moves: racer.game.view().moves(),
            stock: racer.game.board().stock_left() as u8,
            status,
            time_ms,
        }
    };
    race.racers.iter().zip(&merits).map(row).collect()
}
