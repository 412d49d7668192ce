use bytes::Bytes;
use spider_protocol::{PlayerId, ServerMessage, encode};

use super::{Batch, Facts, Ghosts};
use crate::room::{
    outbox::{ConnectionId, Outbox, Output},
    state::State,
};

/// Tells members of the room as it is. It can read the state, and can't change it.
pub(crate) struct Announcer<'a> {
    pub(crate) facts: Facts<'a>,
    pub(crate) batch: &'a mut Batch,
    pub(crate) ghosts: &'a mut Ghosts,
    pub(crate) outbox: &'a mut Outbox,
}

impl Announcer<'_> {
    pub(crate) fn send(&mut self, player: PlayerId, message: &ServerMessage) {
        if let ServerMessage::Error { problem, .. }
        | ServerMessage::Refused { problem, .. }
        | ServerMessage::NoExport { problem, .. } = message
        {
            self.outbox.push_at_once(Output::Refused(problem.code));
        }
        if let Some(connection) = self.facts.presence.connection_of(player) {
            self.outbox.push(Output::Send(connection, encode(message).into()));
        }
    }

    /// Only for what gives nothing away, since it does not wait for the store.
    pub(crate) fn send_at_once(&mut self, to: ConnectionId, message: &ServerMessage) {
        self.outbox.push_at_once(Output::Send(to, encode(message).into()));
    }

    pub(crate) fn send_stall(&mut self, to: ConnectionId) {
        let player = self.facts.presence.connections.get(&to);
        let (stalled, clock) =
            (self.facts.stalled, player.and_then(|&it| self.facts.clock_for(it)));
        self.send_at_once(to, &ServerMessage::Stalled { stalled, clock });
    }

    pub(super) fn broadcast(&mut self, message: &ServerMessage) {
        self.broadcast_to(message, |_, _| true);
    }

    /// To all but those who are making late attempts.
    pub(super) fn broadcast_live(&mut self, message: &ServerMessage) {
        self.broadcast_to(message, |state, to| !state.is_late(to));
    }

    /// Encodes once for all who get it.
    pub(super) fn broadcast_to(
        &mut self,
        message: &ServerMessage,
        gets_it: impl Fn(&State, PlayerId) -> bool,
    ) {
        let bytes = Bytes::from(encode(message));
        for (to, _) in self.readers(gets_it) {
            self.outbox.push(Output::Send(to, bytes.clone()));
        }
    }

    /// Racers come first, so that watchers never delay them.
    pub(super) fn readers(
        &self,
        gets_it: impl Fn(&State, PlayerId) -> bool,
    ) -> Vec<(ConnectionId, PlayerId)> {
        let Facts { state, presence, .. } = self.facts;
        let all = presence.connections.iter().map(|(&to, &player)| (to, player));
        let mut readers: Vec<_> = all.filter(|&(_, player)| gets_it(state, player)).collect();
        readers.sort_by_cached_key(|&(_, player)| !state.is_racing(player));
        readers
    }
}
