//! The game's emblem.

use egui::Color32;

use super::pen::{Pen, Point};

const BODY: [(Point, f32); 2] = [((0.0, 0.3), 0.36), ((0.0, -0.2), 0.22)];
const LEG_WIDTH: f32 = 0.1;
const RIGHT_LEGS: [[Point; 3]; 4] = [
    [(0.0, -0.15), (0.42, -0.52), (0.34, -0.95)],
    [(0.0, -0.1), (0.66, -0.26), (0.88, -0.6)],
    [(0.0, -0.05), (0.68, 0.06), (0.92, 0.44)],
    [(0.0, 0.0), (0.54, 0.44), (0.5, 0.95)],
];

fn legs() -> impl Iterator<Item = [Point; 3]> {
    RIGHT_LEGS.into_iter().flat_map(|leg| [leg, leg.map(|(x, y)| (-x, y))])
}

impl Pen<'_> {
    /// Draws the spider from -1 to 1.
    pub(crate) fn spider(&mut self, colour: Color32) {
        legs().for_each(|leg| self.line(&leg, LEG_WIDTH, colour));
        BODY.into_iter().for_each(|(centre, radius)| self.disc(centre, radius, colour));
    }
}

/// The spider on a tile of felt, as pixels for the window manager.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn app_icon() -> egui::IconData {
    use egui::{Pos2, Rect, Vec2};
    const SIDE: u32 = 128;

    let to_segment = |at: Pos2, from: Pos2, to: Pos2| {
        let along = ((at - from).dot(to - from) / from.distance_sq(to)).clamp(0.0, 1.0);
        at.distance(from.lerp(to, along))
    };
    let pixel = |index: u32| {
        let unit = |pixel: u32| (pixel as f32 + 0.5) / SIDE as f32 * 2.6 - 1.3;
        let at = Pos2::new(unit(index % SIDE), unit(index / SIDE));
        let cover = |outside: f32| (0.5 - outside * SIDE as f32 / 2.6).clamp(0.0, 1.0);
        let limbs = legs().flat_map(|[a, b, c]| [(a, b), (b, c)]);
        let limbs =
            limbs.map(|(from, to)| to_segment(at, from.into(), to.into()) - LEG_WIDTH * 0.6);
        let body = BODY.map(|(centre, radius)| at.distance(centre.into()) - radius);
        let spider = cover(limbs.chain(body).fold(f32::MAX, f32::min));
        let tile =
            cover(Rect::from_center_size(Pos2::ZERO, Vec2::splat(1.6)).distance_to_pos(at) - 0.45);
        let colour =
            Color32::from_rgb(18, 92, 64).lerp_to_gamma(Color32::from_rgb(240, 196, 96), spider);
        [colour.r(), colour.g(), colour.b(), (tile * 255.0) as u8]
    };
    egui::IconData { rgba: (0..SIDE * SIDE).flat_map(pixel).collect(), width: SIDE, height: SIDE }
}
