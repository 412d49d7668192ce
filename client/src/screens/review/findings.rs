//! What a review has found, in words.

use std::time::Duration;

use spider_engine::{Board, Game, Move};
use spider_solver::coach::{Effects, Luck, Mistake, Verdict};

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
    format!("Move {} cost about {}", mistake.after + 1, percent(mistake.cost))
}

/// `game` stands before it.
pub(super) fn mistake(mistake: &Mistake, game: &Game) -> String {
    let [played, first] =
        [mistake.played, mistake.better[0]].map(|it| reasons::a_move(game.board(), it));
    let reason = reasons::of(mistake.effects, game.deal().suits());
    let better = match mistake.better.len() {
        1 if mistake.better[0] == Move::Deal => {
            "to deal at once, with the cards as they lie".into()
        }
        1 => format!("{first}, which {reason}"),
        length => format!("a plan of {length} moves that {reason}, starting with {first}"),
    };
    let shows_cards =
        mistake.played == Move::Deal || Effects::of(game.view(), &[mistake.played]).turns;
    let luck = if shows_cards {
        " Any other change in the chart there is the luck of the cards."
    } else {
        ""
    };
    format!("Played: {played}. Better: {better}.{luck}")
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
        Verdict::WinnableAfter(moves) => Some(format!(
            "With every card known, it could still be won before move {}. After it the solver found no win, but could not rule one out.",
            moves + 1
        )),
        Verdict::Unproved => {
            Some("The solver found no win for this deal, even with every card known.".into())
        }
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
