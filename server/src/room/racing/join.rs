//! Joining a race that has begun.
//!
//! A new seat costs nothing, so it is no use remembering who has seen what. Once anyone outside a
//! race may know its cards, it is spoiled for them all.

use spider_protocol::{PlayerId, Problem, ProblemCode, RaceId};

use crate::{
    journal::format::{Event, Role},
    limits,
    room::{core::Core, state::entrant},
};

pub(crate) fn join_running(core: &mut Core, player: PlayerId, race: RaceId) -> Result<(), Problem> {
    let not_now = |why| Problem::new(ProblemCode::NotNow, why);
    let race = core.running(race)?;
    let seat = core.state().seat(player).filter(|seat| seat.role == Role::Racer);
    let seat = seat.ok_or_else(|| not_now("Watchers don't race."))?;
    if core.state().is_late(player) {
        return Err(not_now("Finish the race that you are in first."));
    }
    if race.racer(player).is_some() {
        return Err(not_now("You have already had your place in this race."));
    }
    if race.passed.contains(&player) {
        return Err(not_now("You have passed on this race."));
    }
    if race.racers.len() >= limits::RACERS {
        let message = format!("This race is full: it has had {} racers.", limits::RACERS);
        return Err(Problem::new(ProblemCode::RoomFull, message));
    }
    if race.is_spoiled() {
        return Err(not_now(
            "It is too late to join: someone outside this race has seen its cards.",
        ));
    }

    // Coming late is no way round the head starts of others.
    let mut entrant = entrant(seat, &core.state().roster, &race.terms);
    entrant.start = entrant.start.max(race.clock.read(core.now));
    let has_started = Some(entrant.start) <= race.given_upto;
    core.decide(Event::JoinedLate(Box::new(entrant)));
    core.announce().room();
    core.announce().standings();
    if has_started {
        core.announce().send_cards(player);
    }
    Ok(())
}
