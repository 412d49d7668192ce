//! A room and real client sessions, joined on a virtual clock.

mod lobby;
mod races;
mod rig;
mod seats;
