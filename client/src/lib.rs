//! The Spider Race app: one code base for the desktop and the browser.
//!
//! This library exists for the `spider-race` command and its tests. It promises no stable API.

#![doc(hidden)]

mod app;
mod art;
mod env;
mod names;
mod notices;
mod platform;
mod prefs;
mod probe;
mod room;
mod screens;
mod solo;
mod store;
mod table;
mod theme;
mod widgets;

pub use app::{App, Launch};
pub use platform::{Platform, run};
