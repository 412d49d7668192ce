//! One look for every screen, light and dark.

use std::sync::Arc;

use egui::{
    Color32, Context, FontData, FontDefinitions, FontFamily, FontId, Mesh, Painter, Rect, Shadow,
    Stroke, Style, TextStyle, Theme, Ui, vec2,
};
use spider_protocol::limits;

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

/// For marks and text on the felt, which is dark in both themes.
pub(crate) const GOLD: Color32 = rgb(0xff_cd_57);
pub(crate) const CHALK: Color32 = rgb(0xf4_f7_f2);
pub(crate) const ALARM: Color32 = rgb(0xc4_32_2e);
pub(crate) const HINT: Color32 = rgb(0xff_9a_1f);
pub(crate) const HINT_EDGE: Color32 = rgb(0x2b_16_00);
pub(crate) const CURSOR: Color32 = rgb(0x5c_c8_ff);

pub(crate) struct Palette {
    felt: [Color32; 2],
    pub(crate) panel: Color32,
    /// Buttons and rows on a panel.
    pub(crate) raised: Color32,
    pub(crate) sunken: Color32,
    pub(crate) line: Color32,
    pub(crate) text: Color32,
    pub(crate) weak: Color32,
    pub(crate) accent: Color32,
    pub(crate) on_accent: Color32,
    pub(crate) good: Color32,
    pub(crate) bad: Color32,
}

const DARK: Palette = Palette {
    felt: [rgb(0x17_66_49), rgb(0x0a_36_28)],
    panel: rgb(0x13_1e_1b),
    raised: rgb(0x26_36_31),
    sunken: rgb(0x0b_13_11),
    line: rgb(0x3a_4d_47),
    text: rgb(0xee_f2_ec),
    weak: rgb(0xa0_b2_aa),
    accent: rgb(0xf2_c1_55),
    on_accent: rgb(0x24_1b_05),
    good: rgb(0x62_d4_8e),
    bad: rgb(0xff_8a_80),
};

const LIGHT: Palette = Palette {
    felt: [rgb(0x2f_93_66), rgb(0x18_68_47)],
    panel: rgb(0xfa_f8_f1),
    raised: rgb(0xe9_e6_da),
    sunken: rgb(0xff_ff_ff),
    line: rgb(0xc9_c6_b8),
    text: rgb(0x1b_26_22),
    weak: rgb(0x58_66_60),
    accent: rgb(0x14_70_4b),
    on_accent: rgb(0xff_ff_ff),
    good: rgb(0x13_7a_42),
    bad: rgb(0xb3_26_1e),
};

pub(crate) fn palette(ui: &Ui) -> &'static Palette {
    if ui.visuals().dark_mode { &DARK } else { &LIGHT }
}

/// The colours that players can have, by their numbers in the protocol.
pub(crate) const PLAYER_COLOURS: [(&str, Color32); limits::COLOURS as usize] = [
    ("Blue", rgb(0x4f_a8_f5)),
    ("Orange", rgb(0xf5_8c_3c)),
    ("Purple", rgb(0xc2_7b_f0)),
    ("Green", rgb(0x3c_c4_8f)),
    ("Pink", rgb(0xf0_66_8c)),
    ("Gold", rgb(0xd8_b8_28)),
    ("Teal", rgb(0x38_be_cc)),
    ("Indigo", rgb(0x8e_90_f5)),
    ("Lime", rgb(0x94_bc_40)),
    ("Brown", rgb(0xc8_92_70)),
];

pub(crate) fn player_colour(colour: u8) -> Color32 {
    PLAYER_COLOURS[usize::from(colour) % PLAYER_COLOURS.len()].1
}

/// A press that strays no further than this is a tap. A finger drifts further than a mouse.
pub(crate) const TAP_DRIFT: f32 = 14.0;

pub(crate) fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

/// egui has two families built in. Ours has no monospace text, so that one is the bold face.
pub(crate) fn bold(size: f32) -> FontId {
    FontId::monospace(size)
}

pub(crate) fn install(ctx: &Context) {
    let mut fonts = FontDefinitions::empty();
    for (family, name, bytes) in [
        (FontFamily::Proportional, "regular", &include_bytes!("../fonts/regular.ttf")[..]),
        (FontFamily::Monospace, "bold", &include_bytes!("../fonts/bold.ttf")[..]),
    ] {
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(bytes)));
        fonts.families.insert(family, vec![name.into()]);
    }
    ctx.set_fonts(fonts);
    ctx.style_mut_of(Theme::Dark, |style| dress(style, &DARK));
    ctx.style_mut_of(Theme::Light, |style| dress(style, &LIGHT));
    ctx.options_mut(|options| {
        options.zoom_with_keyboard = false;
        options.input_options.max_click_dist = TAP_DRIFT;
        // A press is timed by its frames, so a slow frame would turn a tap into a hold.
        options.input_options.max_click_duration = f64::INFINITY;
    });
}

fn dress(style: &mut Style, palette: &Palette) {
    style.text_styles = [
        (TextStyle::Small, regular(12.5)),
        (TextStyle::Body, regular(15.0)),
        (TextStyle::Button, regular(15.0)),
        (TextStyle::Heading, bold(19.0)),
        (TextStyle::Monospace, bold(15.0)),
    ]
    .into();
    style.spacing.item_spacing = vec2(8.0, 8.0);
    style.spacing.button_padding = vec2(12.0, 7.0);
    style.spacing.interact_size = vec2(36.0, 22.0);
    style.spacing.icon_width = 20.0;
    style.spacing.icon_width_inner = 11.0;
    style.spacing.icon_spacing = 8.0;
    style.spacing.scroll.fade.strength = 0.0;
    style.interaction.selectable_labels = false;

    let visuals = &mut style.visuals;
    visuals.panel_fill = palette.panel;
    visuals.window_fill = palette.panel;
    visuals.window_stroke = Stroke::new(1.0, palette.line);
    visuals.window_corner_radius = 14.into();
    visuals.menu_corner_radius = 10.into();
    visuals.window_shadow =
        Shadow { offset: [0, 6], blur: 24, spread: 0, color: Color32::from_black_alpha(80) };
    visuals.extreme_bg_color = palette.sunken;
    visuals.faint_bg_color = palette.raised.gamma_multiply(0.5);
    visuals.weak_text_color = Some(palette.weak);
    visuals.selection.bg_fill = palette.accent.gamma_multiply(0.35);
    visuals.selection.stroke = Stroke::new(1.5, palette.accent);
    visuals.text_cursor.blink = false;
    visuals.text_cursor.stroke.color = palette.text;

    let widgets = &mut visuals.widgets;
    for (widget, lift, edge) in [
        (&mut widgets.noninteractive, 0.0, palette.line),
        (&mut widgets.inactive, 0.0, palette.line),
        (&mut widgets.open, 0.08, palette.line),
        (&mut widgets.hovered, 0.08, palette.weak),
        (&mut widgets.active, 0.14, palette.accent),
    ] {
        widget.bg_fill = palette.raised.lerp_to_gamma(palette.text, lift);
        widget.weak_bg_fill = widget.bg_fill;
        widget.bg_stroke = Stroke::new(1.0, edge);
        widget.fg_stroke = Stroke::new(1.5, palette.text);
        widget.corner_radius = 8.into();
        widget.expansion = 0.0;
    }
}

/// Cloth under a lamp: brightest a little above the middle.
pub(crate) fn paint_felt(painter: &Painter, rect: Rect, palette: &Palette) {
    const CELLS: u32 = 12;
    let mut mesh = Mesh::default();
    for (row, column) in (0..=CELLS).flat_map(|row| (0..=CELLS).map(move |column| (row, column))) {
        let at = vec2(column as f32, row as f32) / CELLS as f32;
        let shade = ((at - vec2(0.5, 0.38)).length_sq() * 2.0).min(1.0);
        let index = mesh.vertices.len() as u32;
        mesh.colored_vertex(
            rect.lerp_inside(at),
            palette.felt[0].lerp_to_gamma(palette.felt[1], shade),
        );
        if row > 0 && column > 0 {
            mesh.add_triangle(index, index - 1, index - CELLS - 1);
            mesh.add_triangle(index - 1, index - CELLS - 1, index - CELLS - 2);
        }
    }
    painter.add(mesh);
}
