//! The running table, and the races that a room has had.

use spider_engine::Move;
use spider_protocol::*;

use super::rig::{Rig, ms, secs};
use crate::limits::Bucket;

/// Runs a race in which these players finish in this order, and the rest never move.
fn race(rig: &mut Rig, order: &[usize]) {
    rig.start_all();
    for &player in order {
        rig.pass(secs(1));
        rig.win(player);
    }
    rig[0].race().into_iter().for_each(|race| rig.ask(0, &ClientMessage::EndRace { race }));
}

fn table(rig: &Rig) -> String {
    let rows =
        rig[0].series().rows.iter().map(|row| format!("{} {} {}", row.place, row.name, row.points));
    rows.collect::<Vec<_>>().join(", ")
}

#[test]
fn a_series_gives_points_by_place_takes_latecomers_and_ends_after_its_races() {
    let mut rig = Rig::with(&["Ann", "Bo", "Idle"]);
    rig.configure(Configure { series_races: Some(3), ..Configure::default() });
    race(&mut rig, &[0, 1]);
    race(&mut rig, &[1, 0]);
    race(&mut rig, &[]);
    assert_eq!((rig[0].series().races, table(&rig)), (2, "1 Ann 18, 1 Bo 18, 3 Idle 0".into()));

    let late = rig.join("Late");
    rig.configure(Configure { hints: Some(false), ..Configure::default() });
    race(&mut rig, &[late, 1, 0]);
    rig.crash();
    assert_eq!(table(&rig), "1 Bo 26, 2 Ann 24, 3 Late 10, 4 Idle 0");
    assert!(rig[late].series().is_over(&rig[late].room().unwrap().settings));

    race(&mut rig, &[2]);
    assert_eq!(table(&rig), "1 Idle 10, 2 Ann 0, 2 Bo 0, 2 Late 0");
    rig.ask(0, &ClientMessage::NewSeries);
    assert_eq!((table(&rig), rig[0].past_races().len()), (String::new(), 5));
}

#[test]
fn an_export_is_refused_until_its_race_is_over_and_then_has_every_move_and_its_time() {
    let mut rig = Rig::racing(&["Ann", "Bo"]);
    let fetch = |rig: &mut Rig, race| {
        rig.players[0].session.fetch_export(RaceId(race));
        rig.pass(secs(0));
        let Some(Event::Export(_, outcome)) = rig.events(0).pop() else { panic!("it is answered") };
        outcome.map_err(|problem| problem.code)
    };
    rig.pass(secs(2));
    rig.play(0, &[Move::Deal, Move::Undo]);
    rig.win(1);
    assert_eq!(
        (fetch(&mut rig, 1), fetch(&mut rig, 2)),
        (Err(ProblemCode::NotNow), Err(ProblemCode::NoSuchRace))
    );

    rig.ask(0, &ClientMessage::GiveUp { race: RaceId(1) });
    rig.start_all();
    let export = Export::read(fetch(&mut rig, 1).unwrap().as_bytes()).unwrap();
    let [bo, ann] = &export.entries[..] else { panic!("there are two records") };
    assert_eq!((bo.place, ann.place, ann.name.clone()), (Some(1), Some(2), Some(Name::new("Ann"))));
    assert_eq!(
        (&ann.moves[..], &ann.times_ms[..]),
        (&[Move::Deal, Move::Undo][..], &[RaceTime(2000); 2][..])
    );
    assert_eq!(ann.fairness(&export.deal), Fairness::Kept(104));
    assert_eq!([ann.began, rig[0].past_races()[0].began], ["2026-12-25T00:00:00Z".parse().ok(); 2]);
}

#[test]
fn each_client_checks_the_deal_against_the_commitment_and_the_cards_that_it_saw() {
    let mut rig = Rig::racing(&["Ann", "Bo"]);
    let (promised, tv) = (rig[0].race_info().unwrap().commitment, rig.watch("Tv"));
    rig.play(1, &[Move::Deal]);
    rig.ask(0, &ClientMessage::EndRace { race: RaceId(1) });
    assert_eq!(promised, rig[0].results().unwrap().code.map(Commitment::to));
    let late = rig.join("Late");
    let outcomes = [0, 1, tv, late].map(|player| rig[player].fairness().unwrap());
    assert_eq!(
        outcomes,
        [Fairness::Kept(10), Fairness::Kept(20), Fairness::Kept(0), Fairness::NotSeen]
    );

    let swapped = Results { code: "1-ff".parse().ok(), ..rig[0].results().unwrap().clone() };
    rig.players[0].session.handle_message(rig.now, &encode(&ServerMessage::Results(swapped)));
    assert_eq!(rig[0].fairness(), Some(Fairness::WrongCode));
}

#[test]
fn a_race_that_the_store_has_swept_is_no_longer_offered_and_its_number_is_not_used_again() {
    let mut rig = Rig::with(&["Ann"]);
    let offered = |rig: &Rig| Vec::from_iter(rig[0].past_races().iter().map(|past| past.race.0));
    (0..2).for_each(|_| race(&mut rig, &[]));
    rig.disk.exports.remove(&RaceId(1));
    rig.join("Bo");
    assert_eq!(offered(&rig), [2]);

    rig.disk.exports.clear();
    rig.crash();
    assert_eq!(offered(&rig), [0; 0]);
    race(&mut rig, &[]);
    assert_eq!(offered(&rig), [3]);
}

#[test]
fn long_exports_are_fetched_within_the_message_rate_and_leave_some_of_it_for_moves() {
    let mut rig = Rig::with(&["Ann"]);
    race(&mut rig, &[]);
    let text = "a page\n".repeat(200);
    rig.disk.exports.insert(RaceId(1), text.clone());
    let mut rate = Bucket::default();
    for _ in 0..2 {
        rig.players[0].session.fetch_export(RaceId(1));
        let began = rig.now;
        let fetched = loop {
            rig.pass(ms(40));
            let heard = std::mem::take(&mut rig.players[0].heard);
            let pages =
                heard.iter().filter(|it| matches!(it, ServerMessage::Export { .. })).count();
            let with_a_move = pages as u32 * limits::REQUEST_COST + 1;
            assert!(rate.take(limits::MESSAGE_RATE, with_a_move, rig.now));
            assert!(rig.now < began + secs(13));
            if let Some(event) = rig.events(0).pop() {
                break event;
            }
        };
        assert_eq!(fetched, Event::Export(RaceId(1), Ok(text.clone())));
    }
}

#[test]
fn the_offer_to_finish_is_off_until_the_host_turns_it_on_and_then_holds_for_every_racer() {
    let mut rig = Rig::with(&["Ann", "Bo"]);
    assert!(!rig[1].room().unwrap().settings.rules.auto_finish);
    rig.configure(Configure { auto_finish: Some(true), ..Configure::default() });
    rig.crash();
    race(&mut rig, &[0, 1]);
    assert_eq!([0, 1].map(|racer| rig[racer].results().unwrap().rules.auto_finish), [true; 2]);
}
