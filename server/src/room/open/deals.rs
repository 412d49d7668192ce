//! The terms of a new race, and races that have no live start.

use std::{collections::BTreeMap, time::Duration};

use spider_engine::Date;
use spider_protocol::{PlayerId, Problem, ProblemCode};

use super::window::review;
use crate::{
    journal::format::{Event, Opening, Settings, Terms},
    limits,
    room::{
        core::Core,
        outbox::{DealFor, Delivery, Order, Output},
        state::State,
    },
};

pub(crate) fn check_race_count(state: &State) -> Result<(), Problem> {
    if state.next_race().0 <= limits::RACES {
        return Ok(());
    }
    let message =
        format!("This room has had {} races, which is the most. Open a new one.", limits::RACES);
    Err(Problem::new(ProblemCode::Limit, message))
}

fn is_full(state: &State) -> bool {
    state.open.unsettled().filter(|open| open.race.day().is_none()).count() >= limits::OPEN_RACES
}

/// The next live race. It stays open only if there is space.
pub(crate) fn live_terms(state: &State, delivery: Delivery) -> Terms {
    let settings = state.setup.settings;
    let open_secs = if is_full(state) { 0 } else { settings.open_secs };
    terms(state, Settings { open_secs, ..settings }, delivery, None)
}

/// The next race, with nobody in it yet. A daily has no head starts.
pub(super) fn terms(
    state: &State,
    settings: Settings,
    delivery: Delivery,
    day: Option<Date>,
) -> Terms {
    let ready = state.seats.iter().filter(|seat| seat.ready).map(|it| (it.id, it.head_start_secs));
    let people = state.roster.members.iter().filter(|(_, member)| member.is_person());
    let was_alone = people.clone().count() < 2;
    let absent =
        people.map(|(&id, it)| (id, it.head_start_secs)).filter(|_| settings.open_secs > 0);
    let has_one = |&(_, secs): &(PlayerId, u32)| secs > 0 && day.is_none();
    let head_starts: BTreeMap<_, _> = ready.chain(absent).filter(has_one).collect();
    let Delivery { dealt, date, pace_seed } = delivery;
    Terms {
        id: state.next_race(),
        settings,
        dealt,
        entrants: Vec::new(),
        pace_seed,
        began: Some(date),
        longest_head_start_secs: Some(head_starts.values().copied().max().unwrap_or(0)),
        opening: (settings.open_secs > 0 || day.is_some()).then_some(Opening {
            newest: state.newest,
            was_alone,
            head_starts,
            day,
        }),
    }
}

pub(crate) fn order_unattended(core: &mut Core) -> Result<(), Problem> {
    let (state, setup) = (core.state(), &core.state().setup);
    if setup.settings.open_secs == 0 {
        return Err(Problem::new(
            ProblemCode::BadSettings,
            "Choose how long races stay open first.",
        ));
    }
    if state.dealing || core.awaited.unattended {
        return Err(Problem::new(ProblemCode::NotNow, "A race is already being dealt."));
    }
    if is_full(state) {
        let message = format!(
            "This room has {} open races, which is the most. Wait until one closes.",
            limits::OPEN_RACES
        );
        return Err(Problem::new(ProblemCode::Limit, message));
    }
    check_race_count(state)?;
    let order = Order::new(&setup.settings, setup.deal.clone());
    core.outbox.push_at_once(Output::Deal(DealFor::Unattended(setup.settings), order));
    core.awaited.unattended = true;
    Ok(())
}

pub(crate) fn open_unattended(core: &mut Core, settings: Settings, delivery: Delivery) {
    core.awaited.unattended = false;
    let closes =
        core.date().unwrap_or(delivery.date) + Duration::from_secs(settings.open_secs.into());
    let terms = Box::new(terms(core.state(), settings, delivery, None));
    core.decide(Event::Opened { terms, closes });
    core.announce().room();
    review(core);
}
