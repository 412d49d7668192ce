//! The back of a card: a spider in its web.

use std::f32::consts::TAU;

use egui::{Color32, Rect, Shape};

use super::{Pen, blank, corner_radius, pen::Point};

const CLOTH: Color32 = Color32::from_rgb(38, 58, 118);
const SILK: Color32 = Color32::from_rgb(108, 134, 198);
const GOLD: Color32 = Color32::from_rgb(240, 196, 96);
const SPOKES: u8 = 12;

/// A card that is covered gets no web, which would not show.
pub(crate) fn back(shapes: &mut Vec<Shape>, rect: Rect, covered: bool) {
    blank(shapes, rect, Color32::WHITE);
    let border = (rect.height() * 0.025).clamp(1.5, 5.0).min(rect.width() / 2.0);
    shapes.push(Shape::rect_filled(rect.shrink(border), corner_radius(rect) * 0.6, CLOTH));
    if covered {
        return;
    }
    let mut pen = Pen::on_card(shapes, rect, Color32::WHITE);
    for spoke in 0..SPOKES {
        pen.line(&[(50.0, 70.0), web(f32::from(spoke), 1.0)], 1.0, SILK);
    }
    for reach in [0.55, 0.74, 0.93] {
        // The thread sags between spokes.
        let sag = |step: u8| if step.is_multiple_of(2) { reach } else { reach * 0.91 };
        let ring: Vec<Point> =
            (0..=2 * SPOKES).map(|step| web(f32::from(step) / 2.0, sag(step))).collect();
        pen.line(&ring, 1.0, SILK);
    }
    pen.disc((50.0, 70.0), 19.0, CLOTH);
    pen.at((50.0, 70.0), 19.0).spider(GOLD);
}

fn web(spoke: f32, reach: f32) -> Point {
    let angle = spoke / f32::from(SPOKES) * TAU;
    (50.0 + 42.0 * reach * angle.cos(), 70.0 + 61.0 * reach * angle.sin())
}
