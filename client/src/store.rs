//! What the app keeps between runs: versioned JSON documents, each under a key.
//!
//! A document that can't be read is set aside and never overwritten. A later release that changes
//! one kind gives that kind alone a new version. Trouble is collected for the
//! player to be told, and never stops play.

use std::collections::HashSet;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::platform::Shelf;

/// The format of every document.
const VERSION: u64 = 1;

pub(crate) const SETTINGS: &str = "settings";
/// The seat that this window or tab holds.
pub(crate) const SEAT: &str = "seat";
/// A seat to offer to whoever opens its link: the last that a tab took, or one that was left offline.
pub(crate) const LAST_SEAT: &str = "last-seat";
/// How this computer last hosted.
pub(crate) const HOSTING: &str = "hosting";

#[derive(Serialize, Deserialize)]
struct Document<T> {
    version: u64,
    #[serde(flatten)]
    contents: T,
}

/// Reads a document, or says what kind of trouble it is in: "damaged", for one.
pub(crate) fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, &'static str> {
    #[derive(Deserialize)]
    struct Anything {}

    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    match serde_json::from_slice::<Document<Anything>>(bytes).map(|document| document.version) {
        Ok(VERSION) => serde_json::from_slice(bytes).map_err(|_| "damaged"),
        Ok(VERSION..) => Err("from a newer version of Spider Race"),
        _ => Err("damaged"),
    }
}

pub(crate) struct Store {
    shelf: Shelf,
    /// Keys whose documents could be neither read nor set aside.
    untouchable: HashSet<String>,
    /// Whether the last write failed. The player is told once, not after every move.
    failing: bool,
    trouble: Vec<String>,
}

impl Store {
    pub(crate) fn new(shelf: Shelf) -> Self {
        Self { shelf, untouchable: HashSet::new(), failing: false, trouble: Vec::new() }
    }

    pub(crate) fn load<T: DeserializeOwned>(&mut self, key: &str) -> Option<T> {
        if self.untouchable.contains(key) {
            return None;
        }
        let kept = match self.shelf.read(key).map(|bytes| bytes.as_deref().map(parse).transpose()) {
            Ok(Ok(document)) => return document,
            Ok(Err(fault)) => self.shelf.set_aside(key).map(|place| {
                format!("The saved \"{key}\" is {fault}. It was set aside as {place}.")
            }),
            Err(error) => Err(error),
        };
        match kept {
            Ok(message) => self.trouble.push(message),
            Err(error) => {
                self.untouchable.insert(key.into());
                self.report(&error);
            }
        }
        None
    }

    /// Says whether it was stored.
    pub(crate) fn save(&mut self, key: &str, contents: &impl Serialize) -> bool {
        if self.untouchable.contains(key) {
            return false;
        }
        let text = serde_json::to_string(&Document { version: VERSION, contents });
        match text.map_err(Into::into).and_then(|text| self.shelf.write(key, &text)) {
            Ok(()) => self.failing = false,
            Err(error) => self.report(&error),
        }
        !self.failing
    }

    pub(crate) fn remove(&mut self, key: &str) {
        if !self.untouchable.contains(key) {
            self.shelf.remove(key);
        }
    }

    pub(crate) fn take_trouble(&mut self) -> Vec<String> {
        std::mem::take(&mut self.trouble)
    }

    fn report(&mut self, error: &std::io::Error) {
        if !std::mem::replace(&mut self.failing, true) {
            self.trouble
                .push(format!("Can't save: {error}. You can play on, but it may not be kept."));
        }
    }
}
