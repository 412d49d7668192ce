//! What the table remembers of a game, and what each action does to that.

use egui::{Rect, Ui};
use spider_engine::{Board, Hint, IllegalMove, Move, Shift, View};
use spider_protocol::{Input, PlayError};

use super::{
    Play, finish,
    hand::{Cursor, Grab},
    layout::{self, Fit, Layout},
    narration,
    remark::Remark,
};
use crate::{cue::Cue, words::Explain};

/// What a button, a key or a gesture asks for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Action {
    Play(Input),
    Redo,
    Restart,
    Hint,
    BestMove,
    /// Plays out a routine ending.
    Finish,
    ListMoves,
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
    /// While a routine ending is played out, when its next move is due.
    pub(super) finishing: Option<f64>,
    /// Whether the player has been told that the ending is routine.
    pub(super) has_offered_finish: bool,
    pub(super) told_hint: Option<Move>,
    pub(super) lists_moves: bool,
    /// They are raised at the end of the frame.
    pub(super) cues: Vec<Cue>,
    pub(super) fit: Fit,
    pub(super) now: f64,
}

impl State {
    pub(super) fn complain(&mut self, why: impl Into<String>) {
        self.say(Remark::refusal(why.into(), None, self.now));
    }

    pub(super) fn advise(&mut self, text: &str) {
        self.say(Remark::advice(text, self.now));
    }

    pub(super) fn say(&mut self, remark: Remark) {
        let text = remark.text.clone();
        self.cues.push(if remark.refused { Cue::Refusal(text) } else { Cue::Words(text) });
        self.remark = Some(remark);
    }

    pub(super) fn layout(&self, area: Rect, view: &View) -> Layout {
        Layout::new(area, &layout::heights(view.board()), self.spread, self.fit)
    }

    pub(super) fn act(&mut self, action: Action, game: &mut dyn Play) {
        self.restart = if action == Action::Restart { Restart::Asking } else { Restart::No };
        self.finishing = None;
        match action {
            Action::Play(input) => self.play(input, game),
            Action::Redo => match self.redo(game.view()) {
                Some(next) => self.play(next.into(), game),
                None => self.complain(t!("there-is-nothing-to-redo")),
            },
            Action::Hint => self.next_hint(game),
            Action::BestMove => self.asked_for_best = game.has_a_coach(),
            Action::Finish => self.finishing = game.may_finish().then_some(self.now),
            Action::ListMoves => self.lists_moves = true,
            Action::Restart => {}
        }
    }

    pub(super) fn play(&mut self, input: Input, game: &mut dyn Play) {
        self.hint = None;
        self.spread = None;
        self.remark = None;
        if let Err(error) = game.play(input) {
            let marks_gaps = error == PlayError::Illegal(IllegalMove::EmptyColumn);
            self.say(Remark {
                marks_gaps,
                ..Remark::refusal(error.explain(), column_of(input), self.now)
            });
        }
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

    /// Offers to finish, or makes the next move of that.
    pub(super) fn continue_finish(&mut self, ui: &Ui, game: &mut dyn Play) {
        let Some(next) = routine_move(game) else { return self.finishing = None };
        if !std::mem::replace(&mut self.has_offered_finish, true) && self.finishing.is_none() {
            self.advise(t!("the-rest-is-routine"));
            ui.ctx().request_repaint();
        }
        if self.finishing.is_some_and(|due| due <= self.now) {
            self.play(Move::from(next).into(), game);
            self.finishing = self.remark.is_none().then_some(self.now + finish::MOVE_EVERY_SECS);
        }
        self.finishing.inspect(|due| ui.ctx().request_repaint_after_secs((due - self.now) as f32));
    }

    pub(super) fn next_hint(&mut self, game: &dyn Play) {
        if !game.rules().hints {
            return self.complain(t!("the-host-has-switched"));
        }
        let hints = game.hints();
        let index = self.hint.map_or(0, |(index, _)| index + 1).checked_rem(hints.len());
        self.hint = index.map(|index| (index, hints[index]));
        let advice = match self.hint {
            None if game.view().awaits_deal() => None,
            None => Some(t!("no-useful-move-try-undoing")),
            Some((_, Hint::FillGap(_))) => Some(t!("fill-the-gaps-then-deal")),
            Some((_, Hint::Deal)) => Some(t!("deal-a-new-row")),
            Some(_) => None,
        };
        self.remark = None;
        advice.inspect(|text| self.advise(text));
        self.told_hint = None;
    }

    /// Says what is pointed out, whoever has done that.
    pub(super) fn tell_hint(&mut self, board: &Board) {
        let hint = self.hint.map(|(_, hint)| Move::from(hint));
        if std::mem::replace(&mut self.told_hint, hint) != hint
            && let Some(Move::Shift(shift)) = hint
        {
            self.cues.extend(narration::shift(board, shift).map(Cue::Words));
        }
    }
}

pub(super) fn routine_move(game: &dyn Play) -> Option<Shift> {
    let is_allowed = game.may_finish() && !game.rules().is_finished(game.view().board());
    is_allowed.then(|| finish::next_move(game.view()))?
}

/// The column at which a refusal of this input is shown.
fn column_of(input: Input) -> Option<usize> {
    match input {
        Input::Move(Move::Shift(shift)) => Some(shift.to.into()),
        Input::Tap { from, .. } => Some(from),
        Input::Move(Move::Deal | Move::Undo) => None,
    }
}
