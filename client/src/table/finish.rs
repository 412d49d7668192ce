//! The end of a game, once nothing is hidden and no move needs thought.

use spider_engine::{Board, COLUMNS, Face, Shift, View};

/// The same for everyone, whatever they have set, since a race is timed.
pub(super) const MOVE_EVERY_SECS: f64 = 0.15;

/// The next move of a routine ending, if that is what the game has come to.
pub(super) fn next_move(view: &View) -> Option<Shift> {
    let board = view.board();
    let mut faces = (0..COLUMNS).flat_map(|column| board.faces(column));
    if board.stock_left() > 0 || faces.any(|(_, face)| !matches!(face, Face::Up(_))) {
        return None;
    }
    let (first, mut view) = (obvious_move(board)?, view.clone());
    while let Some(next) = obvious_move(view.board()) {
        view.play(next.into()).ok()?;
    }
    view.board().is_won().then_some(first)
}

/// Joins two runs of one suit, or else lifts a run off a card that it does not belong on. Each such
/// move leaves less out of order, so they come to an end.
fn obvious_move(board: &Board) -> Option<Shift> {
    let card = |column: usize, from_end: usize| {
        board.card(*board.columns()[column].slots().iter().rev().nth(from_end)?)
    };
    let worth = |shift: Shift| {
        let (from, to, count) = shift.parts();
        board.check_shift(shift).ok()?;
        let (moved, beneath) = (card(from, count - 1)?, card(from, count));
        let is_astray = beneath.is_some_and(|it| it.rank.number() != moved.rank.number() + 1);
        match card(to, 0) {
            Some(target) if target.suit == moved.suit => Some(2),
            Some(_) => is_astray.then_some(1),
            None => beneath.map(|_| 0),
        }
    };
    let whole_runs = (0..COLUMNS)
        .flat_map(|from| (0..COLUMNS).map(move |to| Shift::new(from, to, board.run_len(from))));
    whole_runs.filter_map(|shift| Some((worth(shift)?, shift))).max_by_key(|it| it.0).map(|it| it.1)
}

#[cfg(test)]
mod tests {
    use spider_engine::{DealCode, Game};
    use spider_solver::{Budget, solve};

    use super::*;

    #[test]
    fn an_ending_is_offered_only_with_nothing_hidden_and_then_always_wins() {
        let mut saved_moves = 0;
        for code in ["1-9f3a", "1-2", "2-9f3a", "2-7"] {
            let mut game = Game::new(code.parse::<DealCode>().unwrap().deal());
            for next in solve(&game, Budget::positions(1_000_000)).into_line().unwrap() {
                if next_move(game.view()).is_some() {
                    assert_eq!(game.board().stock_left(), 0);
                    assert!(game.board().columns().iter().all(|column| column.face_down() == 0));
                    let mut rest = game.clone();
                    while let Some(shift) = next_move(rest.view()) {
                        rest.play(shift.into()).unwrap();
                    }
                    assert!(rest.board().is_won(), "{code}");
                    saved_moves += 1;
                }
                game.play(next).unwrap();
            }
        }
        assert!(saved_moves >= 8, "{saved_moves}");
    }
}
