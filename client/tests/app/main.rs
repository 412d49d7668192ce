//! The whole app with no display: real clicks, drags and keys, found by accessibility label.

#![cfg(test)]

mod night;
mod released;
mod rig;
mod rooms;
mod saves;
mod solo;
mod table;
