//! Where an attempt's time went.

use std::time::Duration;

use spider_engine::Move;

use crate::{Attempt, Mark};

/// Whatever a move takes beyond this counts as thinking.
const QUICK_MOVE: Duration = Duration::from_millis(1500);

/// The time that it took to reach a position. Its three parts add up to the whole.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TimeSpent {
    /// Waiting before the moves that were kept.
    pub thinking: Duration,
    /// On undos, and on the moves that they took back.
    pub undoing: Duration,
    /// Making the moves that were kept.
    pub moving: Duration,
    /// How many were kept.
    pub moves: u32,
    /// How many were taken back.
    pub undos: u32,
}

impl TimeSpent {
    /// Up to the first position that was as good as `goal`, if there was one.
    pub fn until(attempt: &Attempt, goal: Mark) -> Option<Self> {
        let reached = attempt.marks().iter().find(|mark| mark.position() >= goal.position())?;
        let (mut spent, mut kept, mut last) = (Self::default(), Vec::new(), attempt.start());
        for (&next, &at) in
            attempt.moves().iter().zip(attempt.times()).take(attempt.moves_by(reached.at))
        {
            let taken = at.since(std::mem::replace(&mut last, at));
            if next == Move::Undo {
                spent.undoing += taken + kept.pop().unwrap_or_default();
                spent.undos += 1;
            } else {
                kept.push(taken);
            }
        }
        spent.moves = kept.len() as u32;
        spent.moving = kept.iter().map(|&taken| taken.min(QUICK_MOVE)).sum();
        spent.thinking = kept.iter().map(|taken| taken.saturating_sub(QUICK_MOVE)).sum();
        Some(spent)
    }
}

#[cfg(test)]
mod tests {
    use spider_engine::{DealCode, Game, HouseRules};

    use super::*;
    use crate::RaceTime;

    #[test]
    fn time_is_split_into_thinking_undoing_and_moving() {
        let game = Game::new("1-9f3a".parse::<DealCode>().unwrap().deal());
        let useful = Move::from(game.view().hints()[0]);
        let mut attempt = Attempt::new(game.clone(), HouseRules::default(), RaceTime(1000));
        let mut direct = attempt.clone();
        direct.play(useful, RaceTime(1200)).unwrap();
        for (next, at) in [(useful, 3000), (Move::Undo, 4000), (useful, 9000)] {
            attempt.play(next, RaceTime(at)).unwrap();
        }
        attempt.play(attempt.game().view().hints()[0].into(), RaceTime(10_000)).unwrap();

        let secs = Duration::from_secs_f32;
        let spent = TimeSpent::until(&attempt, attempt.best()).unwrap();
        assert_eq!(
            (spent.thinking, spent.undoing, spent.moving),
            (secs(3.5), secs(3.0), secs(2.5))
        );
        assert_eq!((spent.moves, spent.undos), (2, 1));
        assert_eq!(TimeSpent::until(&direct, attempt.best()), None);
    }
}
