//! The corners of the rules, on boards written as a player would read them.
//!
//! Columns are split by `|`, buried card first. `(KS)` is face down, and `QS-AS` is a run.

use crate::{
    Board, COLUMNS, Card, Column, Hint, IllegalMove, Move, Rank, STOCK_ROWS, Slot, View,
    deal::row_slots,
};

fn cards(word: &str) -> Vec<Card> {
    let word = word.trim_matches(['(', ')']);
    let (high, low) = word.split_once('-').unwrap_or((word, word));
    let (high, low): (Card, Card) = (high.parse().unwrap(), low.parse().unwrap());
    let ranks = Rank::all().rev().filter(|rank| (low.rank..=high.rank).contains(rank));
    ranks.map(|rank| Card { suit: high.suit, rank }).collect()
}

/// A view of these columns that knows every card, with `row` (if not empty) left in the stock.
fn view(columns: &str, row: &str) -> View {
    let mut board = Board::new();
    board.columns = Default::default();
    let mut slots = Slot::all();
    for (column, text) in board.columns.iter_mut().zip(columns.split('|')) {
        for word in text.split_whitespace() {
            column.face_down += u8::from(word.starts_with('('));
            for (card, slot) in cards(word).into_iter().zip(&mut slots) {
                board.known[slot.index()] = Some(card);
                column.slots.push(slot);
            }
        }
    }
    board.rows_dealt = STOCK_ROWS - usize::from(!row.is_empty());
    for (slot, card) in row_slots(STOCK_ROWS - 1).zip(row.split_whitespace().flat_map(cards)) {
        board.known[slot] = Some(card);
    }
    View::of(board)
}

const ROW: &str = "AS AH 9C 9C 9C 9C 9C 9C 9C 9C";

fn play(view: &mut View, moves: &str) {
    for text in moves.split_whitespace() {
        view.play(text.parse().unwrap()).unwrap();
    }
}

#[track_caller]
fn check_refused(columns: &str, row: &str, text: &str, why: IllegalMove) {
    let mut view = view(columns, row);
    let before = view.clone();
    assert_eq!(view.play(text.parse().unwrap()), Err(why));
    assert_eq!(view, before);
}

fn hints(view: &View) -> Vec<String> {
    view.hints().into_iter().map(|hint| Move::from(hint).to_string()).collect()
}

#[test]
fn an_illegal_move_says_why_and_changes_nothing() {
    let table = "(2D) 8S 7H 6H | 9S 4S | AS | KS | 9H";
    let (card, onto) = ("6H".parse().unwrap(), "9H".parse().unwrap());
    for (text, why) in [
        ("1>5:3", IllegalMove::MixedSuits),
        ("2>6:2", IllegalMove::OutOfOrder),
        ("1>6:4", IllegalMove::FaceDown),
        ("4>3:1", IllegalMove::OntoAce),
        ("1>5:1", IllegalMove::WrongRank { card, onto }),
        ("1>1:1", IllegalMove::SameColumn),
        ("1>11:1", IllegalMove::NoSuchColumn),
        ("0>1:1", IllegalMove::NoSuchColumn),
        ("6>7:1", IllegalMove::NoCards),
        ("1>6:0", IllegalMove::NoCards),
        ("undo", IllegalMove::NothingToUndo),
        ("deal", IllegalMove::StockEmpty),
    ] {
        check_refused(table, "", text, why);
    }
}

#[test]
fn a_gap_blocks_the_deal_unless_fewer_than_ten_cards_are_left() {
    check_refused("KS-4S", ROW, "deal", IllegalMove::EmptyColumn);
    let mut view = view("KS-5S", ROW);
    play(&mut view, "deal");
    assert_eq!(view.board().stock_left(), 0);
}

#[test]
fn a_deal_completes_two_runs_and_one_undo_restores_both() {
    let mut view = view("(5D) KS-2S | (6D) KH-2H | 3C | 3C | 3C | 3C | 3C | 3C | 3C | 3C", ROW);
    let before = view.board().clone();
    play(&mut view, "deal");
    assert_eq!((view.board().runs(), view.score()), (2, 699));
    assert!(view.board().columns()[..2].iter().all(|column| column.face_up().len() == 1));
    play(&mut view, "undo");
    assert_eq!((view.board(), view.score(), view.undos()), (&before, 500, 1));
}

#[test]
fn a_row_dealt_blind_completes_its_runs_once_it_is_known() {
    let mut sighted = view("(5D) KS-2S | 3C | 3C | 3C | 3C | 3C | 3C | 3C | 3C | 3C", ROW);
    let mut blind = sighted.clone();
    blind.board.known[row_slots(STOCK_ROWS - 1)].fill(None);
    play(&mut sighted, "deal");
    play(&mut blind, "deal");
    assert_eq!(blind.play(Move::Undo), Err(IllegalMove::Unknown));
    blind.reveal(&sighted.known().collect::<Vec<_>>());
    assert_eq!((blind.board().runs(), &blind), (1, &sighted));
}

#[test]
fn nothing_goes_on_a_column_with_an_unknown_card_face_up() {
    let mut view = view("KS QS | JS-AS | 4H | 5H", "");
    view.board.known[0] = None;
    assert_eq!(view.check("2>1:11".parse().unwrap()), Err(IllegalMove::Unknown));
    assert_eq!(view.check("3>4:1".parse().unwrap()), Ok(()));
}

#[test]
fn a_run_on_a_face_down_king_stays_and_no_hint_gives_the_king_away() {
    let [mut king, mut other] =
        ["KS", "4D"].map(|hidden| view(&format!("({hidden}) QS-2S | AS | KH"), ""));
    for view in [&mut king, &mut other] {
        play(view, "2>1:1");
        assert_eq!((view.board().runs(), view.board().run_len(0)), (0, 12));
    }
    assert_eq!(king.hints(), other.hints());
    assert_eq!(king.board().progress(), other.board().progress());
}

#[test]
fn completing_and_undoing_a_run_fifty_times_changes_nothing() {
    let mut view = view("(4D) KS-2S | AS", "");
    let before = view.board().clone();
    for _ in 0..50 {
        play(&mut view, "2>1:1");
        assert_eq!((view.board().runs(), view.score()), (1, 599));
        play(&mut view, "undo");
    }
    assert_eq!((view.board(), view.score(), view.moves(), view.undos()), (&before, 500, 0, 50));
}

#[test]
fn stuck_needs_a_spent_stock_and_no_move() {
    let frozen = "2S | 2S | 4S | 4S | 6S | 6S | 8S | 8S | TS | TS";
    assert!(view(frozen, "").board().is_stuck());
    assert!(!view(frozen, ROW).board().is_stuck());
    assert!(!view("2S | 4S", "").board().is_stuck());
}

#[test]
fn with_two_tidy_runs_the_hints_fill_the_gaps_and_deal() {
    let mut view = view("KS-6S | KH-6H", ROW);
    assert!(!view.board().is_stuck());
    for _ in 0..COLUMNS - 2 {
        let hint = view.hints()[0];
        assert!(matches!(hint, Hint::FillGap(_)), "{hint:?} on\n{}", view.board());
        view.play(hint.into()).unwrap();
    }
    assert!(!view.board().columns().iter().any(Column::is_empty));
    assert_eq!(view.hints(), [Hint::Deal]);
}

#[test]
fn shuffling_a_six_between_two_sevens_is_no_useful_move() {
    let view = view("7S 6H | 7C | KS | KS | KS | KS | KS | KS | KS | KS", "");
    assert!(!view.board().is_stuck());
    assert_eq!(view.hints(), []);
}

#[test]
fn hints_put_the_same_suit_first_and_gaps_last() {
    let view = view("(2D) 6H | 7S | 7H | | KS | KS | KS | KS | KS | KS", "");
    assert_eq!(hints(&view), ["1>3:1", "1>2:1", "1>4:1"]);
}

#[test]
fn a_hint_does_not_lead_back() {
    let mut view = view("7H 6H | 7S | KS | KS | KS | KS | KS | KS | KS | KS", "");
    play(&mut view, "1>2:1");
    assert_eq!(view.hints(), []);
}

#[test]
fn a_tap_prefers_the_same_suit_then_any_suit_then_a_gap() {
    let target = |columns| view(columns, "").board().best_shift(0, 1).map(|shift| shift.to + 1);
    assert_eq!(target("6H | 7S | | 7H"), Ok(4));
    assert_eq!(target("6H | | 7S"), Ok(3));
    assert_eq!(target("KD 6H | 9S"), Ok(3));
    let full = "6H | KS | KS | KS | KS | KS | KS | KS | KS | KS";
    assert_eq!(target(full), Err(IllegalMove::NoPlace("6H".parse().unwrap())));
}

#[test]
fn a_board_is_drawn_as_text() {
    let drawn = view("(2D) 8S | | TH", ROW).board().to_string();
    let expected = "   1   2   3   4   5   6   7   8   9  10\n  ##      TH\n  8S\n  \
                    stock rows 1, runs 0 of 8";
    assert_eq!(drawn, expected);
}
