//! One client's WebSocket: its `hello`, then the traffic between it and its room.

use std::{pin::pin, sync::Arc};

use bytes::Bytes;
use futures::{SinkExt, StreamExt};
use spider_protocol::{
    ClientMessage, DecodeError, Problem, ProblemCode, ServerMessage, decode, encode, limits,
};
use tokio::{
    net::TcpStream,
    sync::mpsc,
    time::{Instant, sleep, timeout},
};
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{
        Error, Message,
        protocol::{Role, WebSocketConfig},
    },
};

use crate::{
    room::ConnectionId,
    room_task::{Command, RoomHandle},
    rooms,
    server::Shared,
};

/// Why a connection ends.
enum Close {
    /// The client has gone, or has already been told.
    Quietly,
    Because(Problem),
}

impl From<Problem> for Close {
    fn from(problem: Problem) -> Self {
        Self::Because(problem)
    }
}

pub(crate) async fn run(stream: TcpStream, unread: Vec<u8>, is_local: bool, shared: &Arc<Shared>) {
    let config = WebSocketConfig::default()
        .read_buffer_size(1024)
        .write_buffer_size(16 << 10)
        .max_write_buffer_size(2 * limits::SERVER_MESSAGE_BYTES)
        .max_message_size(Some(limits::CLIENT_MESSAGE_BYTES))
        .max_frame_size(Some(limits::CLIENT_MESSAGE_BYTES));
    let socket = WebSocketStream::from_partially_read(stream, unread, Role::Server, Some(config));
    let mut socket = Socket(socket.await);

    if let Err(Close::Because(problem)) = serve(&mut socket, is_local, shared).await {
        tracing::debug!(code = ?problem.code, "closing a connection");
        let retry = problem.code == ProblemCode::Stopping;
        _ = socket.write([Message::binary(encode(&ServerMessage::Bye { problem, retry }))]).await;
    }
    socket.close().await;
}

async fn serve(socket: &mut Socket, is_local: bool, shared: &Arc<Shared>) -> Result<(), Close> {
    let first = timeout(limits::HANDSHAKE, socket.first_message()).await;
    let first = first.map_err(|_| Problem::new(ProblemCode::Limit, "No hello came in time."))?;
    let ClientMessage::Hello(hello) = first? else {
        return Err(
            Problem::new(ProblemCode::BadMessage, "The first message must be hello.").into()
        );
    };
    let (room, entry) = rooms::admit(shared, hello, is_local).await?;

    let id = shared.rooms.next_connection();
    let (sender, outgoing) = mpsc::channel(limits::QUEUED_MESSAGES);
    room.send(Command::Enter(id, Box::new(entry), sender)).await?;
    let ended = relay(socket, id, &room, outgoing).await;
    _ = room.send(Command::Closed(id)).await;
    ended
}

/// Runs until the room drops its end of `outgoing`, or the client goes.
async fn relay(
    socket: &mut Socket,
    id: ConnectionId,
    room: &RoomHandle,
    mut outgoing: mpsc::Receiver<Bytes>,
) -> Result<(), Close> {
    let mut batch = Vec::new();
    let mut heard = Instant::now();
    let mut quiet = pin!(sleep(limits::QUIET));
    loop {
        tokio::select! {
            count = outgoing.recv_many(&mut batch, limits::QUEUED_MESSAGES) => match count {
                0 => return Ok(()),
                _ => socket.write(batch.drain(..).map(Message::Binary)).await?,
            },
            frame = socket.read() => {
                heard = Instant::now();
                if let Some(message) = frame? {
                    // If the room has gone, its farewell is waiting in `outgoing`.
                    _ = room.send(Command::Message(id, message)).await;
                }
            }
            () = &mut quiet => {
                let silence = heard.elapsed();
                if silence >= 2 * limits::QUIET {
                    return Err(Close::Quietly);
                }
                let pinged = silence >= limits::QUIET;
                if pinged {
                    socket.write([Message::Ping(Bytes::new())]).await?;
                }
                quiet.as_mut().reset(if pinged { Instant::now() } else { heard } + limits::QUIET);
            }
        }
    }
}

struct Socket(WebSocketStream<TcpStream>);

impl Socket {
    async fn first_message(&mut self) -> Result<ClientMessage, Close> {
        loop {
            if let Some(message) = self.read().await? {
                return Ok(message);
            }
        }
    }

    /// `None` for a frame that only shows that the client is alive.
    async fn read(&mut self) -> Result<Option<ClientMessage>, Close> {
        let problem = match self.0.next().await {
            Some(Ok(Message::Binary(bytes))) => match decode(&bytes) {
                Ok(message) => return Ok(Some(message)),
                Err(error @ DecodeError::Version(_)) => Problem::new(ProblemCode::Version, error),
                Err(error) => Problem::new(ProblemCode::BadMessage, error),
            },
            Some(Ok(Message::Ping(_) | Message::Pong(_))) => return Ok(None),
            Some(Ok(Message::Text(_))) => {
                Problem::new(ProblemCode::BadMessage, "Messages are binary MessagePack, not text.")
            }
            Some(Err(Error::Capacity(_))) => Problem::new(
                ProblemCode::Limit,
                format_args!("A message may be {} bytes at most.", limits::CLIENT_MESSAGE_BYTES),
            ),
            _ => return Err(Close::Quietly),
        };
        Err(problem.into())
    }

    /// Sends messages in one write, and gives up on a client that does not read.
    async fn write(&mut self, messages: impl IntoIterator<Item = Message>) -> Result<(), Close> {
        let writing = async {
            for message in messages {
                self.0.feed(message).await?;
            }
            self.0.flush().await
        };
        match timeout(limits::QUIET, writing).await {
            Ok(Ok(())) => Ok(()),
            _ => Err(Close::Quietly),
        }
    }

    /// Waits for the client's own close. Dropping a socket with input unread would reset it, and
    /// the client might never see why.
    async fn close(mut self) {
        let closing = async {
            _ = self.0.close(None).await;
            while let Some(Ok(_)) = self.0.next().await {}
        };
        _ = timeout(limits::FAREWELL, closing).await;
    }
}
