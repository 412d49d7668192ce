//! Moves and what they do, in words.

use spider_engine::{Board, Move, Suits};
use spider_solver::coach::Effects;

use crate::words::counted;

/// The two things that matter most: "turns a card and keeps the spades together".
pub(super) fn of(effects: Effects, suits: Suits) -> String {
    let Effects { wins, runs, gaps, turns, joins, deals } = effects;
    if wins {
        return "wins the game".into();
    }
    let some =
        |count: u8, noun: &str| if count == 1 { format!("a {noun}") } else { counted(count, noun) };
    let gains = [
        (runs > 0).then(|| format!("completes {}", some(runs, "run"))),
        (gaps > 0).then(|| format!("empties {}", some(gaps.unsigned_abs(), "column"))),
        turns.then(|| "turns a card".into()),
        joins.map(|suit| match suits {
            Suits::One => "builds a longer run".into(),
            _ => format!("keeps the {} together", suit.name()),
        }),
        (gaps < 0 && deals)
            .then(|| if gaps == -1 { "fills the gap" } else { "fills the gaps" }.into()),
    ];
    let gains: Vec<String> = gains.into_iter().flatten().collect();
    match (&gains[..], deals) {
        ([], true) => "deals a row".into(),
        ([], false) => "moves cards".into(),
        ([first, ..], true) => format!("{first}, then deals"),
        ([only], false) => only.clone(),
        ([first, second, ..], false) => format!("{first} and {second}"),
    }
}

/// "the 7 of spades to the 8 of hearts", or "a deal".
pub(super) fn a_move(board: &Board, next: Move) -> String {
    let Move::Shift(shift) = next else { return "a deal".into() };
    let (from, to, count) = shift.parts();
    let name =
        |column, count| board.check_pick(column, count).map(|card| format!("the {}", card.name()));
    let target = name(to, 1).unwrap_or_else(|_| "the empty column".into());
    format!("{} to {target}", name(from, count).unwrap_or_default())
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
