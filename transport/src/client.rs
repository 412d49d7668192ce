use std::{
    task::{Context, Poll},
    time::Duration,
};

use spider_protocol::{
    ClientMessage, Event, Hello, Input, Invite, PlayError, RaceId, RaceTime, ServerUrl, Session,
};

use crate::{
    Filter,
    driver::Driver,
    platform::{Runner, Socket},
};

/// A session, and the connections that carry it. Dropping it keeps the seat, as a crash would.
pub struct Client {
    runner: Runner,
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

    /// Starts to ask for a glimpse of a room. See [`Session::peek`].
    pub fn peek(server: ServerUrl, hello: Hello) -> Self {
        Self::drive(server, Session::peek(Duration::ZERO, hello), |_| true)
    }

    /// Like [`connect`](Self::connect), but only the messages that are `wanted` are decoded.
    #[cfg(feature = "unstable")]
    pub fn connect_filtered(server: ServerUrl, hello: Hello, wanted: fn(&[u8]) -> bool) -> Self {
        Self::drive(server, Session::new(Duration::ZERO, hello), wanted)
    }

    /// Gives retries other addresses of the same service to take in turn.
    #[must_use]
    pub fn with_spares(mut self, spares: impl IntoIterator<Item = ServerUrl>) -> Self {
        self.runner.act(|driver| driver.spares.extend(spares));
        self
    }

    fn drive(server: ServerUrl, session: Session, wanted: Filter) -> Self {
        let mut runner = Runner::new(server, session.following_redirects(), wanted);
        runner.act(Driver::carry_out);
        Self { runner }
    }

    /// All that is known of the room and the race.
    pub fn session(&self) -> &Session {
        self.runner.session()
    }

    /// The server, as this client reaches it.
    pub fn server(&self) -> &ServerUrl {
        self.runner.server()
    }

    /// Links to the room, best first. A link that works only on this computer is a last resort.
    pub fn invites(&self) -> Vec<Invite> {
        let (mut servers, used) = (self.session().addresses().to_vec(), self.server());
        if servers.is_empty() || !(used.is_loopback() || servers.contains(used)) {
            servers.push(used.clone());
        }
        let room = self.session().hello().room;
        servers.into_iter().filter_map(|server| Some(Invite { server, room: room? })).collect()
    }

    /// The reading of the server's race clock.
    pub fn race_time(&self) -> Option<RaceTime> {
        self.runner.read(|driver| driver.session.race_time(driver.origin.elapsed()))
    }

    /// See [`Session::play`].
    pub fn play(&mut self, input: impl Into<Input>) -> Result<(), PlayError> {
        self.runner.act(|driver| driver.session.play(input.into()))
    }

    /// See [`Session::request`].
    pub fn request(&mut self, message: &ClientMessage) -> bool {
        self.runner.act(|driver| driver.session.request(message))
    }

    /// See [`Session::fetch_export`].
    pub fn fetch_export(&mut self, race: RaceId) {
        self.runner.act(|driver| driver.session.fetch_export(race));
    }

    /// Drops the connection and makes a new one, which brings the server's own board.
    pub fn reconnect(&mut self) {
        self.runner.act(|driver| {
            driver.session.handle_closed(driver.origin.elapsed(), "it was asked to reconnect");
        });
    }

    /// Gives up the seat. The future only waits for that to be sent, and need not be polled.
    pub fn leave(mut self) -> impl Future<Output = ()> {
        let closing = self.runner.act(Driver::leave).map(Socket::close);
        async move {
            if let Some(closing) = closing {
                closing.await;
            }
        }
    }

    /// See [`Session::poll_event`].
    pub fn poll_event(&mut self) -> Option<Event> {
        self.runner.poll_event()
    }

    /// Takes in all that has arrived and does what is due, and is ready if there was anything.
    /// Call it again when the context is woken, and after [`timeout`](Self::timeout).
    pub fn poll(&mut self, context: &mut Context<'_>) -> Poll<()> {
        self.runner.poll(context)
    }

    /// How long until there is something to do, even if nothing arrives.
    pub fn timeout(&self) -> Option<Duration> {
        self.runner.read(Driver::timeout)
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
}
