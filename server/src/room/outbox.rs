//! Acknowledged means stored: what a room says waits, in order, until the store has its cause.

use std::{collections::VecDeque, time::Duration};

use bytes::Bytes;
use spider_engine::{Suits, Timestamp};
use spider_protocol::{PlayerId, Problem, ProblemCode, Query, RaceId, ServerMessage, encode};

use super::journal::Draft;
use crate::{
    journal::format::{BotLevel, Chore, DealChoice, Dealt, Difficulty, PastRace, Roster, Settings},
    limits,
};

/// One of a server's connections. They are numbered in the order in which they were opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct ConnectionId(pub(crate) u64);

/// What a room needs done.
pub(crate) enum Output {
    Send(ConnectionId, Bytes),
    /// Close the connection once what was sent has gone.
    Close(ConnectionId),
    /// Find this deal, and give it to `Room::handle_dealt`.
    Deal(DealFor, Order),
    /// Store this, after all earlier writes, and tell `Room::handle_stored`.
    Store(Box<Draft>),
    /// Send the connection this page of a race's export, from the store.
    Export(ConnectionId, RaceId, u32),
    /// Tell `Room::handle_swept` which of these races the store no longer has.
    FindSwept(Vec<RaceId>),
    /// Answer this from the archive.
    LookUp(ConnectionId, Box<Question>),
    /// Do this to the archive, and tell `Room::handle_chore_done`. It comes with the past races.
    Chore(Chore, Vec<PastRace>),
    /// `Room::seating` and `Room::opener` may have changed.
    SeatsChanged,
    /// For the metrics: a move that was made at this time is now stored.
    Moved(Duration),
    /// For the metrics.
    Refused(ProblemCode),
}

/// What a room asks of the dealer.
#[derive(Clone)]
pub(crate) struct Order {
    pub(crate) suits: Suits,
    pub(crate) choice: DealChoice,
    /// It counts only for a secret, winnable deal.
    pub(crate) difficulty: Difficulty,
    /// The honest bots whose games are to come with it.
    pub(crate) honest: Vec<(PlayerId, BotLevel)>,
}

impl Order {
    pub(crate) fn new(settings: &Settings, choice: DealChoice) -> Self {
        Self { suits: settings.suits, choice, difficulty: settings.difficulty, honest: Vec::new() }
    }
}

/// What a deal is ordered for.
#[derive(Clone, Copy)]
pub(crate) enum DealFor {
    Live,
    /// A race with no live start.
    Unattended(Settings),
    Daily(Suits),
}

/// A deal that was ordered, with all else that a new race needs from outside the room.
pub(crate) struct Delivery {
    pub(crate) dealt: Dealt,
    pub(crate) date: Timestamp,
    /// It decides when bots make their moves.
    pub(crate) pace_seed: u64,
}

/// A look-up, with all that the archive needs to know of the live room.
pub(crate) struct Question {
    pub(crate) query: Query,
    pub(crate) roster: Roster,
    /// The people in racers' seats.
    pub(crate) racers: Vec<PlayerId>,
    pub(crate) settings: Settings,
    pub(crate) next_race: RaceId,
    /// The earliest race that is still to be counted. Some after it may have been.
    pub(crate) first_uncounted: RaceId,
}

/// A farewell that says whether another try might do better.
pub(crate) fn bye(problem: Problem) -> Bytes {
    let retry = matches!(
        problem.code,
        ProblemCode::Stopping | ProblemCode::Unavailable | ProblemCode::Limit
    );
    encode(&ServerMessage::Bye { problem, retry }).into()
}

/// Pages of the journal are counted from the room's first.
pub(crate) struct Outbox {
    stored: u64,
    /// How many pages hold all that has been decided.
    due: u64,
    /// Each with the count of pages that must be stored before it goes.
    held: VecDeque<(u64, Output)>,
    /// What depends on nothing in the store, and so overtakes the rest.
    free: VecDeque<Output>,
}

impl Outbox {
    pub(super) fn after(stored: u64) -> Self {
        Self { stored, due: stored, held: VecDeque::new(), free: VecDeque::new() }
    }

    /// From now on, outputs wait for this many pages.
    pub(super) fn wait_for(&mut self, pages: u64) {
        self.due = pages;
    }

    pub(super) fn note_stored(&mut self, pages: u64) {
        self.stored = self.stored.max(pages);
    }

    /// Queues an output behind everything that has been decided so far.
    pub(super) fn push(&mut self, output: Output) {
        self.held.push_back((self.due, output));
    }

    /// Queues an output that gives nothing away, ahead of any that are held.
    pub(super) fn push_at_once(&mut self, output: Output) {
        self.free.push_back(output);
    }

    pub(super) fn pop(&mut self) -> Option<Output> {
        let Self { stored, held, free, .. } = self;
        free.pop_front().or_else(|| Some(held.pop_front_if(|(needed, _)| needed <= stored)?.1))
    }

    pub(super) fn is_settled(&self) -> bool {
        self.stored >= self.due && self.held.is_empty() && self.free.is_empty()
    }

    /// Whether so much waits for the store that the room must take no more.
    pub(super) fn is_backed_up(&self) -> bool {
        self.held.len() + self.due.saturating_sub(self.stored) as usize >= limits::HELD_MESSAGES
    }
}
