//! What a screen reader, or a test, finds on the table.

use egui::{Id, Role, Sense, Ui, WidgetInfo, accesskit};
use spider_engine::{Board, COLUMNS, Face, Slot};
use spider_protocol::Input;

use super::{
    Play,
    layout::Layout,
    state::{Action, State},
};
use crate::{widgets, words};

fn card_id(ui: &Ui, slot: Slot) -> Id {
    ui.make_persistent_id(("card", slot))
}

fn stock_id(ui: &Ui) -> Id {
    ui.make_persistent_id("stock")
}

pub(super) fn describe(ui: &Ui, layout: &Layout, board: &Board, finish_runs: usize) {
    let label = |rect, id, role, text: &dyn Fn() -> String| {
        let sense = if role == Role::Button { Sense::CLICK } else { Sense::hover() };
        ui.interact(rect, id, sense).widget_info(|| WidgetInfo::labeled(role, true, text()));
    };
    for (index, column) in layout.columns.iter().enumerate() {
        let number = index + 1;
        if column.cards.is_empty() {
            let id = ui.make_persistent_id(("gap", index));
            label(column.base, id, Role::Image, &|| t!("column-number-empty", number));
        }
        for (depth, (slot, face)) in board.faces(index).enumerate() {
            let role = if face == Face::Down { Role::Image } else { Role::Button };
            label(column.visible(depth), card_id(ui, slot), role, &|| {
                let name = match face {
                    Face::Up(card) => words::card(card),
                    Face::Unknown => t!("turning-up").into(),
                    Face::Down => t!("face-down").into(),
                };
                t!("card-in-column", number, depth = depth + 1, name)
            });
        }
    }
    for (index, column) in layout.columns.iter().enumerate() {
        if column.is_cramped() && layout.spread.is_none() {
            let id = ui.make_persistent_id(("badge", index));
            label(column.badge(), id, Role::Image, &|| {
                t!("spread-column-number", number = index + 1)
            });
        }
    }
    let stock = || t!("stock", rows = board.stock_left());
    label(layout.stock_area(), stock_id(ui), Role::Button, &stock);
    let runs = || t!("complete-runs-runs-of-all", runs = board.runs(), all = finish_runs);
    label(
        layout.runs[0].union(layout.runs[finish_runs - 1]),
        ui.make_persistent_id("runs"),
        Role::Image,
        &runs,
    );
}

/// A screen reader's click on a card is a tap.
pub(super) fn take_input(table: &mut State, ui: &Ui, game: &mut dyn Play) {
    if widgets::unseen_button(ui, t!("legal-moves")) {
        table.act(Action::ListMoves, game);
    }
    let asked = |event: &egui::Event| matches!(event, egui::Event::AccessKitActionRequest(_));
    if !ui.input(|input| input.events.iter().any(asked)) {
        return;
    }
    let clicked =
        |id| ui.input(|input| input.has_accesskit_action_request(id, accesskit::Action::Click));
    let tapped = (0..COLUMNS).find_map(|from| {
        let slots = game.view().board().columns()[from].slots();
        let above = slots.iter().rev().position(|&slot| clicked(card_id(ui, slot)))?;
        Some(Action::Play(Input::Tap { from, count: above + 1 }))
    });
    if let Some(action) = tapped.or(clicked(stock_id(ui)).then_some(Action::DEAL)) {
        table.act(action, game);
    }
}
