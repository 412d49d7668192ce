//! What differs between the desktop and the browser. The two sides have the same interface.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
use desktop as this;
pub use this::{Platform, run};
pub(crate) use this::{Shelf, cover_field};
#[cfg(target_arch = "wasm32")]
use web as this;

/// Whether this is the browser client.
pub(crate) const IS_WEB: bool = cfg!(target_arch = "wasm32");
