//! One suite for both stores.

#[cfg(feature = "postgres")]
#[expect(dead_code, reason = "the tests across crates use the rest")]
#[path = "../../../tests/src/support/postgres.rs"]
mod server;

use std::time::{Duration, SystemTime};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use spider_protocol::{RaceId, RoomCode};

use crate::limits;

#[cfg(feature = "postgres")]
use super::postgres::Postgres;
use super::*;
use crate::archive::{Retention, Sweeper};

pub(crate) fn room() -> RoomCode {
    "K7M2QX".parse().unwrap()
}

pub(crate) fn secs(secs: u64) -> Duration {
    Duration::from_secs(secs)
}

pub(crate) fn page(number: u64) -> JournalPage {
    JournalPage { number, at: secs(number), bytes: vec![number as u8; 3] }
}

pub(crate) fn write(number: u64, status: Option<RoomStatus>) -> Write {
    Write { room: room(), page: page(number), status, exports: Vec::new(), records: Vec::new() }
}

fn record(number: u32) -> Record {
    Record { kind: RecordKind::Race, number, bytes: vec![number as u8; 5] }
}

fn records(store: &dyn Store) -> Vec<Record> {
    store.records(room(), RecordKind::Race, u32::MAX, 100).unwrap()
}

fn exported(store: &dyn Store) -> Vec<RaceId> {
    store.exported(room(), &Vec::from_iter((1..=10).map(RaceId))).unwrap()
}

/// Sweeps to the end, as `--keep-days` alone does.
fn sweep(store: &dyn Store, before: SystemTime) -> Swept {
    sweep_by(store, all_before(before))
}

fn all_before(time: SystemTime) -> Sweep {
    let (races_before, rooms_before, unraced_before) = (time, time, time);
    Sweep { races_before, rooms_before, unraced_before, surplus_bytes: 0 }
}

fn sweep_by(store: &dyn Store, sweep: Sweep) -> Swept {
    let first = store.sweep(&sweep).unwrap();
    while store.sweep(&sweep).unwrap().more {}
    first
}

pub(crate) fn sweeper(keep: Duration) -> Sweeper {
    Sweeper::new(Retention { races: keep, rooms: keep, bytes: None })
}

pub(crate) fn commit(
    store: &dyn Store,
    writes: &[Write],
    heartbeat: Option<Duration>,
) -> Result<()> {
    store.commit(&Commit { writes: writes.into(), heartbeat })
}

/// Opens the same store again and again, as a server that restarts does.
type Open<'a> = &'a dyn Fn() -> (Box<dyn Store>, Duration);

pub(crate) fn with_room(open: Open<'_>, writes: &[Write]) -> Box<dyn Store> {
    let (store, _) = open();
    assert!(store.reserve(room()).unwrap());
    commit(&*store, writes, None).unwrap();
    store
}

pub(crate) fn pages(store: &dyn Store) -> Option<Vec<JournalPage>> {
    match store.claim(room(), Duration::ZERO).unwrap() {
        Claim::Here { pages, .. } => Some(pages),
        _ => None,
    }
}

fn a_whole_page_replaces_the_earlier_ones(open: Open<'_>) {
    let store = with_room(
        open,
        &[
            write(0, Some(RoomStatus::Awake)),
            write(1, None),
            write(2, Some(RoomStatus::Awake)),
            write(3, None),
        ],
    );
    assert_eq!(pages(&*store), Some(vec![page(2), page(3)]));
    assert!(!store.reserve(room()).unwrap());
}

fn a_rooms_time_goes_on_from_the_later_of_the_heartbeat_and_its_last_page(open: Open<'_>) {
    let mut store = with_room(open, &[write(7, Some(RoomStatus::Awake))]);
    let mut room_ahead_by = 0;
    for (beat, expected) in [(5, 7), (9, 9)] {
        commit(&*store, &[], Some(Duration::from_millis((beat * 1000 - room_ahead_by) as u64)))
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
    let store = with_room(
        open,
        &[Write { exports: vec![(RaceId(1), text.clone())], ..write(0, Some(RoomStatus::Asleep)) }],
    );
    let parts: Vec<_> =
        (0..).map_while(|page| store.export(room(), RaceId(1), page).unwrap()).collect();
    assert!(
        parts.iter().all(|(part, count)| part.len() <= limits::EXPORT_PAGE_BYTES
            && *count as usize == parts.len())
    );
    assert!(parts.iter().map(|(part, _)| part.as_str()).collect::<String>() == text);

    sweep(&*store, SystemTime::now() - secs(60));
    assert_eq!((store.orphans().unwrap(), pages(&*store)), (vec![], Some(vec![page(0)])));
    commit(&*store, &[write(1, Some(RoomStatus::Asleep))], None).unwrap();
    sweep(&*store, SystemTime::now());
    assert_eq!((export(&*store).len(), store.reserve(room()).unwrap()), (0, true));
}

fn a_room_outlasts_its_replays_and_one_that_never_raced_goes_sooner(open: Open<'_>) {
    let store = with_room(open, &[write(0, Some(RoomStatus::Awake))]);
    store.write_large(&large(1, RoomStatus::Asleep)).unwrap();
    let unraced = "Q939FV".parse().unwrap();
    assert!(store.reserve(unraced).unwrap());
    commit(&*store, &[Write { room: unraced, ..write(0, Some(RoomStatus::Asleep)) }], None)
        .unwrap();
    let (earlier, later) = (SystemTime::now() - secs(60), SystemTime::now() + secs(60));

    assert_eq!(sweep_by(&*store, Sweep { races_before: later, ..all_before(earlier) }).rooms, 0);
    assert_eq!((exported(&*store), records(&*store)), (vec![], vec![record(1)]));
    assert_eq!(sweep_by(&*store, Sweep { unraced_before: later, ..all_before(earlier) }).rooms, 1);
    assert!(store.reserve(unraced).unwrap() && !store.reserve(room()).unwrap());
    assert_eq!(sweep_by(&*store, all_before(later)).rooms, 1);
    assert_eq!((records(&*store), store.reserve(room()).unwrap()), (vec![], true));
}

fn a_race_that_settled_late_keeps_its_replay_after_later_ones_have_lost_theirs(open: Open<'_>) {
    let store = with_room(open, &[write(0, Some(RoomStatus::Awake))]);
    let settle = |race: u32, page| {
        let exports = vec![(RaceId(race), "text".into())];
        commit(&*store, &[Write { exports, ..write(page, None) }], None).unwrap();
    };
    settle(2, 1);
    settle(3, 2);
    store.note_time(SystemTime::now() + secs(3600)).unwrap();
    settle(1, 3);
    assert_eq!(exported(&*store), [1, 2, 3].map(RaceId));
    sweep(&*store, SystemTime::now() + secs(60));
    assert_eq!(exported(&*store), [RaceId(1)]);
}

fn a_room_that_is_deleted_is_gone_at_once_and_its_history_with_the_next_sweep(open: Open<'_>) {
    let store = with_room(open, &[write(0, Some(RoomStatus::Awake))]);
    store.write_large(&large(1, RoomStatus::Awake)).unwrap();
    commit(&*store, &[write(2, Some(RoomStatus::Deleted))], None).unwrap();
    assert_eq!((pages(&*store), store.reserve(room()).unwrap()), (None, false));
    sweep(&*store, SystemTime::now() - days(1));
    assert_eq!((export(&*store).len(), records(&*store)), (0, vec![]));
    assert!(store.reserve(room()).unwrap());
}

fn records_come_in_pages_and_one_can_be_rewritten_with_its_export(open: Open<'_>) {
    let first = Write { records: (1..=5).map(record).collect(), ..large(0, RoomStatus::Awake) };
    let store = with_room(open, &[first]);
    assert_eq!(store.records(room(), RecordKind::Race, 5, 2).unwrap(), [record(4), record(3)]);
    assert_eq!(store.records(room(), RecordKind::Season, 5, 2).unwrap(), []);
    for number in [1, 2] {
        store.rewrite(room(), &Record { bytes: vec![9], ..record(number) }, Some("new")).unwrap();
    }
    assert_eq!((export(&*store), &records(&*store)[4].bytes), ("new".into(), &vec![9]));
    assert_eq!(store.export(room(), RaceId(2), 0).unwrap(), None, "a swept export came back");
}

fn at_the_cap_the_oldest_replays_go_and_then_the_store_is_full(open: Open<'_>) {
    let store = with_room(open, &[write(0, Some(RoomStatus::Awake))]);
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for race in 1..=10 {
        let text = (0..100_000).map(|_| rng.random_range('a'..='z')).collect();
        let (exports, records) = (vec![(RaceId(race), text)], vec![record(race)]);
        commit(&*store, &[Write { exports, records, ..write(race.into(), None) }], None).unwrap();
    }
    let sweep_to = |cap| {
        let mut sweeper =
            Sweeper::new(Retention { races: days(30), rooms: days(30), bytes: Some(cap) });
        while !sweeper.step(&*store, SystemTime::now()) {}
        (exported(&*store).first().copied(), *sweeper.is_full().borrow())
    };
    let used = store.used_bytes().unwrap();
    assert_eq!(sweep_to(used + 10_000), (Some(RaceId(1)), false));
    assert_eq!(sweep_to(used - 150_000), (Some(RaceId(4)), false));
    assert!(store.used_bytes().unwrap() <= used - 150_000);
    assert_eq!((sweep_to(1), records(&*store).len()), ((None, true), 10));
}

fn a_room_that_is_set_aside_is_never_loaded_and_keeps_its_code(open: Open<'_>) {
    let store = with_room(open, &[write(0, Some(RoomStatus::Awake))]);
    store.set_aside(room()).unwrap();
    assert_eq!((store.orphans().unwrap(), pages(&*store)), (vec![], None));
    assert!(!store.reserve(room()).unwrap());
}

fn a_room_that_is_released_is_whole_and_free_for_the_next_claim(open: Open<'_>) {
    let store = with_room(open, &[write(0, Some(RoomStatus::Awake))]);
    store.release(room()).unwrap();
    assert_eq!((store.orphans().unwrap(), pages(&*store)), (vec![room()], Some(vec![page(0)])));
}

/// A whole page and an export, each of several slices.
pub(crate) fn large(number: u64, status: RoomStatus) -> Write {
    let bytes = (0..3 * LARGE_BYTES + 7).map(|index| (index % 251) as u8 ^ number as u8).collect();
    let text = format!("{number} ").repeat(5 * limits::EXPORT_PAGE_BYTES);
    let (page, exports) = (JournalPage { bytes, ..page(number) }, vec![(RaceId(1), text)]);
    Write { room: room(), page, status: Some(status), exports, records: vec![record(1)] }
}

pub(crate) fn export(store: &dyn Store) -> String {
    (0..).map_while(|page| store.export(room(), RaceId(1), page).unwrap()).map(|it| it.0).collect()
}

pub(crate) fn days(days: u64) -> Duration {
    secs(days * 24 * 3600)
}

fn a_large_write_is_read_back_whole_and_can_be_repeated(open: Open<'_>) {
    let store = with_room(open, &[write(0, Some(RoomStatus::Awake)), write(1, None)]);
    let large = large(2, RoomStatus::Awake);
    store.write_large(&large).unwrap();
    store.write_large(&large).unwrap();
    commit(&*store, &[write(3, None)], None).unwrap();
    store.leave().unwrap();
    drop(store);
    let (store, _) = open();
    assert!(pages(&*store) == Some(vec![large.page, page(3)]));
    assert!(export(&*store) == large.exports[0].1);
    commit(&*store, &[write(4, Some(RoomStatus::Awake))], None).unwrap();
    assert_eq!(pages(&*store), Some(vec![page(4)]));
}

fn a_sweep_counts_what_it_deletes(open: Open<'_>) {
    let store = with_room(open, &[write(0, Some(RoomStatus::Awake))]);
    store.write_large(&large(1, RoomStatus::Asleep)).unwrap();
    let swept = sweep(&*store, SystemTime::now() + secs(5));
    assert_eq!(swept, Swept { races: 1, rooms: 1, more: true, ..Swept::default() });
    assert!(store.reserve(room()).unwrap());
}

fn a_damaged_room_is_swept_once_it_has_been_kept_as_long_as_a_race(open: Open<'_>) {
    let store = with_room(open, &[write(0, Some(RoomStatus::Awake))]);
    store.set_aside(room()).unwrap();
    assert_eq!(sweep(&*store, SystemTime::now() - secs(60)), Swept::default());
    assert!(!store.reserve(room()).unwrap());
    assert_eq!(sweep(&*store, SystemTime::now() + secs(60)).damaged_rooms, 1);
    assert!(store.reserve(room()).unwrap());
    commit(&*store, &[write(0, Some(RoomStatus::Awake))], None).unwrap();
}

fn a_clock_that_jumps_ahead_deletes_nothing_until_it_has_stood_for_a_week(open: Open<'_>) {
    let store = with_room(open, &[write(0, Some(RoomStatus::Awake))]);
    store.write_large(&large(1, RoomStatus::Asleep)).unwrap();
    drop(store);
    let is_kept_after_a_start = |days_ahead| {
        let (store, _) = open();
        sweeper(days(30)).step(&*store, SystemTime::now() + days(days_ahead));
        !export(&*store).is_empty()
    };
    let kept = [60, 60, 0, 60, 63, 66, 68].map(is_kept_after_a_start);
    assert_eq!(kept, [true, true, true, true, true, true, false]);
}

fn a_race_that_ends_while_the_clock_is_behind_is_kept_for_its_full_time(open: Open<'_>) {
    let store = with_room(open, &[write(0, Some(RoomStatus::Awake))]);
    // The calendar comes to trust a later date than the real clock's.
    let right_time = SystemTime::now() + days(60);
    for time in [right_time - days(8), right_time - secs(60), right_time] {
        store.note_time(time).unwrap();
    }
    store.write_large(&large(1, RoomStatus::Asleep)).unwrap();
    assert_eq!(sweep(&*store, right_time - days(30)).races, 0);
}

pub(crate) fn joined(store: impl Store + 'static) -> (Box<dyn Store>, Duration) {
    let uptime = store.join().unwrap().uptime;
    (Box::new(store), uptime)
}

/// A database, and the runtime that its connections need.
#[cfg(feature = "postgres")]
pub(crate) struct Cluster(pub(crate) server::Database, pub(crate) tokio::runtime::Runtime);

#[cfg(feature = "postgres")]
impl Cluster {
    pub(crate) fn start() -> Self {
        Self(server::Database::start(), tokio::runtime::Runtime::new().unwrap())
    }

    pub(crate) fn open(&self, address: &str) -> Result<Postgres> {
        let _in_runtime = self.1.enter();
        Postgres::open(self.0.url.parse().unwrap(), address.parse().unwrap())
    }

    pub(crate) fn node(&self, address: &str) -> (Box<dyn Store>, Duration) {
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
        #[cfg(feature = "postgres")]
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
    a_room_outlasts_its_replays_and_one_that_never_raced_goes_sooner,
    a_race_that_settled_late_keeps_its_replay_after_later_ones_have_lost_theirs,
    a_room_that_is_deleted_is_gone_at_once_and_its_history_with_the_next_sweep,
    records_come_in_pages_and_one_can_be_rewritten_with_its_export,
    at_the_cap_the_oldest_replays_go_and_then_the_store_is_full,
    a_room_that_is_set_aside_is_never_loaded_and_keeps_its_code,
    a_room_that_is_released_is_whole_and_free_for_the_next_claim,
    a_large_write_is_read_back_whole_and_can_be_repeated,
    a_sweep_counts_what_it_deletes,
    a_damaged_room_is_swept_once_it_has_been_kept_as_long_as_a_race,
    a_clock_that_jumps_ahead_deletes_nothing_until_it_has_stood_for_a_week,
    a_race_that_ends_while_the_clock_is_behind_is_kept_for_its_full_time,
);
