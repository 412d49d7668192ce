//! Reading and writing documents.
//!
//! A document that can't be read is set aside and never overwritten. Each kind of document has a
//! version of its own. Trouble is collected for the player to be told, and never stops play.

use std::collections::HashSet;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::platform::{Key, Storage};

pub(crate) const SETTINGS: &str = "settings";
/// The seat that this window or tab holds.
pub(crate) const SEAT: &str = "seat";
/// The one other seat that version 0.1.0 remembered.
pub(crate) const LAST_SEAT: &str = "last-seat";
/// Every room that the player belongs to.
pub(crate) const ROOMS: &str = "rooms";
/// How they have done in races.
pub(crate) const RACES: &str = "races";
/// The challenges that they have taken up, and their own best ghosts.
pub(crate) const CHALLENGES: &str = "challenges";
/// How this computer last hosted.
pub(crate) const HOSTING: &str = "hosting";

/// The rooms from which this player has been removed.
pub(crate) const REMOVALS: &str = "removals";
/// The solo game that this window or tab shows.
pub(crate) const TABLE: &str = "table";
/// What this window or tab has seen of its room's latest race.
pub(crate) const LAST_RACE: &str = "last-race";

fn key(name: &str) -> Key<'_> {
    Key { name, per_window: [SEAT, TABLE, LAST_RACE].contains(&name) }
}

/// Something that can be stored.
pub(crate) trait Document: Serialize + DeserializeOwned {
    /// The format that it is written in. It must read every earlier one too.
    const VERSION: u64 = 1;
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    contents: T,
}

pub(crate) enum Unreadable {
    Newer,
    Damaged,
}

pub(crate) fn parse<T: Document>(bytes: &[u8]) -> Result<T, Unreadable> {
    #[derive(Deserialize)]
    struct Anything {}

    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    match serde_json::from_slice::<Versioned<Anything>>(bytes).map(|document| document.version) {
        Ok(version) if version > T::VERSION => Err(Unreadable::Newer),
        Ok(1..) => serde_json::from_slice(bytes).map_err(|_| Unreadable::Damaged),
        _ => Err(Unreadable::Damaged),
    }
}

/// Reads a document, and leaves any trouble for [`Store::load`] to find.
pub(super) fn peek<T: Document>(storage: &Storage, name: &str) -> Option<T> {
    parse(&storage.read(key(name)).ok()??).ok()
}

pub(crate) struct Store {
    storage: Storage,
    /// Keys whose documents could be neither read nor set aside.
    untouchable: HashSet<String>,
    /// Whether the last write failed. The player is told once, not after every move.
    failing: bool,
    trouble: Vec<String>,
}

impl Store {
    pub(crate) fn new(storage: Storage) -> Self {
        Self { storage, untouchable: HashSet::new(), failing: false, trouble: Vec::new() }
    }

    pub(crate) fn load<T: Document>(&mut self, name: &str) -> Option<T> {
        if self.untouchable.contains(name) {
            return None;
        }
        let kept =
            match self.storage.read(key(name)).map(|bytes| bytes.as_deref().map(parse).transpose())
            {
                Ok(Ok(document)) => return document,
                Ok(Err(fault)) => self.storage.set_aside(key(name)).map(|place| match fault {
                    Unreadable::Newer => t!("saved-is-newer", name, place),
                    Unreadable::Damaged => t!("saved-is-damaged", name, place),
                }),
                Err(error) => Err(error),
            };
        match kept {
            Ok(message) => self.trouble.push(message),
            Err(error) => {
                self.untouchable.insert(name.into());
                self.report(&error);
            }
        }
        None
    }

    /// Says whether it was stored.
    pub(crate) fn save<T: Document>(&mut self, name: &str, contents: &T) -> bool {
        if self.untouchable.contains(name) {
            return false;
        }
        let text = serde_json::to_string(&Versioned { version: T::VERSION, contents });
        match text.map_err(Into::into).and_then(|text| self.storage.write(key(name), &text)) {
            Ok(()) => self.failing = false,
            Err(error) => self.report(&error),
        }
        !self.failing
    }

    pub(crate) fn remove(&mut self, name: &str) {
        if !self.untouchable.contains(name) {
            self.storage.remove(key(name));
        }
    }

    pub(crate) fn take_trouble(&mut self) -> Vec<String> {
        std::mem::take(&mut self.trouble)
    }

    fn report(&mut self, error: &std::io::Error) {
        if !std::mem::replace(&mut self.failing, true) {
            self.trouble.push(t!("cant-save-error-you-can-play", error = error.to_string()));
        }
    }
}
