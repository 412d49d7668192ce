//! Someone else's board, at any size, with or without its cards.

use egui::{Color32, Painter, Rect, Shape, vec2};
use spider_engine::{COLUMNS, PACK};
use spider_protocol::Sketch;

use super::layout::{self, FILL};
use crate::{
    art::{self, CARD_RATIO, CardStyle, corner_radius},
    store::Prefs,
};

/// Below this width a card is only a tile, in its suit's colour if that is known.
const DETAIL_FROM: f32 = 20.0;

pub(crate) fn paint_sketch(painter: &Painter, area: Rect, sketch: &Sketch, prefs: &Prefs) {
    let pitch = (area.width() / COLUMNS as f32).min(area.height() / 3.6).floor().max(2.0);
    let size = (vec2(1.0, CARD_RATIO) * (pitch * FILL).floor()).round();
    let corner = (area.center_top() - vec2((9.0 * pitch + size.x) / 2.0, 0.0)).round();
    let mut shapes = Vec::new();
    for (column, &height) in sketch.heights.iter().enumerate() {
        let base = Rect::from_min_size(corner + vec2(pitch * column as f32, 0.0), size);
        shapes.push(Shape::rect_filled(base, corner_radius(base), Color32::from_black_alpha(40)));
        let (len, face_up) = (
            usize::from(height).min(PACK),
            sketch.face_up.as_ref().map_or(&[][..], |all| &all[column]),
        );
        let down = len.saturating_sub(face_up.len());
        // With no cards to read, the height is all that there is to see, so it gets the room.
        let laid = layout::stack(
            base,
            (if sketch.face_up.is_some() { down } else { 0 }, len),
            area.height(),
            prefs.large_print,
        );
        for (depth, &rect) in laid.cards.iter().enumerate() {
            let strip = laid.cards.get(depth + 1).map(|next| next.top() - rect.top());
            match depth.checked_sub(down).and_then(|index| face_up.get(index)) {
                Some(&card) if size.x >= DETAIL_FROM => {
                    let style = CardStyle::of(prefs).covered(strip, false);
                    art::face(painter, &mut shapes, rect, card, style);
                }
                Some(card) => {
                    art::blank(&mut shapes, rect, Color32::WHITE);
                    let spot = rect.center_top() + vec2(0.0, size.x * 0.25 + 1.0);
                    shapes.push(Shape::circle_filled(
                        spot,
                        size.x * 0.17,
                        art::ink(card.suit, prefs.four_colour),
                    ));
                }
                None => art::back(
                    &mut shapes,
                    rect,
                    prefs.back,
                    strip.is_some() || size.x < DETAIL_FROM,
                ),
            }
        }
    }
    painter.with_clip_rect(area.expand(2.0)).extend(shapes);
}
