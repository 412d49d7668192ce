//! The races that stay open, and the late attempts at them.

use std::collections::{BTreeMap, BTreeSet};

use spider_engine::Timestamp;
use spider_protocol::{Name, Part, PlayerId, RaceId};
use spider_racing::{places, points};

use super::{error::ApplyError, race::Race};
use crate::{
    journal::format::{self as stored, Clock, Entrant, News, RaceEnd, Stage},
    limits,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct OpenRaces {
    /// In order of number.
    races: Vec<OpenRace>,
    /// Each is a race with one racer, until it ends and joins its open race.
    pub(crate) attempts: BTreeMap<PlayerId, Race>,
    /// Oldest first.
    pub(crate) news: BTreeMap<PlayerId, Vec<News>>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct OpenRace {
    /// It holds only the attempts that have ended.
    pub(crate) race: Race,
    pub(crate) closes: Timestamp,
    pub(crate) stage: Stage,
}

impl OpenRace {
    pub(crate) fn id(&self) -> RaceId {
        self.race.terms.id
    }
}

impl OpenRaces {
    /// One that has not settled.
    pub(crate) fn get(&self, id: RaceId) -> Option<&OpenRace> {
        self.unsettled().find(|open| open.id() == id)
    }

    pub(crate) fn unsettled(&self) -> impl Iterator<Item = &OpenRace> {
        self.races.iter().filter(|open| open.stage != Stage::Settled)
    }

    /// With those that have lately settled.
    pub(crate) fn kept(&self) -> impl Iterator<Item = &Race> {
        self.races.iter().map(|open| &open.race)
    }

    pub(crate) fn attempts_at(&self, id: RaceId) -> impl Iterator<Item = &Race> {
        self.attempts.values().filter(move |attempt| attempt.terms.id == id)
    }

    /// Whether one more attempt could begin, by someone who has had none.
    pub(crate) fn takes_attempts(&self, open: &OpenRace) -> bool {
        let rows = open.race.racers.len() + self.attempts_at(open.id()).count();
        open.stage == Stage::Open && rows < limits::RACERS
    }

    pub(crate) fn part(&self, open: &OpenRace, player: PlayerId) -> Part {
        match self.attempts.get(&player) {
            Some(attempt) if attempt.terms.id == open.id() => Part::Playing,
            _ if open.race.racer(player).is_some() => Part::Played,
            _ if open.race.passed.contains(&player) => Part::Passed,
            _ if self.takes_attempts(open) => Part::ToPlay,
            _ => Part::Missed,
        }
    }
}

/// Changes, which only `State::apply` makes.
impl OpenRaces {
    pub(super) fn restore(stored: stored::OpenRaces) -> Result<Self, ApplyError> {
        let open = |stored::OpenRace { race, closes, stage }| {
            Race::restore(race).map(|race| OpenRace { race, closes, stage })
        };
        let attempt = |(player, race)| Race::restore(race).map(|race| (player, race));
        Ok(Self {
            races: stored.races.into_iter().map(open).collect::<Result<_, _>>()?,
            attempts: stored.attempts.into_iter().map(attempt).collect::<Result<_, _>>()?,
            news: stored.news,
        })
    }

    pub(super) fn into_stored(self) -> stored::OpenRaces {
        let open = |OpenRace { race, closes, stage }| stored::OpenRace {
            race: race.into_transcript(),
            closes,
            stage,
        };
        let attempts = self.attempts.into_iter().map(|(id, race)| (id, race.into_transcript()));
        let races = self.races.into_iter().map(open).collect();
        stored::OpenRaces { races, attempts: attempts.collect(), news: self.news }
    }

    pub(super) fn add(&mut self, race: Race, closes: Timestamp) {
        self.races.push(OpenRace { race, closes, stage: Stage::Open });
        self.races.sort_by_key(OpenRace::id);
    }

    pub(super) fn get_mut(&mut self, id: RaceId) -> Result<&mut OpenRace, ApplyError> {
        let is_it = |open: &&mut OpenRace| open.id() == id && open.stage != Stage::Settled;
        self.races.iter_mut().find(is_it).ok_or(ApplyError::NotRacing)
    }

    pub(super) fn attempt_mut(&mut self, player: PlayerId) -> Result<&mut Race, ApplyError> {
        self.attempts.get_mut(&player).ok_or(ApplyError::NotRacing)
    }

    pub(super) fn begin(
        &mut self,
        id: RaceId,
        entrant: &Entrant,
        clock: Clock,
    ) -> Result<(), ApplyError> {
        let mut terms = self.get_mut(id)?.race.terms.clone();
        terms.entrants = vec![entrant.clone()];
        self.attempts.insert(entrant.id, Race::new(terms, clock.into()));
        Ok(())
    }

    /// Gives the race that it was at.
    pub(super) fn end_attempt(
        &mut self,
        player: PlayerId,
        end: RaceEnd,
    ) -> Result<&Race, ApplyError> {
        let mut attempt = self.attempts.remove(&player).ok_or(ApplyError::NotRacing)?;
        attempt.end(end);
        let open = self.races.iter_mut().find(|open| open.id() == attempt.terms.id);
        let race = &mut open.ok_or(ApplyError::NotRacing)?.race;
        let before = places(race.attempts());
        race.absorb(attempt);
        let placed = race.racers.iter().zip(before.into_iter().zip(places(race.attempts())));
        for (racer, (was, place)) in placed {
            let has_news =
                self.news.get(&racer.id).into_iter().flatten().any(|it| it.race == race.terms.id);
            if place != was || has_news {
                let news = note(&mut self.news, racer.id, race, was, place);
                news.overtakers.extend((place != was).then_some(player));
            }
        }
        Ok(race)
    }

    /// Gives the race, to be counted.
    pub(super) fn settle(&mut self, id: RaceId) -> Result<Race, ApplyError> {
        let open = self.get_mut(id)?;
        open.stage = Stage::Settled;
        let race = open.race.clone();
        for (racer, place) in race.racers.iter().zip(places(race.attempts())) {
            note(&mut self.news, racer.id, &race, place, place).points =
                Some(points(&racer.attempt, place));
        }
        Ok(race)
    }

    /// Drops the settled races that nobody is looking at, and all but the latest few of the rest.
    /// One that has `just` settled stays, since its results are still to be sent.
    pub(super) fn drop_settled(&mut self, shown: &BTreeSet<RaceId>, just: Option<RaceId>) {
        let kept: Vec<_> = (self.races.iter().rev())
            .filter(|open| open.stage == Stage::Settled && shown.contains(&open.id()))
            .map(OpenRace::id)
            .take(limits::SETTLED_RACES)
            .chain(just)
            .collect();
        self.races.retain(|open| open.stage != Stage::Settled || kept.contains(&open.id()));
    }

    /// A member is one no longer.
    pub(super) fn remove(&mut self, player: PlayerId) {
        self.news.remove(&player);
        self.races.iter_mut().for_each(|open| open.race.drop_pass(player));
    }

    pub(super) fn rename(&mut self, player: PlayerId, name: &Name) {
        self.races.iter_mut().for_each(|open| open.race.rename(player, name));
    }
}

/// Brings a player's news of a race up to date. `was` counts only if they have none unread.
fn note<'a>(
    all: &'a mut BTreeMap<PlayerId, Vec<News>>,
    player: PlayerId,
    race: &Race,
    was: u8,
    place: u8,
) -> &'a mut News {
    let (news, id, of) = (all.entry(player).or_default(), race.terms.id, race.racers.len() as u8);
    let unread = news.extract_if(.., |it| it.race == id).next();
    let (was, overtakers) = unread.map_or((was, Vec::new()), |it| (it.was, it.overtakers));
    news.drain(..news.len().saturating_sub(limits::NEWS - 1));
    news.push_mut(News { race: id, day: race.day(), was, place, of, overtakers, points: None })
}
