//! The jack, the queen and the king, as portraits in their suit's colour.

use egui::Color32;
use spider_engine::Card;

use super::pen::{Pen, arc, curve, mirrored};

const GOLD: Color32 = Color32::from_rgb(232, 176, 54);
const DARK_GOLD: Color32 = Color32::from_rgb(184, 126, 28);
const SKIN: Color32 = Color32::from_rgb(247, 212, 176);
const BLUSH: Color32 = Color32::from_rgb(240, 176, 150);
const LINE: Color32 = Color32::from_rgb(58, 42, 40);
const ERMINE: Color32 = Color32::from_rgb(252, 250, 244);
const SILVER: Color32 = Color32::from_rgb(176, 180, 190);

pub(super) fn figure(pen: &mut Pen<'_>, card: Card, ink: Color32) {
    let robe = ink.lerp_to_gamma(Color32::from_rgb(70, 84, 140), 0.22);
    pen.block((7.0, 35.0), (93.0, 133.0), 4.0, ERMINE.lerp_to_gamma(GOLD, 0.2));
    pen.disc((50.0, 80.0), 37.0, ERMINE.lerp_to_gamma(GOLD, 0.4));
    match card.rank.number() {
        11 => jack(pen, robe),
        12 => queen(pen, robe),
        _ => king(pen, robe),
    }
    pen.disc((50.0, 122.5), 8.5, GOLD);
    pen.disc((50.0, 122.5), 7.0, ERMINE);
    pen.at((50.0, 122.5), 5.0).suit(card.suit, ink);
}

fn shoulders(pen: &mut Pen<'_>, robe: Color32) {
    let mut half = vec![(50.0, 133.0)];
    half.extend(curve((87.0, 133.0), &[[(87.0, 108.0), (72.0, 99.0), (50.0, 98.0)]]));
    pen.fill(&mirrored(half, 50.0), robe);
    for side in [-1.0, 1.0] {
        pen.line(&[(50.0 + side * 21.0, 105.0), (50.0 + side * 25.0, 133.0)], 2.4, GOLD);
    }
    pen.block((44.0, 88.0), (56.0, 104.0), 4.0, BLUSH);
}

fn head(pen: &mut Pen<'_>) {
    pen.block((35.0, 60.0), (65.0, 96.0), 15.0, SKIN);
    for side in [-1.0, 1.0] {
        pen.disc((50.0 + side * 6.5, 77.0), 1.7, LINE);
        pen.disc((50.0 + side * 9.5, 83.5), 2.8, BLUSH);
    }
    pen.line(&[(50.0, 78.0), (48.6, 83.0), (50.8, 83.4)], 1.0, BLUSH);
}

fn smile(pen: &mut Pen<'_>, colour: Color32) {
    pen.line(&arc((50.0, 84.0), 5.5, 0.12, 0.38), 1.5, colour);
}

fn king(pen: &mut Pen<'_>, robe: Color32) {
    shoulders(pen, robe);
    pen.block((24.0, 99.0), (76.0, 111.0), 6.0, ERMINE);
    [30.0, 37.0, 63.0, 70.0].into_iter().for_each(|x| pen.disc((x, 105.0), 1.2, LINE));
    pen.block((30.0, 62.0), (70.0, 92.0), 8.0, SILVER);
    head(pen);
    let beard =
        [[(56.0, 86.0), (62.0, 87.0), (66.0, 80.0)], [(68.0, 96.0), (58.0, 104.0), (50.0, 111.0)]];
    pen.fill(&mirrored(curve((50.0, 86.0), &beard), 50.0), SILVER);
    pen.line(&[(46.5, 90.5), (53.5, 90.5)], 1.4, LINE);
    for (base, tip) in [(38.0, (29.0, 46.0)), (50.0, (50.0, 42.0)), (62.0, (71.0, 46.0))] {
        pen.fill(&[tip, (base + 9.0, 64.0), (base - 9.0, 64.0)], GOLD);
        pen.disc(tip, 2.8, DARK_GOLD);
    }
    pen.block((30.0, 61.0), (70.0, 69.0), 2.0, DARK_GOLD);
    [39.0, 50.0, 61.0].into_iter().for_each(|x| pen.disc((x, 65.0), 2.1, ERMINE));
}

fn queen(pen: &mut Pen<'_>, robe: Color32) {
    let hair = Color32::from_rgb(128, 68, 38);
    let locks = [
        [(76.0, 55.0), (68.0, 84.0), (77.0, 104.0)],
        [(68.0, 110.0), (58.0, 108.0), (50.0, 108.0)],
    ];
    let mut outline = mirrored(curve((50.0, 55.0), &locks), 50.0);
    outline.rotate_left(2 * 9);
    pen.fill(&outline, hair);
    shoulders(pen, robe);
    pen.fill(&arc((50.0, 99.0), 11.0, 0.0, 0.5), SKIN);
    arc((50.0, 99.0), 11.0, 0.03, 0.47)
        .into_iter()
        .step_by(2)
        .for_each(|at| pen.disc(at, 1.7, ERMINE));
    head(pen);
    smile(pen, Color32::from_rgb(196, 50, 62));
    for side in [-1.0, 1.0] {
        let sweep =
            [(50.0 + side * 3.0, 70.0), (50.0 + side * 10.0, 73.0), (50.0 + side * 17.0, 76.0)];
        let mut fringe = vec![(50.0 + side * 15.0, 60.0), (50.0, 58.0)];
        fringe.extend(curve((50.0, 64.0), &[sweep]));
        pen.fill(&fringe, hair);
    }
    for (x, y) in [(33.0, 50.0), (41.0, 46.0), (50.0, 42.0), (59.0, 46.0), (67.0, 50.0)] {
        let base = 50.0 + (x - 50.0) * 0.66;
        pen.fill(&[(x, y), (base + 4.5, 60.0), (base - 4.5, 60.0)], GOLD);
        pen.disc((x, y), 2.1, robe);
    }
    pen.block((34.0, 58.0), (66.0, 62.5), 2.0, DARK_GOLD);
}

fn jack(pen: &mut Pen<'_>, robe: Color32) {
    shoulders(pen, robe);
    for side in [-1.0, 1.0] {
        pen.fill(&[(50.0, 104.0), (50.0 + side * 10.0, 96.0), (50.0 + side * 17.0, 111.0)], ERMINE);
    }
    pen.block((31.0, 62.0), (69.0, 89.0), 7.0, Color32::from_rgb(190, 128, 52));
    head(pen);
    smile(pen, LINE);
    let plume =
        [[(60.0, 44.0), (72.0, 39.0), (86.0, 40.0)], [(82.0, 52.0), (72.0, 60.0), (61.0, 62.0)]];
    pen.fill(&curve((58.0, 62.0), &plume), ERMINE);
    pen.line(&[(60.0, 61.0), (70.0, 50.0), (82.0, 42.5)], 1.0, DARK_GOLD);
    pen.fill(&curve((29.0, 66.0), &[[(18.0, 46.0), (62.0, 42.0), (69.0, 66.0)]]), robe);
    pen.block((30.0, 63.0), (70.0, 69.0), 3.0, GOLD);
    pen.disc((62.0, 64.0), 3.4, DARK_GOLD);
}
