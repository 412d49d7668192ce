//! The messages that describe a room.

use std::time::Duration;

use spider_engine::Timestamp;
use spider_protocol::{
    Clock, Glimpse, Member, Membership, Name, Phase, PlayerId, RaceInfo, Rank, Results, RoomInfo,
    ServerMessage, Standing, Trace,
};

use super::{Presence, Swept, open};
use crate::{
    journal::format::{ChatLine, Claim, RaceEnd, Seat},
    limits,
    room::state::{Race, Racer, State, standings},
};

/// All that those messages are made from.
#[derive(Clone, Copy)]
pub(crate) struct Facts<'a> {
    pub(crate) state: &'a State,
    pub(crate) presence: &'a Presence,
    pub(crate) swept: &'a Swept,
    pub(crate) now: Duration,
    /// Whether the store is failing.
    pub(crate) stalled: bool,
}

impl Facts<'_> {
    pub(crate) fn clock_for(&self, player: PlayerId) -> Option<Clock> {
        self.state.running_for(player).map(|race| self.clock(race))
    }

    fn clock(&self, race: &Race) -> Clock {
        let running = !self.stalled && race.clock.is_running(self.now);
        Clock { race: race.terms.id, ms: race.clock.read(self.now), running }
    }

    fn phase(&self) -> Phase {
        match self.state.running() {
            Some(_) => Phase::Racing,
            None if self.state.dealing => Phase::Dealing,
            None => Phase::Lobby,
        }
    }

    /// Someone who is making a late attempt sees it as the room's race.
    pub(super) fn room_for(&self, player: PlayerId) -> ServerMessage {
        self.room(self.state.is_racing(player), self.state.open.attempts.get(&player))
    }

    pub(super) fn room(&self, for_racers: bool, attempt: Option<&Race>) -> ServerMessage {
        let member = |seat: &Seat| Member {
            id: seat.id,
            name: if for_racers { name_for_racers(seat) } else { &seat.name }.clone(),
            role: seat.role.into(),
            ready: seat.ready,
            away: self.presence.is_away(seat.id),
            bot: !seat.is_person(),
            level: seat.level().map(Into::into),
            honest: seat.is_honest_bot(),
            head_start_secs: seat.head_start_secs,
            colour: Some(self.state.roster.colour(seat.id)),
            playing: self.state.open.attempts.get(&seat.id).map(|it| it.terms.id),
        };
        let race = |race: &Race| RaceInfo {
            clock: self.clock(race),
            ends_at_ms: race.ends_at,
            deal: race.label().into(),
            commitment: race.commitment,
            rules: race.terms.settings.rules.into(),
            pause: race.pause(self.now),
            began: race.terms.began,
            joinable: attempt.is_none() && race.is_joinable(),
            stays_open: race.stays_open(),
            late: attempt.is_some(),
            day: race.day(),
        };
        ServerMessage::Room(RoomInfo {
            host: self.state.host,
            locked: self.state.locked,
            has_password: self.state.password.is_some(),
            open_boards: self.state.open_boards,
            phase: attempt.map_or(self.phase(), |_| Phase::Racing),
            settings: self.state.setup.settings.into(),
            members: self.state.seats.iter().map(member).collect(),
            race: attempt.or(self.state.running()).map(race),
            name: self.state.name.clone(),
            owner: self.state.roster.owner,
        })
    }

    pub(super) fn membership(&self, player: PlayerId) -> Option<ServerMessage> {
        let member = self.state.roster.member(player)?;
        Some(ServerMessage::Membership(Membership {
            rank: self.state.roster.rank(player),
            devices: member.devices.len() as u32,
            has_link: member.link.is_some(),
            claims: self.claims_for(player).cloned().map(Into::into).collect(),
            last_race: self.state.past.last().map(|past| past.race),
        }))
    }

    pub(crate) fn glimpse(&self, player: PlayerId, date: Timestamp) -> Option<ServerMessage> {
        let (to_play, daily) = open::waiting(self.state, player, date);
        let is_here =
            |seat: &&Seat| seat.is_person() && seat.id != player && !self.presence.is_away(seat.id);
        // A racer could peek from another tab.
        let name = |seat| name_for_racers(seat).clone();
        Some(ServerMessage::Glimpse(Glimpse {
            name: self.state.name.clone(),
            you: self.state.roster.member(player)?.name.clone(),
            here: self.state.seats.iter().filter(is_here).map(name).collect(),
            phase: self.phase(),
            last_race: self.state.past.last().map(|past| past.race),
            claims: self.claims_for(player).count() as u32,
            playing: self.state.is_playing(player),
            to_play,
            daily,
            news: open::unread(self.state, player, date),
        }))
    }

    /// A name in a claim could tell a racer as much as a line of chat. So they get only those that
    /// name a rival, who may need their board back before the race is over.
    fn claims_for(&self, player: PlayerId) -> impl Iterator<Item = &Claim> {
        let state = self.state;
        let names_a_rival = move |claim: &Claim| {
            let mut rivals =
                state.seats.iter().filter(|it| it.id != player && state.is_racing(it.id));
            let claimed = claim.name.as_str().to_lowercase();
            rivals.any(|rival| name_for_racers(rival).as_str().to_lowercase().contains(&claimed))
        };
        let may_answer = state.roster.rank(player) >= Rank::Host;
        let is_free = !state.is_playing(player);
        state.roster.claims.iter().filter(move |it| may_answer && (is_free || names_a_rival(it)))
    }

    pub(super) fn rows(&self, race: &Race) -> Vec<Standing> {
        standings(race, |player| self.presence.is_away(player))
    }

    /// `None` if it has not ended.
    pub(super) fn results(&self, race: &Race, withheld: bool) -> Option<ServerMessage> {
        let RaceEnd { ending, at } = race.ended?;
        let mut rows = standings(race, |_| false);
        rows.sort_by_key(|row| row.place);
        Some(ServerMessage::Results(Results {
            race: race.terms.id,
            ending: ending.into(),
            time_ms: at,
            deal: race.label().into(),
            rules: race.terms.settings.rules.into(),
            code: race.terms.dealt.source.code().filter(|_| !withheld),
            day: race.day(),
            provisional: self.state.open.get(race.terms.id).is_some(),
            withheld,
            rows,
            began: race.terms.began,
        }))
    }

    pub(super) fn series(&self) -> ServerMessage {
        // Version 1 kept more.
        let latest = &self.state.past[self.state.past.len().saturating_sub(limits::LISTED_RACES)..];
        let past = self.swept.kept(latest).cloned().map(Into::into).collect();
        ServerMessage::Series { series: self.state.series.to_wire(&self.state.roster), past }
    }

    /// A racer's game, unless their start is still to come or they left before it.
    pub(super) fn board(&self, player: PlayerId) -> Option<ServerMessage> {
        let race = self.state.shown_to(player)?;
        let racer = race.racer(player).filter(|racer| race.has_cards(racer))?;
        let has_game = !racer.attempt.is_over() || racer.attempt.has_moved();
        has_game.then(|| ServerMessage::Board(racer.board(race.terms.id)))
    }
}

pub(super) fn chart(race: &Race) -> ServerMessage {
    let trace = |racer: &Racer| Trace { player: racer.id, marks: racer.attempt.marks().into() };
    ServerMessage::Chart { race: race.terms.id, traces: race.racers.iter().map(trace).collect() }
}

/// `None` for no lines.
pub(super) fn chat<'a>(lines: impl IntoIterator<Item = &'a ChatLine>) -> Option<ServerMessage> {
    let lines: Vec<_> = lines.into_iter().cloned().map(Into::into).collect();
    (!lines.is_empty()).then_some(ServerMessage::Chat { lines })
}

fn name_for_racers(seat: &Seat) -> &Name {
    seat.alias.as_ref().unwrap_or(&seat.name)
}
