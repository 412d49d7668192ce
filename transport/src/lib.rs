//! Gives a [`Session`](spider_protocol::Session) a real WebSocket and a real clock.
//!
//! Natively, a [`Client`] must be used inside a tokio runtime. In a browser it needs nothing.

mod client;
#[cfg_attr(not(target_arch = "wasm32"), path = "native.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
mod socket;

pub use client::Client;

/// What a socket reports.
enum Report {
    Opened,
    Message(Vec<u8>),
    /// With the reason, in words that can follow "Can't reach the server:".
    Closed(String),
}

/// A report, and when it was made. It may be read much later, in a hidden tab.
type Stamped = (web_time::Instant, Report);

/// Says whether a message is to be reported.
type Filter = fn(&[u8]) -> bool;
