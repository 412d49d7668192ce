//! Races that stay open, and the room's daily.

use egui::Key;
use spider_engine::Move;
use spider_race::Launch;

use crate::{rig::*, rooms::Party};

/// Ann has won race 1 live, and Bo, on a phone, has missed it.
fn won_without_the_guest() -> Party {
    let mut party = Party::gather(PHONE);
    party.host.click("Stays open: more");
    party.guest.find("1 hour");
    party.host.click("Start without the rest");
    party.host.find("Stock: 5");
    party.guest.find("Race in progress");
    party.host.play_by_keys(DEAL, &winning_line(DEAL)[..40]);
    party.host.press(&["Menu", "Give up", "Yes, give up"]);
    party.host.find("You lead, so far");
    party
}

#[test]
fn a_member_who_missed_a_race_plays_it_beside_a_ghost_across_a_restart_and_the_other_is_told() {
    let Party { mut guest, mut host, data } = won_without_the_guest();
    assert!(!host.shows("Challenge a friend") && !host.shows(DEAL));
    assert!(!host.copies(&["Copy results"]).contains(DEAL));
    host.type_into("Message", "The king is in column 3");
    host.key(Key::Enter);
    host.click("Also to those yet to play");
    host.type_into("Message", "Your turn");
    host.key(Key::Enter);
    host.click("Lobby");
    guest.find("Ann leads, so far");
    assert!(!guest.shows("Watch the replay"));
    guest.press(&["Lobby", "Chat"]);
    guest.find("1 line kept from you until you play Race 1");
    guest.find("Ann: Your turn");
    guest.press(&["Close", "Play Race 1", "Start my attempt"]);
    guest.find("Stock: 5");
    host.find("playing late");
    guest.click("Standings: ");
    guest.until("ghost", |it| {
        it.widgets().into_iter().find(|(label, _)| label.contains("Ann (ghost)"))
    });
    guest.find("Chart of progress");
    guest.click("Close");
    guest.pass(THINKING_SECS);

    let line = winning_line(DEAL);
    guest.play_by_drag(&line[..5]);
    guest.click("Standings: ");
    guest.until("Bo's row", |it| {
        it.widgets()
            .into_iter()
            .find(|(label, _)| label.contains("(you)") && label.contains("5 moves"))
    });
    let board = guest.board();
    drop(guest);
    let mut guest = Window::open(data[1].path(), PHONE, Launch::default());
    guest.find("Stock: 5");
    assert_eq!(guest.board(), board);
    guest.play_by_drag(&line[5..]);
    guest.find("You win!");
    host.find("Race 1 is final: you came 2nd of 2, for 8 pts. You were 1st, until Bo played.");
    host.click("Got it");

    let shared = guest.copies(&["Share my result", "Copy"]);
    let [heading, outcome, pace] = shared.lines().collect::<Vec<_>>()[..] else {
        panic!("{shared}")
    };
    assert_eq!((heading, &outcome[..12]), ("Spider Race · Race 1 · 1 suit", "1st of 2 · "));
    assert!(
        pace.chars().count() == 10 && pace.chars().is_sorted() && pace.ends_with('█'),
        "{pace}"
    );
    guest.key(Key::Escape);
    assert!(guest.copies(&["Challenge a friend", "Copy link"]).contains("#challenge-1-"));
    guest.key(Key::Escape);
    guest.click("Watch the replay");
    guest.find("Board 2: 2nd Ann");
}

#[test]
fn passing_asks_first_and_then_shows_the_replay() {
    let Party { guest, .. } = &mut won_without_the_guest();
    guest.press(&["Pass, and see the replay", "Cancel"]);
    guest.find("Play it now");
    guest.press(&["Pass, and see the replay", "Yes, pass"]);
    guest.find("Board 1: 1st Ann");
}

#[test]
fn an_owner_turns_the_daily_on_and_a_member_is_told_of_it_at_home_and_plays_it() {
    let Party { mut guest, mut host, data: _data } = Party::gather(PHONE);
    guest.press(&["Menu", "Leave the room", "Yes, leave"]);
    host.click("Set up a daily");
    host.type_into("Time zone", "x");
    host.click("Turn the daily on");
    host.until("refusal", |it| {
        it.widgets().into_iter().find(|(label, _)| label.contains("is not a time zone"))
    });
    host.click("Time zone");
    host.send([egui::Event::Key {
        key: Key::A,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: egui::Modifiers::COMMAND,
    }]);
    // Half a day from now, so that the day does not turn during the test.
    let hours = std::time::UNIX_EPOCH.elapsed().unwrap().as_secs() / 3600 % 24;
    host.send([egui::Event::Text(
        if (10..22).contains(&hours) { "UTC" } else { "Etc/GMT+12" }.into(),
    )]);
    host.key(Key::Enter);
    host.find("Play Daily");

    guest.wait(16.0);
    guest.find("Today's daily is waiting.");
    guest.press(&["Open Room", "Play Daily", "Start my attempt"]);
    guest.find("Stock: 5");
    guest.play_by_drag(&[Move::Deal]);
    guest.press(&["Menu", "Give up", "Yes, give up", "Lobby"]);
    guest.find("Your streak is 1 day.");
    host.find("gave up at progress");
    host.click("Month");
    host.find("Bo: 1 (longest 1)");
}

#[test]
fn an_attempt_that_ends_while_a_live_race_runs_still_shows_its_results() {
    let Party { guest, host, .. } = &mut won_without_the_guest();
    guest.press(&["Play it now", "Start my attempt"]);
    guest.find("Stock: 5");
    host.press(&["Lobby", "Start race"]);
    host.find("Stock: 5");
    guest.press(&["Menu", "Give up", "Yes, give up"]);
    guest.find("These places are final.");
    guest.click("Close");
    guest.find("Board of Ann: hidden");
    guest.press(&["Pass, and watch the boards", "Yes, pass"]);
    guest.find("Board of Ann: covered");
}

#[test]
fn a_race_with_no_live_start_asks_first_and_takes_the_deal_that_was_chosen() {
    let Party { guest, host, .. } = &mut Party::gather(PHONE);
    host.press(&["Stays open: more", "Open a race with no live start", "Yes, open it"]);
    guest.press(&["Play Race 1", "Start my attempt"]);
    guest.find("Stock: 5");
    guest.play_by_drag(&winning_line(DEAL));
    guest.find("You lead, so far");
    guest.press(&["Play this deal", "Menu"]);
    assert!(guest.shows("Show me a win") && !guest.shows("Copy deal code"));
}
