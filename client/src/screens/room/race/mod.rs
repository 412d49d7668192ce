//! A room while a race runs, for those who are in it and for those who watch.

mod clocks;
mod racing;
mod start;
mod watching;

use egui::Context;
use spider_protocol::{RaceId, Session};
use spider_transport::Client;

use self::{racing::Racing, start::Starter, watching::Watching};
use crate::{
    screens::{Actions, standings::News},
    table::Celebration,
};

/// What the views remember of one race.
#[derive(Default)]
pub(super) struct RaceViews {
    /// The race, and whether it is the player's own late attempt at it.
    id: Option<(RaceId, bool)>,
    is_running: bool,
    entered: bool,
    news: News,
    starter: Starter,
    open_boards: bool,
    pub(super) racing: Racing,
    pub(super) watching: Watching,
    pub(super) celebration: Celebration,
}

impl RaceViews {
    /// A late attempt that has just given way to a live race, which leaves no place for its results.
    pub(super) fn displaced_attempt(&self, session: &Session) -> Option<RaceId> {
        let (race, was_late) = self.id.filter(|_| self.is_running)?;
        (was_late && session.race().is_some() && !session.is_late()).then_some(race)
    }

    /// Starts afresh for each race. Says whether the player has just been entered in one.
    pub(super) fn follow(&mut self, ctx: &Context, client: &Client, out: &mut Actions) -> bool {
        let session = client.session();
        let id = session.race().map(|race| (race, session.is_late()));
        if id.is_some() && id != self.id {
            *self = Self { id, starter: std::mem::take(&mut self.starter), ..Self::default() };
        }
        self.starter.follow(ctx, session, client.race_time());
        self.is_running = id.is_some();
        if id.is_some() {
            self.tell_of_boards(session, out);
            self.news.follow(ctx, session.into(), out);
        }
        self.watching.zoomed.take_if(|_| session.race().is_none() || session.is_entered());
        let entered = session.race().is_some() && session.your_standing().is_some();
        entered && !std::mem::replace(&mut self.entered, true)
    }

    fn tell_of_boards(&mut self, session: &Session, out: &mut Actions) {
        let open = session.room().is_some_and(|room| room.open_boards) && !session.is_late();
        if session.your_standing().is_some()
            && std::mem::replace(&mut self.open_boards, open) != open
        {
            out.tell(if open {
                t!("watchers-can-see-the-cards")
            } else {
                t!("watchers-can-no-longer")
            });
        }
    }
}
