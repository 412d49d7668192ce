//! The room's daily. Each is dealt when the first member of its day comes, so no timer outlives them.

use std::time::Duration;

use jiff::tz::TimeZone;
use spider_engine::Suits;
use spider_protocol::{DailyPlan, Problem, ProblemCode};

use super::{
    deals::{check_race_count, terms},
    window::review,
};
use crate::{
    journal::format::{DealChoice, Event, Schedule},
    room::{
        core::Core,
        outbox::{DealFor, Delivery, Order, Output},
        state::usual_settings,
    },
};

/// Even a move across the date line leaves the next daily nearer than this.
const LONGEST_WAIT: Duration = Duration::from_hours(4 * 24);

pub(crate) fn set_daily(core: &mut Core, plan: Option<DailyPlan>) -> Result<(), Problem> {
    let schedule = plan.map(|plan| schedule(core, &plan).map(Box::new)).transpose()?;
    core.decide(Event::DailySet { schedule });
    core.announce().open_races_changed();
    Ok(())
}

/// A day that has had its daily gets no second one, whatever is changed.
fn schedule(core: &Core, DailyPlan { suits, hour, zone }: &DailyPlan) -> Result<Schedule, Problem> {
    let refuse = |why: String| Problem::new(ProblemCode::BadSettings, why);
    if *hour > 23 {
        return Err(refuse("The hour must be 0 to 23.".into()));
    }
    let found = TimeZone::get(&zone.as_str().replace(' ', "_")).ok();
    let zone = found.as_ref().and_then(TimeZone::iana_name).ok_or_else(|| {
        refuse(format!(
            "\"{zone:.40}\" is not a time zone. Give one like Europe/Berlin or America/Chicago."
        ))
    })?;
    let now = core.date().ok_or(ProblemCode::NotNow)?;
    let schedule = Schedule { suits: *suits, hour: *hour, zone: zone.into(), next: now };
    let next = core.state().dailies.last_day.and_then(|day| schedule.end_of(day));
    Ok(Schedule { next: next.unwrap_or(now), ..schedule })
}

pub(crate) fn daily_due_at(core: &Core) -> Option<Duration> {
    let schedule = core.state().dailies.schedule.as_ref()?;
    let is_wanted = !core.awaited.daily && !core.presence.connections.is_empty();
    core.calendar
        .reaches(schedule.next, core.now, LONGEST_WAIT)
        .filter(|_| is_wanted && check_race_count(core.state()).is_ok())
}

pub(crate) fn order_daily(core: &mut Core) {
    core.awaited.daily = true;
    if let Some(&Schedule { suits, .. }) = core.state().dailies.schedule.as_ref() {
        let order = Order::new(&usual_settings(suits), DealChoice::Winnable);
        core.outbox.push_at_once(Output::Deal(DealFor::Daily(suits), order));
    }
}

/// If the owner has changed the plan meanwhile, the deal is dropped.
pub(crate) fn open_daily(core: &mut Core, suits: Suits, delivery: Delivery) {
    core.awaited.daily = false;
    let is_due = daily_due_at(core).is_some_and(|at| at <= core.now);
    let schedule = core.state().dailies.schedule.as_ref().filter(|it| is_due && it.suits == suits);
    let Some(schedule) = schedule else { return };
    let day = core.date().and_then(|now| schedule.day_at(now));
    let Some((day, closes)) = day.zip(day.and_then(|day| schedule.end_of(day))) else {
        tracing::error!("the server's clock is outside the calendar, so there is no daily");
        core.awaited.daily = true;
        return;
    };
    let terms = Box::new(terms(core.state(), usual_settings(suits), delivery, Some(day)));
    core.decide(Event::Opened { terms, closes });
    review(core);
}
