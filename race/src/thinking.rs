//! When an honest bot makes each of its moves.

use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use spider_engine::Move;

use crate::RaceTime;

/// Times a game that is given as plans, each with the count of positions that it took to find.
/// A move takes about a `beat`, and a plan is thought over first: the longer, the harder it was.
///
/// No time depends on what comes later. The last has no move, and is when to give up.
pub fn think<'a>(
    plans: impl IntoIterator<Item = (&'a [Move], u32)>,
    start: RaceTime,
    beat: Duration,
    seed: u64,
) -> Vec<(RaceTime, Option<Move>)> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let (mut script, mut beats) = (Vec::new(), 0.0);
    for (moves, positions) in plans {
        beats += (f64::from(positions).sqrt().sqrt() * moves.len().min(9) as f64).sqrt();
        for &next in moves {
            beats += rng.random_range(0.6..1.4);
            script.push((start + beat.mul_f64(beats), Some(next)));
        }
    }
    script.push((start + beat.mul_f64(beats + 8.0), None));
    script
}

#[cfg(test)]
mod tests {
    use super::*;

    fn times(plans: &[(usize, u32)]) -> Vec<RaceTime> {
        let moves = [Move::Deal; 9];
        let plans = plans.iter().map(|&(length, positions)| (&moves[..length], positions));
        think(plans, RaceTime::START, Duration::from_secs(1), 7).iter().map(|it| it.0).collect()
    }

    #[test]
    fn a_harder_plan_is_thought_over_for_longer() {
        assert!(times(&[(1, 3)])[0] < times(&[(1, 900)])[0]);
        assert!(times(&[(1, 900)])[0] < times(&[(6, 900)])[0]);
    }

    #[test]
    fn the_pace_gives_nothing_away_about_the_rest_of_the_game() {
        assert_eq!(times(&[(3, 50)])[..3], times(&[(3, 50), (9, 900), (2, 10)])[..3]);
    }
}
