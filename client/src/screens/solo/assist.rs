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
            Self::Searching { .. } => (t!("looking-for-a-win").into(), t!("stop")),
            Self::Showing { line, .. } => {
                (t!("showing-a-win-moves", count = line.len()), t!("stop"))
            }
            Self::Answered(Outcome::Won(line)) => {
                (t!("yes-it-can-be-won", count = line.len()), t!("ok"))
            }
            Self::Answered(Outcome::NoWin) => (t!("no-no-win-exists").into(), t!("ok")),
            Self::Answered(Outcome::NotFound) => (t!("no-win-was-found").into(), t!("ok")),
        };
        widgets::strip(ui, "assist", &text, |ui| {
            if ui.secondary(dismiss).clicked() {
                *self = Self::Idle;
            }
            if let Self::Answered(Outcome::Won(line)) = self
                && ui.primary(t!("show-me")).clicked()
            {
                *self = Self::Showing { line: std::mem::take(line).into(), next_at: 0.0 };
            }
            if matches!(self, Self::Answered(Outcome::NotFound))
                && ui.secondary(t!("look-longer")).clicked()
            {
                let search = BackgroundSearch::at_length(&game.game);
                *self = Self::Searching { search, help: Help::Say };
            }
        });
    }
}
