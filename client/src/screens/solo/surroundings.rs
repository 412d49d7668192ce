use crate::platform::Now;

/// What the rest of the app is doing meanwhile.
#[derive(Clone, Copy)]
pub(crate) struct Surroundings {
    pub(crate) now: Now,
    /// Whether a room waits behind the game.
    pub(crate) in_a_room: bool,
    /// Whether it is a try, which goes back to its review.
    pub(crate) is_over_a_review: bool,
    /// Whether a room can be opened for its deal.
    pub(crate) may_host: bool,
    /// Whether a sheet lies over it.
    pub(crate) covered: bool,
}
