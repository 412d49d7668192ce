//! What earlier releases stored, which every later one must still open.

use std::{fs, path::Path};

use egui::Theme;
use spider_race::Launch;
use tempfile::{TempDir, tempdir};

use crate::rig::*;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/fixtures");

fn data_folder(name: &str) -> TempDir {
    let data = tempdir().unwrap();
    for file in fs::read_dir(Path::new(FIXTURES).join(name)).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), data.path().join(file.file_name())).unwrap();
    }
    data
}

#[test]
fn a_data_folder_gives_back_its_race_its_settings_its_game_and_its_statistics() {
    let data = data_folder("0.1.0/app");
    let mut window = Window::open(data.path(), DESKTOP, Launch::default());
    window.find("Stock: 4 rows left");
    window.find_with("1st: Zoë", "1 move");
    assert_eq!(window.harness.ctx.theme(), Theme::Light);

    window.press(&["Menu", "Leave the room", "Yes, leave"]);
    assert_eq!(window.statistics("1 suit"), ["2", "1", "1", "0:19", "1213"]);
    window.press(&["1 suit", "Resume"]);
    assert_eq!((window.figure("Moves"), window.find("Time: ").0), (8, "Time: 0:02".into()));
    let settings = fs::read_to_string(data.path().join("settings.json")).unwrap();
    assert!(settings.contains(r#""four_colour":true"#) && settings.contains("Zoë"), "{settings}");
}

#[test]
fn a_daily_game_goes_on_even_after_its_day() {
    let data = data_folder("0.1.0/app");
    let mut window = Window::open(data.path(), DESKTOP, solo("daily-2-2026-12-25"));
    window.find("Stock: 3 rows left");
    assert_eq!(window.figure("Moves"), 2);
}

#[test]
fn an_export_opens_as_a_replay() {
    let data = tempdir().unwrap();
    let mut window = Window::open(data.path(), DESKTOP, Launch::default());
    let races = data.path().join("races");
    fs::create_dir(&races).unwrap();
    fs::copy(Path::new(FIXTURES).join("0.1.0/race.jsonl"), races.join("spider-race-1.jsonl"))
        .unwrap();
    window.press(&["Open a saved race…", "spider-race-1"]);
    window.find("Board 2: 2nd Zoë");
    window.find("Complete runs: 8 of 8");
}

#[test]
fn both_of_the_releases_seats_are_on_home() {
    let data = data_folder("0.1.0/app");
    let seat = fs::read_to_string(data.path().join("seat-1.json")).unwrap();
    let mut last: serde_json::Value = serde_json::from_str(&seat).unwrap();
    (last["invite"], last["token"]) = ("http://127.0.0.1:1/r/K7M2QX".into(), "7".repeat(32).into());
    last["hosted"] = false.into();
    fs::write(data.path().join("last-seat.json"), last.to_string()).unwrap();
    let mut window = Window::open(data.path(), DESKTOP, Launch::default());
    window.press(&["Menu", "Leave the room", "Yes, leave"]);
    window.find("Open Room K7M2QX");
    window.click("Open Room");
    window.find("Zoë (you)");
}

#[test]
fn the_second_releases_folder_gives_back_its_room_its_games_and_its_races() {
    let data = data_folder("0.2.0/app");
    let mut window = Window::open(data.path(), DESKTOP, Launch::default());
    window.find("Ann (you)");
    window.press(&["Menu", "Leave the room", "Yes, leave"]);
    assert_eq!(window.race_statistics("1 suit")[..2], ["1", "1"]);
    window.press(&["4 suits", "Resume"]);
    assert_eq!(window.figure("Moves"), 7);
    window.click("Redo");
    assert_eq!(window.figure("Moves"), 8);
}

#[test]
fn its_challenge_opens_from_the_link_and_from_an_attempt_that_was_left() {
    let link = fs::read_to_string(Path::new(FIXTURES).join("0.2.0/challenge.txt")).unwrap();
    let (fresh, left) = (tempdir().unwrap(), data_folder("0.2.0/guest"));
    let mut window = Window::open(fresh.path(), DESKTOP, Launch::default());
    window.type_into("Invite link or code", link.trim());
    window.key(egui::Key::Enter);
    window.find("Ann challenges you");
    window.click("Play");
    window.find("Stock: 5");
    assert_eq!(
        window.board(),
        Window::open(tempdir().unwrap().path(), DESKTOP, solo(DEAL)).board()
    );

    let mut window = Window::open(left.path(), DESKTOP, Launch::default());
    window.click("Go on: Against Ann");
    assert_eq!(window.figure("Moves"), 6);
}
