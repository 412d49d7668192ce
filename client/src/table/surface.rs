use egui::{Id, Rect, Sense, Ui};
use spider_engine::{Board, Move, RUNS_TO_WIN, View};

use super::{
    Play, access, as_hint, keyboard,
    layout::{Fit, Layout},
    legal, marks,
    motion::Motion,
    narration::Narrator,
    paint::Cards,
    pointer,
    state::{Restart, State},
    toolbar::{self, Toolbar},
};
use crate::{
    store::Prefs,
    widgets::{Repeat, notices, slips},
};

/// A new game gets a new table, which cancels any drag.
#[derive(Default)]
pub(crate) struct Table {
    state: State,
    motion: Motion,
    toolbar: Toolbar,
    narrator: Narrator,
}

impl Table {
    /// A table on which Redo goes on with these moves.
    pub(crate) fn with_redo(view: &View, redo: &[Move]) -> Self {
        let future = view.line().chain(redo.iter().copied()).collect();
        Self { state: State { future, ..State::default() }, ..Self::default() }
    }

    /// The moves that Redo would play, one after another.
    pub(crate) fn redo_line(&mut self, view: &View) -> &[Move] {
        self.state.follow(view);
        &self.state.future[view.moves() as usize..]
    }

    /// Plays and shows a game in all the space that is left.
    pub(crate) fn ui(&mut self, ui: &mut Ui, game: &mut dyn Play, prefs: &Prefs) {
        marks::stuck_ui(&mut self.state, ui, game);
        let area = ui.available_rect_before_wrap();
        slips::guard(&ui.interact(area, ui.make_persistent_id("felt"), Sense::DRAG), Repeat::Soon);
        self.begin_frame(ui, prefs);
        self.state.follow(game.view());

        let moves = game.view().moves();
        pointer::take_input(&mut self.state, ui, area, game);
        keyboard::take_input(&mut self.state, ui, area, game);
        access::take_input(&mut self.state, ui, game);
        legal::ui(&mut self.state, ui.ctx(), game);
        self.state.continue_restart(ui, game);
        self.state.continue_finish(ui, game);
        if game.view().moves() != moves || self.state.asked_for_best {
            // The figures around the table were drawn before this input.
            ui.ctx().request_repaint();
        }

        let layout = self.state.layout(area, game.view());
        slips::guard_area(ui.ctx(), Id::unique("stock"), layout.stock_reach(), Repeat::Rarely);
        self.show(ui, &layout, game.view().board(), game.rules().finish_runs, prefs);
        toolbar::restart_ui(&mut self.state, ui.ctx(), game);
        self.state.tell_hint(game.view().board());
        let told = self.narrator.follow(game.view(), game.rules().finish_runs);
        told.into_iter().chain(self.state.cues.drain(..)).for_each(|cue| cue.raise(ui.ctx()));
    }

    fn begin_frame(&mut self, ui: &Ui, prefs: &Prefs) {
        self.state.now = ui.input(|input| input.time);
        self.state.fit = Fit { large_print: prefs.large_print, left_handed: prefs.left_handed };
    }

    /// Shows a game that is only watched, and that ends at so many runs.
    pub(crate) fn replay_ui(&mut self, ui: &Ui, area: Rect, view: &View, runs: u8, prefs: &Prefs) {
        self.begin_frame(ui, prefs);
        pointer::spread_input(&mut self.state, ui, area, view);
        self.show(ui, &self.state.layout(area, view), view.board(), runs, prefs);
    }

    fn show(&mut self, ui: &Ui, layout: &Layout, board: &Board, finish_runs: u8, prefs: &Prefs) {
        let finish_runs = usize::from(finish_runs).clamp(1, RUNS_TO_WIN);
        Cards { motion: &mut self.motion, table: &self.state }.paint(
            ui,
            layout,
            board,
            finish_runs,
            prefs,
        );
        marks::paint_marks(&mut self.state, ui, layout, board);
        access::describe(ui, layout, board, finish_runs);
        notices::keep_clear(ui.ctx(), layout.area, layout.cards_bottom());
    }

    /// Marks a move as a hint would, or nothing.
    pub(crate) fn point_out(&mut self, play: Option<Move>) {
        self.state.hint = play.and_then(as_hint).map(|hint| (0, hint));
    }

    /// Whether the best move has been asked for since the last call.
    pub(crate) fn take_wish_for_best(&mut self) -> bool {
        std::mem::take(&mut self.state.asked_for_best)
    }

    /// Lets go of any cards that are held.
    pub(crate) fn let_go(&mut self) {
        (self.state.grab, self.state.cursor, self.state.stock_pressed) = (None, None, false);
        (self.state.restart, self.state.finishing) = (Restart::No, None);
    }

    /// Says, on the table, why something was refused.
    pub(crate) fn complain(&mut self, why: String) {
        self.state.complain(why);
    }

    /// Says, on the table, something that is no refusal.
    pub(crate) fn advise(&mut self, text: &str) {
        self.state.advise(text);
    }

    /// The table's buttons, in a row, each about this wide at most.
    pub(super) fn toolbar_ui(&mut self, ui: &mut Ui, game: &mut dyn Play, button_width: f32) {
        self.toolbar.ui(ui, &mut self.state, game, button_width);
    }
}
