//! The front of a card: an index across the top, and pips or a figure below it.

use egui::{Color32, Painter, Rect, Shape, Stroke, StrokeKind, epaint::RectShape, pos2, vec2};
use spider_engine::Card;

use super::{
    CARD_RATIO, Pen, corner_radius, court, ink,
    pen::{Point, arc},
};
use crate::{store::Prefs, theme::bold};

const PAPER: Color32 = Color32::from_rgb(253, 252, 247);
const EDGE: Color32 = Color32::from_rgb(128, 134, 130);
const DIMMED: Color32 = Color32::from_rgb(204, 209, 207);
/// Below this width, one large suit reads better than pips or a figure.
const PIPS_FROM: f32 = 50.0;

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct CardStyle {
    four_colour: bool,
    large_print: bool,
    /// The card can't move with the run below it.
    dimmed: bool,
    /// How much of the card's top can be seen, if another covers the rest.
    strip: Option<f32>,
}

impl CardStyle {
    pub(crate) fn of(prefs: &Prefs) -> Self {
        let Prefs { four_colour, large_print, .. } = *prefs;
        Self { four_colour, large_print, dimmed: false, strip: None }
    }

    pub(crate) fn in_usual_print(self) -> Self {
        Self { large_print: false, ..self }
    }

    pub(crate) fn covered(self, strip: Option<f32>, dimmed: bool) -> Self {
        Self { strip, dimmed, ..self }
    }
}

/// The size of the rank on a card of some width. Small cards give more of themselves to it.
pub(crate) fn index_size(card_width: f32, large_print: bool) -> f32 {
    let share = if large_print { 0.76..=0.52 } else { 0.5..=0.31 };
    card_width * egui::remap_clamp(card_width, 36.0..=90.0, share)
}

pub(crate) fn shadow(card: Rect, height: f32) -> Shape {
    let shade = Color32::from_black_alpha(70);
    let rect = card.translate(vec2(0.0, height * 0.5));
    RectShape::filled(rect, corner_radius(card), shade).with_blur_width(2.0 * height + 2.0).into()
}

/// A card with nothing on it.
pub(crate) fn blank(shapes: &mut Vec<Shape>, rect: Rect, tint: Color32) {
    let edge = Stroke::new(1.0, EDGE * tint);
    shapes.push(
        RectShape::new(rect, corner_radius(rect), PAPER * tint, edge, StrokeKind::Inside).into(),
    );
}

pub(crate) fn face(
    painter: &Painter,
    shapes: &mut Vec<Shape>,
    rect: Rect,
    card: Card,
    style: CardStyle,
) {
    let tint = if style.dimmed { DIMMED } else { Color32::WHITE };
    let ink = ink(card.suit, style.four_colour);
    blank(shapes, rect, tint);
    // A card that is turning is narrow, so its true size is judged by its height.
    let width = rect.height() / CARD_RATIO;
    let full_size = index_size(width, style.large_print);
    if rect.width() > 0.8 * width {
        let size = full_size.min(style.strip.map_or(f32::MAX, |strip| strip * 1.05));
        index(painter, shapes, rect, card, size.round().max(6.0), ink * tint);
    }
    let band = full_size * 1.1;
    if style.large_print {
        let below = rect.with_min_y(rect.top() + full_size);
        if style.strip.is_none_or(|strip| strip > band + 2.0 && width >= PIPS_FROM) {
            let radius = (below.height() * 0.42).min(below.width() * 0.36);
            Pen::around(shapes, below.center(), radius).suit(card.suit, ink * tint);
        }
        return;
    }
    if style.strip.is_some_and(|strip| strip < band + 2.0 || width < PIPS_FROM) {
        return;
    }
    // The picture is drawn below a band of 34 units. Where the index is larger, it shrinks.
    let scale = if width < PIPS_FROM { 1.0 } else { (136.0 - 100.0 * band / width) / 102.0 };
    let size = rect.size() * scale.min(1.0);
    let picture = Rect::from_min_size(rect.center_bottom() - vec2(size.x / 2.0, size.y), size);
    let mut pen = Pen::on_card(shapes, picture, tint);
    match card.rank.number() {
        _ if width < PIPS_FROM => pen.at((50.0, 94.0), 33.0).suit(card.suit, ink),
        1 => pen.at((50.0, 84.0), 30.0).suit(card.suit, ink),
        11.. => court::figure(&mut pen, card, ink),
        count => {
            let radius = match count {
                ..=3 => 13.0,
                4..=8 => 10.5,
                _ => 9.3,
            };
            for (x, y) in pips(count) {
                let radius = if y > 0.5 { -radius } else { radius };
                pen.at((26.0 + 48.0 * x, 50.0 + 71.0 * y), radius).suit(card.suit, ink);
            }
        }
    }
}

fn index(
    painter: &Painter,
    shapes: &mut Vec<Shape>,
    rect: Rect,
    card: Card,
    size: f32,
    ink: Color32,
) {
    let is_tight = size > rect.width() * 0.55;
    let margin =
        (rect.width() * if is_tight { 0.03 } else { 0.07 }).max(if is_tight { 1.0 } else { 2.0 });
    let middle = rect.top() + size * 0.56;
    // A ten's two digits are set close, to leave room for the suit on a narrow card.
    let mut left = rect.left() + margin - if card.rank.number() == 10 { size * 0.06 } else { 0.0 };
    let mut characters = match card.rank.number() {
        11 => t!("index-jack"),
        12 => t!("index-queen"),
        13 => t!("index-king"),
        _ => card.rank.label(),
    };
    if is_tight && card.rank.number() == 10 {
        // Even so they would not fit in large print, so they are drawn narrow.
        let mut pen = Pen::around(shapes, pos2(left, middle), size);
        pen.line(&[(0.08, -0.25), (0.2, -0.33), (0.2, 0.36)], 0.13, ink);
        let zero = [arc((0.53, -0.16), 0.14, 0.5, 1.0), arc((0.53, 0.16), 0.14, 0.0, 0.5)].concat();
        pen.line(&[&zero[..], &[(0.39, -0.18)]].concat(), 0.13, ink);
        (characters, left) = ("", left + size * 0.72);
    }
    for character in characters.chars() {
        if character == 'J' {
            // The font's own J hooks below the line, where the next card would hide it.
            let hook = [vec![(0.4, -0.36)], arc((0.22, 0.11), 0.18, 0.0, 0.47)].concat();
            Pen::around(shapes, pos2(left, middle), size).line(&hook, 0.145, ink);
            left += size * 0.5;
            continue;
        }
        let glyph = painter.layout_no_wrap(character.into(), bold(size), Color32::PLACEHOLDER);
        let at = pos2(left, middle - glyph.size().y * 0.52);
        left += glyph.size().x - size * 0.09;
        shapes.push(Shape::galley(at, glyph, ink));
    }
    let room = rect.right() - margin - left - if is_tight { size * 0.06 } else { 0.0 };
    let radius = if is_tight { (room / 2.0).min(size * 0.3) } else { size * 0.36 };
    Pen::around(shapes, pos2(rect.right() - margin - radius, middle), radius).suit(card.suit, ink);
}

/// Where a number card's pips lie, from 0 to 1 each way.
fn pips(count: u8) -> impl Iterator<Item = Point> {
    const THIRD: f32 = 1.0 / 3.0;
    let (sides, middle): (&[f32], &[f32]) = match count {
        2 => (&[], &[0.08, 0.92]),
        3 => (&[], &[0.04, 0.5, 0.96]),
        4 => (&[0.05, 0.95], &[]),
        5 => (&[0.05, 0.95], &[0.5]),
        6 => (&[0.0, 0.5, 1.0], &[]),
        7 => (&[0.0, 0.5, 1.0], &[0.25]),
        8 => (&[0.0, 0.5, 1.0], &[0.25, 0.75]),
        9 => (&[0.0, THIRD, 2.0 * THIRD, 1.0], &[0.5]),
        _ => (&[0.0, THIRD, 2.0 * THIRD, 1.0], &[0.5 * THIRD, 2.5 * THIRD]),
    };
    let sides = sides.iter().flat_map(|&y| [(0.0, y), (1.0, y)]);
    sides.chain(middle.iter().map(|&y| (0.5, y)))
}
