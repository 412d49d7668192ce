//! One open room's way to its past.

use std::{ops::Range, sync::Arc};

use spider_protocol::{Found, Problem, ProblemCode, Query, RoomCode};
use spider_racing::Ledger;
use tokio::sync::Mutex;

use super::{
    answers, chores,
    records::{Records, read_records},
};
use crate::{
    blocking::Workers,
    journal::{
        Kept, Writer,
        format::{Chore, PastRace, RaceRecord},
    },
    limits,
    room::Question,
};

/// How many races are read at once, so that other rooms' look-ups get their turns in between.
const STEP: u32 = 100;

pub(crate) struct History<'a> {
    writer: &'a Writer,
    workers: &'a Workers,
    room: RoomCode,
    /// Nothing is read until someone asks, and then only what is new.
    totals: Mutex<Totals>,
}

#[derive(Default)]
struct Totals {
    ledger: Arc<Ledger>,
    /// The number of the last race that has been looked for.
    upto: u32,
}

impl<'a> History<'a> {
    pub(crate) fn new(writer: &'a Writer, workers: &'a Workers, room: RoomCode) -> Self {
        Self { writer, workers, room, totals: Mutex::default() }
    }

    pub(crate) async fn answer(&self, question: &Question) -> Result<Found, Problem> {
        let Question { query, ref roster, next_race, .. } = *question;
        match query {
            Query::Members { after } => {
                Ok(answers::members(roster, &*self.ledger(question).await?, after))
            }
            Query::Profile { player } => {
                answers::profile(roster, &*self.ledger(question).await?, player)
            }
            Query::Even => Ok(answers::even(question, &*self.ledger(question).await?)),
            Query::Races { before } => {
                let page = self.read(before.unwrap_or(next_race).0, limits::RACES_A_PAGE).await?;
                Ok(Found::Races {
                    races: self.to_wire(&page.kept).await?,
                    more: page.rest.is_some(),
                })
            }
            Query::Race { race } => {
                let found = self.to_wire(&self.read(race.next().0, 1).await?.kept).await?;
                let found = found.into_iter().find(|it| it.race == race);
                Ok(Found::Race(Box::new(found.ok_or(ProblemCode::NoSuchRace)?)))
            }
            Query::Seasons { before } => {
                let before = before.unwrap_or(u32::MAX);
                Ok(answers::seasons(&self.read(before, limits::SEASONS_A_PAGE).await?, roster))
            }
            _ => Err(ProblemCode::UnknownMessage.into()),
        }
    }

    /// It tries until it has done it.
    pub(crate) async fn do_chore(&self, chore: Chore, past: Vec<PastRace>) {
        chores::Chores { writer: self.writer, workers: self.workers, room: self.room }
            .see_through(chore, &past)
            .await;
        *self.totals.lock().await = Totals::default();
    }

    async fn read<T: Kept>(&self, before: u32, most: u32) -> Result<Records<T>, Problem> {
        let room = self.room;
        self.writer.ask(move |store, _| read_records(store, room, before, most)).await
    }

    /// Each says whether it still has its replay.
    async fn to_wire(
        &self,
        races: &[RaceRecord],
    ) -> Result<Vec<spider_protocol::RaceRecord>, Problem> {
        let (room, ids): (_, Vec<_>) = (self.room, races.iter().map(|it| it.race).collect());
        let kept = self.writer.ask(move |store, _| store.exported(room, &ids)).await?;
        Ok(races.iter().map(|it| it.to_wire(kept.contains(&it.race))).collect())
    }

    /// Races count in order of number, and settle in any order. So those after one that is still
    /// open are added afresh each time.
    async fn ledger(&self, question: &Question) -> Result<Arc<Ledger>, Problem> {
        let mut totals = self.totals.lock().await;
        let Totals { ledger, upto } = &mut *totals;
        while *upto + 1 < question.first_uncounted.0 {
            let end = question.first_uncounted.0.min(*upto + 1 + STEP);
            self.add(ledger, *upto + 1..end).await?;
            *upto = end - 1;
        }
        let mut ledger = ledger.clone();
        for start in (*upto + 1..question.next_race.0).step_by(STEP as usize) {
            self.add(&mut ledger, start..question.next_race.0.min(start + STEP)).await?;
        }
        Ok(ledger)
    }

    async fn add(&self, ledger: &mut Arc<Ledger>, numbers: Range<u32>) -> Result<(), Problem> {
        let races: Vec<RaceRecord> = self.read(numbers.end, numbers.len() as u32).await?.kept;
        for race in races.iter().rev().filter(|race| numbers.contains(&race.race.0)) {
            answers::add_race(Arc::make_mut(ledger), race);
        }
        Ok(())
    }
}
