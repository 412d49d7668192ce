//! What each request from a member leads to.

use spider_protocol::{ClientMessage, PlayerId, Problem, ProblemCode, Query, Rank, ServerMessage};

use super::{
    core::Core,
    lobby, open,
    outbox::{ConnectionId, Output, Question},
    people::{self, ChatRates},
    racing::{self, Corrections},
    timers,
};
use crate::journal::format::Role;

/// What members have used of the things that cost the room most.
#[derive(Default)]
pub(super) struct Allowances {
    corrections: Corrections,
    chat: ChatRates,
}

pub(super) fn obey(
    core: &mut Core,
    allowances: &mut Allowances,
    from: ConnectionId,
    player: PlayerId,
    message: ClientMessage,
) -> Result<(), Problem> {
    let as_host = |core| as_host(core, player);
    let as_owner = |core| as_owner(core, player);
    let asker = player;
    match message {
        ClientMessage::Move { race, number, play } => {
            racing::answer_move(core, &mut allowances.corrections, player, race, number, play);
        }
        ClientMessage::Ready { ready } => lobby::set_ready(core, player, ready)?,
        ClientMessage::Rename { name } => people::rename(core, player, &name),
        ClientMessage::SetRole { role } => people::set_role(core, player, role.into())?,
        ClientMessage::Say { text } => {
            people::say(core, &mut allowances.chat, player, text, false)?;
        }
        ClientMessage::SayToAll { text } => {
            people::say(core, &mut allowances.chat, player, text, true)?;
        }
        ClientMessage::Export { race, page } => racing::send_export(core, from, player, race, page),
        ClientMessage::JoinRace { race } => {
            racing::join_running(core, player, race)?;
            // Their start may be due at once.
            timers::advance(core, core.now);
        }
        ClientMessage::GiveUp { race } => racing::give_up(core, player, race)?,
        ClientMessage::Leave => people::unseat(core, player, false),
        ClientMessage::Configure(change) => lobby::configure(as_host(core)?, player, change)?,
        ClientMessage::Lock { locked } => lobby::lock(as_host(core)?, locked),
        ClientMessage::Remove { player } => people::remove(core, asker, player)?,
        ClientMessage::HandOver { player } => people::hand_over(as_host(core)?, asker, player)?,
        ClientMessage::AddHonestBot { level } => people::add_honest_bot(as_host(core)?, level)?,
        ClientMessage::AddBot { level } => people::add_bot(as_host(core)?, level)?,
        ClientMessage::HeadStart { player, secs } => {
            lobby::give_head_start(as_host(core)?, player, secs)?;
        }
        ClientMessage::OpenBoards { open } => lobby::open_boards(as_host(core)?, open),
        ClientMessage::NewSeries => lobby::clear_series(as_host(core)?, player)?,
        ClientMessage::Start => lobby::start(as_host(core)?, player)?,
        ClientMessage::Pause { race, paused } => racing::pause(as_host(core)?, race, paused)?,
        ClientMessage::EndRace { race } => racing::end_early(as_host(core)?, race)?,
        ClientMessage::LookUp { query } => look_up(core, from, player, query),
        ClientMessage::SetColour { colour } => people::set_colour(core, player, colour)?,
        ClientMessage::SetLink { key } => people::set_link(core, player, key),
        ClientMessage::SignOutOthers => people::sign_out_others(core, player),
        ClientMessage::Resign { forget } => people::resign(core, player, forget)?,
        ClientMessage::AnswerClaim { number, player } => {
            people::answer_claim(core, asker, number, player)?;
        }
        ClientMessage::NameRoom { name } => lobby::name_room(as_owner(core)?, name)?,
        ClientMessage::Appoint { player, host } => people::appoint(as_owner(core)?, player, host)?,
        ClientMessage::Readmit { player } => people::readmit(as_owner(core)?, player)?,
        ClientMessage::DeleteRoom => people::delete_room(as_owner(core)?),
        ClientMessage::Begin { race } => open::begin(core, player, race)?,
        ClientMessage::Pass { race } => open::pass(core, player, race)?,
        ClientMessage::OpenRace => open::order_unattended(as_host(core)?)?,
        ClientMessage::CloseRace { race } => open::close_early(core, player, race)?,
        ClientMessage::SetDaily { daily } => open::set_daily(as_owner(core)?, daily)?,
        ClientMessage::ClearNews => open::clear_news(core, player),
        ClientMessage::Hello(_) | ClientMessage::Peek { .. } => {
            return Err(Problem::new(ProblemCode::NotNow, "You are already in a room."));
        }
        _ => return Err(ProblemCode::UnknownMessage.into()),
    }
    Ok(())
}

fn as_host(core: &mut Core, player: PlayerId) -> Result<&mut Core, ProblemCode> {
    if core.state().host == Some(player) { Ok(core) } else { Err(ProblemCode::NotHost) }
}

fn as_owner(core: &mut Core, player: PlayerId) -> Result<&mut Core, ProblemCode> {
    if core.state().roster.rank(player) == Rank::Owner {
        Ok(core)
    } else {
        Err(ProblemCode::NotOwner)
    }
}

fn look_up(core: &mut Core, from: ConnectionId, player: PlayerId, query: Query) {
    let state = core.state();
    // An answer may hold a name that is being kept from racers, or how a ghost will finish.
    if state.is_playing(player) {
        let problem = Problem::new(ProblemCode::NotNow, "That can wait until your race is over.");
        return core.announce().send(player, &ServerMessage::NotFound { query, problem });
    }
    if let Some(found) = open::look_up(state, player, query) {
        return core.announce().send(player, &ServerMessage::Found { query, found });
    }
    let uncounted = state.open.unsettled().map(|open| &open.race).chain(state.running());
    let racers = state.seats.iter().filter(|seat| seat.is_person() && seat.role == Role::Racer);
    let question = Question {
        query,
        roster: state.roster.clone(),
        racers: racers.map(|seat| seat.id).collect(),
        settings: state.setup.settings,
        next_race: state.next_race(),
        first_uncounted: uncounted.map(|race| race.terms.id).min().unwrap_or(state.next_race()),
    };
    core.outbox.push(Output::LookUp(from, Box::new(question)));
}
