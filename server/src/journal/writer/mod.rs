//! A running server's way to its store: commits and look-ups, neither behind the other.

mod commits;
mod health;
mod rest;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use prometheus::Histogram;
use spider_protocol::{Problem, ProblemCode, RoomCode};
use tokio::{
    sync::{Mutex, mpsc, oneshot, watch},
    task::JoinHandle,
    time::{Instant, timeout},
};
use tokio_util::sync::{CancellationToken, DropGuard};

pub(crate) use self::commits::Receipts;
pub use self::rest::rest_between_commits;
use self::{
    commits::{Commits, Request},
    health::Health,
};
use super::Uptime;
use crate::{
    blocking::Workers,
    limits,
    store::{Membership, Result, Store, Write},
};

/// Dropping it ends its tasks, once all that was asked for is done.
pub(crate) struct Writer {
    /// It is dropped before `requests`, so that the task which that ends has the last of it.
    store: Arc<dyn Store>,
    _close_on_drop: DropGuard,
    /// Rooms bound this: each stops taking input while too much of its own is unstored.
    requests: mpsc::UnboundedSender<Request>,
    /// Look-ups take turns, in order. So a claim that was given up on can't overtake a later one.
    looking_up: Arc<Mutex<()>>,
    health: Arc<Health>,
    pub(crate) uptime: watch::Receiver<Uptime>,
    /// Each room with a running race holds a clone.
    racing: Arc<()>,
    /// In a cluster, the time until which no other node can have this one's rooms.
    leased_until: watch::Receiver<Option<Instant>>,
}

impl Writer {
    /// The handle finishes once the store is closed. That waits for `beside`, which is other work
    /// on the store, and is told by its token when to end.
    pub(crate) fn start<F: Future<Output = ()> + Send + 'static>(
        store: Arc<dyn Store>,
        membership: &Membership,
        workers: Workers,
        latency: Histogram,
        beside: impl FnOnce(CancellationToken) -> F,
    ) -> (Self, JoinHandle<()>) {
        let (requests, inbox) = mpsc::unbounded_channel();
        let health =
            Arc::new(Health::new(Uptime::running_from(membership.uptime), workers.clone()));
        let lease = membership.cluster.as_ref().map(|&(lease, _)| lease);
        let commits = Commits {
            store: store.clone(),
            health: health.clone(),
            racing: Arc::new(()),
            latency,
            large_bytes: membership.large_bytes,
            lease,
            leased_until: watch::Sender::new(lease.map(|_| Instant::now())),
        };
        let writer = Self {
            store: store.clone(),
            _close_on_drop: health.closing.clone().drop_guard(),
            requests,
            looking_up: Arc::default(),
            uptime: health.clock.subscribe(),
            racing: commits.racing.clone(),
            leased_until: commits.leased_until.subscribe(),
            health,
        };
        let beside = beside(writer.health.closing.clone());
        let looking_up = writer.looking_up.clone();
        let task = tokio::spawn(async move {
            tokio::join!(commits.run(inbox), beside);
            let _last_turn = looking_up.lock().await;
            if let Ok(Err(error)) = workers.run(move || store.leave()).await {
                tracing::error!(%error, "can't close the store");
            }
        });
        (writer, task)
    }

    pub(crate) fn write(&self, write: Box<Write>, receipts: Receipts) {
        _ = self.requests.send(Request::Write(write, receipts));
    }

    /// Keeps the heartbeat going for as long as the result is held.
    pub(crate) fn keep_time(&self) -> Arc<()> {
        self.racing.clone()
    }

    /// Why races are paused, if they are.
    pub(crate) fn failure(&self) -> Option<&'static str> {
        self.health.cause()
    }

    /// See [`Store::notice`].
    pub(crate) fn notice(&self) -> Option<&'static str> {
        self.store.notice()
    }

    /// Whether what this server has in memory is still the truth. A node that was frozen finds
    /// out from its own clock, before it has heard from the database.
    pub(crate) fn holds_lease(&self) -> bool {
        is_held(*self.leased_until.borrow())
    }

    /// Waits, for a moment at most, until a node that has just joined holds its lease.
    pub(crate) fn lease_begins(&self) -> impl Future<Output = ()> + use<> {
        let mut leased_until = self.leased_until.clone();
        async move {
            let held = leased_until.wait_for(|until| is_held(*until));
            _ = timeout(limits::SLOW_COMMIT, held).await;
        }
    }

    /// Looks something up in what has been stored so far.
    pub(crate) async fn ask<T: Send + 'static>(
        &self,
        job: impl FnOnce(&dyn Store, Uptime) -> Result<T> + Send + 'static,
    ) -> std::result::Result<T, Problem> {
        let uptime = self.uptime.borrow().clone();
        self.look_up(async { Some(uptime) }, job).await
    }

    /// The same, after every write that a room has asked for so far.
    pub(crate) async fn ask_about<T: Send + 'static>(
        &self,
        room: RoomCode,
        job: impl FnOnce(&dyn Store, Uptime) -> Result<T> + Send + 'static,
    ) -> std::result::Result<T, Problem> {
        let settled = async {
            let (reply, answer) = oneshot::channel();
            _ = self.requests.send(Request::Settle(room, reply));
            answer.await.ok()
        };
        self.look_up(settled, job).await
    }

    async fn look_up<T: Send + 'static>(
        &self,
        ready: impl Future<Output = Option<Uptime>>,
        job: impl FnOnce(&dyn Store, Uptime) -> Result<T> + Send + 'static,
    ) -> std::result::Result<T, Problem> {
        let answer = async {
            let uptime = ready.await?;
            let turn = self.looking_up.clone().lock_owned().await;
            // In this order, the store is let go before the turn is.
            let held = (self.store.clone(), turn);
            let answer = self.health.workers.run(move || {
                let held = held;
                job(&*held.0, uptime)
            });
            answer
                .await
                .ok()?
                .inspect_err(|error| tracing::error!(%error, "can't read the store"))
                .ok()
        };
        if self.failure().is_none()
            && let Ok(Some(answer)) = timeout(limits::HANDSHAKE / 2, answer).await
        {
            return Ok(answer);
        }
        Err(ProblemCode::Unavailable.into())
    }
}

fn is_held(leased_until: Option<Instant>) -> bool {
    leased_until.is_none_or(|until| Instant::now() < until)
}
