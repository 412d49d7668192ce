use std::{collections::BTreeMap, iter, time::Duration};

use spider_engine::{DealCode, Game, Move, Timestamp};
use spider_protocol::{self as protocol, *};
use spider_solver::{Budget, solve};

use super::disk::{Disk, arrival};
use crate::{
    dealer::honest_game,
    journal::format::{DealChoice, Dealt, Source},
    limits,
    room::{ConnectionId, Context, DealFor, Delivery, Draft, Order, Output, Peek, Room},
    store::JournalPage,
};

pub(crate) fn context(now: Duration) -> Context {
    Context { code: "K7M2QX".parse().unwrap(), now, countdown: limits::COUNTDOWN }
}

/// The virtual clock starts at midnight on 25 December 2026.
pub(crate) fn date(now: Duration) -> Timestamp {
    Timestamp::from_unix_secs(1_798_156_800 + now.as_secs())
}

pub(crate) fn secs(secs: u64) -> Duration {
    Duration::from_secs(secs)
}

pub(crate) fn ms(millis: u64) -> Duration {
    Duration::from_millis(millis)
}

pub(super) struct Player {
    pub(super) session: Session,
    connection: Option<ConnectionId>,
    /// While false, the network carries nothing for this player.
    plugged: bool,
    pub(super) heard: Vec<ServerMessage>,
}

/// Messages take no time. Players are known by the order in which they were added.
pub(super) struct Rig {
    pub(super) room: Room,
    pub(super) players: Vec<Player>,
    pub(super) now: Duration,
    /// The time for which the server was off, which only the calendar counts.
    pub(super) skipped: Duration,
    /// While true, orders wait in `orders`.
    pub(super) dealer_busy: bool,
    pub(super) orders: Vec<(DealFor, Order)>,
    /// The winning line of the last deal.
    pub(super) line: Vec<Move>,
    pub(super) disk: Disk,
    /// While this is set, writes wait in it.
    pub(super) unstored: Option<Vec<Draft>>,
    connections: BTreeMap<ConnectionId, usize>,
    deals: u128,
}

impl Rig {
    /// A room with people of these names. The first is the host.
    pub(super) fn with(names: &[&str]) -> Self {
        let mut rig = Self {
            room: Room::open(context(Duration::ZERO), None),
            players: Vec::new(),
            now: Duration::ZERO,
            skipped: Duration::ZERO,
            dealer_busy: false,
            orders: Vec::new(),
            line: Vec::new(),
            disk: Disk::default(),
            unstored: None,
            connections: BTreeMap::new(),
            deals: 0,
        };
        names.iter().for_each(|name| _ = rig.join(name));
        rig
    }

    /// The same, with everyone just given their cards.
    pub(super) fn racing(names: &[&str]) -> Self {
        let mut rig = Self::with(names);
        rig.start_all();
        rig
    }

    pub(super) fn start_all(&mut self) {
        (0..self.players.len()).for_each(|player| self.ready(player));
        self.ask(0, &ClientMessage::Start);
        self.pass(limits::COUNTDOWN);
    }

    /// Races stay open for a day. The first of these people races one live, and the rest miss it.
    pub(super) fn missed_by_all_but_the_first(names: &[&str]) -> Self {
        let mut rig = Self::with(names);
        rig.configure(Configure { open_secs: Some(24 * 3600), ..Configure::default() });
        rig.ask(0, &ClientMessage::Start);
        rig.pass(limits::COUNTDOWN);
        rig
    }

    /// Starts a late attempt, and waits for its cards.
    pub(super) fn begin(&mut self, player: usize, race: u32) {
        self.ask(player, &ClientMessage::Begin { race: RaceId(race) });
        self.pass(limits::COUNTDOWN);
    }

    /// Wins with a move at each multiple of a time.
    pub(super) fn win_at_pace(&mut self, player: usize, pace: Duration) {
        let made = self[player].table().unwrap().view().moves() as usize;
        for upto in made..self.line.len() {
            self.pass(pace);
            self.follow_line(player, upto + 1);
        }
        self.pass(limits::BATCH);
    }

    pub(super) fn give_up(&mut self, player: usize) {
        self.ask(player, &ClientMessage::GiveUp { race: self[player].race().unwrap() });
        self.pass(limits::BATCH);
    }

    pub(super) fn look_up(&mut self, player: usize, query: Query) -> Found {
        self.ask(player, &ClientMessage::LookUp { query });
        self[player].found(query).unwrap().unwrap().clone()
    }

    pub(super) fn export(&mut self, player: usize, race: u32) -> Result<Export, ProblemCode> {
        self.players[player].session.fetch_export(RaceId(race));
        self.pass(secs(1));
        let fetched = self.events(player).into_iter().find_map(|event| match event {
            Event::Export(_, outcome) => Some(outcome),
            _ => None,
        });
        fetched.unwrap().map(|text| Export::read(text.as_bytes()).unwrap()).map_err(|why| why.code)
    }

    pub(super) fn join(&mut self, name: &str) -> usize {
        self.join_as(name, |_| {})
    }

    pub(super) fn join_as(&mut self, name: &str, edit: impl FnOnce(&mut Hello)) -> usize {
        let token = SeatToken::from_bytes([self.players.len() as u8; 16]);
        let mut hello = Hello::new(Some(self.room.code()), token, Name::new(name));
        edit(&mut hello);
        let session = Session::new(self.now, hello);
        self.players.push(Player { session, connection: None, plugged: true, heard: Vec::new() });
        self.pass(limits::BATCH);
        self.players.len() - 1
    }

    /// What a player's Home would show of the room.
    pub(super) fn peek(&mut self, player: usize) -> usize {
        let session = Session::peek(self.now, self[player].hello().clone());
        self.players.push(Player { session, connection: None, plugged: true, heard: Vec::new() });
        self.pump();
        self.players.len() - 1
    }

    pub(super) fn watch(&mut self, name: &str) -> usize {
        self.join_as(name, |hello| hello.role = Role::Watcher)
    }

    /// Opens a player's seat in a new session, as a restarted app would.
    pub(super) fn reopen(&mut self, player: usize) -> usize {
        let token = self[player].hello().token;
        self.join_as("ignored", |hello| hello.token = token)
    }

    pub(super) fn date(&self) -> Timestamp {
        date(self.now + self.skipped)
    }

    pub(super) fn id(&self, player: usize) -> PlayerId {
        self[player].you().unwrap().id
    }

    pub(super) fn ask(&mut self, player: usize, message: &ClientMessage) {
        self.players[player].session.request(message);
        self.pump();
    }

    pub(super) fn ready(&mut self, player: usize) {
        self.ask(player, &ClientMessage::Ready { ready: true });
    }

    pub(super) fn say(&mut self, player: usize, text: &str) {
        self.ask(player, &ClientMessage::Say { text: Text::new(text) });
    }

    pub(super) fn rename(&mut self, player: usize, name: &str) {
        self.ask(player, &ClientMessage::Rename { name: Name::new(name) });
    }

    pub(super) fn configure(&mut self, change: Configure) {
        self.ask(0, &ClientMessage::Configure(change));
    }

    pub(super) fn leave(&mut self, player: usize) {
        self.players[player].session.leave();
        self.pass(limits::BATCH);
    }

    pub(super) fn play(&mut self, player: usize, moves: &[Move]) {
        for &next in moves {
            self.players[player].session.play(next.into()).unwrap();
            self.pump();
        }
    }

    /// Plays the winning line on from where the player is, until `upto` moves are made.
    pub(super) fn follow_line(&mut self, player: usize, upto: usize) {
        let made = self[player].table().unwrap().view().moves() as usize;
        let moves = self.line[made..upto.min(self.line.len())].to_vec();
        self.play(player, &moves);
    }

    pub(super) fn win(&mut self, player: usize) {
        self.follow_line(player, usize::MAX);
    }

    pub(super) fn unplug(&mut self, player: usize) {
        self.players[player].plugged = false;
        self.players[player].session.handle_closed(self.now, "unplugged");
        self.pump();
    }

    pub(super) fn plug(&mut self, player: usize) {
        self.players[player].plugged = true;
        self.pass(secs(4));
    }

    /// Lets the writes that were waiting through.
    pub(super) fn store(&mut self) {
        self.unstored
            .take()
            .into_iter()
            .flatten()
            .for_each(|draft| self.room.handle_stored(self.disk.write(draft.seal())));
        self.pump();
    }

    /// Kills the server, and starts it again from the disk. Everyone is back within two seconds.
    pub(super) fn crash(&mut self) {
        self.room = Room::restore(context(self.now), &self.disk.pages).unwrap();
        (self.unstored, self.orders) = (None, Vec::new());
        self.players.iter_mut().for_each(|player| player.session.handle_closed(self.now, "crash"));
        self.pass(secs(2));
    }

    /// The same, from the pages of a backup.
    pub(super) fn restore(&mut self, pages: Vec<JournalPage>) {
        self.disk.state = Room::restore(context(self.now), &pages).unwrap().state().clone();
        self.disk.pages = pages;
        self.crash();
    }

    pub(super) fn events(&mut self, player: usize) -> Vec<Event> {
        iter::from_fn(|| self.players[player].session.poll_event()).collect()
    }

    /// Whether this text was anywhere in the bytes that a player has been sent.
    pub(super) fn has_heard(&self, player: usize, text: &str) -> bool {
        let mut heard = self.players[player].heard.iter();
        heard.any(|message| String::from_utf8_lossy(&encode(message)).contains(text))
    }

    pub(super) fn errors(&mut self, player: usize) -> Vec<ProblemCode> {
        let events = self.events(player).into_iter();
        let code =
            |event| if let Event::Error(problem) = event { Some(problem.code) } else { None };
        events.filter_map(code).collect()
    }

    pub(super) fn refusal(&self, player: usize) -> Option<ProblemCode> {
        match self[player].status() {
            Status::Ended(End::Refused(problem)) => Some(problem.code),
            _ => None,
        }
    }

    /// The standings as a player sees them: "1 Ann, 2 Bo".
    pub(super) fn places(&self, player: usize) -> String {
        let rows = self[player].standings().iter().map(|row| format!("{} {}", row.place, row.name));
        rows.collect::<Vec<_>>().join(", ")
    }

    /// The season's table: "Ann 10, Bo 8".
    pub(super) fn points(&self, player: usize) -> String {
        let rows =
            self[player].series().rows.iter().map(|row| format!("{} {}", row.name, row.points));
        rows.collect::<Vec<_>>().join(", ")
    }

    pub(super) fn pass(&mut self, span: Duration) {
        let until = self.now + span;
        self.pump();
        while self.now < until {
            let sessions = self.players.iter().map(|player| player.session.poll_timeout());
            let deadlines = sessions.chain([self.room.poll_timeout(), Some(until)]);
            self.now = deadlines.flatten().min().unwrap().max(self.now);
            self.room.handle_timeout(self.now);
            self.players.iter_mut().for_each(|player| player.session.handle_timeout(self.now));
            self.pump();
        }
        assert!(
            self.unstored.is_some() || self.disk.state == *self.room.state(),
            "the journal must rebuild the room"
        );
    }

    /// Carries messages both ways until there are none.
    fn pump(&mut self) {
        let mut busy = true;
        while std::mem::take(&mut busy) {
            for player in 0..self.players.len() {
                while let Some(output) = self.players[player].session.poll_output() {
                    self.for_player(player, output);
                    busy = true;
                }
            }
            while let Some(output) = self.room.poll_output() {
                self.for_room(output);
                busy = true;
            }
            if let Some(order) = self.orders.pop_if(|_| !self.dealer_busy) {
                self.deal(order);
                busy = true;
            }
        }
    }

    fn for_player(&mut self, index: usize, output: protocol::Output) {
        let player = &mut self.players[index];
        match (output, player.connection) {
            (protocol::Output::Connect, _) if player.plugged => {
                if self.room.is_finished() {
                    self.room = Room::restore(context(self.now), &self.disk.pages).unwrap();
                }
                let connection = ConnectionId(self.connections.len() as u64);
                self.connections.insert(connection, index);
                player.connection = Some(connection);
                player.session.handle_opened();
            }
            (protocol::Output::Connect, _) => player.session.handle_closed(self.now, "unplugged"),
            (protocol::Output::Send(bytes), Some(from)) => match decode(&bytes).unwrap() {
                ClientMessage::Hello(hello) => {
                    self.room.handle_arrival(self.now, from, arrival(hello, self.date()));
                }
                ClientMessage::Peek { pass, .. } => {
                    let peek = Peek { pass, may_guess: true, date: self.date() };
                    self.room.handle_peek(self.now, from, peek);
                }
                message => self.room.handle_message(self.now, from, &message),
            },
            (protocol::Output::Disconnect, Some(connection)) => {
                player.connection = None;
                self.room.handle_closed(self.now, connection);
            }
            (_, None) => {}
        }
    }

    fn for_room(&mut self, output: Output) {
        match output {
            Output::Send(to, bytes) => {
                let player = &mut self.players[self.connections[&to]];
                if player.connection == Some(to) {
                    player.heard.push(decode(&bytes).unwrap());
                    player.session.handle_message(self.now, &bytes);
                }
            }
            Output::Close(_) | Output::Moved(_) | Output::Refused(_) | Output::SeatsChanged => {}
            Output::LookUp(..) => {}
            Output::Chore(..) => self.room.handle_chore_done(self.now),
            Output::Deal(purpose, order) => self.orders.push((purpose, order)),
            Output::Store(draft) => match &mut self.unstored {
                Some(waiting) => waiting.push(*draft),
                None => self.room.handle_stored(self.disk.write(draft.seal())),
            },
            Output::FindSwept(mut races) => {
                races.retain(|race| !self.disk.exports.contains_key(race));
                self.room.handle_swept(self.now, &races);
            }
            Output::Export(to, race, page) => {
                self.for_room(Output::Send(to, encode(&self.disk.export(race, page)).into()));
            }
        }
    }

    fn deal(&mut self, (purpose, Order { suits, choice, honest, .. }): (DealFor, Order)) {
        self.deals += 1;
        let source = match choice.clone() {
            DealChoice::Code { code } => Source::Code(code),
            DealChoice::Record { record } => Source::Record(record),
            _ => Source::Code(DealCode::Seeded { suits, seed: self.deals }),
        };
        let line = solve(&Game::new(source.deal()), Budget::positions(20_000)).into_line();
        self.line = line.clone().unwrap_or_default();
        let line = line.filter(|_| choice != DealChoice::Shuffle);
        let game =
            |(bot, level): (PlayerId, _)| (bot, honest_game(source.deal(), level, bot.0.into()));
        let honest = honest.into_iter().map(game).collect();
        let (dealt, date) = (Dealt { source, line, honest }, self.date());
        self.room.handle_dealt(self.now, purpose, Delivery { dealt, date, pace_seed: 1 });
    }
}

impl std::ops::Index<usize> for Rig {
    type Output = Session;

    fn index(&self, player: usize) -> &Session {
        &self.players[player].session
    }
}
