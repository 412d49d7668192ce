//! The whole app with no display: real clicks, drags and keys, found by accessibility label.

#![cfg(test)]

mod challenges;
mod coach;
mod languages;
mod lasting;
mod night;
mod open;
mod reach;
mod records;
mod released;
mod rig;
mod rooms;
mod saves;
mod senses;
mod sight;
mod slips;
mod solo;
mod table;
mod tour;
mod truth;
mod walk;
