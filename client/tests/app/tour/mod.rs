//! A tour of every screen. At each stop the window goes through every language, size and theme.

mod paint;

use egui::{Key, Vec2, vec2};
use serde_json::{Value, json};
use spider_engine::Move;
use spider_race::Launch;
use tempfile::tempdir;

use self::paint::Paint;
use crate::{
    languages::tags,
    rig::*,
    rooms::Party,
    sight::{Fault, Sight},
};

/// As wide as a small phone, with nothing scrolled out of view.
const SCROLL: Vec2 = vec2(PHONE.x, 2600.0);
const ON_ITS_SIDE: Vec2 = vec2(844.0, 390.0);
const FULL_HD: Vec2 = vec2(1920.0, 1080.0);

/// Commands, bots' names, and advice to whoever builds the app.
const MAY_BE_ENGLISH: [&str; 3] = ["spider-race", " bot", "SPIDER_WEB"];

#[derive(Default)]
struct Tour {
    /// All of them, so that one run shows a translator every message to shorten.
    faults: Vec<Fault>,
}

impl Tour {
    /// Presses some things in the first window, and looks at the screen that shows `sign`. The
    /// others are kept running, or the server would take them to be away.
    #[track_caller]
    fn visit<const N: usize>(&mut self, mut windows: [&mut Window; N], way: &[&str], sign: &str) {
        let (window, others) = windows.split_first_mut().unwrap();
        let mut keep_others_running = || others.iter_mut().for_each(|other| other.harness.step());
        window.press(way);
        window.find(sign);
        // A notice stays in the language in which it came.
        (0..3).for_each(|_| window.wait(10.0));
        for language in tags() {
            keep_others_running();
            for text_size in [100, 125] {
                let settings = json!({"language": language, "text_size": text_size});
                self.look(window, sign, SCROLL, &settings, |window| {
                    fits(window, language == "zh-Hans")
                });
            }
        }
        for size in [PHONE, ON_ITS_SIDE, FULL_HD] {
            let settings = json!({"language": "de", "text_size": 125, "large_print": true, "left_handed": size == FULL_HD});
            self.look(window, sign, size, &settings, |window| fits(window, false));
        }
        keep_others_running();
        // The felts take turns, and the lighter themes bring out the worst of each.
        let felts = ["green", "blue", "wine", "slate"];
        let themes = felts.map(|felt| ("light", false, felt)).into_iter();
        for (theme, high_contrast, felt) in themes.chain([
            ("dark", false, "green"),
            ("light", true, "blue"),
            ("dark", true, "wine"),
        ]) {
            let settings = json!({"theme": theme, "high_contrast": high_contrast, "felt": felt, "four_colour": felt != "green"});
            self.look(window, sign, SCROLL, &settings, |window| Paint::of(window).check_contrast());
        }
        self.look(window, sign, PHONE, &json!({}), |window| fits(window, false));
    }

    /// The same, and then closes what has opened.
    #[track_caller]
    fn glance<const N: usize>(&mut self, mut windows: [&mut Window; N], way: &[&str], sign: &str) {
        self.visit(windows.each_mut().map(|window| &mut **window), way, sign);
        windows[0].key(Key::Escape);
        windows[0].harness.step();
    }

    fn look(
        &mut self,
        window: &mut Window,
        stop: &str,
        size: Vec2,
        settings: &Value,
        check: impl Fn(&Window) -> Result<(), Fault>,
    ) {
        let mut all = json!({
            "language": "en", "text_size": 100, "theme": "dark", "high_contrast": false, "felt": "green",
            "four_colour": false, "large_print": false, "left_handed": false, "reduced_motion": true,
        });
        all.as_object_mut().unwrap().extend(settings.as_object().unwrap().clone());
        window.harness.ctx.all_styles_mut(|style| style.animation_time = 0.0);
        window.set(&all);
        // The harness takes its size in points, which the text size changes.
        for _ in 0..3 {
            let zoom = window.harness.ctx.zoom_factor();
            window.harness.set_size(size / zoom);
            window.harness.run_steps(2);
        }
        if let Err(fault) = check(window) {
            self.faults.push(format!("At {stop:?}, {size}, {settings}: {fault}"));
        }
    }

    fn end(self) {
        assert!(self.faults.is_empty(), "{}", self.faults.join("\n"));
    }
}

/// In Chinese, any English that has not gone through a message stands out.
fn fits(window: &Window, is_chinese: bool) -> Result<(), Fault> {
    let paint = Paint::of(window);
    Sight::of(window).check_layout(window).and_then(|()| paint.check_fit())?;
    let is_word = |word: &str| word.len() > 1 && word.bytes().all(|it| it.is_ascii_lowercase());
    let mut texts = paint.texts().map(|(.., text)| text.galley.text());
    match texts.find(|text| {
        is_chinese
            && !MAY_BE_ENGLISH.iter().any(|it| text.contains(it))
            && text.split(' ').any(is_word)
            && text.is_ascii()
    }) {
        Some(english) => Err(format!("{english:?} is not translated")),
        None => Ok(()),
    }
}

fn named(name: &str, launch: Launch) -> Launch {
    Launch { name: Some(name.into()), ..launch }
}

#[test]
fn home_and_its_sheets_can_be_read() {
    let (data, mut tour) = (tempdir().unwrap(), Tour::default());
    let window = &mut Window::open(data.path(), PHONE, named("Ann", Launch::default()));
    tour.visit([window], &["With a password", "On another server"], "New to Spider?");
    tour.glance([window], &["No lesson", "Settings"], "Large-print cards");
    tour.glance([window], &["How to play"], "The aim");
    tour.glance([window], &["Keys"], "List the legal moves");
    tour.glance([window], &["Statistics"], "With friends");
    tour.glance([window], &["Other deals"], "Plain shuffle");
    tour.glance([window], &["Open a saved race"], "Choose a file");
    tour.visit([window], &["Lesson"], "Lesson: 1 of");
    tour.visit([window], &["Done", "Puzzles"], "Show the answer");
    tour.end();
}

#[test]
fn a_solo_game_its_review_and_its_challenge_can_be_read() {
    let (data, mut tour, line) = (tempdir().unwrap(), Tour::default(), winning_line(DEAL));
    let window = &mut Window::open(data.path(), PHONE, named("Ann", solo("4-9f3a")));
    window.key(Key::D);
    tour.visit([window], &["Best move"], "Stop advising");
    tour.glance([window], &["Stop advising", "Restart"], "Restart?");
    window.key(Key::L);
    tour.glance([window], &[], "Deal a new row");
    tour.visit([window], &["Menu"], "Can this still be won?");
    tour.visit([window], &["Review this game"], "Try from here");

    let window = &mut Window::open(data.path(), PHONE, named("Ann", solo(DEAL)));
    window.play_by_keys(DEAL, &line);
    tour.visit([window], &[], "You won!");
    tour.glance([window], &["Share"], "Share your result");
    let link = window.copies(&["Challenge a friend", "Copy link"]);
    tour.glance([window], &[], "Copy link");

    let data = tempdir().unwrap();
    let challenge = Launch { challenge: link.parse().ok(), ..Launch::default() };
    let window = &mut Window::open(data.path(), PHONE, named("Bo", challenge));
    tour.visit([window], &[], "Ann challenges you");
    tour.glance([window], &["Play", "Standings: "], "Chart of progress");
    window.key(Key::D);
    tour.visit([window], &["Menu", "Give up", "Yes, give up"], "Send a reply");
    tour.end();
}

#[test]
fn a_lobby_and_its_pages_can_be_read() {
    let (mut party, mut tour) = (Party::gather(PHONE), Tour::default());
    let Party { guest, host, .. } = &mut party;
    let invite = host.find("http://").0.parse().ok();
    let data = tempdir().unwrap();
    let newcomer = &mut Window::open(data.path(), PHONE, Launch { invite, ..Launch::default() });
    newcomer.type_into("Your name", "Cy");
    tour.visit([newcomer, host, guest], &[], "You are invited");
    tour.visit([newcomer, host, guest], &["I've been here before"], "Be yourself again");

    host.press(&[
        "Winnable",
        "Add Easy bot",
        "Add Novice bot",
        "Limited",
        "Stays open: more",
        "Offer to finish",
    ]);
    tour.visit([host, guest], &[], "Start without the rest");
    tour.visit([guest, host], &[], "Routine endings");
    tour.glance([guest, host], &["Chat"], "Good luck!");
    tour.glance([host, guest], &["Options for Bo"], "Give them the room");
    tour.glance([host, guest], &["Name the room"], "Delete the room");
    tour.glance([host, guest], &["My devices", "Make my personal link"], "Copy my personal link");
    tour.glance([host, guest], &["Invite over the internet"], "Public address");
    tour.visit([host, guest], &["Set up a daily"], "Turn the daily on");
    tour.visit([host, guest], &["Turn the daily on"], "Month");
    guest.press(&["Menu", "Leave the room", "Yes, leave"]);
    let home = &mut Window::open(party.data[1].path(), PHONE, Launch::default());
    tour.visit([home], &[], "Today's daily is waiting.");
    tour.end();
}

#[test]
fn a_race_and_its_results_can_be_read() {
    let (mut party, mut tour) = (Party::gather(PHONE), Tour::default());
    party.start();
    let Party { guest, host, .. } = &mut party;
    guest.play_by_keys(DEAL, &winning_line(DEAL)[..40]);
    host.play_by_drag(&[Move::Deal]);
    host.click("Nice!");
    guest.find_with("Standings: 1st", "ahead of Ann");
    tour.visit([guest, host], &[], "Chat, with 1 new line");
    tour.glance([guest, host], &["Standings: "], "2nd: Ann");
    tour.visit([host, guest], &["Menu"], "Pause the race");
    tour.visit([host, guest], &["Pause the race"], "The host has paused");
    tour.visit([guest, host], &["Menu", "Give up"], "Give up?");
    tour.visit([guest, host], &["Yes, give up"], "Board of Ann");
    host.press(&["Menu", "End the race", "Yes, end it"]);
    tour.visit([guest, host], &[], "You win!");
    tour.visit([guest, host], &["Watch the replay"], "Board 2");
    tour.visit([guest, host], &["Done", "Lobby", "Members"], "Page of Ann");
    tour.visit([guest, host], &["Page of Ann"], "Head to head");
    guest.key(Key::Escape);
    tour.glance([guest, host], &["History"], "More on race 1");
    tour.glance([guest, host], &["Seasons"], "Save season 1");
    tour.end();
}
