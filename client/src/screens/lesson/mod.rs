//! A first lesson, on the real table.

mod script;

use egui::Ui;
use spider_engine::{Game, Hint, Move, Suits, View};
use spider_protocol::{Input, PlayError};

use self::script::{STEPS, game_after, next_move};
use super::{Actions, Route, Start};
use crate::{
    art::Icon,
    store::Prefs,
    table::{Play, Table, as_hint},
    widgets::{self, Buttons},
};

pub(crate) struct Lesson {
    pupil: Pupil,
    table: Table,
}

/// A game that takes only the lesson's next move.
struct Pupil {
    game: Game,
    step: usize,
    /// Whether it has just left out a move that the rules allow.
    has_strayed: bool,
}

impl Lesson {
    pub(crate) fn at(step: usize) -> Option<Self> {
        let step = step.min(STEPS.len());
        let pupil = Pupil { game: game_after(step)?, step, has_strayed: false };
        Some(Self { pupil, table: Table::default() })
    }

    pub(crate) fn step(&self) -> usize {
        self.pupil.step
    }

    pub(crate) fn ui(&mut self, ui: &mut Ui, in_a_room: bool, prefs: &Prefs, out: &mut Actions) {
        let step = self.pupil.step;
        let title = if step < STEPS.len() {
            t!("lesson-title", step = step + 1, steps = STEPS.len())
        } else {
            t!("thats-spider").into()
        };
        if widgets::title_bar(ui, &title) {
            out.go(Route::Back);
        }
        widgets::tray(ui, "lesson", 128.0, |ui| {
            ui.add_space(4.0);
            widgets::says(ui, script::words(step));
            if step == STEPS.len()
                && !in_a_room
                && widgets::rows(ui, |ui| ui.primary(t!("play-a-game-with-1")).clicked())
            {
                out.go(Route::Solo(Start::Switch(Suits::One)));
            }
        });
        self.table.ui(ui, &mut self.pupil, prefs);
        self.table.point_out(next_move(self.pupil.step));
        if std::mem::take(&mut self.pupil.has_strayed) && step < STEPS.len() {
            self.table.advise(t!("fine-in-a-real"));
            ui.ctx().request_repaint();
        }
    }
}

impl Play for Pupil {
    fn view(&self) -> &View {
        self.game.view()
    }

    fn play(&mut self, input: Input) -> Result<(), PlayError> {
        let next = match (input, next_move(self.step)) {
            (Input::Tap { from, count }, Some(Move::Shift(shift)))
                if shift.parts() == (from, shift.to.into(), count) =>
            {
                shift.into()
            }
            _ => input.resolve(self.game.view())?,
        };
        self.game.view().check(next)?;
        self.has_strayed = Some(next) != next_move(self.step);
        if !self.has_strayed {
            self.game.play(next)?;
            self.step += 1;
        }
        Ok(())
    }

    fn hints(&self) -> Vec<Hint> {
        next_move(self.step).and_then(as_hint).into_iter().collect()
    }

    fn undo_burst(&self) -> usize {
        1
    }
}

/// Offers the lesson, until the player takes it, declines it or begins a game.
pub(crate) fn offer_ui(ui: &mut Ui, prefs: &mut Prefs, out: &mut Actions) {
    if prefs.is_past_lesson {
        return;
    }
    widgets::strip(ui, "offer", t!("new-to-spider"), |ui| {
        prefs.is_past_lesson =
            widgets::icon_button(ui, Icon::Close, t!("no-lesson-thanks")).clicked();
        if ui.primary(t!("learn-in-2-minutes")).clicked() {
            out.go(Route::Lesson(0));
        }
    });
}
