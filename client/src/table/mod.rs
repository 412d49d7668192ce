//! The one table, for races, solo games and replays.
//!
//! Each frame takes input first, against where the cards belong rather than where they are drawn,
//! and then paints. So input shows in the frame that brings it, and animation never delays it.

mod access;
mod bar;
mod celebrate;
mod finish;
mod hand;
mod keyboard;
mod layout;
mod legal;
mod marks;
mod motion;
mod narration;
mod paint;
mod play;
mod pointer;
mod remark;
mod sketch;
mod state;
mod surface;
mod toolbar;

pub(crate) use self::{
    bar::{Delay, TableBar},
    celebrate::Celebration,
    keyboard::keys,
    play::{Play, as_hint},
    sketch::paint_sketch,
    surface::Table,
};
