//! One racer's game, at any moment of the race.

use spider_engine::{Deal, Game, Move};
use spider_protocol::{Entry, Export, Mark, PlayerId, RaceTime, Trace};

use crate::names::ordinal;

pub(super) struct Track {
    pub(super) name: String,
    pub(super) moves: Vec<Move>,
    pub(super) times: Vec<RaceTime>,
    pub(super) trace: Trace,
    /// The game after `made` moves.
    pub(super) game: Game,
    pub(super) made: usize,
}

impl Track {
    /// A plain game record has no times, so it is played at a move a second.
    pub(super) fn of(entry: &Entry, number: u32, deal: &Deal) -> Self {
        let name =
            entry.name.as_ref().map_or_else(|| format!("Game {number}"), ToString::to_string);
        let name =
            entry.place.map_or_else(|| name.clone(), |place| format!("{} {name}", ordinal(place)));
        let steady = (1..=entry.moves.len() as i64).map(|count| RaceTime(1000 * count));
        let times =
            if entry.times_ms.is_empty() { steady.collect() } else { entry.times_ms.clone() };
        Self::new(name, entry.player.unwrap_or(PlayerId(number)), deal, entry.moves.clone(), times)
    }

    /// The solver has no pace of its own, so its line to the finish is spread evenly over the race.
    pub(super) fn of_solver(
        mut line: Vec<Move>,
        export: &Export,
        length: RaceTime,
        colour_of: PlayerId,
    ) -> Self {
        let (deal, mut game) = (&export.deal, Game::new(export.deal.clone()));
        let finish = export.entries.first().and_then(|entry| entry.finish_runs).unwrap_or(u8::MAX);
        let finishes = |&next: &Move| game.play(next).is_ok() && game.board().runs() >= finish;
        line.truncate(line.iter().position(finishes).map_or(line.len(), |last| last + 1));
        let count = line.len() as i64;
        let times =
            (1..=count).map(|made| RaceTime(length.0.saturating_mul(made) / count)).collect();
        Self::new("Solver".into(), colour_of, deal, line, times)
    }

    fn new(
        name: String,
        player: PlayerId,
        deal: &Deal,
        moves: Vec<Move>,
        times: Vec<RaceTime>,
    ) -> Self {
        let (mut game, mut trace) = (Game::new(deal.clone()), Trace::new(player));
        for (&next, &at) in moves.iter().zip(&times) {
            _ = game.play(next);
            trace.note(Mark { at, runs: game.board().runs(), progress: game.board().progress() });
        }
        Self { name, made: moves.len(), moves, times, trace, game }
    }

    pub(super) fn made_by(&self, time: RaceTime) -> usize {
        self.times.partition_point(|&at| at <= time)
    }

    /// Going back starts again from the deal, since a won game can't be undone.
    pub(super) fn seek(&mut self, made: usize) {
        if made < self.made {
            (self.game, self.made) = (Game::new(self.game.deal().clone()), 0);
        }
        self.moves[self.made..made].iter().for_each(|&next| _ = self.game.play(next));
        self.made = made;
    }

    /// How many moves two racers made alike before they first did otherwise.
    pub(super) fn parts_from(&self, other: &Self) -> usize {
        self.moves.iter().zip(&other.moves).take_while(|(ours, theirs)| ours == theirs).count()
    }
}
