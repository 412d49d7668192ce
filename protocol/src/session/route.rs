//! Going straight to the node of a cluster that has the room, where that can be reached.

use crate::ServerUrl;

#[derive(Clone, Default, PartialEq)]
pub(super) enum Route {
    /// By the usual address, and with no wish for another.
    #[default]
    Usual,
    /// By the usual address, which may answer with another.
    Asking,
    /// By the node's own address, which has yet to give a welcome.
    Trying(ServerUrl),
    Direct,
}

impl Route {
    pub(super) fn welcomed(&mut self) {
        if matches!(self, Self::Trying(_)) {
            *self = Self::Direct;
        }
    }

    /// Says whether it was a node's own address that failed. None is then tried again, since the
    /// usual one leads to every room. After a welcome the room may have moved, so it asks anew.
    pub(super) fn closed(&mut self) -> bool {
        let has_failed = matches!(self, Self::Trying(_));
        *self = if has_failed || *self == Self::Usual { Self::Usual } else { Self::Asking };
        has_failed
    }
}
