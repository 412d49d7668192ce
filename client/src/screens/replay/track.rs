//! One racer's game, at any moment of the race.

use spider_engine::{Deal, Game, HouseRules, Move};
use spider_protocol::{Entry, Export, PlayerId, RaceTime, Trace};
use spider_racing::{Attempt, Playback};

use crate::words;

pub(super) struct Track {
    pub(super) name: String,
    pub(super) colour: u8,
    pub(super) trace: Trace,
    pub(super) playback: Playback,
}

impl Track {
    pub(super) fn of(entry: &Entry, number: u32, deal: &Deal) -> Self {
        let name =
            entry.name.as_ref().map_or_else(|| t!("game-number", number), ToString::to_string);
        let name = entry.place.map_or_else(|| name.clone(), |place| words::placed(place, &name));
        let player = entry.player.unwrap_or(PlayerId(number));
        let colour = entry.colour.unwrap_or(player.usual_colour());
        Self::new(name, (player, colour), deal, entry.timed_moves())
    }

    /// The solver has no pace of its own, so its line to the finish is spread evenly over the race.
    pub(super) fn of_solver(
        mut line: Vec<Move>,
        export: &Export,
        length: RaceTime,
        colour: u8,
    ) -> Self {
        let (deal, mut game) = (&export.deal, Game::new(export.deal.clone()));
        let finish = export.entries.first().and_then(|entry| entry.finish_runs).unwrap_or(u8::MAX);
        let finishes = |&next: &Move| game.play(next).is_ok() && game.board().runs() >= finish;
        line.truncate(line.iter().position(finishes).map_or(line.len(), |last| last + 1));
        let count = line.len() as i64;
        let times = (1..=count).map(|made| RaceTime(length.0.saturating_mul(made) / count));
        Self::new(t!("solver").into(), (PlayerId(0), colour), deal, times.zip(line))
    }

    /// The room's rules were kept when the moves were made, so none is laid on them here.
    fn new(
        name: String,
        (player, colour): (PlayerId, u8),
        deal: &Deal,
        moves: impl Iterator<Item = (RaceTime, Move)>,
    ) -> Self {
        let mut attempt =
            Attempt::new(Game::new(deal.clone()), HouseRules::default(), RaceTime::START);
        attempt.play_all(moves);
        let trace = Trace { player, marks: attempt.marks().into() };
        Self { name, colour, trace, playback: Playback::new(attempt) }
    }

    pub(super) fn attempt(&self) -> &Attempt {
        self.playback.attempt()
    }

    /// How many moves two racers made alike before they first did otherwise.
    pub(super) fn parts_from(&self, other: &Self) -> usize {
        let pairs = self.attempt().moves().iter().zip(other.attempt().moves());
        pairs.take_while(|(ours, theirs)| ours == theirs).count()
    }
}
