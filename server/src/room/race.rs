//! One race: an engine for each racer, and how far each has got.

use std::time::Duration;

use spider_engine::{Game, Move, Reveals};
use spider_protocol::{DealLabel, Ending, MoveNumber, Name, PlayerId, RaceId, RaceTime, Snapshot};

use super::{
    Dealt, Source, pace,
    state::{Misfit, Seat, Setup},
};

#[derive(Debug, PartialEq)]
pub(super) struct Race {
    pub(super) id: RaceId,
    pub(super) source: Source,
    pub(super) label: DealLabel,
    /// The time limit, until the first win brings it forward.
    pub(super) ends_at: RaceTime,
    grace: Duration,
    pub(super) racers: Vec<Racer>,
    pub(super) ended: Option<(Ending, RaceTime)>,
}

/// A racer keeps their row even after they have left the room.
#[derive(Debug, PartialEq)]
pub(super) struct Racer {
    pub(super) id: PlayerId,
    pub(super) name: Name,
    pub(super) bot: bool,
    pub(super) game: Game,
    /// Accepted moves, undos included.
    pub(super) actions: u32,
    pub(super) best: Best,
    pub(super) done: Option<Done>,
    /// For a pace bot, every move that it will make, and when.
    script: Vec<(RaceTime, Move)>,
}

/// The best position that a racer has reached, and when they first did.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Best {
    pub(super) runs: u8,
    pub(super) progress: u8,
    pub(super) at: RaceTime,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Done {
    Finished(RaceTime),
    GaveUp,
}

impl Race {
    pub(super) fn new<'a>(
        id: RaceId,
        setup: &Setup,
        dealt: &Dealt,
        seats: impl Iterator<Item = &'a Seat>,
        pace_seed: u64,
    ) -> Self {
        let game = Game::new(dealt.source.deal());
        let suits = game.deal().suits();
        let script = |seat: &Seat| {
            let (level, line) = seat.level().zip(dealt.line.as_ref())?;
            Some(pace::script(line, level.target(suits), pace_seed ^ u64::from(seat.id.0)))
        };
        let racer = |seat: &Seat| Racer {
            id: seat.id,
            name: seat.name.clone(),
            bot: !seat.is_person(),
            game: game.clone(),
            actions: 0,
            best: Best::default(),
            done: None,
            script: script(seat).unwrap_or_default(),
        };
        Self {
            id,
            source: dealt.source.clone(),
            label: DealLabel { suits, kind: setup.public().deal, winnable: dealt.line.is_some() },
            ends_at: Duration::from_secs(setup.time_limit_secs.into()).into(),
            grace: Duration::from_secs(setup.grace_secs.into()),
            racers: seats.map(racer).collect(),
            ended: None,
        }
    }

    pub(super) fn racer(&self, player: PlayerId) -> Option<&Racer> {
        self.racers.iter().find(|racer| racer.id == player)
    }

    /// Whether a player is in the race and is not done.
    pub(super) fn is_racing(&self, player: PlayerId) -> bool {
        self.racer(player).is_some_and(|racer| racer.done.is_none())
    }

    pub(super) fn play(
        &mut self,
        player: PlayerId,
        play: Move,
        at: RaceTime,
    ) -> Result<Reveals, Misfit> {
        let racer = self.still_racing(player)?;
        let reveals = racer.game.play(play)?;
        racer.actions += 1;

        let (runs, progress) = (racer.game.board().runs(), racer.game.board().progress());
        if (runs, progress) > (racer.best.runs, racer.best.progress) {
            racer.best = Best { runs, progress, at };
        }
        if racer.game.board().is_won() {
            racer.done = Some(Done::Finished(at));
            self.ends_at = self.ends_at.min(at + self.grace);
        }
        Ok(reveals)
    }

    pub(super) fn give_up(&mut self, player: PlayerId) -> Result<(), Misfit> {
        self.still_racing(player)?.done = Some(Done::GaveUp);
        Ok(())
    }

    /// The earliest move that a pace bot has yet to make.
    pub(super) fn next_scripted(&self) -> Option<(RaceTime, PlayerId, Move)> {
        let racing = self.racers.iter().filter(|racer| racer.done.is_none());
        let next = racing.filter_map(|racer| {
            racer.script.get(racer.actions as usize).map(|&(at, play)| (at, racer.id, play))
        });
        next.min_by_key(|&(at, ..)| at)
    }

    fn still_racing(&mut self, player: PlayerId) -> Result<&mut Racer, Misfit> {
        let racer = self.racers.iter_mut().find(|racer| racer.id == player);
        racer.filter(|racer| racer.done.is_none()).ok_or(Misfit::NotRacing)
    }
}

impl Racer {
    pub(super) fn next_number(&self) -> MoveNumber {
        MoveNumber(self.actions).next()
    }

    /// Built from the racer's view alone, so it can't hold a hidden card.
    pub(super) fn snapshot(&self, race: RaceId) -> Snapshot {
        let view = self.game.view();
        Snapshot {
            race,
            next: self.next_number(),
            cards: view.known().collect(),
            line: view.line().collect(),
            undos: view.undos(),
        }
    }
}
