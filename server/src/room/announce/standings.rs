//! The standings of the live race, as each member is told them.

use std::{collections::BTreeMap, time::Duration};

use bytes::Bytes;
use spider_protocol::{PlayerId, ServerMessage, encode};

use super::{Announcer, Facts};
use crate::room::outbox::Output;

impl Announcer<'_> {
    /// Sends everyone, at once, the rows that they lack.
    pub(crate) fn standings(&mut self) {
        self.note_standings();
        self.send_rows_due(Duration::MAX);
    }

    /// Lets the rows that a racer lacks share a write with what they have just been sent.
    pub(crate) fn send_rows_along(&mut self, player: PlayerId) {
        if let Some(race) = self.facts.state.running().filter(|_| !self.facts.state.is_late(player))
            && let Some(owed) = self.batch.unsent.take(player)
        {
            let rows = self.batch.unsent.rows(owed);
            self.send(player, &ServerMessage::Standings { race: race.terms.id, rows });
        }
    }

    pub(super) fn note_standings(&mut self) {
        let Facts { state, presence, now, .. } = self.facts;
        if let Some(race) = state.running() {
            let readers = presence.connections.values().copied();
            self.batch.unsent.note(self.facts.rows(race), readers, now);
        }
    }

    /// Encodes once for all who lack the same rows.
    pub(super) fn send_rows_due(&mut self, by: Duration) {
        let due = self.batch.unsent.take_due(by);
        let Some(race) = self.facts.state.running().map(|race| race.terms.id) else { return };
        let mut messages = BTreeMap::new();
        for (to, reader) in self.readers(|state, it| due.contains_key(&it) && !state.is_late(it)) {
            let bytes = messages.entry(due[&reader]).or_insert_with_key(|&owed| {
                let rows = self.batch.unsent.rows(owed);
                Bytes::from(encode(&ServerMessage::Standings { race, rows }))
            });
            self.outbox.push(Output::Send(to, bytes.clone()));
        }
    }
}
