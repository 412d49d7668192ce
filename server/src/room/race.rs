//! One race: its terms, its clock and its racers.

use std::{borrow::Cow, time::Duration};

use serde::{Deserialize, Serialize, Serializer};
use spider_engine::{Game, Move, Reveals};
use spider_protocol::{
    BotLevel, Commitment, DealLabel, Ending, Name, PlayerId, RaceId, RaceTime, Settings, Trace,
};

use super::{
    Dealt, pace,
    racer::{Done, Racer, Timed},
    state::Misfit,
    stopwatch::Stopwatch,
};

/// All that is settled before the countdown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Terms {
    pub(super) id: RaceId,
    pub(super) settings: Settings,
    pub(super) dealt: Dealt,
    pub(super) entrants: Vec<Entrant>,
    pub(super) pace_seed: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Entrant {
    pub(super) id: PlayerId,
    pub(super) name: Name,
    pub(super) bot: bool,
    pub(super) level: Option<BotLevel>,
    /// The clock reads zero at the earliest start.
    #[serde(rename = "start_ms")]
    pub(super) start: RaceTime,
}

/// Why and when a race ended.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct End {
    pub(super) ending: Ending,
    #[serde(rename = "at_ms")]
    pub(super) at: RaceTime,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(try_from = "Transcript")]
pub(super) struct Race {
    pub(super) terms: Terms,
    pub(super) commitment: Option<Commitment>,
    pub(super) clock: Stopwatch,
    /// Everyone whose start is at or before this time has their cards.
    pub(super) given_upto: Option<RaceTime>,
    /// The time limit, until the first win brings it forward.
    pub(super) ends_at: RaceTime,
    pub(super) racers: Vec<Racer>,
    pub(super) ended: Option<End>,
}

impl Race {
    pub(super) fn new(terms: Terms, clock: Stopwatch) -> Self {
        let game = Game::new(terms.dealt.source.deal());
        let script = |entrant: &Entrant| {
            let (level, line) = entrant.level.zip(terms.dealt.line.as_ref())?;
            let target = level.target(terms.settings.suits);
            Some(pace::script(
                line,
                entrant.start,
                target,
                terms.pace_seed ^ u64::from(entrant.id.0),
            ))
        };
        let racer = |entrant: &Entrant| Racer {
            id: entrant.id,
            name: entrant.name.clone(),
            bot: entrant.bot,
            start: entrant.start,
            game: Box::new(game.clone()),
            log: Vec::new(),
            trace: Trace::new(entrant.id),
            done: None,
            script: script(entrant).unwrap_or_default(),
        };
        // The last to start has the whole time limit too.
        let last_start =
            terms.entrants.iter().map(|entrant| entrant.start).max().unwrap_or_default();
        Self {
            commitment: terms.dealt.source.code().map(Commitment::to),
            clock,
            given_upto: None,
            ends_at: last_start + Duration::from_secs(terms.settings.time_limit_secs.into()),
            racers: terms.entrants.iter().map(racer).collect(),
            ended: None,
            terms,
        }
    }

    pub(super) fn label(&self) -> DealLabel {
        let Terms { settings, dealt, .. } = &self.terms;
        DealLabel { suits: settings.suits, kind: settings.deal, winnable: dealt.line.is_some() }
    }

    pub(super) fn racer(&self, player: PlayerId) -> Option<&Racer> {
        self.racers.iter().find(|racer| racer.id == player)
    }

    pub(super) fn has_cards(&self, racer: &Racer) -> bool {
        Some(racer.start) <= self.given_upto
    }

    /// The earliest start that is still to come.
    pub(super) fn next_start(&self) -> Option<RaceTime> {
        self.racers.iter().filter(|racer| !self.has_cards(racer)).map(|racer| racer.start).min()
    }

    /// The earliest move that a pace bot has yet to make.
    pub(super) fn next_scripted(&self) -> Option<(RaceTime, PlayerId, Move)> {
        let racing = self.racers.iter().filter(|racer| racer.done.is_none());
        let next = racing.filter_map(|racer| {
            racer.script.get(racer.log.len()).map(|&(at, play)| (at, racer.id, play))
        });
        next.min_by_key(|&(at, ..)| at)
    }

    pub(super) fn play(
        &mut self,
        player: PlayerId,
        play: Move,
        at: RaceTime,
    ) -> Result<Reveals, Misfit> {
        let Settings { rules, grace_secs, .. } = self.terms.settings;
        let racer = self.still_racing(player)?;
        let reveals = racer.play(rules, play, at)?;
        if let Some(Done::Finished(at)) = racer.done {
            self.ends_at = self.ends_at.min(at + Duration::from_secs(grace_secs.into()));
        }
        Ok(reveals)
    }

    pub(super) fn give_up(&mut self, player: PlayerId) -> Result<(), Misfit> {
        self.still_racing(player)?.done = Some(Done::GaveUp);
        Ok(())
    }

    fn still_racing(&mut self, player: PlayerId) -> Result<&mut Racer, Misfit> {
        let racer = self.racers.iter_mut().find(|racer| racer.id == player);
        racer.filter(|racer| racer.done.is_none()).ok_or(Misfit::NotRacing)
    }
}

/// A race as it is stored. Boards are not: they come from playing the moves again.
#[derive(Serialize, Deserialize)]
struct Transcript<'a> {
    terms: Cow<'a, Terms>,
    clock: Stopwatch,
    #[serde(rename = "given_upto_ms")]
    given_upto: Option<RaceTime>,
    logs: Vec<Log<'a>>,
    ended: Option<End>,
}

#[derive(Serialize, Deserialize)]
struct Log<'a> {
    player: PlayerId,
    moves: Cow<'a, [Timed]>,
    gave_up: bool,
}

impl Serialize for Race {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let logs = self.racers.iter().map(|racer| Log {
            player: racer.id,
            moves: Cow::from(&racer.log),
            gave_up: racer.done == Some(Done::GaveUp),
        });
        let transcript = Transcript {
            terms: Cow::Borrowed(&self.terms),
            clock: self.clock,
            given_upto: self.given_upto,
            logs: logs.collect(),
            ended: self.ended,
        };
        transcript.serialize(serializer)
    }
}

impl TryFrom<Transcript<'_>> for Race {
    type Error = Misfit;

    fn try_from(transcript: Transcript<'_>) -> Result<Self, Misfit> {
        let Transcript { terms, clock, given_upto, logs, ended } = transcript;
        let mut race = Self { given_upto, ended, ..Self::new(terms.into_owned(), clock) };
        for Log { player, moves, gave_up } in logs {
            for timed in moves.iter() {
                race.play(player, timed.play(), timed.at())?;
            }
            if gave_up {
                race.give_up(player)?;
            }
        }
        Ok(race)
    }
}
