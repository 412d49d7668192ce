//! Late attempts, their ghosts, and how an open race settles.

use std::time::Duration;

use spider_engine::Move;
use spider_protocol::*;

use super::rig::{Rig, context, ms, secs};
use crate::{
    journal::seal,
    limits,
    room::{Room, paused_snapshot},
    store::JournalPage,
};

const RACE: RaceId = RaceId(1);
const DAY: Duration = Duration::from_hours(24);

/// Ann has won live, at a move a second.
fn won_by_ann(names: &[&str]) -> Rig {
    let mut rig = Rig::missed_by_all_but_the_first(names);
    rig.win_at_pace(0, secs(1));
    rig
}

fn part(rig: &Rig, player: usize) -> Option<Part> {
    Some(rig[player].open_races().race(RACE)?.part)
}

#[test]
fn a_member_hears_that_they_can_still_play_before_they_hear_the_results() {
    let rig = won_by_ann(&["Ann", "Bo"]);
    let heard = rig.players[1].heard.iter();
    let mut before = heard.take_while(|it| !matches!(it, ServerMessage::Results(_)));
    let is_to_play = |open: &OpenRaces| open.race(RACE).is_some_and(|it| it.part == Part::ToPlay);
    assert!(rig[1].results().is_some());
    assert!(before.any(|it| matches!(it, ServerMessage::OpenRaces(open) if is_to_play(open))));
}

#[test]
fn a_late_attempt_is_timed_on_its_own_clock_and_the_last_one_settles_the_race_once() {
    let mut rig = won_by_ann(&["Ann", "Bo", "Cy"]);
    let moves = rig.line.len() as i64;
    assert!(rig[0].results().unwrap().provisional);
    assert_eq!((rig.points(0).as_str(), part(&rig, 1)), ("", Some(Part::ToPlay)));

    rig.pass(secs(600));
    rig.begin(1, 1);
    rig.win_at_pace(1, ms(500));
    let times: Vec<_> = rig[1].results().unwrap().rows.iter().map(|row| row.time_ms).collect();
    assert_eq!(times, [Some(RaceTime(500 * moves)), Some(RaceTime(1000 * moves))]);
    assert_eq!((rig.places(0).as_str(), rig.points(0).as_str()), ("1 Bo, 2 Ann", ""));
    rig.ask(1, &ClientMessage::Begin { race: RACE });
    assert_eq!(rig.errors(1), [ProblemCode::NotNow]);

    rig.begin(2, 1);
    rig.play(2, &[Move::Deal]);
    rig.give_up(2);
    rig.crash();
    for player in 0..3 {
        assert!(!rig[player].results().unwrap().provisional);
        assert_eq!((rig.points(player).as_str(), part(&rig, player)), ("Bo 10, Ann 8, Cy 6", None));
    }
    let late: Vec<_> = rig.export(0, 1).unwrap().entries.iter().map(|it| it.late).collect();
    assert_eq!((late, rig.disk.records.len()), (vec![true, false, true], 1));
}

#[test]
fn a_ghost_shows_at_each_second_what_its_player_showed_live_and_nothing_of_what_came_after() {
    let mut rig = Rig::missed_by_all_but_the_first(&["Ann", "Bo"]);
    let mut live = Vec::new();
    for second in 0..20 {
        rig.pass(ms(500));
        match second {
            ..12 => rig.follow_line(0, second + 1),
            12 => rig.play(0, &[Move::Undo, Move::Deal]),
            19 => rig.ask(0, &ClientMessage::GiveUp { race: RACE }),
            _ => {}
        }
        rig.pass(ms(500));
        live.push(Standing { ghost: true, ..rig[0].standings()[0].clone() });
    }
    rig.begin(1, 1);
    for (second, expected) in live.iter().enumerate() {
        rig.pass(secs(1));
        let ghost = rig[1].standings().iter().find(|row| row.ghost).unwrap();
        assert_eq!(ghost, expected, "second {second}");
        let latest = rig[1].traces().iter().map(|trace| trace.best().at).max();
        assert!(latest <= rig[1].race_time(rig.now));
    }
    rig.ask(1, &ClientMessage::LookUp { query: Query::Race { race: RACE } });
    assert!(rig[1].found(Query::Race { race: RACE }).unwrap().is_err());
    assert_eq!(rig.places(1), "1 Ann, 2 Bo");
    rig.follow_line(1, 60);
    rig.pass(limits::BATCH);
    assert_eq!(rig.places(1), "1 Bo, 2 Ann");
}

#[test]
fn a_reload_and_a_crash_return_to_the_same_board_and_closing_the_tab_does_not_stop_the_clock() {
    let mut rig = won_by_ann(&["Ann", "Bo", "Cy"]);
    rig.begin(1, 1);
    rig.follow_line(1, 20);
    let view = rig[1].table().unwrap().view().clone();
    rig.crash();
    let bo = rig.reopen(1);
    rig.ask(bo, &ClientMessage::Begin { race: RACE });
    assert_eq!((rig[bo].table().unwrap().view(), rig[bo].is_late()), (&view, true));

    rig.unplug(bo);
    let glimpse = rig.peek(bo);
    assert!(rig[glimpse].glimpse().unwrap().playing);
    rig.pass(secs(20 * 60));
    rig.plug(bo);
    let results = rig[bo].results().unwrap();
    assert_eq!((results.ending, results.rows[1].moves), (Ending::TimeUp, 20));
    assert_eq!(part(&rig, bo), Some(Part::Played));
}

#[test]
fn several_members_play_different_open_races_while_a_live_one_runs() {
    let mut rig = Rig::with(&["Ann", "Bo", "Cy", "Di"]);
    rig.configure(Configure { open_secs: Some(3600), ..Configure::default() });
    for _ in 0..2 {
        rig.ask(0, &ClientMessage::OpenRace);
    }
    rig.begin(0, 1);
    rig.begin(1, 2);
    // The owner is busy, so someone who is free can start.
    rig.ready(3);
    rig.ask(2, &ClientMessage::Start);
    rig.pass(limits::COUNTDOWN);
    (0..4).for_each(|player| rig.play(player, &[Move::Deal].repeat(player + 1)));
    rig.ask(1, &ClientMessage::JoinRace { race: RaceId(3) });
    rig.ask(2, &ClientMessage::Begin { race: RACE });
    rig.crash();
    let seen =
        |player: usize| (rig[player].race().unwrap().0, rig[player].your_standing().unwrap().moves);
    assert_eq!([0, 1, 2, 3].map(seen), [(1, 1), (2, 2), (3, 3), (3, 4)]);
    assert_eq!([1, 2].map(|player| rig.errors(player)), [[ProblemCode::NotNow]; 2]);

    rig.give_up(0);
    assert_eq!((rig[0].race(), rig[0].standings().len()), (Some(RaceId(3)), 2));
    [2, 3].into_iter().for_each(|player| rig.give_up(player));
    assert!(rig[0].is_host() && rig[1].is_racing());
}

#[test]
fn someone_who_began_a_moment_earlier_is_a_ghost_already() {
    let mut rig = won_by_ann(&["Ann", "Bo", "Cy"]);
    rig.begin(1, 1);
    rig.begin(2, 1);
    rig.follow_line(1, 30);
    let bo =
        |rig: &Rig| rig[2].standings().iter().find(|row| row.name.as_str() == "Bo").unwrap().moves;
    rig.pass(secs(2));
    assert_eq!((bo(&rig), rig[1].standings().len()), (0, 2));
    rig.pass(secs(2));
    assert_eq!(bo(&rig), 30);
}

#[test]
fn a_room_sleeps_with_its_race_open_and_whoever_comes_after_the_closing_time_settles_it() {
    let mut rig = won_by_ann(&["Ann", "Bo", "Cy"]);
    (0..3).for_each(|player| rig.leave(player));
    assert!(rig.room.is_finished() && rig.disk.state.asleep);
    rig.skipped += DAY / 2;
    let glimpse = rig.peek(1);
    assert_eq!(rig[glimpse].glimpse().unwrap().to_play, 1);
    let bo = rig.reopen(1);
    rig.begin(bo, 1);
    rig.win_at_pace(bo, ms(100));
    rig.leave(bo);

    rig.skipped += DAY / 2;
    let glimpse = rig.peek(bo);
    assert_eq!(rig[glimpse].glimpse().unwrap().news, 1);
    let ann = rig.reopen(0);
    assert_eq!(rig.points(ann), "Bo 10, Ann 8");
    let News { was, place, of, points, overtakers, .. } = rig[ann].open_races().news[0].clone();
    assert_eq!((was, place, of, points, overtakers), (1, 2, 2, Some(8), vec![Name::new("Bo")]));
    rig.ask(ann, &ClientMessage::ClearNews);
    assert_eq!(*rig[ann].open_races(), OpenRaces::default());
}

#[test]
fn an_attempt_that_is_under_way_at_the_closing_time_is_played_out_and_no_other_begins() {
    let mut rig = Rig::with(&["Ann", "Bo", "Cy"]);
    rig.configure(Configure { open_secs: Some(10), ..Configure::default() });
    rig.ask(0, &ClientMessage::OpenRace);
    rig.begin(1, 1);
    rig.pass(secs(10));
    rig.ask(2, &ClientMessage::Begin { race: RACE });
    assert_eq!((rig.errors(2), part(&rig, 2)), (vec![ProblemCode::NotNow], Some(Part::Missed)));
    assert_eq!(rig.export(2, 1).unwrap_err(), ProblemCode::NotNow);
    rig.win(1);
    assert_eq!((rig.points(2).as_str(), rig.export(2, 1).is_ok()), ("Bo 10", true));
}

#[test]
fn head_starts_are_those_of_the_deal_and_the_time_after_the_first_win_cuts_nobody_short() {
    let mut rig = Rig::with(&["Ann", "Bo", "Cy", "Di"]);
    let (open_secs, grace_secs, time_limit_secs) = (Some(3600), Some(0), Some(600));
    rig.configure(Configure { open_secs, grace_secs, time_limit_secs, ..Configure::default() });
    rig.ask(0, &ClientMessage::HeadStart { player: rig.id(2), secs: 60 });
    rig.ready(1);
    rig.ask(0, &ClientMessage::Start);
    rig.pass(limits::COUNTDOWN);
    rig.win(0);
    rig.pass(secs(30));
    rig.win(1);
    rig.ask(0, &ClientMessage::HeadStart { player: rig.id(3), secs: 60 });
    for player in [2, 3] {
        rig.begin(player, 1);
        assert_eq!(rig[player].race_info().unwrap().ends_at_ms, RaceTime(660_000));
        rig.pass(secs(40));
        rig.win(player);
    }
    let rows =
        rig[0].standings().iter().map(|row| format!("{} {}", row.name, row.time_ms.unwrap()));
    assert_eq!(rows.collect::<Vec<_>>(), ["Cy 0:40", "Ann 1:00", "Bo 1:30", "Di 1:40"]);
}

#[test]
fn a_race_that_every_member_ran_live_counts_at_once_but_a_lone_members_waits_for_all_their_friends()
{
    let mut rig = Rig::with(&["Ann"]);
    rig.configure(Configure { open_secs: Some(3600), ..Configure::default() });
    rig.ask(0, &ClientMessage::AddBot { level: BotLevel::Easy });
    rig.start_all();
    rig.win(0);
    let results = rig[0].results().unwrap();
    assert!(results.provisional && results.rows.iter().all(Standing::has_finished));

    let bo = rig.join("Bo");
    rig.begin(bo, 1);
    rig.give_up(bo);
    let marked: Vec<_> = rig[bo].standings().iter().map(|row| row.newcomer).collect();
    assert_eq!((marked, rig[bo].results().unwrap().provisional), (vec![false, false, true], true));
    rig.start_all();
    [0, bo].into_iter().for_each(|player| rig.win(player));
    assert_eq!((rig[0].results().unwrap().provisional, rig[0].series().races), (false, 1));
}

#[test]
fn only_a_named_host_closes_a_race_early_and_losing_the_last_member_to_play_settles_it() {
    for request in
        [ClientMessage::CloseRace { race: RACE }, ClientMessage::Remove { player: PlayerId(2) }]
    {
        let mut rig = won_by_ann(&["Ann", "Bo", "Cy"]);
        rig.ask(2, &ClientMessage::Pass { race: RACE });
        rig.ask(2, &ClientMessage::CloseRace { race: RACE });
        assert_eq!((rig.errors(2), rig.points(0).as_str()), (vec![ProblemCode::NotHost], ""));
        rig.ask(0, &request);
        assert_eq!(rig.points(0), "Ann 10");
    }
}

#[test]
fn a_room_with_too_many_open_races_opens_no_more_and_closes_none_but_still_races_live() {
    let mut rig = Rig::with(&["Ann", "Bo"]);
    rig.ask(0, &ClientMessage::OpenRace);
    rig.configure(Configure { open_secs: Some(7 * 24 * 3600 + 1), ..Configure::default() });
    rig.configure(Configure { open_secs: Some(7 * 24 * 3600), ..Configure::default() });
    rig.configure(Configure { deal: Some(DealChoice::Daily), ..Configure::default() });
    assert_eq!(rig.errors(0), [ProblemCode::BadSettings; 3]);
    (0..=limits::OPEN_RACES).for_each(|_| rig.ask(0, &ClientMessage::OpenRace));
    assert_eq!(rig.errors(0), [ProblemCode::Limit]);
    rig.ask(0, &ClientMessage::Start);
    rig.pass(limits::COUNTDOWN);
    rig.win(0);
    assert_eq!(
        (rig[1].open_races().races.len(), rig.points(1).as_str()),
        (limits::OPEN_RACES, "Ann 10")
    );

    // Nobody has played it, so it leaves no trace.
    rig.ask(0, &ClientMessage::CloseRace { race: RACE });
    assert_eq!((rig[1].past_races().len(), rig.disk.records.len()), (1, 1));
}

#[test]
fn an_attempt_gets_its_results_however_many_later_races_others_are_looking_at() {
    let mut rig = Rig::with(&["A", "B", "C", "D", "E", "F"]);
    rig.configure(Configure { open_secs: Some(3600), ..Configure::default() });
    (0..6).for_each(|_| rig.ask(0, &ClientMessage::OpenRace));
    for player in (0..6).rev() {
        let race = RaceId(player as u32 + 1);
        rig.begin(player, race.0);
        rig.ask(0, &ClientMessage::CloseRace { race });
        rig.give_up(player);
        assert_eq!(rig[player].results().map(|it| (it.race, it.provisional)), Some((race, false)));
    }
}

#[test]
fn an_export_that_changes_between_two_pages_is_fetched_afresh() {
    for last_to_play in [false, true] {
        let names = ["Ann", "Bo", "Cy", "Di"];
        let mut rig = won_by_ann(&names[..if last_to_play { 3 } else { 4 }]);
        rig.begin(1, 1);
        rig.give_up(1);
        rig.begin(2, 1);
        let line = rig.line.clone();
        rig.play(2, &line[..line.len() - 1]);
        // Ann's first page is asked for just before Cy's last move, and her second just after.
        rig.players[0].session.fetch_export(RACE);
        rig.play(2, &line[line.len() - 1..]);
        rig.pass(secs(1));
        let text = rig
            .events(0)
            .into_iter()
            .find_map(|it| if let Event::Export(_, text) = it { text.ok() } else { None });
        let export = Export::read(text.unwrap().as_bytes()).unwrap();
        let names: Vec<_> =
            export.entries.iter().map(|it| it.name.as_ref().unwrap().as_str()).collect();
        assert_eq!(names, ["Cy", "Ann", "Bo"]);
    }
}

#[test]
fn a_live_race_begins_a_new_season_if_an_open_one_has_ended_the_last_meanwhile() {
    let mut rig = won_by_ann(&["Ann", "Bo"]);
    rig.configure(Configure { open_secs: Some(0), series_races: Some(1), ..Configure::default() });
    rig.start_all();
    rig.ask(0, &ClientMessage::CloseRace { race: RACE });
    rig.win(1);
    rig.pass(secs(1));
    rig.win(0);
    assert_eq!((rig[0].series().earlier_seasons, rig.points(0).as_str()), (1, "Bo 10, Ann 8"));
}

#[test]
fn a_race_that_settles_after_its_season_is_over_begins_the_next() {
    let mut rig = won_by_ann(&["Ann", "Bo"]);
    rig.configure(Configure { open_secs: Some(0), series_races: Some(1), ..Configure::default() });
    let line = rig.line.clone();
    rig.start_all();
    [0, 1].into_iter().for_each(|player| rig.win(player));
    rig.begin(1, 1);
    rig.play(1, &line);
    assert_eq!((rig[0].series().earlier_seasons, rig.points(0).as_str()), (1, "Bo 10, Ann 8"));
    assert_eq!(rig.disk.records.len(), 3);
}

#[test]
fn a_bot_may_wake_a_room_for_an_open_race_and_does_not_keep_it_awake() {
    let mut rig = won_by_ann(&["Ann", "Bo"]);
    (0..2).for_each(|player| rig.leave(player));
    let bot = rig.join_as("Bot", |hello| hello.bot = true);
    rig.begin(bot, 1);
    rig.win_at_pace(bot, ms(500));
    assert_eq!(rig.places(bot), "1 Bot, 2 Ann");
    rig.pass(limits::HANDSHAKE);
    assert!(rig.room.is_finished());
}

#[test]
fn an_attempt_goes_on_from_the_same_time_when_its_room_moves_to_another_server() {
    let mut rig = won_by_ann(&["Ann", "Bo"]);
    rig.begin(1, 1);
    rig.pass(secs(10));
    rig.play(1, &[Move::Deal]);
    let page = JournalPage {
        number: 0,
        at: ms(0),
        bytes: seal(&paused_snapshot(&rig.disk.pages).unwrap()),
    };
    let room = Room::restore(context(secs(5000)), &[page]).unwrap();
    assert_eq!(room.state().open.attempts[&rig.id(1)].clock.read(secs(5001)), RaceTime(11_000));
}

#[test]
fn a_name_that_is_taken_out_goes_from_an_open_race_too() {
    let mut rig = won_by_ann(&["Ann", "Bo", "Cy"]);
    rig.begin(1, 1);
    rig.ask(1, &ClientMessage::Resign { forget: true });
    assert_eq!(rig.places(0), "1 Ann, 2 Former member");
    assert!(!format!("{:?}", rig.disk.state).contains("\"Bo\""));
}
