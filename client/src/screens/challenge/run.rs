//! The player's own attempt at a challenge.

use std::time::Duration;

use spider_engine::{HouseRules, View};
use spider_protocol::{Challenge, Challenger, Input, Name, PlayError, RaceTime, limits};
use spider_racing::MoveError;

use crate::{store::Taken, table::Play};

pub(super) struct Run {
    pub(super) own: Challenger,
    /// The same, as it is stored.
    pub(super) taken: Taken,
    rules: HouseRules,
}

impl Run {
    pub(super) fn new(challenge: &Challenge, taken: Taken) -> Self {
        let mut attempt = challenge.new_attempt();
        attempt.play_all(taken.moves.iter().copied());
        let own = Challenger { name: Name::new(""), helped: taken.helped, attempt };
        let mut run = Self { own, taken, rules: challenge.rules };
        if run.taken.is_over {
            run.give_up();
        }
        run
    }

    pub(super) fn time(&self) -> RaceTime {
        let last_move = self.own.attempt.times().last().copied().unwrap_or_default();
        last_move.max(Duration::from_millis(self.taken.elapsed_ms).into())
    }

    pub(super) fn give_up(&mut self) {
        let time = self.time();
        _ = self.own.attempt.give_up(time);
        self.taken.is_over = true;
    }
}

impl Play for Run {
    fn view(&self) -> &View {
        self.own.attempt.game().view()
    }

    fn play(&mut self, input: Input) -> Result<(), PlayError> {
        let (next, time) = (input.resolve(self.view())?, self.time());
        self.own.attempt.play(next, time).map_err(|error| match error {
            MoveError::Illegal(why) => PlayError::Illegal(why),
            MoveError::Over => PlayError::NotRacing,
        })?;
        self.taken.moves.push((time, next));
        if self.own.attempt.is_over() || self.taken.moves.len() >= limits::ACTIONS_PER_RACE as usize
        {
            self.give_up();
        }
        Ok(())
    }

    fn undo_burst(&self) -> usize {
        usize::MAX
    }

    fn may_finish(&self) -> bool {
        true
    }

    fn rules(&self) -> HouseRules {
        self.rules
    }
}
