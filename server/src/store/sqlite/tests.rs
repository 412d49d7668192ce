//! What only the embedded store does.

use std::{fs, path::Path, time::Duration};

use rand::{RngExt, SeedableRng, seq::IndexedMutRandom};
use rand_chacha::ChaCha8Rng;

use rusqlite::Connection;
use spider_protocol::{RaceId, RoomCode};

use super::*;
use crate::store::{tests::*, *};

#[test]
fn every_journal_is_whole_while_recent_pages_are_filed_and_after_a_restart() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let folder = tempfile::tempdir().unwrap();
    let mut store = joined(Sqlite::open(folder.path(), false).unwrap()).0;
    let mut journals: Vec<(RoomCode, Vec<JournalPage>)> =
        (0..50).map(|_| (RoomCode::random(&mut rng), Vec::new())).collect();
    for turn in 0..330 {
        let mut writes = Vec::new();
        for _ in 0..recent::GATHERED / 80 {
            let (room, journal) = journals.choose_mut(&mut rng).unwrap();
            let page = page(journal.last().map_or(0, |last| last.number + 1));
            let status = match rng.random_range(0..2000) {
                0 => Some(RoomStatus::Asleep),
                draw => (draw < 3 || journal.is_empty()).then_some(RoomStatus::Awake),
            };
            journal.retain(|_| status.is_none());
            journal.push(page.clone());
            writes.push(Write { room: *room, page, status, ..write(0, None) });
        }
        commit(&*store, &writes, None).unwrap();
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
    let db = Connection::open(folder.path().join("server.sqlite3")).unwrap();
    let unfiled: i64 = db.query_one("SELECT count(*) FROM recent", [], |row| row.get(0)).unwrap();
    assert!(unfiled < 2 * recent::GATHERED as i64, "{unfiled}");
}

#[test]
fn another_programs_database_is_refused_and_left_as_it_is() {
    for version in 0..3 {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("server.sqlite3");
        let sql = format!("CREATE TABLE theirs (x); PRAGMA user_version = {version}");
        Connection::open(&path).unwrap().execute_batch(&sql).unwrap();
        let before = fs::read(&path).unwrap();
        assert!(matches!(Sqlite::open(folder.path(), false), Err(StoreError::Damaged(_))));
        assert!(fs::read(&path).unwrap() == before);
    }
}

fn open(folder: &Path) -> Sqlite {
    Sqlite::open(folder, false).unwrap()
}

fn count(store: &Sqlite, table: &str) -> i64 {
    let sql = format!("SELECT count(*) FROM {table}");
    store.read(|db| Ok(db.query_one(&sql, [], |row| row.get(0))?)).unwrap()
}

#[test]
fn a_commit_goes_through_in_the_middle_of_a_read() {
    let folder = tempfile::tempdir().unwrap();
    let store = open(folder.path());
    let seen = store.read(|db| {
        let before = journals::read(db, room())?;
        commit(&store, &[write(0, Some(RoomStatus::Awake))], None)?;
        Ok((before, journals::read(db, room())?))
    });
    assert_eq!((seen.unwrap(), pages(&store)), ((None, None), Some(vec![page(0)])));
}

#[test]
fn one_busy_rooms_pages_are_filed_a_few_at_a_time() {
    let store = Sqlite::in_memory().unwrap();
    let many = recent::GATHERED as u64 + 1;
    let writes: Vec<_> =
        (0..many).map(|n| write(n, (n == 0).then_some(RoomStatus::Awake))).collect();
    commit(&store, &writes, None).unwrap();
    while count(&store, "recent") > 0 {
        let filed = count(&store, "pages");
        // A commit that fails must leave nothing half noted.
        let failed = store.write(|db, recent| {
            recent.add(db, room(), &page(many))?;
            recent.advance(db).and(Err::<(), _>(StoreError::Gone))
        });
        assert!(failed.is_err());
        commit(&store, &[], Some(secs(1))).unwrap();
        assert!(count(&store, "pages") - filed <= recent::FILING_STEP as i64);
    }
    assert!(pages(&store) == Some((0..many).map(page).collect()));

    store.write_large(&large(many, RoomStatus::Awake)).unwrap();
    store.write_large(&large(many + 1, RoomStatus::Awake)).unwrap();
    assert_eq!((count(&store, "pages"), count(&store, "parts")), (1, 4));
}

#[test]
fn a_large_write_that_is_cut_short_leaves_the_room_as_it_was() {
    let store = Sqlite::in_memory().unwrap();
    commit(&store, &[write(0, Some(RoomStatus::Awake))], None).unwrap();
    let run = |sql| store.write(|db, _| Ok(db.execute_batch(sql)?)).unwrap();
    run("CREATE TRIGGER crash BEFORE INSERT ON rooms BEGIN SELECT raise(FAIL, 'no'); END");
    store.write_large(&large(1, RoomStatus::Awake)).unwrap_err();
    run("DROP TRIGGER crash");
    assert_eq!((count(&store, "parts"), export(&store)), (4, String::new()));
    assert_eq!(pages(&store), Some(vec![page(0)]));

    // The same page and race come again, shorter, and nothing of the first try shows.
    let again =
        Write { exports: vec![(RaceId(1), "short".into())], ..write(1, Some(RoomStatus::Awake)) };
    store.write_large(&again).unwrap();
    assert!(pages(&store) == Some(vec![page(1)]) && export(&store) == "short");
}

#[test]
fn fsync_asks_for_the_sync_that_reaches_the_disk_on_macos_and_checkpoints_always_do() {
    for (fsync, expected) in [(true, [2, 1, 1]), (false, [1, 0, 1])] {
        let folder = tempfile::tempdir().unwrap();
        let store = Sqlite::open(folder.path(), fsync).unwrap();
        let db = &lock(&store.writing).db;
        let read = |name| db.pragma_query_value(None, name, |row| row.get::<_, i64>(0)).unwrap();
        assert_eq!(["synchronous", "fullfsync", "checkpoint_fullfsync"].map(read), expected);
    }
}

#[test]
fn a_file_that_a_crash_left_short_opens_only_if_its_log_has_the_rest() {
    let (live, crashed) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let store = open(live.path());
    let made_with = fs::metadata(live.path().join("server.sqlite3")).unwrap().len();
    // Nothing is folded in from here on, so the log has every block that is added.
    lock(&store.writing).checkpoints = None;
    store.write_large(&large(0, RoomStatus::Awake)).unwrap();
    let cut_to = |length| {
        for name in ["server.sqlite3", "server.sqlite3-wal"] {
            fs::copy(live.path().join(name), crashed.path().join(name)).unwrap();
        }
        let file = folder::touch(&crashed.path().join("server.sqlite3")).unwrap();
        file.set_len(length).unwrap();
        Sqlite::open(crashed.path(), false)
    };
    for length in [made_with - 2000, made_with - 4096] {
        let flaw = Flaw::Short(made_with - length);
        assert!(matches!(cut_to(length), Err(StoreError::Incomplete(found)) if found == flaw));
    }
    // As a checkpoint leaves it when the disk fills up.
    assert!(
        pages(&cut_to(made_with + 2000).unwrap()) == Some(vec![large(0, RoomStatus::Awake).page])
    );
}

#[cfg(unix)]
#[test]
fn whichever_of_its_files_is_deleted_or_replaced_all_is_saved_again() {
    let accidents: [fn(&Path) -> std::io::Result<()>; 6] = [
        |data| fs::remove_dir_all(data),
        |data| fs::rename(data, data.with_extension("old")),
        |data| fs::remove_file(data.join("server.sqlite3")),
        |data| fs::remove_file(data.join("server.sqlite3-wal")),
        |data| fs::remove_file(data.join("server.lock")),
        |data| {
            fs::write(data.join("theirs"), "theirs")?;
            fs::rename(data.join("theirs"), data.join("server.sqlite3"))
        },
    ];
    for accident in accidents {
        let home = tempfile::tempdir().unwrap();
        let data = home.path().join("data");
        let store = open(&data);
        commit(&store, &[write(0, Some(RoomStatus::Awake)), write(1, None)], None).unwrap();
        accident(&data).unwrap();
        assert!(matches!(commit(&store, &[write(2, None)], None), Err(StoreError::Gone)));
        commit(&store, &[write(2, None)], None).unwrap();
        assert!(store.notice().is_some() && data.join("server.sqlite3-wal").exists());
        assert!(matches!(Sqlite::open(&data, false), Err(StoreError::InUse)));
        assert_eq!(pages(&store), Some(vec![page(0), page(1), page(2)]));
        drop(store);
        assert_eq!(pages(&open(&data)), Some(vec![page(0), page(1), page(2)]));
    }
}

#[cfg(unix)]
#[test]
fn a_store_that_closes_just_after_its_folder_was_deleted_saves_it_first() {
    let folder = tempfile::tempdir().unwrap();
    let store = open(folder.path());
    commit(&store, &[write(0, Some(RoomStatus::Awake))], None).unwrap();
    fs::remove_dir_all(folder.path()).unwrap();
    store.leave().unwrap();
    drop(store);
    assert_eq!(pages(&open(folder.path())), Some(vec![page(0)]));
}

#[cfg(unix)]
#[test]
fn a_database_that_is_cut_while_it_is_open_is_written_no_more_and_keeps_its_log() {
    let folder = tempfile::tempdir().unwrap();
    let store = open(folder.path());
    lock(&store.writing).checkpoints = None;
    commit(&store, &[write(0, Some(RoomStatus::Awake))], None).unwrap();
    let file = folder::touch(&folder.path().join("server.sqlite3")).unwrap();
    file.set_len(file.metadata().unwrap().len() - 2000).unwrap();
    let log = || fs::read(folder.path().join("server.sqlite3-wal")).unwrap();
    let before = log();
    for _ in 0..2 {
        let refused = commit(&store, &[write(1, None)], None);
        assert!(matches!(refused, Err(StoreError::Incomplete(Flaw::Short(2000)))));
    }
    drop(store);
    assert!(log() == before);
}
