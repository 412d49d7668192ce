//! All that happens in a room because time passes. Timers are derived from the room, never stored.

use std::time::Duration;

use spider_engine::Move;
use spider_protocol::{Ending, PlayerId, ProblemCode, RaceTime, limits};

use super::Room;

enum Timer {
    GiveCards,
    BotMoves(PlayerId, Move),
    TimeUp,
    Batch,
    HostLapses,
    SeatLapses(PlayerId),
    /// Whoever opened the room never entered it.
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
                Timer::GiveCards => self.give_cards(),
                Timer::BotMoves(bot, play) => self.play_scripted(bot, play),
                Timer::TimeUp => self.end(Ending::TimeUp),
                Timer::Batch => self.send_batch(),
                Timer::HostLapses => self.replace_absent_host(),
                Timer::SeatLapses(player) => self.unseat(player, false),
                Timer::NeverEntered => self.close(ProblemCode::RoomClosed),
            }
        }
        self.now = self.now.max(now);
    }

    fn next_timer(&self) -> Option<(Duration, Timer)> {
        let timers = [
            self.next_race_timer(),
            self.batch.due.map(|at| (at, Timer::Batch)),
            self.host_lapses_at().map(|at| (at, Timer::HostLapses)),
            self.next_lapsed_seat().map(|(at, player)| (at, Timer::SeatLapses(player))),
            self.state.seats.is_empty().then_some((limits::HANDSHAKE, Timer::NeverEntered)),
        ];
        timers.into_iter().flatten().min_by_key(|&(at, _)| at).filter(|_| !self.closed)
    }

    fn next_race_timer(&self) -> Option<(Duration, Timer)> {
        let race = self.state.running()?;
        let (time, timer) = match race.next_scripted() {
            _ if !self.cards_given => (RaceTime::START, Timer::GiveCards),
            Some((at, bot, play)) if at < race.ends_at => (at, Timer::BotMoves(bot, play)),
            _ => (race.ends_at, Timer::TimeUp),
        };
        Some((self.clock.reaches(time)?, timer))
    }
}
