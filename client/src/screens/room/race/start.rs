//! The cues of a race's start. They follow the clock and not the screen, so that they reach a
//! player who is in another tab.

use egui::Context;
use spider_protocol::{RaceTime, Session};

use crate::{cue::Cue, widgets};

/// How many of the last seconds are counted aloud.
const COUNTED: u128 = 3;

#[derive(Default)]
pub(super) struct Starter {
    /// Whether the room has been seen with no race, so that one which is found running is news.
    was_idle: bool,
    /// The whole seconds that were left before the player's own start.
    left: Option<u128>,
}

impl Starter {
    pub(super) fn follow(&mut self, ctx: &Context, session: &Session, now: Option<RaceTime>) {
        let is_idle = session.room().is_some() && session.race().is_none();
        if std::mem::replace(&mut self.was_idle, is_idle)
            && session.race().is_some()
            && !session.is_late()
        {
            Cue::RaceBegins.raise(ctx);
        }
        let start =
            session.your_standing().filter(|_| session.is_entered()).map(|row| row.start_ms);
        let left = start.zip(now).map(|(start, now)| start.since(now).as_millis().div_ceil(1000));
        match (std::mem::replace(&mut self.left, left), left) {
            (Some(1..), Some(0)) => Cue::Go.raise(ctx),
            (Some(before), Some(left @ 1..=COUNTED)) if left < before => Cue::Countdown.raise(ctx),
            _ => {}
        }
        if let Some(now) = now.filter(|_| left > Some(0) && !session.is_paused()) {
            widgets::repaint_at_next_second(ctx, now.0);
        }
    }
}
