use rayon::prelude::*;
use spider_engine::{DealCode, Game, Pool, Suits};

use crate::{Budget, solve};

/// Solves shuffles in order of seed, on all cores, until `size` are proved winnable or ten times
/// that many have been tried. `on_kept` is called for each that is kept.
pub fn build_pool(suits: Suits, size: u32, budget: u64, on_kept: impl Fn() + Sync) -> Pool {
    let is_dropped = |&seed: &u32| {
        let game = Game::new(DealCode::Seeded { suits, seed: seed.into() }.deal());
        let line = solve(&game, Budget::positions(budget)).into_line();
        line.inspect(|_| on_kept()).is_none()
    };
    let mut pool = Pool { suits, tried: 0, budget, dropped: Vec::new() };
    while pool.kept() < size && pool.tried / 10 < size {
        let seeds = pool.tried..pool.tried.saturating_add(size - pool.kept());
        pool.tried = seeds.end;
        pool.dropped.par_extend(seeds.into_par_iter().filter(is_dropped));
    }
    pool
}
