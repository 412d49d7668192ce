//! What a session does with each message from the server.

use std::time::Duration;

use super::{Chat, End, Event, Route, Session, Status, Table, scoreboard::Scoreboard};
use crate::{
    Clock, DecodeError, Entrance, OpenRaces, PlayerId, Problem, ProblemCode, RaceId, RoomCode,
    RoomInfo, ServerMessage, Snapshot, decode, limits,
};

/// After this many connections in a row have brought a message that can't be read, it is no accident.
const UNREADABLE: u32 = 3;
/// A firewall may keep a node's own address silent, and a race may be on.
const REDIRECT_PATIENCE: Duration = Duration::from_secs(3);

impl Session {
    /// A binary message has arrived.
    pub fn handle_message(&mut self, now: Duration, bytes: &[u8]) {
        if matches!(self.status, Status::Ended(_)) {
            return;
        }
        self.liveness.heard(now);
        match decode(bytes) {
            Ok(message) => self.receive(now, message),
            Err(error @ DecodeError::Version(_)) => {
                self.end(End::Refused(Problem::new(ProblemCode::Version, error)));
            }
            // A new connection starts from a snapshot, so nothing that this one said is missed.
            Err(_) if self.unreadable < UNREADABLE => {
                self.unreadable += 1;
                self.handle_closed(now, "its answer makes no sense");
            }
            Err(_) => self.end(End::Refused(ProblemCode::Version.into())),
        }
        self.send_moves();
    }

    fn receive(&mut self, now: Duration, message: ServerMessage) {
        match message {
            ServerMessage::Welcome { room, you, addresses, .. } => {
                self.addresses = addresses;
                self.welcome(now, room, you);
            }
            ServerMessage::Addresses { addresses } => self.addresses = addresses,
            ServerMessage::Room(room) => self.update_room(now, room),
            ServerMessage::Board(snapshot) => self.adopt(now, &snapshot),
            ServerMessage::Ack { race, number, cards } => {
                let Some(table) = self.table.as_mut().filter(|table| table.race() == race) else {
                    return;
                };
                if !table.acknowledge(number, &cards, &mut self.events) {
                    self.handle_closed(now, "it accepted a move that was never made");
                }
            }
            ServerMessage::Refused { race, number, problem, board } => {
                let table = self.table.as_mut().filter(|table| table.race() == race);
                if table.is_some_and(|table| table.refuse(number)) {
                    self.events.push_back(Event::Refused(problem));
                    if let Some(snapshot) = &board {
                        self.adopt(now, snapshot);
                    }
                }
            }
            ServerMessage::Standings { race, rows } => {
                self.forget_lost_table();
                self.about(race, |it| it.update_standings(rows));
            }
            ServerMessage::Chart { race, traces } => self.about(race, |it| it.update_chart(traces)),
            ServerMessage::Boards { race, boards } => {
                self.about(race, |it| it.update_boards(boards));
            }
            ServerMessage::Results(results) => {
                self.forget_lost_table();
                self.table.take_if(|table| table.race() != results.race);
                if let Some(table) = &mut self.table {
                    table.drop_unanswered();
                }
                self.scoreboard.finish(results);
            }
            ServerMessage::Series { series, past } => {
                (self.series, self.past) = (series, past);
                self.series.rows.truncate(limits::SERIES_ROWS);
                self.past.drain(..self.past.len().saturating_sub(limits::LISTED_RACES));
                self.note_colours();
                self.lookups.go_stale();
            }
            ServerMessage::Chat { lines } => self.chat.update(lines, self.you),
            ServerMessage::Export { race, page, pages, text } => {
                self.events.extend(self.downloads.take_page(now, race, page, pages, &text));
                self.ask_for_page(now);
            }
            ServerMessage::NoExport { race, problem } => {
                self.events.extend(self.downloads.fail(race, problem));
            }
            ServerMessage::Stalled { stalled, clock } => {
                self.stalled = stalled;
                self.sample_clock(now, clock);
            }
            ServerMessage::Pong { sent, clock } => {
                self.liveness.pong(now, sent);
                self.unreadable = 0;
                self.sample_clock(now, clock);
            }
            ServerMessage::Error { problem, request } => {
                self.events.push_back(Event::Error(problem));
                if request.is_some_and(|request| matches!(request.as_str(), "say" | "say_to_all")) {
                    self.events.extend(self.chat.take_refused().map(Event::ChatRefused));
                }
            }
            ServerMessage::Bye { problem, retry: true }
                if self.status != Status::Connecting || matches!(self.route, Route::Trying(_)) =>
            {
                self.handle_closed(now, problem.message.as_str());
            }
            ServerMessage::Bye { problem, .. } => self.end(End::Refused(problem)),
            ServerMessage::Membership(membership) => {
                // A device that is signed out later must not come back as a new member.
                if !self.hello.bot {
                    self.hello.entrance = Entrance::Return;
                }
                self.membership = Some(membership);
                self.lookups.go_stale();
            }
            ServerMessage::Glimpse(glimpse) if self.is_peek => {
                self.glimpse = Some(glimpse);
                self.end(End::Left);
            }
            ServerMessage::Found { query, found } => self.lookups.take_answer(query, Ok(found)),
            ServerMessage::NotFound { query, problem } => {
                self.lookups.take_answer(query, Err(problem));
            }
            ServerMessage::OpenRaces(open_races) => {
                self.open_races = open_races;
                self.lookups.go_stale();
            }
            ServerMessage::Redirect { address }
                if self.route == Route::Asking && self.status != Status::Online =>
            {
                self.route = Route::Trying(address);
                self.connect_again(now, REDIRECT_PATIENCE);
            }
            ServerMessage::Glimpse(_) | ServerMessage::Redirect { .. } | ServerMessage::Unknown => {
            }
        }
    }

    fn welcome(&mut self, now: Duration, room: RoomCode, you: PlayerId) {
        let before = self.you.replace(you);
        if before.is_some() {
            self.events.push_back(Event::Reconnected);
        }
        if before.is_some_and(|before| before != you) {
            // The old seat has lapsed, and nothing that it knew holds for the new one.
            (self.table, self.scoreboard, self.chat) =
                (None, Scoreboard::default(), Chat::default());
        }
        self.chat.reconnect();
        self.open_races = OpenRaces::default();
        self.scoreboard.is_stale = true;
        self.hello.room = Some(room);
        self.hello.password = None;
        // A device that is signed out later must not let itself back in, or ask again.
        if self.hello.key.take().is_some() || self.hello.entrance == Entrance::Claim {
            self.hello.entrance = Entrance::Return;
        }
        self.status = Status::Online;
        self.route.welcomed();
        self.liveness.welcomed(now);
        self.clock.distrust();
        self.downloads.ask_again();
        self.ask_for_page(now);
    }

    fn update_room(&mut self, now: Duration, mut room: RoomInfo) {
        room.members.truncate(limits::RACERS + limits::WATCHERS);
        match &room.race {
            Some(race) => {
                self.table.take_if(|table| table.race() != race.clock.race);
                self.scoreboard.turn_to(race.clock.race, race.began);
                if race.late {
                    self.scoreboard.start_attempt();
                }
                self.scoreboard.note_promise(race.commitment);
                // Only a server that has lost its latest writes takes results back.
                self.scoreboard.results = None;
                self.clock.sample(now, race.clock);
            }
            None => self.clock.clear(),
        }
        let seats = |room: &RoomInfo| -> Vec<_> {
            room.members.iter().map(|it| (it.id, it.role, it.name.clone())).collect()
        };
        let before = self.room.as_ref().map(|old| (seats(old), old.settings, old.phase));
        if before != Some((seats(&room), room.settings, room.phase)) {
            self.lookups.go_stale();
        }
        self.room = Some(room);
        self.note_colours();
    }

    /// A racer who has left still has a row, so their colour is kept until the next race.
    fn note_colours(&mut self) {
        self.colours.retain(|&id, _| self.scoreboard.standings.iter().any(|row| row.player == id));
        let seated = self.room.iter().flat_map(|room| &room.members).map(|it| (it.id, it.colour));
        let all = self.series.rows.iter().map(|row| (row.player, row.colour)).chain(seated);
        self.colours.extend(all.filter_map(|(player, colour)| Some((player, colour?))));
    }

    /// These readings overtake other messages, so they may be of a race that is still to be told.
    fn sample_clock(&mut self, now: Duration, clock: Option<Clock>) {
        if let Some(clock) = clock.filter(|clock| self.race() == Some(clock.race)) {
            self.clock.sample(now, clock);
        }
    }

    fn adopt(&mut self, now: Duration, snapshot: &Snapshot) {
        let rules = self.race_info().map(|race| race.rules).unwrap_or_default();
        let adopted = match self.table.as_mut().filter(|table| table.race() == snapshot.race) {
            Some(table) => table.resume(snapshot, &mut self.events),
            None => Table::new(snapshot, rules).map(|table| self.table = Some(table)),
        };
        if adopted.is_err() {
            self.handle_closed(now, "it sent a board that breaks the rules");
        }
    }

    /// A connection brings the player's board before any rows. If it has brought none by then, the
    /// server has no such game.
    fn forget_lost_table(&mut self) {
        self.table.take_if(|table| table.is_held());
    }

    fn about(&mut self, race: RaceId, update: impl FnOnce(&mut Scoreboard)) {
        if self.scoreboard.race == Some(race) {
            update(&mut self.scoreboard);
        }
    }
}
