use std::collections::BTreeMap;

use spider_protocol::{Hello, ProblemCode, RaceId, ServerMessage};

use crate::{
    room::{Arrival, Event, Proof, journal::unseal, state::State},
    secret::Hash,
    store::{Page, Write},
};

/// A store for one room, in memory.
#[derive(Default)]
pub(super) struct Disk {
    pub(super) pages: Vec<Page>,
    pub(super) exports: BTreeMap<RaceId, String>,
    /// What the pages add up to.
    pub(super) state: State,
}

impl Disk {
    /// Gives the count of pages for the receipt.
    pub(super) fn write(&mut self, Write { page, fate, exports, .. }: Write) -> u64 {
        if fate.is_some() {
            self.state = unseal(&page).unwrap();
            self.pages.clear();
        } else {
            unseal::<Vec<Event>>(&page)
                .unwrap()
                .iter()
                .for_each(|event| _ = self.state.apply(event).unwrap());
        }
        self.exports.extend(exports);
        self.pages.push(page);
        self.pages[self.pages.len() - 1].number + 1
    }

    /// Its pages are small, so that every export has several.
    pub(super) fn export(&self, race: RaceId, page: u32) -> ServerMessage {
        let lines =
            self.exports.get(&race).map(|text| text.split_inclusive('\n').collect::<Vec<_>>());
        match lines.as_ref().and_then(|lines| Some((lines.get(page as usize)?, lines.len() as u32)))
        {
            Some((text, pages)) => {
                ServerMessage::Export { race, page, pages, text: text.to_string() }
            }
            None => ServerMessage::NoExport { race, problem: ProblemCode::NoSuchRace.into() },
        }
    }
}

pub(super) fn arrival(Hello { token, name, role, bot, .. }: Hello) -> Arrival {
    Arrival {
        token: Hash::of_token(token),
        name,
        role,
        bot,
        proof: Proof::Right,
        addresses: Vec::new(),
    }
}
