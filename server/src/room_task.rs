//! The task around a [`Room`]: it gives the room its input and the time, and carries out the rest.

use std::{collections::HashMap, pin::pin, sync::Arc};

use bytes::Bytes;
use futures::{StreamExt, stream::FuturesUnordered};
use spider_protocol::{ClientMessage, Problem, ProblemCode, RoomCode, limits};
use tokio::{
    sync::mpsc,
    time::{Instant, sleep_until},
};

use crate::{
    room::{ConnectionId, Entry, Output, Room},
    secret::PasswordHash,
    server::Shared,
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
    pub(crate) async fn send(&self, command: Command) -> Result<(), Problem> {
        self.inbox.send(command).await.map_err(|_| ProblemCode::NoSuchRoom.into())
    }
}

pub(crate) fn spawn(
    shared: Arc<Shared>,
    code: RoomCode,
    password: Option<PasswordHash>,
) -> RoomHandle {
    let (inbox, commands) = mpsc::channel(limits::QUEUED_MESSAGES);
    let room = Room::open(code, password, shared.config.countdown, rand::random());
    shared.tasks.clone().spawn(async move {
        let _listed = Listed(&shared, code);
        tracing::info!("a room opened");
        run(room, commands, &shared).await;
    });
    RoomHandle { inbox, password }
}

/// Takes a room off the list however its task ends.
struct Listed<'a>(&'a Shared, RoomCode);

impl Drop for Listed<'_> {
    fn drop(&mut self) {
        self.0.rooms.forget(self.1);
        tracing::info!("a room closed");
    }
}

async fn run(mut room: Room, mut commands: mpsc::Receiver<Command>, shared: &Shared) {
    let origin = Instant::now();
    let mut connections = HashMap::new();
    let mut dealing = FuturesUnordered::new();
    let mut timer = pin!(sleep_until(origin));
    let mut stopping = pin!(shared.stopping.cancelled());
    while !room.is_closed() {
        let deadline = room.poll_timeout().map(|deadline| origin + deadline);
        if let Some(deadline) = deadline.filter(|&deadline| deadline != timer.deadline()) {
            timer.as_mut().reset(deadline);
        }
        tokio::select! {
            Some(command) = commands.recv() => match command {
                Command::Enter(id, entry, sender) => {
                    connections.insert(id, sender);
                    room.handle_entry(origin.elapsed(), id, *entry);
                }
                Command::Message(id, message) => room.handle_message(origin.elapsed(), id, message),
                Command::Closed(id) => {
                    connections.remove(&id);
                    room.handle_closed(origin.elapsed(), id);
                }
            },
            Some(Some(dealt)) = dealing.next() => room.handle_dealt(origin.elapsed(), dealt),
            () = &mut timer, if deadline.is_some() => room.handle_timeout(origin.elapsed()),
            () = &mut stopping => room.handle_stop(origin.elapsed()),
        }
        while let Some(output) = room.poll_output() {
            match output {
                Output::Send(id, bytes) => {
                    // A client whose queue is full is dropped, and catches up when it returns.
                    if connections.get(&id).is_some_and(|queue| queue.try_send(bytes).is_err()) {
                        connections.remove(&id);
                    }
                }
                Output::Close(id) => _ = connections.remove(&id),
                Output::Deal(order) => dealing.push(shared.dealer.deal(order)),
                Output::Journal(event) => tracing::trace!(kind = event.kind()),
            }
        }
    }
}
