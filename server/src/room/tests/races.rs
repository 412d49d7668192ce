use spider_engine::{Move, Suits};
use spider_protocol::*;

use super::rig::{Rig, ms, secs};
use crate::limits;

fn standings_heard(rig: &Rig, player: usize) -> Vec<usize> {
    let rows = |message: &ServerMessage| match message {
        ServerMessage::Standings { rows, .. } => Some(rows.len()),
        _ => None,
    };
    rig.players[player].heard.iter().filter_map(rows).collect()
}

#[test]
fn the_earlier_finish_wins_and_the_race_ends_when_all_are_done() {
    let mut rig = Rig::racing(&["Ann", "Bo", "Cy"]);
    rig.pass(secs(60));
    rig.win(1);
    rig.pass(ms(300));
    rig.win(0);
    assert!(rig[0].results().is_none());
    rig.ask(2, &ClientMessage::GiveUp { race: RaceId(1) });

    assert_eq!(rig.places(2), "1 Bo, 2 Ann, 3 Cy");
    let results = rig[2].results().unwrap();
    let times: Vec<_> = results.rows.iter().map(|row| row.time_ms).collect();
    assert_eq!(times, [Some(RaceTime(60_000)), Some(RaceTime(60_300)), None]);
    assert_eq!((results.ending, results.rows[0].progress), (Ending::AllDone, 140));
}

#[test]
fn the_rest_play_on_for_the_grace_after_the_first_win() {
    let mut rig = Rig::racing(&["Ann", "Bo"]);
    rig.pass(secs(10));
    rig.win(0);
    rig.pass(secs(179));
    assert_eq!(rig[1].room().unwrap().race.as_ref().unwrap().ends_at_ms, RaceTime(190_000));
    rig.pass(secs(1));
    assert_eq!(rig[1].results().unwrap().ending, Ending::TimeUp);
}

#[test]
fn when_nobody_finishes_everyone_is_ranked_and_who_never_moved_is_last() {
    let mut rig = Rig::racing(&["Idle", "Later", "Sooner", "Dealer", "Idle too"]);
    rig.follow_line(2, 30);
    rig.pass(secs(1));
    rig.follow_line(1, 30);
    rig.play(3, &[Move::Deal, Move::Undo]);
    rig.pass(secs(1200));
    assert_eq!(rig[0].results().unwrap().time_ms, RaceTime(1_200_000));
    assert_eq!(rig.places(0), "1 Sooner, 2 Later, 3 Dealer, 4 Idle, 4 Idle too");
}

#[test]
fn making_and_breaking_a_link_a_hundred_times_stands_as_doing_it_once() {
    let mut rig = Rig::racing(&["Once", "Often"]);
    rig.follow_line(0, 1);
    for _ in 0..100 {
        rig.follow_line(1, 1);
        rig.play(1, &[Move::Undo]);
        rig.pass(ms(50));
    }
    rig.pass(limits::BATCH);
    let [once, often] = rig[0].standings() else { panic!("there are two rows") };
    assert!(once.progress > 0);
    assert_eq!((often.place, often.progress, often.score), (once.place, once.progress, 500));
}

#[test]
fn standings_are_batched_and_carry_only_changed_rows() {
    let mut rig = Rig::racing(&["Ann", "Bo", "Cy"]);
    rig.follow_line(0, 5);
    rig.pass(secs(1));
    rig.players[2].heard.clear();
    rig.follow_line(0, 15);
    rig.pass(ms(499));
    assert_eq!(standings_heard(&rig, 2), [1]);
    assert_eq!(rig[2].standings()[0].moves, 15);
    rig.pass(secs(10));
    assert_eq!(standings_heard(&rig, 2), [1]);
}

#[test]
fn someone_who_is_away_keeps_their_row_and_is_not_done() {
    let mut rig = Rig::racing(&["Ann", "Bo", "Cy"]);
    rig.follow_line(1, 20);
    rig.unplug(1);
    rig.win(0);
    rig.ask(2, &ClientMessage::GiveUp { race: RaceId(1) });
    rig.pass(secs(1));
    let rows: Vec<_> = rig[0].standings().iter().map(|row| (row.place, row.status)).collect();
    assert_eq!(
        rows,
        [(1, RacerStatus::Finished), (2, RacerStatus::Away), (3, RacerStatus::GaveUp)]
    );
    assert!(rig[0].results().is_none());
}

#[test]
fn someone_who_leaves_keeps_their_best_position_and_can_be_overtaken() {
    let mut rig = Rig::racing(&["Ann", "Bo"]);
    rig.follow_line(1, 10);
    rig.leave(1);
    assert_eq!(rig.places(0), "1 Bo, 2 Ann");
    rig.follow_line(0, 60);
    rig.pass(limits::BATCH);
    assert_eq!(rig.places(0), "1 Ann, 2 Bo");
}

#[test]
fn a_latecomer_sees_the_standings_and_races_next_time() {
    let mut rig = Rig::racing(&["Ann"]);
    rig.follow_line(0, 5);
    let late = rig.join("Late");
    assert_eq!((rig.places(late), rig[late].is_racing()), ("1 Ann".into(), false));
    rig.ready(late);
    rig.win(0);
    rig.ask(0, &ClientMessage::Start);
    rig.pass(limits::COUNTDOWN);
    assert!(rig[late].is_racing());
}

#[test]
fn a_last_move_that_is_resent_finishes_exactly_once() {
    for arrived_first in [false, true] {
        let mut rig = Rig::racing(&["Ann"]);
        let (last, number) = (*rig.line.last().unwrap(), rig.line.len() as u32);
        rig.follow_line(0, number as usize - 1);
        if arrived_first {
            rig.players[0].session.play(last.into()).unwrap();
        }
        rig.unplug(0);
        if !arrived_first {
            rig.play(0, &[last]);
        }
        rig.plug(0);
        rig.ask(
            0,
            &ClientMessage::Move { race: RaceId(1), number: MoveNumber(number), play: last },
        );

        assert!(rig[0].table().unwrap().view().board().is_won());
        assert_eq!(rig[0].results().unwrap().rows[0].moves, number);
        let is_results = |heard: &&ServerMessage| matches!(heard, ServerMessage::Results(_));
        assert_eq!(rig.players[0].heard.iter().filter(is_results).count(), 1);
    }
}

#[test]
fn a_move_that_arrives_after_the_limit_is_refused_even_if_the_timer_is_late() {
    let mut rig = Rig::racing(&["Ann"]);
    rig.now += secs(1200);
    rig.play(0, &[Move::Deal]);
    assert_eq!(rig[0].results().unwrap().rows[0].moves, 0);
    assert_eq!(rig[0].table().unwrap().view().moves(), 0);
}

#[test]
fn pace_bots_finish_near_their_targets_at_an_uneven_pace() {
    let mut rig = Rig::with(&["Ann"]);
    rig.configure(Configure { grace_secs: Some(1200), ..Configure::default() });
    BotLevel::ALL.iter().for_each(|&level| rig.ask(0, &ClientMessage::AddBot { level }));
    rig.start_all();
    let mut moves = Vec::new();
    for _ in 0..20 {
        rig.pass(secs(10));
        moves.extend(
            rig[0]
                .standings()
                .iter()
                .filter(|row| row.name.as_str() == "Hard bot")
                .map(|row| row.moves),
        );
    }
    let paces: Vec<u32> = moves.windows(2).map(|pair| pair[1] - pair[0]).collect();
    assert!(paces.iter().max().unwrap() >= &(2 * paces.iter().min().unwrap()), "{paces:?}");

    rig.pass(secs(1000));
    assert_eq!(rig.places(0), "1 Hard bot, 2 Medium bot, 3 Easy bot, 4 Ann");
    for (row, level) in rig[0].standings().iter().zip(BotLevel::ALL.iter().rev()) {
        let ratio =
            row.time_ms.unwrap().since(RaceTime::START).div_duration_f64(level.target(Suits::One));
        assert!(row.bot && (0.9..1.1).contains(&ratio), "{ratio}");
    }
}
