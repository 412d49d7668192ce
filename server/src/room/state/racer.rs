use std::time::Duration;

use spider_engine::{Game, Move, Suits};
use spider_protocol::{BotLevel, MoveNumber, Name, PlayerId, RaceId, RaceTime, Snapshot, Standing};
use spider_racing::{Attempt, Figures, pace, think};

use crate::journal::format::{Entrant, Roster, Seat, Terms};

/// A member's entry in a race, whose clock starts with the longest head start.
pub(crate) fn entrant(seat: &Seat, roster: &Roster, terms: &Terms) -> Entrant {
    let head_start_secs = match &terms.opening {
        Some(opening) => opening.head_starts.get(&seat.id).copied().unwrap_or(0),
        None => seat.head_start_secs,
    };
    let wait_secs = terms.longest_head_start_secs.unwrap_or(0).saturating_sub(head_start_secs);
    Entrant {
        id: seat.id,
        name: seat.name.clone(),
        bot: !seat.is_person(),
        level: seat.level(),
        colour: Some(roster.colour(seat.id)),
        start: Duration::from_secs(wait_secs.into()).into(),
        late: false,
    }
}

/// A racer keeps their row even after they have left the room.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Racer {
    pub(crate) id: PlayerId,
    pub(crate) name: Name,
    pub(crate) bot: bool,
    pub(crate) late: bool,
    /// Whether they joined the room after the deal of a race that stays open.
    pub(crate) newcomer: bool,
    pub(crate) attempt: Attempt,
    /// For one of the room's bots, every move that it will make, and when. With none, it gives up.
    script: Vec<(RaceTime, Option<Move>)>,
}

impl Racer {
    /// `game` is the race's deal, with no move made.
    pub(super) fn new(entrant: &Entrant, terms: &Terms, game: Game) -> Self {
        Self {
            id: entrant.id,
            name: entrant.name.clone(),
            bot: entrant.bot,
            late: entrant.late,
            newcomer: terms.is_newcomer(entrant.id),
            attempt: Attempt::new(game, terms.settings.rules.into(), entrant.start),
            script: script(entrant, terms).unwrap_or_default(),
        }
    }

    pub(crate) fn is_scripted(&self) -> bool {
        !self.script.is_empty()
    }

    pub(crate) fn row(&self, place: u8, figures: &Figures) -> Standing {
        let Self { bot, late, newcomer, .. } = *self;
        Standing {
            bot,
            late,
            newcomer,
            ..Standing::new(self.id, self.name.clone(), place, figures)
        }
    }

    pub(crate) fn next_number(&self) -> MoveNumber {
        MoveNumber(self.attempt.moves().len() as u32).next()
    }

    pub(super) fn next_scripted(&self) -> Option<(RaceTime, Option<Move>)> {
        self.script.get(self.attempt.moves().len()).copied().filter(|_| !self.attempt.is_over())
    }

    /// Built from the racer's view alone, so it can't hold a hidden card.
    pub(crate) fn board(&self, race: RaceId) -> Snapshot {
        let view = self.attempt.game().view();
        Snapshot {
            race,
            next: self.next_number(),
            cards: view.known().collect(),
            line: view.line().collect(),
            undos: view.undos(),
        }
    }
}

fn script(entrant: &Entrant, terms: &Terms) -> Option<Vec<(RaceTime, Option<Move>)>> {
    let Terms { settings, dealt, pace_seed, .. } = terms;
    let target = BotLevel::from(entrant.level?).target(settings.suits);
    let seed = pace_seed ^ u64::from(entrant.id.0);
    if let Some(plans) = dealt.honest.get(&entrant.id) {
        // About how many beats a win takes.
        let beats = match settings.suits {
            Suits::One => 250,
            Suits::Two => 310,
            Suits::Four => 380,
        };
        let plans = plans.iter().map(|plan| (&plan.moves[..], plan.positions));
        return Some(think(plans, entrant.start, target / beats, seed));
    }
    let moves = pace(dealt.line.as_ref()?, entrant.start, target, seed);
    Some(moves.into_iter().map(|(at, play)| (at, Some(play))).collect())
}
