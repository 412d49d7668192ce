//! The best move, reviews, grades, honest bots, the lesson and puzzles.

use egui::Key;
use spider_engine::Move;
use spider_race::Launch;
use tempfile::tempdir;

use crate::{night::raced, rig::*, rooms::Party};

/// A game in which two rows were dealt onto a table with moves to make.
fn dealt_too_soon(data: &std::path::Path) -> Window {
    let mut window = Window::open(data, PHONE, solo("2-4"));
    (0..2).for_each(|_| window.key(Key::D));
    window
}

#[test]
fn the_best_move_comes_with_its_reason_costs_nothing_and_goes_on_until_it_is_dismissed() {
    let data = tempdir().unwrap();
    let mut window = Window::open(data.path(), PHONE, solo(DEAL));
    window.click("Best move");
    window.find_with("Best: ", "turns a card");
    window.click("Play it");
    window.key(Key::Enter);
    assert_eq!(window.figure("Moves"), 2);
    window.key(Key::D);
    window.find("Best: ");
    window.click("Stop advising");
    window.key(Key::Enter);
    assert!(!window.shows("Best: ") && window.figure("Moves") == 3);
    window.click("Menu");
    window.find("1 suit · not checked");
    assert!(!window.widgets().iter().any(|(label, _)| label.contains("assisted")));
}

#[test]
fn a_review_marks_a_mistake_and_a_try_from_there_comes_back_to_it_and_to_the_game() {
    let data = tempdir().unwrap();
    let mut window = dealt_too_soon(data.path());
    let board = window.board();
    window.press(&["Menu", "Review this game"]);
    window.find("In hindsight");
    window.find("Played: a deal. Better: ");
    let title = window.find("Chance at move ").0;

    window.click("Try from here");
    let before = title["Chance at move ".len()..][..1].parse::<i32>().unwrap() - 1;
    assert_eq!(window.figure("Moves"), before);
    window.key(Key::D);
    window.click("Back to the review");
    window.find(&title);
    window.press(&["Try from here", "Yes, replace it"]);
    assert_eq!(window.figure("Moves"), before);
    window.press(&["Back to the review", "Done"]);
    assert_eq!((window.figure("Moves"), window.board()), (2, board));
}

#[test]
fn a_reload_keeps_a_review_and_the_game_under_it() {
    let data = tempdir().unwrap();
    dealt_too_soon(data.path()).press(&["Menu", "Review this game"]);
    let mut window = Window::open(data.path(), PHONE, Launch::default());
    window.find("Played: a deal");
    window.click("Done");
    assert_eq!(window.figure("Moves"), 2);
}

#[test]
fn a_won_game_is_reviewed_for_nothing_and_an_unfinished_one_asks_before_it_ends_the_streak() {
    let data = tempdir().unwrap();
    let mut window = Window::open(data.path(), DESKTOP, solo(DEAL));
    window.play_by_keys(DEAL, &winning_line(DEAL));
    window.click("Review");
    window.find("Chart of the chance");
    window.press(&["Done", "New game"]);
    window.key(Key::D);
    window.press(&["Menu", "Review this game"]);
    window.find("End your streak?");
    window.press(&["Cancel", "Menu"]);
    assert_eq!(window.statistics("1 suit")[..3], ["2", "1", "1"]);
}

#[test]
fn the_review_of_a_race_says_where_the_time_went_and_a_replay_reviews_anyone() {
    let Party { mut guest, host: _host, data: _data } = raced();
    guest.click("Review my game");
    guest.find_with("Getting to ", "Ann was that far in");
    guest.find("Undoing (0 undos against 0)");
    guest.press(&["Done", "Watch the replay"]);
    guest.find("Board 2");
    guest.click("Review");
    guest.find("Whose game?");
    guest.click("1st Ann");
    guest.find("Review: Ann");
    assert!(!guest.shows("Getting to "));
    guest.click("Done");
    guest.find("Board 2");
}

#[test]
fn a_host_asks_for_a_grade_and_an_honest_bot_and_a_race_has_no_best_move() {
    let mut party = Party::gather(DESKTOP);
    party.host.click("Winnable");
    party.host.click("Easy");
    party.guest.find("easy");
    party.host.find("Graded by");
    party.host.click("Add Master bot");
    party.guest.find("Novice, Adept and Master see only");
    party.start();
    party.guest.find("1 suit · easy");
    party.guest.key(Key::B);
    party.guest.pass(0.2);
    assert!(!party.guest.shows("Best"));
}

#[test]
fn a_solo_game_has_the_difficulty_that_was_asked_for_even_after_a_reload() {
    let data = tempdir().unwrap();
    let mut window = Window::open(data.path(), DESKTOP, Launch::default());
    window.click("Other deals");
    window.press(&["Expert", "Winnable deal: expert"]);
    window.key(Key::D);
    drop(window);
    Window::open(data.path(), DESKTOP, Launch::default()).find("1 suit · expert");
}

#[test]
fn the_lesson_is_offered_once_takes_only_its_own_moves_and_ends_with_a_run() {
    let data = tempdir().unwrap();
    let mut window = Window::open(data.path(), PHONE, Launch::default());
    window.click("Learn in 2 minutes");
    window.key(Key::D);
    window.find("Fine in a real game");
    window.play_by_drag(&["3>2:1".parse::<Move>().unwrap()]);
    window.find("Lesson: 2 of 10");
    drop(window);

    let mut window = Window::open(data.path(), PHONE, Launch::default());
    window.find("Lesson: 2 of 10");
    (0..9).for_each(|_| window.key(Key::Enter));
    window.find("Complete runs: 1");
    window.click("Done");
    window.find("Host a race");
    assert!(!window.shows("New to Spider?"));
}

#[test]
fn a_lesson_that_is_declined_is_not_offered_again() {
    let data = tempdir().unwrap();
    Window::open(data.path(), PHONE, Launch::default()).click("No lesson");
    let mut window = Window::open(data.path(), PHONE, Launch::default());
    window.find("Lesson");
    assert!(!window.shows("New to Spider?"));
}

#[test]
fn a_puzzle_is_solved_by_its_answer_and_the_next_is_another() {
    let data = tempdir().unwrap();
    let mut window = Window::open(data.path(), PHONE, Launch::default());
    window.click("Puzzles");
    let moves =
        window.find("Empty a column in ").0["Empty a column in ".len()..][..1].parse().unwrap();
    window.key(Key::U);
    window.find("There is nothing to undo");
    window.click("Show the answer");
    (0..moves).for_each(|_: u8| window.key(Key::Enter));
    window.find("That was the answer");
    window.click("Next puzzle");
    let moves = window.find("Finish a run in ").0["Finish a run in ".len()..][..1].parse().unwrap();
    (0..moves).for_each(|_: u8| [Key::H, Key::Enter].into_iter().for_each(|key| window.key(key)));
    window.find_with("Solved", "Perfect");
    drop(window);
    Window::open(data.path(), PHONE, Launch::default()).find("Puzzle 3");
}
