//! The back of a card: a spider in its web.

use std::f32::consts::TAU;

use egui::{Color32, Rect, Shape};

use super::{Pen, blank, corner_radius, pen::Point};
use crate::store::Back;

const GOLD: Color32 = Color32::from_rgb(240, 196, 96);
const SPOKES: u8 = 12;

pub(crate) fn back_colour(back: Back) -> Color32 {
    match back {
        Back::Blue => Color32::from_rgb(38, 58, 118),
        Back::Red => Color32::from_rgb(142, 30, 42),
        Back::Purple => Color32::from_rgb(88, 44, 124),
        Back::Black => Color32::from_rgb(36, 38, 44),
    }
}

/// A card that is covered gets no web, which would not show.
pub(crate) fn back(shapes: &mut Vec<Shape>, rect: Rect, back: Back, covered: bool) {
    let cloth = back_colour(back);
    let silk = cloth.lerp_to_gamma(Color32::WHITE, 0.4);
    blank(shapes, rect, Color32::WHITE);
    let border = (rect.height() * 0.025).clamp(1.5, 5.0).min(rect.width() / 2.0);
    shapes.push(Shape::rect_filled(rect.shrink(border), corner_radius(rect) * 0.6, cloth));
    if covered {
        return;
    }
    let mut pen = Pen::on_card(shapes, rect, Color32::WHITE);
    for spoke in 0..SPOKES {
        pen.line(&[(50.0, 70.0), web(f32::from(spoke), 1.0)], 1.0, silk);
    }
    for reach in [0.55, 0.74, 0.93] {
        // The thread sags between spokes.
        let sag = |step: u8| if step.is_multiple_of(2) { reach } else { reach * 0.91 };
        let ring: Vec<Point> =
            (0..=2 * SPOKES).map(|step| web(f32::from(step) / 2.0, sag(step))).collect();
        pen.line(&ring, 1.0, silk);
    }
    pen.disc((50.0, 70.0), 19.0, cloth);
    pen.at((50.0, 70.0), 19.0).spider(GOLD);
}

fn web(spoke: f32, reach: f32) -> Point {
    let angle = spoke / f32::from(SPOKES) * TAU;
    (50.0 + 42.0 * reach * angle.cos(), 70.0 + 61.0 * reach * angle.sin())
}
