use std::sync::LazyLock;

use egui::Color32;
use spider_engine::Suit;

use super::pen::{Pen, Point, curve, mirrored};

static HEART: LazyLock<Vec<Point>> = LazyLock::new(|| {
    let lobe = [(0.2, -1.1), (0.96, -1.04), (0.96, -0.36)];
    let side = [(0.96, 0.14), (0.36, 0.5), (0.0, 0.98)];
    mirrored(curve((0.0, -0.48), &[lobe, side]), 0.0)
});

static SPADE: LazyLock<Vec<Point>> = LazyLock::new(|| {
    let lobe = [(0.22, 0.8), (0.9, 0.72), (0.9, 0.16)];
    let side = [(0.9, -0.26), (0.32, -0.56), (0.0, -1.0)];
    mirrored(curve((0.0, 0.26), &[lobe, side]), 0.0)
});

static STEM: LazyLock<Vec<Point>> = LazyLock::new(|| {
    let mut half = vec![(0.0, 1.0)];
    half.extend(curve((0.38, 1.0), &[[(0.16, 0.84), (0.08, 0.56), (0.07, 0.1)]]));
    half.push((0.0, 0.1));
    mirrored(half, 0.0)
});

/// A suit's colour on a card.
pub(crate) fn ink(suit: Suit, four_colour: bool) -> Color32 {
    match suit {
        Suit::Diamonds if four_colour => Color32::from_rgb(16, 84, 190),
        Suit::Clubs if four_colour => Color32::from_rgb(8, 108, 48),
        Suit::Hearts | Suit::Diamonds => Color32::from_rgb(190, 18, 34),
        Suit::Spades | Suit::Clubs => Color32::from_rgb(26, 30, 40),
    }
}

impl Pen<'_> {
    /// Draws a suit from -1 to 1.
    pub(crate) fn suit(&mut self, suit: Suit, colour: Color32) {
        match suit {
            Suit::Hearts => self.fill(&HEART, colour),
            Suit::Diamonds => {
                self.fill(&[(0.0, -1.0), (0.78, 0.0), (0.0, 1.0), (-0.78, 0.0)], colour);
            }
            Suit::Spades => {
                self.fill(&SPADE, colour);
                self.fill(&STEM, colour);
            }
            Suit::Clubs => {
                for leaf in [(0.0, -0.54), (0.53, 0.2), (-0.53, 0.2)] {
                    self.disc(leaf, 0.45, colour);
                }
                self.disc((0.0, 0.0), 0.24, colour);
                self.fill(&STEM, colour);
            }
        }
    }
}
