//! One client's connection: its `hello`, then the traffic between it and its room.

use std::{pin::pin, sync::Arc};

use bytes::Bytes;
use spider_protocol::{ClientMessage, Problem, ProblemCode, ServerMessage, encode, message_type};
use tokio::{
    net::TcpStream,
    sync::mpsc,
    time::{Instant, sleep, timeout},
};
use tokio_util::sync::CancellationToken;

use super::{
    addresses::Changes,
    admission::{Admission, Admitter},
    peer::{Peer, Source},
    socket::{Close, Incoming, Socket},
};
use crate::{
    cluster::Forwarder,
    date,
    limits::{self, ConnectionPermit, Quotas},
    metrics::Metrics,
    room::{ConnectionId, Unreadable, bye},
    runner::{Command, Ended, Feed, Outgoing, RoomHandle, Rooms},
};

/// A room that falls asleep just as someone comes is woken again.
const ENTRY_TRIES: u32 = 3;

/// Serves each connection that has become a WebSocket.
pub(crate) struct Connections {
    pub(crate) admitter: Admitter,
    pub(crate) forwarder: Forwarder,
    pub(crate) rooms: Arc<Rooms>,
    pub(crate) quotas: Arc<Quotas>,
    pub(crate) metrics: Arc<Metrics>,
    pub(crate) stopping: CancellationToken,
}

/// Where a client's messages go.
enum Upstream {
    Room(RoomHandle, ConnectionId),
    Node(mpsc::Sender<Bytes>),
}

impl Upstream {
    /// If the other end has gone, its farewell is waiting to be sent.
    async fn send(&self, Incoming { message, bytes }: Incoming) {
        let (room, id) = match self {
            Self::Room(room, id) => (room, *id),
            Self::Node(node) => {
                _ = node.send(bytes).await;
                return;
            }
        };
        let unreadable = |problem| {
            Command::Unreadable(id, Box::new(Unreadable { request: message_type(&bytes), problem }))
        };
        if matches!(message.as_deref(), Ok(ClientMessage::Ping { .. })) {
            _ = room.send(Command::Date(date::now())).await;
        }
        let command = match message {
            Ok(message) if *message != ClientMessage::Unknown => Command::Message(id, message),
            Ok(_) => unreadable(ProblemCode::UnknownMessage.into()),
            Err(fault) => unreadable(Problem::new(ProblemCode::BadMessage, fault)),
        };
        _ = room.send(command).await;
    }
}

impl Connections {
    pub(super) async fn run(&self, stream: TcpStream, unread: Vec<u8>, peer: Peer) {
        let mut socket = Socket::new(stream, unread).await;
        // A browser is never shown an HTTP refusal, so the reason goes over the socket.
        let permit = self.quotas.hold_connection(peer.ip.into());
        let ended = match &permit {
            Ok(permit) => self.serve(&mut socket, peer, permit).await,
            Err(problem) => Err(problem.clone().into()),
        };
        if let Err(Close::Because(problem)) = ended {
            tracing::debug!(code = ?problem.code, "closing a connection");
            self.metrics.count_refusal(problem.code);
            socket.outlet.push(&bye(problem));
        }
        socket.close().await;
    }

    async fn serve(
        &self,
        socket: &mut Socket,
        peer: Peer,
        permit: &ConnectionPermit,
    ) -> Result<(), Close> {
        let addresses = &self.admitter.addresses;
        let changes = addresses.tunnel_changes().filter(|_| peer.source == Source::ThisComputer);
        // Boxed, so that its size is not paid for over the connection's whole life.
        let entering =
            Box::pin(self.stopping.run_until_cancelled(self.enter(socket, peer, permit)));
        let upstream = entering.await.ok_or(Problem::from(ProblemCode::Stopping))??;
        let ended = relay(socket, &upstream, changes).await;
        if let Upstream::Room(room, id) = upstream {
            _ = room.send(Command::Closed(id)).await;
        }
        ended
    }

    async fn enter(
        &self,
        socket: &mut Socket,
        peer: Peer,
        permit: &ConnectionPermit,
    ) -> Result<Upstream, Close> {
        let id = self.rooms.next_connection();
        let first = timeout(limits::HANDSHAKE, socket.read()).await;
        let first =
            first.map_err(|_| Problem::new(ProblemCode::Limit, "No hello came in time."))?;
        let Incoming { message, bytes } = first?;
        let message = message.map_err(|fault| Problem::new(ProblemCode::BadMessage, fault))?;
        let mut tries = 1..ENTRY_TRIES;
        loop {
            match self.admitter.admit(&message, peer, permit.crowded()).await? {
                Admission::Enter(room, purpose) => {
                    match room.enter(id, purpose, socket.outlet.clone()).await {
                        Ok(()) => return Ok(Upstream::Room(room, id)),
                        Err(Ended) if tries.next().is_some() => {}
                        Err(ended) => return Err(Problem::from(ended).into()),
                    }
                }
                Admission::Redirect(address) => {
                    socket.outlet.push(&encode(&ServerMessage::Redirect { address }));
                    return Err(Close::Quietly);
                }
                Admission::PassOn(node, guessing) => {
                    let feed = Feed(socket.outlet.clone());
                    let node = self.forwarder.open(&node, peer.ip, guessing, feed).await?;
                    _ = node.send(bytes).await;
                    return Ok(Upstream::Node(node));
                }
            }
        }
    }
}

/// Runs until the feed is dropped, or the client goes. The host's own client is told of `changes`.
async fn relay(
    socket: &mut Socket,
    upstream: &Upstream,
    mut changes: Option<Changes<'_>>,
) -> Result<(), Close> {
    // A client pings once it is welcomed. Before that, its welcome could undo the news.
    let mut has_spoken = false;
    let outlet = socket.outlet.clone();
    let mut sending = pin!(outlet.run());
    let mut quiet = pin!(sleep(limits::QUIET));
    loop {
        tokio::select! {
            () = &mut sending => return Ok(()),
            message = socket.read() => {
                has_spoken = true;
                upstream.send(message?).await;
            }
            Some(addresses) = async { changes.as_mut()?.next().await }, if has_spoken => {
                outlet.push(&encode(&ServerMessage::Addresses { addresses }));
                outlet.flush();
            }
            () = &mut quiet => {
                let silence = socket.heard.elapsed();
                if silence >= 2 * limits::QUIET {
                    return Err(Problem::new(ProblemCode::Limit, "Nothing was heard for too long.").into());
                }
                let pinged = silence >= limits::QUIET;
                if pinged {
                    socket.ping().await;
                }
                let since = if pinged { Instant::now() } else { socket.heard };
                quiet.as_mut().reset(since + limits::QUIET);
            }
        }
    }
}
