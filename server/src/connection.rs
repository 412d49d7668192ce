//! One client's connection: its `hello`, then the traffic between it and its room.

use std::{pin::pin, sync::Arc};

use bytes::Bytes;
use spider_protocol::{ClientMessage, Problem, ProblemCode, limits};
use tokio::{
    net::TcpStream,
    sync::mpsc,
    time::{Instant, sleep, timeout},
};
use tokio_tungstenite::tungstenite::Message;

use crate::{
    admission,
    peer::Peer,
    quotas::Holding,
    room::{ConnectionId, bye},
    room_task::{Command, RoomHandle},
    server::Shared,
    socket::{Close, Socket},
};

pub(crate) async fn run(stream: TcpStream, unread: Vec<u8>, peer: Peer, shared: &Arc<Shared>) {
    let mut socket = Socket::new(stream, unread).await;
    // A browser is never shown an HTTP refusal, so the reason goes over the socket.
    let permit = shared.quotas.hold(Holding::Connection, Some(peer.address));
    let ended = match &permit {
        Ok(_) => serve(&mut socket, peer, shared).await,
        Err(problem) => Err(problem.clone().into()),
    };
    if let Err(Close::Because(problem)) = ended {
        tracing::debug!(code = ?problem.code, "closing a connection");
        shared.metrics.count_refusal(problem.code);
        _ = socket.write([Message::Binary(bye(problem))]).await;
    }
    socket.close().await;
}

async fn serve(socket: &mut Socket, peer: Peer, shared: &Arc<Shared>) -> Result<(), Close> {
    let (sender, outgoing) = mpsc::channel(limits::QUEUED_MESSAGES);
    let id = shared.rooms.next_connection();
    // Boxed, so that its size is not paid for over the connection's whole life.
    let entering =
        Box::pin(shared.stopping.run_until_cancelled(enter(socket, id, sender, peer, shared)));
    let room = entering.await.ok_or(Problem::from(ProblemCode::Stopping))??;
    let ended = relay(socket, id, &room, outgoing).await;
    _ = room.send(Command::Closed(id)).await;
    ended
}

async fn enter(
    socket: &mut Socket,
    id: ConnectionId,
    sender: mpsc::Sender<Bytes>,
    peer: Peer,
    shared: &Arc<Shared>,
) -> Result<RoomHandle, Close> {
    let first = timeout(limits::HANDSHAKE, socket.read()).await;
    let first = first.map_err(|_| Problem::new(ProblemCode::Limit, "No hello came in time."))?;
    let ClientMessage::Hello(hello) = first? else {
        return Err(
            Problem::new(ProblemCode::BadMessage, "The first message must be hello.").into()
        );
    };
    let (room, entry) = admission::admit(shared, hello, peer).await?;
    room.send(Command::Enter(id, Box::new(entry), sender)).await?;
    Ok(room)
}

/// Runs until the room drops its end of `outgoing`, or the client goes.
async fn relay(
    socket: &mut Socket,
    id: ConnectionId,
    room: &RoomHandle,
    mut outgoing: mpsc::Receiver<Bytes>,
) -> Result<(), Close> {
    let mut batch = Vec::new();
    let mut quiet = pin!(sleep(limits::QUIET));
    loop {
        tokio::select! {
            count = outgoing.recv_many(&mut batch, limits::QUEUED_MESSAGES) => match count {
                0 => return Ok(()),
                _ => socket.write(batch.drain(..).map(Message::Binary)).await?,
            },
            // If the room has gone, its farewell is waiting in `outgoing`.
            message = socket.read() => drop(room.send(Command::Message(id, message?)).await),
            () = &mut quiet => {
                let silence = socket.heard.elapsed();
                if silence >= 2 * limits::QUIET {
                    return Err(Problem::new(ProblemCode::Limit, "Nothing was heard for too long.").into());
                }
                let pinged = silence >= limits::QUIET;
                if pinged {
                    socket.write([Message::Ping(Bytes::new())]).await?;
                }
                let since = if pinged { Instant::now() } else { socket.heard };
                quiet.as_mut().reset(since + limits::QUIET);
            }
        }
    }
}
