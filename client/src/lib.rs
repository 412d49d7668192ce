//! The Spider Race app: one code base for the desktop and the browser.
//!
//! This library exists for the `spider-race` command and its tests. It promises no stable API.

#![doc(hidden)]

#[macro_use]
mod language;

mod app;
mod art;
mod cue;
mod launch;
mod lettering;
mod platform;
mod screens;
mod search;
mod sound;
mod store;
mod table;
mod theme;
mod typed;
mod widgets;
mod words;

pub use app::{App, Launch};
pub use launch::run;
pub use platform::Platform;
pub use store::read_every_save;
