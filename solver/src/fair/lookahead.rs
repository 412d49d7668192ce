//! A best-first search among the face-up cards. It goes on past a card that turns up, as if
//! nothing fitted on it.
//!
//! Most gains take a few moves that look like losses. So the search goes outwards from the best
//! position on each line, and leaves for later any move that has nothing to do with those before it.

use std::{cmp::Reverse, collections::BinaryHeap};

use rustc_hash::{FxBuildHasher, FxHashMap};
use spider_engine::{COLUMNS, PACK, Shift};

use super::{
    features::Ends,
    layout::{Judge, Layout},
    network::{ONE, Score, Sum},
    stack::Stack,
};
use crate::{random::mix, run::KING};

// What adds to a line's merit, in the units of a score.
const EACH_MOVE: i32 = -2;
/// A card that turns up is worth most when it comes early, with gaps at hand.
const FIRST_TURN: i32 = 50;
const EACH_GAP_AT_FIRST_TURN: i32 = 6;
const EACH_MOVE_BEFORE_FIRST_TURN: i32 = -2;

// What puts a position further back in the queue.
const MOVE_DELAY: i32 = 10;
const MOVE_SINCE_PEAK_DELAY: i32 = 20;
const UNRELATED_MOVE_DELAY: i32 = 140;
const SPLIT_DELAY: i32 = 600;
/// Without it, the search would be slow to try anything that uses a gap.
const GAP_DELAY: i32 = 80;
/// What follows a turned card will be searched again, once the card is known.
const TURNED_DELAY: i32 = 150;
/// Sends the search to the positions with the fewest gaps first, when they are to be filled.
const UNFILLED_DELAY: i32 = 8 * ONE;

/// A search that has found no line at all goes on for this many times its effort.
const LAST_RESORT: u32 = 8;

/// How a player searches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Manner {
    /// How many positions it expands.
    pub(super) effort: u32,
    /// The most by which it misjudges a position.
    pub(super) noise: u16,
    /// Chooses which positions it misjudges.
    pub(super) salt: u64,
}

/// The best line that a search found.
pub(super) struct Line {
    /// Each with whether it turns up a card.
    pub(super) shifts: Vec<(Shift, bool)>,
    #[cfg(not(target_arch = "wasm32"))]
    pub(super) end: Layout,
    /// Of winning from its end.
    pub(super) log_odds: i32,
    /// How many positions were expanded.
    pub(super) positions: u32,
}

/// A move that has been scored, and is made only if its turn comes.
#[derive(Clone, Copy)]
struct Step {
    /// Its place in `expanded`.
    parent: u32,
    shift: Shift,
    /// How many cards have turned up on the way.
    turned: u8,
    moves: u16,
    /// A bit for each column that has changed since the peak.
    touched: u16,
    /// The most promise that a position on the way had.
    peak: i32,
    /// What the moves since the peak count against it, in the queue.
    delay: i32,
    /// What the way to the first card that turned up adds to its merit.
    bonus: i32,
    log_odds: i32,
}

/// Which of a position's moves to look at.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Moves {
    /// Those that part a run without making a longer one. They are many, and seldom good.
    Splits,
    Tidy,
    All,
}

pub(super) struct Lookahead<'a, 'b> {
    judge: &'a mut Judge<'b>,
    manner: Manner,
    start: Layout,
    /// The first stands for the start, and has no move.
    steps: Vec<Step>,
    /// Each with the step that led to it.
    expanded: Vec<(Layout, u32)>,
    /// Steps by promise, and then by age.
    open: BinaryHeap<(i32, Reverse<u32>, Moves)>,
    /// The fewest moves in which each position has been reached.
    reached: FxHashMap<u64, u16>,
    /// The step on which the best line ends, after its merit.
    best: Option<(i32, u32)>,
    /// The same among those that could end in a deal but for their gaps.
    best_unfilled: Option<(i32, u32)>,
    is_filling: bool,
}

impl<'a, 'b> Lookahead<'a, 'b> {
    /// A line may end with a card turned up, ready to deal, or with the stock spent on a complete run.
    pub(super) fn run(judge: &'a mut Judge<'b>, start: Layout, manner: Manner) -> Option<Line> {
        let room = manner.effort as usize;
        let mut search = Self {
            judge,
            manner,
            start,
            steps: Vec::with_capacity(room),
            expanded: Vec::with_capacity(room),
            open: BinaryHeap::with_capacity(room),
            reached: FxHashMap::with_capacity_and_hasher(room, FxBuildHasher),
            best: None,
            best_unfilled: None,
            is_filling: false,
        };
        search.begin();
        search.go_on(manner.effort);
        search.fill_gaps();
        if search.best.is_none() {
            search.go_on(manner.effort * LAST_RESORT);
        }
        let (_, step) = search.best?;
        Some(search.line_to(step))
    }

    fn begin(&mut self) {
        let start = self.start;
        let ends = self.judge.ends(&start);
        self.reached.insert(start.hash(), 0);
        let step = Step {
            parent: 0,
            shift: Shift::new(0, 0, 0),
            turned: ends.turned(),
            moves: 0,
            touched: 0,
            peak: i32::MIN,
            delay: 0,
            bonus: 0,
            log_odds: 0,
        };
        self.offer(step, self.judge.score_of(&start), &ends, start.runs, start.hash());
    }

    fn go_on(&mut self, positions: u32) {
        for _ in 0..positions {
            let Some((promise, Reverse(step), moves)) = self.open.pop() else { break };
            let layout = self.layout_after(step);
            if self.expand(&layout, step, moves) && moves == Moves::Tidy {
                self.open.push((promise - SPLIT_DELAY, Reverse(step), Moves::Splits));
            }
        }
    }

    /// Gaps are worth much, so the search would seldom fill them for a deal by itself.
    fn fill_gaps(&mut self) {
        let Some((_, step)) = self.best_unfilled.filter(|&it| Some(it) > self.best) else { return };
        self.open = BinaryHeap::from([(0, Reverse(step), Moves::All)]);
        self.reached.clear();
        self.is_filling = true;
        self.go_on(COLUMNS as u32 + self.manner.effort / 8);
    }

    fn layout_after(&mut self, step: u32) -> Layout {
        if step == 0 {
            return self.start;
        }
        let Step { parent, shift, .. } = self.steps[step as usize];
        let mut layout = self.expanded[parent as usize].0;
        self.judge.shift(&mut layout, shift);
        layout
    }

    /// Offers some of a position's moves, and says whether it has others.
    fn expand(&mut self, layout: &Layout, step: u32, wanted: Moves) -> bool {
        let before = Step { parent: self.expanded.len() as u32, ..self.steps[step as usize] };
        self.expanded.push((*layout, step));
        let hashes = layout.stacks.each_ref().map(Stack::hash);
        let sums = layout.stacks.each_ref().map(|stack| self.judge.sum(stack));
        let hash = hashes.into_iter().fold(0, u64::wrapping_add);
        let mut total = Sum::ZERO;
        sums.iter().for_each(|sum| total.add(sum));
        let ends = self.judge.ends(layout);

        let mut has_others = false;
        layout.each_shift(|shift| {
            let (from, to, _) = shift.parts();
            let (source, target) = (&layout.stacks[from], &layout.stacks[to]);
            let run = source.run.tail(shift.count);
            let made = if run.links_to(target.run) { target.run.len + run.len } else { run.len };
            let kind = if made > source.run.len || run == source.run {
                Moves::Tidy
            } else {
                Moves::Splits
            };
            if wanted != kind && wanted != Moves::All {
                has_others = true;
                return;
            }
            let (left, landed) =
                (self.judge.without(source, run.len), self.judge.preview(target, run));
            let hash = (hash.wrapping_sub(hashes[from]).wrapping_sub(hashes[to]))
                .wrapping_add(left.hash())
                .wrapping_add(landed.hash());
            let fewest = self.reached.entry(hash).or_insert(u16::MAX);
            if before.moves + 1 >= *fewest {
                return;
            }
            *fewest = before.moves + 1;

            let (mut sum, mut ends) = (total, ends);
            sum.subtract(&sums[from]);
            sum.subtract(&sums[to]);
            sum.add(&self.judge.sum(&left));
            sum.add(&self.judge.sum_after(target, run, &landed));
            for (old, new) in [(source, &left), (target, &landed)] {
                ends.remove(old, &self.judge.tally);
                ends.add(new, &self.judge.tally);
            }
            let runs = layout.runs + u8::from(run.completes(target.run));
            let score = self.judge.score(sum, &ends, runs);
            self.offer(before.then(shift, &ends), score, &ends, runs, hash);
        });
        has_others
    }

    fn offer(&mut self, mut step: Step, score: Score, ends: &Ends, runs: u8, hash: u64) {
        let (index, moves) = (self.steps.len() as u32, i32::from(step.moves));
        let noise = ((mix(hash ^ self.manner.salt) & 0xffff) * u64::from(self.manner.noise)) >> 16;
        let merit = score.log_odds + score.thumb + step.bonus + EACH_MOVE * moves + noise as i32;
        let promise =
            merit - GAP_DELAY * i32::from(ends.gaps()) - TURNED_DELAY * i32::from(step.turned);
        if promise > step.peak {
            (step.peak, step.touched, step.delay) = (promise, 0, 0);
        }
        self.steps.push(Step { log_odds: score.log_odds, ..step });

        let stock_left = self.judge.tally.stock_left;
        let gaps = gaps_to_fill(ends, runs, stock_left);
        let may_end = if stock_left == 0 { runs > self.start.runs } else { gaps == 0 };
        if may_end || step.turned > 0 {
            self.best = self.best.max(Some((merit, index)));
        } else if stock_left > 0 {
            self.best_unfilled = self.best_unfilled.max(Some((merit, index)));
        }
        self.open.push(if self.is_filling {
            (merit - UNFILLED_DELAY * i32::from(gaps), Reverse(index), Moves::All)
        } else {
            let promise = step.peak.midpoint(promise) - step.delay - MOVE_DELAY * moves;
            (promise, Reverse(index), Moves::Tidy)
        });
    }

    fn line_to(&mut self, last: u32) -> Line {
        let mut shifts = Vec::new();
        let mut index = last;
        while index != 0 {
            let step = &self.steps[index as usize];
            index = self.expanded[step.parent as usize].1;
            shifts.push((step.shift, step.turned > self.steps[index as usize].turned));
        }
        shifts.reverse();
        Line {
            shifts,
            #[cfg(not(target_arch = "wasm32"))]
            end: self.layout_after(last),
            log_odds: self.steps[last as usize].log_odds,
            positions: self.expanded.len() as u32,
        }
    }
}

impl Step {
    /// The step after this one, which leaves these ends.
    fn then(&self, shift: Shift, ends: &Ends) -> Self {
        let columns = 1 << shift.from | 1 << shift.to;
        let is_unrelated = self.touched != 0 && self.touched & columns == 0;
        let is_first_turn = self.turned == 0 && ends.turned() > 0;
        let bonus = FIRST_TURN
            + EACH_GAP_AT_FIRST_TURN * i32::from(ends.gaps())
            + EACH_MOVE_BEFORE_FIRST_TURN * i32::from(self.moves);
        Self {
            shift,
            turned: ends.turned(),
            moves: self.moves + 1,
            touched: self.touched | columns,
            delay: self.delay
                + MOVE_SINCE_PEAK_DELAY
                + if is_unrelated { UNRELATED_MOVE_DELAY } else { 0 },
            bonus: if is_first_turn { bonus } else { self.bonus },
            ..*self
        }
    }
}

/// With fewer cards on the table than columns, the rules allow a deal into gaps.
fn gaps_to_fill(ends: &Ends, runs: u8, stock_left: u8) -> u8 {
    let off_table = COLUMNS * usize::from(stock_left) + usize::from(KING * runs);
    if off_table + COLUMNS > PACK { 0 } else { ends.gaps() }
}
