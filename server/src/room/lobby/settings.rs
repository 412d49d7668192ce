//! The host's choices.

use std::ops::RangeInclusive;

use spider_engine::HouseRules;
use spider_protocol::{self as wire, Configure, PlayerId, Problem, ProblemCode, Rank, RoomName};

use crate::{
    journal::format::{DealChoice, DealKind, Event, Rules, Settings, Setup, UndoRule},
    limits,
    room::core::Core,
};

pub(crate) fn lock(core: &mut Core, locked: bool) {
    core.decide(Event::LockChanged { locked });
    core.announce().room();
}

pub(crate) fn name_room(core: &mut Core, name: RoomName) -> Result<(), Problem> {
    // Racers would read it.
    if core.state().running().is_some() {
        return Err(Problem::new(ProblemCode::NotNow, "Name the room once the race is over."));
    }
    core.decide(Event::Named { name: Some(name).filter(|name| !name.as_str().is_empty()) });
    core.announce().room();
    Ok(())
}

pub(crate) fn configure(core: &mut Core, host: PlayerId, change: Configure) -> Result<(), Problem> {
    if change.series_races.is_some_and(|races| races != core.state().setup.settings.series_races) {
        check_may_end_season(core, host)?;
    }
    if core.state().dealing {
        return Err(Problem::new(ProblemCode::NotNow, "The race is already being dealt."));
    }
    let setup = changed(&core.state().setup, change)?;
    core.decide(Event::Configured(Box::new(setup)));
    core.announce().room();
    Ok(())
}

pub(crate) fn give_head_start(core: &mut Core, player: PlayerId, secs: u32) -> Result<(), Problem> {
    core.state().seat(player).ok_or(ProblemCode::NoSuchPlayer)?;
    within("A head start", secs, &limits::HEAD_START_SECS, "seconds")?;
    core.decide(Event::HeadStartGiven { player, secs });
    core.announce().room();
    Ok(())
}

pub(crate) fn open_boards(core: &mut Core, open: bool) {
    core.decide(Event::BoardsOpened { open });
    // Racers are told before anyone sees their cards.
    core.announce().room();
    core.announce().every_board_changed();
}

pub(crate) fn clear_series(core: &mut Core, player: PlayerId) -> Result<(), Problem> {
    check_may_end_season(core, player)?;
    core.decide(Event::SeriesCleared);
    core.announce().series();
    Ok(())
}

/// Someone who stands in for an evening must not end a table that has run for months.
fn check_may_end_season(core: &Core, player: PlayerId) -> Result<(), Problem> {
    let state = core.state();
    if state.roster.rank(player) == Rank::Owner || state.series.races == 0 || state.series_is_over()
    {
        return Ok(());
    }
    Err(Problem::new(ProblemCode::NotOwner, "Only the room's owner can end or shorten a season."))
}

fn changed(setup: &Setup, change: Configure) -> Result<Setup, Problem> {
    let (old, deal) = (setup.settings, change.deal.map(deal_choice).transpose()?);
    let suits = match &deal {
        Some(DealChoice::Code { code }) => code.suits(),
        Some(DealChoice::Record { record }) => record.suits(),
        _ => change.suits.unwrap_or(old.suits),
    };
    let outgrown = suits != old.suits && old.deal == DealKind::Chosen;
    let deal = deal.unwrap_or(if outgrown { DealChoice::Winnable } else { setup.deal.clone() });
    // A limit that the host has not touched follows the suit count.
    let follow = |limit: fn(wire::Settings) -> u32| {
        let untouched = limit(old.into()) == limit(wire::Settings::for_suits(old.suits));
        limit(if untouched { wire::Settings::for_suits(suits) } else { old.into() })
    };
    let settings = Settings {
        suits,
        deal: deal.kind(),
        time_limit_secs: change.time_limit_secs.unwrap_or(follow(|it| it.time_limit_secs)),
        grace_secs: change.grace_secs.unwrap_or(follow(|it| it.grace_secs)),
        rules: Rules {
            undo: change.undo.map_or(Ok(old.rules.undo), undo_rule)?,
            finish_runs: change.finish_runs.unwrap_or(old.rules.finish_runs),
            hints: change.hints.unwrap_or(old.rules.hints),
            auto_finish: change.auto_finish.unwrap_or(old.rules.auto_finish),
        },
        series_races: change.series_races.unwrap_or(old.series_races),
        open_secs: change.open_secs.unwrap_or(old.open_secs),
        difficulty: change.difficulty.map_or(old.difficulty, Into::into),
    };
    check(&settings).map(|()| Setup { settings, deal })
}

fn deal_choice(choice: wire::DealChoice) -> Result<DealChoice, Problem> {
    Ok(match choice {
        wire::DealChoice::Winnable => DealChoice::Winnable,
        wire::DealChoice::Shuffle => DealChoice::Shuffle,
        wire::DealChoice::Daily => DealChoice::Daily,
        wire::DealChoice::Code { code } => DealChoice::Code { code },
        wire::DealChoice::Record { record } => DealChoice::Record { record },
        _ => return Err(Problem::new(ProblemCode::BadSettings, "This server has no such deal.")),
    })
}

fn undo_rule(rule: spider_engine::UndoRule) -> Result<UndoRule, Problem> {
    match rule {
        spider_engine::UndoRule::Unlimited => Ok(UndoRule::Unlimited),
        spider_engine::UndoRule::Limited { count } => Ok(UndoRule::Limited { count }),
        spider_engine::UndoRule::NotPastReveal => Ok(UndoRule::NotPastReveal),
        _ => Err(Problem::new(ProblemCode::BadSettings, "This server has no such undo rule.")),
    }
}

fn check(settings: &Settings) -> Result<(), Problem> {
    within("The time limit", settings.time_limit_secs, &limits::TIME_LIMIT_SECS, "seconds")?;
    within("The time after the first win", settings.grace_secs, &limits::GRACE_SECS, "seconds")?;
    within("The time that a race stays open", settings.open_secs, &limits::OPEN_SECS, "seconds")?;
    if settings.open_secs > 0 && settings.deal == DealKind::Daily {
        let message = "Anyone can practise the public daily, so it can't stay open. A room can have a daily of its own.";
        return Err(Problem::new(ProblemCode::BadSettings, message));
    }
    within("A series", settings.series_races, &limits::SERIES_RACES, "races")?;
    if let UndoRule::Limited { count } = settings.rules.undo {
        within("A limit on undo", count, &(0..=limits::ACTIONS_PER_RACE), "undos")?;
    }
    if !HouseRules::FINISH_LINES.contains(&settings.rules.finish_runs) {
        return Err(Problem::new(
            ProblemCode::BadSettings,
            "The finish line must be 1, 2, 4 or 8 runs.",
        ));
    }
    Ok(())
}

fn within(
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
