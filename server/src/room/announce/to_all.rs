//! What everyone is told at once.

use spider_protocol::{PlayerId, RaceId};

use super::{
    Announcer, Batch, Due, Facts,
    boards::{Sight, boards, sight},
    messages,
};
use crate::room::state::{Race, State};

impl Announcer<'_> {
    /// This is for the host's actions, which are few.
    pub(crate) fn room(&mut self) {
        self.batch.room_due = None;
        for &player in self.facts.state.open.attempts.keys() {
            self.send(player, &self.facts.room_for(player));
        }
        if self.facts.state.seats.iter().all(|seat| seat.alias.is_none()) {
            return self.broadcast_live(&self.facts.room(false, None));
        }
        for racing in [true, false] {
            let gets_it = |state: &State, to| state.is_racing(to) == racing && !state.is_late(to);
            self.broadcast_to(&self.facts.room(racing, None), gets_it);
        }
    }

    /// A race that has just been dealt, with every row.
    pub(crate) fn race(&mut self) {
        *self.batch = Batch { open_races_due: self.batch.open_races_due, ..Batch::default() };
        self.room();
        self.standings();
        self.series();
    }

    /// The live race has ended.
    pub(crate) fn results(&mut self, race: RaceId) {
        // Whoever reads the results must already know whether they can still play.
        if self.facts.state.open.get(race).is_some() {
            self.open_races();
        }
        self.results_and_chart(race, None);
        self.series();
        self.room();
        if !self.facts.state.roster.claims.is_empty() {
            self.memberships();
        }
    }

    /// To those who are looking at that race, and to a player who has just ended their attempt.
    pub(crate) fn results_and_chart(&mut self, id: RaceId, also: Option<PlayerId>) {
        let ended = |race: &&Race| race.terms.id == id && race.ended.is_some();
        let Some(race) = self.facts.state.races().find(ended) else { return };
        let looks =
            |state: &State, to| Some(to) == also || state.shown_to(to).is_some_and(|it| ended(&it));
        for withheld in [false, true] {
            let gets_it =
                |state: &State, to| looks(state, to) && state.is_unplayed(id, to) == withheld;
            self.facts.results(race, withheld).iter().for_each(|it| self.broadcast_to(it, gets_it));
        }
        self.broadcast_to(&messages::chart(race), looks);
        self.ghosts_changed(id);
    }

    /// What follows when an open race has been counted.
    pub(crate) fn settled(&mut self) {
        self.series();
        self.released_chat();
        self.memberships();
    }

    /// It also tells clients that what they have looked up of the members is out of date.
    pub(crate) fn memberships(&mut self) {
        self.facts.presence.connections.values().for_each(|&player| self.send_membership(player));
    }

    /// All that has a name in it that has just been taken out.
    pub(crate) fn forgotten(&mut self, player: PlayerId) {
        let theirs = self.facts.state.chat.lines.iter().filter(|line| line.player == player);
        messages::chat(theirs).iter().for_each(|lines| self.broadcast(lines));
        self.facts.state.races().for_each(|race| self.results_and_chart(race.terms.id, None));
        self.series();
    }

    pub(crate) fn series(&mut self) {
        self.broadcast(&self.facts.series());
    }

    /// The line that has just been said, for those who may read it.
    pub(crate) fn latest_chat(&mut self) {
        let Some(line) = self.facts.state.chat.lines.last() else { return };
        if let Some(message) = &messages::chat([line]) {
            self.broadcast_to(message, |state, reader| state.may_read(line, reader));
        }
        if !line.spoils.is_empty() {
            self.open_races_changed();
        }
    }

    /// The whole chat, once less of it is held back.
    pub(crate) fn released_chat(&mut self) {
        let Facts { state, presence, .. } = self.facts;
        for &reader in presence.connections.values() {
            let readable = state.chat.lines.iter().filter(|line| state.may_read(line, reader));
            messages::chat(readable).iter().for_each(|chat| self.send(reader, chat));
        }
    }

    pub(crate) fn batch(&mut self, due: Due) {
        match due {
            Due::Room => self.room(),
            Due::Rows => self.send_rows_due(self.facts.now),
            Due::Boards => self.changed_boards(),
            Due::OpenRaces => self.open_races(),
        }
    }

    fn open_races(&mut self) {
        self.batch.open_races_due = None;
        self.facts.presence.connections.values().for_each(|&it| self.send_open_races(it));
    }

    fn changed_boards(&mut self) {
        self.batch.boards_due = None;
        let (changed, Facts { state, presence, .. }) =
            (std::mem::take(&mut self.batch.boards), self.facts);
        for wanted in [Sight::Heights, Sight::Cards] {
            if presence.connections.values().any(|&player| sight(state, player) == wanted)
                && let Some(boards) = boards(state, wanted, |player| changed.contains(&player))
            {
                self.broadcast_to(&boards, |state, player| sight(state, player) == wanted);
            }
        }
    }
}
