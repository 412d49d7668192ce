//! What a review has found, in words.

use std::time::Duration;

use spider_engine::{Board, Game, Move};
use spider_solver::coach::{Effects, Luck, Mistake, Verdict};

use crate::{
    screens::{reasons, reviewed::Against},
    words::{self, span},
};

/// A smaller difference in time is not worth a word.
const LEAST_GAP: Duration = Duration::from_secs(2);

/// Only what is certain is called 0% or 100%.
pub(super) fn percent(chance: f32) -> String {
    match (chance * 100.0).round() {
        0.0 if chance > 0.0 => t!("under-1").into(),
        100.0 if chance < 1.0 => t!("over-99").into(),
        percent => t!("percent", percent = percent as u8),
    }
}

pub(super) fn mistake_title(mistake: &Mistake) -> String {
    t!("mistake-title", number = mistake.after + 1, cost = percent(mistake.cost))
}

/// `game` stands before it.
pub(super) fn mistake(mistake: &Mistake, game: &Game) -> String {
    let [played, first] =
        [mistake.played, mistake.better[0]].map(|it| reasons::a_move(game.board(), it));
    let reason = reasons::of(mistake.effects, game.deal().suits());
    let better = match mistake.better.len() {
        1 if mistake.better[0] == Move::Deal => t!("better-deal").into(),
        1 => t!("better-move", first, reason),
        length => t!("better-plan", length, reason, first),
    };
    let shows_cards =
        mistake.played == Move::Deal || Effects::of(game.view(), &[mistake.played]).turns;
    let luck = shows_cards.then(|| t!("any-other-change-in-the-chart").into());
    words::sentences([Some(t!("played-played-better-better", played, better)), luck])
}

pub(super) fn luck(luck: Luck) -> String {
    let cards = if luck.played == Move::Deal {
        t!("the-row-that-was-dealt")
    } else {
        t!("the-card-that-turned-up")
    };
    let (number, from, to) = (luck.after + 1, percent(luck.from), percent(luck.to));
    t!("bad-luck-told", cards, number, from, to)
}

/// `None` if there is nothing to tell.
pub(super) fn hindsight(verdict: Verdict, board: &Board) -> Option<String> {
    match verdict {
        Verdict::Winnable if board.is_won() => None,
        Verdict::Winnable => Some(t!("hindsight-winnable").into()),
        Verdict::LostAfter(moves) => Some(t!("hindsight-lost", number = moves + 1)),
        Verdict::WinnableAfter(moves) => Some(t!("hindsight-unsure", number = moves + 1)),
        Verdict::Unproved => Some(t!("the-solver-found-no-win").into()),
    }
}

pub(super) fn time(against: &Against) -> Vec<String> {
    let Against { winner, reached, racers, winners } = against;
    let secs = |time: Duration| span(time.as_secs_f32().round() as u32);
    let [ours, theirs] = [racers, winners].map(|it| secs(it.thinking + it.undoing + it.moving));
    let mut gaps = [
        (racers.thinking, winners.thinking, t!("thinking").into()),
        (
            racers.undoing,
            winners.undoing,
            t!(
                "time-undoing",
                undos = t!("count-undos", count = racers.undos),
                theirs = winners.undos
            ),
        ),
        (
            racers.moving,
            winners.moving,
            t!(
                "time-moving",
                moves = t!("count-moves", count = racers.moves),
                theirs = winners.moves
            ),
        ),
    ];
    gaps.sort_by_key(|(ours, theirs, _)| std::cmp::Reverse(ours.saturating_sub(*theirs)));
    let gap = |(ours, theirs, what): (Duration, Duration, String)| match ours.abs_diff(theirs) {
        gap if gap < LEAST_GAP => t!("time-same", what),
        gap if ours > theirs => t!("time-more", what, time = secs(gap)),
        gap => t!("time-less", what, time = secs(gap)),
    };
    let goal =
        t!("position", runs = t!("count-runs", count = reached.runs), progress = reached.progress);
    let whole = t!("getting-to-goal-took", goal, ours, winner, theirs);
    [whole].into_iter().chain(gaps.map(gap)).collect()
}
