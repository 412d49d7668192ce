//! Getting ready, and starting.

use spider_protocol::{ClientMessage, PlayerId, Problem, ProblemCode};

use crate::{
    journal::format::{Clock, DealChoice, Event, Holder, Role, Seat},
    room::{
        core::Core,
        open,
        outbox::{DealFor, Delivery, Order, Output},
        state::entrant,
    },
};

pub(crate) fn set_ready(core: &mut Core, player: PlayerId, ready: bool) -> Result<(), Problem> {
    let seat = core.state().seat(player).filter(|seat| seat.role == Role::Racer);
    let seat = seat.ok_or_else(|| Problem::new(ProblemCode::NotNow, "Watchers don't race."))?;
    if ready && core.state().is_late(player) {
        return Err(Problem::new(ProblemCode::NotNow, "Finish the race that you are in first."));
    }
    if seat.ready != ready {
        core.decide(Event::ReadyChanged { player, ready });
        core.announce().room_changed();
    }
    Ok(())
}

pub(crate) fn start(core: &mut Core, host: PlayerId) -> Result<(), Problem> {
    if core.state().dealing || core.awaited.unattended || core.state().running().is_some() {
        return Err(Problem::new(ProblemCode::NotNow, "The race has already been started."));
    }
    open::check_race_count(core.state())?;
    // A host who only watches can't be ready, and need not be.
    _ = set_ready(core, host, true);
    check_field(core, core.state().setup.deal != DealChoice::Shuffle)?;

    core.decide(Event::DealingChanged { dealing: true });
    order_deal(core);
    core.announce().room_changed();
    Ok(())
}

pub(crate) fn order_deal(core: &mut Core) {
    let setup = &core.state().setup;
    let honest = ready_seats(core).filter(|seat| seat.is_honest_bot());
    let honest = honest.filter_map(|seat| Some((seat.id, seat.level()?))).collect();
    let order = Order { honest, ..Order::new(&setup.settings, setup.deal.clone()) };
    core.outbox.push_at_once(Output::Deal(DealFor::Live, order));
}

/// The deal that was ordered has come. Whoever is ready at this moment is in the race.
pub(crate) fn begin_race(core: &mut Core, delivery: Delivery) {
    if !core.state().dealing {
        return;
    }
    // The deal was ordered before this bot came.
    if ready_seats(core).any(|it| it.is_honest_bot() && !delivery.dealt.honest.contains_key(&it.id))
    {
        return order_deal(core);
    }
    if let Err(problem) = check_field(core, delivery.dealt.line.is_some()) {
        core.decide(Event::DealingChanged { dealing: false });
        core.announce().room();
        if let Some(host) = core.state().host {
            core.refuse(host, &ClientMessage::Start, problem);
        }
        return;
    }
    let state = core.state();
    let mut terms = open::live_terms(state, delivery);
    terms.entrants = ready_seats(core).map(|seat| entrant(seat, &state.roster, &terms)).collect();
    // Nobody waits out the head start of someone who will play later.
    let first_start = terms.entrants.iter().map(|it| it.start).min().unwrap_or_default();
    let clock = Clock { reading: first_start.less(core.countdown), running_since: Some(core.now) };
    core.decide(Event::Dealt { terms: Box::new(terms), clock });
    core.announce().race();
}

fn ready_seats(core: &Core) -> impl Iterator<Item = &Seat> {
    core.state().seats.iter().filter(|seat| seat.ready)
}

/// Checks that those who are ready can race on a deal.
fn check_field(core: &Core, winnable: bool) -> Result<(), Problem> {
    if ready_seats(core).next().is_none() {
        return Err(Problem::new(ProblemCode::NotNow, "Nobody is ready to race."));
    }
    if !winnable && ready_seats(core).any(|seat| matches!(seat.holder, Holder::PaceBot(_))) {
        let message = "Bots need a deal that is proved winnable, and this one is not. \
                           Choose another deal, or remove the bots.";
        return Err(Problem::new(ProblemCode::BadSettings, message));
    }
    Ok(())
}
