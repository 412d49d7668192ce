use crate::platform::Now;

/// What the rest of the app is doing meanwhile.
#[derive(Clone, Copy)]
pub(crate) struct Surroundings {
    pub(crate) now: Now,
    /// What the way out is called, after whatever waits behind the game.
    pub(crate) way_out: &'static str,
    /// Whether a room can be opened for its deal.
    pub(crate) may_host: bool,
    /// Whether a sheet lies over it.
    pub(crate) covered: bool,
}
