//! What a player hears, what a screen reader is told, and the end of a game.

use std::{cell::RefCell, path::Path, rc::Rc};

use egui::{Event, Key, ViewportCommand, ViewportId, accesskit::Role};
use egui_kittest::kittest::{NodeT, Queryable};
use serde_json::json;
use spider_engine::Move;
use spider_race::Launch;
use tempfile::tempdir;

use crate::{rig::*, rooms::Party};

/// The sounds that have been played, each with its volume.
#[derive(Clone, Default)]
struct Ear(Rc<RefCell<Vec<(String, f32)>>>);

impl Ear {
    fn at(&self, data: &Path, launch: Launch) -> Window {
        let heard = self.0.clone();
        Window::open_on(data, PHONE, launch, |it| {
            it.with_listener(move |sound, volume| heard.borrow_mut().push((sound, volume)))
        })
    }

    fn has_heard(&self, sound: &str) -> bool {
        self.0.borrow().iter().any(|it| it.0 == sound)
    }

    fn take(&self) -> Vec<String> {
        self.0.take().into_iter().map(|(sound, _)| sound).collect()
    }
}

/// What a screen reader was last given to say.
fn speech(window: &Window) -> String {
    let nodes = window.harness.root().children_recursive().map(|node| node.accesskit_node());
    let mut unseen = nodes.filter(|node| node.role() == Role::Status && !node.has_bounds());
    unseen.next().and_then(|node| node.label()).unwrap_or_default()
}

/// The part of the winning line after which the table offers to finish.
fn play_until_routine(window: &mut Window) -> usize {
    let line = winning_line(DEAL);
    let is_offered = |next: &Move| {
        window.play_by_drag(&[*next]);
        window.until("every card", |it| {
            it.board().iter().all(|card| !card.ends_with("turning up")).then_some(())
        });
        window.harness.step();
        window.look_for("Finish").is_some_and(|it| it.0 == "Finish")
    };
    line.len() - 1 - line[..line.len() - 1].iter().position(is_offered).unwrap_or(line.len() - 1)
}

#[test]
fn each_thing_that_happens_has_one_sound_at_the_volume_that_is_set_and_none_when_muted() {
    let (data, ear, line) = (tempdir().unwrap(), Ear::default(), winning_line(DEAL));
    let mut window = ear.at(data.path(), solo(DEAL));
    window.pass(1.0);
    [Key::U, Key::D, Key::U].into_iter().for_each(|key| window.key(key));
    assert_eq!(ear.take(), ["Refusal", "Deal", "Card"]);

    window.press(&["Menu", "Settings", "Volume: less"]);
    assert_eq!(ear.0.take(), [("Tick".into(), 0.6)]);
    window.press(&["Mute sounds", "Close"]);
    window.play_by_drag(&line[..1]);
    assert_eq!(ear.take(), [""; 0]);

    window.set(&json!({"muted": false}));
    window.play_by_drag(&line[1..]);
    let sounds = ear.take();
    assert_eq!((sounds.len(), sounds.last().unwrap().as_str()), (line.len() - 1, "Finish"));
    assert!(sounds.contains(&"Run".into()));
}

#[test]
fn a_player_in_another_window_is_called_to_the_start_and_hears_of_being_overtaken() {
    let (Party { host, .. }, data, ear) =
        (&mut Party::gather(PHONE), tempdir().unwrap(), Ear::default());
    let invite = host.find("http://").0.parse().ok();
    let mut cy =
        ear.at(data.path(), Launch { invite, name: Some("Cy".into()), ..Launch::default() });
    cy.click("I'm ready");
    host.find("1 of 2 ready");
    cy.harness.input_mut().focused = false;
    host.click("Start without the rest");
    let title = |window: &Window| {
        let commands = &window.harness.output().viewport_output[&ViewportId::ROOT].commands;
        commands.iter().find_map(|it| {
            if let ViewportCommand::Title(title) = it { Some(title.clone()) } else { None }
        })
    };
    assert_eq!(cy.until("a new title", title), "The race is starting · Spider Race");
    assert!(ear.has_heard("Call"));
    cy.harness.input_mut().focused = true;
    cy.send([Event::WindowFocused(true)]);
    assert_eq!(title(&cy).unwrap(), "Spider Race");

    let line = winning_line(DEAL);
    cy.find("Stock: 5");
    cy.play_by_drag(&line[..8]);
    cy.find_with("Standings: 1st", "ahead of");
    host.find_with("1st: Cy", "8 moves");
    assert!(!ear.has_heard("Overtaken"));
    host.play_by_drag(&line[..30]);
    cy.until("being overtaken", |_| ear.has_heard("Overtaken").then_some(()));
    assert!(speech(&cy).contains("You are 2nd of 2"), "{}", speech(&cy));
}

#[test]
fn a_screen_reader_is_told_of_a_move_and_its_turned_card_and_can_read_a_column_and_pick_any_move() {
    let (data, mut game) = (tempdir().unwrap(), game(DEAL));
    let mut window = Window::open(data.path(), DESKTOP, solo(DEAL));
    let last =
        |game: &spider_engine::Game, column| game.board().check_pick(column, 1).unwrap().name();
    window.key(Key::R);
    assert!(speech(&window).ends_with(&format!("Column 10: {}", last(&game, 9))));
    window.key(Key::ArrowRight);
    window.key(Key::ArrowRight);
    assert_eq!(speech(&window), format!("Column 2: 5 face down, {}", last(&game, 1)));

    let next = Move::from(game.view().hints()[0]);
    let Move::Shift(shift) = next else { panic!("{next}") };
    let ((from, to, _), card) = (shift.parts(), last(&game, shift.from.into()));
    window.harness.get_by_label("Legal moves").click_accesskit();
    window.click(&format!("Column {} to {}: {card} on {}", from + 1, to + 1, last(&game, to)));
    game.play(next).unwrap();
    assert_eq!(
        speech(&window),
        format!("{card} to column {}. Column {} shows {}", to + 1, from + 1, last(&game, from))
    );
}

#[test]
fn a_solo_game_offers_to_finish_and_that_counts_as_a_win() {
    let data = tempdir().unwrap();
    let mut window = Window::open(data.path(), PHONE, solo(DEAL));
    assert!(play_until_routine(&mut window) > 1);
    window.find("The rest is routine");
    assert!(window.board().iter().all(|card| !card.ends_with("face down")));
    window.click("Finish");
    window.find("You won!");
    window.find("Streak: 1");
}

#[test]
fn a_race_offers_to_finish_only_under_the_rooms_rule() {
    let mut party = Party::gather(PHONE);
    party.start();
    assert_eq!(play_until_routine(&mut party.guest), 0);
    party.guest.key(Key::F);
    party.guest.pass(1.0);
    party.guest.find("Complete runs: 7 of 8");

    let mut party = Party::gather(PHONE);
    party.host.click("Offer to finish");
    party.guest.find("Routine endings");
    party.start();
    assert!(play_until_routine(&mut party.guest) > 1);
    party.guest.click("Finish");
    party.guest.find("You finished 1st");
}

#[test]
fn a_racer_on_a_phone_sees_a_count_of_new_lines_and_reacts_without_losing_the_table() {
    let mut party = Party::gather(PHONE);
    party.start();
    let Party { guest, host, .. } = &mut party;
    host.press(&["Good luck!", "Oops"]);
    let cards_top = guest.find("Stock").1.top();
    for label in ["Chat, with 2 new lines", "Standings: "] {
        assert!(guest.find(label).1.bottom() <= cards_top, "{label}");
    }
    guest.press(&["Chat, with", "Nice!"]);
    host.find("Bo: Nice!");
    guest.find("Bo: Nice!");
    assert!(guest.find("Chat").0 == "Chat" && !guest.shows("Message"));
}

#[test]
fn a_left_hand_has_the_stock_and_deal_on_its_side() {
    let data = tempdir().unwrap();
    let mut window = Window::open(data.path(), PHONE, solo(DEAL));
    let on_the_left = |window: &mut Window| {
        ["Stock", "Deal"].map(|it| window.find(it).1.center().x < PHONE.x / 2.0)
    };
    assert_eq!(on_the_left(&mut window), [false; 2]);
    window.press(&["Menu", "Settings", "Left-handed", "Close"]);
    assert_eq!(on_the_left(&mut window), [true; 2]);
}
