//! What the table points out: targets, hints, the keyboard's cursor, and reasons.

use egui::{Align2, Color32, Painter, Rect, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};
use spider_engine::{Board, COLUMNS, Move, Shift};

use super::{
    Play,
    layout::Layout,
    remark::Remark,
    state::{Action, State},
};
use crate::{
    art::corner_radius,
    theme::{ALARM, CHALK, CURSOR, GOLD, HINT, HINT_EDGE, bold},
    widgets::{self, Buttons},
};

fn ring(painter: &Painter, rect: Rect, colour: Color32, wash: f32) {
    let stroke = Stroke::new((rect.width() * 0.04).clamp(2.0, 4.0), colour);
    painter.rect(
        rect,
        corner_radius(rect),
        colour.gamma_multiply(wash),
        stroke,
        StrokeKind::Middle,
    );
}

/// The last cards of a column, or its gap.
fn tail(layout: &Layout, column: usize, count: usize) -> Rect {
    let column = &layout.columns[column];
    column.cards.iter().rev().take(count).fold(column.end(), |all, card| all.union(*card))
}

/// Marks where the cards that are held may go. It is painted below them.
pub(super) fn paint_targets(table: &State, ui: &Ui, layout: &Layout, board: &Board) {
    let grab = table.grab.filter(|grab| grab.dragged);
    let by_key = table.cursor.and_then(|cursor| cursor.held);
    let Some((from, count)) = grab.map(|grab| (grab.from, grab.count)).or(by_key) else {
        return;
    };
    let aimed = grab.and_then(|grab| grab.target(layout, board));
    for to in 0..COLUMNS {
        let fewest = if grab.is_some() { count } else { 1 };
        if (fewest..=count).any(|count| board.check_shift(Shift::new(from, to, count)).is_ok()) {
            let wash = if aimed == Some(Shift::new(from, to, count)) { 0.4 } else { 0.08 };
            ring(ui.painter(), layout.columns[to].end(), GOLD, wash);
        }
    }
}

pub(super) fn paint_marks(table: &mut State, ui: &Ui, layout: &Layout, board: &Board) {
    let painter = ui.painter();
    match table.hint.map(|(_, hint)| Move::from(hint)) {
        Some(Move::Deal) => {
            hint_ring(painter, layout.stock[board.stock_left().max(1) - 1], 0.25);
        }
        Some(Move::Shift(shift)) => {
            let (from, to, count) = shift.parts();
            let (source, target) = (tail(layout, from, count), layout.columns[to].end());
            hint_ring(painter, source, 0.25);
            hint_ring(painter, target, 0.0);
            arrow(painter, source.center(), target.center(), layout.card.x);
        }
        Some(Move::Undo) | None => {}
    }
    if let Some(cursor) = table.cursor {
        if let Some((from, count)) = cursor.held {
            ring(painter, tail(layout, from, count), CURSOR, 0.25);
        }
        let count = if cursor.held.is_some() { 0 } else { cursor.count(board) };
        if cursor.held.is_none_or(|(from, _)| from != cursor.column) {
            ring(painter, tail(layout, cursor.column, count), CURSOR, 0.0);
        }
    }
    for (index, column) in layout.columns.iter().enumerate() {
        let tag = |at, text: &str| {
            painter.circle(at, 9.0, Color32::from_black_alpha(215), Stroke::new(1.0, CHALK));
            painter.text(at, Align2::CENTER_CENTER, text, bold(12.0), CHALK);
        };
        if table.cursor.is_some() {
            tag(column.base.center_top() - vec2(0.0, 5.0), &((index + 1) % COLUMNS).to_string());
        } else if column.is_cramped() && layout.spread.is_none() {
            tag(column.base.center_top() - vec2(0.0, 5.0), "+");
        }
    }
    table.remark.take_if(|remark| remark.until <= table.now);
    if let Some(remark) = &table.remark {
        ui.ctx().request_repaint_after_secs((remark.until - table.now) as f32);
        paint_remark(ui, layout, remark);
    }
}

pub(super) fn stuck_ui(table: &mut State, ui: &mut Ui, game: &mut dyn Play) {
    if game.view().board().is_stuck() {
        widgets::strip(ui, "stuck", t!("stuck-no-card-can-move"), |ui| {
            if ui.primary(t!("undo-last-move")).clicked() {
                table.act(Action::UNDO, game);
            }
        });
    }
}

/// A ring with a dark edge, which stands out on white cards and on the felt alike.
fn hint_ring(painter: &Painter, rect: Rect, wash: f32) {
    let width = (rect.width() * 0.06).clamp(3.0, 6.0);
    let (radius, edge) = (corner_radius(rect), Stroke::new(width + 3.0, HINT_EDGE));
    painter.rect(rect, radius, HINT.gamma_multiply(wash), edge, StrokeKind::Middle);
    painter.rect_stroke(rect, radius, Stroke::new(width, HINT), StrokeKind::Middle);
}

fn arrow(painter: &Painter, from: egui::Pos2, to: egui::Pos2, card_width: f32) {
    let head = (card_width * 0.28).max(12.0);
    let along = (to - from).normalized() * head;
    let wings = [to, to - along + along.rot90() * 0.6, to - along - along.rot90() * 0.6];
    // The shaft crosses other cards, so it is thin enough to leave their ranks readable.
    let width = (head * 0.2).max(2.5);
    painter.line_segment([from, to - along], Stroke::new(width + 2.5, HINT_EDGE));
    painter.add(egui::Shape::convex_polygon(wings.into(), HINT, Stroke::new(1.5, HINT_EDGE)));
    painter.line_segment([from, to - along * 0.8], Stroke::new(width, HINT));
}

fn paint_remark(ui: &Ui, layout: &Layout, remark: &Remark) {
    let painter = ui.painter();
    let gaps = layout.columns.iter().filter(|column| remark.marks_gaps && column.cards.is_empty());
    gaps.clone().for_each(|gap| ring(painter, gap.base, ALARM, 0.4));

    let about = remark.column.and_then(|column| layout.columns.get(column)).or(gaps.clone().next());
    let anchor = about
        .map_or(pos2(layout.area.center().x, layout.area.bottom()), |it| it.end().center_bottom());
    let (fill, ink) = if remark.refused { (ALARM, CHALK) } else { (GOLD, Color32::BLACK) };
    let text = painter.layout(
        remark.text.clone(),
        bold(14.0),
        ink,
        (layout.area.width() - 40.0).min(300.0),
    );
    let size = text.size() + vec2(22.0, 14.0);
    let room = layout.area.shrink(6.0);
    let corner = (anchor + vec2(-size.x / 2.0, 8.0)).min(room.max - size).max(room.min);
    let bubble = Rect::from_min_size(corner, size);
    painter.add(crate::art::shadow(bubble, 4.0));
    painter.rect_filled(bubble, 8, fill);
    painter.galley(bubble.min + Vec2::new(11.0, 7.0), text, ink);
    widgets::describe(ui, bubble, ui.make_persistent_id("remark"), || remark.text.clone());
}
