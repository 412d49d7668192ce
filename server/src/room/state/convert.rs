//! Between the journal's types and those of the protocol and the rules.

use spider_engine::{Difficulty, HouseRules, Suits, UndoRule};
use spider_protocol as wire;
use spider_racing::Stopwatch;

use crate::journal::format as stored;

/// Converts an enum whose variants have no fields, or a struct, by the names that both have.
macro_rules! by_name {
    ($from:ty => $to:ty: $($variant:ident)|+) => {
        impl From<$from> for $to {
            fn from(value: $from) -> Self {
                match value {
                    $(<$from>::$variant => Self::$variant,)+
                }
            }
        }
    };
    ($from:ty => $to:ty { $($field:ident),+ }) => {
        impl From<$from> for $to {
            fn from(value: $from) -> Self {
                Self { $($field: value.$field.into(),)+ }
            }
        }
    };
}

by_name!(wire::Role => stored::Role: Racer | Watcher);
by_name!(stored::Role => wire::Role: Racer | Watcher);
by_name!(wire::BotLevel => stored::BotLevel: Easy | Medium | Hard);
by_name!(stored::BotLevel => wire::BotLevel: Easy | Medium | Hard);
by_name!(stored::DealKind => wire::DealKind: Winnable | Shuffle | Daily | Chosen);
by_name!(stored::Difficulty => Difficulty: Any | Fair | Easy | Medium | Hard | Expert);
by_name!(stored::Ending => wire::Ending: TimeUp | Host | AllDone);
by_name!(stored::Clock => Stopwatch { reading, running_since });
by_name!(Stopwatch => stored::Clock { reading, running_since });
by_name!(stored::DealLabel => wire::DealLabel { suits, kind, winnable, difficulty });
by_name!(stored::PastRace => wire::PastRace { race, deal, winner, began, day });
by_name!(stored::Claim => wire::Claim { number, name, asked });
by_name!(stored::ChatLine => wire::ChatLine { number, player, name, text, held });
by_name!(stored::Settings => wire::Settings {
    suits, deal, time_limit_secs, grace_secs, rules, series_races, open_secs, difficulty
});

impl stored::Series {
    pub(crate) fn to_wire(&self, roster: &stored::Roster) -> wire::Series {
        let row = |stored::SeriesRow { player, name, place, points, gained, wins }| {
            let colour = Some(roster.colour(player));
            wire::SeriesRow { player, name, place, points, gained, wins, colour }
        };
        let rows = self.rows.iter().cloned().map(row).collect();
        wire::Series { races: self.races, rows, earlier_seasons: self.earlier_seasons }
    }
}

impl stored::RaceRecord {
    pub(crate) fn to_wire(&self, has_replay: bool) -> wire::RaceRecord {
        let row = |row: &stored::RecordRow| {
            let stored::RecordRow { player, place, progress, newcomer, .. } = *row;
            let (status, time_ms) = match row.outcome {
                Some(stored::Outcome::Finished(at)) => (wire::RacerStatus::Finished, Some(at)),
                Some(stored::Outcome::GaveUp) => (wire::RacerStatus::GaveUp, None),
                Some(stored::Outcome::Stuck) => (wire::RacerStatus::Stuck, None),
                None => (wire::RacerStatus::Racing, None),
            };
            let name = row.name.clone();
            wire::RecordRow { player, name, place, status, progress, time_ms, newcomer }
        };
        let Self { race, began, deal, finish_runs, day, .. } = *self;
        let rows = self.rows.iter().map(row).collect();
        wire::RaceRecord { race, began, deal: deal.into(), finish_runs, rows, has_replay, day }
    }
}

impl From<stored::Rules> for HouseRules {
    fn from(stored::Rules { undo, finish_runs, hints, auto_finish }: stored::Rules) -> Self {
        let mut rules = Self::default();
        (rules.finish_runs, rules.hints, rules.auto_finish) = (finish_runs, hints, auto_finish);
        rules.undo = match undo {
            stored::UndoRule::Unlimited => UndoRule::Unlimited,
            stored::UndoRule::Limited { count } => UndoRule::Limited { count },
            stored::UndoRule::NotPastReveal => UndoRule::NotPastReveal,
        };
        rules
    }
}

impl From<Difficulty> for stored::Difficulty {
    fn from(difficulty: Difficulty) -> Self {
        match difficulty {
            Difficulty::Fair => Self::Fair,
            Difficulty::Easy => Self::Easy,
            Difficulty::Medium => Self::Medium,
            Difficulty::Hard => Self::Hard,
            Difficulty::Expert => Self::Expert,
            _ => Self::Any,
        }
    }
}

/// A winnable deal, with the rules that the protocol documents as the usual ones.
pub(crate) fn usual_settings(suits: Suits) -> stored::Settings {
    let wire::Settings { time_limit_secs, grace_secs, rules, series_races, open_secs, .. } =
        wire::Settings::for_suits(suits);
    let (undo, deal) = (stored::UndoRule::Unlimited, stored::DealKind::Winnable);
    let HouseRules { finish_runs, hints, auto_finish, .. } = rules;
    let rules = stored::Rules { undo, finish_runs, hints, auto_finish };
    let difficulty = stored::Difficulty::Any;
    stored::Settings {
        suits,
        deal,
        time_limit_secs,
        grace_secs,
        rules,
        series_races,
        open_secs,
        difficulty,
    }
}
