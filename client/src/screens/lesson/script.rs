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

pub(super) const STEPS: [&str; 10] =
    ["3>2:1", "2>3:2", "4>6:1", "5>1:1", "6>5:1", "4>1:1", "3>1:3", "6>1:1", "deal", "7>1:1"];

/// What is said before a step, or after the last.
pub(super) fn words(step: usize) -> &'static str {
    match step {
        0 => t!("lesson-1"),
        1 => t!("lesson-2"),
        2 => t!("lesson-3"),
        3 => t!("lesson-4"),
        4 => t!("lesson-5"),
        5 => t!("lesson-6"),
        6 => t!("lesson-7"),
        7 => t!("lesson-8"),
        8 => t!("lesson-9"),
        9 => t!("lesson-10"),
        _ => t!("lesson-end"),
    }
}

pub(super) fn next_move(step: usize) -> Option<Move> {
    STEPS.get(step)?.parse().ok()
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
    for text in MADE_BEFORE.into_iter().chain(STEPS.into_iter().take(steps)) {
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
