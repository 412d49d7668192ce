//! Taking a seat, changing it, and giving it up.

use std::time::Duration;

use spider_protocol::{BotLevel, Name, Pause, PlayerId, Problem, ProblemCode, Rank};

use super::host::{present_people, settle_host};
use crate::{
    journal::format::{Ending, Event, Holder, Member, Role, Seat},
    limits,
    room::{
        core::Core,
        outbox::{ConnectionId, Output},
        racing,
    },
};

pub(crate) fn add_bot(core: &mut Core, level: BotLevel) -> Result<(), Problem> {
    seat_bot(core, &Name::new(&format!("{} bot", level.name())), Holder::PaceBot(level.into()))
}

pub(crate) fn add_honest_bot(core: &mut Core, level: BotLevel) -> Result<(), Problem> {
    let name = Name::new(&format!("{} bot", level.honest_name()));
    seat_bot(core, &name, Holder::HonestBot(level.into()))
}

fn seat_bot(core: &mut Core, name: &Name, holder: Holder) -> Result<(), Problem> {
    // One that has raced here before goes on with its points.
    let state = core.state();
    let is_free = |id| {
        let is_in_the_race = state.running().is_some_and(|race| race.racer(id).is_some());
        state.seat(id).is_none() && state.roster.member(id).is_none() && !is_in_the_race
    };
    let mut rows = state.series.rows.iter();
    let row = rows.find(|row| row.name.as_str().starts_with(name.as_str()) && is_free(row.player));
    let id = row.map_or(next_id(core), |row| row.player);
    seat(core, id, name, Role::Racer, holder)?;
    core.announce().room();
    Ok(())
}

/// Makes a new member, and gives them a seat.
pub(super) fn enrol(
    core: &mut Core,
    name: &Name,
    role: Role,
    holder: Holder,
) -> Result<PlayerId, Problem> {
    check_space(core, role)?;
    make_way(core)?;
    let id = next_id(core);
    seat(core, id, name, role, holder).map(|()| id)
}

fn next_id(core: &Core) -> PlayerId {
    core.state().newest.map_or(PlayerId::FIRST, PlayerId::next)
}

/// In a room that is at its limit, drops a member who has nothing to lose.
fn make_way(core: &mut Core) -> Result<(), Problem> {
    let (state, roster) = (core.state(), &core.state().roster);
    if roster.members.len() < limits::MEMBERS {
        return Ok(());
    }
    let is_spare = |&(&id, member): &(&PlayerId, &Member)| {
        let has_a_record = member.has_raced && !member.is_bot && !member.is_removed;
        !has_a_record && roster.rank(id) == Rank::Member && state.seat(id).is_none()
    };
    let spare = roster.members.iter().filter(is_spare);
    let (&player, _) = spare.min_by_key(|(_, it)| (!it.is_bot, it.last_seen)).ok_or_else(|| {
        let message = format!(
            "This room is full: it has {} members. Its owner can remove some.",
            limits::MEMBERS
        );
        Problem::new(ProblemCode::RoomFull, message)
    })?;
    core.decide(Event::Resigned { player, forget: false });
    Ok(())
}

pub(super) fn seat(
    core: &mut Core,
    id: PlayerId,
    name: &Name,
    role: Role,
    holder: Holder,
) -> Result<(), Problem> {
    check_space(core, role)?;
    let member = core.state().roster.member(id);
    let name = distinct(core, id, name);
    let is_scripted = matches!(holder, Holder::PaceBot(_) | Holder::HonestBot(_));

    let alias = (core.state().running().is_some() && !is_scripted)
        .then(|| distinct(core, id, &Name::new(&format!("Guest {id}"))));
    core.decide(Event::Seated(Box::new(Seat {
        id,
        name,
        role,
        holder,
        ready: is_scripted,
        head_start_secs: member.map_or(0, |member| member.head_start_secs),
        alias,
        results: None,
    })));
    Ok(())
}

pub(crate) fn rename(core: &mut Core, player: PlayerId, name: &Name) {
    let name = distinct(core, player, name);
    core.decide(Event::Renamed { player, name });
    core.announce().member_changed(player);
}

pub(crate) fn set_role(core: &mut Core, player: PlayerId, role: Role) -> Result<(), Problem> {
    if core.state().seat(player).is_some_and(|seat| seat.role != role) {
        check_space(core, role)?;
        racing::retire(core, player);
        core.decide(Event::RoleChanged { player, role });
        core.announce().room_changed();
    }
    Ok(())
}

/// A racer who has left still has a row under their name, so those are taken too.
fn distinct(core: &Core, player: PlayerId, name: &Name) -> Name {
    let racers = core.state().races().flat_map(|race| &race.racers);
    let seats =
        core.state().seats.iter().flat_map(|seat| {
            seat.alias.iter().chain([&seat.name]).map(move |name| (seat.id, name))
        });
    let series = core.state().series.rows.iter().map(|row| (row.player, &row.name));
    // A program may take a new token at each run, and so does not keep its name.
    let members = core.state().roster.members.iter().filter(|(_, member)| !member.is_bot);
    let everyone = seats
        .chain(members.map(|(&id, member)| (id, &member.name)))
        .chain(racers.map(|racer| (racer.id, &racer.name)))
        .chain(series);
    name.distinct_from(everyone.filter(|&(id, _)| id != player).map(|(_, name)| name))
}

fn check_space(core: &Core, role: Role) -> Result<(), Problem> {
    let (limit, kind) = match role {
        Role::Racer => (limits::RACERS, "racers"),
        Role::Watcher => (limits::WATCHERS, "watchers"),
    };
    if core.state().seats.iter().filter(|seat| seat.role == role).count() < limit {
        return Ok(());
    }
    Err(Problem::new(ProblemCode::RoomFull, format!("This room is full: it has {limit} {kind}.")))
}

pub(crate) fn unseat(core: &mut Core, player: PlayerId, barred: bool) {
    match vacate(core, player, barred) {
        Some(connection) if barred => core.dismiss(connection, ProblemCode::Removed),
        Some(connection) => core.outbox.push(Output::Close(connection)),
        None => {}
    }
    retire_if_deserted(core);
}

/// Frees a seat, and gives the connection that it had, which is still to be closed.
pub(super) fn vacate(core: &mut Core, player: PlayerId, barred: bool) -> Option<ConnectionId> {
    // What follows must not reach them, and their farewell must wait until it is all stored.
    let connection = core.presence.connection_of(player);
    core.presence.connections.retain(|_, held_by| *held_by != player);
    core.presence.away.remove(&player);
    core.presence.tokens.remove(&player);
    racing::retire(core, player);
    core.announce().member_changed(player);
    core.decide(Event::Unseated { player, barred });
    connection
}

pub(super) fn retire_if_deserted(core: &mut Core) {
    if core.state().seats.iter().any(Seat::is_person) {
        settle_host(core);
    } else {
        racing::end(core, Ending::Host);
        if core.state().open.attempts.is_empty() {
            retire_room(core);
        }
    }
}

/// When a room with no person in it is to sleep: nobody took a seat, or a bot's late attempt is over.
pub(crate) fn deserted_at(core: &Core) -> Option<Duration> {
    let state = core.state();
    let is_busy = state.seats.iter().any(Seat::is_person) || !state.open.attempts.is_empty();
    (!is_busy && state.chores.is_empty()).then_some(core.idle_since + limits::HANDSHAKE)
}

/// Nobody is left. Once its chores are done, the room sleeps in the store until someone comes.
pub(crate) fn retire_room(core: &mut Core) {
    let closed = ProblemCode::RoomClosed.into();
    if core.state().chores.is_empty() {
        if !core.state().asleep {
            core.decide(Event::Emptied);
        }
        return core.close(&closed);
    }
    let bots: Vec<_> = core.state().seats.iter().map(|seat| seat.id).collect();
    for bot in bots {
        if let Some(connection) = vacate(core, bot, false) {
            core.dismiss(connection, closed.clone());
        }
    }
}

/// The next seat to be given up because its holder has not come back.
pub(crate) fn next_lapsed_seat(core: &Core) -> Option<(Duration, PlayerId)> {
    // A race that is paused may never end, so it holds no seats once everyone has gone.
    let paused =
        core.state().running().is_some_and(|race| race.pause(core.now) == Some(Pause::Host));
    let abandoned = paused && present_people(core).next().is_none();
    let idle = core.presence.away.iter().filter(|&(&id, _)| {
        !core.state().is_late(id) && (abandoned || !core.state().is_racing(id))
    });
    idle.map(|(&id, &since)| (since + limits::SEAT_AWAY, id)).min()
}
