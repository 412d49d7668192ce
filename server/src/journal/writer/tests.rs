//! What waits for what, on a store whose large writes are held until the test lets them go.

use std::{
    sync::{Mutex, mpsc as gate},
    time::{Duration, SystemTime},
};

use prometheus::HistogramOpts;
use spider_protocol::RaceId;

use super::*;
use crate::store::{
    Calendar, Claim, Commit, Record, RecordKind, RoomStatus, Sqlite, StoreError, Sweep, Swept,
    lock, tests::*,
};

/// Each large write waits to be told its outcome.
struct Gated(Sqlite, Mutex<gate::Receiver<Result<()>>>);

macro_rules! pass_on {
    ($($name:ident($($arg:ident: $kind:ty),*) -> $answer:ty;)*) => {
        $(fn $name(&self, $($arg: $kind),*) -> Result<$answer> { self.0.$name($($arg),*) })*
    };
}

impl Store for Gated {
    fn write_large(&self, write: &Write) -> Result<()> {
        lock(&self.1).recv().unwrap().and_then(|()| self.0.write_large(write))
    }

    pass_on! {
        join() -> Membership;
        leave() -> ();
        commit(commit: &Commit) -> ();
        orphans() -> Vec<RoomCode>;
        reserve(room: RoomCode) -> bool;
        claim(room: RoomCode, uptime: Duration) -> Claim;
        release(room: RoomCode) -> ();
        set_aside(room: RoomCode) -> ();
        export(room: RoomCode, race: RaceId, page: u32) -> Option<(String, u32)>;
        note_time(now: SystemTime) -> Calendar;
        exported(room: RoomCode, races: &[RaceId]) -> Vec<RaceId>;
        records(room: RoomCode, kind: RecordKind, before: u32, most: u32) -> Vec<Record>;
        rewrite(room: RoomCode, record: &Record, export: Option<&str>) -> ();
        is_owner_key(room: RoomCode, hash: [u8; 32], now: SystemTime) -> bool;
        used_bytes() -> u64;
        sweep(sweep: &Sweep) -> Swept;
    }
}

struct Rig {
    gate: gate::Sender<Result<()>>,
    store: Arc<Gated>,
    writer: Writer,
    task: JoinHandle<()>,
}

impl Rig {
    fn start() -> Self {
        let (gate, held) = gate::channel();
        let store = Arc::new(Gated(Sqlite::in_memory().unwrap(), held.into()));
        let latency = Histogram::with_opts(HistogramOpts::new("latency", "latency")).unwrap();
        let (writer, task) = Writer::start(
            store.clone(),
            &store.join().unwrap(),
            Workers::threads(),
            latency,
            |_| async {},
        );
        Self { gate, store, writer, task }
    }

    /// Gives the receipts for these writes.
    fn send(&self, writes: &[Write]) -> mpsc::UnboundedReceiver<u64> {
        let (stored, receipts) = mpsc::unbounded_channel();
        for write in writes {
            self.writer.write(write.clone().into(), Receipts { stored: stored.clone(), term: 0 });
        }
        receipts
    }

    async fn commit_another_room(&self) {
        let other = Write { room: "Q939FV".parse().unwrap(), ..write(0, Some(RoomStatus::Awake)) };
        assert_eq!(patiently(self.send(&[other]).recv()).await, Some(1));
    }

    async fn until(&self, met: impl FnMut(&Uptime) -> bool) {
        patiently(self.writer.uptime.clone().wait_for(met)).await.unwrap();
    }
}

/// It only turns a hang into a failure.
async fn patiently<T>(what: impl Future<Output = T>) -> T {
    timeout(secs(60), what).await.unwrap()
}

fn three_writes() -> [Write; 3] {
    [write(0, Some(RoomStatus::Awake)), large(1, RoomStatus::Awake), write(2, None)]
}

#[tokio::test]
async fn a_look_up_that_never_ends_holds_up_no_commit_and_pauses_no_race() {
    let rig = Rig::start();
    let (release, held) = gate::channel::<()>();
    let given_up = rig.writer.ask(move |_, _| Ok(held.recv())).await;
    assert_eq!(given_up, Err(ProblemCode::Unavailable.into()));
    rig.commit_another_room().await;
    assert!(!rig.writer.uptime.has_changed().unwrap());
    drop(release);
}

#[tokio::test]
async fn only_its_own_room_waits_for_a_large_write_and_keeps_its_order() {
    let rig = Rig::start();
    let mut receipts = rig.send(&three_writes());
    assert_eq!(receipts.recv().await, Some(1));
    let release = async {
        rig.commit_another_room().await;
        assert!(receipts.is_empty());
        rig.gate.send(Ok(())).unwrap();
    };
    let claim = rig.writer.ask_about(room(), |store, _| Ok(pages(store)));
    let (claimed, ()) = tokio::join!(biased; claim, release);
    assert!(claimed == Ok(Some(vec![large(1, RoomStatus::Awake).page, page(2)])));
    assert_eq!((receipts.recv().await, receipts.recv().await), (Some(2), Some(3)));
}

#[tokio::test]
async fn a_large_write_that_fails_pauses_races_until_it_is_stored_whatever_else_commits() {
    let rig = Rig::start();
    let mut receipts = rig.send(&[large(0, RoomStatus::Awake)]);
    rig.gate.send(Err(StoreError::Failed("the disk is full".into()))).unwrap();
    rig.until(Uptime::is_stalled).await;
    rig.commit_another_room().await;
    assert_eq!(rig.writer.failure(), Some("it refuses writes"));
    rig.gate.send(Ok(())).unwrap();
    assert_eq!((receipts.recv().await, rig.writer.failure()), (Some(1), None));
}

#[tokio::test]
async fn nothing_behind_a_large_write_is_stored_once_that_finds_the_lease_lost() {
    let rig = Rig::start();
    let mut receipts = rig.send(&three_writes());
    rig.gate.send(Err(StoreError::Ousted)).unwrap();
    rig.until(|uptime| uptime.term == 1).await;
    assert_eq!((receipts.recv().await, receipts.recv().await), (Some(1), None));
    let claimed = rig.writer.ask_about(room(), |store, _| Ok(pages(store))).await;
    assert_eq!(claimed, Ok(Some(vec![page(0)])));
}

#[tokio::test]
async fn a_server_that_stops_stores_a_large_write_and_what_is_behind_it() {
    let rig = Rig::start();
    let mut receipts = rig.send(&three_writes());
    drop(rig.writer);
    assert_eq!(receipts.recv().await, Some(1));
    rig.gate.send(Ok(())).unwrap();
    patiently(rig.task).await.unwrap();
    assert!(pages(&*rig.store) == Some(vec![large(1, RoomStatus::Awake).page, page(2)]));
}

#[tokio::test(start_paused = true)]
async fn a_quiet_server_commits_at_once_and_a_busy_one_gathers_writes() {
    let rig = Rig::start();
    let mut waits = Vec::new();
    for _ in 0..12 {
        let began = Instant::now();
        rig.commit_another_room().await;
        waits.push(began.elapsed().as_millis());
    }
    assert_eq!(waits, [0, 0, 0, 0, 0, 0, 0, 0, 8, 8, 8, 8]);
}
