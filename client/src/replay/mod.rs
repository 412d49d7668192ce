//! A finished race on one timeline, with two boards side by side.

mod screen;
mod track;

use egui::Context;
use spider_engine::Game;
use spider_protocol::{Export, PlayerId, RaceTime};

use self::track::Track;
use crate::{env::Env, table::Table, thinking::Thinking};

pub(crate) struct Replay {
    export: Export,
    /// The racers in order of place, and then the solver once it has a line.
    tracks: Vec<Track>,
    thinking: Option<Thinking>,
    /// Which track each board shows.
    boards: [(usize, Table); 2],
    length: RaceTime,
    /// In milliseconds, with fractions, so that slow frames and fast ones add up alike.
    clock: f64,
    playing: bool,
    speed: u32,
    /// When the last frame was shown.
    shown_at: Option<f64>,
    /// While set, both boards stand after this many moves, whatever the clock says.
    parted: Option<usize>,
    /// The board for which a racer is being chosen.
    choosing: Option<usize>,
    menu_open: bool,
}

impl Replay {
    pub(crate) fn new(export: Export) -> Self {
        let tracks = export
            .entries
            .iter()
            .zip(1..)
            .map(|(entry, number)| Track::of(entry, number, &export.deal));
        let tracks: Vec<Track> = tracks.collect();
        let last_move = tracks.iter().filter_map(|track| track.times.last().copied()).max();
        Self {
            thinking: Some(Thinking::about(&Game::new(export.deal.clone()))),
            // A lone racer is compared with the solver, which will be the next track.
            boards: [(0, Table::default()), (1, Table::default())],
            length: last_move.unwrap_or_default().clamp(RaceTime(1000), RaceTime(1 << 40)),
            export,
            tracks,
            clock: 0.0,
            playing: true,
            speed: 4,
            shown_at: None,
            parted: None,
            choosing: None,
            menu_open: false,
        }
    }

    fn time(&self) -> RaceTime {
        RaceTime(self.clock as i64)
    }

    fn go_to(&mut self, time: RaceTime) {
        (self.clock, self.parted) = (time.clamp(RaceTime::START, self.length).0 as f64, None);
    }

    fn toggle(&mut self) {
        self.playing = !self.playing;
        self.go_to(if self.playing && self.time() >= self.length {
            RaceTime::START
        } else {
            self.time()
        });
    }

    /// Stops at the next move on either board, or the one before.
    fn step(&mut self, forwards: bool) {
        let now = self.time();
        let times = self.shown().flat_map(|track| track.times.iter().copied());
        let to = if forwards {
            times.filter(|&at| at > now).min().unwrap_or(self.length)
        } else {
            times.filter(|&at| at < now).max().unwrap_or_default()
        };
        self.playing = false;
        self.go_to(to);
    }

    fn go_to_parting(&mut self) {
        let [one, other] = self.shown().collect::<Vec<_>>()[..] else { return };
        let alike = one.parts_from(other);
        let first = [one, other].into_iter().filter_map(|track| track.times.get(alike)).min();
        self.go_to(first.map_or(self.length, |at| RaceTime(at.0.saturating_sub(1))));
        (self.playing, self.parted) = (false, Some(alike));
    }

    fn shown(&self) -> impl Iterator<Item = &Track> {
        self.boards.iter().filter_map(|(index, _)| self.tracks.get(*index))
    }

    fn advance(&mut self, ctx: &Context, env: &mut Env) {
        if let Some(outcome) = self.thinking.as_mut().and_then(|thinking| thinking.advance(ctx)) {
            self.thinking = None;
            let unused = self
                .tracks
                .iter()
                .map(|track| track.trace.player)
                .max()
                .map_or(PlayerId::FIRST, PlayerId::next);
            match outcome.into_line() {
                Some(line) => {
                    self.tracks.push(Track::of_solver(line, &self.export, self.length, unused));
                }
                None => env.notices.tell("The solver found no win for this deal"),
            }
        }
        let now = ctx.input(|input| input.time);
        if let Some(since) = std::mem::replace(&mut self.shown_at, self.playing.then_some(now)) {
            // A hidden window does not play on.
            self.clock += (now - since).clamp(0.0, 0.5)
                * 1000.0
                * f64::from(self.speed)
                * f64::from(self.playing);
        }
        self.clock = self.clock.min(self.length.0 as f64);
        self.playing &= self.time() < self.length;
        if self.playing {
            ctx.request_repaint();
        }
    }
}
