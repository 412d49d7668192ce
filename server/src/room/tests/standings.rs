//! How soon each change of the standings reaches rivals, and in how many messages.

use rand::{RngExt, SeedableRng, rngs::StdRng};
use spider_engine::Move;
use spider_protocol::{RacerStatus, ServerMessage, Standing};

use super::rig::*;
use crate::room::state::standings;

fn row_of(rig: &Rig, racer: usize, seen_by: usize) -> &Standing {
    rig[seen_by].standings().iter().find(|row| row.player == rig.id(racer)).unwrap()
}

#[test]
fn a_figure_waits_for_the_readers_own_move_or_for_half_a_second() {
    let mut rig = Rig::racing(&["Ann", "Bo", "Cy"]);
    rig.follow_line(0, 1);
    rig.pass(ms(100));
    rig.follow_line(1, 1);
    rig.pass(secs(1));

    rig.follow_line(0, 2);
    rig.pass(ms(300));
    assert_eq!([0, 1, 2].map(|reader| row_of(&rig, 0, reader).moves), [2, 1, 1]);
    rig.play(1, &[Move::Undo]);
    assert_eq!([1, 2].map(|reader| row_of(&rig, 0, reader).moves), [2, 1]);
    rig.pass(ms(195));
    assert_eq!((row_of(&rig, 0, 2).moves, row_of(&rig, 1, 2).undos), (2, 1));
}

#[test]
fn no_reader_is_ever_over_100_ms_behind_in_place_runs_or_status_or_500_ms_in_anything() {
    let mut rig = Rig::racing(&["Ann", "Bo", "Cy", "Di"]);
    let (tv, mut rng) = (rig.watch("Tv"), StdRng::seed_from_u64(1));
    let headline = |row: &Standing| (row.place, row.runs, row.status);
    // The true rows at every 5 ms.
    let mut truths: Vec<Vec<Standing>> = Vec::new();
    while let Some(race) = rig.room.state().running() {
        truths.push(standings(race, |_| false));
        let lately = |ms: usize| truths.iter().rev().take(ms / 5).flatten();
        for seen in (0..=tv).flat_map(|reader| rig[reader].standings()) {
            assert!(
                lately(100).any(|it| it.player == seen.player && headline(it) == headline(seen))
            );
            assert!(lately(500).any(|it| it == seen));
        }
        let mover = rng.random_range(0..100);
        if mover < tv && row_of(&rig, mover, mover).status == RacerStatus::Racing {
            let made = rig[mover].table().unwrap().view().moves() as usize;
            rig.follow_line(mover, made + 1);
        }
        rig.pass(ms(5));
    }
    assert!(truths.len() > 5000);
}

#[test]
fn racers_who_keep_moving_and_keep_their_places_get_rows_only_with_their_answers() {
    let mut rig = Rig::racing(&["Ann", "Bo", "Cy"]);
    for racer in 0..3 {
        rig.follow_line(racer, 1);
        rig.pass(secs(1));
    }
    rig.players[0].heard.clear();
    for next in [Move::Undo, rig.line[0]].repeat(10) {
        for racer in 0..3 {
            rig.play(racer, &[next]);
            rig.pass(ms(150));
        }
    }
    let kinds = rig.players[0].heard.iter().filter_map(|message| match message {
        ServerMessage::Ack { .. } => Some('a'),
        ServerMessage::Standings { .. } => Some('s'),
        _ => None,
    });
    assert_eq!(kinds.collect::<String>(), "as".repeat(20));
}
