//! The client's side of the conversation, as a state machine with no socket and no clock.
//!
//! `handle_*` methods take what has happened, and `poll_*` methods give what must happen next.
//! Every `now` is the time since any one instant of the caller's choosing.

mod chat;
mod clock;
mod download;
mod event;
mod liveness;
mod lookups;
mod queries;
mod receive;
mod route;
mod scoreboard;
mod table;
#[cfg(test)]
mod tests;

use std::{
    collections::{BTreeMap, VecDeque},
    time::Duration,
};

use self::{
    chat::Chat, clock::RaceClock, download::Downloads, liveness::Liveness, lookups::LookUps,
    route::Route, scoreboard::Scoreboard,
};
pub use self::{
    event::{End, Event, Output, Status},
    table::{Input, PlayError, Table},
};
use crate::{
    ClientMessage, Glimpse, Hello, Membership, OpenRaces, PastRace, PeekPass, PlayerId, RaceId,
    RoomInfo, Series, ServerUrl, Text, encode, limits,
};

/// One player's time in one room, across any number of connections.
#[derive(Clone)]
pub struct Session {
    hello: Hello,
    status: Status,
    liveness: Liveness,
    route: Route,
    clock: RaceClock,
    you: Option<PlayerId>,
    addresses: Vec<ServerUrl>,
    room: Option<RoomInfo>,
    table: Option<Table>,
    scoreboard: Scoreboard,
    series: Series,
    past: Vec<PastRace>,
    open_races: OpenRaces,
    chat: Chat,
    downloads: Downloads,
    lookups: LookUps,
    membership: Option<Membership>,
    /// Each player's colour, as it was last heard of.
    colours: BTreeMap<PlayerId, u8>,
    /// Whether it asks for a glimpse, and not for a seat.
    is_peek: bool,
    glimpse: Option<Glimpse>,
    stalled: bool,
    /// Connections that were dropped for an unreadable message, since one last worked.
    unreadable: u32,
    outputs: VecDeque<Output>,
    events: VecDeque<Event>,
}

impl Session {
    /// Starts to enter a room, and gives up if the first attempt fails.
    pub fn new(now: Duration, hello: Hello) -> Self {
        Self {
            liveness: Liveness::new(now, hello.token),
            hello,
            status: Status::Connecting,
            route: Route::default(),
            clock: RaceClock::default(),
            you: None,
            addresses: Vec::new(),
            room: None,
            table: None,
            scoreboard: Scoreboard::default(),
            series: Series::default(),
            past: Vec::new(),
            open_races: OpenRaces::default(),
            chat: Chat::default(),
            downloads: Downloads::default(),
            lookups: LookUps::default(),
            membership: None,
            colours: BTreeMap::new(),
            is_peek: false,
            glimpse: None,
            stalled: false,
            unreadable: 0,
            outputs: [Output::Connect].into(),
            events: VecDeque::new(),
        }
    }

    /// Starts to return to a seat, and keeps trying for as long as the server is unreachable.
    pub fn resume(now: Duration, hello: Hello) -> Self {
        Self { status: Status::Reconnecting(0), ..Self::new(now, hello) }
    }

    /// Asks for a [`glimpse`](Self::glimpse) of the room that `hello` names, and then ends.
    pub fn peek(now: Duration, hello: Hello) -> Self {
        Self { is_peek: true, ..Self::new(now, hello) }
    }

    /// Lets a cluster send it to its room's own node. The transport must then heed [`Self::redirect`].
    #[doc(hidden)]
    #[must_use]
    pub fn following_redirects(self) -> Self {
        Self { route: Route::Asking, ..self }
    }

    /// Where [`Output::Connect`] is to lead, if not to the usual address.
    #[doc(hidden)]
    pub fn redirect(&self) -> Option<&ServerUrl> {
        if let Route::Trying(address) = &self.route { Some(address) } else { None }
    }

    /// Plays at once, or queues input that needs a card which the server has yet to name.
    /// This works while the connection is down too.
    pub fn play(&mut self, input: Input) -> Result<(), PlayError> {
        let racing = self.is_racing();
        if racing && self.is_paused() {
            return Err(PlayError::Paused);
        }
        self.table.as_mut().filter(|_| racing).ok_or(PlayError::NotRacing)?.play(input)?;
        self.send_moves();
        Ok(())
    }

    /// Sends a request, such as `Ready` or `Start`, and says whether there was a connection for it.
    pub fn request(&mut self, message: &ClientMessage) -> bool {
        let online = self.status == Status::Online;
        if online {
            self.send(message);
            match message {
                ClientMessage::Say { text } | ClientMessage::SayToAll { text } => {
                    self.chat.say(text.clone());
                }
                ClientMessage::LookUp { query } => self.lookups.note_asked(*query),
                _ => {}
            }
        }
        online
    }

    /// Starts to fetch a finished race's export, in place of any other. It survives a reconnect,
    /// and ends in [`Event::Export`].
    pub fn fetch_export(&mut self, race: RaceId) {
        self.downloads.start(race);
        self.ask_for_page(Duration::ZERO);
    }

    /// Gives up the seat, and ends the session.
    pub fn leave(&mut self) {
        self.request(&ClientMessage::Leave);
        self.end(End::Left);
    }

    /// The connection that was asked for is open.
    pub fn handle_opened(&mut self) {
        self.stalled = false;
        self.send(&match self.hello.room.filter(|_| self.is_peek) {
            Some(room) => ClientMessage::Peek { room, pass: PeekPass::of(self.hello.token) },
            None => {
                let follows = self.route == Route::Asking;
                ClientMessage::Hello(Hello { follows, ..self.hello.clone() })
            }
        });
    }

    /// The connection has closed, or could not be opened.
    pub fn handle_closed(&mut self, now: Duration, reason: &str) {
        let was_redirected = self.route.closed();
        self.status = match self.status {
            Status::Ended(_) => return,
            _ if was_redirected => return self.connect_again(now, limits::HANDSHAKE),
            Status::Connecting => return self.end(End::Unreachable(Text::new(reason))),
            Status::Online => Status::Reconnecting(0),
            Status::Reconnecting(failures) => Status::Reconnecting(failures.saturating_add(1)),
        };
        self.outputs.push_back(Output::Disconnect);
        self.liveness.back_off(now);
        if let Some(table) = &mut self.table {
            table.hold();
        }
    }

    /// Call this at the time that [`poll_timeout`](Self::poll_timeout) gives, or later.
    pub fn handle_timeout(&mut self, now: Duration) {
        match self.liveness.handle_timeout(now) {
            Some(liveness::Due::Retry) => self.outputs.push_back(Output::Connect),
            Some(liveness::Due::Ping(sent)) => self.send(&ClientMessage::Ping { sent }),
            Some(liveness::Due::GiveUp) => self.handle_closed(now, "it does not answer"),
            None => {}
        }
        self.ask_for_page(now);
    }

    /// When the session next has something to do, if nothing happens before.
    pub fn poll_timeout(&self) -> Option<Duration> {
        self.liveness.deadline().into_iter().chain(self.downloads.due()).min()
    }

    /// The next thing for the transport to do.
    pub fn poll_output(&mut self) -> Option<Output> {
        self.outputs.pop_front()
    }

    /// The next thing for the player to be told.
    pub fn poll_event(&mut self) -> Option<Event> {
        self.events.pop_front()
    }

    fn connect_again(&mut self, now: Duration, patience: Duration) {
        self.outputs.extend([Output::Disconnect, Output::Connect]);
        self.liveness.await_welcome(now + patience);
    }

    fn send(&mut self, message: &ClientMessage) {
        self.outputs.push_back(Output::Send(encode(message)));
    }

    fn ask_for_page(&mut self, now: Duration) {
        if let Some(request) = self.downloads.poll_request(now) {
            self.request(&request);
        }
    }

    /// Moves that were made offline wait out a pause, rather than be refused.
    fn send_moves(&mut self) {
        while !self.is_paused()
            && let Some(message) = self.table.as_mut().and_then(Table::poll_unsent)
        {
            self.send(&message);
        }
    }

    fn end(&mut self, end: End) {
        self.status = Status::Ended(end);
        self.liveness.stop();
        if let Some(table) = &mut self.table {
            table.hold();
        }
        self.outputs.push_back(Output::Disconnect);
    }
}
