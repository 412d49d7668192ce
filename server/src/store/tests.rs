//! One suite for both stores, and then what only a shared store does.

#[expect(dead_code, reason = "the tests across crates use the rest")]
#[path = "../../../tests/src/support/postgres.rs"]
mod server;

use std::{
    thread,
    time::{Duration, SystemTime},
};

use rand::{RngExt, SeedableRng, seq::IndexedMutRandom};
use rand_chacha::ChaCha8Rng;
use spider_protocol::{RaceId, RoomCode, limits};

use super::*;

fn room() -> RoomCode {
    "K7M2QX".parse().unwrap()
}

fn secs(secs: u64) -> Duration {
    Duration::from_secs(secs)
}

fn page(number: u64) -> Page {
    Page { number, at: secs(number), bytes: vec![number as u8; 3] }
}

fn write(number: u64, fate: Option<Fate>) -> Write {
    Write { room: room(), page: page(number), fate, exports: Vec::new() }
}

fn commit(store: &mut dyn Store, writes: &[Write], heartbeat: Option<Duration>) -> Result<()> {
    store.commit(&Commit { writes: writes.into(), heartbeat })
}

/// Opens the same store again and again, as a server that restarts does.
type Open<'a> = &'a dyn Fn() -> (Box<dyn Store>, Duration);

fn with_room(open: Open<'_>, writes: &[Write]) -> Box<dyn Store> {
    let (mut store, _) = open();
    assert!(store.reserve(room()).unwrap());
    commit(&mut *store, writes, None).unwrap();
    store
}

fn pages(store: &mut dyn Store) -> Option<Vec<Page>> {
    match store.claim(room(), Duration::ZERO).unwrap() {
        Claim::Here { pages, .. } => Some(pages),
        _ => None,
    }
}

fn a_whole_page_replaces_the_earlier_ones(open: Open<'_>) {
    let mut store = with_room(
        open,
        &[write(0, Some(Fate::Awake)), write(1, None), write(2, Some(Fate::Awake)), write(3, None)],
    );
    assert_eq!(pages(&mut *store), Some(vec![page(2), page(3)]));
    assert!(!store.reserve(room()).unwrap());
}

fn a_rooms_time_goes_on_from_the_later_of_the_heartbeat_and_its_last_page(open: Open<'_>) {
    let mut store = with_room(open, &[write(7, Some(Fate::Awake))]);
    let mut room_ahead_by = 0;
    for (beat, expected) in [(5, 7), (9, 9)] {
        commit(&mut *store, &[], Some(Duration::from_millis((beat * 1000 - room_ahead_by) as u64)))
            .unwrap();
        store.leave().unwrap();
        drop(store);
        let uptime;
        (store, uptime) = open();
        let Claim::Here { offset_ms, .. } = store.claim(room(), uptime).unwrap() else {
            panic!("it is free")
        };
        assert_eq!(uptime.as_millis() as i64 + offset_ms, expected * 1000);
        room_ahead_by = offset_ms;
    }
}

fn an_export_comes_back_in_bounded_pages_and_its_room_sleeps_until_it_is_swept(open: Open<'_>) {
    let text = "é!".repeat(limits::EXPORT_PAGE_BYTES);
    let mut store = with_room(
        open,
        &[Write { exports: vec![(RaceId(1), text.clone())], ..write(0, Some(Fate::Asleep)) }],
    );
    let parts: Vec<_> =
        (0..).map_while(|page| store.export(room(), RaceId(1), page).unwrap()).collect();
    assert!(
        parts.iter().all(|(part, count)| part.len() <= limits::EXPORT_PAGE_BYTES
            && *count as usize == parts.len())
    );
    assert!(parts.iter().map(|(part, _)| part.as_str()).collect::<String>() == text);

    store.sweep(SystemTime::now() - secs(60)).unwrap();
    assert_eq!((store.orphans().unwrap(), pages(&mut *store)), (vec![], Some(vec![page(0)])));
    commit(&mut *store, &[write(1, Some(Fate::Asleep))], None).unwrap();
    store.sweep(SystemTime::now()).unwrap();
    assert_eq!(
        (store.export(room(), RaceId(1), 0).unwrap(), store.reserve(room()).unwrap()),
        (None, true)
    );
}

fn a_room_that_empties_with_no_races_leaves_nothing(open: Open<'_>) {
    let mut store = with_room(open, &[write(0, Some(Fate::Awake)), write(1, Some(Fate::Asleep))]);
    assert_eq!((pages(&mut *store), store.reserve(room()).unwrap()), (None, true));
}

fn a_room_that_is_set_aside_is_never_loaded_and_keeps_its_code(open: Open<'_>) {
    let mut store = with_room(open, &[write(0, Some(Fate::Awake))]);
    store.set_aside(room()).unwrap();
    assert_eq!((store.orphans().unwrap(), pages(&mut *store)), (vec![], None));
    assert!(!store.reserve(room()).unwrap());
}

fn a_room_that_is_released_is_whole_and_free_for_the_next_claim(open: Open<'_>) {
    let mut store = with_room(open, &[write(0, Some(Fate::Awake))]);
    store.release(room()).unwrap();
    assert_eq!((store.orphans().unwrap(), pages(&mut *store)), (vec![room()], Some(vec![page(0)])));
}

fn joined(mut store: impl Store + 'static) -> (Box<dyn Store>, Duration) {
    let uptime = store.join().unwrap().uptime;
    (Box::new(store), uptime)
}

/// A database, and the runtime that its connections need.
struct Cluster(server::Database, tokio::runtime::Runtime);

impl Cluster {
    fn start() -> Self {
        Self(server::Database::start(), tokio::runtime::Runtime::new().unwrap())
    }

    fn open(&self, address: &str) -> Result<Postgres> {
        let _in_runtime = self.1.enter();
        Postgres::open(self.0.url.parse().unwrap(), address.parse().unwrap())
    }

    fn node(&self, address: &str) -> (Box<dyn Store>, Duration) {
        joined(self.open(address).unwrap())
    }
}

macro_rules! for_both_stores {
    ($($name:ident),* $(,)?) => {
        mod on_sqlite {
            $(#[test]
            fn $name() {
                let folder = tempfile::tempdir().unwrap();
                super::$name(&|| super::joined(super::Sqlite::open(folder.path(), false).unwrap()));
            })*
        }
        mod on_postgres {
            $(#[test]
            #[ignore = "needs PostgreSQL's server programs"]
            fn $name() {
                let cluster = super::Cluster::start();
                super::$name(&|| cluster.node("one"));
            })*
        }
    };
}

for_both_stores!(
    a_whole_page_replaces_the_earlier_ones,
    a_rooms_time_goes_on_from_the_later_of_the_heartbeat_and_its_last_page,
    an_export_comes_back_in_bounded_pages_and_its_room_sleeps_until_it_is_swept,
    a_room_that_empties_with_no_races_leaves_nothing,
    a_room_that_is_set_aside_is_never_loaded_and_keeps_its_code,
    a_room_that_is_released_is_whole_and_free_for_the_next_claim,
);

#[test]
fn every_journal_is_whole_while_recent_pages_are_filed_and_after_a_restart() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let folder = tempfile::tempdir().unwrap();
    let mut store = joined(Sqlite::open(folder.path(), false).unwrap()).0;
    let mut journals: Vec<(RoomCode, Vec<Page>)> =
        (0..50).map(|_| (RoomCode::random(&mut rng), Vec::new())).collect();
    for turn in 0..330 {
        let mut writes = Vec::new();
        for _ in 0..100 {
            let (room, journal) = journals.choose_mut(&mut rng).unwrap();
            let page = page(journal.last().map_or(0, |last| last.number + 1));
            // A room that falls asleep is deleted, and its code starts again from page 0.
            let fate = match rng.random_range(0..500) {
                0 => Some(Fate::Asleep),
                draw => (draw < 3 || journal.is_empty()).then_some(Fate::Awake),
            };
            journal.retain(|_| fate.is_none());
            journal.extend((fate != Some(Fate::Asleep)).then(|| page.clone()));
            writes.push(Write { room: *room, page, fate, exports: Vec::new() });
        }
        commit(&mut *store, &writes, None).unwrap();
        // The second filing is half done by then.
        if turn == 180 {
            drop(store);
            store = joined(Sqlite::open(folder.path(), false).unwrap()).0;
        }
        for (room, journal) in journals.iter().skip(turn % 10).step_by(10) {
            let expected = match journal.clone() {
                pages if pages.is_empty() => Claim::NoRoom,
                pages => Claim::Here { pages, offset_ms: 0 },
            };
            assert_eq!(store.claim(*room, Duration::ZERO).unwrap(), expected, "turn {turn}");
        }
    }
    let db = rusqlite::Connection::open(folder.path().join("server.sqlite3")).unwrap();
    let unfiled: i64 = db.query_one("SELECT count(*) FROM recent", [], |row| row.get(0)).unwrap();
    assert!(unfiled < 10_000, "{unfiled}");
}

#[test]
fn another_programs_database_is_refused_and_left_as_it_is() {
    for version in 0..3 {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("server.sqlite3");
        let sql = format!("CREATE TABLE theirs (x); PRAGMA user_version = {version}");
        rusqlite::Connection::open(&path).unwrap().execute_batch(&sql).unwrap();
        let before = std::fs::read(&path).unwrap();
        assert!(matches!(Sqlite::open(folder.path(), false), Err(StoreError::Damaged(_))));
        assert!(std::fs::read(&path).unwrap() == before);
    }
}

#[test]
#[ignore = "needs PostgreSQL's server programs"]
fn nodes_that_start_together_migrate_once_and_a_newer_schema_is_refused() {
    let cluster = Cluster::start();
    thread::scope(|scope| (0..6).for_each(|_| _ = scope.spawn(|| cluster.node("any"))));
    assert_eq!(cluster.0.query("SELECT count(*) FROM spider_schema, cluster_key, nodes"), "6");
    cluster.0.query("INSERT INTO spider_schema VALUES (99)");
    assert!(matches!(cluster.open("late"), Err(StoreError::Newer(99))));
}

#[test]
#[ignore = "needs PostgreSQL's server programs"]
fn a_room_has_one_owner_and_one_that_has_lost_it_can_store_nothing() {
    let cluster = Cluster::start();
    let mut one = with_room(&|| cluster.node("one"), &[write(0, Some(Fate::Awake))]);
    let (mut two, _) = cluster.node("two");
    assert_eq!(two.claim(room(), secs(0)).unwrap(), Claim::Elsewhere("one".parse().unwrap()));

    cluster.0.query(
        "UPDATE nodes SET lease_until = now() - interval '1 hour' WHERE address LIKE '%one%'",
    );
    assert_eq!(two.orphans().unwrap(), [room()]);
    assert!(matches!(commit(&mut *one, &[write(1, None)], None), Err(StoreError::Ousted)));
    assert_eq!(pages(&mut *two), Some(vec![page(0)]));

    // Even with a lease that seemed to hold, the epoch would fence it.
    cluster.0.query("UPDATE nodes SET lease_until = now() + interval '1 hour'");
    assert!(matches!(commit(&mut *one, &[write(1, None)], None), Err(StoreError::Ousted)));
    assert_eq!(cluster.0.query("SELECT count(*) FROM pages"), "1");
}

#[test]
#[ignore = "needs PostgreSQL's server programs"]
fn a_commit_that_is_in_flight_during_a_takeover_is_in_the_new_owners_replay() {
    let cluster = Cluster::start();
    let mut one = with_room(&|| cluster.node("one"), &[write(0, Some(Fate::Awake))]);
    let (mut two, _) = cluster.node("two");
    cluster.0.query(
        "CREATE FUNCTION dawdle() RETURNS trigger LANGUAGE plpgsql AS \
         'BEGIN PERFORM pg_sleep(4.5); RETURN NULL; END'; \
         CREATE CONSTRAINT TRIGGER slow AFTER INSERT ON pages INITIALLY DEFERRED \
         FOR EACH ROW EXECUTE FUNCTION dawdle(); \
         UPDATE nodes SET lease_until = now() + interval '2 s'",
    );
    thread::scope(|scope| {
        scope.spawn(|| commit(&mut *one, &[write(1, None)], None).unwrap());
        thread::sleep(secs(3));
        assert_eq!(pages(&mut *two), Some(vec![page(0), page(1)]));
    });
}

#[test]
#[ignore = "needs PostgreSQL's server programs"]
fn a_commit_whose_outcome_is_unknown_is_settled_by_reading() {
    let cluster = Cluster::start();
    let mut store = with_room(&|| cluster.node("one"), &[write(0, Some(Fate::Awake))]);
    // The next commit outlasts the node's patience, and lands after the node has hung up.
    cluster.0.query(
        "CREATE FUNCTION dawdle() RETURNS trigger LANGUAGE plpgsql AS \
         'BEGIN PERFORM pg_sleep(6); RETURN NEW; END'; \
         CREATE TRIGGER slow BEFORE INSERT ON pages FOR EACH ROW EXECUTE FUNCTION dawdle()",
    );
    assert!(matches!(commit(&mut *store, &[write(1, None)], None), Err(StoreError::Failed(_))));
    commit(&mut *store, &[write(1, None)], None).unwrap();
    assert_eq!(pages(&mut *store), Some(vec![page(0), page(1)]));
}
