//! What talking, renaming and leaving do to a room.

use spider_protocol::{Name, PlayerId, Text};

use super::{ApplyError, State, former_member};
use crate::{
    journal::format::{Chat, ChatLine, Chore, MemberChange, PastRace},
    limits,
};

impl State {
    /// Whether what a member says now must be kept from racers.
    fn is_held_back(&self, speaker: PlayerId) -> bool {
        self.running().is_some() && !self.is_racing(speaker)
    }

    pub(super) fn add_chat(
        &mut self,
        player: PlayerId,
        text: &Text,
        to_all: bool,
    ) -> Result<(), ApplyError> {
        let (name, held) = (self.seat_mut(player)?.name.clone(), self.is_held_back(player));
        let spoils = if to_all { Vec::new() } else { self.known_races(player) };
        let Chat { lines, count } = &mut self.chat;
        *count = count.saturating_add(1);
        lines.push(ChatLine { number: *count, player, name, text: text.clone(), held, spoils });
        lines.drain(..lines.len().saturating_sub(limits::CHAT_LINES));
        Ok(())
    }

    pub(super) fn rename(&mut self, player: PlayerId, name: &Name) -> Result<(), ApplyError> {
        let old = std::mem::replace(&mut self.seat_mut(player)?.name, name.clone());
        self.roster.update(player, |member| member.name = name.clone());
        if self.is_held_back(player) {
            self.seat_mut(player)?.alias.get_or_insert(old);
        }
        Ok(())
    }

    pub(super) fn unseat(&mut self, player: PlayerId, barred: bool) -> Result<(), ApplyError> {
        let is_member = self.seat_mut(player)?.token().is_some();
        self.seats.retain(|seat| seat.id != player);
        self.host.take_if(|host| *host == player);
        if barred && is_member {
            self.roster.apply(player, MemberChange::Removed(true))?;
        }
        Ok(())
    }

    pub(super) fn resign(&mut self, player: PlayerId, forget: bool) -> Result<(), ApplyError> {
        let member = self.roster.members.remove(&player).ok_or(ApplyError::NoMember)?;
        self.open.remove(player);
        self.race.iter_mut().for_each(|race| race.drop_pass(player));
        self.dailies.streaks.remove(&player);
        if member.is_removed {
            self.barred.extend(&member.devices);
            self.barred.drain(..self.barred.len().saturating_sub(limits::REMOVED_SEATS));
        }
        if forget {
            self.forget(player, &member.name);
        }
        Ok(())
    }

    /// Takes a name out of all that the room holds, and leaves the archive for a chore.
    fn forget(&mut self, player: PlayerId, name: &Name) {
        for line in self.chat.lines.iter_mut().filter(|line| line.player == player) {
            (line.name, line.text, line.held) = (former_member(), Text::new("(deleted)"), false);
            line.spoils.clear();
        }
        let tables = self.dailies.months.values_mut().chain([&mut self.series]);
        for row in tables.flat_map(|table| &mut table.rows).filter(|row| row.player == player) {
            row.name = former_member();
        }
        // Version 1 kept only a winner's name.
        let is_theirs = |past: &PastRace| {
            past.winner_id.map_or(past.winner.as_ref() == Some(name), |id| id == player)
        };
        for past in self.past.iter_mut().filter(|past| is_theirs(past)) {
            past.winner = Some(former_member());
        }
        if let Some(race) = &mut self.race {
            race.rename(player, &former_member());
        }
        self.open.rename(player, &former_member());
        self.chores.push_back(Chore::Forget(player));
    }
}
