//! Fetching a finished race, and what it was fetched for.

use spider_engine::Move;
use spider_protocol::{Export, Problem, RaceId};

use super::Stay;
use crate::{
    env::{Env, Route},
    solo::Start,
};

pub(super) enum Purpose {
    Replay,
    /// To play its deal solo, on from this line.
    Play(Vec<Move>),
}

impl Stay {
    pub(super) fn fetch(&mut self, race: RaceId, purpose: Purpose) {
        self.client.fetch_export(race);
        self.fetching = Some(purpose);
    }

    pub(super) fn fetched(&mut self, race: RaceId, text: Result<String, Problem>, env: &mut Env) {
        let session = self.client.session();
        // A race that has begun meanwhile comes first.
        let Some(purpose) = self.fetching.take().filter(|_| !session.is_entered()) else { return };
        let read = |text: String| {
            Export::read(text.as_bytes())
                .map_err(|error| format!("That race can't be read: {error}."))
        };
        match (text.map_err(|problem| problem.to_string()).and_then(read), purpose) {
            (Ok(export), Purpose::Replay) => env.go(Route::Replay(Box::new(export))),
            (Ok(Export { deal, entries }), Purpose::Play(line)) => {
                let winnable =
                    session.past_races().iter().any(|past| past.race == race && past.deal.winnable);
                let code = entries.first().and_then(|entry| entry.code);
                env.go(Route::Solo(Start::Race { code, deal: Box::new(deal), winnable, line }));
            }
            (Err(problem), _) => env.notices.warn(problem),
        }
    }
}
