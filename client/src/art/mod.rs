//! Everything that is drawn rather than typed. It is all vector shapes, so it is crisp at any size.

mod back;
mod court;
mod face;
mod icons;
mod pen;
mod spider;
mod suit;

pub(crate) use self::{
    back::{back, back_colour},
    face::{CardStyle, blank, face, index_size, shadow},
    icons::Icon,
    pen::{Pen, corner_radius},
    suit::ink,
};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use spider::app_icon;

/// A card's height, as a multiple of its width.
pub(crate) const CARD_RATIO: f32 = 1.4;
