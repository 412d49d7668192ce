//! The whole app with no display: real clicks, drags and keys, found by accessibility label.

#![cfg(test)]

mod challenges;
mod coach;
mod lasting;
mod night;
mod open;
mod reach;
mod records;
mod released;
mod rig;
mod rooms;
mod saves;
mod slips;
mod solo;
mod table;
mod truth;
mod walk;
