//! The long search. It keeps the line that came nearest to a win, goes back to some point on it,
//! and plays on from there in another way.
//!
//! A wide pass judges each deal by the cost just after it. A stubborn game needs an early choice
//! that pays only in the last stage, and this is how such a choice is found and kept.

use spider_engine::{Game, Move};

use crate::{beam::Beam, plan::Plan, random::Random};

/// A line may replace one that is better by up to this cost, so that the search does not settle.
const SLACK: usize = 200;
/// After this many passes with no gain, it starts from nothing.
const PATIENCE: u32 = 400;

pub(crate) struct Retry {
    random: Random,
    /// The line that is being varied, and the cost at its end.
    line: Vec<Move>,
    cost: u32,
    lowest_cost: u32,
    passes_without_gain: u32,
    /// How many of its moves the present pass keeps.
    kept: usize,
}

impl Retry {
    pub(crate) fn new(seed: u64) -> Self {
        let (random, cost) = (Random::new(seed), u32::MAX);
        Self { random, line: Vec::new(), cost, lowest_cost: cost, passes_without_gain: 0, kept: 0 }
    }

    /// The whole of a line that the present pass has found.
    pub(crate) fn whole(&self, line: &[Move]) -> Vec<Move> {
        [&self.line[..self.kept], line].concat()
    }

    /// Learns from a pass that has failed.
    pub(crate) fn note(&mut self, pass: &Beam) {
        self.passes_without_gain += 1;
        if let Some((cost, line)) = pass.nearest()
            && cost <= self.cost.saturating_add(self.random.below(SLACK) as u32)
        {
            (self.line, self.cost) = (self.whole(&line), cost);
        }
        if self.cost < self.lowest_cost {
            (self.lowest_cost, self.passes_without_gain) = (self.cost, 0);
        }
        if self.passes_without_gain > PATIENCE {
            *self = Self::new(self.random.below(u32::MAX as usize) as u64);
        }
    }

    pub(crate) fn next_pass(&mut self, game: &Game) -> Beam {
        self.kept = self.random.below(self.line.len() + 1);
        let mut game = game.clone();
        self.line[..self.kept].iter().for_each(|&next| _ = game.play(next));
        Beam::new(&game, Plan::vary(&mut self.random))
    }
}
