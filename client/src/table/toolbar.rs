use egui::{Context, Response, Ui};
use spider_engine::{HouseRules, Move, UndoRule, View};

use super::{
    Play,
    state::{Action, Restart, State, routine_move},
};
use crate::{
    art::Icon,
    widgets::{self, Answer, Confirm, Repeat},
};

const REPEAT_AFTER_SECS: f64 = 0.4;
const REPEAT_EVERY_SECS: f64 = 0.09;

#[derive(Default)]
pub(super) struct Toolbar {
    undo: Option<Hold>,
}

/// A button that is being held down.
#[derive(Clone, Copy)]
struct Hold {
    repeats_at: f64,
    has_repeated: bool,
}

impl Toolbar {
    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        table: &mut State,
        game: &mut dyn Play,
        button_width: f32,
    ) {
        table.now = ui.input(|input| input.time);
        table.follow(game.view());
        let (view, rules) = (game.view(), game.rules());
        let live = !rules.is_finished(view.board());
        let undos_left = match rules.undo {
            UndoRule::Limited { count } => Some(count.saturating_sub(view.undos())),
            _ => None,
        };
        let undo = undos_left.map_or(t!("tool-undo").into(), |left| t!("tool-undo-limited", left));
        let can_undo = view.moves() > 0 && rules.check(view, Move::Undo).is_ok();
        let can_restart = can_undo && reaches_the_start(view, rules);
        let mut buttons = vec![
            (Action::UNDO, Icon::Undo, undo.as_str(), can_undo),
            (Action::Redo, Icon::Redo, t!("tool-redo"), table.redo(view).is_some()),
            (Action::Restart, Icon::Restart, t!("tool-restart"), can_restart),
            (Action::Hint, Icon::Hint, t!("tool-hint"), rules.hints),
            (Action::BestMove, Icon::Star, t!("tool-best-move"), true),
            // With no stock left, its button is free, and no card has to make way for another.
            match routine_move(game) {
                Some(_) => (Action::Finish, Icon::Flag, t!("tool-finish"), true),
                None => (Action::DEAL, Icon::Deal, t!("tool-deal"), view.board().stock_left() > 0),
            },
        ];
        let has_a_coach = game.has_a_coach();
        buttons.retain(|it| it.0 != Action::BestMove || has_a_coach);
        if table.fit.left_handed {
            buttons.reverse();
        }
        let names = buttons.iter().map(|it| it.2);
        let room = ui.available_width().min(button_width * buttons.len() as f32);
        let widths = widgets::tool_widths(ui, names, room);
        for ((action, icon, label, enabled), button_width) in buttons.into_iter().zip(widths) {
            let repeat = match action {
                Action::UNDO | Action::Redo | Action::Hint => Repeat::Quickly,
                _ => Repeat::Rarely,
            };
            let button = widgets::tool(ui, icon, label, button_width, live && enabled, repeat);
            let pressed = if action == Action::UNDO {
                self.held_or_clicked(&button, table.now)
            } else {
                button.clicked()
            };
            if pressed {
                table.act(action, game);
            }
        }
    }

    /// A click counts once. A hold repeats, and its release does not count again.
    fn held_or_clicked(&mut self, button: &Response, now: f64) -> bool {
        let down = button.ctx.input(|input| input.pointer.primary_down());
        let held = button.is_pointer_button_down_on() || (self.undo.is_some() && down);
        if !(held && button.enabled()) {
            let repeated = self.undo.take().is_some_and(|hold| hold.has_repeated);
            return button.clicked() && !repeated;
        }
        button.ctx.request_repaint();
        let first = Hold { repeats_at: now + REPEAT_AFTER_SECS, has_repeated: false };
        let repeats = self.undo.get_or_insert(first).repeats_at <= now;
        if repeats {
            self.undo = Some(Hold { repeats_at: now + REPEAT_EVERY_SECS, has_repeated: true });
        }
        repeats
    }
}

pub(super) fn restart_ui(table: &mut State, ctx: &Context, game: &dyn Play) {
    if table.restart != Restart::Asking {
        return;
    }
    let (view, moves) = (game.view(), t!("count-moves", count = game.view().moves()));
    let detail = match game.rules().undo {
        UndoRule::Limited { count } => {
            let left = t!("count-undos", count = count.saturating_sub(view.undos()));
            t!("that-takes-back-moves", moves, count = view.moves(), left)
        }
        _ => t!("that-takes-back-moves-to", moves),
    };
    table.restart = match Confirm::new(t!("restart"), &detail, t!("yes-restart")).ui(ctx) {
        Answer::Pending => Restart::Asking,
        Answer::Yes => Restart::Undoing,
        Answer::No => Restart::No,
    };
}

/// A restart that could only get part of the way would be no restart, and might waste every undo.
fn reaches_the_start(view: &View, rules: HouseRules) -> bool {
    if rules.undo == UndoRule::Unlimited {
        return true;
    }
    let mut view = view.clone();
    while rules.check(&view, Move::Undo).and_then(|()| view.play(Move::Undo)).is_ok() {}
    view.moves() == 0
}
