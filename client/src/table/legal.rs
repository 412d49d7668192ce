//! Every legal move as a button, so that any of them can be made with no pointer and no keys.

use egui::Context;
use spider_engine::{Board, COLUMNS, Move, Shift};

use super::{
    Play, narration,
    state::{Action, State},
};
use crate::widgets::{self, Buttons};

pub(super) fn ui(table: &mut State, ctx: &Context, game: &mut dyn Play) {
    if !table.lists_moves {
        return;
    }
    let (view, mut chosen) = (game.view(), None);
    let named = |shift: Shift| Some((narration::shift(view.board(), shift)?, shift.into()));
    let mut moves: Vec<(String, Move)> = shifts(view.board()).filter_map(named).collect();
    moves.extend(view.check(Move::Deal).ok().map(|()| (t!("deal-a-new-row").into(), Move::Deal)));
    let is_open = widgets::dialog(ctx, t!("legal-moves"), 420.0, |ui| {
        if moves.is_empty() {
            ui.label(t!("stuck-no-card-can-move"));
        }
        widgets::rows(ui, |ui| {
            chosen = moves.iter().filter(|(label, _)| ui.secondary(label).clicked()).last();
        });
    });
    table.lists_moves = is_open && chosen.is_none();
    if let Some(&(_, next)) = chosen {
        table.act(Action::Play(next.into()), game);
    }
}

fn shifts(board: &Board) -> impl Iterator<Item = Shift> {
    let picks = (0..COLUMNS)
        .flat_map(|from| (1..=board.run_len(from)).rev().map(move |count| (from, count)));
    let all =
        picks.flat_map(|(from, count)| (0..COLUMNS).map(move |to| Shift::new(from, to, count)));
    all.filter(|&shift| board.check_shift(shift).is_ok())
}
