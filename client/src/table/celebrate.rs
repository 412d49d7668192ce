//! A fountain of cards for a win.

use egui::{Rect, Ui, vec2};
use spider_engine::{Card, Rank, Suit, Suits};

use crate::{
    art::{self, CARD_RATIO, CardStyle},
    store::Prefs,
};

const CARDS: u8 = 52;
const LAUNCH_EVERY_SECS: f32 = 0.045;
const FLIGHT_SECS: f32 = 2.0;

#[derive(Default)]
pub(crate) struct Celebration {
    began: Option<f64>,
}

impl Celebration {
    /// Plays once, from the first call.
    pub(crate) fn paint(&mut self, ui: &Ui, area: Rect, suits: Suits, prefs: &Prefs) {
        let now = ui.input(|input| input.time);
        let elapsed = (now - *self.began.get_or_insert(now)) as f32;
        if prefs.reduced_motion || elapsed > f32::from(CARDS) * LAUNCH_EVERY_SECS + FLIGHT_SECS {
            return;
        }
        ui.ctx().request_repaint();
        let size =
            vec2(1.0, CARD_RATIO) * (area.size().min_elem() * 0.11).clamp(36.0, 90.0).round();
        let style = CardStyle::of(prefs);
        let mut shapes = Vec::new();
        for (order, rank) in (0..CARDS).zip(Rank::all().rev().cycle()) {
            let flown = (elapsed - f32::from(order) * LAUNCH_EVERY_SECS) / FLIGHT_SECS;
            if (0.0..1.0).contains(&flown) {
                // Multiples of irrational numbers scatter evenly, with no generator to carry.
                let scatter = |seed: f32| (f32::from(order) * seed).fract();
                let x = (scatter(0.618) - 0.5) * 1.3 * area.width() * flown;
                let rise =
                    (0.6 + 0.45 * scatter(0.414)) * area.height() * 4.0 * flown * (1.0 - flown);
                let rect =
                    Rect::from_center_size(area.center_bottom() + vec2(x, size.y - rise), size);
                let card = Card { suit: Suit::ALL[usize::from(order % suits.count())], rank };
                shapes.push(art::shadow(rect, 5.0));
                art::face(ui.painter(), &mut shapes, rect, card, style);
            }
        }
        ui.painter_at(area).extend(shapes);
    }
}
