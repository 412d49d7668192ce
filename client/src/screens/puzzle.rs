//! Puzzles, one after another.

use egui::Ui;
use spider_engine::{Game, Hint, IllegalMove, Move, Suits, View};
use spider_protocol::{Input, PlayError};
use spider_solver::coach::{Goal, Puzzle};

use super::{Actions, Route};
use crate::{
    search::{for_a_slice, wait_for_coach},
    store::Prefs,
    table::{Play, Table, as_hint},
    widgets::{self, Buttons},
};

/// A puzzle's number leaves this many bits of a seed for the shuffles in which it is looked for.
const SHUFFLE_BITS: u32 = 32;

/// The same number and suit count always give the same puzzle.
pub(crate) struct PuzzleScreen {
    number: u32,
    suits: Suits,
    shuffles_tried: u32,
    solving: Option<Solving>,
    table: Table,
}

struct Solving {
    puzzle: Puzzle,
    game: Game,
    shows_answer: bool,
}

impl PuzzleScreen {
    pub(crate) fn new(prefs: &Prefs) -> Self {
        let (number, suits) = (prefs.puzzle, prefs.suits);
        Self { number, suits, shuffles_tried: 0, solving: None, table: Table::default() }
    }

    pub(crate) fn ui(&mut self, ui: &mut Ui, prefs: &mut Prefs, out: &mut Actions) {
        if widgets::title_bar(
            ui,
            &t!("puzzle-title", number = self.number.saturating_add(1), suits = self.suits),
        ) {
            out.go(Route::Back);
        }
        let wait = wait_for_coach(ui.ctx(), self.suits);
        if self.solving.is_none() && wait.is_none() {
            self.solving = for_a_slice(ui.ctx(), || self.try_a_shuffle());
        }
        let mut wants_next = false;
        widgets::tray(ui, "puzzle", 120.0, |ui| match &mut self.solving {
            Some(solving) => wants_next = solving.ui(ui),
            None => widgets::says(ui, wait.unwrap_or(t!("making-a-puzzle"))),
        });
        if let Some(solving) = &mut self.solving {
            if solving.shows_answer {
                self.table.point_out(solving.answers_next_move());
            }
            self.table.ui(ui, solving, prefs);
            if wants_next || solving.is_solved() {
                prefs.puzzle = prefs.puzzle.max(self.number.saturating_add(1));
            }
        }
        if wants_next {
            *self = Self::new(prefs);
            ui.ctx().request_repaint();
        }
    }

    fn try_a_shuffle(&mut self) -> Option<Solving> {
        self.shuffles_tried += 1;
        let seed = (u128::from(self.number) + 1) << SHUFFLE_BITS | u128::from(self.shuffles_tried);
        let goal = if self.number.is_multiple_of(2) { Goal::EmptyColumn } else { Goal::FinishRun };
        let puzzle = Puzzle::in_shuffle(self.suits, seed, goal)?;
        Some(Solving { game: puzzle.game.clone(), puzzle, shows_answer: false })
    }
}

impl Solving {
    fn made(&self) -> usize {
        (self.game.view().moves() - self.puzzle.game.view().moves()) as usize
    }

    fn is_solved(&self) -> bool {
        self.puzzle.is_solved_by(self.game.board())
    }

    /// `None` once the player has left the answer.
    fn answers_next_move(&self) -> Option<Move> {
        let (made, next) = self.puzzle.answer.split_at_checked(self.made())?;
        let is_on_it = self.game.view().line().rev().zip(made.iter().rev()).all(|(a, &b)| a == b);
        next.first().copied().filter(|_| is_on_it)
    }

    /// Says whether the next puzzle was asked for.
    fn ui(&mut self, ui: &mut Ui) -> bool {
        let (made, fewest) = (self.made(), self.puzzle.answer.len());
        let goal = match self.puzzle.goal {
            Goal::EmptyColumn => t!("empty-a-column"),
            Goal::FinishRun => t!("finish-a-run"),
        };
        widgets::says(
            ui,
            &match self.made() {
                _ if self.is_solved() && self.shows_answer => {
                    t!("that-was-the-answer", made)
                }
                count if self.is_solved() && count <= fewest => {
                    t!("solved-perfectly", made)
                }
                _ if self.is_solved() => t!("solved", made, fewest),
                0 => t!("puzzle-task", goal, fewest),
                count if count >= fewest => {
                    t!("not-there-after-moves", made)
                }
                _ => t!("puzzle-under-way", goal, fewest, made),
            },
        );
        let buttons = |ui: &mut Ui| {
            if ui
                .add_enabled_ui(self.made() > 0, |ui| {
                    widgets::drum_text_button(ui, t!("tool-undo"))
                })
                .inner
                .clicked()
            {
                _ = self.play(Move::Undo.into());
            }
            if self.is_solved() {
                return ui.primary(t!("next-puzzle")).clicked();
            }
            if ui.secondary(t!("show-the-answer")).clicked() {
                (self.game, self.shows_answer) = (self.puzzle.game.clone(), true);
            }
            ui.secondary(t!("skip")).clicked()
        };
        ui.horizontal_wrapped(buttons).inner
    }
}

impl Play for Solving {
    fn view(&self) -> &View {
        self.game.view()
    }

    fn play(&mut self, input: Input) -> Result<(), PlayError> {
        match input.resolve(self.game.view())? {
            Move::Undo if self.made() == 0 => Err(IllegalMove::NothingToUndo.into()),
            next => Ok(self.game.play(next).map(drop)?),
        }
    }

    fn hints(&self) -> Vec<Hint> {
        self.answers_next_move().and_then(as_hint).into_iter().collect()
    }

    fn undo_burst(&self) -> usize {
        1
    }
}
