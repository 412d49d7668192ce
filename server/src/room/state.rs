//! All that a room must not forget, and the one function that changes it.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use spider_engine::{IllegalMove, Reveals, Suits};
use spider_protocol::{
    BotLevel, DealChoice, DealKind, Name, PlayerId, RaceId, Role, Settings, limits,
};

use super::{Event, race::Race};
use crate::secret::{Hash, PasswordHash};

#[derive(Debug, Default, PartialEq)]
pub(super) struct State {
    pub(super) password: Option<PasswordHash>,
    pub(super) host: Option<PlayerId>,
    pub(super) locked: bool,
    pub(super) setup: Setup,
    /// In order of arrival.
    pub(super) seats: Vec<Seat>,
    /// The last player to be given a seat.
    pub(super) newest: Option<PlayerId>,
    /// The tokens of players who were removed.
    pub(super) barred: VecDeque<Hash>,
    /// The race that is running, or else the last one.
    pub(super) race: Option<Race>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Seat {
    pub(super) id: PlayerId,
    pub(super) name: Name,
    pub(super) role: Role,
    pub(super) holder: Holder,
    pub(super) ready: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Holder {
    Person(Hash),
    /// A program that connects as a person does.
    Bot(Hash),
    /// A bot that the room itself plays.
    PaceBot(BotLevel),
}

impl Seat {
    pub(super) fn token(&self) -> Option<Hash> {
        match self.holder {
            Holder::Person(token) | Holder::Bot(token) => Some(token),
            Holder::PaceBot(_) => None,
        }
    }

    pub(super) fn level(&self) -> Option<BotLevel> {
        match self.holder {
            Holder::PaceBot(level) => Some(level),
            Holder::Person(_) | Holder::Bot(_) => None,
        }
    }

    pub(super) fn is_person(&self) -> bool {
        matches!(self.holder, Holder::Person(_))
    }
}

/// The host's choices for the next race, with the part that others may not see.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Setup {
    pub(super) suits: Suits,
    pub(super) deal: DealChoice,
    pub(super) time_limit_secs: u32,
    pub(super) grace_secs: u32,
}

impl Default for Setup {
    fn default() -> Self {
        let Settings { suits, time_limit_secs, grace_secs, .. } = Settings::for_suits(Suits::One);
        Self { suits, deal: DealChoice::Winnable, time_limit_secs, grace_secs }
    }
}

impl Setup {
    pub(super) fn public(&self) -> Settings {
        let Self { suits, time_limit_secs, grace_secs, .. } = *self;
        let deal = match self.deal {
            DealChoice::Winnable => DealKind::Winnable,
            DealChoice::Shuffle => DealKind::Shuffle,
            DealChoice::Daily => DealKind::Daily,
            _ => DealKind::Chosen,
        };
        Settings { suits, deal, time_limit_secs, grace_secs }
    }
}

/// Why an event can't follow the state. The state is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub(crate) enum Misfit {
    #[error("there is no such seat")]
    NoSeat,
    #[error("that player is not racing")]
    NotRacing,
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
}

impl State {
    /// Gives the cards that a move showed.
    pub(super) fn apply(&mut self, event: &Event) -> Result<Reveals, Misfit> {
        match *event {
            Event::Opened { password } => self.password = password,
            Event::Seated(ref seat) => {
                self.newest = Some(seat.id);
                self.seats.push(Seat::clone(seat));
            }
            Event::Unseated { player, barred } => self.unseat(player, barred)?,
            Event::HostChanged { host } => self.host = host,
            Event::ReadyChanged { player, ready } => self.seat_mut(player)?.ready = ready,
            Event::Renamed { player, ref name } => self.seat_mut(player)?.name = name.clone(),
            Event::LockChanged { locked } => self.locked = locked,
            Event::Configured(ref setup) => self.setup = setup.clone(),
            Event::Dealt { ref dealt, ref racers, pace_seed } => {
                let id = self.race.as_ref().map_or(RaceId::FIRST, |last| last.id.next());
                let seats = self.seats.iter().filter(|seat| racers.contains(&seat.id));
                self.race = Some(Race::new(id, &self.setup, dealt, seats, pace_seed));
                self.prepare_next_race();
            }
            Event::Moved { player, play, at } => return self.running_mut()?.play(player, play, at),
            Event::GaveUp { player } => self.running_mut()?.give_up(player)?,
            Event::Ended { ending, at } => self.running_mut()?.ended = Some((ending, at)),
        }
        Ok(Reveals::new())
    }

    pub(super) fn seat(&self, player: PlayerId) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.id == player)
    }

    /// The race that is counting down or running.
    pub(super) fn running(&self) -> Option<&Race> {
        self.race.as_ref().filter(|race| race.ended.is_none())
    }

    fn running_mut(&mut self) -> Result<&mut Race, Misfit> {
        self.race.as_mut().filter(|race| race.ended.is_none()).ok_or(Misfit::NotRacing)
    }

    fn seat_mut(&mut self, player: PlayerId) -> Result<&mut Seat, Misfit> {
        self.seats.iter_mut().find(|seat| seat.id == player).ok_or(Misfit::NoSeat)
    }

    fn unseat(&mut self, player: PlayerId, barred: bool) -> Result<(), Misfit> {
        let token = self.seat_mut(player)?.token();
        self.seats.retain(|seat| seat.id != player);
        self.host.take_if(|host| *host == player);
        self.barred.extend(token.filter(|_| barred));
        if self.barred.len() > limits::REMOVED_SEATS {
            self.barred.pop_front();
        }
        Ok(())
    }

    /// People must ask for each race, and a chosen deal serves only once.
    fn prepare_next_race(&mut self) {
        self.seats.iter_mut().for_each(|seat| seat.ready = seat.level().is_some());
        if self.setup.deal != DealChoice::Shuffle {
            self.setup.deal = DealChoice::Winnable;
        }
    }
}
