use std::{
    collections::VecDeque,
    task::{Context, Poll},
    time::Duration,
};

use futures::{StreamExt, channel::mpsc};
use spider_protocol::{
    ClientMessage, Event, Hello, Input, Invite, Output, PlayError, RaceId, RaceTime, ServerUrl,
    Session, limits,
};
use web_time::Instant;

use crate::{Filter, Report, Stamped, socket::Socket};

/// A session, and the connections that carry it. Dropping it keeps the seat, as a crash would.
pub struct Client {
    session: Session,
    server: ServerUrl,
    /// Other addresses of the same service, which retries take in turn.
    spares: VecDeque<ServerUrl>,
    wanted: Filter,
    origin: Instant,
    connection: Option<(Socket, mpsc::Receiver<Stamped>)>,
}

impl Client {
    /// Starts to enter or open a room. See [`Session::new`].
    pub fn connect(server: ServerUrl, hello: Hello) -> Self {
        Self::drive(server, Session::new(Duration::ZERO, hello), |_| true)
    }

    /// Starts to return to a seat. See [`Session::resume`].
    pub fn resume(server: ServerUrl, hello: Hello) -> Self {
        Self::drive(server, Session::resume(Duration::ZERO, hello), |_| true)
    }

    /// Like [`connect`](Self::connect), but only the messages that are `wanted` are decoded.
    #[cfg(feature = "unstable")]
    pub fn connect_filtered(server: ServerUrl, hello: Hello, wanted: fn(&[u8]) -> bool) -> Self {
        Self::drive(server, Session::new(Duration::ZERO, hello), wanted)
    }

    /// Gives retries other addresses of the same service to take in turn.
    #[must_use]
    pub fn with_spares(mut self, spares: impl IntoIterator<Item = ServerUrl>) -> Self {
        self.spares.extend(spares);
        self
    }

    fn drive(server: ServerUrl, session: Session, wanted: Filter) -> Self {
        let mut client = Self {
            session,
            server,
            spares: VecDeque::new(),
            wanted,
            origin: Instant::now(),
            connection: None,
        };
        client.carry_out();
        client
    }

    /// All that is known of the room and the race.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// The server, as this client reaches it.
    pub fn server(&self) -> &ServerUrl {
        &self.server
    }

    /// Links to the room, best first. A link that works only on this computer is a last resort.
    pub fn invites(&self) -> Vec<Invite> {
        let mut servers = self.session.addresses().to_vec();
        if servers.is_empty() || !(self.server.is_loopback() || servers.contains(&self.server)) {
            servers.push(self.server.clone());
        }
        let room = self.session.hello().room;
        servers.into_iter().filter_map(|server| Some(Invite { server, room: room? })).collect()
    }

    /// The reading of the server's race clock.
    pub fn race_time(&self) -> Option<RaceTime> {
        self.session.race_time(self.origin.elapsed())
    }

    /// See [`Session::play`].
    pub fn play(&mut self, input: impl Into<Input>) -> Result<(), PlayError> {
        let outcome = self.session.play(input.into());
        self.carry_out();
        outcome
    }

    /// See [`Session::request`].
    pub fn request(&mut self, message: &ClientMessage) -> bool {
        let sent = self.session.request(message);
        self.carry_out();
        sent
    }

    /// See [`Session::fetch_export`].
    pub fn fetch_export(&mut self, race: RaceId) {
        self.session.fetch_export(race);
        self.carry_out();
    }

    /// Drops the connection and makes a new one, which brings the server's own board.
    pub fn reconnect(&mut self) {
        self.session.handle_closed(self.origin.elapsed(), "it was asked to reconnect");
        self.carry_out();
    }

    /// Gives up the seat. The future only waits for that to be sent, and need not be polled.
    pub fn leave(mut self) -> impl Future<Output = ()> {
        self.session.leave();
        let connection = self.connection.take();
        while let Some(output) = self.session.poll_output() {
            if let (Output::Send(bytes), Some((socket, _))) = (output, &connection) {
                socket.send(bytes);
            }
        }
        let reports = connection.map(|(_, reports)| reports);
        async move {
            let Some(mut reports) = reports else { return };
            while reports.next().await.is_some() {}
        }
    }

    /// See [`Session::poll_event`].
    pub fn poll_event(&mut self) -> Option<Event> {
        self.session.poll_event()
    }

    /// Takes in all that has arrived and does what is due, and is ready if there was anything.
    /// Call it again when the context is woken, and after [`timeout`](Self::timeout).
    pub fn poll(&mut self, context: &mut Context<'_>) -> Poll<()> {
        let mut changed = false;
        loop {
            if let Some((at, report)) = self.next_report(context) {
                let at = at.saturating_duration_since(self.origin);
                match report {
                    Report::Opened => self.session.handle_opened(),
                    Report::Message(bytes) => self.session.handle_message(at, &bytes),
                    Report::Closed(reason) => self.session.handle_closed(at, &reason),
                }
            } else if self.timeout() == Some(Duration::ZERO) {
                self.session.handle_timeout(self.origin.elapsed());
            } else {
                return if changed { Poll::Ready(()) } else { Poll::Pending };
            }
            self.carry_out();
            changed = true;
        }
    }

    /// How long until there is something to do, even if nothing arrives.
    pub fn timeout(&self) -> Option<Duration> {
        Some(self.session.poll_timeout()?.saturating_sub(self.origin.elapsed()))
    }

    /// Waits until the session may have changed. Cancelling it loses nothing.
    #[cfg(not(target_arch = "wasm32"))]
    pub async fn changed(&mut self) {
        loop {
            let patience = self.timeout().unwrap_or(Duration::MAX);
            let news = std::future::poll_fn(|context| self.poll(context));
            if tokio::time::timeout(patience, news).await.is_ok() {
                return;
            }
        }
    }

    fn next_report(&mut self, context: &mut Context<'_>) -> Option<Stamped> {
        match self.connection.as_mut()?.1.poll_next_unpin(context) {
            Poll::Ready(Some(report)) => Some(report),
            Poll::Ready(None) => Some((Instant::now(), Report::Closed("it hung up".into()))),
            Poll::Pending => None,
        }
    }

    fn carry_out(&mut self) {
        while let Some(output) = self.session.poll_output() {
            match (output, &self.connection) {
                (Output::Connect, _) => {
                    if let Some(next) = self.spares.pop_front() {
                        self.spares.push_back(std::mem::replace(&mut self.server, next));
                    }
                    let (reporter, reports) = mpsc::channel(limits::QUEUED_MESSAGES);
                    self.connection =
                        Some((Socket::open(&self.server, self.wanted, reporter), reports));
                }
                (Output::Send(bytes), Some((socket, _))) => socket.send(bytes),
                (Output::Send(_), None) => {}
                (Output::Disconnect, _) => self.connection = None,
            }
        }
    }
}
