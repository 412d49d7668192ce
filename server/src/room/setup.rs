//! The host's choices for the next race.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use spider_engine::{HouseRules, Suits, UndoRule};
use spider_protocol::{Configure, DealChoice, DealKind, Problem, ProblemCode, Settings, limits};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Setup {
    /// What everyone is told.
    pub(super) settings: Settings,
    /// What only the server knows.
    pub(super) deal: DealChoice,
}

impl Default for Setup {
    fn default() -> Self {
        Self { settings: Settings::for_suits(Suits::One), deal: DealChoice::Winnable }
    }
}

impl Setup {
    pub(super) fn changed(&self, change: Configure) -> Result<Self, Problem> {
        let old = self.settings;
        let suits = match &change.deal {
            Some(DealChoice::Code { code }) => code.suits(),
            Some(DealChoice::Record { record }) => record.suits(),
            _ => change.suits.unwrap_or(old.suits),
        };
        let outgrown = suits != old.suits && old.deal == DealKind::Chosen;
        let deal =
            change.deal.unwrap_or(if outgrown { DealChoice::Winnable } else { self.deal.clone() });
        // A limit that the host has not touched follows the suit count.
        let follow = |limit: fn(Settings) -> u32| {
            let untouched = limit(old) == limit(Settings::for_suits(old.suits));
            limit(if untouched { Settings::for_suits(suits) } else { old })
        };
        let mut rules = old.rules;
        rules.undo = change.undo.unwrap_or(rules.undo);
        rules.finish_runs = change.finish_runs.unwrap_or(rules.finish_runs);
        rules.hints = change.hints.unwrap_or(rules.hints);
        let settings = Settings {
            suits,
            deal: kind_of(&deal),
            time_limit_secs: change.time_limit_secs.unwrap_or(follow(|it| it.time_limit_secs)),
            grace_secs: change.grace_secs.unwrap_or(follow(|it| it.grace_secs)),
            rules,
            series_races: change.series_races.unwrap_or(old.series_races),
        };
        check(&settings).map(|()| Self { settings, deal })
    }

    /// A chosen deal serves only once.
    pub(super) fn use_up_deal(&mut self) {
        if self.deal != DealChoice::Shuffle {
            (self.deal, self.settings.deal) = (DealChoice::Winnable, DealKind::Winnable);
        }
    }
}

fn kind_of(deal: &DealChoice) -> DealKind {
    match deal {
        DealChoice::Winnable => DealKind::Winnable,
        DealChoice::Shuffle => DealKind::Shuffle,
        DealChoice::Daily => DealKind::Daily,
        _ => DealKind::Chosen,
    }
}

fn check(settings: &Settings) -> Result<(), Problem> {
    within("The time limit", settings.time_limit_secs, &limits::TIME_LIMIT_SECS, "seconds")?;
    within("The time after the first win", settings.grace_secs, &limits::GRACE_SECS, "seconds")?;
    within("A series", settings.series_races, &limits::SERIES_RACES, "races")?;
    if let UndoRule::Limited { count } = settings.rules.undo {
        within("A limit on undo", count, &(0..=limits::ACTIONS_PER_RACE), "undos")?;
    }
    if settings.rules.undo == UndoRule::Other {
        return Err(Problem::new(ProblemCode::BadSettings, "This server has no such undo rule."));
    }
    if !HouseRules::FINISH_LINES.contains(&settings.rules.finish_runs) {
        return Err(Problem::new(
            ProblemCode::BadSettings,
            "The finish line must be 1, 2, 4 or 8 runs.",
        ));
    }
    Ok(())
}

pub(super) fn within(
    what: &str,
    value: u32,
    allowed: &RangeInclusive<u32>,
    unit: &str,
) -> Result<(), Problem> {
    let message = format_args!("{what} must be {} to {} {unit}.", allowed.start(), allowed.end());
    if allowed.contains(&value) {
        Ok(())
    } else {
        Err(Problem::new(ProblemCode::BadSettings, message))
    }
}
