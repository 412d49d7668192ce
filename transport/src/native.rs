//! A WebSocket on a tokio task, with rustls for `wss`.

use std::io::ErrorKind;

use futures::{
    SinkExt, StreamExt,
    channel::{mpsc, oneshot},
};
use spider_protocol::{ServerUrl, limits};
use tokio::{task::JoinSet, time::sleep};
use tokio_tungstenite::{
    connect_async_with_config,
    tungstenite::{Error, Message, protocol::WebSocketConfig},
};
use web_time::Instant;

use crate::{Filter, Report, Stamped};

/// Dropping it sends what is queued, and closes.
pub(crate) struct Socket {
    /// The session bounds this: it gives up on a connection that takes nothing.
    outgoing: mpsc::UnboundedSender<Vec<u8>>,
    _alive: oneshot::Sender<()>,
}

impl Socket {
    pub(crate) fn open(
        server: &ServerUrl,
        wanted: Filter,
        mut reporter: mpsc::Sender<Stamped>,
    ) -> Self {
        let (outgoing, queue) = mpsc::unbounded();
        let (alive, dropped) = oneshot::channel();
        let url = server.websocket();
        tokio::spawn(async move {
            let abandoned = async {
                _ = dropped.await;
                sleep(limits::FAREWELL).await;
            };
            let ended = tokio::select! {
                ended = run(&url, wanted, queue, &mut reporter) => ended,
                () = abandoned => Ok(()),
            };
            if let Err(error) = ended {
                _ = reporter.feed((Instant::now(), Report::Closed(explain(&error)))).await;
            }
        });
        Self { outgoing, _alive: alive }
    }

    pub(crate) fn send(&self, bytes: Vec<u8>) {
        _ = self.outgoing.unbounded_send(bytes);
    }
}

async fn run(
    url: &str,
    wanted: Filter,
    queue: mpsc::UnboundedReceiver<Vec<u8>>,
    reporter: &mut mpsc::Sender<Stamped>,
) -> Result<(), Error> {
    let config = WebSocketConfig::default()
        .read_buffer_size(1024)
        .max_message_size(Some(limits::SERVER_MESSAGE_BYTES))
        .max_frame_size(Some(limits::SERVER_MESSAGE_BYTES));
    let (socket, _) = Box::pin(connect_async_with_config(url, Some(config), true)).await?;
    let (sink, mut stream) = socket.split();
    _ = reporter.feed((Instant::now(), Report::Opened)).await;

    // On a task of its own, writing costs nothing when a message comes. Its failure ends nothing,
    // since the server's reason may be waiting to be read.
    let mut writing = JoinSet::new();
    writing.spawn(queue.map(|bytes| Ok(Message::binary(bytes))).forward(sink));
    while let Some(message) = stream.next().await {
        if let Message::Binary(bytes) = message?
            && wanted(&bytes)
        {
            _ = reporter.feed((Instant::now(), Report::Message(bytes.into()))).await;
        }
    }
    Ok(())
}

fn explain(error: &Error) -> String {
    match error {
        Error::Io(error) => match error.kind() {
            ErrorKind::ConnectionRefused => "nothing is listening at that address".into(),
            ErrorKind::InvalidData => format!("the secure connection failed ({error})"),
            _ => error.to_string(),
        },
        Error::Http(response) => format!("it answered \"{}\"", response.status()),
        other => other.to_string(),
    }
}
