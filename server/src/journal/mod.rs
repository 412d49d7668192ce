//! The journals of live rooms: how they are written down, and the group commit that stores them.

pub(crate) mod format;
mod page;
mod record;
mod uptime;
mod writer;

pub(crate) use self::{
    page::{Damage, seal, unseal, unseal_bytes},
    record::{Kept, to_record},
    uptime::Uptime,
    writer::{Receipts, Writer},
};
pub use writer::rest_between_commits;
