use spider_engine::Game;

use crate::{Attempt, cursor::Cursor};

/// An attempt's game as it stood after any number of its moves.
#[derive(Clone, Debug)]
pub struct Playback {
    attempt: Attempt,
    cursor: Cursor,
}

impl Playback {
    /// It starts at the attempt's last move.
    pub fn new(attempt: Attempt) -> Self {
        Self { cursor: Cursor::at_end(&attempt), attempt }
    }

    /// The whole attempt.
    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    /// The game where the playback stands.
    pub fn game(&self) -> &Game {
        &self.cursor.game
    }

    /// Goes to just after that many moves, or to the end if there are fewer.
    pub fn seek(&mut self, made: usize) {
        self.cursor.seek(&self.attempt, made);
    }
}
