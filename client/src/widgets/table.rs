//! Figures in rows and columns, which fit any width.

use egui::{Rect, Sense, Ui, vec2};

use super::text::{describe, fitted};
use crate::theme::{bold, palette, regular};

const HEADING_HEIGHT: f32 = 34.0;
const ROW_HEIGHT: f32 = 28.0;
/// The first column's width, as a multiple of the others'.
const FIRST: f32 = 1.45;

/// Each row has a name, and then a figure for each heading.
pub(crate) fn table(ui: &mut Ui, headings: &[&str], rows: impl Iterator<Item = Vec<String>>) {
    let (palette, unit) = (palette(ui), ui.available_width() / (FIRST + headings.len() as f32));
    let headings = [""].iter().chain(headings).map(ToString::to_string).collect();
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (index, row) in [headings].into_iter().chain(rows).enumerate() {
            let height = if index == 0 { HEADING_HEIGHT } else { ROW_HEIGHT };
            let (line, response) =
                ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
            if index % 2 == 1 {
                ui.painter().rect_filled(line, 4, ui.visuals().faint_bg_color);
            }
            for (column, text) in row.iter().enumerate().filter(|(_, text)| !text.is_empty()) {
                let (left, width) =
                    if column == 0 { (0.0, FIRST) } else { (FIRST + column as f32 - 1.0, 1.0) };
                let cell = Rect::from_min_size(
                    line.min + vec2(left * unit, 0.0),
                    vec2(width * unit, height),
                );
                let (font, colour) = match (index, column) {
                    (0, _) => (regular(13.0), palette.weak),
                    (_, 0) => (bold(15.0), palette.text),
                    _ => (regular(15.0), palette.text),
                };
                fitted(ui, cell.shrink2(vec2(1.0, 0.0)), text, font, colour);
                describe(ui, cell, response.id.with(column), || text.clone());
            }
        }
    });
}
