//! What the app keeps between runs: versioned JSON documents, each under a key.

mod challenges;
mod documents;
mod fuzz;
mod game;
mod hosted;
mod last_race;
mod mode;
mod prefs;
mod race_stats;
#[cfg(test)]
mod released;
mod removals;
mod rooms;
mod save;
mod seat;

pub use self::fuzz::read_every_save;
pub(crate) use self::{
    challenges::{Challenges, Taken},
    documents::{HOSTING, LAST_RACE, SEAT, SETTINGS, Store, TABLE},
    game::{Counted, SoloGame},
    hosted::Hosted,
    last_race::LastRace,
    mode::{Kind, Mode},
    prefs::{Back, Felt, Prefs, Theme},
    race_stats::RaceStats,
    removals::Removals,
    rooms::{Belonging, KnownRoom, Rooms},
    save::{Bookmark, Save, Stats, Study},
    seat::{Destination, SavedSeat},
};
