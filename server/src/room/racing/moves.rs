//! Moves, and their answers.

use std::{cmp::Ordering, collections::BTreeMap};

use spider_engine::{Move, Reveals};
use spider_protocol::{
    MoveNumber, PlayerId, Problem, ProblemCode, RaceId, ServerMessage, Snapshot,
};

use super::course::{retire, see_if_done};
use crate::{
    journal::format::Event,
    limits::{self, Bucket},
    room::{core::Core, outbox::Output, state::ApplyError},
};

/// Rations the board that puts a mistaken client right, since it can be large.
#[derive(Default)]
pub(crate) struct Corrections(BTreeMap<PlayerId, Bucket>);

impl Corrections {
    fn take(&mut self, core: &Core, player: PlayerId) -> Option<Snapshot> {
        self.0.retain(|_, used| !used.is_full(core.now));
        let allowed = self.0.entry(player).or_default().take(limits::BOARD_RATE, 1, core.now);
        let race = core.state().running_for(player).filter(|_| allowed)?;
        Some(race.racer(player)?.board(race.terms.id))
    }
}

pub(crate) fn answer_move(
    core: &mut Core,
    corrections: &mut Corrections,
    player: PlayerId,
    race: RaceId,
    number: MoveNumber,
    play: Move,
) {
    let was_racing = core.state().is_playing(player);
    let answer = match take_move(core, player, race, number, play) {
        Ok(cards) => ServerMessage::Ack { race, number, cards: cards.to_vec() },
        Err(problem) => {
            let board =
                (problem.code == ProblemCode::IllegalMove).then(|| corrections.take(core, player));
            ServerMessage::Refused { race, number, problem, board: board.flatten() }
        }
    };
    core.announce().send(player, &answer);
    if was_racing {
        see_if_done(core, player);
    }
    if core.state().is_playing(player) {
        core.announce().send_rows_along(player);
    }
}

fn take_move(
    core: &mut Core,
    player: PlayerId,
    race: RaceId,
    number: MoveNumber,
    play: Move,
) -> Result<Reveals, Problem> {
    let racer = (core.state().races().filter(|known| known.terms.id == race))
        .find_map(|known| known.racer(player).filter(|racer| known.has_cards(racer)))
        .ok_or(ProblemCode::NotRacing)?;
    let is_running = core.state().running_for(player).is_some_and(|it| it.terms.id == race);
    match number.cmp(&racer.next_number()) {
        // A repeat is acknowledged again, even after the race, but never made again.
        Ordering::Less if number >= MoveNumber::FIRST => Ok(Reveals::default()),
        Ordering::Equal if number.0 > limits::ACTIONS_PER_RACE => {
            let message = format!("A race allows {} moves and undos.", limits::ACTIONS_PER_RACE);
            Err(Problem::new(ProblemCode::Limit, message))
        }
        Ordering::Equal if !is_running => Err(ProblemCode::NotRacing.into()),
        Ordering::Equal => make(core, player, play),
        _ => Err(ProblemCode::OutOfOrder.into()),
    }
}

pub(crate) fn play_scripted(core: &mut Core, bot: PlayerId, play: Option<Move>) {
    if play.is_some_and(|play| make(core, bot, play).is_ok()) {
        see_if_done(core, bot);
    } else {
        retire(core, bot);
    }
}

/// The one way in which anyone moves, person or bot.
fn make(core: &mut Core, player: PlayerId, play: Move) -> Result<Reveals, Problem> {
    let clock = core.state().running_for(player).ok_or(ProblemCode::NotRacing)?.clock;
    if !clock.is_running(core.now) {
        return Err(ProblemCode::Paused.into());
    }
    let moved = Event::Moved { player, play, at: clock.read(core.now) };
    let reveals = core.record(moved).map_err(|error| match error {
        ApplyError::Illegal(why) => Problem::new(ProblemCode::IllegalMove, why),
        ApplyError::NoSeat | ApplyError::NoMember | ApplyError::NotRacing => {
            ProblemCode::NotRacing.into()
        }
    })?;
    core.outbox.push(Output::Moved(core.now));
    core.announce().moved(player);
    Ok(reveals)
}
