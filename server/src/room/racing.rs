//! From the cards to the results.

use std::cmp::Ordering;

use spider_engine::{Move, Reveals};
use spider_protocol::{
    Ending, MoveNumber, PlayerId, Problem, ProblemCode, RaceId, ServerMessage, limits,
};

use super::{Event, Room, state::Misfit};

impl Room {
    pub(super) fn give_cards(&mut self) {
        self.cards_given = true;
        let racers = self.state.race.iter().flat_map(|race| &race.racers);
        for player in racers.map(|racer| racer.id).collect::<Vec<_>>() {
            self.send_board(player);
        }
    }

    pub(super) fn answer_move(
        &mut self,
        player: PlayerId,
        race: RaceId,
        number: MoveNumber,
        play: Move,
    ) {
        let answer = match self.take_move(player, race, number, play) {
            Ok(cards) => ServerMessage::Ack { race, number, cards: cards.to_vec() },
            Err(problem) => {
                let racer = self.state.race.as_ref().and_then(|race| race.racer(player));
                let board = racer.filter(|_| problem.code == ProblemCode::IllegalMove);
                let board = board.map(|racer| racer.snapshot(race));
                ServerMessage::Refused { race, number, problem, board }
            }
        };
        self.send(player, &answer);
        self.end_if_all_done();
    }

    fn take_move(
        &mut self,
        player: PlayerId,
        race: RaceId,
        number: MoveNumber,
        play: Move,
    ) -> Result<Reveals, Problem> {
        let race = self.state.race.as_ref().filter(|known| known.id == race && self.cards_given);
        let racer = race.and_then(|race| race.racer(player)).ok_or(ProblemCode::NotRacing)?;
        match number.cmp(&racer.next_number()) {
            // A repeat is acknowledged again, even after the race, but never made again.
            Ordering::Less if number >= MoveNumber::FIRST => Ok(Reveals::new()),
            Ordering::Equal if racer.actions >= limits::ACTIONS_PER_RACE => {
                let message =
                    format!("A race allows {} moves and undos.", limits::ACTIONS_PER_RACE);
                Err(Problem::new(ProblemCode::Limit, message))
            }
            Ordering::Equal => self.play(player, play),
            _ => Err(ProblemCode::OutOfOrder.into()),
        }
    }

    pub(super) fn play_scripted(&mut self, bot: PlayerId, play: Move) {
        if self.play(bot, play).is_err() {
            self.retire(bot);
        }
        self.end_if_all_done();
    }

    /// The one way in which anyone moves, person or bot.
    fn play(&mut self, player: PlayerId, play: Move) -> Result<Reveals, Problem> {
        let ends_at = |room: &Self| room.state.race.as_ref().map(|race| race.ends_at);
        let before = ends_at(self);
        let moved = Event::Moved { player, play, at: self.clock.read(self.now) };
        let reveals = self.record(moved).map_err(|misfit| match misfit {
            Misfit::Illegal(why) => Problem::new(ProblemCode::IllegalMove, why),
            Misfit::NoSeat | Misfit::NotRacing => ProblemCode::NotRacing.into(),
        })?;
        if ends_at(self) == before {
            self.standings_changed();
        } else {
            self.room_changed();
        }
        Ok(reveals)
    }

    pub(super) fn give_up(&mut self, player: PlayerId, race: RaceId) -> Result<(), Problem> {
        let running = self.state.running().filter(|running| running.id == race);
        running.filter(|race| race.is_racing(player)).ok_or(ProblemCode::NotRacing)?;
        self.retire(player);
        Ok(())
    }

    /// Ends a player's race, if they are in one.
    pub(super) fn retire(&mut self, player: PlayerId) {
        if self.state.running().is_some_and(|race| race.is_racing(player)) {
            self.decide(Event::GaveUp { player });
            self.standings_changed();
            self.end_if_all_done();
        }
    }

    pub(super) fn end_early(&mut self, race: RaceId) -> Result<(), Problem> {
        if self.state.running().is_none_or(|running| running.id != race) {
            return Err(Problem::new(ProblemCode::NotNow, "That race is already over."));
        }
        self.end(Ending::Host);
        Ok(())
    }

    fn end_if_all_done(&mut self) {
        if self
            .state
            .running()
            .is_some_and(|race| race.racers.iter().all(|racer| racer.done.is_some()))
        {
            self.end(Ending::AllDone);
        }
    }

    pub(super) fn end(&mut self, ending: Ending) {
        self.decide(Event::Ended { ending, at: self.clock.read(self.now) });
        if let Some(results) = self.results() {
            self.broadcast(&ServerMessage::Results(results));
        }
        self.announce_room();
    }
}
