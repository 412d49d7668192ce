//! All that happens in a room because time passes. Timers are derived from the room, never stored.

use std::time::Duration;

use spider_engine::Move;
use spider_protocol::{Ending, PlayerId, RaceTime, limits};

use super::Room;

enum Timer {
    PauseEnds,
    GiveCards(RaceTime),
    BotMoves(PlayerId, Move),
    TimeUp,
    RoomBatch,
    StandingsBatch,
    BoardBatch,
    HostLapses,
    SeatLapses(PlayerId),
    /// Whoever opened or woke the room never entered it.
    NeverEntered,
}

impl Room {
    /// When the room next has something to do. A quiet room has nothing.
    pub(crate) fn poll_timeout(&self) -> Option<Duration> {
        self.next_timer().map(|(at, _)| at)
    }

    /// Fires each timer that is due, at the time when it was due. Every other handler starts with
    /// this, so a late wake-up changes no outcome.
    pub(crate) fn handle_timeout(&mut self, now: Duration) {
        while let Some((at, timer)) = self.next_timer().filter(|&(at, _)| at <= now) {
            self.now = self.now.max(at);
            match timer {
                Timer::PauseEnds => {
                    self.resumes_at = None;
                    self.announce_room();
                }
                Timer::GiveCards(start) => self.give_cards(start),
                Timer::BotMoves(bot, play) => self.play_scripted(bot, play),
                Timer::TimeUp => self.end(Ending::TimeUp),
                Timer::RoomBatch => self.announce_room(),
                Timer::StandingsBatch => self.send_standings(),
                Timer::BoardBatch => self.send_changed_boards(),
                Timer::HostLapses => self.replace_absent_host(),
                Timer::SeatLapses(player) => self.unseat(player, false),
                Timer::NeverEntered => self.retire_room(),
            }
        }
        self.now = self.now.max(now);
    }

    /// Of two that are due together, the one listed first goes first.
    fn next_timer(&self) -> Option<(Duration, Timer)> {
        let timers = [
            self.resumes_at.map(|at| (at, Timer::PauseEnds)),
            self.next_race_timer(),
            self.batch.room_due.map(|at| (at, Timer::RoomBatch)),
            self.batch.standings_due.map(|at| (at, Timer::StandingsBatch)),
            self.batch.boards_due.map(|at| (at, Timer::BoardBatch)),
            self.host_lapses_at().map(|at| (at, Timer::HostLapses)),
            self.next_lapsed_seat().map(|(at, player)| (at, Timer::SeatLapses(player))),
            self.state
                .seats
                .is_empty()
                .then_some((self.awake_since + limits::HANDSHAKE, Timer::NeverEntered)),
        ];
        timers.into_iter().flatten().min_by_key(|&(at, _)| at).filter(|_| !self.closed)
    }

    fn next_race_timer(&self) -> Option<(Duration, Timer)> {
        let race = self.state.running()?;
        let timers = [
            Some((race.ends_at, Timer::TimeUp)),
            race.next_start().map(|start| (start, Timer::GiveCards(start))),
            race.next_scripted().map(|(at, bot, play)| (at, Timer::BotMoves(bot, play))),
        ];
        let (time, timer) = timers.into_iter().flatten().min_by_key(|&(time, _)| time)?;
        Some((race.clock.reaches(time)?, timer))
    }
}
