//! Going straight to the node of a cluster that has the room, where that can be reached.

use crate::ServerUrl;

#[derive(Clone, Default, PartialEq)]
pub(super) enum Route {
    /// By the usual address, and with no wish for another.
    #[default]
    Usual,
    /// The next time by the usual address, which may answer with another.
    Asking,
    /// By the node's own address, which has yet to give a welcome.
    Trying(ServerUrl),
}

impl Route {
    /// The room may move later, so each new connection asks anew.
    pub(super) fn welcomed(&mut self) {
        if matches!(self, Self::Trying(_)) {
            *self = Self::Asking;
        }
    }

    /// Says whether it was a node's own address that failed. None is then tried again, since the
    /// usual one leads to every room.
    pub(super) fn closed(&mut self) -> bool {
        let has_failed = matches!(self, Self::Trying(_));
        if has_failed {
            *self = Self::Usual;
        }
        has_failed
    }
}
