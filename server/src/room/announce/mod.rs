//! What a room tells its members, and when.

mod announcer;
mod batch;
mod batched;
mod boards;
mod ghosts;
mod messages;
mod open;
mod presence;
mod standings;
mod swept;
mod to_all;
mod to_one;
mod unsent;

pub(super) use self::{
    announcer::Announcer,
    batch::{Batch, Due},
    ghosts::Ghosts,
    messages::Facts,
    presence::Presence,
    swept::Swept,
};
