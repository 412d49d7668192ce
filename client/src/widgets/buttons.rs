use egui::{
    Align2, Button, Color32, Response, RichText, Role, Sense, Stroke, StrokeKind, Ui, Vec2,
    WidgetInfo, vec2,
};

use super::{Repeat, slips};
use crate::{
    art::Icon,
    theme::{ALARM, CHALK, CURSOR, bold, palette, regular},
};

/// Tall enough for a finger.
const HEIGHT: f32 = 38.0;

pub(crate) trait Buttons {
    /// The likeliest thing to do.
    fn primary(&mut self, label: &str) -> Response;
    fn secondary(&mut self, label: &str) -> Response;
    /// Something that can't be taken back.
    fn danger(&mut self, label: &str) -> Response;
}

impl Buttons for Ui {
    fn primary(&mut self, label: &str) -> Response {
        let palette = palette(self);
        filled(self, RichText::new(label).font(bold(15.0)).color(palette.on_accent), palette.accent)
    }

    fn secondary(&mut self, label: &str) -> Response {
        filled(self, RichText::new(label), palette(self).raised)
    }

    fn danger(&mut self, label: &str) -> Response {
        filled(self, RichText::new(label).font(bold(15.0)).color(CHALK), ALARM)
    }
}

fn filled(ui: &mut Ui, text: RichText, fill: Color32) -> Response {
    // A button that says something else is another button, even in the same place.
    let key = egui::Id::unique(text.text());
    let response =
        ui.add(Button::new(text).fill(fill).stroke(Stroke::NONE).min_size(vec2(0.0, HEIGHT)));
    slips::guard_area(ui.ctx(), key, response.interact_rect, Repeat::Rarely);
    feedback(ui, &response);
    response
}

/// A button that people press many times in a row, and whose words change as they do.
pub(crate) fn drum_text_button(ui: &mut Ui, label: &str) -> Response {
    let button = Button::new(label).fill(palette(ui).raised).stroke(Stroke::NONE);
    let response = ui.add(button.min_size(vec2(0.0, HEIGHT)));
    slips::guard(&response, Repeat::Quickly);
    feedback(ui, &response);
    response
}

/// Says whether it was changed.
pub(crate) fn checkbox(ui: &mut Ui, on: &mut bool, label: &str) -> bool {
    let response = ui.checkbox(on, label);
    slips::guard_area(ui.ctx(), egui::Id::unique(label), response.interact_rect, Repeat::Rarely);
    response.changed()
}

/// Shows hover, press and keyboard focus, the same on every control.
pub(crate) fn feedback(ui: &Ui, response: &Response) {
    if response.hovered() {
        let strength = if response.is_pointer_button_down_on() { 0.2 } else { 0.1 };
        ui.painter().rect_filled(response.rect, 8, palette(ui).text.gamma_multiply(strength));
    }
    if response.has_focus() {
        ui.painter().rect_stroke(response.rect, 8, Stroke::new(2.5, CURSOR), StrokeKind::Middle);
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}

fn bare(ui: &mut Ui, size: Vec2, repeat: Repeat, info: impl Fn(bool) -> WidgetInfo) -> Response {
    let (_, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| info(ui.is_enabled()));
    slips::guard(&response, repeat);
    response
}

/// An icon above its name.
pub(crate) fn tool(
    ui: &mut Ui,
    icon: Icon,
    label: &str,
    width: f32,
    enabled: bool,
    repeat: Repeat,
) -> Response {
    let button = ui.add_enabled_ui(enabled, |ui| {
        let response = bare(ui, vec2(width, 42.0), repeat, |enabled| {
            WidgetInfo::labeled(Role::Button, enabled, label)
        });
        let (rect, colour) = (response.rect, palette(ui).text);
        feedback(ui, &response);
        icon.paint(ui.painter(), rect.center_top() + vec2(0.0, 14.0), 9.0, colour);
        ui.painter().text(
            rect.center_bottom(),
            Align2::CENTER_BOTTOM,
            label,
            regular(12.0),
            colour,
        );
        response
    });
    button.inner
}

pub(crate) fn icon_button(ui: &mut Ui, icon: Icon, label: &str) -> Response {
    round_button(ui, icon, label, Repeat::Rarely)
}

/// An icon button that people press many times in a row.
pub(crate) fn drum_button(ui: &mut Ui, icon: Icon, label: &str) -> Response {
    round_button(ui, icon, label, Repeat::Quickly)
}

fn round_button(ui: &mut Ui, icon: Icon, label: &str, repeat: Repeat) -> Response {
    let response = bare(ui, Vec2::splat(HEIGHT), repeat, |enabled| {
        WidgetInfo::labeled(Role::Button, enabled, label)
    });
    feedback(ui, &response);
    icon.paint(ui.painter(), response.rect.center(), 9.5, palette(ui).text);
    response.on_hover_text(label)
}

/// One of several colours to choose from. The chosen one has a tick.
pub(crate) fn swatch(ui: &mut Ui, colour: Color32, name: &str, is_chosen: bool) -> Response {
    let response = bare(ui, Vec2::splat(HEIGHT + 6.0), Repeat::Rarely, |enabled| {
        WidgetInfo::selected(Role::RadioButton, enabled, is_chosen, name)
    });
    feedback(ui, &response);
    ui.painter().circle_filled(response.rect.center(), 16.0, colour);
    if is_chosen {
        Icon::Tick.paint(ui.painter(), response.rect.center(), 9.0, Color32::BLACK);
    }
    response.on_hover_text(name)
}

/// Options side by side across the width. Gives the one that was pressed.
pub(crate) fn choice<T: Copy + PartialEq>(
    ui: &mut Ui,
    current: T,
    options: impl IntoIterator<Item = (T, impl AsRef<str>)>,
) -> Option<T> {
    let options: Vec<_> = options.into_iter().collect();
    let size = vec2(ui.available_width() / options.len() as f32, HEIGHT - 2.0);
    let palette = palette(ui);
    let mut pressed = None;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        let track = egui::Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), size.y));
        ui.painter().rect_filled(track, 8, palette.raised);
        for (value, label) in &options {
            let (on, label) = (*value == current, label.as_ref());
            let response = bare(ui, size, Repeat::Rarely, |enabled| {
                WidgetInfo::selected(Role::RadioButton, enabled, on, label)
            });
            if on {
                let edge = Stroke::new(1.5, palette.accent);
                ui.painter().rect(
                    response.rect,
                    8,
                    palette.accent.gamma_multiply(0.16),
                    edge,
                    StrokeKind::Inside,
                );
            }
            let (font, colour) =
                if on { (bold(14.0), palette.accent) } else { (regular(14.0), palette.text) };
            ui.painter().text(response.rect.center(), Align2::CENTER_CENTER, label, font, colour);
            feedback(ui, &response);
            pressed = pressed.or(response.clicked().then_some(*value));
        }
    });
    pressed
}

/// A named value between a minus and a plus. Gives the neighbouring step that was asked for.
pub(crate) fn stepper(
    ui: &mut Ui,
    name: &str,
    value: u32,
    steps: &[u32],
    show: impl Fn(u32) -> String,
) -> Option<u32> {
    let step = |ui: &mut Ui, sign: &str, word: &str, to: Option<&u32>| {
        let button = ui.add_enabled_ui(to.is_some(), |ui| {
            let info =
                |enabled| WidgetInfo::labeled(Role::Button, enabled, format!("{name}: {word}"));
            let response = bare(ui, Vec2::splat(HEIGHT - 4.0), Repeat::Quickly, info);
            ui.painter().rect_filled(response.rect, 8, palette(ui).raised);
            ui.painter().text(
                response.rect.center(),
                Align2::CENTER_CENTER,
                sign,
                bold(18.0),
                palette(ui).text,
            );
            feedback(ui, &response);
            response.clicked()
        });
        to.copied().filter(|_| button.inner)
    };
    let controls = |ui: &mut Ui| {
        let more = step(ui, "+", "more", steps.iter().find(|&&step| step > value));
        ui.add_sized([72.0, HEIGHT - 4.0], egui::Label::new(super::strong(show(value))));
        step(ui, "–", "less", steps.iter().rfind(|&&step| step < value)).or(more)
    };
    super::split(ui, |ui| _ = ui.label(name), controls)
}
