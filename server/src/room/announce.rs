//! What a room tells its members, and when.

use std::time::Duration;

use bytes::Bytes;
use spider_protocol::{
    Clock, Member, Phase, PlayerId, Problem, ProblemCode, RaceInfo, Results, RoomInfo,
    ServerMessage, Standing, encode, limits,
};

use super::{ConnectionId, Output, Room, race::Race, standings, state::Seat};

/// Changes that wait a moment for others, so that one message can carry them all.
#[derive(Default)]
pub(super) struct Batch {
    pub(super) due: Option<Duration>,
    room_changed: bool,
    /// The standings as they were last sent.
    rows: Vec<Standing>,
}

impl Room {
    pub(super) fn send(&mut self, player: PlayerId, message: &ServerMessage) {
        if let Some(connection) = self.connection_of(player) {
            self.outputs.push_back(Output::Send(connection, encode(message).into()));
        }
    }

    /// Encodes once for the whole room.
    pub(super) fn broadcast(&mut self, message: &ServerMessage) {
        let bytes = Bytes::from(encode(message));
        self.outputs.extend(self.connections.keys().map(|&to| Output::Send(to, bytes.clone())));
    }

    /// Says why, and closes the connection.
    pub(super) fn dismiss(&mut self, connection: ConnectionId, why: impl Into<Problem>) {
        let problem = why.into();
        let retry = problem.code == ProblemCode::Stopping;
        let bye = encode(&ServerMessage::Bye { problem, retry });
        self.connections.remove(&connection);
        self.outputs.extend([Output::Send(connection, bye.into()), Output::Close(connection)]);
    }

    pub(super) fn connection_of(&self, player: PlayerId) -> Option<ConnectionId> {
        self.connections.iter().find(|(_, held_by)| **held_by == player).map(|(&id, _)| id)
    }

    /// Brings someone who has just connected up to date.
    pub(super) fn catch_up(&mut self, player: PlayerId) {
        self.send(player, &ServerMessage::Room(self.info()));
        self.send_board(player);
        let Some(race) = &self.state.race else { return };
        let message = match self.results() {
            Some(results) => ServerMessage::Results(results),
            None => ServerMessage::Standings { race: race.id, rows: self.rows(race) },
        };
        self.send(player, &message);
        // They may have seen a row that changes back before the batch, which would then skip it.
        self.batch.rows.clear();
    }

    /// Sends a racer their game, unless their start is still to come.
    pub(super) fn send_board(&mut self, player: PlayerId) {
        let race = self.state.race.as_ref().filter(|_| self.cards_given);
        if let Some(snapshot) = race.and_then(|race| Some(race.racer(player)?.snapshot(race.id))) {
            self.send(player, &ServerMessage::Board(snapshot));
        }
    }

    /// Tells everyone about the room at once. This is for the host's actions, which are few.
    pub(super) fn announce_room(&mut self) {
        self.batch.room_changed = false;
        self.broadcast(&ServerMessage::Room(self.info()));
    }

    /// Tells everyone about the room and the standings with the next batch.
    pub(super) fn room_changed(&mut self) {
        self.batch.room_changed = true;
        self.standings_changed();
    }

    pub(super) fn standings_changed(&mut self) {
        self.batch.due.get_or_insert(self.now + limits::BATCH);
    }

    /// Tells everyone of a race that has just been dealt, with every row.
    pub(super) fn announce_race(&mut self) {
        self.batch = Batch { room_changed: true, ..Batch::default() };
        self.send_batch();
    }

    pub(super) fn send_batch(&mut self) {
        self.batch.due = None;
        if self.batch.room_changed {
            self.announce_room();
        }
        let Some(race) = self.state.running() else { return };
        let (id, all) = (race.id, self.rows(race));
        let changed =
            all.iter().enumerate().filter(|&(at, row)| self.batch.rows.get(at) != Some(row));
        let rows: Vec<Standing> = changed.map(|(_, row)| row.clone()).collect();
        self.batch.rows = all;
        if !rows.is_empty() {
            self.broadcast(&ServerMessage::Standings { race: id, rows });
        }
    }

    pub(super) fn read_clock(&self) -> Option<Clock> {
        let race = self.state.running()?.id;
        Some(Clock { race, ms: self.clock.read(self.now), running: self.clock.is_running() })
    }

    /// The last race's results, if it has ended.
    pub(super) fn results(&self) -> Option<Results> {
        let race = self.state.race.as_ref()?;
        let (ending, time_ms) = race.ended?;
        let mut rows = standings::rows(race, |_| false);
        rows.sort_by_key(|row| row.place);
        Some(Results {
            race: race.id,
            ending,
            time_ms,
            deal: race.label,
            code: race.source.code(),
            rows,
        })
    }

    fn rows(&self, race: &Race) -> Vec<Standing> {
        standings::rows(race, |player| self.away.contains_key(&player))
    }

    fn info(&self) -> RoomInfo {
        let member = |seat: &Seat| Member {
            id: seat.id,
            name: seat.name.clone(),
            role: seat.role,
            ready: seat.ready,
            away: self.away.contains_key(&seat.id),
            bot: !seat.is_person(),
            level: seat.level(),
        };
        let race = self.state.running().zip(self.read_clock());
        RoomInfo {
            host: self.state.host,
            locked: self.state.locked,
            has_password: self.state.password.is_some(),
            phase: self.phase(),
            settings: self.state.setup.public(),
            members: self.state.seats.iter().map(member).collect(),
            race: race.map(|(race, clock)| RaceInfo {
                clock,
                ends_at_ms: race.ends_at,
                deal: race.label,
            }),
        }
    }

    pub(super) fn phase(&self) -> Phase {
        match self.state.running() {
            Some(_) => Phase::Racing,
            None if self.dealing => Phase::Dealing,
            None => Phase::Lobby,
        }
    }
}
