//! A race's start, its pauses, and its end.

use std::time::Duration;

use spider_engine::Timestamp;
use spider_protocol::{Pause, PlayerId, Problem, ProblemCode, RaceId, RaceTime, ServerMessage};
use spider_racing::Attempt;

use crate::{
    journal::format::{Clock, Ending, Event, RaceEnd},
    room::{
        core::Core,
        open,
        outbox::{ConnectionId, Output},
        state::{Race, provisional_page},
    },
};

pub(crate) fn give_cards(core: &mut Core, start: RaceTime) {
    core.decide(Event::CardsGiven { upto: start });
    let racers = core.state().race.iter().flat_map(|race| &race.racers);
    let starting = racers.filter(|racer| racer.attempt.start() == start).map(|racer| racer.id);
    for player in starting.collect::<Vec<_>>() {
        core.announce().send_cards(player);
    }
}

pub(crate) fn give_up(core: &mut Core, player: PlayerId, race: RaceId) -> Result<(), Problem> {
    let is_that_race = core.state().running_for(player).is_some_and(|it| it.terms.id == race);
    if !is_that_race || !core.state().is_playing(player) {
        return Err(ProblemCode::NotRacing.into());
    }
    retire(core, player);
    Ok(())
}

/// Ends a player's race, if they are in one.
pub(crate) fn retire(core: &mut Core, player: PlayerId) {
    if let Some(race) = core.state().running_for(player).filter(|_| core.state().is_playing(player))
    {
        core.decide(Event::GaveUp { player, at: race.time(core.now) });
        see_if_done(core, player);
    }
}

/// A racer who is done joins the watchers, and the last to be done ends the race.
pub(super) fn see_if_done(core: &mut Core, player: PlayerId) {
    if let Some(attempt) = core.state().open.attempts.get(&player) {
        if attempt.attempts().all(Attempt::is_over) {
            open::end_attempt(core, player, Ending::AllDone);
        }
        return;
    }
    let Some(race) = core.state().running().filter(|_| !core.state().is_racing(player)) else {
        return;
    };
    if race.attempts().all(Attempt::is_over) {
        return end(core, Ending::AllDone);
    }
    let only_bots_are_left = race.racers.iter().all(|it| it.attempt.is_over() || it.is_scripted());
    let has_people = race.racers.iter().any(|it| !it.is_scripted());
    if race.stays_open() && has_people && only_bots_are_left {
        return play_out_bots(core);
    }
    // A first win also brings the end forward.
    core.announce().room_changed();
    core.announce().send_boards_and_chat(player);
}

/// No first win cuts them short in a race that stays open, and nobody need wait for them.
fn play_out_bots(core: &mut Core) {
    while let Some(start) = core.state().running().and_then(Race::next_start) {
        core.decide(Event::CardsGiven { upto: start });
    }
    let next = |race: &Race| race.next_scripted().filter(|&(at, ..)| at <= race.ends_at);
    while let Some((at, player, play)) = core.state().running().and_then(next)
        && core
            .record(play.map_or(Event::GaveUp { player, at }, |play| Event::Moved {
                player,
                play,
                at,
            }))
            .is_ok()
    {}
    end(core, Ending::AllDone);
}

/// A pause ends with a countdown, so that the host has no advantage from knowing when.
pub(crate) fn pause(core: &mut Core, race: RaceId, paused: bool) -> Result<(), Problem> {
    let race = core.running(race)?;
    if paused == (race.pause(core.now) == Some(Pause::Host)) {
        return Ok(());
    }
    let reading = race.clock.read(core.now);
    core.resumes_at = (!paused).then_some(core.now + core.countdown);
    core.decide(Event::ClockSet(Clock { reading, running_since: core.resumes_at }));
    core.announce().room();
    Ok(())
}

pub(crate) fn end_early(core: &mut Core, race: RaceId) -> Result<(), Problem> {
    core.running(race)?;
    end(core, Ending::Host);
    Ok(())
}

pub(crate) fn end(core: &mut Core, ending: Ending) {
    let Some(race) = core.state().running() else { return };
    let id = race.terms.id;
    let last_move = race.attempts().filter_map(|it| it.times().last().copied()).max();
    let end = RaceEnd { ending, at: race.time(core.now).max(last_move.unwrap_or_default()) };
    let chat_was_held =
        core.state().chat.lines.iter().any(|line| line.held || !line.spoils.is_empty());
    let closes = closing_time(core, race, end.at);
    core.decide(closes.map_or(Event::Ended(end), |closes| Event::LeftOpen { end, closes }));
    core.resumes_at = None;
    core.announce().results(id);
    if chat_was_held {
        core.announce().released_chat();
    }
    if closes.is_some() {
        open::review(core);
    }
}

/// `None` for a race that is counted as it ends.
fn closing_time(core: &Core, race: &Race, length: RaceTime) -> Option<Timestamp> {
    if !race.stays_open() || open::everyone_knows(core.state(), race) {
        return None;
    }
    let today = core.date().or(race.terms.began.map(|it| it + length.since(RaceTime::START)))?;
    Some(today + Duration::from_secs(race.terms.settings.open_secs.into()))
}

pub(crate) fn send_export(
    core: &mut Core,
    to: ConnectionId,
    player: PlayerId,
    race: RaceId,
    page: u32,
) {
    let (state, refuse) = (core.state(), |problem| ServerMessage::NoExport { race, problem });
    let not_now = |why| refuse(Problem::new(ProblemCode::NotNow, why));
    let answer = match state.open.get(race) {
        _ if core.running(race).is_ok() => not_now("That race is not over yet."),
        _ if state.is_unplayed(race, player) => {
            not_now("That race is still open. Play it or pass first.")
        }
        Some(open) => match provisional_page(&open.race, page) {
            Some(text) => {
                ServerMessage::Export { race, page, pages: open.race.racers.len() as u32, text }
            }
            None => not_now("Nobody has played that race yet."),
        },
        None if race < state.next_race() => {
            return core.outbox.push(Output::Export(to, race, page));
        }
        None => refuse(ProblemCode::NoSuchRace.into()),
    };
    core.announce().send(player, &answer);
}
