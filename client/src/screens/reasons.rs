//! Moves and what they do, in words.

use spider_engine::{Board, Move, Suits};
use spider_solver::coach::Effects;

use crate::words;

/// The two things that matter most: "turns a card and keeps the spades together".
pub(super) fn of(effects: Effects, suits: Suits) -> String {
    let Effects { wins, runs, gaps, turns, joins, deals } = effects;
    if wins {
        return t!("effect-wins").into();
    }
    let gains = [
        (runs > 0).then(|| t!("effect-runs", runs)),
        (gaps > 0).then(|| t!("effect-empties", gaps = gaps.unsigned_abs())),
        turns.then(|| t!("effect-turns").into()),
        joins.map(|suit| match suits {
            Suits::One => t!("effect-builds").into(),
            _ => t!("effect-joins", suit = words::suit(suit)),
        }),
        (gaps < 0 && deals).then(|| t!("effect-fills", gaps = gaps.unsigned_abs())),
    ];
    let gains: Vec<String> = gains.into_iter().flatten().collect();
    match (&gains[..], deals) {
        ([], true) => t!("effect-deals").into(),
        ([], false) => t!("effect-moves").into(),
        ([first, ..], true) => t!("effect-then-deals", first),
        ([only], false) => only.clone(),
        ([one, two, ..], false) => t!("two-effects", one, two),
    }
}

/// "the 7 of spades to the 8 of hearts", or "a deal".
pub(super) fn a_move(board: &Board, next: Move) -> String {
    let Move::Shift(shift) = next else { return t!("move-deal").into() };
    let (from, to, count) = shift.parts();
    let card = board.check_pick(from, count).map(words::card).unwrap_or_default();
    match board.check_pick(to, 1) {
        Ok(onto) => t!("move-onto", card, onto),
        Err(_) => t!("move-into-gap", card),
    }
}

#[cfg(test)]
mod tests {
    use spider_engine::Suit;

    use super::*;

    #[test]
    fn a_reason_names_the_two_effects_that_matter_most() {
        let (none, joins) = (Effects::default(), Some(Suit::Spades));
        for (effects, words) in [
            (
                Effects { turns: true, joins, gaps: -1, ..none },
                "turns a card and keeps the spades together",
            ),
            (Effects { gaps: 2, turns: true, joins, ..none }, "empties 2 columns and turns a card"),
            (Effects { gaps: -1, deals: true, ..none }, "fills the gap, then deals"),
            (Effects { deals: true, ..none }, "deals a row"),
            (Effects { wins: true, runs: 3, ..none }, "wins the game"),
        ] {
            assert_eq!(of(effects, Suits::Two), words);
        }
    }
}
