//! The fewest moves to a goal among the face-up cards, by trying every move.

use rustc_hash::FxHashSet;
use spider_engine::{Board, Shift};

use super::{layout::Judge, stack::Stack, thumb::rules_of_thumb};

/// `is_goal` is given a position's gaps and complete runs. No move before the last turns up a
/// card. `None` if there is no way, or none among the first `positions`.
pub(crate) fn shortest_way(
    board: &Board,
    positions: usize,
    is_goal: impl Fn(usize, u8) -> bool,
) -> Option<Vec<Shift>> {
    let network = rules_of_thumb();
    let (mut judge, start) = Judge::of(board, &network);
    let mut reached = FxHashSet::from_iter([start.hash()]);
    let mut queue = std::collections::VecDeque::from([(start, Vec::new())]);
    while let Some((layout, way)) = queue.pop_front().filter(|_| reached.len() < positions) {
        let mut shifts = Vec::new();
        layout.each_shift(|shift| shifts.push(shift));
        for shift in shifts {
            let mut next = layout;
            judge.shift(&mut next, shift);
            let way = || [&way[..], &[shift]].concat();
            if is_goal(next.stacks.iter().filter(|stack| stack.is_empty()).count(), next.runs) {
                return Some(way());
            }
            if !next.stacks.iter().any(Stack::is_unknown) && reached.insert(next.hash()) {
                queue.push_back((next, way()));
            }
        }
    }
    None
}
