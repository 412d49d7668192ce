//! A room as a state machine with no socket, clock or store.
//!
//! `handle_*` methods take what has happened, and `poll_*` methods give what must happen next.
//! A handler decides, and then [records](Room::record) an [`Event`]; nothing else changes the
//! [`State`]. What lies outside the state (connections, timers) is not worth keeping in a crash.

mod announce;
mod deal;
mod event;
mod lobby;
mod pace;
mod race;
mod racing;
mod seats;
mod standings;
mod state;
mod stopwatch;
#[cfg(test)]
mod tests;
mod timers;

use std::{
    collections::{BTreeMap, VecDeque},
    time::Duration,
};

use bytes::Bytes;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use spider_engine::Reveals;
use spider_protocol::{
    ClientMessage, PlayerId, Problem, ProblemCode, RaceTime, RoomCode, ServerMessage,
};

use self::{announce::Batch, state::State, stopwatch::Stopwatch};
pub(crate) use self::{
    deal::{Dealt, Order, Source},
    event::Event,
    seats::{Entry, Proof},
};
use crate::secret::PasswordHash;

/// One of a server's connections. None is used twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct ConnectionId(pub(crate) u64);

/// What a room needs done.
#[derive(Debug)]
pub(crate) enum Output {
    Send(ConnectionId, Bytes),
    /// Close the connection once what was sent has gone.
    Close(ConnectionId),
    /// Find this deal, and give it to [`Room::handle_dealt`].
    Deal(Order),
    Journal(Event),
}

pub(crate) struct Room {
    code: RoomCode,
    state: State,
    now: Duration,
    rng: ChaCha8Rng,
    countdown: Duration,
    connections: BTreeMap<ConnectionId, PlayerId>,
    /// Since when each member who needs a connection has had none.
    away: BTreeMap<PlayerId, Duration>,
    /// Whether a deal has been ordered and has not come.
    dealing: bool,
    clock: Stopwatch,
    /// Whether the racers have been sent their cards.
    cards_given: bool,
    batch: Batch,
    outputs: VecDeque<Output>,
    closed: bool,
}

impl Room {
    /// An empty room, at time zero.
    pub(crate) fn open(
        code: RoomCode,
        password: Option<PasswordHash>,
        countdown: Duration,
        seed: u64,
    ) -> Self {
        let mut room = Self {
            code,
            state: State::default(),
            now: Duration::ZERO,
            rng: ChaCha8Rng::seed_from_u64(seed),
            countdown,
            connections: BTreeMap::new(),
            away: BTreeMap::new(),
            dealing: false,
            clock: Stopwatch::stopped(RaceTime::START),
            cards_given: false,
            batch: Batch::default(),
            outputs: VecDeque::new(),
            closed: false,
        };
        room.decide(Event::Opened { password });
        room
    }

    pub(crate) fn handle_message(
        &mut self,
        now: Duration,
        from: ConnectionId,
        message: ClientMessage,
    ) {
        self.handle_timeout(now);
        // A connection that has been replaced or sent away may still have messages in flight.
        let Some(&player) = self.connections.get(&from) else { return };
        if let Err(problem) = self.obey(player, message) {
            self.send(player, &ServerMessage::Error { problem });
        }
    }

    fn obey(&mut self, player: PlayerId, message: ClientMessage) -> Result<(), Problem> {
        match message {
            ClientMessage::Ping { sent } => {
                self.send(player, &ServerMessage::Pong { sent, clock: self.read_clock() });
            }
            ClientMessage::Move { race, number, play } => {
                self.answer_move(player, race, number, play);
            }
            ClientMessage::Ready { ready } => self.set_ready(player, ready)?,
            ClientMessage::Rename { name } => self.rename(player, &name),
            ClientMessage::GiveUp { race } => self.give_up(player, race)?,
            ClientMessage::Leave => self.unseat(player, false),
            ClientMessage::Configure(change) => self.as_host(player)?.configure(change)?,
            ClientMessage::Lock { locked } => self.as_host(player)?.lock(locked),
            ClientMessage::Remove { player: other } => self.as_host(player)?.remove(other)?,
            ClientMessage::HandOver { player: other } => self.as_host(player)?.hand_over(other)?,
            ClientMessage::AddBot { level } => self.as_host(player)?.add_bot(level)?,
            ClientMessage::Start => self.as_host(player)?.start(player)?,
            ClientMessage::EndRace { race } => self.as_host(player)?.end_early(race)?,
            ClientMessage::Hello(_) => {
                return Err(Problem::new(ProblemCode::NotNow, "You are already in a room."));
            }
            _ => return Err(ProblemCode::UnknownMessage.into()),
        }
        Ok(())
    }

    /// The server is stopping.
    pub(crate) fn handle_stop(&mut self, now: Duration) {
        self.handle_timeout(now);
        self.close(ProblemCode::Stopping);
    }

    pub(crate) fn poll_output(&mut self) -> Option<Output> {
        self.outputs.pop_front()
    }

    /// Whether the room is over. Its last outputs may still be waiting.
    pub(crate) fn is_closed(&self) -> bool {
        self.closed
    }

    fn as_host(&mut self, player: PlayerId) -> Result<&mut Self, ProblemCode> {
        if self.state.host == Some(player) { Ok(self) } else { Err(ProblemCode::NotHost) }
    }

    /// Applies an event and journals it, unless the state refuses it.
    fn record(&mut self, event: Event) -> Result<Reveals, state::Misfit> {
        let reveals = self.state.apply(&event)?;
        self.outputs.push_back(Output::Journal(event));
        Ok(reveals)
    }

    /// Records an event that the caller has already checked.
    fn decide(&mut self, event: Event) {
        let kind = event.kind();
        if let Err(misfit) = self.record(event) {
            debug_assert!(false, "{kind}: {misfit}");
            tracing::error!(kind, %misfit, "a room's own decision did not apply");
        }
    }

    fn close(&mut self, why: ProblemCode) {
        while let Some((connection, _)) = self.connections.pop_first() {
            self.dismiss(connection, why);
        }
        self.closed = true;
    }
}
