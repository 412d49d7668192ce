//! What each release stored and said, which every later one must still take.

mod common;
mod first;
mod second;

pub(crate) use self::common::{fixture, seat};
