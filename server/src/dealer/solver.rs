//! Searches that take turns on one thread.

use spider_engine::Game;
use spider_solver::{Budget, Outcome, Search};
use tokio::{
    sync::Mutex,
    task::{JoinError, spawn_blocking},
};

use crate::journal::format::{Dealt, Source};

/// For a random deal. A stubborn one is dropped, since another costs less to find.
pub(super) const RANDOM_BUDGET: u64 = 300_000;
/// The most positions that each attempt at a deal looks at.
const ATTEMPTS: [u64; 3] = [20_000, RANDOM_BUDGET, u64::MAX];
/// The positions that a search looks at before another has its turn.
const STEP: u64 = 20_000;

/// Works on one thread at a time, so that races keep their share of the cores.
///
/// A deal is tried with each of [`ATTEMPTS`] in turn, and each has its own queue. So a stubborn deal
/// waits behind other stubborn ones, while easy ones pass it, and few searches are in memory.
#[derive(Default)]
pub(super) struct Solver {
    queues: [Mutex<()>; ATTEMPTS.len()],
    thread: Mutex<()>,
}

impl Solver {
    /// Looks at up to `budget` positions for a win.
    pub(super) async fn check(&self, source: Source, budget: u64) -> Dealt {
        let game = Game::new(source.deal());
        for (queue, positions) in self.queues.iter().zip(ATTEMPTS) {
            let _first = queue.lock().await;
            let (game, limit, mut search) = (game.clone(), positions.min(budget), None);
            let step = move || {
                let start = || Search::new(&game, Budget::positions(limit));
                search.get_or_insert_with(start).advance(STEP)
            };
            match self.finish(step).await {
                Outcome::Won(line) => return Dealt::new(source, Some(line)),
                Outcome::NotFound if limit < budget => {}
                _ => break,
            }
        }
        Dealt::new(source, None)
    }

    /// Repeats a step until it has an answer. A step that panics has found nothing.
    async fn finish(&self, mut step: impl FnMut() -> Option<Outcome> + Send + 'static) -> Outcome {
        loop {
            step = match self.run(move || step().ok_or(step)).await {
                Some(Ok(outcome)) => return outcome,
                Some(Err(unfinished)) => unfinished,
                None => return Outcome::NotFound,
            };
        }
    }

    /// Does a short piece of work in its turn. `None` if that panics, or the server is stopping.
    pub(super) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        let _turn = self.thread.lock().await;
        let done = spawn_blocking(work).await;
        if done.as_ref().is_err_and(JoinError::is_panic) {
            tracing::error!("the solver failed on a deal");
        }
        done.ok()
    }
}

#[cfg(test)]
mod tests {
    use futures::future::select_all;
    use spider_engine::{DealCode, Suits};

    use super::*;

    fn source(code: &str) -> Source {
        Source::Code(code.parse().unwrap())
    }

    #[tokio::test]
    async fn an_easy_deal_passes_stubborn_ones_that_came_before_it() {
        let solver = Solver::default();
        let checks = ["pysol-4-1748", "pysol-4-14686", "pysol-4-14934", "2-9f3a"]
            .map(|code| Box::pin(solver.check(source(code), 2_000_000)));
        let (dealt, first, _) = select_all(checks).await;
        assert_eq!((first, dealt.line.is_some()), (3, true));
    }

    #[tokio::test]
    async fn a_deal_gets_the_line_that_one_search_with_the_whole_budget_finds() {
        let game = |seed| Game::new(DealCode::Seeded { suits: Suits::Four, seed }.deal());
        let line = |seed, budget| spider_solver::solve(&game(seed), Budget::positions(budget));
        let seed = (0..).find(|&seed| line(seed, ATTEMPTS[0]) == Outcome::NotFound).unwrap();
        let dealt = Solver::default().check(source(&format!("4-{seed:x}")), 2_000_000).await;
        assert_eq!(Outcome::Won(dealt.line.unwrap()), line(seed, 2_000_000));
    }

    #[tokio::test]
    async fn a_search_that_panics_has_found_nothing_and_the_next_deal_is_solved() {
        let solver = Solver::default();
        assert_eq!(solver.finish(|| panic!("a planted fault")).await, Outcome::NotFound);
        assert!(solver.check(source("2-9f3a"), RANDOM_BUDGET).await.line.is_some());
    }
}
