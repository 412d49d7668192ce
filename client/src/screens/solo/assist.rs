//! "Can this still be won?" and "Show me a win".

use std::collections::VecDeque;

use egui::Ui;
use spider_engine::Move;
use spider_solver::Outcome;

use crate::{
    search::BackgroundSearch,
    store::SoloGame,
    table::Play,
    widgets::{self, Buttons},
    words::counted,
};

const SHOW_EVERY_SECS: f64 = 0.45;

/// What the solver is asked to do about a win.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Help {
    Say,
    Show,
    /// To say where it was lost, in a review.
    Review,
}

pub(super) enum Assist {
    Idle,
    Searching { search: BackgroundSearch, help: Help },
    Answered(Outcome),
    Showing { line: VecDeque<Move>, next_at: f64 },
}

impl Assist {
    pub(super) fn ask(game: &mut SoloGame, help: Help) -> Self {
        (game.assisted, game.started) = (true, true);
        if help == Help::Review {
            return Self::Idle;
        }
        Self::Searching { search: BackgroundSearch::about(&game.game), help }
    }

    /// Does a frame's worth of work.
    pub(super) fn advance(&mut self, ui: &Ui, game: &mut SoloGame) {
        let now = ui.input(|input| input.time);
        match self {
            Self::Searching { search, help } => match search.advance(ui.ctx()) {
                Some(Outcome::Won(line)) if *help == Help::Show => {
                    *self = Self::Showing { line: line.into(), next_at: now }
                }
                Some(outcome) => *self = Self::Answered(outcome),
                None => {}
            },
            Self::Showing { next_at, .. } if now < *next_at => {
                ui.ctx().request_repaint_after_secs((*next_at - now) as f32);
            }
            Self::Showing { line, next_at } => {
                ui.ctx().request_repaint();
                *next_at = now + SHOW_EVERY_SECS;
                if line.pop_front().is_none_or(|next| game.play(next.into()).is_err())
                    || line.is_empty()
                {
                    *self = Self::Idle;
                }
            }
            Self::Idle | Self::Answered(_) => {}
        }
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, game: &SoloGame) {
        let (text, dismiss) = match self {
            Self::Idle => return,
            Self::Searching { .. } => ("Looking for a win…".into(), "Stop"),
            Self::Showing { line, .. } => {
                (format!("Showing a win: {} to go", counted(line.len() as u64, "move")), "Stop")
            }
            Self::Answered(Outcome::Won(line)) => {
                (format!("Yes: it can be won in {}.", counted(line.len() as u64, "move")), "OK")
            }
            Self::Answered(Outcome::NoWin) => {
                ("No. No win exists from here, so undo.".into(), "OK")
            }
            Self::Answered(Outcome::NotFound) => ("No win was found. One may exist.".into(), "OK"),
        };
        widgets::strip(ui, "assist", &text, |ui| {
            if ui.secondary(dismiss).clicked() {
                *self = Self::Idle;
            }
            if let Self::Answered(Outcome::Won(line)) = self
                && ui.primary("Show me").clicked()
            {
                *self = Self::Showing { line: std::mem::take(line).into(), next_at: 0.0 };
            }
            if matches!(self, Self::Answered(Outcome::NotFound))
                && ui.secondary("Look longer").clicked()
            {
                let search = BackgroundSearch::at_length(&game.game);
                *self = Self::Searching { search, help: Help::Say };
            }
        });
    }
}
