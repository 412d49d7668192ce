//! What the table remembers of a game, and what each action does to that.

use egui::{Rect, Ui};
use spider_engine::{Hint, IllegalMove, Move, View};
use spider_protocol::{Input, PlayError};

use super::{
    Play,
    hand::{Cursor, Grab},
    layout::{self, Layout},
    remark::Remark,
};

/// What a button, a key or a gesture asks for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Action {
    Play(Input),
    Redo,
    Restart,
    Hint,
    BestMove,
}

impl Action {
    pub(super) const UNDO: Self = Self::Play(Input::Move(Move::Undo));
    pub(super) const DEAL: Self = Self::Play(Input::Move(Move::Deal));
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Restart {
    #[default]
    No,
    Asking,
    Undoing,
}

#[derive(Default)]
pub(super) struct State {
    pub(super) stock_pressed: bool,
    pub(super) grab: Option<Grab>,
    pub(super) cursor: Option<Cursor>,
    /// The hint on show, and its place in the list.
    pub(super) hint: Option<(usize, Hint)>,
    /// Whether the best move has been asked for, and the screen has yet to hear of it.
    pub(super) asked_for_best: bool,
    pub(super) remark: Option<Remark>,
    /// The column that was asked to spread out.
    pub(super) spread: Option<usize>,
    /// The furthest line that passes through the present position. Redo follows it.
    pub(super) future: Vec<Move>,
    pub(super) restart: Restart,
    pub(super) now: f64,
}

impl State {
    pub(super) fn complain(&mut self, why: impl std::fmt::Display) {
        self.remark = Some(Remark::refusal(why.to_string(), None, self.now));
    }

    pub(super) fn layout(&self, area: Rect, view: &View) -> Layout {
        Layout::new(area, &layout::heights(view.board()), self.spread)
    }

    pub(super) fn act(&mut self, action: Action, game: &mut dyn Play) {
        self.restart = if action == Action::Restart { Restart::Asking } else { Restart::No };
        match action {
            Action::Play(input) => self.play(input, game),
            Action::Redo => match self.redo(game.view()) {
                Some(next) => self.play(next.into(), game),
                None => self.complain("There is nothing to redo"),
            },
            Action::Hint => self.next_hint(game),
            Action::BestMove => self.asked_for_best = game.has_a_coach(),
            Action::Restart => {}
        }
    }

    pub(super) fn play(&mut self, input: Input, game: &mut dyn Play) {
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

    pub(super) fn redo(&self, view: &View) -> Option<Move> {
        self.future.get(view.moves() as usize).copied()
    }

    pub(super) fn follow(&mut self, view: &View) {
        if !view.line().eq(self.future.iter().copied().take(view.line().len())) {
            self.future = view.line().collect();
            self.hint = None;
        }
    }

    /// A restart is undo after undo, so that a race needs no rule for it and Redo reverses it.
    pub(super) fn continue_restart(&mut self, ui: &Ui, game: &mut dyn Play) {
        if self.restart != Restart::Undoing {
            return;
        }
        for _ in 0..game.undo_burst().min(game.view().moves() as usize) {
            let before = game.view().moves();
            self.play(Move::Undo.into(), game);
            if game.view().moves() == before {
                break;
            }
        }
        if game.view().moves() == 0 || self.remark.is_some() {
            self.restart = Restart::No;
        }
        ui.ctx().request_repaint();
    }

    pub(super) fn next_hint(&mut self, game: &dyn Play) {
        if !game.rules().hints {
            return self.complain("The host has switched hints off");
        }
        let hints = game.hints();
        let index = self.hint.map_or(0, |(index, _)| index + 1).checked_rem(hints.len());
        self.hint = index.map(|index| (index, hints[index]));
        let advice = match self.hint {
            None if game.view().awaits_deal() => None,
            None => Some("No useful move. Try undoing"),
            Some((_, Hint::FillGap(_))) => Some("Fill the gaps, then deal"),
            Some((_, Hint::Deal)) => Some("Deal a new row"),
            Some(_) => None,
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
