//! A room and real client sessions, joined on a virtual clock.

mod chat;
mod daily;
mod devices;
pub(crate) mod disk;
mod format;
mod honest;
mod late;
mod lobby;
mod members;
mod open;
mod races;
mod recovery;
pub(crate) mod rig;
mod rules;
mod seats;
mod series;
mod spoilers;
mod standings;
mod watching;
