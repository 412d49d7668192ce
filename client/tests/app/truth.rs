//! The room says what is true.

use spider_race::Launch;
use tempfile::tempdir;

use crate::{rig::*, rooms::Party};

#[test]
fn a_removed_player_stays_out_and_the_host_is_offered_the_lock() {
    let Party { mut guest, mut host, data } = Party::gather(DESKTOP);
    let link = host.find("http://").0;
    let by_the_link =
        || Launch { invite: link.parse().ok(), name: Some("Bo".into()), ..Launch::default() };
    host.press(&["Options for Bo", "Remove from the room", "Yes, remove"]);
    let refusal = guest.find("The host removed you").0;
    drop(guest);
    Window::open(data[1].path(), DESKTOP, by_the_link()).find(&refusal);

    let elsewhere = [tempdir().unwrap(), tempdir().unwrap()];
    let named = Launch { name: Some("Bo again".into()), ..by_the_link() };
    let mut again = Window::open(elsewhere[0].path(), DESKTOP, named);
    again.find("Lobby");
    host.press(&["Options for Bo again", "Remove from", "Lock the room too", "Yes, remove"]);
    again.find(&refusal);
    Window::open(elsewhere[1].path(), DESKTOP, by_the_link()).find_with("Th", "locked");
}

#[test]
fn someone_who_is_away_is_not_counted_as_ready() {
    let Party { mut guest, mut host, data: _data } = Party::gather(DESKTOP);
    guest.click("I'm ready");
    host.click("Add Easy bot");
    host.find("Everyone is ready");
    drop(guest);
    host.find("1 of 1 ready, 1 away");
}

#[test]
fn a_race_to_one_run_has_one_slot_for_it() {
    let mut party = Party::gather(DESKTOP);
    for shown in ["4 runs", "2 runs", "1 run"] {
        party.host.click("Finish line: less");
        party.host.find(shown);
    }
    party.start();
    party.guest.find("Complete runs: 0 of 1");
}

#[test]
fn a_long_deal_code_is_shown_whole() {
    let (data, code) = (tempdir().unwrap(), "4-fedcba9876543210fedcba9876543210");
    let mut window = Window::open(data.path(), PHONE, solo(code));
    window.click("Menu");
    assert_eq!(window.find("4-fed").0, code);
}

#[test]
fn a_name_that_is_only_typed_is_taken() {
    let mut party = Party::gather(DESKTOP);
    party.guest.press(&["Options for Bo", "Your name"]);
    party.guest.send([egui::Event::Text("Bob".into())]);
    party.guest.click("Close");
    party.host.find("Bob");
}

#[test]
fn a_name_that_is_too_long_is_not_cut_in_silence() {
    const LONG: &str = "Maximiliane von Hohenstein";
    const CUT: &str =
        "A name has at most 20 characters, so yours is shown as “Maximiliane von Hohe”.";
    let (mut party, data) = (Party::gather(DESKTOP), [(); 2].map(|()| tempdir().unwrap()));
    party.guest.click("Options for Bo");
    party.guest.type_into("Your name", LONG);
    party.guest.click("Rename");
    party.guest.find(CUT);

    let invite = party.host.find("http://").0.parse().ok();
    let mut invited = Window::open(data[0].path(), PHONE, Launch { invite, ..Launch::default() });
    invited.type_into("Your name", LONG);
    invited.click("Join");
    invited.find(CUT);

    let at_home = |name: &str| {
        let launch = Launch { name: Some(name.into()), ..Launch::default() };
        Window::open(data[1].path(), PHONE, launch).shows("A name has at most")
    };
    assert_eq!([at_home(LONG), at_home(&"e\u{301}".repeat(20))], [true, false]);
}

#[test]
fn a_guest_who_was_not_ready_joins_the_race_late() {
    let Party { mut guest, mut host, data: _data } = Party::gather(PHONE);
    host.click("Start without the rest");
    host.find("Stock: 5");
    guest.click("Join this race");
    guest.find("Stock: 5");
    assert_eq!(guest.board(), host.board());
    guest.click("Deal");
    host.find_with("1st: Bo", "1 move,");
}

#[test]
fn someone_in_a_replay_is_told_of_a_race_that_begins_without_them() {
    let mut party = Party::gather(PHONE);
    party.start();
    let Party { guest, host, .. } = &mut party;
    host.press(&["Menu", "End the race", "Yes, end it"]);
    guest.click("Watch the replay");
    guest.find("Race 1 replay");
    host.press(&["Lobby", "Start without the rest"]);
    guest.find("Race 2 has begun.");
    guest.press(&["Go to the race", "Join this race"]);
    guest.find("Stock: 5");
}

#[test]
fn standings_tell_leaving_from_giving_up_and_a_head_start_from_idling() {
    let mut party = Party::gather(DESKTOP);
    party.host.press(&["Options for Ann", "Head start: more"]);
    party.host.find("10 s");
    party.host.click("Close");
    party.guest.click("I'm ready");
    party.host.click("Start race");
    party.host.find_with("1st: Bo", "start 0:10");
    party.guest.press(&["Menu", "Leave the room", "Yes, leave"]);
    party.host.find_with("1st: Bo", ", left");
}
