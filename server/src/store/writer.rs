//! The one task that talks to the store: it gathers every room's writes into group commits, keeps
//! the heartbeat, and stalls the server's uptime for as long as the store fails.

use std::{
    pin::pin,
    sync::{Arc, Mutex, PoisonError},
    time::{Duration, SystemTime},
};

use prometheus::Histogram;
use spider_protocol::{Problem, ProblemCode, limits};
use tokio::{
    sync::{mpsc, oneshot, watch},
    task::{JoinHandle, spawn_blocking},
    time::{Instant, sleep, sleep_until, timeout},
};

use super::{Commit, Result, Store, StoreError, Write};
use crate::uptime::Uptime;

/// The least time from one commit to the next. Writes that come in between share the next one.
const COMMIT_EVERY: Duration = Duration::from_millis(5);
const RETRY_EVERY: Duration = Duration::from_millis(250);
const HEARTBEAT_EVERY: Duration = Duration::from_secs(1);
const SWEEP_EVERY: Duration = Duration::from_secs(3600);

/// Where a room is told how many of its pages are stored.
pub(crate) type Receipts = watch::Sender<u64>;

type Job = Box<dyn FnOnce(&mut dyn Store) + Send>;

enum Request {
    Write(Box<Write>, Receipts),
    Job(Job),
    Heartbeat,
}

/// Dropping it ends the task, once all that was asked for is done.
pub(crate) struct Writer {
    /// Rooms bound this: each stops taking input while too much of its own is unstored.
    requests: mpsc::UnboundedSender<Request>,
    pub(crate) uptime: watch::Receiver<Uptime>,
    /// Each room with a running race holds a clone.
    racing: Arc<()>,
}

impl Writer {
    /// The handle finishes once the store is closed.
    pub(crate) fn start(
        store: Box<dyn Store>,
        uptime: Duration,
        keep: Duration,
        latency: Histogram,
    ) -> (Self, JoinHandle<()>) {
        let (requests, inbox) = mpsc::unbounded_channel();
        let (clock, uptime) = watch::channel(Uptime::running_from(uptime));
        let racing = Arc::new(());
        let task = Task {
            store: Arc::new(Mutex::new(store)),
            inbox,
            clock,
            racing: racing.clone(),
            keep,
            latency,
        };
        (Self { requests, uptime, racing }, tokio::spawn(task.run()))
    }

    pub(crate) fn write(&self, write: Box<Write>, receipts: Receipts) {
        _ = self.requests.send(Request::Write(write, receipts));
    }

    /// Keeps the heartbeat going for as long as the result is held.
    pub(crate) fn keep_time(&self) -> Arc<()> {
        let held = self.racing.clone();
        _ = self.requests.send(Request::Heartbeat);
        held
    }

    pub(crate) fn is_failing(&self) -> bool {
        self.uptime.borrow().is_stalled()
    }

    /// Does something with the store, after every write that has been asked for so far.
    pub(crate) async fn ask<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut dyn Store) -> Result<T> + Send + 'static,
    ) -> std::result::Result<T, Problem> {
        let (reply, answer) = oneshot::channel();
        if !self.is_failing() {
            _ = self.requests.send(Request::Job(Box::new(|store| _ = reply.send(job(store)))));
        } else {
            drop(reply);
        }
        match timeout(limits::HANDSHAKE / 2, answer).await {
            Ok(Ok(Ok(answer))) => return Ok(answer),
            Ok(Ok(Err(error))) => tracing::error!(%error, "can't read the store"),
            _ => {}
        }
        Err(ProblemCode::Unavailable.into())
    }
}

struct Task {
    store: Arc<Mutex<Box<dyn Store>>>,
    inbox: mpsc::UnboundedReceiver<Request>,
    clock: watch::Sender<Uptime>,
    racing: Arc<()>,
    keep: Duration,
    latency: Histogram,
}

/// All that is to be done in one turn.
#[derive(Default)]
struct Turn {
    commit: Commit,
    receipts: Vec<(Receipts, u64)>,
    jobs: Vec<Job>,
}

impl Turn {
    fn add(&mut self, request: Request) {
        match request {
            Request::Write(write, receipts) => {
                self.receipts.push((receipts, write.page.number + 1));
                self.commit.writes.push(*write);
            }
            Request::Job(job) => self.jobs.push(job),
            Request::Heartbeat => {}
        }
    }
}

impl Task {
    async fn run(mut self) {
        let (mut next_commit, mut next_beat, mut next_sweep) =
            <(_, _, _)>::from([Instant::now(); 3]);
        let mut closing = false;
        while !closing {
            let mut turn = Turn::default();
            let wake_at = if self.is_racing() { next_beat.min(next_sweep) } else { next_sweep };
            tokio::select! {
                request = self.inbox.recv() => match request {
                    Some(request) => turn.add(request),
                    None => closing = true,
                },
                () = sleep_until(wake_at) => {}
            }
            if next_commit > Instant::now() {
                sleep_until(next_commit).await;
            }
            while let Ok(request) = self.inbox.try_recv() {
                turn.add(request);
            }

            let now = Instant::now();
            if closing || (self.is_racing() && next_beat <= now) {
                turn.commit.heartbeat = Some(self.clock.borrow().read());
                next_beat = now + HEARTBEAT_EVERY;
            }
            if turn.commit.heartbeat.is_some() || !turn.commit.writes.is_empty() {
                next_commit = now + COMMIT_EVERY;
                if !self.commit(turn.commit).await {
                    break;
                }
            }
            turn.receipts.into_iter().for_each(|(receipts, pages)| _ = receipts.send(pages));
            if !turn.jobs.is_empty() {
                _ = self
                    .call(|store| {
                        let _: () = turn.jobs.into_iter().for_each(|job| job(store));
                        Ok(())
                    })
                    .await;
            }
            if next_sweep <= now && !closing {
                next_sweep =
                    Instant::now() + if self.sweep().await { RETRY_EVERY } else { SWEEP_EVERY };
            }
        }
        _ = spawn_blocking(move || drop(self.store)).await;
    }

    fn is_racing(&self) -> bool {
        // The task and the writer hold one each.
        Arc::strong_count(&self.racing) > 2
    }

    /// Tries until it works, or until the server stops. Says whether it worked.
    async fn commit(&self, commit: Commit) -> bool {
        let (commit, _timer) = (Arc::new(commit), self.latency.start_timer());
        let mut reported = false;
        loop {
            let attempt = commit.clone();
            let Err(error) = self.call(move |store| store.commit(&attempt)).await else {
                return true;
            };
            if !std::mem::replace(&mut reported, true) {
                tracing::error!(%error, "can't write to the store");
            }
            if self.inbox.is_closed() {
                tracing::error!("stopping with writes unstored; none of them was acknowledged");
                return false;
            }
            self.set_stalled(true);
            sleep(RETRY_EVERY).await;
        }
    }

    /// Says whether there may be more to sweep.
    async fn sweep(&self) -> bool {
        let Some(before) = SystemTime::now().checked_sub(self.keep) else { return false };
        let swept = self.call(move |store| store.sweep(before)).await;
        // A sweep that fails is no reason to stall, and no commit may come to say so.
        self.set_stalled(false);
        swept
            .inspect_err(|error| tracing::error!(%error, "can't delete old races"))
            .unwrap_or(false)
    }

    /// Runs off the async threads. Races are stalled from when it is overdue until it succeeds.
    async fn call<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut dyn Store) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let store = self.store.clone();
        let mut call = pin!(spawn_blocking(move || job(&mut **store
            .lock()
            .unwrap_or_else(PoisonError::into_inner))));
        let outcome = match timeout(limits::SLOW_COMMIT, &mut call).await {
            Ok(outcome) => outcome,
            Err(_) => {
                self.set_stalled(true);
                call.await
            }
        };
        outcome
            .map_err(|error| StoreError::Failed(error.into()))?
            .inspect(|_| self.set_stalled(false))
    }

    fn set_stalled(&self, stalled: bool) {
        if self.clock.send_if_modified(|uptime| uptime.set_stalled(stalled)) {
            if stalled {
                tracing::warn!("the store is failing: races are paused");
            } else {
                tracing::info!("the store works again: races go on");
            }
        }
    }
}
