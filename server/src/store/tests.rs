use std::time::{Duration, SystemTime};

use spider_protocol::{RaceId, RoomCode, limits};

use super::*;

fn room() -> RoomCode {
    "K7M2QX".parse().unwrap()
}

fn page(number: u64) -> Page {
    Page { number, at: Duration::from_secs(number), bytes: vec![number as u8; 3] }
}

fn write(number: u64, fate: Option<Fate>) -> Write {
    Write { room: room(), page: page(number), fate, exports: Vec::new() }
}

fn store_with(writes: Vec<Write>) -> Sqlite {
    let mut store = Sqlite::in_memory().unwrap();
    store.commit(&Commit { writes, heartbeat: None }).unwrap();
    store
}

#[test]
fn a_whole_page_replaces_the_earlier_ones_and_a_repeated_commit_changes_nothing() {
    let writes = vec![
        write(0, Some(Fate::Awake)),
        write(1, None),
        write(2, Some(Fate::Awake)),
        write(3, None),
    ];
    let mut store = store_with(writes.clone());
    store.commit(&Commit { writes, heartbeat: None }).unwrap();
    assert_eq!(store.journal(room()).unwrap(), Some(vec![page(2), page(3)]));
    assert_eq!(
        (store.awake_rooms().unwrap(), store.is_free(room()).unwrap()),
        (vec![room()], false)
    );
}

#[test]
fn the_uptime_is_the_later_of_the_heartbeat_and_the_last_page() {
    let mut store = store_with(vec![write(7, Some(Fate::Awake))]);
    for (beat, uptime) in [(5, 7), (9, 9)] {
        store
            .commit(&Commit { writes: Vec::new(), heartbeat: Some(Duration::from_secs(beat)) })
            .unwrap();
        assert_eq!(store.uptime().unwrap(), Duration::from_secs(uptime));
    }
}

#[test]
fn an_export_comes_back_in_bounded_pages_and_its_room_sleeps_until_it_is_swept() {
    let text = "é!".repeat(limits::EXPORT_PAGE_BYTES);
    let mut store = store_with(vec![Write {
        exports: vec![(RaceId(1), text.clone())],
        ..write(0, Some(Fate::Asleep))
    }]);
    let pages: Vec<_> =
        (0..).map_while(|page| store.export(room(), RaceId(1), page).unwrap()).collect();
    assert!(
        pages.iter().all(|(page, count)| page.len() <= limits::EXPORT_PAGE_BYTES
            && *count as usize == pages.len())
    );
    assert!(pages.iter().map(|(page, _)| page.as_str()).collect::<String>() == text);

    store.sweep(SystemTime::now() - Duration::from_secs(60)).unwrap();
    assert_eq!(
        (store.awake_rooms().unwrap(), store.journal(room()).unwrap()),
        (vec![], Some(vec![page(0)]))
    );
    store.sweep(SystemTime::now()).unwrap();
    assert_eq!(
        (store.export(room(), RaceId(1), 0).unwrap(), store.is_free(room()).unwrap()),
        (None, true)
    );
}

#[test]
fn a_room_that_empties_with_no_races_leaves_nothing() {
    let mut store = store_with(vec![write(0, Some(Fate::Awake)), write(1, Some(Fate::Asleep))]);
    assert_eq!((store.journal(room()).unwrap(), store.is_free(room()).unwrap()), (None, true));
}

#[test]
fn a_room_that_is_set_aside_is_never_loaded_and_keeps_its_code() {
    let mut store = store_with(vec![write(0, Some(Fate::Awake))]);
    store.set_aside(room()).unwrap();
    assert_eq!((store.awake_rooms().unwrap(), store.journal(room()).unwrap()), (vec![], None));
    assert!(!store.is_free(room()).unwrap());
}
