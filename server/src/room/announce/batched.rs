//! What everyone is told with the next batch.

use std::time::Duration;

use spider_protocol::{PlayerId, RaceId};

use super::{Announcer, Facts};
use crate::limits;

impl Announcer<'_> {
    /// The room and the standings.
    pub(crate) fn room_changed(&mut self) {
        self.room_within(limits::BATCH);
        self.note_standings();
    }

    /// The same, but with no hurry for a watcher, of whom there may be hundreds.
    pub(crate) fn member_changed(&mut self, player: PlayerId) {
        if self.facts.state.is_watcher(player) {
            self.room_within(limits::WATCHER_BATCH);
        } else {
            self.room_changed();
        }
    }

    pub(crate) fn open_races_changed(&mut self) {
        self.batch.open_races_due.get_or_insert(self.facts.now + limits::BATCH);
    }

    pub(crate) fn moved(&mut self, player: PlayerId) {
        match self.facts.state.open.attempts.get(&player) {
            Some(attempt) => self.ghosts_changed(attempt.terms.id),
            None => {
                self.note_standings();
                self.board_changed(player);
            }
        }
    }

    pub(super) fn ghosts_changed(&mut self, race: RaceId) {
        for racer in self.facts.state.open.attempts_at(race).flat_map(|attempt| &attempt.racers) {
            self.ghosts.look_by(racer.id, self.facts.now + limits::BATCH);
        }
    }

    pub(crate) fn board_changed(&mut self, player: PlayerId) {
        let Facts { state, presence, now, .. } = self.facts;
        if presence.connections.values().any(|&member| !state.is_racing(member)) {
            self.batch.boards.insert(player);
            self.batch.boards_due.get_or_insert(now + limits::BOARD_BATCH);
        }
    }

    pub(crate) fn every_board_changed(&mut self) {
        let racers = self.facts.state.running().into_iter().flat_map(|race| &race.racers);
        racers.for_each(|racer| self.board_changed(racer.id));
    }

    fn room_within(&mut self, wait: Duration) {
        let due = self.facts.now + wait;
        self.batch.room_due = Some(self.batch.room_due.map_or(due, |sooner| sooner.min(due)));
    }
}
