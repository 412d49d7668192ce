//! A whole evening: rules, watching, chat, a series and replays.

use egui::{Key, vec2};
use spider_engine::Move;
use spider_race::Launch;

use crate::{rig::*, rooms::Party};

/// Ann wins. Bo makes the same first five moves, deals instead of the sixth, and gives up.
pub(crate) fn raced() -> Party {
    let mut party = Party::gather(DESKTOP);
    party.host.press(&["Season: more"]);
    party.start();
    let line = winning_line(DEAL);
    party.guest.play_by_drag(&[&line[..5], &[Move::Deal]].concat());
    party.host.play_by_drag(&line);
    party.guest.press(&["Menu", "Give up", "Yes, give up"]);
    party.guest.find("Ann wins");
    party.host.find("You win!");
    party
}

#[test]
fn the_rules_are_shown_to_all_and_bind_the_table() {
    let mut party = Party::gather(PHONE);
    party.host.press(&["Limited", "Allow hints"]);
    for (step, shown) in [("Undos: less", "5 in all"), ("Finish line: less", "4 runs")] {
        party.host.click(step);
        party.guest.find(shown);
    }
    party.guest.find("Off");
    party.start();
    let guest = &mut party.guest;
    guest.key(Key::H);
    guest.find("The host has switched hints off");
    guest.play_by_drag(&winning_line(DEAL)[..6]);
    (0..6).for_each(|_| guest.key(Key::U));
    guest.find("You have no undos left");
    assert!(guest.figure("Moves") == 1 && guest.shows("Undo (0)"));
}

#[test]
fn a_head_start_keeps_the_others_waiting_and_a_pause_covers_the_board() {
    let mut party = Party::gather(DESKTOP);
    let Party { guest, host, .. } = &mut party;
    host.press(&["Options for Ann", "Head start: more"]);
    host.key(Key::Escape);
    guest.find("10 s head start");
    guest.click("I'm ready");
    host.click("Start race");
    host.find("Stock: 5");
    guest.find("Others have a head start");
    assert!(guest.board().is_empty());

    host.press(&["Menu", "Pause the race"]);
    guest.find("The host has paused the race.");
    host.find("Boards are covered");
    assert!(host.board().is_empty());
    host.click("Resume");
    host.find("Stock: 5");
}

#[test]
fn a_watcher_sees_heights_and_why_until_the_host_opens_the_boards() {
    let mut party = Party::gather(DESKTOP);
    let Party { guest, host, .. } = &mut party;
    guest.click("Watch instead of racing");
    host.click("Start race");
    host.find("Stock: 5");
    host.key(Key::D);
    guest.find("Board of Ann: covered, heights [7, 7, 7, 7, 6");
    guest.find_with("1 suit", "could spoil it");
    guest.find("Chart of progress");

    guest.click("Board of Ann");
    host.press(&["Menu", "Players and invite", "Show watchers the cards"]);
    host.find("Watchers can see the cards");
    assert!(guest.find("Board of Ann: open").1.width() > 1200.0);
}

#[test]
fn chat_arrives_as_typed_and_anyone_can_be_muted() {
    let mut party = Party::gather(PHONE);
    let Party { guest, host, .. } = &mut party;
    guest.pass(0.5);
    host.type_into("Message", "<b>hello</b> {there}");
    host.key(Key::Enter);
    guest.find("Ann: <b>hello</b> {there}");
    guest.press(&["Chat", "Good luck!"]);
    host.find("Bo: Good luck!");
    host.press(&["Options for Bo", "Mute in the chat"]);
    host.pass(0.2);
    assert!(!host.shows("Bo: Good luck!") && host.shows("Ann: <b>"));

    party.host.quit();
    let mut host = Window::open(party.data[0].path(), DESKTOP, Launch::default());
    host.find("Ann: <b>");
    assert!(!host.shows("Bo: Good luck!"));
}

#[test]
fn the_results_say_why_check_the_deal_and_let_a_board_be_finished_unranked() {
    let Party { mut guest, mut host, data } = raced();
    host.find("The only one to finish");
    host.find("Did not finish, and reached 0 runs");
    host.find_with("Deal checked", "all 104 cards");
    host.find("Season 1, after race 1 of 2");

    let at = host.find("Copy results").1.center();
    host.tap(at);
    let commands = &host.harness.output().platform_output.commands;
    let [egui::OutputCommand::CopyText(text)] = &commands[..] else { panic!("{commands:?}") };
    assert!(
        text.starts_with("Spider Race 1 (1 suit)\n1st Ann: 0:")
            && text.ends_with("1st Ann: 10 pts\n2nd Bo: 8 pts"),
        "{text}"
    );

    guest.click("Finish my board");
    guest.find("Stock: 4 rows left");
    assert_eq!(guest.figure("Moves"), 6);
    guest.key(Key::D);
    assert!(!data[1].path().join("solo-1.json").exists(), "it costs no solo game or streak");
    guest.press(&["Menu", "Back to the room", "Rematch"]);
    host.press(&["Rematch", "Start race"]);
    guest.find("Stock: 5");
    guest.key(Key::D);
    host.find_with("1st: Bo", "1 move,");
    host.press(&["Menu", "End the race", "Yes, end it"]);
    guest.find("Podium: 1st Bo, 2nd Ann");
}

#[test]
fn a_replay_plays_scrubs_shows_where_two_parted_and_is_saved_and_opened_again() {
    let Party { mut guest, host: _host, data } = raced();
    guest.press(&["Lobby", "Replay race 1"]);
    guest.find("Board 2: 2nd Bo");
    guest.find("Complete runs: 8 of 8");

    guest.click("Where they parted");
    guest.find("Move 6: column");
    guest.find("Move 6: deal");
    let timeline = guest.find("Chart of progress").1;
    let start = timeline.left_center() + vec2(1.0, 0.0);
    guest.button(timeline.center(), true);
    guest.send([egui::Event::PointerMoved(start)]);
    guest.button(start, false);
    guest.find("0 moves · 0 undos");
    guest.key(Key::ArrowRight);
    guest.find("1 move · 0 undos");

    guest.press(&["Board 2", "1st Ann", "Where they parted"]);
    guest.find("All moves alike");
    guest.press(&["Board 2", "Solver"]);
    guest.find("Board 2: Solver");
    guest.press(&["Menu", "Save this race"]);
    guest.find("Saved as ");
    guest.press(&["Done", "Menu", "Leave the room", "Yes, leave"]);
    drop(guest);

    std::fs::write(data[1].path().join("races/spider-race-cut.jsonl"), "{").unwrap();
    let mut later = Window::open(data[1].path(), PHONE, Launch::default());
    later.press(&["Open a saved race", "spider-race-cut"]);
    later.find("That file can't be opened as a race");
    let is_whole = |label: &String| label.starts_with("spider-race-") && !label.contains("cut");
    let whole = later.widgets().into_iter().map(|(label, _)| label).find(is_whole).unwrap();
    later.press(&[&whole, "Menu"]);
    later.find("Deal checked");
    later.click("Play this deal");
    later.find("Moves: 0");
}
