//! One run of the server, on a runtime of its own whose clock moves only when it is told to.
//! Dropping it is a crash.

use std::{
    collections::BTreeMap,
    sync::{Arc, LazyLock, Mutex, mpsc},
    time::Duration,
};

use futures::{FutureExt, future::BoxFuture};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use spider_engine::{DealCode, Game, Suits, Timestamp};
use spider_protocol::ClientMessage;
use spider_solver::{Budget, solve};
use tokio::{
    runtime::{Builder, Runtime},
    sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel},
    time::sleep,
};
use tokio_util::sync::CancellationToken;

use super::store::{Effect, FaultyStore};
use crate::{
    blocking::Workers,
    dealer::{Deals, honest_game},
    journal::{
        Writer,
        format::{Dealt, Source},
    },
    limits::{self, Capacity, Quotas},
    metrics::Metrics,
    room::{
        ConnectionId, Delivery, Order, bye,
        tests::{disk::arrival, rig::ms},
    },
    runner::{Command, Ended, Feed, Outgoing, Place, Purpose, Rooms, Services},
    store::{Store, lock},
};

/// Small enough that a race of a few seconds is sealed by a worker.
const LARGE_DRAFT_MOVES: usize = 40;

static DEALS: LazyLock<Vec<Dealt>> = LazyLock::new(|| {
    let dealt = |seed| {
        let code = DealCode::Seeded { suits: Suits::One, seed };
        let line = solve(&Game::new(code.deal()), Budget::positions(100_000)).into_line();
        Dealt::new(Source::Code(code), line)
    };
    (1..=16).map(dealt).collect()
});

pub(super) struct Node {
    runtime: Runtime,
    pub(super) store: Arc<FaultyStore>,
    pub(super) stopping: CancellationToken,
    rooms: Arc<Rooms>,
    log: mpsc::Sender<Effect>,
    inboxes: BTreeMap<ConnectionId, UnboundedSender<ClientMessage>>,
}

impl Node {
    pub(super) fn start(store: FaultyStore, log: mpsc::Sender<Effect>, seed: u64) -> Self {
        let runtime =
            Builder::new_current_thread().enable_time().start_paused(true).build().unwrap();
        let (store, stopping) = (Arc::new(store), CancellationToken::new());
        let dice = Arc::new(Dice(Mutex::new(ChaCha8Rng::seed_from_u64(seed))));
        let (workers, metrics) = (dice.clone().workers(), Arc::new(Metrics::new()));
        let (membership, latency) = (store.join().unwrap(), metrics.commit_latency.clone());
        let (writer, _) = {
            let _inside = runtime.enter();
            Writer::start(store.clone(), &membership, workers.clone(), latency, |_| async {})
        };
        let services = Services {
            writer: Arc::new(writer),
            dealer: dice,
            metrics,
            workers,
            large_draft: LARGE_DRAFT_MOVES,
            stopping: stopping.clone(),
        };
        let quotas = Quotas::new(Capacity { connections: 0, rooms: 2, per_address: false });
        let rooms = Rooms::new(services, quotas, limits::COUNTDOWN);
        Self { runtime, store, stopping, rooms, log, inboxes: BTreeMap::new() }
    }

    pub(super) fn receive(&mut self, from: ConnectionId, message: ClientMessage, date: Timestamp) {
        let inbox = self.inboxes.entry(from).or_insert_with(|| {
            let (inbox, messages) = unbounded_channel();
            let socket = Arc::new(Socket(from, self.log.clone()));
            self.runtime.spawn(serve(self.rooms.clone(), from, messages, socket, date));
            inbox
        });
        _ = inbox.send(message);
    }

    pub(super) fn hang_up(&mut self, connection: ConnectionId) {
        self.inboxes.remove(&connection);
    }

    pub(super) fn run_for(&self, span: Duration) {
        self.runtime.block_on(async { sleep(span).await });
    }
}

/// What `net` does with a connection, less the socket, the limits and the password.
async fn serve(
    rooms: Arc<Rooms>,
    id: ConnectionId,
    mut messages: UnboundedReceiver<ClientMessage>,
    socket: Arc<Socket>,
    date: Timestamp,
) -> Result<(), Ended> {
    let Some(ClientMessage::Hello(hello)) = messages.recv().await else { return Ok(()) };
    let room = loop {
        let room = match rooms.find(hello.room.unwrap(), None).await {
            Ok(Place::Here(room)) => room,
            Ok(Place::Node(_)) => unreachable!("there is one node"),
            Err(why) => {
                Feed(socket).send(&bye(why));
                return Ok(());
            }
        };
        let purpose = Purpose::Seat(Box::new(arrival(hello.clone(), date)));
        if room.enter(id, purpose, socket.clone()).await.is_ok() {
            break room;
        }
    };
    while let Some(message) = messages.recv().await {
        room.send(Command::Message(id, Box::new(message))).await?;
    }
    room.send(Command::Closed(id)).await
}

struct Socket(ConnectionId, mpsc::Sender<Effect>);

impl Outgoing for Socket {
    fn push(&self, message: &[u8]) -> bool {
        _ = self.1.send(Effect::Sent(self.0, message.into()));
        false
    }

    fn flush(&self) {}

    fn end(&self) {
        _ = self.1.send(Effect::Closed(self.0));
    }
}

/// It decides all that threads and the solver would.
struct Dice(Mutex<ChaCha8Rng>);

impl Dice {
    /// Jobs overtake each other, and a few take long enough to pause every race.
    fn workers(self: Arc<Self>) -> Workers {
        Workers(Arc::new(move |job| {
            let mut rng = lock(&self.0);
            let most = match rng.random_range(0..2000) {
                0 => 6000,
                1..100 => 400,
                _ => 10,
            };
            let wait = sleep(ms(rng.random_range(0..most)));
            tokio::spawn(wait.map(|()| job()));
        }))
    }
}

impl Deals for Dice {
    fn deal(&self, order: Order) -> BoxFuture<'_, Option<Delivery>> {
        let mut rng = lock(&self.0);
        let mut dealt = DEALS.choose(&mut *rng).unwrap().clone();
        for (bot, level) in order.honest {
            dealt.honest.insert(bot, honest_game(dealt.source.deal(), level, rng.random()));
        }
        // Any date will do that is not still to come.
        let date = Timestamp::from_unix_secs(u64::from(rng.random::<u32>() / 4));
        let delivery = Delivery { dealt, date, pace_seed: rng.random() };
        sleep(ms(rng.random_range(0..300))).map(|()| Some(delivery)).boxed()
    }
}
