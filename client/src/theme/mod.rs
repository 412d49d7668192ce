//! One look for every screen, light or dark, and with more contrast or less.

mod felt;
mod palette;

use egui::{Color32, Context, FontId, Shadow, Stroke, Style, TextStyle, Theme, Vec2, vec2};

use self::palette::{PALETTES, Palette};
pub(crate) use self::{
    felt::{felt_colour, paint_felt},
    palette::{
        ALARM, CHALK, CURSOR, GOLD, HINT, HINT_EDGE, palette, player_colour, player_colours,
    },
};

/// The least width and height of anything that is pressed.
pub(crate) const TARGET: f32 = 44.0;

/// How far a window of some size can be magnified before its screens no longer fit. The height
/// counts for less, since it shrinks when a phone's keyboard opens.
pub(crate) fn most_zoom(size: Vec2) -> f32 {
    (size.x / 288.0).min(size.y / 220.0).max(1.0)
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
    set_contrast(ctx, false);
    ctx.options_mut(|options| {
        // Each reads every triangle of the cards again, and next to nothing is painted out of sight.
        options.tessellation_options.validate_meshes = cfg!(debug_assertions);
        options.tessellation_options.coarse_tessellation_culling = false;
        options.zoom_with_keyboard = false;
        options.input_options.max_click_dist = TAP_DRIFT;
        // A press is timed by its frames, so a slow frame would turn a tap into a hold.
        options.input_options.max_click_duration = f64::INFINITY;
    });
}

pub(crate) fn set_contrast(ctx: &Context, is_high: bool) {
    for (theme, palette) in
        [Theme::Dark, Theme::Light].into_iter().zip(&PALETTES[usize::from(is_high)])
    {
        if ctx.style_of(theme).visuals.panel_fill != palette.panel {
            ctx.style_mut_of(theme, |style| dress(style, palette));
        }
    }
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
    style.spacing.icon_width = 22.0;
    style.spacing.icon_width_inner = 13.0;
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
        (&mut widgets.inactive, 0.0, palette.edge),
        (&mut widgets.open, 0.08, palette.edge),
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
