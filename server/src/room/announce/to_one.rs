//! What one member is told.

use spider_protocol::{OpenRaces, PlayerId, RaceId, ServerMessage};

use super::{
    Announcer,
    boards::{boards, sight},
    ghosts, messages,
    open::open_races,
};

impl Announcer<'_> {
    /// Brings someone who has just connected up to date.
    pub(crate) fn catch_up(&mut self, player: PlayerId) {
        self.catch_up_on_race(player);
        self.send(player, &self.facts.series());
        self.send_boards_and_chat(player);
        self.send_membership(player);
        let open_races = open_races(self.facts.state, player);
        if open_races != OpenRaces::default() {
            self.send(player, &ServerMessage::OpenRaces(open_races));
        }
    }

    /// The room, and all of the race that a player is to see.
    pub(crate) fn catch_up_on_race(&mut self, player: PlayerId) {
        let (facts, state) = (self.facts, self.facts.state);
        self.send(player, &facts.room_for(player));
        facts.board(player).iter().for_each(|board| self.send(player, board));
        let Some(race) = state.shown_to(player) else { return };
        if state.is_late(player) {
            self.ghosts.forget(player);
            self.send_ghosts(player);
            return self.send(player, &ghosts::chart(state, race, facts.now));
        }
        let id = race.terms.id;
        let standings = || ServerMessage::Standings { race: id, rows: facts.rows(race) };
        self.send(
            player,
            &facts.results(race, state.is_unplayed(id, player)).unwrap_or_else(standings),
        );
        self.send(player, &messages::chart(race));
        // Unless what they have seen is noted, a row that changes back would never be sent.
        self.note_standings();
        self.batch.unsent.take(player);
    }

    pub(crate) fn send_ghosts(&mut self, player: PlayerId) {
        let standings = self.ghosts.standings(self.facts.state, player, self.facts.now);
        standings.iter().for_each(|rows| self.send(player, rows));
    }

    pub(crate) fn send_open_races(&mut self, player: PlayerId) {
        self.send(player, &ServerMessage::OpenRaces(open_races(self.facts.state, player)));
    }

    /// It follows the attempt's results. The player is back in the room, where a race may be on.
    pub(crate) fn attempt_ended(&mut self, player: PlayerId) {
        self.ghosts.forget(player);
        if self.facts.state.running().is_some() {
            self.catch_up_on_race(player);
        } else {
            self.send(player, &self.facts.room_for(player));
        }
        self.send_boards_and_chat(player);
        self.send_membership(player);
        self.send_open_races(player);
        self.room_changed();
    }

    /// All that was kept from them.
    pub(crate) fn passed(&mut self, player: PlayerId, race: RaceId) {
        let shown = self.facts.state.shown_to(player).filter(|shown| shown.terms.id == race);
        if let Some(results) = shown.and_then(|race| self.facts.results(race, false)) {
            self.send(player, &results);
        }
        self.send_boards_and_chat(player);
    }

    pub(crate) fn send_membership(&mut self, player: PlayerId) {
        self.facts.membership(player).iter().for_each(|message| self.send(player, message));
    }

    /// Sends a racer their game, and shows it to those who watch.
    pub(crate) fn send_cards(&mut self, player: PlayerId) {
        self.facts.board(player).iter().for_each(|board| self.send(player, board));
        if !self.facts.state.is_late(player) {
            self.board_changed(player);
        }
    }

    /// Sends a member the boards and the chat, as far as they may see them.
    pub(crate) fn send_boards_and_chat(&mut self, player: PlayerId) {
        let state = self.facts.state;
        let readable = state.chat.lines.iter().filter(|line| state.may_read(line, player));
        let both = [boards(state, sight(state, player), |_| true), messages::chat(readable)];
        both.iter().flatten().for_each(|message| self.send(player, message));
    }
}
