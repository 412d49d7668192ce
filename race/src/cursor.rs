use spider_engine::Game;

use crate::Attempt;

/// An attempt's game after some of its moves. It is handed the same attempt each time.
#[derive(Clone, Debug)]
pub(crate) struct Cursor {
    pub(crate) game: Game,
    made: usize,
}

impl Cursor {
    pub(crate) fn at_start(attempt: &Attempt) -> Self {
        Self { game: Game::new(attempt.game().deal().clone()), made: 0 }
    }

    pub(crate) fn at_end(attempt: &Attempt) -> Self {
        Self { game: attempt.game().clone(), made: attempt.moves().len() }
    }

    pub(crate) fn seek(&mut self, attempt: &Attempt, made: usize) {
        let made = made.min(attempt.moves().len());
        // Going back starts again from the deal, since a won game can't be undone.
        if made < self.made {
            *self = Self::at_start(attempt);
        }
        attempt.moves()[self.made..made].iter().for_each(|&next| _ = self.game.play(next));
        self.made = made;
    }
}
