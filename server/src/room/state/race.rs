//! One race: its terms, its clock and its racers.

use std::{collections::BTreeSet, time::Duration};

use spider_engine::{Date, Game, Move, Reveals};
use spider_protocol::{Commitment, Name, Pause, PlayerId, RaceTime};
use spider_racing::{Attempt, Outcome, Stopwatch, TimeLimits};

use super::{error::ApplyError, racer::Racer};
use crate::{
    journal::format::{
        DealKind, DealLabel, Difficulty, Entrant, MoveLog, RaceEnd, Terms, Transcript,
    },
    limits,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Race {
    pub(crate) terms: Terms,
    pub(crate) commitment: Option<Commitment>,
    pub(crate) clock: Stopwatch,
    /// Everyone whose start is at or before this time has their cards.
    pub(crate) given_upto: Option<RaceTime>,
    /// The time limit, until the first win brings it forward.
    pub(crate) ends_at: RaceTime,
    pub(crate) racers: Vec<Racer>,
    /// Whether its boards have ever been open with cards on them.
    pub(super) cards_shown: bool,
    /// Those who have given up the right to play it later.
    pub(crate) passed: BTreeSet<PlayerId>,
    pub(crate) ended: Option<RaceEnd>,
}

impl Race {
    pub(super) fn new(terms: Terms, clock: Stopwatch) -> Self {
        let game = Game::new(terms.dealt.source.deal());
        let racers = terms.entrants.iter().map(|entrant| Racer::new(entrant, &terms, game.clone()));
        let mut race = Self {
            commitment: terms.dealt.source.code().map(Commitment::to),
            clock,
            given_upto: None,
            ends_at: RaceTime::START,
            racers: racers.collect(),
            cards_shown: false,
            passed: BTreeSet::new(),
            ended: None,
            terms,
        };
        race.ends_at = race.deadline();
        race
    }

    pub(super) fn restore(transcript: Transcript) -> Result<Self, ApplyError> {
        let Transcript { terms, clock, given_upto, logs, cards_shown, passed, ended } = transcript;
        let fresh = Self::new(terms, clock.into());
        let mut race = Self { given_upto, cards_shown, passed, ended, ..fresh };
        for MoveLog { player, moves, gave_up, stopped } in logs {
            for (at, play) in moves {
                race.play(player, play, at)?;
            }
            match stopped {
                _ if gave_up => race.give_up(player, stopped.unwrap_or_default())?,
                Some(at) => race.attempt_mut(player)?.cut_off(at),
                None => {}
            }
        }
        Ok(race)
    }

    pub(super) fn into_transcript(self) -> Transcript {
        let Self { terms, clock, given_upto, racers, cards_shown, passed, ended, .. } = self;
        let log = |Racer { id, attempt, .. }: &Racer| MoveLog {
            player: *id,
            moves: attempt.times().iter().copied().zip(attempt.moves().iter().copied()).collect(),
            gave_up: attempt.outcome() == Some(Outcome::GaveUp),
            stopped: attempt.stopped(),
        };
        let logs = racers.iter().map(log).collect();
        Transcript { terms, clock: clock.into(), given_upto, logs, cards_shown, passed, ended }
    }

    pub(super) fn join(&mut self, entrant: Entrant) {
        let game = Game::new(self.terms.dealt.source.deal());
        self.racers.push(Racer::new(&entrant, &self.terms, game));
        self.terms.entrants.push(entrant);
        self.ends_at = self.deadline();
    }

    pub(super) fn rename(&mut self, player: PlayerId, name: &Name) {
        for (entrant, racer) in self.terms.entrants.iter_mut().zip(&mut self.racers) {
            if racer.id == player {
                (entrant.name, racer.name) = (name.clone(), name.clone());
            }
        }
    }

    pub(super) fn play(
        &mut self,
        player: PlayerId,
        play: Move,
        at: RaceTime,
    ) -> Result<Reveals, ApplyError> {
        let attempt = self.attempt_mut(player)?;
        let reveals = attempt.play(play, at)?;
        if attempt.is_over() {
            self.ends_at = self.deadline();
        }
        Ok(reveals)
    }

    pub(super) fn give_up(&mut self, player: PlayerId, at: RaceTime) -> Result<(), ApplyError> {
        Ok(self.attempt_mut(player)?.give_up(at)?)
    }

    pub(super) fn end(&mut self, end: RaceEnd) {
        self.racers.iter_mut().for_each(|racer| racer.attempt.cut_off(end.at));
        self.ended = Some(end);
    }

    /// Takes in a late attempt that has ended.
    pub(super) fn absorb(&mut self, late: Self) {
        self.terms.entrants.extend(late.terms.entrants);
        self.racers.extend(late.racers);
        self.given_upto = self.given_upto.max(late.given_upto);
        let longest = self.ended.map(|end| end.at).unwrap_or_default();
        self.ended = late.ended.map(|end| RaceEnd { at: end.at.max(longest), ..end });
    }

    pub(crate) fn stays_open(&self) -> bool {
        self.terms.opening.is_some()
    }

    /// The day whose daily it is.
    pub(crate) fn day(&self) -> Option<Date> {
        self.terms.opening.as_ref()?.day
    }

    /// How many who joined the room after the deal have passed.
    pub(crate) fn newcomers_passed(&self) -> usize {
        self.passed.iter().filter(|&&player| self.terms.is_newcomer(player)).count()
    }

    /// A newcomer's stays, within a limit, or leaving would hide that they have seen the deal.
    pub(super) fn drop_pass(&mut self, player: PlayerId) {
        if !self.terms.is_newcomer(player) || self.passed.len() > limits::MEMBERS {
            self.passed.remove(&player);
        }
    }

    pub(crate) fn is_known_to(&self, player: PlayerId) -> bool {
        self.racer(player).is_some() || self.passed.contains(&player)
    }

    /// What its clock shows, kept between zero and its end.
    pub(crate) fn time(&self, now: Duration) -> RaceTime {
        self.clock.read(now).clamp(RaceTime::START, self.ends_at.max(RaceTime::START))
    }

    /// Whether anyone outside the race may know its cards: from open boards, or as a racer who has
    /// played and is done. A race that version 1 stored may have had its boards open unrecorded.
    pub(crate) fn is_spoiled(&self) -> bool {
        self.cards_shown
            || self.attempts().any(|attempt| attempt.is_over() && attempt.has_moved())
            || self.terms.longest_head_start_secs.is_none()
    }

    pub(crate) fn is_joinable(&self) -> bool {
        !self.is_spoiled() && self.racers.len() < limits::RACERS
    }

    /// Why nobody may move.
    pub(crate) fn pause(&self, now: Duration) -> Option<Pause> {
        match self.clock.running_since {
            None => Some(Pause::Host),
            Some(_) => (!self.clock.is_running(now)).then_some(Pause::Resuming),
        }
    }

    /// How many moves, deals and undos have been made in it.
    pub(crate) fn moves(&self) -> usize {
        self.attempts().map(|attempt| attempt.moves().len()).sum()
    }

    pub(crate) fn label(&self) -> DealLabel {
        let Terms { settings, dealt, .. } = &self.terms;
        let is_graded = settings.deal == DealKind::Winnable;
        let difficulty = if is_graded { settings.difficulty } else { Difficulty::Any };
        DealLabel {
            suits: settings.suits,
            kind: settings.deal,
            winnable: dealt.line.is_some(),
            difficulty,
        }
    }

    pub(crate) fn attempts(&self) -> impl Iterator<Item = &Attempt> + Clone {
        self.racers.iter().map(|racer| &racer.attempt)
    }

    pub(crate) fn racer(&self, player: PlayerId) -> Option<&Racer> {
        self.racers.iter().find(|racer| racer.id == player)
    }

    pub(crate) fn has_cards(&self, racer: &Racer) -> bool {
        Some(racer.attempt.start()) <= self.given_upto
    }

    /// The earliest start that is still to come.
    pub(crate) fn next_start(&self) -> Option<RaceTime> {
        self.attempts().map(Attempt::start).filter(|&start| Some(start) > self.given_upto).min()
    }

    /// The earliest move that one of the room's bots has yet to make. With none, it gives up.
    pub(crate) fn next_scripted(&self) -> Option<(RaceTime, PlayerId, Option<Move>)> {
        let next = |racer: &Racer| racer.next_scripted().map(|(at, play)| (at, racer.id, play));
        self.racers.iter().filter_map(next).min_by_key(|&(at, ..)| at)
    }

    fn deadline(&self) -> RaceTime {
        let secs = |secs: u32| Duration::from_secs(secs.into());
        let Terms { settings, longest_head_start_secs, .. } = self.terms;
        let limits = TimeLimits {
            whole: secs(settings.time_limit_secs),
            after_first_win: secs(settings.grace_secs),
            // A race that version 1 stored has no latecomers, so each wait in it is a head start's.
            longest_wait: longest_head_start_secs.map_or(Duration::MAX, secs),
        };
        if self.stays_open() { limits.same_for_all() } else { limits.deadline(self.attempts()) }
    }

    fn attempt_mut(&mut self, player: PlayerId) -> Result<&mut Attempt, ApplyError> {
        let racer = self.racers.iter_mut().find(|racer| racer.id == player);
        Ok(&mut racer.ok_or(ApplyError::NotRacing)?.attempt)
    }
}
