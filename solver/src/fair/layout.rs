//! The fair player's board: ten stacks, with the network's sums kept up as cards move.

use std::array;

use spider_engine::{Board, COLUMNS, Face, Shift};

use super::{
    features::{self, Ends, TURNED},
    network::{Network, Score, Sum},
    stack::Stack,
    unseen::Tally,
};
use crate::run::Run;

#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub(super) stacks: [Stack; COLUMNS],
    /// How many runs have left the table.
    pub(super) runs: u8,
}

impl Layout {
    /// The order of the columns does not count.
    pub(super) fn hash(&self) -> u64 {
        self.stacks.iter().map(Stack::hash).fold(0, u64::wrapping_add)
    }

    /// Calls `visit` with each move. All gaps are alike to a player who does not know the stock.
    pub(super) fn each_shift(&self, mut visit: impl FnMut(Shift)) {
        let mut ending_in = [0u16; 16];
        for (column, stack) in self.stacks.iter().enumerate() {
            ending_in[usize::from(stack.run.low())] |= 1 << column;
        }
        let first_gap = ending_in[0] & ending_in[0].wrapping_neg();
        for (from, stack) in self.stacks.iter().enumerate().filter(|(_, stack)| !stack.is_unknown())
        {
            for count in (1..=stack.run.len).rev() {
                let whole_column = count == stack.run.len && stack.rest == 0;
                let gap = if whole_column { 0 } else { first_gap };
                let mut targets = ending_in[usize::from(stack.run.tail(count).needs())] | gap;
                while targets != 0 {
                    visit(Shift { from: from as u8, to: targets.trailing_zeros() as u8, count });
                    targets &= targets - 1;
                }
            }
        }
    }
}

/// Makes and judges the layouts of one search. They share the stacks that have been covered.
pub(super) struct Judge<'a> {
    network: &'a Network,
    pub(super) tally: Tally,
    /// Each with the sum of its runs' features. The first is a gap.
    covered: Vec<(Stack, Sum)>,
}

impl<'a> Judge<'a> {
    /// Reads only what is face up.
    pub(super) fn of(board: &Board, network: &'a Network) -> (Self, Layout) {
        let covered = vec![(Stack::default(), Sum::ZERO)];
        let mut judge = Self { network, tally: Tally::of(board), covered };
        let stacks = array::from_fn(|column| {
            board.faces(column).enumerate().fold(Stack::default(), |stack, (depth, (_, face))| {
                match face {
                    Face::Up(card) => judge.put(stack, Run::of(card)),
                    Face::Down | Face::Unknown => Stack::unknown(depth as u8),
                }
            })
        });
        (judge, Layout { stacks, runs: board.runs() })
    }

    pub(super) fn shift(&mut self, layout: &mut Layout, shift: Shift) {
        let (from, to, _) = shift.parts();
        let run = layout.stacks[from].run.tail(shift.count);
        layout.runs += u8::from(run.completes(layout.stacks[to].run));
        layout.stacks[from] = self.without(&layout.stacks[from], shift.count);
        layout.stacks[to] = self.put(layout.stacks[to], run);
    }

    pub(super) fn without(&self, stack: &Stack, count: u8) -> Stack {
        if count == stack.run.len {
            return self.covered[stack.rest as usize].0;
        }
        stack.with_run(stack.run.without(count))
    }

    /// The stack with a run on it. If that covers it, the result is good only for its hash and
    /// for [`sum_after`](Self::sum_after).
    pub(super) fn preview(&self, stack: &Stack, run: Run) -> Stack {
        if run.completes(stack.run) {
            self.covered[stack.rest as usize].0
        } else if run.links_to(stack.run) {
            stack.with_run(run.tail(stack.run.len + run.len))
        } else {
            stack.covered_by(run, 0)
        }
    }

    fn put(&mut self, stack: Stack, run: Run) -> Stack {
        if stack.is_empty() || run.links_to(stack.run) {
            return self.preview(&stack, run);
        }
        self.covered.push((stack, self.sum_of_runs(&stack)));
        stack.covered_by(run, self.covered.len() as u32 - 1)
    }

    fn sum_of_runs(&self, stack: &Stack) -> Sum {
        let mut sum = self.covered[stack.rest as usize].1;
        if !stack.is_empty() && !stack.is_unknown() {
            features::of_run(stack, &self.tally, |feature| sum.add(&self.network.rows[feature]));
        }
        sum
    }

    /// The sum of all of a stack's features.
    pub(super) fn sum(&self, stack: &Stack) -> Sum {
        let mut sum = self.sum_of_runs(stack);
        self.each_end_feature(stack, |feature| sum.add(&self.network.rows[feature]));
        sum
    }

    /// The same for `landed`, the preview of `run` on `stack`.
    pub(super) fn sum_after(&self, stack: &Stack, run: Run, landed: &Stack) -> Sum {
        let mut sum = self.sum(landed);
        if !run.links_to(stack.run) {
            sum.add(&self.sum_of_runs(stack));
        }
        sum
    }

    /// The score of a layout whose stacks come to `sum`.
    pub(super) fn score(&self, mut sum: Sum, ends: &Ends, runs: u8) -> Score {
        features::of_whole(ends, runs, &self.tally, |feature| sum.add(&self.network.rows[feature]));
        self.network.score(&sum, self.tally.stock_left)
    }

    pub(super) fn score_of(&self, layout: &Layout) -> Score {
        let mut sum = Sum::ZERO;
        layout.stacks.iter().for_each(|stack| sum.add(&self.sum(stack)));
        self.score(sum, &self.ends(layout), layout.runs)
    }

    pub(super) fn ends(&self, layout: &Layout) -> Ends {
        let mut ends = Ends::default();
        layout.stacks.iter().for_each(|stack| ends.add(stack, &self.tally));
        ends
    }

    /// Every feature of a layout, as often as it has it.
    #[cfg(not(target_arch = "wasm32"))]
    pub(super) fn features(&self, layout: &Layout) -> Vec<u16> {
        let mut found = Vec::new();
        let mut add = |feature| found.push(feature as u16);
        for mut stack in &layout.stacks {
            self.each_end_feature(stack, &mut add);
            while !stack.is_empty() && !stack.is_unknown() {
                features::of_run(stack, &self.tally, &mut add);
                stack = &self.covered[stack.rest as usize].0;
            }
        }
        features::of_whole(&self.ends(layout), layout.runs, &self.tally, add);
        found
    }

    #[inline(always)]
    fn each_end_feature(&self, stack: &Stack, mut add: impl FnMut(usize)) {
        if stack.is_unknown() {
            add(TURNED.at([stack.face_down]));
        } else if !stack.is_empty() {
            features::of_column(stack, &self.tally, add);
        }
    }
}
