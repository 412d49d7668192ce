//! A seeded random walk over the app, which checks after each step what a player relies on.
//!
//! A solo walk is the same for the same seed. In a room, the server's deals and timing differ from
//! run to run, so a failure also lists the steps that led to it.

mod plant;
mod player;
mod promises;
mod walker;

use std::ops::Range;

use self::{
    plant::Plant,
    walker::{Start, Walker},
};

const STEPS: usize = 120;

fn seeds() -> Range<u64> {
    let text = std::env::var("SPIDER_WALKS").unwrap_or("0..3".into());
    let (from, to) = text.split_once("..").expect("SPIDER_WALKS looks like 0..3");
    from.parse().unwrap()..to.parse().unwrap()
}

fn walk_every_seed(start: Start) {
    for seed in seeds() {
        println!("{start:?}, seed {seed}");
        let mut walker = Walker::new(start, seed, None);
        if let Err(fault) = walker.walk(STEPS) {
            panic!("seed {seed}: {fault}\nafter: {}", walker.trail());
        }
    }
}

#[test]
fn a_solo_walk_breaks_no_promise() {
    walk_every_seed(Start::Solo);
}

#[test]
fn a_walk_in_a_room_breaks_no_promise() {
    walk_every_seed(Start::Room);
}

#[test]
fn every_planted_fault_is_caught() {
    for (start, plant, finding) in [
        (Start::Solo, Plant::MissingCard, "103 cards"),
        (Start::Solo, Plant::Forgets("moves"), "a restart changed the table"),
        (Start::Solo, Plant::Forgets("elapsed_ms"), "a restart changed the clock"),
        (Start::Solo, Plant::Forgets("played"), "a restart changed the statistics"),
        (Start::Solo, Plant::NoQuestions, "with no question"),
        (Start::Room, Plant::NoQuestions, "with no question"),
        (Start::Solo, Plant::NoGuard, "a double press"),
        (Start::Solo, Plant::ButtonOffTheSide, "off the screen"),
        (Start::Solo, Plant::ButtonOffTheFoot, "off the screen"),
        (Start::Solo, Plant::ButtonOverTheMenu, "lies under"),
        (Start::Solo, Plant::CutText, "is cut short"),
    ] {
        let caught = |seed| {
            let outcome = Walker::new(start, seed, Some(plant)).walk(STEPS);
            outcome.is_err_and(|fault| fault.contains(finding))
        };
        assert!((0..10).any(caught), "{plant:?} went unnoticed");
    }
}
