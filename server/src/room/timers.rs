//! All that happens in a room because time passes. Timers are derived from the room, never stored.

use std::time::Duration;

use spider_engine::Move;
use spider_protocol::{PlayerId, RaceId, RaceTime};

use super::{announce::Due, core::Core, open, people, racing};
use crate::journal::format::Ending;

enum Timer {
    PauseEnds,
    GiveCards(RaceTime),
    BotMoves(PlayerId, Option<Move>),
    TimeUp,
    Batch(Due),
    HostChanges,
    SeatLapses(PlayerId),
    Deserted,
    GiveLateCards(PlayerId),
    LateTimeUp(PlayerId),
    GhostsMove(PlayerId),
    WatcherPasses(PlayerId, RaceId),
    Closes(RaceId),
    DayTurns,
}

pub(super) fn deadline(core: &Core) -> Option<Duration> {
    next_timer(core).map(|(at, _)| at)
}

/// Fires each timer that is due, at the time when it was due.
pub(super) fn advance(core: &mut Core, now: Duration) {
    while let Some((at, timer)) = next_timer(core).filter(|&(at, _)| at <= now) {
        core.now = core.now.max(at);
        match timer {
            Timer::PauseEnds => {
                core.resumes_at = None;
                core.announce().room();
            }
            Timer::GiveCards(start) => racing::give_cards(core, start),
            Timer::BotMoves(bot, play) => racing::play_scripted(core, bot, play),
            Timer::TimeUp => racing::end(core, Ending::TimeUp),
            Timer::Batch(due) => core.announce().batch(due),
            Timer::HostChanges => people::settle_host(core),
            Timer::SeatLapses(player) => people::unseat(core, player, false),
            Timer::Deserted => people::retire_room(core),
            Timer::GiveLateCards(player) => open::give_cards(core, player),
            Timer::LateTimeUp(player) => open::end_attempt(core, player, Ending::TimeUp),
            Timer::GhostsMove(player) => core.announce().send_ghosts(player),
            Timer::WatcherPasses(player, race) => _ = open::pass(core, player, race),
            Timer::Closes(race) => open::close(core, race),
            Timer::DayTurns => open::order_daily(core),
        }
    }
    core.now = core.now.max(now);
}

/// Of two that are due together, the one listed first goes first.
fn next_timer(core: &Core) -> Option<(Duration, Timer)> {
    let timers = [
        core.resumes_at.map(|at| (at, Timer::PauseEnds)),
        next_race_timer(core),
        next_attempt_timer(core),
        core.ghosts.next().map(|(at, player)| (at, Timer::GhostsMove(player))),
        open::watcher_to_pass(core)
            .map(|(player, race)| (core.now, Timer::WatcherPasses(player, race))),
        open::next_to_close(core).map(|(at, race)| (at, Timer::Closes(race))),
        open::daily_due_at(core).map(|at| (at, Timer::DayTurns)),
        core.batch.next().map(|(at, due)| (at, Timer::Batch(due))),
        people::host_changes_at(core).map(|at| (at, Timer::HostChanges)),
        people::next_lapsed_seat(core).map(|(at, player)| (at, Timer::SeatLapses(player))),
        people::deserted_at(core).map(|at| (at, Timer::Deserted)),
    ];
    timers.into_iter().flatten().min_by_key(|&(at, _)| at).filter(|_| !core.closed)
}

fn next_race_timer(core: &Core) -> Option<(Duration, Timer)> {
    let race = core.state().running()?;
    let timers = [
        Some((race.ends_at, Timer::TimeUp)),
        race.next_start().map(|start| (start, Timer::GiveCards(start))),
        race.next_scripted().map(|(at, bot, play)| (at, Timer::BotMoves(bot, play))),
    ];
    let (time, timer) = timers.into_iter().flatten().min_by_key(|&(time, _)| time)?;
    Some((race.clock.reaches(time)?, timer))
}

fn next_attempt_timer(core: &Core) -> Option<(Duration, Timer)> {
    let timers = core.state().open.attempts.iter().filter_map(|(&player, attempt)| {
        let (time, timer) = match attempt.next_start() {
            Some(start) => (start, Timer::GiveLateCards(player)),
            None => (attempt.ends_at, Timer::LateTimeUp(player)),
        };
        Some((attempt.clock.reaches(time)?, timer))
    });
    timers.min_by_key(|&(at, _)| at)
}
