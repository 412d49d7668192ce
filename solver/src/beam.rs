//! One pass over a game: a beam search for each stock row, whose best positions after the deal
//! start the next.

use std::{array, mem};

use rustc_hash::FxHashSet;
use spider_engine::{COLUMNS, Game, Move, Shift};

use crate::{
    pile::Piles,
    plan::Plan,
    position::{Position, Row},
    random::mix,
    run::Run,
    shortlist::Shortlist,
    trail::{Mark, Trail},
};

/// How a pass ended.
pub(crate) enum End {
    Won(Vec<Move>),
    /// It found no win, but did not look everywhere.
    Failed,
    /// It reached every position, and none is a win.
    Exhausted,
}

#[derive(Clone, Copy)]
struct Node {
    position: Position,
    mark: Mark,
}

/// A move that has been scored but not made.
struct Candidate {
    parent: u32,
    shift: Shift,
    hash: u64,
}

pub(crate) struct Beam {
    plan: Plan,
    piles: Piles,
    trail: Trail,
    /// The stock, next row last.
    rows: Vec<Row>,
    layer: Vec<Node>,
    /// How many of the layer's positions have been expanded.
    cursor: usize,
    candidates: Shortlist<Candidate>,
    /// The positions from which to deal the next row.
    ready: Shortlist<Node>,
    /// The hash of every position kept since the last deal.
    seen: FxHashSet<u64>,
    lowest_cost: u32,
    /// Where that cost was reached.
    lowest: Option<Mark>,
    layers_without_gain: u32,
    /// Whether the width has left any position out.
    overflowed: bool,
}

impl Beam {
    pub(crate) fn new(game: &Game, plan: Plan) -> Self {
        let mut piles = Piles::new();
        let start = Node { position: Position::of(game, &mut piles), mark: Mark::default() };
        let row = |slots: [_; COLUMNS]| slots.map(|slot| Run::of(game.deal().card(slot)));
        let mut beam = Self {
            plan,
            piles,
            trail: Trail::default(),
            rows: game.board().stock().rev().map(row).collect(),
            layer: vec![start],
            cursor: 0,
            candidates: Shortlist::new(plan.width),
            ready: Shortlist::new(plan.width),
            seen: FxHashSet::default(),
            lowest_cost: u32::MAX,
            lowest: None,
            layers_without_gain: 0,
            overflowed: false,
        };
        beam.begin_stage();
        beam
    }

    /// Expands one position.
    pub(crate) fn step(&mut self) -> Option<End> {
        let node = self.layer[self.cursor];
        if node.position.is_clear() && self.rows.is_empty() {
            return Some(End::Won(self.trail.line_to(node.mark)));
        }
        self.offer_moves(&node);
        self.offer_deal(node);

        self.cursor += 1;
        if self.cursor == self.layer.len() {
            self.next_layer();
        }
        if self.layer.is_empty() {
            self.next_stage();
        }
        match (self.plan.is_exhaustive(), self.overflowed, self.layer.is_empty()) {
            (true, false, true) => Some(End::Exhausted),
            (true, true, _) | (_, _, true) => Some(End::Failed),
            _ => None,
        }
    }

    /// The lowest cost in its latest stage, and the line to it.
    pub(crate) fn nearest(&self) -> Option<(u32, Vec<Move>)> {
        Some((self.lowest_cost, self.trail.line_to(self.lowest?)))
    }

    fn offer_moves(&mut self, node: &Node) {
        let (position, stock_spent) = (&node.position, self.rows.is_empty());
        let hashes = column_hashes(position, stock_spent);
        let (hash, cost) = (sum(hashes), position.cost());
        position.each_shift(self.plan.moves, stock_spent, |shift| {
            let (from, to, _) = shift.parts();
            let (source, target) = (position.piles[from], position.piles[to]);
            let left = self.piles.without(source, shift.count);
            let landed = self.piles.preview(target, source.run.tail(shift.count));
            let cost =
                cost + u32::from(left.cost + landed.cost) - u32::from(source.cost + target.cost);
            let hash = (hash.wrapping_sub(hashes[from]).wrapping_sub(hashes[to]))
                .wrapping_add(placed(left.hash(), from, stock_spent))
                .wrapping_add(placed(landed.hash(), to, stock_spent));
            let key = self.plan.key(cost, node.mark.moves + 1, hash);
            if self.candidates.wants(key) && !self.seen.contains(&hash) {
                self.candidates.offer(key, Candidate { parent: self.cursor as u32, shift, hash });
            }
        });
    }

    /// Gaps make a position cheap, so the beam would seldom fill them by itself.
    fn offer_deal(&mut self, mut node: Node) {
        let Some(row) = self.rows.last() else { return };
        let mut fillers = [Move::Deal; COLUMNS];
        let mut filled = 0;
        while let Some(gap) = node.position.gap_to_fill() {
            let Some(shift) = node.position.best_filler(gap, row, &self.piles) else { return };
            node.position.shift(shift, &mut self.piles);
            fillers[filled] = shift.into();
            filled += 1;
        }
        let cost = node.position.cost_after(row, &self.piles);
        let hash = sum(column_hashes(&node.position, false));
        let key = self.plan.key(cost, node.mark.moves + filled as u32, hash);
        if self.ready.wants(key) {
            for &filler in &fillers[..filled] {
                node.mark = self.trail.extend(node.mark, filler);
            }
            self.ready.offer(key, node);
        }
    }

    fn next_layer(&mut self) {
        let parents = mem::replace(&mut self.layer, Vec::with_capacity(self.cursor));
        self.cursor = 0;
        self.layers_without_gain += 1;
        let (candidates, overflowed) = self.candidates.take();
        self.overflowed |= overflowed;
        for candidate in candidates.filter(|candidate| self.seen.insert(candidate.hash)) {
            let mut node = parents[candidate.parent as usize];
            node.position.shift(candidate.shift, &mut self.piles);
            node.mark = self.trail.extend(node.mark, candidate.shift.into());
            if node.position.cost() < self.lowest_cost {
                (self.lowest_cost, self.lowest) = (node.position.cost(), Some(node.mark));
                self.layers_without_gain = 0;
            }
            self.layer.push(node);
        }
        // With no deal to fall back on, the last stage is worth more patience.
        let factor = if self.rows.is_empty() { 2 } else { 1 };
        if self.plan.patience.is_some_and(|layers| self.layers_without_gain > factor * layers) {
            self.layer.clear();
        }
    }

    fn next_stage(&mut self) {
        let Some(row) = self.rows.pop() else { return };
        let (ready, overflowed) = self.ready.take();
        self.overflowed |= overflowed;
        for mut node in ready {
            node.position.deal(&row, &mut self.piles);
            node.mark = self.trail.extend(node.mark, Move::Deal);
            self.layer.push(node);
        }
        self.begin_stage();
    }

    fn begin_stage(&mut self) {
        let hash = |node: &Node| sum(column_hashes(&node.position, self.rows.is_empty()));
        self.seen.clear();
        self.seen.extend(self.layer.iter().map(hash));
        (self.lowest_cost, self.lowest) = (u32::MAX, None);
        self.layers_without_gain = 0;
    }
}

fn column_hashes(position: &Position, stock_spent: bool) -> [u64; COLUMNS] {
    array::from_fn(|column| placed(position.piles[column].hash(), column, stock_spent))
}

/// A column's place matters only while there are cards to deal onto it.
fn placed(hash: u64, column: usize, stock_spent: bool) -> u64 {
    if stock_spent { hash } else { mix(hash ^ column as u64) }
}

fn sum(hashes: [u64; COLUMNS]) -> u64 {
    hashes.into_iter().fold(0, u64::wrapping_add)
}
