//! From the settings to the countdown.

use std::time::Duration;

use rand::RngExt;
use spider_protocol::{
    Configure, DealChoice, DealKind, Phase, PlayerId, Problem, ProblemCode, RaceTime, Role,
    Settings, limits,
};

use super::{
    Dealt, Event, Order, Output, Room, ServerMessage,
    state::{Seat, Setup},
    stopwatch::Stopwatch,
};

impl Room {
    pub(super) fn set_ready(&mut self, player: PlayerId, ready: bool) -> Result<(), Problem> {
        let seat = self.state.seat(player).filter(|seat| seat.role == Role::Racer);
        let seat = seat.ok_or_else(|| Problem::new(ProblemCode::NotNow, "Watchers don't race."))?;
        if seat.ready != ready {
            self.decide(Event::ReadyChanged { player, ready });
            self.room_changed();
        }
        Ok(())
    }

    pub(super) fn lock(&mut self, locked: bool) {
        self.decide(Event::LockChanged { locked });
        self.announce_room();
    }

    pub(super) fn configure(&mut self, change: Configure) -> Result<(), Problem> {
        if self.dealing {
            return Err(Problem::new(ProblemCode::NotNow, "The race is already being dealt."));
        }
        let setup = changed(&self.state.setup, change);
        for (secs, allowed, what) in [
            (setup.time_limit_secs, limits::TIME_LIMIT_SECS, "The time limit"),
            (setup.grace_secs, limits::GRACE_SECS, "The time after the first win"),
        ] {
            if !allowed.contains(&secs) {
                let message =
                    format!("{what} must be {} to {} seconds.", allowed.start(), allowed.end());
                return Err(Problem::new(ProblemCode::BadSettings, message));
            }
        }
        self.decide(Event::Configured(setup));
        self.announce_room();
        Ok(())
    }

    pub(super) fn start(&mut self, host: PlayerId) -> Result<(), Problem> {
        if self.phase() != Phase::Lobby {
            return Err(Problem::new(ProblemCode::NotNow, "The race has already been started."));
        }
        let Setup { suits, ref deal, .. } = self.state.setup;
        let order = Order { suits, choice: deal.clone() };
        // A host who only watches can't be ready, and need not be.
        _ = self.set_ready(host, true);
        self.check_field(order.choice != DealChoice::Shuffle)?;

        self.dealing = true;
        self.outputs.push_back(Output::Deal(order));
        self.room_changed();
        Ok(())
    }

    /// The deal that was ordered has come. Whoever is ready at this moment is in the race.
    pub(crate) fn handle_dealt(&mut self, now: Duration, dealt: Dealt) {
        self.handle_timeout(now);
        if !std::mem::take(&mut self.dealing) || self.closed {
            return;
        }
        if let Err(problem) = self.check_field(dealt.line.is_some()) {
            self.announce_room();
            if let Some(host) = self.state.host {
                self.send(host, &ServerMessage::Error { problem });
            }
            return;
        }
        let racers = self.ready_seats().map(|seat| seat.id).collect();
        let pace_seed = self.rng.random();
        self.decide(Event::Dealt { dealt: Box::new(dealt), racers, pace_seed });
        self.clock = Stopwatch::running(RaceTime::START.less(self.countdown), self.now);
        self.cards_given = false;
        self.announce_race();
    }

    fn ready_seats(&self) -> impl Iterator<Item = &Seat> {
        self.state.seats.iter().filter(|seat| seat.ready)
    }

    /// Checks that those who are ready can race on a deal.
    fn check_field(&self, winnable: bool) -> Result<(), Problem> {
        if self.ready_seats().next().is_none() {
            return Err(Problem::new(ProblemCode::NotNow, "Nobody is ready to race."));
        }
        if !winnable && self.ready_seats().any(|seat| seat.level().is_some()) {
            let message = "Bots need a deal that is proved winnable, and this one is not. \
                           Choose another deal, or remove the bots.";
            return Err(Problem::new(ProblemCode::BadSettings, message));
        }
        Ok(())
    }
}

fn changed(old: &Setup, change: Configure) -> Setup {
    let suits = match &change.deal {
        Some(DealChoice::Code { code }) => code.suits(),
        Some(DealChoice::Record { record }) => record.suits(),
        _ => change.suits.unwrap_or(old.suits),
    };
    let outgrown = suits != old.suits && old.public().deal == DealKind::Chosen;
    let kept_deal = if outgrown { DealChoice::Winnable } else { old.deal.clone() };
    // A limit that the host has not touched follows the suit count.
    let follow = |secs: u32, default: fn(Settings) -> u32| {
        let untouched = secs == default(Settings::for_suits(old.suits));
        if untouched { default(Settings::for_suits(suits)) } else { secs }
    };
    Setup {
        suits,
        deal: change.deal.unwrap_or(kept_deal),
        time_limit_secs: (change.time_limit_secs)
            .unwrap_or(follow(old.time_limit_secs, |settings| settings.time_limit_secs)),
        grace_secs: change
            .grace_secs
            .unwrap_or(follow(old.grace_secs, |settings| settings.grace_secs)),
    }
}
