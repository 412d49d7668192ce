//! The task that gathers every room's writes into group commits, and keeps the heartbeat.
//!
//! A large write goes beside the commits, and only its own room waits for it.

use std::{collections::HashMap, sync::Arc, time::Duration};

use prometheus::Histogram;
use spider_protocol::{RoomCode, limits::Rate};
use tokio::{
    sync::{Mutex, mpsc, oneshot, watch},
    task::JoinSet,
    time::{Instant, sleep_until},
};

use super::{health::Health, rest::wait_for_commit};
use crate::{
    journal::Uptime,
    limits::{self, Bucket},
    store::{Commit, Result, Store, StoreError, Write},
};

/// A quiet server commits each write at once. On a busy one, those that come in between share a commit.
const COMMIT_RATE: Rate = Rate { burst: 8, every: Duration::from_millis(8) };
/// The most time from one commit to the next, though it may be an empty one.
const HEARTBEAT_EVERY: Duration = Duration::from_secs(1);

/// Where a room is told how many of its pages are stored.
#[derive(Clone)]
pub(crate) struct Receipts {
    pub(crate) stored: mpsc::UnboundedSender<u64>,
    /// The term in which the room was claimed. In any other, its writes are dropped.
    pub(crate) term: u64,
}

/// Those of one room are seen to in order.
pub(super) enum Request {
    Write(Box<Write>, Receipts),
    /// It is answered once the room's earlier writes are stored.
    Settle(RoomCode, oneshot::Sender<Uptime>),
}

pub(super) struct Commits {
    pub(super) store: Arc<dyn Store>,
    pub(super) health: Arc<Health>,
    /// Each room with a running race holds a clone.
    pub(super) racing: Arc<()>,
    pub(super) latency: Histogram,
    pub(super) large_bytes: usize,
    pub(super) lease: Option<Duration>,
    pub(super) leased_until: watch::Sender<Option<Instant>>,
}

/// All that is to be done in one turn.
#[derive(Default)]
struct Turn {
    term: u64,
    commit: Commit,
    receipts: Vec<(Receipts, u64)>,
    settled: Vec<oneshot::Sender<Uptime>>,
    /// They start after the commit, which may have their rooms' earlier pages.
    large: Vec<(Box<Write>, Receipts)>,
    is_ousted: bool,
}

#[derive(Default)]
struct LargeWrites {
    over_bytes: usize,
    /// Each gives its room, its term, and how it went.
    running: JoinSet<(RoomCode, u64, Result<()>)>,
    /// For each room that has one under way, what it has asked for since.
    behind: HashMap<RoomCode, Vec<Request>>,
    /// They go one at a time, so that a commit never waits for more than a slice of one.
    one_at_a_time: Arc<Mutex<()>>,
}

impl Turn {
    fn add(&mut self, request: Request, large: &mut LargeWrites) {
        let room = match &request {
            Request::Write(write, _) => write.room,
            Request::Settle(room, _) => *room,
        };
        if let Some(waiting) = large.behind.get_mut(&room) {
            return waiting.push(request);
        }
        match request {
            Request::Write(_, receipts) if receipts.term != self.term => {}
            Request::Write(write, receipts) if write.bytes() > large.over_bytes => {
                large.behind.insert(room, Vec::new());
                self.large.push((write, receipts));
            }
            Request::Write(write, receipts) => {
                self.receipts.push((receipts, write.page.number + 1));
                self.commit.writes.push(*write);
            }
            Request::Settle(_, reply) => self.settled.push(reply),
        }
    }
}

impl Commits {
    /// Ends once the inbox is closed and all is stored, or can't be.
    pub(super) async fn run(self, mut inbox: mpsc::UnboundedReceiver<Request>) {
        let (began, mut commits) = (Instant::now(), Bucket::default());
        let mut next_beat = began;
        let mut large = LargeWrites { over_bytes: self.large_bytes, ..LargeWrites::default() };
        let mut is_open = true;
        while is_open || !large.behind.is_empty() {
            let mut turn = Turn { term: self.health.clock.borrow().term, ..Turn::default() };
            tokio::select! {
                biased;
                Some(finished) = large.running.join_next() => {
                    let Ok((room, term, outcome @ (Ok(()) | Err(StoreError::Ousted)))) = finished
                    else {
                        break;
                    };
                    // What waits behind a write that was refused must not be stored without it.
                    turn.is_ousted = outcome.is_err() && term == turn.term;
                    let waiting = large.behind.remove(&room).unwrap_or_default();
                    waiting.into_iter().for_each(|request| turn.add(request, &mut large));
                }
                request = inbox.recv(), if is_open => match request {
                    Some(request) => turn.add(request, &mut large),
                    None => is_open = false,
                },
                () = sleep_until(next_beat) => {}
            }
            wait_for_commit(began + commits.next_at(COMMIT_RATE)).await;
            while let Ok(request) = inbox.try_recv() {
                turn.add(request, &mut large);
            }

            // The uptime is read at every turn, which is how it knows that the computer is awake.
            let (now, uptime) = (Instant::now(), self.health.clock.borrow().read());
            let is_beat_due = next_beat <= now;
            if is_beat_due {
                next_beat = now + HEARTBEAT_EVERY;
            }
            // A node that takes over during a large write goes on from no earlier than this.
            if !is_open || !turn.large.is_empty() || (is_beat_due && self.must_beat()) {
                turn.commit.heartbeat = Some(uptime);
            }
            if !turn.commit.is_empty() {
                commits.take(COMMIT_RATE, 1, now - began);
            }
            let outcome = match turn.commit {
                _ if turn.is_ousted => Err(StoreError::Ousted),
                commit if is_beat_due || !commit.is_empty() => self.commit(commit).await,
                _ => Ok(()),
            };
            match outcome {
                Ok(()) => {}
                Err(StoreError::Ousted) if is_open && self.rejoin().await => {
                    turn.large.iter().for_each(|(write, _)| _ = large.behind.remove(&write.room));
                    next_beat = now;
                    continue;
                }
                Err(_) => break,
            }
            turn.receipts.into_iter().for_each(|(receipts, pages)| _ = receipts.stored.send(pages));
            for reply in turn.settled {
                _ = reply.send(self.health.clock.borrow().clone());
            }
            for (write, receipts) in turn.large {
                self.start_large(write.into(), receipts, &mut large);
            }
        }
        self.health.closing.cancel();
        while large.running.join_next().await.is_some() {}
    }

    /// A lease must be renewed at all times. Otherwise only a running race needs the time kept.
    fn must_beat(&self) -> bool {
        // This task and the writer hold one each.
        self.lease.is_some() || Arc::strong_count(&self.racing) > 2
    }

    async fn commit(&self, commit: Commit) -> Result<()> {
        let _timer = (!commit.is_empty()).then(|| self.latency.start_timer());
        // The lease may have been renewed by the very first try, so it is counted from there.
        let (commit, began) = (Arc::new(commit), Instant::now());
        let job = move |store: &dyn Store| store.commit(&commit);
        self.health.insist(&self.store, limits::SLOW_COMMIT, job).await?;
        self.leased_until.send_replace(self.lease.map(|lease| began + lease));
        Ok(())
    }

    fn start_large(&self, write: Arc<Write>, receipts: Receipts, large: &mut LargeWrites) {
        let (store, health) = (self.store.clone(), self.health.clone());
        let turn = large.one_at_a_time.clone().lock_owned();
        large.running.spawn(async move {
            let (_turn, room, pages) = (turn.await, write.room, write.page.number + 1);
            // However long it takes, it is the commits that tell whether the store is slow.
            let job = move |store: &dyn Store| store.write_large(&write);
            let outcome = health.insist(&store, Duration::MAX, job).await;
            if outcome.is_ok() {
                _ = receipts.stored.send(pages);
            }
            (room, receipts.term, outcome)
        });
    }

    /// Ends every room here. Their players return, and each room is read again from the store.
    async fn rejoin(&self) -> bool {
        tracing::warn!("the lease ran out: every room is let go");
        self.health.clock.send_modify(|uptime| uptime.term += 1);
        self.health.insist(&self.store, limits::SLOW_COMMIT, |store| store.join()).await.is_ok()
    }
}
