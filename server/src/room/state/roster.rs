//! The lasting members: finding them, and changing them.

use spider_protocol::{PlayerId, Rank};

use super::ApplyError;
use crate::{
    journal::format::{Member, MemberChange, Roster, Seat},
    limits,
    secret::Hash,
};

impl Member {
    /// Whether they are neither a bot nor removed.
    pub(crate) fn is_person(&self) -> bool {
        !self.is_bot && !self.is_removed
    }
}

impl Roster {
    pub(crate) fn member(&self, player: PlayerId) -> Option<&Member> {
        self.members.get(&player)
    }

    pub(crate) fn find(&self, is_it: impl Fn(&Member) -> bool) -> Option<PlayerId> {
        self.members.iter().find(|(_, member)| is_it(member)).map(|(&id, _)| id)
    }

    pub(crate) fn holder_of(&self, token: Hash) -> Option<PlayerId> {
        self.find(|member| member.devices.contains(&token))
    }

    pub(crate) fn rank(&self, player: PlayerId) -> Rank {
        match self.member(player) {
            _ if self.owner == Some(player) => Rank::Owner,
            Some(Member { is_host: true, .. }) => Rank::Host,
            _ => Rank::Member,
        }
    }

    /// A bot of the room's has none of its own.
    pub(crate) fn colour(&self, player: PlayerId) -> u8 {
        self.member(player).map_or(player.usual_colour(), |member| member.colour)
    }

    /// Makes the holder of a seat a member, or brings their name up to date.
    pub(super) fn enrol(&mut self, seat: &Seat) {
        let Some(token) = seat.token() else { return };
        if let Some(member) = self.members.get_mut(&seat.id) {
            member.name = seat.name.clone();
            return;
        }
        let newcomer = Member {
            name: seat.name.clone(),
            colour: self.rarest_colour(seat.id),
            devices: vec![token],
            link: None,
            is_host: false,
            is_bot: !seat.is_person(),
            is_removed: false,
            has_raced: false,
            head_start_secs: seat.head_start_secs,
            last_seen: None,
        };
        self.members.insert(seat.id, newcomer);
    }

    /// Changes the member who has a seat. A bot of the room's has a seat, and is no member.
    pub(super) fn update(&mut self, player: PlayerId, change: impl FnOnce(&mut Member)) {
        self.members.get_mut(&player).map(change);
    }

    pub(super) fn apply(
        &mut self,
        player: PlayerId,
        change: MemberChange,
    ) -> Result<(), ApplyError> {
        let member = self.members.get_mut(&player).ok_or(ApplyError::NoMember)?;
        match change {
            MemberChange::Used(token) => {
                member.devices.retain(|&known| known != token);
                member.devices.push(token);
                member.devices.drain(..member.devices.len().saturating_sub(limits::DEVICES));
            }
            MemberChange::Seen(date) => member.last_seen = Some(date),
            MemberChange::KeptOnly(token) => member.devices = vec![token],
            MemberChange::Link(key) => member.link = key,
            MemberChange::Colour(colour) => member.colour = colour,
            MemberChange::Host(is_host) => member.is_host = is_host,
            MemberChange::Removed(removed) => {
                (member.is_removed, member.is_host) = (removed, false);
            }
            MemberChange::BecameOwner => (self.owner, member.is_host) = (Some(player), false),
        }
        Ok(())
    }

    /// Of those that are equally rare, the player's usual one comes first.
    fn rarest_colour(&self, player: PlayerId) -> u8 {
        let wearers = |&colour: &u8| {
            self.members.values().filter(|it| it.colour == colour && !it.is_removed).count()
        };
        let colours =
            (0..limits::COLOURS).map(|step| (player.usual_colour() + step) % limits::COLOURS);
        colours.min_by_key(wearers).unwrap_or_default()
    }
}
