//! A real room and real sessions, over a network, a clock and a store that all misbehave.
//!
//! One seed decides everything, so `SPIDER_SEEDS=17..18` replays the run that seed 17 had.

mod audit;
mod network;
mod player;
mod world;

use std::ops::Range;

use self::world::World;

/// A fault that is put in on purpose, to show that the checks can fail.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Plant {
    /// The store gives its receipt before it writes.
    EagerReceipt,
    /// The store forgets its last pages in a crash.
    Forgetful,
    /// A move is made a second time, under the next number.
    DoubledMove,
    /// An acknowledgement carries a card from the stock.
    LeakedCard,
    /// A race's results change from one telling to the next.
    SecondResult,
    /// A pause is never lifted.
    EndlessRace,
}

fn seeds() -> Range<u64> {
    let text = std::env::var("SPIDER_SEEDS").unwrap_or("0..300".into());
    let (from, to) = text.split_once("..").expect("SPIDER_SEEDS looks like 0..300");
    from.parse().unwrap()..to.parse().unwrap()
}

#[test]
fn no_seed_loses_or_doubles_a_move_leaks_a_card_or_leaves_a_race_without_one_result() {
    let mut total = audit::Tally::default();
    for seed in seeds() {
        match World::new(seed, None).run() {
            Ok(tally) => total.add(&tally),
            Err(fault) => panic!("seed {seed}: {fault}"),
        }
    }
    println!("{total:?}");
    assert!(seeds().count() < 100 || total.covers_everything(), "{total:?}");
}

#[test]
fn every_planted_fault_is_caught() {
    for (plant, finding) in [
        (Plant::EagerReceipt, "not stored"),
        (Plant::Forgetful, "lost"),
        (Plant::DoubledMove, "never made"),
        (Plant::LeakedCard, "hidden card"),
        (Plant::SecondResult, "two results"),
        (Plant::EndlessRace, "never ended"),
    ] {
        let caught =
            |seed| World::new(seed, Some(plant)).run().is_err_and(|fault| fault.contains(finding));
        assert!((0..60).any(caught), "{plant:?} went unnoticed");
    }
}
