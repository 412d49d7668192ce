//! What version 0.1.0 wrote.

use std::{fs, time::Duration};

use spider_engine::Move;
use spider_protocol::*;
use spider_race_server::{Config, Server};
use spider_transport::Client;

use super::common::{conversation, fixture, gets_the_same_answers, seat};
use crate::support::{
    postgres::Database,
    process::{server_command, tools},
    *,
};

#[tokio::test]
async fn an_sqlite_database_opens_whole_and_its_live_race_can_be_won() {
    let data = tempfile::tempdir().unwrap();
    fs::copy(fixture("server.sqlite3"), data.path().join("server.sqlite3")).unwrap();
    let mut config = config();
    config.data = Some(data.path().into());
    opens_whole(config, "F6X57Q", "Q939FV").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL's server programs"]
async fn a_postgresql_dump_opens_whole_and_its_live_race_can_be_won() {
    let database = Database::start();
    database.load(&fixture("postgres.sql"));
    let mut config = config();
    config.database = Some(database.url.parse().unwrap());
    opens_whole(config, "AYPGV4", "2WG4FR").await;
}

/// Both databases hold the same two rooms, under different codes.
async fn opens_whole(mut config: Config, live: &str, asleep: &str) {
    config.keep = Duration::MAX;
    let server = Server::start(config).await.unwrap();
    let url = server.local_url();

    let mut ann = enter(&url, seat(live, "a")).await;
    until(&mut ann, |session| session.delay().is_some()).await;
    let (session, room) = (ann.session(), ann.session().room().unwrap());
    let names: Vec<_> = room.members.iter().map(|member| member.name.as_str()).collect();
    assert_eq!(names, ["Ann", "Bo", "Cyra", "Tv", "Easy bot"]);
    assert!(room.locked && room.has_password && room.open_boards);
    assert_eq!((room.host, room.members[1].head_start_secs), (Some(room.members[1].id), 1));
    assert_eq!((room.members[3].role, room.settings.series_races), (Role::Watcher, 3));
    let row = |name| session.standings().iter().find(|row| row.name.as_str() == name).unwrap();
    assert_eq!((row("Ann").moves, row("Ann").start_ms), (40, RaceTime(1000)));
    assert_eq!((row("Bo").moves, row("Bo").undos, row("Bo").stock), (1, 1, 4));
    assert_eq!(row("Cyra").status, RacerStatus::GaveUp);
    assert_eq!(session.chat().len(), 1, "the watcher's line is still held back");

    let first = Export::read(export(&mut ann, RaceId(1)).await.unwrap().as_bytes()).unwrap();
    let moves: Vec<_> = first.entries.iter().map(|entry| entry.moves.len()).collect();
    assert_eq!((moves, first.deal), (vec![87, 21], game("1-9f3a").deal().clone()));

    let mut on = game("2-9f3a");
    ann.session().table().unwrap().view().line().for_each(|next| _ = on.play(next).unwrap());
    let rest = spider_solver::solve(&on, spider_solver::Budget::positions(2_000_000));
    play(&mut ann, &rest.into_line().unwrap()).await;
    until(&mut ann, |session| session.chat().len() == 2).await;
    until(&mut ann, |session| session.standings()[0].has_finished()).await;

    let mut eve = Client::connect(url.clone(), seat(live, "e"));
    assert_eq!(end_of(&mut eve).await, End::Refused(ProblemCode::Removed.into()));
    let mut bo = enter(&url, seat(live, "b")).await;
    bo.request(&ClientMessage::Lock { locked: false });
    until(&mut bo, |session| !session.room().unwrap().locked).await;
    enter(&url, Hello { password: Password::new("sesame"), ..seat(live, "1") }).await;

    let mut next_day = enter(&url, seat(asleep, "1")).await;
    assert!(export(&mut next_day, RaceId(1)).await.unwrap().contains("Zoë"));
    has_its_history(&url, asleep).await;
}

/// The release kept only exports, of which records are made in the background.
async fn has_its_history(url: &ServerUrl, room: &str) {
    let (member, query) = (seat(room, "1"), Query::Races { before: None });
    patiently(async {
        while !format!("{:?}", look_up(url, &member, query).await).contains("Zoë") {
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
    })
    .await;
}

#[tokio::test]
async fn a_migration_that_is_killed_at_any_moment_loses_nothing() {
    for wait_ms in [0, 2, 4, 6, 8, 11, 15, 20, 30, 50] {
        let data = tempfile::tempdir().unwrap();
        fs::copy(fixture("server.sqlite3"), data.path().join("server.sqlite3")).unwrap();
        let mut first =
            server_command("127.0.0.1:0", data.path(), &["--keep-days", "100000"]).spawn().unwrap();
        tokio::time::sleep(Duration::from_millis(wait_ms)).await;
        first.kill().await.unwrap();
        let mut config = config();
        config.data = Some(data.path().into());
        opens_whole(config, "F6X57Q", "Q939FV").await;
    }
}

#[tokio::test]
async fn an_export_is_read_replayed_and_checked() {
    let path = fixture("race.jsonl");
    let race = Export::read(&fs::read(&path).unwrap()).unwrap();
    let [ann, zoe, bot] = &race.entries[..] else { panic!("there were three") };
    assert_eq!((ann.status, ann.times_ms.len()), (Some(RacerStatus::Finished), 87));
    assert_eq!((zoe.name.clone(), zoe.moves.last()), (Some(Name::new("Zoë")), Some(&Move::Undo)));
    assert_eq!((bot.level, bot.ending), (Some(BotLevel::Hard), Some(Ending::Host)));
    let replayed = tools(&["replay", "--json", path.to_str().unwrap()], "").await;
    let verdict = &replayed.json()[0];
    assert!(replayed.status == 0 && verdict["won"] == true && verdict["commitment_ok"] == true);
}

#[tokio::test]
async fn a_clients_bytes_get_the_answers_that_they_got_then() {
    gets_the_same_answers("0.1.0").await;
}

#[test]
fn a_servers_bytes_take_a_session_to_the_same_finish() {
    let mut session = Session::new(Duration::ZERO, seat("", "a"));
    session.handle_opened();
    for (from_client, bytes) in conversation("0.1.0") {
        if !from_client {
            assert_ne!(decode::<ServerMessage>(&bytes).unwrap(), ServerMessage::Unknown);
            session.handle_message(Duration::ZERO, &bytes);
        } else if let ClientMessage::Move { play, .. } = decode(&bytes).unwrap() {
            // The session itself refuses the one illegal move.
            _ = session.play(play.into());
        }
        assert!(!matches!(session.status(), Status::Reconnecting(_) | Status::Ended(_)));
    }
    let (row, view) = (&session.results().unwrap().rows[0], session.table().unwrap().view());
    assert_eq!((row.name.as_str(), row.has_finished(), row.moves), ("Anna", true, 17));
    assert_eq!((view.score(), view.undos()), (row.score, 1));
    assert!(matches!(session.fairness(), Some(Fairness::Kept(11..))));
}
