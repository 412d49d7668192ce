//! The colours. A test holds every pair that is drawn together to WCAG's level AA.

use egui::{Color32, Stroke, Ui};
use spider_protocol::limits;

pub(super) const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

/// For marks and text on the felt, which is dark in both themes.
pub(crate) const GOLD: Color32 = rgb(0xff_cd_57);
pub(crate) const CHALK: Color32 = rgb(0xf4_f7_f2);
pub(crate) const ALARM: Color32 = rgb(0xc4_32_2e);
pub(crate) const HINT: Color32 = rgb(0xff_9a_1f);
pub(crate) const HINT_EDGE: Color32 = rgb(0x2b_16_00);
pub(crate) const CURSOR: Color32 = rgb(0x5c_c8_ff);

#[derive(PartialEq)]
pub(crate) struct Palette {
    pub(crate) panel: Color32,
    /// Buttons and rows on a panel.
    pub(crate) raised: Color32,
    pub(crate) sunken: Color32,
    pub(crate) line: Color32,
    /// Around a field or a box to tick.
    pub(crate) edge: Color32,
    /// Around a button.
    pub(crate) outline: Stroke,
    pub(crate) text: Color32,
    pub(crate) weak: Color32,
    pub(crate) accent: Color32,
    pub(crate) on_accent: Color32,
    pub(crate) good: Color32,
    pub(crate) bad: Color32,
    /// How far a player's colour must go towards that of text to be read.
    tempering: f32,
}

impl Palette {
    /// A player's colour, for text and thin lines on a panel.
    pub(crate) fn player_ink(&self, colour: u8) -> Color32 {
        player_colour(colour).lerp_to_gamma(self.text, self.tempering)
    }
}

const DARK: Palette = Palette {
    panel: rgb(0x13_1e_1b),
    raised: rgb(0x26_36_31),
    sunken: rgb(0x0b_13_11),
    line: rgb(0x3a_4d_47),
    edge: rgb(0x74_88_81),
    outline: Stroke::NONE,
    text: rgb(0xee_f2_ec),
    weak: rgb(0xa0_b2_aa),
    accent: rgb(0xf2_c1_55),
    on_accent: rgb(0x24_1b_05),
    good: rgb(0x62_d4_8e),
    bad: rgb(0xff_8a_80),
    tempering: 0.2,
};

const LIGHT: Palette = Palette {
    panel: rgb(0xfa_f8_f1),
    raised: rgb(0xe9_e6_da),
    sunken: rgb(0xff_ff_ff),
    line: rgb(0xc9_c6_b8),
    edge: rgb(0x7c_82_7a),
    outline: Stroke::NONE,
    text: rgb(0x1b_26_22),
    weak: rgb(0x52_60_5a),
    accent: rgb(0x0f_5f_3f),
    on_accent: rgb(0xff_ff_ff),
    good: rgb(0x0f_6e_3a),
    bad: rgb(0xb3_26_1e),
    tempering: 0.48,
};

const STARK_DARK: Palette = Palette {
    panel: Color32::BLACK,
    raised: rgb(0x17_17_17),
    sunken: Color32::BLACK,
    line: rgb(0x70_70_70),
    edge: Color32::WHITE,
    outline: Stroke { width: 1.5, color: Color32::WHITE },
    text: Color32::WHITE,
    weak: rgb(0xe6_e6_e6),
    accent: rgb(0xff_e0_4a),
    on_accent: Color32::BLACK,
    good: rgb(0x7d_ff_ab),
    bad: rgb(0xff_ab_a3),
    tempering: 0.4,
};

const STARK_LIGHT: Palette = Palette {
    panel: Color32::WHITE,
    raised: rgb(0xf2_f2_f2),
    sunken: Color32::WHITE,
    line: rgb(0x94_94_94),
    edge: Color32::BLACK,
    outline: Stroke { width: 1.5, color: Color32::BLACK },
    text: Color32::BLACK,
    weak: rgb(0x1e_1e_1e),
    accent: rgb(0x00_42_28),
    on_accent: Color32::WHITE,
    good: rgb(0x00_50_24),
    bad: rgb(0x8c_00_00),
    tempering: 0.55,
};

/// Dark and light, first with the usual contrast and then with more.
pub(super) static PALETTES: [[Palette; 2]; 2] = [[DARK, LIGHT], [STARK_DARK, STARK_LIGHT]];

pub(crate) fn palette(ui: &Ui) -> &'static Palette {
    let mut all = PALETTES.as_flattened().iter();
    all.find(|it| it.panel == ui.visuals().panel_fill).unwrap_or(&DARK)
}

/// The colours that players can have, by their numbers in the protocol.
const PLAYER_COLOURS: [Color32; limits::COLOURS as usize] = [
    rgb(0x4f_a8_f5),
    rgb(0xf5_8c_3c),
    rgb(0xc2_7b_f0),
    rgb(0x3c_c4_8f),
    rgb(0xf0_66_8c),
    rgb(0xd8_b8_28),
    rgb(0x38_be_cc),
    rgb(0x8e_90_f5),
    rgb(0x94_bc_40),
    rgb(0xc8_92_70),
];

pub(crate) fn player_colour(colour: u8) -> Color32 {
    PLAYER_COLOURS[usize::from(colour) % PLAYER_COLOURS.len()]
}

/// Each with its name.
pub(crate) fn player_colours() -> impl Iterator<Item = (&'static str, Color32)> {
    let names = [
        t!("blue"),
        t!("orange"),
        t!("purple"),
        t!("green"),
        t!("pink"),
        t!("gold"),
        t!("teal"),
        t!("indigo"),
        t!("lime"),
        t!("brown"),
    ];
    names.into_iter().zip(PLAYER_COLOURS)
}
