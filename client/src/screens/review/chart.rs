//! The chance of winning, move by move.

use egui::{Align2, Rect, Role, Sense, Shape, Stroke, Ui, WidgetInfo, pos2, vec2};
use spider_solver::coach::Review;

use crate::theme::{bold, palette, regular};

/// Gives the count of moves that is being pressed on.
pub(super) fn chart_ui(ui: &mut Ui, review: &Review, moves: usize, shown: usize) -> Option<usize> {
    let height = (ui.ctx().content_rect().height() * 0.11).clamp(60.0, 130.0);
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, t!("chart-of-the-chance")));
    let plot = Rect::from_min_max(rect.min + vec2(40.0, 8.0), rect.max - vec2(9.0, 8.0));
    let span = moves.max(1) as f32;
    let place = |made: usize, chance: f32| plot.lerp_inside(vec2(made as f32 / span, 1.0 - chance));

    let (painter, palette) = (ui.painter_at(rect), palette(ui));
    for percent in [0, 50, 100_u8] {
        let (chance, label) = (f32::from(percent) / 100.0, t!("percent", percent));
        let y = place(0, chance).y;
        painter.hline(plot.x_range(), y, Stroke::new(1.0, palette.line));
        painter.text(
            pos2(plot.left() - 5.0, y),
            Align2::RIGHT_CENTER,
            label,
            regular(11.0),
            palette.weak,
        );
    }
    let chances = review.chances();
    let points = chances.iter().enumerate().map(|(made, &chance)| place(made, chance));
    painter.add(Shape::line(points.collect(), Stroke::new(2.0, palette.accent)));
    painter.vline(place(shown, 0.0).x, plot.y_range(), Stroke::new(1.5, palette.text));
    for mistake in review.mistakes() {
        let at = place(mistake.after, chances[mistake.after]);
        painter.circle_filled(at, 7.0, palette.bad);
        painter.text(at, Align2::CENTER_CENTER, "?", bold(11.0), palette.panel);
    }
    let pressed = response.interact_pointer_pos()?;
    Some((((pressed.x - plot.left()) / plot.width().max(1.0)).clamp(0.0, 1.0) * span).round()
        as usize)
}
