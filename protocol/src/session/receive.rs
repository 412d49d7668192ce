//! What a session does with each message from the server.

use std::time::Duration;

use super::{End, Event, Session, Status, Table};
use crate::{
    DecodeError, PlayerId, Problem, ProblemCode, RaceId, RoomCode, RoomInfo, ServerMessage,
    Snapshot, Standing, decode, limits,
};

impl Session {
    /// A binary message has arrived.
    pub fn handle_message(&mut self, now: Duration, bytes: &[u8]) {
        if matches!(self.status, Status::Ended(_)) {
            return;
        }
        self.link.heard(now);
        match decode(bytes) {
            Ok(message) => self.receive(now, message),
            Err(error @ DecodeError::Version(_)) => {
                self.end(End::Refused(Problem::new(ProblemCode::Version, error)));
            }
            // A new connection starts from a snapshot, so nothing that this one said is missed.
            Err(DecodeError::Malformed(_)) => self.handle_closed(now, "its answer makes no sense"),
        }
        self.send_moves();
    }

    fn receive(&mut self, now: Duration, message: ServerMessage) {
        match message {
            ServerMessage::Welcome { room, you, addresses, .. } => {
                self.addresses = addresses;
                self.welcome(now, room, you);
            }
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
                    board.iter().for_each(|snapshot| self.adopt(now, snapshot));
                }
            }
            ServerMessage::Standings { race, rows } => self.update_standings(race, rows),
            ServerMessage::Results(mut results) => {
                results.rows.truncate(limits::RACERS);
                self.table.take_if(|table| table.race() != results.race);
                self.table.iter_mut().for_each(Table::drop_unanswered);
                self.standings.clone_from(&results.rows);
                self.results = Some(results);
            }
            ServerMessage::Pong { sent, clock } => {
                self.link.pong(now, sent);
                clock.into_iter().for_each(|clock| self.clock.sample(now, clock));
            }
            ServerMessage::Error { problem } => self.events.push_back(Event::Error(problem)),
            ServerMessage::Bye { problem, retry } if retry && self.status != Status::Connecting => {
                self.handle_closed(now, problem.message.as_str());
            }
            ServerMessage::Bye { problem, .. } => self.end(End::Refused(problem)),
            ServerMessage::Unknown => {}
        }
    }

    fn welcome(&mut self, now: Duration, room: RoomCode, you: PlayerId) {
        if self.you.replace(you).is_some() {
            self.events.push_back(Event::Reconnected);
        }
        self.hello.room = Some(room);
        self.hello.password = None;
        self.status = Status::Online;
        self.link.welcomed(now);
        self.clock.distrust();
    }

    fn update_room(&mut self, now: Duration, mut room: RoomInfo) {
        room.members.truncate(limits::RACERS + limits::WATCHERS);
        match &room.race {
            Some(race) => {
                if self.race() != Some(race.clock.race) {
                    self.table = None;
                    self.standings.clear();
                    self.results = None;
                }
                self.clock.sample(now, race.clock);
            }
            None => self.clock.clear(),
        }
        self.room = Some(room);
    }

    fn adopt(&mut self, now: Duration, snapshot: &Snapshot) {
        let adopted = match self.table.as_mut().filter(|table| table.race() == snapshot.race) {
            Some(table) => table.resume(snapshot, &mut self.events),
            None => Table::new(snapshot).map(|table| self.table = Some(table)),
        };
        if adopted.is_err() {
            self.handle_closed(now, "it sent a board that breaks the rules");
        }
    }

    fn update_standings(&mut self, race: RaceId, rows: Vec<Standing>) {
        if self.race() != Some(race) {
            return;
        }
        for row in rows {
            self.standings.retain(|old| old.player != row.player);
            if self.standings.len() < limits::RACERS {
                self.standings.push(row);
            }
        }
        self.standings.sort_by_key(|row| (row.place, row.player));
    }
}
