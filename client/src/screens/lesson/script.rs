//! The lesson's cards, moves and words.

use spider_engine::{Card, Deal, DealCode, Game, Move, Slot, Suits};

/// The cards that the lesson needs, each by its slot. The rest lie as they come.
const STACKED: [(usize, &str); 14] = [
    (5, "KS"),
    (10, "9H"),
    (11, "5S"),
    (16, "6S"),
    (17, "4S"),
    (22, "7S"),
    (23, "2H"),
    (24, "8S"),
    (25, "9S"),
    (26, "TS"),
    (27, "JS"),
    (28, "QS"),
    (33, "3S"),
    (54, "2S"),
];
/// It comes with the deal, on column 7.
const LAST_CARD: (usize, &str) = (60, "AS");
/// They start the run in column 1 before the lesson opens.
const MADE_BEFORE: [&str; 4] = ["5>1:1"; 4];

pub(super) const STEPS: [(&str, &str); 10] = [
    (
        "3>2:1",
        "A card goes on one that is a rank higher. Drag the 4 onto the 5, or just tap the 4.",
    ),
    (
        "2>3:2",
        "That turned up a hidden card. Cards of one suit, in order, move together: take the 5 and its 4 to the 6.",
    ),
    ("4>6:1", "The suits need not match. Put the red 2 on the black 3."),
    (
        "5>1:1",
        "But mixed suits can't move together, so that 3 is pinned. Now put the 8 on the 9 of spades, to empty its column.",
    ),
    ("6>5:1", "An empty column takes any card. Move the red 2 there, and the 3 is free again."),
    (
        "4>1:1",
        "The aim is a run from king down to ace, in one suit. One is growing in the first column. Add the black 7 to it.",
    ),
    ("3>1:3", "Now the 6, with its 5 and 4."),
    ("6>1:1", "And the 3."),
    (
        "deal",
        "When no move helps, tap the stock: the pile of backs. It deals a card onto every column, and none may be empty.",
    ),
    ("7>1:1", "Lucky: the 2 has landed on your run. Finish it with the ace of spades."),
];

pub(super) const END: &str = "A complete run leaves the table. Make eight, and you have won. Undo is free, and Best move shows a good plan.";

pub(super) fn next_move(step: usize) -> Option<Move> {
    STEPS.get(step)?.0.parse().ok()
}

/// The game after some of the steps.
pub(super) fn game_after(steps: usize) -> Option<Game> {
    let shuffle = DealCode::Seeded { suits: Suits::Two, seed: 1 }.deal();
    let mut cards: Vec<Card> = Slot::all().map(|slot| shuffle.card(slot)).collect();
    let mut placed = Vec::new();
    for (slot, text) in STACKED.into_iter().chain([LAST_CARD]) {
        let card = text.parse().ok()?;
        let from = (0..cards.len()).find(|at| cards[*at] == card && !placed.contains(at))?;
        cards.swap(from, slot);
        placed.push(slot);
    }
    let mut cards = cards.into_iter();
    let mut like = |pile: &[Card]| cards.by_ref().take(pile.len()).collect::<Vec<_>>();
    let columns: Vec<_> = shuffle.columns().map(&mut like).collect();
    let stock: Vec<_> = shuffle.stock().map(like).collect();

    let mut game = Game::new(Deal::new(Suits::Two, &columns, &stock).ok()?);
    for text in MADE_BEFORE.into_iter().chain(STEPS.into_iter().take(steps).map(|step| step.0)) {
        game.play(text.parse().ok()?).ok()?;
    }
    Some(game)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_step_is_legal_and_the_last_completes_a_run() {
        let runs = |steps| game_after(steps).unwrap().board().runs();
        assert_eq!((runs(STEPS.len() - 1), runs(STEPS.len())), (0, 1));
    }
}
