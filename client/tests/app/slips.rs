//! A slip of the hand costs nothing.

use egui::{Event, ImeEvent, Key, PointerButton, Pos2, TouchDeviceId, TouchId, TouchPhase, vec2};
use egui_kittest::kittest::Queryable;
use spider_engine::Move;
use spider_race::Launch;
use tempfile::{TempDir, tempdir};

use crate::{rig::*, rooms::Party};

fn table() -> (Window, TempDir) {
    let data = tempdir().unwrap();
    (Window::open(data.path(), PHONE, solo(DEAL)), data)
}

/// Picks up a card and holds it over a column that takes it. Gives where it is held.
fn hold_a_card(window: &mut Window) -> Pos2 {
    let shift = game(DEAL).board().shifts().next().unwrap();
    let (from, to) = (window.grip(shift.from.into(), 1), window.grip(shift.to.into(), 1));
    window.wait(THINKING_SECS);
    window.send([finger(1, TouchPhase::Start, from)]);
    window.button(from, true);
    window.send([Event::PointerMoved(to)]);
    to
}

fn finger(id: u64, phase: TouchPhase, pos: Pos2) -> Event {
    Event::Touch { device_id: TouchDeviceId(0), id: TouchId(id), phase, pos, force: None }
}

fn back(window: &mut Window) {
    let (pos, button, modifiers) = (Pos2::ZERO, PointerButton::Extra1, egui::Modifiers::NONE);
    window.send([true, false].map(|pressed| Event::PointerButton {
        pos,
        button,
        pressed,
        modifiers,
    }));
    window.pass(0.2);
}

#[test]
fn a_slow_press_is_still_a_press() {
    for control in ["Stock", "Deal"] {
        let (mut window, _data) = table();
        let at = window.reach(control);
        window.wait(THINKING_SECS);
        window.button(at, true);
        window.wait(3.0);
        window.button(at, false);
        window.pass(0.2);
        assert!(window.shows("Stock: 4 rows left"), "{control}");
    }
}

#[test]
fn a_double_click_deals_one_row() {
    for control in ["Stock", "Deal"] {
        let (mut window, _data) = table();
        let at = window.reach(control);
        window.double_tap(at);
        assert!(window.shows("Stock: 4 rows left"), "{control}");
    }
}

#[test]
fn a_double_click_plays_one_card_and_two_quick_taps_that_are_meant_play_two() {
    // The first tap must uncover a card that a second would play.
    let plays_twice = |code: &str, column: usize| {
        let mut game = game(code);
        (0..2).all(|_| {
            game.board().best_shift(column, 1).is_ok_and(|it| game.play(it.into()).is_ok())
        })
    };
    let code = (1..).map(|seed| format!("1-{seed}")).find(|code| plays_twice(code, 0)).unwrap();
    let data = tempdir().unwrap();
    let mut window = Window::open(data.path(), DESKTOP, solo(&code));
    let at = window.grip(0, 1);
    window.double_tap(at);
    assert_eq!(window.figure("Moves"), 1);

    window.key(Key::U);
    window.tap(at);
    window.pass(0.3);
    window.drag(at, at);
    assert_eq!(window.figure("Moves"), 2);
}

#[test]
fn a_drag_is_never_too_quick_and_undo_can_be_drummed_on() {
    let (mut window, _data) = table();
    window.play_by_drag(&winning_line(DEAL)[..6]);
    assert_eq!(window.figure("Moves"), 6);
    let undo = window.reach("Undo");
    window.tap(undo);
    for _ in 0..3 {
        window.pass(0.1);
        window.drag(undo, undo);
    }
    assert_eq!(window.figure("Moves"), 2);
}

#[test]
fn a_double_click_on_the_results_presses_nothing_in_the_lobby() {
    for (button, guest_sees) in [("Rematch", "I'm not ready"), ("Lobby", "I'm ready")] {
        let mut party = Party::gather(PHONE);
        party.start();
        let Party { guest, host, .. } = &mut party;
        host.press(&["Menu", "End the race", "Yes, end it"]);
        for window in [&mut *host, &mut *guest] {
            let at = window.reach(button);
            window.double_tap(at);
        }
        // The room answers in order, so once this is back, any slip would have shown.
        host.click("Add Easy bot");
        guest.find("Easy bot");
        assert!(guest.shows(guest_sees) && guest.shows("Ann starts the race"), "{button}");
    }
}

#[test]
fn a_control_that_appears_under_the_pointer_ignores_a_press_that_was_on_its_way() {
    let mut party = Party::gather(DESKTOP);
    party.start();
    let Party { guest, host, .. } = &mut party;
    host.press(&["Menu", "End the race", "Yes, end it"]);
    let rematch = host.reach("Rematch");
    guest.send([Event::PointerMoved(rematch)]);
    guest.find("Rematch");
    guest.drag(rematch, rematch);
    guest.pass(0.1);
    assert!(guest.shows("Race 1 results"));
    guest.tap(rematch);
    guest.find("I'm not ready");
}

#[test]
fn restart_asks_and_can_be_taken_back_after_a_reload() {
    let (mut window, data) = table();
    window.play_by_drag(&winning_line(DEAL)[..6]);
    let furthest = window.board();
    window.click("Restart");
    window.find("That takes back 6 moves");
    window.click("Cancel");
    assert_eq!(window.board(), furthest);

    window.press(&["Restart", "Yes, restart"]);
    assert_eq!(window.figure("Moves"), 0);
    drop(window);
    let mut window = Window::open(data.path(), PHONE, Launch::default());
    (0..6).for_each(|_| window.key(Key::Y));
    assert_eq!(window.board(), furthest);
}

#[test]
fn limited_undos_are_counted_by_restart_and_can_be_drummed_on() {
    let mut party = Party::gather(DESKTOP);
    party.host.click("Limited");
    party.guest.find("10 in all");
    party.start();
    party.guest.play_by_drag(&winning_line(DEAL)[..3]);
    party.guest.click("Restart");
    party.guest.find("That takes back 3 moves, and uses 3 of your 10 undos.");
    party.guest.click("Cancel");

    let undo = party.guest.reach("Undo (10)");
    party.guest.tap(undo);
    for _ in 0..2 {
        party.guest.pass(0.1);
        party.guest.drag(undo, undo);
    }
    party.guest.find("Undo (7)");
}

#[test]
fn a_new_game_asks_before_it_takes_the_place_of_an_unfinished_one() {
    let (mut window, _data) = table();
    window.play_by_drag(&[Move::Deal]);
    let unfinished = window.board();
    window.press(&["Menu", "New game…", "Winnable deal"]);
    window.find("Give up the last game?");
    window.key(Key::D);
    window.click("Resume it");
    assert_eq!(window.board(), unfinished);

    window.press(&["Menu", "New game…", "Winnable deal", "Yes, give it up"]);
    assert_eq!(window.figure("Moves"), 0);
}

#[test]
fn the_solver_asks_before_it_ends_a_streak() {
    let (mut window, _data) = table();
    window.play_by_drag(&winning_line(DEAL));
    window.press(&["New game", "Deal", "Menu", "Can this still be won?"]);
    window.find_with("The solver sees the hidden cards", "your streak of 1 ends");
    window.press(&["Cancel", "Menu"]);
    assert_eq!(window.statistics("1 suit")[2], "1");

    window.press(&["Menu", "Show me a win", "Yes, ask the solver", "Menu"]);
    assert_eq!(window.statistics("1 suit")[2], "0");
}

#[test]
fn a_drag_is_called_off_by_turning_the_screen_a_second_finger_or_a_cancelled_touch() {
    type Interruption = fn(&mut Window);
    let interruptions: [(Interruption, i32); 4] = [
        (|_| {}, 1),
        (|window| _ = window.harness.set_size(vec2(PHONE.y, PHONE.x)), 0),
        (|window| window.send([finger(2, TouchPhase::Start, Pos2::new(200.0, 400.0))]), 0),
        (|window| window.send([finger(1, TouchPhase::Cancel, Pos2::ZERO)]), 0),
    ];
    for (index, (interrupt, moves)) in interruptions.into_iter().enumerate() {
        let (mut window, _data) = table();
        let at = hold_a_card(&mut window);
        interrupt(&mut window);
        window.pass(0.1);
        window.button(at, false);
        window.pass(0.1);
        assert_eq!(window.figure("Moves"), moves, "interruption {index}");
    }
}

#[test]
fn back_closes_one_thing_at_a_time() {
    let (mut window, _data) = table();
    window.press(&["Menu", "Settings"]);
    back(&mut window);
    assert!(!window.shows("Reduce motion") && window.shows("Stock"));
    back(&mut window);
    assert!(window.shows("Host a race"));

    window.press(&["Host a race", "Menu"]);
    back(&mut window);
    assert!(window.shows("Lobby") && !window.shows("Leave the room"));
}

#[test]
fn the_enter_that_confirms_a_word_sends_nothing() {
    let mut party = Party::gather(DESKTOP);
    let Party { guest, host, .. } = &mut party;
    host.click("Message");
    host.send([Event::Ime(ImeEvent::Preedit { text: "e".into(), active_range_chars: None })]);
    host.key(Key::Enter);
    host.send([Event::Ime(ImeEvent::Commit("é".into()))]);
    host.send([Event::Text("!".into())]);
    host.key(Key::Enter);
    assert_eq!(guest.find("Ann: ").0, "Ann: é!");
}

#[test]
fn a_deal_code_that_is_only_typed_is_raced_and_a_wrong_one_stops_the_start() {
    let data = tempdir().unwrap();
    let mut host = Window::open(data.path(), DESKTOP, Launch::default());
    host.press(&["Host a race", "Chosen"]);
    host.type_into("Deal code or game record", "-9f3a");
    host.click("Start race");
    host.find("\"-9f3a\" is not a deal code");

    host.click("Deal code or game record");
    host.key(Key::Home);
    host.send([Event::Text("1".into())]);
    host.click("Start race");
    host.find("Stock: 5");
    assert_eq!(host.board(), table().0.board());
}

#[test]
fn a_blank_password_opens_no_room() {
    let data = tempdir().unwrap();
    let mut host = Window::open(data.path(), DESKTOP, Launch::default());
    host.click("With a password");
    host.send([Event::Text("  ".into())]);
    host.click("Host a race");
    host.find("Type a password for the room");

    host.send([Event::Text("sesame".into())]);
    host.key(Key::Enter);
    host.find("Newcomers need the room's password.");
}

#[test]
fn a_line_that_the_rate_limit_refuses_is_back_in_the_field() {
    let mut party = Party::gather(DESKTOP);
    let host = &mut party.host;
    host.click("Message");
    let field = |host: &Window| host.harness.get_by_label("Message").value().unwrap_or_default();
    let refused = (1..=100).map(|number| format!("line {number}")).find(|line| {
        host.send([Event::Text(line.clone())]);
        host.key(Key::Enter);
        host.until("answer", |host| match field(host) {
            _ if host.shows(&format!("Ann: {line}")) => Some(false),
            draft => (draft == *line).then_some(true),
        })
    });
    assert!(refused.is_some_and(|line| !host.shows(&format!("Ann: {line}"))));
}

#[test]
fn back_in_a_room_asks_before_it_leaves() {
    let mut party = Party::gather(PHONE);
    party.start();
    back(&mut party.guest);
    party.guest.find("Leave the room?");
    back(&mut party.guest);
    assert!(!party.guest.shows("Leave the room?") && party.guest.shows("Stock: 5"));
}

#[test]
fn a_second_line_of_chat_in_a_race_is_not_played_as_keys() {
    let mut party = Party::gather(DESKTOP);
    party.start();
    let Party { guest, host, .. } = &mut party;
    guest.type_into("Message", "hi");
    guest.key(Key::Enter);
    host.find("Bo: hi");
    guest.pass(0.2);
    guest.key(Key::D);
    assert_eq!(guest.figure("Moves"), 0);
    guest.key(Key::Escape);
    guest.pass(0.2);
    guest.key(Key::D);
    assert_eq!(guest.figure("Moves"), 1);
}

#[test]
fn a_mouse_that_presses_as_it_arrives_does_not_scroll_a_list() {
    let (mut window, _data) = table();
    window.press(&["Menu", "Settings"]);
    let at = window.reach("Left-handed");
    window.send([Event::PointerMoved(at - vec2(0.0, 100.0))]);
    window.pass(1.0);
    let before = window.find("Left-handed").1;
    window.drag(before.center(), before.center());
    window.pass(1.0);
    assert_eq!(window.find("Left-handed").1, before);
}
