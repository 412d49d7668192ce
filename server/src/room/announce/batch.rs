use std::{collections::BTreeSet, time::Duration};

use spider_protocol::PlayerId;

use super::unsent::UnsentRows;

/// Changes that wait a moment for others, so that one message can carry them all.
#[derive(Default)]
pub(crate) struct Batch {
    pub(super) room_due: Option<Duration>,
    pub(super) boards_due: Option<Duration>,
    pub(super) open_races_due: Option<Duration>,
    /// Whose boards have changed.
    pub(super) boards: BTreeSet<PlayerId>,
    pub(super) unsent: UnsentRows,
}

/// One of the messages that are batched.
#[derive(Clone, Copy)]
pub(crate) enum Due {
    Room,
    /// Rows of the standings, for those who have waited long enough.
    Rows,
    Boards,
    OpenRaces,
}

impl Batch {
    pub(crate) fn next(&self) -> Option<(Duration, Due)> {
        let all = [
            (self.room_due, Due::Room),
            (self.unsent.next_due(), Due::Rows),
            (self.boards_due, Due::Boards),
            (self.open_races_due, Due::OpenRaces),
        ];
        all.into_iter().filter_map(|(at, due)| Some((at?, due))).min_by_key(|&(at, _)| at)
    }
}
