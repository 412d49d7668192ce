//! Everyone in a challenge, ranked as they stood at one time.

use spider_protocol::{
    Challenge, Challenger, Commitment, Entry, Export, PlayerId, RaceTime, Standing, Trace,
};
use spider_racing::{Ghost, places_of};

use crate::screens::{Route, standings::Scoreboard};

#[derive(Default)]
pub(super) struct Field {
    ghosts: Vec<Ghost>,
    /// In order of place.
    pub(super) rows: Vec<Standing>,
    traces: Vec<Trace>,
    you: Option<PlayerId>,
    finish_runs: u8,
}

impl Field {
    /// With no time, everyone stands where they ended, and nobody is a ghost.
    pub(super) fn update(
        &mut self,
        challenge: &Challenge,
        own: Option<&Challenger>,
        now: Option<RaceTime>,
    ) {
        let (all, time) =
            (challenge.challengers.iter().chain(own), now.unwrap_or(RaceTime(i64::MAX)));
        self.ghosts.extend(all.clone().skip(self.ghosts.len()).map(|it| Ghost::of(&it.attempt)));
        let figures: Vec<_> = all
            .clone()
            .zip(&mut self.ghosts)
            .map(|(it, ghost)| ghost.figures(&it.attempt, time))
            .collect();
        self.you = own.map(|_| PlayerId(figures.len() as u32));
        self.finish_runs = challenge.rules.finish_runs;
        (self.rows, self.traces) = (Vec::new(), Vec::new());
        for (((challenger, place), figures), player) in
            all.zip(places_of(&figures)).zip(&figures).zip((1..).map(PlayerId))
        {
            let ghost = now.is_some() && Some(player) != self.you;
            self.rows.push(Standing {
                ghost,
                ..Standing::new(player, challenger.name.clone(), place, figures)
            });
            self.traces
                .push(Trace { player, marks: Ghost::marks(&challenger.attempt, time).into() });
        }
        self.rows.sort_by_key(|row| row.place);
    }

    /// Unless the player has a new attempt, one of the link's own may be theirs.
    pub(super) fn know_as_you(&mut self, index: Option<usize>) {
        self.you = self.you.or(index.map(|index| PlayerId(index as u32 + 1)));
    }

    pub(super) fn yours(&self) -> Option<&Standing> {
        self.rows.iter().find(|row| Some(row.player) == self.you)
    }

    pub(super) fn scoreboard(&self) -> Scoreboard<'_> {
        let Self { rows, traces, you, finish_runs, .. } = self;
        Scoreboard { rows, traces, you: *you, finish_runs: *finish_runs, room: None }
    }

    pub(super) fn replay(&self, challenge: &Challenge, own: Option<&Challenger>) -> Route {
        let all: Vec<_> = challenge.challengers.iter().chain(own).collect();
        let entry = |row: &Standing| {
            let attempt = &all[row.player.0 as usize - 1].attempt;
            Entry {
                player: Some(row.player),
                name: Some(row.name.clone()),
                place: Some(row.place),
                status: Some(row.status),
                code: challenge.code,
                commitment: challenge.code.map(Commitment::to),
                finish_runs: Some(challenge.rules.finish_runs),
                undo: Some(challenge.rules.undo),
                moves: attempt.moves().into(),
                times_ms: attempt.times().into(),
                ..Entry::default()
            }
        };
        let entries = self.rows.iter().map(entry).collect();
        Route::Replay(Box::new(Export { deal: challenge.deal.clone(), entries }), self.you)
    }
}
