//! What a review has found, in words.

use std::time::Duration;

use spider_engine::{Board, Move};
use spider_solver::coach::{Luck, Mistake, Verdict};

use crate::{
    screens::{reasons, reviewed::Against},
    words::{counted, span},
};

/// A smaller difference in time is not worth a word.
const LEAST_GAP: Duration = Duration::from_secs(2);

/// Only what is certain is called 0% or 100%.
pub(super) fn percent(chance: f32) -> String {
    match (chance * 100.0).round() {
        0.0 if chance > 0.0 => "under 1%".into(),
        100.0 if chance < 1.0 => "over 99%".into(),
        percent => format!("{percent}%"),
    }
}

pub(super) fn mistake_title(mistake: &Mistake) -> String {
    let (from, to) = (percent(mistake.chance), percent(mistake.chance - mistake.cost));
    format!("Move {}: from {from} to {to}", mistake.after + 1)
}

/// `board` is the position before it.
pub(super) fn mistake(mistake: &Mistake, board: &Board) -> String {
    let (played, first) =
        (reasons::a_move(board, mistake.played), reasons::a_move(board, mistake.better[0]));
    let better = match mistake.better.len() {
        1 if mistake.better[0] == Move::Deal => "a deal".into(),
        1 => format!("{first}, which {}", reasons::of(mistake.effects)),
        length => format!(
            "a plan of {length} moves that {}, starting with {first}",
            reasons::of(mistake.effects)
        ),
    };
    format!("Played: {played}. Better: {better}.")
}

pub(super) fn luck(luck: Luck) -> String {
    let cards = if luck.played == Move::Deal {
        "The row that was dealt"
    } else {
        "The card that turned up"
    };
    let (number, from, to) = (luck.after + 1, percent(luck.from), percent(luck.to));
    format!(
        "{cards} at move {number} took the chance from {from} to {to}. Nobody could have known it."
    )
}

/// `None` if there is nothing to tell.
pub(super) fn hindsight(verdict: Verdict, board: &Board) -> Option<String> {
    match verdict {
        Verdict::Winnable if board.is_won() => None,
        Verdict::Winnable => {
            Some("With every card known, it can still be won from where it stopped.".into())
        }
        Verdict::LostAfter(moves) => Some(format!(
            "With every card known, it could be won until move {}, and not after it. That need not have been a mistake.",
            moves + 1
        )),
        Verdict::Unproved => None,
    }
}

pub(super) fn time(against: &Against) -> Vec<String> {
    let Against { winner, reached, racers, winners } = against;
    let secs = |time: Duration| span(time.as_secs_f32().round() as u32);
    let [ours, theirs] = [racers, winners].map(|it| secs(it.thinking + it.undoing + it.moving));
    let mut gaps = [
        (racers.thinking, winners.thinking, "Thinking".into()),
        (
            racers.undoing,
            winners.undoing,
            format!("Undoing ({} against {})", counted(racers.undos, "undo"), winners.undos),
        ),
        (
            racers.moving,
            winners.moving,
            format!("Moving ({} against {})", counted(racers.moves, "move"), winners.moves),
        ),
    ];
    gaps.sort_by_key(|(ours, theirs, _)| std::cmp::Reverse(ours.saturating_sub(*theirs)));
    let gap = |(ours, theirs, what): (Duration, Duration, String)| match ours.abs_diff(theirs) {
        gap if gap < LEAST_GAP => format!("{what}: about the same"),
        gap => format!("{what}: {} {}", secs(gap), if ours > theirs { "more" } else { "less" }),
    };
    let goal = format!("{} and progress {}", counted(reached.runs, "run"), reached.progress);
    let whole = format!("Getting to {goal} took {ours}. {winner} was that far in {theirs}.");
    [whole].into_iter().chain(gaps.map(gap)).collect()
}
