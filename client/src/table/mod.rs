//! The one table, for races, solo games and replays.
//!
//! Each frame takes input first, against where the cards belong rather than where they are drawn,
//! and then paints. So input shows in the frame that brings it, and animation never delays it.

mod access;
mod celebrate;
mod keyboard;
mod layout;
mod marks;
mod motion;
mod paint;
mod pointer;
mod toolbar;

use egui::{Rect, Sense, Ui};
use spider_engine::{Hint, IllegalMove, Move, View};
use spider_protocol::{Input, PlayError};

pub(crate) use self::{celebrate::Celebration, keyboard::KEYS};
use self::{keyboard::Cursor, layout::Layout, marks::Remark, motion::Motion, pointer::Grab};
use crate::prefs::Prefs;

/// A game that can be played at the table.
pub(crate) trait Play {
    fn view(&self) -> &View;
    fn play(&mut self, input: Input) -> Result<(), PlayError>;
    /// How many undos it can take in one frame.
    fn undo_burst(&self) -> usize;
    /// The moves to suggest, best first, or why there are none to be had.
    fn hints(&self) -> Result<Vec<Hint>, &'static str> {
        Ok(self.view().hints())
    }
}

/// What a button, a key or a gesture asks for.
#[derive(Clone, Copy, PartialEq)]
enum Action {
    Play(Input),
    Redo,
    Restart,
    Hint,
}

impl Action {
    const UNDO: Self = Self::Play(Input::Move(Move::Undo));
    const DEAL: Self = Self::Play(Input::Move(Move::Deal));
}

/// What the table remembers of one game. A new game gets a new table, which cancels any drag.
#[derive(Default)]
pub(crate) struct Table {
    motion: Motion,
    grab: Option<Grab>,
    cursor: Option<Cursor>,
    /// The hint on show, and its place in the list.
    hint: Option<(usize, Hint)>,
    remark: Option<Remark>,
    /// The column that was asked to spread out.
    spread: Option<usize>,
    /// The furthest line that passes through the present position. Redo follows it.
    future: Vec<Move>,
    restarting: bool,
    /// When a held Undo button next repeats.
    repeat_at: Option<(f64, bool)>,
    now: f64,
}

impl Table {
    /// Plays and shows a game in all the space that is left.
    pub(crate) fn ui(&mut self, ui: &mut Ui, game: &mut dyn Play, prefs: &Prefs) {
        let area = ui.available_rect_before_wrap();
        ui.interact(area, ui.make_persistent_id("felt"), Sense::DRAG);
        self.now = ui.input(|input| input.time);
        self.follow(game.view());

        self.pointer_input(ui, area, game);
        self.keyboard_input(ui, area, game);
        self.access_input(ui, game);
        self.continue_restart(ui, game);

        self.show(ui, area, game.view(), prefs);
        self.stuck_ui(ui, area, game);
    }

    /// Shows a game without taking input.
    pub(crate) fn show(&mut self, ui: &Ui, area: Rect, view: &View, prefs: &Prefs) {
        self.now = ui.input(|input| input.time);
        let layout = self.layout(area, view);
        self.paint(ui, &layout, view.board(), prefs);
        self.paint_marks(ui, &layout, view.board());
        access::describe(ui, &layout, view.board());
    }

    /// Says, on the table, why something was refused.
    pub(crate) fn complain(&mut self, why: impl std::fmt::Display) {
        self.remark = Some(Remark::refusal(why.to_string(), None, self.now));
    }

    fn layout(&self, area: Rect, view: &View) -> Layout {
        Layout::new(area, &layout::heights(view.board()), self.spread)
    }

    fn act(&mut self, action: Action, game: &mut dyn Play) {
        self.restarting = action == Action::Restart;
        match action {
            Action::Play(input) => self.play(input, game),
            Action::Redo => match self.redo(game.view()) {
                Some(next) => self.play(next.into(), game),
                None => self.complain("There is nothing to redo"),
            },
            Action::Hint => self.next_hint(game),
            Action::Restart => {}
        }
    }

    fn play(&mut self, input: Input, game: &mut dyn Play) {
        self.hint = None;
        self.spread = None;
        self.remark = game.play(input).err().map(|error| {
            let gaps = error == PlayError::Illegal(IllegalMove::EmptyColumn);
            Remark {
                marks_gaps: gaps,
                ..Remark::refusal(error.to_string(), column_of(input), self.now)
            }
        });
        self.follow(game.view());
    }

    fn redo(&self, view: &View) -> Option<Move> {
        self.future.get(view.moves() as usize).copied()
    }

    fn follow(&mut self, view: &View) {
        if !view.line().eq(self.future.iter().copied().take(view.line().len())) {
            self.future = view.line().collect();
            self.hint = None;
        }
    }

    /// A restart is undo after undo, so that a race needs no rule for it and Redo reverses it.
    fn continue_restart(&mut self, ui: &Ui, game: &mut dyn Play) {
        if !self.restarting {
            return;
        }
        for _ in 0..game.undo_burst().min(game.view().moves() as usize) {
            let before = game.view().moves();
            self.play(Move::Undo.into(), game);
            if game.view().moves() == before {
                break;
            }
        }
        self.restarting = game.view().moves() > 0 && self.remark.is_none();
        ui.ctx().request_repaint();
    }

    fn next_hint(&mut self, game: &dyn Play) {
        let hints = match game.hints() {
            Ok(hints) => hints,
            Err(why) => return self.complain(why),
        };
        let index = self.hint.map_or(0, |(index, _)| index + 1).checked_rem(hints.len());
        self.hint = index.map(|index| (index, hints[index]));
        let advice = match self.hint {
            None if game.view().awaits_deal() => None,
            None => Some("No useful move. Try undoing"),
            Some((_, Hint::FillGap(_))) => Some("Fill the gaps, then deal"),
            Some((_, Hint::Deal)) => Some("Deal a new row"),
            Some((_, Hint::Improve(_))) => None,
        };
        self.remark = advice.map(|text| Remark::advice(text, self.now));
    }
}

/// The column at which a refusal of this input is shown.
fn column_of(input: Input) -> Option<usize> {
    match input {
        Input::Move(Move::Shift(shift)) => Some(shift.to.into()),
        Input::Tap { from, .. } => Some(from),
        Input::Move(Move::Deal | Move::Undo) => None,
    }
}
