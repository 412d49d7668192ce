//! Who is ahead.

use std::cmp::Reverse;

use spider_protocol::{PlayerId, RaceTime, RacerStatus, Standing};

use super::{
    race::Race,
    racer::{Done, Racer},
};

/// Lower is better. Score has no part in it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Merit {
    Finished(RaceTime),
    Moved { best: Reverse<(u8, u8)>, at: RaceTime },
    NeverMoved,
}

fn merit(racer: &Racer) -> Merit {
    let best = racer.trace.best();
    match racer.done {
        Some(Done::Finished(at)) => Merit::Finished(at),
        _ if racer.log.is_empty() => Merit::NeverMoved,
        _ => Merit::Moved { best: Reverse(best.position()), at: best.at },
    }
}

/// A row for each racer, in the order of their seats.
pub(super) fn rows(race: &Race, is_away: impl Fn(PlayerId) -> bool) -> Vec<Standing> {
    let merits: Vec<Merit> = race.racers.iter().map(merit).collect();
    let row = |(racer, own): (&Racer, &Merit)| {
        let (status, time_ms) = match racer.done {
            Some(Done::Finished(at)) => (RacerStatus::Finished, Some(at)),
            Some(Done::GaveUp) => (RacerStatus::GaveUp, None),
            Some(Done::Stuck) => (RacerStatus::Stuck, None),
            None if is_away(racer.id) => (RacerStatus::Away, None),
            None => (RacerStatus::Racing, None),
        };
        let (best, view) = (racer.trace.best(), racer.game.view());
        Standing {
            player: racer.id,
            place: 1 + merits.iter().filter(|other| *other < own).count() as u8,
            name: racer.name.clone(),
            bot: racer.bot,
            runs: best.runs,
            progress: best.progress,
            best_ms: best.at,
            score: view.score(),
            moves: view.moves(),
            undos: view.undos(),
            stock: view.board().stock_left() as u8,
            start_ms: racer.start,
            status,
            time_ms,
        }
    };
    race.racers.iter().zip(&merits).map(row).collect()
}
