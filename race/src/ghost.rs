use crate::{Attempt, Figures, Mark, RaceTime, cursor::Cursor};

/// An attempt played back on someone else's clock. It is handed the same attempt each time, which
/// may have grown since.
#[derive(Clone, Debug)]
pub struct Ghost(Cursor);

impl Ghost {
    /// It starts from the attempt's deal.
    pub fn of(attempt: &Attempt) -> Self {
        Self(Cursor::at_start(attempt))
    }

    /// How the attempt stood at a time.
    pub fn figures(&mut self, attempt: &Attempt, time: RaceTime) -> Figures {
        self.0.seek(attempt, attempt.moves_by(time));
        let best = Self::marks(attempt, time).last().copied().unwrap_or_default();
        let outcome = attempt.outcome().filter(|_| attempt.stopped().is_some_and(|at| at <= time));
        Figures::new(attempt.start(), best, outcome, self.0.game.view())
    }

    /// The attempt's best positions up to a time.
    pub fn marks(attempt: &Attempt, time: RaceTime) -> &[Mark] {
        &attempt.marks()[..attempt.marks().partition_point(|mark| mark.at <= time)]
    }

    /// When its figures next change after a time, as far as is known.
    pub fn next_change(attempt: &Attempt, time: RaceTime) -> Option<RaceTime> {
        let next_move = attempt.times().get(attempt.moves_by(time)).copied();
        next_move.or(attempt.stopped().filter(|&at| at > time && attempt.is_over()))
    }
}
