//! The table in words, for a player who can't see it.

use spider_engine::{Board, COLUMNS, Card, Face, Move, Shift, View};

use crate::{cue::Cue, words};

/// Tells what has changed since the last frame, by whichever hand or message it came.
#[derive(Default)]
pub(super) struct Narrator {
    /// The board, how many moves had been made, and the last of them.
    last: Option<(Board, u32, Option<Move>)>,
}

impl Narrator {
    pub(super) fn follow(&mut self, view: &View, finish_runs: u8) -> Vec<Cue> {
        let (board, mut cues) = (view.board(), Vec::new());
        let now = (board.clone(), view.moves(), view.line().next_back());
        let Some((before, made, last)) = self.last.replace(now) else {
            return vec![Cue::Words(t!("told-table").into())];
        };
        if view.moves() < made {
            return vec![Cue::Move(undone(board, last.filter(|_| view.moves() + 1 == made)))];
        }
        match view.line().next_back().filter(|_| view.moves() > made) {
            Some(Move::Shift(shift)) => {
                let (_, to, count) = shift.parts();
                let card = before
                    .check_pick(shift.from.into(), count)
                    .ok()
                    .filter(|_| view.moves() == made + 1);
                let card = card.or_else(|| board.check_pick(to, count).ok());
                let text = card.map(|card| t!("told-moved", card, column = to + 1));
                cues.push(Cue::Move(text.unwrap_or_default()));
            }
            Some(_) => cues.push(Cue::Deal(t!("told-dealt").into())),
            None => {}
        }
        let was_up = |slot| {
            (0..COLUMNS)
                .flat_map(|it| before.faces(it))
                .any(|it| matches!(it, (its, Face::Up(_)) if its == slot))
        };
        for column in (0..COLUMNS).filter(|_| before != *board) {
            if let Some((slot, Face::Up(card))) = board.faces(column).last()
                && !was_up(slot)
            {
                cues.push(Cue::Words(t!("told-turned", column = column + 1, card)));
            }
        }
        if board.runs() > before.runs() {
            let text = t!("complete-runs-runs-of-all", runs = board.runs(), all = finish_runs);
            cues.push(if board.runs() >= finish_runs { Cue::Finish(text) } else { Cue::Run(text) });
        }
        cues
    }
}

fn undone(board: &Board, last: Option<Move>) -> String {
    let back = match last {
        Some(Move::Shift(shift)) => {
            let (from, _, count) = shift.parts();
            board.check_pick(from, count).ok().map(|card| t!("told-moved", card, column = from + 1))
        }
        Some(_) => Some(t!("move-deal").into()),
        None => None,
    };
    let name = t!("told-undone");
    back.map_or(name.into(), |value| t!("name-and-value", name, value))
}

/// "Column 3: 4 face down, 7 of spades, 6 of hearts".
pub(super) fn column(board: &Board, column: usize) -> String {
    let hidden = board.columns()[column].face_down();
    let hidden = (hidden > 0).then(|| t!("told-hidden", count = hidden));
    let cards = face_up(board, column).map(words::card);
    listed(column, hidden.into_iter().chain(cards).collect())
}

/// The last card of every column.
pub(super) fn ends(board: &Board) -> String {
    let end = |column| {
        listed(column, face_up(board, column).last().map(words::card).into_iter().collect())
    };
    (0..COLUMNS).map(end).collect::<Vec<_>>().join("\n")
}

/// "Column 2 to 5: 7 of spades on 8 of hearts".
pub(super) fn shift(board: &Board, shift: Shift) -> Option<String> {
    let (from, to, count) = shift.parts();
    let card = board.check_pick(from, count).ok()?;
    Some(match board.check_pick(to, 1) {
        Ok(onto) => t!("legal-move", from = from + 1, to = to + 1, card, onto),
        Err(_) => t!("legal-move-to-gap", from = from + 1, to = to + 1, card),
    })
}

fn face_up(board: &Board, column: usize) -> impl Iterator<Item = Card> {
    board
        .faces(column)
        .filter_map(|(_, face)| if let Face::Up(card) = face { Some(card) } else { None })
}

fn listed(column: usize, parts: Vec<String>) -> String {
    match parts.into_iter().reduce(|one, two| t!("two-in-a-list", one, two)) {
        Some(cards) => t!("told-column", column = column + 1, cards),
        None => t!("column-number-empty", number = column + 1),
    }
}
