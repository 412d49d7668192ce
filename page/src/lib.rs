//! The browser client and its page, as `build/` packed them. It promises no stable API.

/// Each file's name and bytes: `index.html`, `worker.js` and `app.webmanifest` as they are, and what
/// they load, both as `NAME.gz` and `NAME.br`.
pub static FILES: &[(&str, &[u8])] = &include!(concat!(env!("OUT_DIR"), "/files.rs"));
/// If the page has no client in it, advice on how to get one that has.
pub const ADVICE: Option<&str> = include!(concat!(env!("OUT_DIR"), "/advice.rs"));
