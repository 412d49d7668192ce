//! The task around a [`Room`]: it gives the room its input and the time, and carries out the rest.

use std::{collections::HashMap, pin::pin, sync::Arc};

use bytes::Bytes;
use futures::{FutureExt, StreamExt, future::BoxFuture, stream::FuturesUnordered};
use spider_protocol::{
    ClientMessage, Problem, ProblemCode, RaceId, RoomCode, ServerMessage, encode, limits,
};
use tokio::{
    sync::{mpsc, watch},
    time::{Instant, sleep_until},
};

use crate::{
    quotas::Permit,
    room::{ConnectionId, Dealt, Entry, Output, Room},
    secret::PasswordHash,
    server::Shared,
    store::Receipts,
    uptime::Uptime,
};

pub(crate) enum Command {
    /// A new connection, and where to put what is sent to it.
    Enter(ConnectionId, Box<Entry>, mpsc::Sender<Bytes>),
    Message(ConnectionId, ClientMessage),
    Closed(ConnectionId),
}

#[derive(Clone)]
pub(crate) struct RoomHandle {
    inbox: mpsc::Sender<Command>,
    pub(crate) password: Option<PasswordHash>,
}

impl RoomHandle {
    /// It fails only if the room has just ended, and another try will find out how.
    pub(crate) async fn send(&self, command: Command) -> Result<(), Problem> {
        self.inbox
            .send(command)
            .await
            .map_err(|_| Problem::new(ProblemCode::Unavailable, "The room is closing. Try again."))
    }
}

pub(crate) fn spawn(shared: Arc<Shared>, room: Room, permit: Permit) -> RoomHandle {
    let (inbox, commands) = mpsc::channel(limits::QUEUED_MESSAGES);
    let password = room.password();
    tokio::spawn(async move {
        let _held = (Listed(&shared, room.code()), permit);
        tracing::debug!("a room opened");
        let task = Task {
            room,
            shared: &shared,
            connections: HashMap::new(),
            errands: FuturesUnordered::new(),
            receipts: watch::Sender::new(0),
            heartbeat: None,
        };
        task.run(commands).await;
    });
    RoomHandle { inbox, password }
}

/// Takes a room off the list however its task ends. After a panic, the next player to connect
/// brings it back from the store.
struct Listed<'a>(&'a Shared, RoomCode);

impl Drop for Listed<'_> {
    fn drop(&mut self) {
        self.0.rooms.forget(self.1);
        tracing::debug!("a room closed");
    }
}

/// Something slow that has been done for the room.
enum Errand {
    Dealt(Option<Dealt>),
    Read(ConnectionId, ServerMessage),
}

struct Task<'a> {
    room: Room,
    shared: &'a Shared,
    connections: HashMap<ConnectionId, mpsc::Sender<Bytes>>,
    errands: FuturesUnordered<BoxFuture<'a, Errand>>,
    receipts: Receipts,
    heartbeat: Option<Arc<()>>,
}

impl Task<'_> {
    async fn run(mut self, mut commands: mpsc::Receiver<Command>) {
        let mut stored = self.receipts.subscribe();
        let mut clock = self.shared.writer.uptime.clone();
        let mut uptime: Uptime = *clock.borrow_and_update();
        self.room.handle_stalled(uptime.read(), uptime.is_stalled());
        let mut timer = pin!(sleep_until(Instant::now()));
        let mut stopping = pin!(self.shared.stopping.cancelled());
        let mut stopped = false;
        loop {
            self.carry_out(uptime);
            if self.room.is_finished() || (stopped && uptime.is_stalled()) {
                return;
            }
            let deadline = self.room.poll_timeout().and_then(|time| uptime.reaches(time));
            if let Some(deadline) = deadline.filter(|&deadline| deadline != timer.deadline()) {
                timer.as_mut().reset(deadline);
            }
            tokio::select! {
                Some(command) = commands.recv() => self.obey(uptime, command),
                Ok(()) = stored.changed() => self.room.handle_stored(*stored.borrow_and_update()),
                () = &mut timer, if deadline.is_some() => self.room.handle_timeout(uptime.read()),
                Some(errand) = self.errands.next() => match errand {
                    Errand::Dealt(Some(dealt)) => self.room.handle_dealt(uptime.read(), dealt),
                    Errand::Dealt(None) => {}
                    Errand::Read(to, message) => self.send(to, encode(&message).into()),
                },
                Ok(()) = clock.changed() => {
                    uptime = *clock.borrow_and_update();
                    self.room.handle_stalled(uptime.read(), uptime.is_stalled());
                }
                () = &mut stopping, if !stopped => {
                    stopped = true;
                    self.room.handle_stop(uptime.read());
                }
            }
        }
    }

    fn obey(&mut self, uptime: Uptime, command: Command) {
        match command {
            Command::Enter(id, entry, sender) => {
                self.connections.insert(id, sender);
                self.room.handle_entry(uptime.read(), id, *entry);
            }
            Command::Message(id, message) => self.room.handle_message(uptime.read(), id, message),
            Command::Closed(id) => {
                self.connections.remove(&id);
                self.room.handle_closed(uptime.read(), id);
            }
        }
    }

    fn carry_out(&mut self, uptime: Uptime) {
        let shared = self.shared;
        while let Some(output) = self.room.poll_output() {
            match output {
                Output::Send(to, bytes) => self.send(to, bytes),
                Output::Close(id) => _ = self.connections.remove(&id),
                Output::Moved(at) => {
                    shared.metrics.moves.inc();
                    shared
                        .metrics
                        .ack_latency
                        .observe(uptime.read().saturating_sub(at).as_secs_f64());
                }
                Output::Refused(code) => shared.metrics.count_refusal(code),
                Output::Store(write) => shared.writer.write(write, self.receipts.clone()),
                Output::Deal(order) => {
                    self.errands.push(shared.dealer.deal(order).map(Errand::Dealt).boxed());
                }
                Output::Export(to, race, page) => {
                    let reading = read_export(shared, self.room.code(), race, page);
                    self.errands
                        .push(reading.map(move |message| Errand::Read(to, message)).boxed());
                }
            }
        }
        if self.room.is_racing() != self.heartbeat.is_some() {
            self.heartbeat = self.room.is_racing().then(|| shared.writer.keep_time());
        }
    }

    /// A client whose queue is full is dropped, and catches up when it returns.
    fn send(&mut self, to: ConnectionId, bytes: Bytes) {
        if self.connections.get(&to).is_some_and(|queue| queue.try_send(bytes).is_err()) {
            self.connections.remove(&to);
        }
    }
}

async fn read_export(shared: &Shared, room: RoomCode, race: RaceId, page: u32) -> ServerMessage {
    match shared.writer.ask(move |store| store.export(room, race, page)).await {
        Ok(Some((text, pages))) => ServerMessage::Export { race, page, pages, text },
        Ok(None) => ServerMessage::NoExport { race, problem: ProblemCode::NoSuchRace.into() },
        Err(problem) => ServerMessage::NoExport { race, problem },
    }
}
