use std::sync::Arc;

use spider_engine::{Game, HouseRules, IllegalMove, Move, Reveals};

use crate::{Figures, Mark, Outcome, RaceTime};

/// One player's game against a race's clock. A copy costs little, however long the game is.
#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    rules: HouseRules,
    start: RaceTime,
    outcome: Option<Outcome>,
    stopped: Option<RaceTime>,
    /// Copies share it until one of them moves.
    history: Arc<History>,
}

#[derive(Clone, Debug, PartialEq)]
struct History {
    game: Game,
    moves: Vec<Move>,
    times: Vec<RaceTime>,
    marks: Vec<Mark>,
}

/// Why an attempt did not take a move. It is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    /// It already has an outcome, or has been cut off.
    #[error("the attempt is over")]
    Over,
    /// The game or the house rules forbid it.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
}

impl Attempt {
    /// An attempt at a game that has just been dealt, whose player gets the cards at `start`.
    pub fn new(game: Game, rules: HouseRules, start: RaceTime) -> Self {
        let history = History { game, moves: Vec::new(), times: Vec::new(), marks: Vec::new() };
        Self { rules, start, outcome: None, stopped: None, history: Arc::new(history) }
    }

    /// Makes a move at a reading of the clock, and gives the cards that it turned up.
    pub fn play(&mut self, play: Move, at: RaceTime) -> Result<Reveals, MoveError> {
        if self.stopped.is_some() {
            return Err(MoveError::Over);
        }
        self.rules.check(self.game().view(), play)?;
        let best = self.best();
        let History { game, moves, times, marks } = Arc::make_mut(&mut self.history);
        let reveals = game.play(play)?;
        moves.push(play);
        times.push(at);

        let mark = Mark { at, runs: game.board().runs(), progress: game.board().progress() };
        if mark.position() > best.position() {
            marks.push(mark);
        }
        if self.rules.is_finished(game.board()) {
            self.outcome = Some(Outcome::Finished(at));
        } else if self.rules.is_out(game.view()) {
            self.outcome = Some(Outcome::Stuck);
        }
        self.stopped = self.outcome.map(|_| at);
        Ok(reveals)
    }

    /// Makes moves from a file or a link. Any that can't be made is left out, and no time goes back.
    pub fn play_all(&mut self, moves: impl IntoIterator<Item = (RaceTime, Move)>) {
        for (at, next) in moves {
            _ = self.play(next, at.max(self.times().last().copied().unwrap_or_default()));
        }
    }

    /// Ends it where it stands. Its best position still counts.
    pub fn give_up(&mut self, at: RaceTime) -> Result<(), MoveError> {
        if self.stopped.is_some() {
            return Err(MoveError::Over);
        }
        self.cut_off(at);
        self.outcome = Some(Outcome::GaveUp);
        Ok(())
    }

    /// Its time is up. Unless it has an outcome already, it never gets one.
    pub fn cut_off(&mut self, at: RaceTime) {
        let last_move = self.times().last().copied().unwrap_or(at);
        self.stopped.get_or_insert(at.max(last_move));
    }

    /// When it got its outcome, or was cut off.
    pub fn stopped(&self) -> Option<RaceTime> {
        self.stopped
    }

    /// How it stands now.
    pub fn figures(&self) -> Figures {
        Figures::new(self.start, self.best(), self.outcome, self.game().view())
    }

    /// When the player gets the cards.
    pub fn start(&self) -> RaceTime {
        self.start
    }

    /// `None` while the player may still move, and if their time ran out.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Whether it has an outcome.
    pub fn is_over(&self) -> bool {
        self.outcome.is_some()
    }

    /// When the player reached the finish line.
    pub fn finish(&self) -> Option<RaceTime> {
        self.outcome?.finish()
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        &self.history.game
    }

    /// Every move that was made, undos included.
    pub fn moves(&self) -> &[Move] {
        &self.history.moves
    }

    /// When each of those was made.
    pub fn times(&self) -> &[RaceTime] {
        &self.history.times
    }

    /// Whether the player has done anything, even if they have undone it.
    pub fn has_moved(&self) -> bool {
        !self.moves().is_empty()
    }

    /// How many moves had been made by a time.
    pub fn moves_by(&self, time: RaceTime) -> usize {
        self.times().partition_point(|&at| at <= time)
    }

    /// Each position that was the best so far.
    pub fn marks(&self) -> &[Mark] {
        &self.history.marks
    }

    /// The best position, and when it was first reached. An undo never lowers it.
    pub fn best(&self) -> Mark {
        self.marks().last().copied().unwrap_or_default()
    }
}
