//! What a review is of.

use spider_engine::Game;
use spider_protocol::{Export, Name};
use spider_racing::{Attempt, Mark, TimeSpent, places};

pub(crate) struct Reviewed {
    pub(crate) game: Game,
    /// Whose it is, unless it is the reader's.
    pub(super) name: Option<Name>,
    pub(super) against: Option<Against>,
}

/// A racer's time beside the winner's, as far as the racer got.
pub(super) struct Against {
    pub(super) winner: Name,
    pub(super) reached: Mark,
    pub(super) racers: TimeSpent,
    pub(super) winners: TimeSpent,
}

impl Reviewed {
    pub(crate) fn of(game: Game) -> Self {
        Self { game, name: None, against: None }
    }

    pub(super) fn of_race<'a>(
        own: &Attempt,
        rivals: impl Iterator<Item = (Name, &'a Attempt)>,
    ) -> Self {
        let rivals: Vec<_> = rivals.collect();
        let places = places(rivals.iter().map(|&(_, attempt)| attempt).chain([own]));
        let winner = rivals.into_iter().zip(&places).find(|&(_, &place)| place == 1);
        let against =
            winner.filter(|_| places.last() != Some(&1)).and_then(|((winner, theirs), _)| {
                let reached = own.best();
                let (racers, winners) =
                    (TimeSpent::until(own, reached)?, TimeSpent::until(theirs, reached)?);
                Some(Against { winner, reached, racers, winners })
            });
        Self { against, ..Self::of(own.game().clone()) }
    }

    /// One racer of an export. A plain game record has no times to compare.
    pub(super) fn of_entry(export: &Export, index: usize, is_own: bool) -> Option<Self> {
        let own = export.entries.get(index)?;
        let is_timed = |entry: &&spider_protocol::Entry| !entry.times_ms.is_empty();
        let rivals =
            export.entries.iter().filter(|entry| *entry != own && is_timed(&own)).filter(is_timed);
        let rivals: Vec<_> =
            rivals.filter_map(|it| Some((it.name.clone()?, it.attempt(&export.deal)))).collect();
        let rivals = rivals.iter().map(|(name, attempt)| (name.clone(), attempt));
        let name = own.name.clone().filter(|_| !is_own);
        Some(Self { name, ..Self::of_race(&own.attempt(&export.deal), rivals) })
    }
}
