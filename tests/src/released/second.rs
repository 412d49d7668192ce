//! What version 0.2.0 wrote. Its open race closes by the date, so all of this holds before and after.

use std::{fs, time::Duration};

use spider_protocol::*;
use spider_race_server::{Config, Server};

use super::common::{fixture_of, gets_the_same_answers, seat};
use crate::support::{postgres::Database, process::*, *};

const RELEASE: &str = "0.2.0";

#[tokio::test]
async fn an_sqlite_database_opens_whole() {
    let (data, mut config) = (tempfile::tempdir().unwrap(), config());
    fs::copy(fixture_of(RELEASE, "server.sqlite3"), data.path().join("server.sqlite3")).unwrap();
    config.data = Some(data.path().into());
    opens_whole(config, "749X8J", "NXGGQA").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL's server programs"]
async fn a_postgresql_dump_opens_whole() {
    let (database, mut config) = (Database::start(), config());
    database.load(&fixture_of(RELEASE, "postgres.sql"));
    config.database = Some(database.url.parse().unwrap());
    opens_whole(config, "V6WRTV", "9GQ7DT").await;
}

#[tokio::test]
async fn a_file_of_rooms_is_imported_whole() {
    let (data, mut config) = (tempfile::tempdir().unwrap(), config());
    let mut import = command("spider-race-server", &["import"]);
    import.arg(fixture_of(RELEASE, "all.rooms")).arg("--data").arg(data.path());
    assert!(finish(&mut import, "").await.out.starts_with("imported 2 rooms"));
    config.data = Some(data.path().into());
    opens_whole(config, "749X8J", "NXGGQA").await;
}

async fn opens_whole(mut config: Config, live: &str, asleep: &str) {
    config.keep = Duration::MAX;
    let server = Server::start(config).await.unwrap();
    let url = server.local_url();

    let mut ann = enter(&url, seat(live, "a")).await;
    until(&mut ann, |session| session.delay().is_some()).await;
    let (session, room) = (ann.session(), ann.session().room().unwrap());
    assert_eq!((room.name.as_ref().unwrap().as_str(), room.owner), ("Friday", Some(PlayerId(1))));
    assert!(room.members.iter().any(|it| it.honest) && room.settings.rules.auto_finish);
    assert_eq!(session.open_races().daily.as_ref().unwrap().plan.zone.as_str(), "Europe/Berlin");
    let (race, mut on) = (session.race().unwrap(), game(DEAL));
    session.table().unwrap().view().line().for_each(|next| _ = on.play(next).unwrap());
    assert_eq!(on.view().moves(), 30);
    // A race that comes in a file is paused.
    if session.is_paused() {
        ann.request(&ClientMessage::Pause { race, paused: false });
        until(&mut ann, |session| !session.is_paused()).await;
    }
    let rest = spider_solver::solve(&on, spider_solver::Budget::positions(2_000_000));
    play(&mut ann, &rest.into_line().unwrap()).await;
    until(&mut ann, |session| session.your_standing().unwrap().has_finished()).await;

    let by_link = Hello { key: Some(PersonalKey::from_bytes([0xff; 16])), ..seat(live, "2") };
    let mut bo = enter(&url, by_link).await;
    until(&mut bo, |session| session.membership().is_some()).await;
    let (you, rank) = (bo.session().you().unwrap(), bo.session().membership().unwrap().rank);
    assert_eq!((you.name.as_str(), you.colour, rank), ("Bo", Some(7), Rank::Host));
    assert!(export(&mut bo, RaceId(2)).await.unwrap().contains(r#""late":true"#));
    for (race, order) in [(1, ["Ann", "Bo"]), (2, ["Bo", "Ann"])] {
        let found = look_up(&url, &seat(live, "b"), Query::Race { race: RaceId(race) }).await;
        let Found::Race(record) = found else { panic!("{found:?}") };
        assert!(record.rows.iter().map(|row| row.name.as_str()).eq(order));
    }
    let found = look_up(&url, &seat(live, "c"), Query::Seasons { before: None }).await;
    assert!(
        matches!(found, Found::Seasons { seasons, .. } if seasons[0].table.rows[0].points == 10)
    );

    let mut zoe = enter(&url, seat(asleep, "1")).await;
    assert!(export(&mut zoe, RaceId(1)).await.unwrap().contains("Zoë"));
}

#[tokio::test]
async fn an_export_with_a_late_attempt_is_read_replayed_and_checked() {
    let path = fixture_of(RELEASE, "race.jsonl");
    let race = Export::read(&fs::read(&path).unwrap()).unwrap();
    let [bo, ann] = &race.entries[..] else { panic!("there were two") };
    assert_eq!((bo.late, bo.status, ann.moves.len()), (true, Some(RacerStatus::Finished), 20));
    let replayed = tools(&["replay", "--json", path.to_str().unwrap()], "").await;
    assert!(replayed.status == 0 && replayed.json()[0]["commitment_ok"] == true);
}

#[tokio::test]
async fn a_clients_bytes_get_the_answers_that_they_got_then() {
    gets_the_same_answers(RELEASE).await;
}
