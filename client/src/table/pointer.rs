//! Dragging and tapping, with a mouse or a finger.

use egui::{CursorIcon, Event, PointerButton, Pos2, Rect, Ui, Vec2};
use spider_engine::{Board, IllegalMove, View};
use spider_protocol::Input;

use super::{
    Play,
    hand::Grab,
    layout::Layout,
    remark::Remark,
    state::{Action, State},
};
use crate::words::Explain;

/// Takes events one by one, since a slow frame can hold a whole gesture.
pub(super) fn take_input(table: &mut State, ui: &Ui, area: Rect, game: &mut dyn Play) {
    let board = game.view().board();
    table.grab.take_if(|grab| {
        let slots = board.columns()[grab.from].slots();
        slots.iter().rev().nth(grab.count - 1) != Some(&grab.slot)
    });
    let is_open = |at| is_open(ui, area, at);
    for event in ui.input(|input| input.events.clone()) {
        match event {
            Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. } => {
                let layout = table.layout(area, game.view());
                if !pressed {
                    release(table, pos, &layout, game);
                } else if is_open(pos) {
                    press(table, pos, &layout, game.view().board());
                }
            }
            Event::PointerMoved(pos) => {
                if let Some(grab) = &mut table.grab {
                    grab.move_to(pos);
                }
            }
            _ => {}
        }
    }
    if let Some(at) = ui.input(|input| input.pointer.hover_pos()).filter(|&at| is_open(at)) {
        ui.ctx().set_cursor_icon(cursor_icon(
            table,
            at,
            &table.layout(area, game.view()),
            game.view().board(),
        ));
    }
}

/// In a replay, a press can only spread a long column out, or fold it again.
pub(super) fn spread_input(table: &mut State, ui: &Ui, area: Rect, view: &View) {
    // Each card is a button for screen readers, and would keep a press from a widget beneath it.
    let tap =
        ui.input(|input| input.pointer.interact_pos().filter(|_| input.pointer.primary_clicked()));
    if let Some(at) = tap.filter(|&at| is_open(ui, area, at)) {
        let layout = table.layout(area, view);
        table.spread = layout.cramped_at(at).filter(|_| layout.spread.is_none());
    }
}

/// Whether a point is on the table, with nothing over it.
fn is_open(ui: &Ui, area: Rect, at: Pos2) -> bool {
    area.contains(at) && ui.ctx().layer_id_at(at).is_none_or(|layer| layer == ui.layer_id())
}

/// Nothing is played until the release, since a press may yet turn out to be half of a pinch.
fn press(table: &mut State, at: Pos2, layout: &Layout, board: &Board) {
    table.cursor = None;
    if layout.spread.is_some_and(|(_, cover)| !cover.contains(at)) {
        table.spread = None;
        return;
    }
    if let Some(column) = layout.cramped_at(at) {
        table.spread = Some(column);
        return;
    }
    table.stock_pressed = layout.stock_reach().contains(at) && layout.card_at(at).is_none();
    let Some((from, depth)) = layout.card_at(at) else { return };
    let column = &layout.columns[from];
    let count = column.cards.len() - depth;
    match board.check_pick(from, count) {
        Ok(_) | Err(IllegalMove::Unknown) => {
            let (slot, middle) =
                (board.columns()[from].slots()[depth], column.cards[depth].center());
            let (offset, dragged) = (Vec2::ZERO, false);
            table.grab = Some(Grab { from, count, slot, middle, pressed_at: at, offset, dragged });
        }
        Err(why) => table.say(Remark::refusal(why.explain(), Some(from), table.now)),
    }
}

fn release(table: &mut State, at: Pos2, layout: &Layout, game: &mut dyn Play) {
    if std::mem::take(&mut table.stock_pressed) && layout.area.contains(at) {
        return table.act(Action::DEAL, game);
    }
    let Some(mut grab) = table.grab.take() else { return };
    grab.move_to(at);
    let input = if grab.dragged {
        grab.target(layout, game.view().board()).map(|shift| Input::Move(shift.into()))
    } else {
        Some(Input::Tap { from: grab.from, count: grab.count })
    };
    if let Some(input) = input {
        table.act(Action::Play(input), game);
    }
}

fn cursor_icon(table: &State, at: Pos2, layout: &Layout, board: &Board) -> CursorIcon {
    let movable = |(column, depth): (usize, usize)| {
        layout.columns[column].cards.len() - depth <= board.run_len(column)
    };
    match table.grab {
        Some(_) => CursorIcon::Grabbing,
        None if layout.card_at(at).is_some_and(movable) => CursorIcon::Grab,
        None if layout.stock_area().contains(at) && board.stock_left() > 0 => {
            CursorIcon::PointingHand
        }
        None => CursorIcon::Default,
    }
}
