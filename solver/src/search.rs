use spider_engine::{Game, Move};

use crate::{
    beam::{Beam, End},
    plan::Plan,
    retry::Retry,
};

/// How hard to try. It counts positions, not time, so answers are the same on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    find: u64,
    persist: u64,
    shorten: u64,
}

impl Budget {
    /// Looks at no more than this many positions, and takes the first win.
    pub const fn positions(find: u64) -> Self {
        Self { find, persist: 0, shorten: 0 }
    }

    /// If those settle nothing, spends this many more on the long search, which suits the most
    /// stubborn games and needs little memory. It can find a win, but not prove that there is none.
    #[must_use]
    pub const fn then_persist(self, persist: u64) -> Self {
        Self { persist, ..self }
    }

    /// Once a win is found, spends this many more positions on a shorter one.
    #[must_use]
    pub const fn then_shorten(self, shorten: u64) -> Self {
        Self { shorten, ..self }
    }
}

/// The answer of a search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// These moves win from the given position. The engine has replayed them.
    Won(Vec<Move>),
    /// None was found within the budget. There may still be one.
    NotFound,
    /// No win exists without undoing: every position that can be reached was looked at.
    NoWin,
}

impl Outcome {
    /// The winning line, if there is one.
    pub fn into_line(self) -> Option<Vec<Move>> {
        match self {
            Self::Won(line) => Some(line),
            Self::NotFound | Self::NoWin => None,
        }
    }
}

/// A search that advances in steps. The answer does not depend on their size.
pub struct Search {
    game: Game,
    budget: Budget,
    positions: u64,
    /// The count of positions at which the search stops.
    limit: u64,
    plan: Plan,
    beam: Beam,
    failures: u32,
    /// Set while the long search runs.
    retry: Option<Retry>,
    best: Option<Vec<Move>>,
    proved_lost: bool,
}

impl Search {
    /// Prepares to search onwards from a game's present position.
    pub fn new(game: &Game, budget: Budget) -> Self {
        let plan = Plan::find(0);
        Self {
            game: game.clone(),
            budget,
            positions: 0,
            limit: budget.find,
            plan,
            beam: Beam::new(game, plan),
            failures: 0,
            retry: None,
            best: None,
            proved_lost: false,
        }
    }

    /// Looks at up to `positions` more, and gives the answer once there is one.
    pub fn advance(&mut self, positions: u64) -> Option<Outcome> {
        let pause_at = self.positions.saturating_add(positions);
        while self.positions < pause_at.min(self.limit) {
            self.positions += 1;
            if let Some(end) = self.beam.step() {
                self.next_pass(end);
            }
            if self.positions == self.budget.find && self.best.is_none() && !self.proved_lost {
                self.limit = self.limit.saturating_add(self.budget.persist);
                self.beam = self.retry.insert(Retry::new(0)).next_pass(&self.game);
            }
        }
        (self.positions >= self.limit).then(|| self.outcome())
    }

    /// Runs the search to its end.
    pub fn finish(&mut self) -> Outcome {
        self.advance(u64::MAX);
        self.outcome()
    }

    /// How many positions it has looked at.
    pub fn positions(&self) -> u64 {
        self.positions
    }

    fn outcome(&self) -> Outcome {
        match &self.best {
            Some(line) => Outcome::Won(line.clone()),
            None if self.proved_lost => Outcome::NoWin,
            None => Outcome::NotFound,
        }
    }

    fn next_pass(&mut self, end: End) {
        let end = match (end, self.retry.take()) {
            (End::Won(line), Some(retry)) => End::Won(retry.whole(&line)),
            (_, Some(mut retry)) => {
                retry.note(&self.beam);
                self.beam = self.retry.insert(retry).next_pass(&self.game);
                return;
            }
            (end, None) => end,
        };
        let line = match end {
            End::Won(line) => Some(line).filter(|line| self.engine_agrees(line)),
            End::Failed => None,
            End::Exhausted => {
                self.proved_lost = true;
                self.limit = self.positions;
                return;
            }
        };
        self.plan = match (&self.best, &line) {
            (Some(_), _) => self.plan.shorten_more(line.is_some()),
            (None, Some(_)) => {
                self.limit = self.positions.saturating_add(self.budget.shorten);
                Plan::shorten()
            }
            (None, None) if self.plan.is_exhaustive() => {
                self.failures += 1;
                Plan::find(self.failures)
            }
            (None, None) => Plan::prove(self.failures),
        };
        self.best = self.best.take().into_iter().chain(line).min_by_key(Vec::len);
        self.beam = Beam::new(&self.game, self.plan);
    }

    fn engine_agrees(&self, line: &[Move]) -> bool {
        let mut game = self.game.clone();
        line.iter().all(|&next| game.play(next).is_ok()) && game.board().is_won()
    }
}
