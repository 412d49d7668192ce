//! A WebSocket that carries the protocol's messages, within the limits on their size and rate.

use futures::{SinkExt, StreamExt};
use spider_protocol::{ClientMessage, DecodeError, Problem, ProblemCode, decode, limits};
use tokio::{
    io::{self, AsyncWriteExt},
    net::TcpStream,
    time::{Instant, timeout},
};
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{
        Error, Message,
        protocol::{Role, WebSocketConfig},
    },
};

use crate::bucket::Bucket;

/// How much more of a client's input is read and thrown away while its connection closes.
const DRAIN_BYTES: u64 = 1 << 20;

/// Why a connection ends.
pub(crate) enum Close {
    /// The client has gone, or has already been told.
    Quietly,
    Because(Problem),
}

impl From<Problem> for Close {
    fn from(problem: Problem) -> Self {
        Self::Because(problem)
    }
}

pub(crate) struct Socket {
    stream: WebSocketStream<TcpStream>,
    opened: Instant,
    /// When the last frame came.
    pub(crate) heard: Instant,
    rate: Bucket,
}

impl Socket {
    pub(crate) async fn new(stream: TcpStream, unread: Vec<u8>) -> Self {
        let config = WebSocketConfig::default()
            .read_buffer_size(1024)
            .write_buffer_size(16 << 10)
            .max_write_buffer_size(2 * limits::SERVER_MESSAGE_BYTES)
            .max_message_size(Some(limits::CLIENT_MESSAGE_BYTES))
            .max_frame_size(Some(limits::CLIENT_MESSAGE_BYTES));
        let stream =
            WebSocketStream::from_partially_read(stream, unread, Role::Server, Some(config)).await;
        Self { stream, opened: Instant::now(), heard: Instant::now(), rate: Bucket::default() }
    }

    /// Cancelling it loses nothing.
    pub(crate) async fn read(&mut self) -> Result<ClientMessage, Close> {
        loop {
            let message = self.read_frame().await?;
            self.heard = Instant::now();
            let cost = match message {
                None | Some(ClientMessage::Move { .. } | ClientMessage::Ping { .. }) => 1,
                Some(_) => limits::REQUEST_COST,
            };
            if !self.rate.take(limits::MESSAGE_RATE, cost, self.heard - self.opened) {
                return Err(
                    Problem::new(ProblemCode::Limit, "Messages are coming too fast.").into()
                );
            }
            if let Some(message) = message {
                return Ok(message);
            }
        }
    }

    /// `None` for a frame that only shows that the client is alive.
    async fn read_frame(&mut self) -> Result<Option<ClientMessage>, Close> {
        let problem = match self.stream.next().await {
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
    pub(crate) async fn write(
        &mut self,
        messages: impl IntoIterator<Item = Message>,
    ) -> Result<(), Close> {
        let writing = async {
            for message in messages {
                self.stream.feed(message).await?;
            }
            self.stream.flush().await
        };
        match timeout(limits::QUIET, writing).await {
            Ok(Ok(())) => Ok(()),
            _ => Err(Close::Quietly),
        }
    }

    /// Waits for the client's own close. Dropping a socket with input unread would reset it, and
    /// the client might never see why.
    pub(crate) async fn close(mut self) {
        let closing = async {
            _ = self.stream.close(None).await;
            let stream = self.stream.get_mut();
            stream.shutdown().await?;
            io::copy(&mut io::AsyncReadExt::take(stream, DRAIN_BYTES), &mut io::sink()).await
        };
        _ = timeout(limits::FAREWELL, Box::pin(closing)).await;
    }
}
