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

use super::{Commit, Membership, Result, Store, StoreError, Write};
use crate::uptime::Uptime;

/// The least time from one commit to the next. Writes that come in between share the next one.
const COMMIT_EVERY: Duration = Duration::from_millis(5);
/// Few enough that no commit, and so no lease, waits long behind them.
const JOBS_A_TURN: usize = 16;
const RETRY_EVERY: Duration = Duration::from_millis(250);
const HEARTBEAT_EVERY: Duration = Duration::from_secs(1);
const SWEEP_EVERY: Duration = Duration::from_secs(3600);

/// Where a room is told how many of its pages are stored.
#[derive(Clone)]
pub(crate) struct Receipts {
    pub(crate) stored: mpsc::UnboundedSender<u64>,
    /// The term in which the room was claimed. In any other, its writes are dropped.
    pub(crate) term: u64,
}

type Job = Box<dyn FnOnce(&mut dyn Store, Uptime) + Send>;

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
    /// In a cluster, the time until which no other node can have this one's rooms.
    leased_until: watch::Receiver<Option<Instant>>,
}

impl Writer {
    /// The handle finishes once the store is closed.
    pub(crate) fn start(
        store: Box<dyn Store>,
        membership: &Membership,
        keep: Duration,
        latency: Histogram,
    ) -> (Self, JoinHandle<()>) {
        let (requests, inbox) = mpsc::unbounded_channel();
        let (clock, uptime) = watch::channel(Uptime::running_from(membership.uptime));
        let lease = membership.cluster.as_ref().map(|&(lease, _)| lease);
        let (leased, leased_until) = watch::channel(lease.map(|_| Instant::now()));
        let racing = Arc::new(());
        let task = Task {
            store: Arc::new(Mutex::new(store)),
            inbox,
            clock,
            racing: racing.clone(),
            keep,
            latency,
            lease,
            leased,
        };
        (Self { requests, uptime, racing, leased_until }, tokio::spawn(task.run()))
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

    /// Whether what this server has in memory is still the truth. A node that was frozen finds
    /// out from its own clock, before it has heard from the database.
    pub(crate) fn holds_lease(&self) -> bool {
        self.leased_until.borrow().is_none_or(|until| Instant::now() < until)
    }

    /// Does something with the store, after every write that has been asked for so far.
    pub(crate) async fn ask<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut dyn Store, Uptime) -> Result<T> + Send + 'static,
    ) -> std::result::Result<T, Problem> {
        let (reply, answer) = oneshot::channel();
        if !self.is_failing() {
            _ = self
                .requests
                .send(Request::Job(Box::new(|store, uptime| _ = reply.send(job(store, uptime)))));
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
    lease: Option<Duration>,
    leased: watch::Sender<Option<Instant>>,
}

/// All that is to be done in one turn.
#[derive(Default)]
struct Turn {
    commit: Commit,
    receipts: Vec<(Receipts, u64)>,
    jobs: Vec<Job>,
}

impl Turn {
    fn add(&mut self, request: Request, term: u64) {
        match request {
            Request::Write(_, receipts) if receipts.term != term => {}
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
            let (mut turn, term) = (Turn::default(), self.clock.borrow().term);
            let wake_at = if self.must_beat() { next_beat.min(next_sweep) } else { next_sweep };
            tokio::select! {
                request = self.inbox.recv() => match request {
                    Some(request) => turn.add(request, term),
                    None => closing = true,
                },
                () = sleep_until(wake_at) => {}
            }
            if next_commit > Instant::now() {
                sleep_until(next_commit).await;
            }
            while turn.jobs.len() < JOBS_A_TURN
                && let Ok(request) = self.inbox.try_recv()
            {
                turn.add(request, term);
            }

            let now = Instant::now();
            if closing || (self.must_beat() && next_beat <= now) {
                turn.commit.heartbeat = Some(self.clock.borrow().read());
                next_beat = now + HEARTBEAT_EVERY;
            }
            if turn.commit.heartbeat.is_some() || !turn.commit.writes.is_empty() {
                next_commit = now + COMMIT_EVERY;
                match self.commit(turn.commit).await {
                    Ok(()) => {}
                    Err(StoreError::Ousted) if !closing && self.rejoin().await => {
                        next_beat = now;
                        continue;
                    }
                    Err(_) => break,
                }
            }
            turn.receipts.into_iter().for_each(|(receipts, pages)| _ = receipts.stored.send(pages));
            self.do_jobs(turn.jobs).await;
            if next_sweep <= now && !closing {
                next_sweep =
                    Instant::now() + if self.sweep().await { RETRY_EVERY } else { SWEEP_EVERY };
            }
        }
        _ = self.call(|store| store.leave()).await;
        _ = spawn_blocking(move || drop(self.store)).await;
    }

    /// A lease must be renewed at all times. Otherwise only a running race needs the time kept.
    fn must_beat(&self) -> bool {
        // The task and the writer hold one each.
        self.lease.is_some() || Arc::strong_count(&self.racing) > 2
    }

    async fn commit(&self, commit: Commit) -> Result<()> {
        let (commit, _timer) = (Arc::new(commit), self.latency.start_timer());
        // The lease may have been renewed by the very first try, so it is counted from there.
        let began = Instant::now();
        self.insist(move |store| store.commit(&commit)).await?;
        self.leased.send_replace(self.lease.map(|lease| began + lease));
        Ok(())
    }

    /// Ends every room here. Their players return, and each room is read again from the store.
    async fn rejoin(&self) -> bool {
        tracing::warn!("the lease ran out: every room is let go");
        self.clock.send_modify(|uptime| uptime.term += 1);
        self.insist(|store| store.join()).await.is_ok()
    }

    /// Tries until it works, the lease is lost, or the server stops.
    async fn insist<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut dyn Store) -> Result<T> + Clone + Send + 'static,
    ) -> Result<T> {
        let mut reported = false;
        loop {
            match self.call(job.clone()).await {
                outcome @ (Ok(_) | Err(StoreError::Ousted)) => return outcome,
                Err(error) if self.inbox.is_closed() => {
                    tracing::error!(%error, "stopping with writes unstored; none was acknowledged");
                    return Err(error);
                }
                Err(error) if !std::mem::replace(&mut reported, true) => {
                    tracing::error!(%error, "can't write to the store");
                }
                Err(_) => {}
            }
            self.set_stalled(true);
            sleep(RETRY_EVERY).await;
        }
    }

    async fn do_jobs(&self, jobs: Vec<Job>) {
        if !jobs.is_empty() {
            let uptime = *self.clock.borrow();
            let run = move |store: &mut dyn Store| {
                jobs.into_iter().for_each(|job| job(store, uptime));
                Ok(())
            };
            _ = self.call(run).await;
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
