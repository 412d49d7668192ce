use egui::{
    Align2, Button, Color32, Response, RichText, Role, Sense, Stroke, StrokeKind, Ui, Vec2,
    WidgetInfo, accesskit::Action, vec2,
};

use super::{
    Repeat,
    frames::split,
    slips,
    text::{fitted, sentence, width_of},
};
use crate::{
    art::Icon,
    cue::Cue,
    theme::{ALARM, CHALK, CURSOR, TARGET, bold, palette, regular},
};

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

fn button(ui: &Ui, text: RichText, fill: Color32) -> Button<'static> {
    Button::new(text).fill(fill).stroke(palette(ui).outline).min_size(Vec2::splat(TARGET))
}

fn filled(ui: &mut Ui, text: RichText, fill: Color32) -> Response {
    // A button that says something else is another button, even in the same place.
    let key = egui::Id::unique(text.text());
    let response = ui.add(button(ui, text, fill));
    slips::guard_area(ui.ctx(), key, response.interact_rect, Repeat::Rarely);
    feedback(ui, &response);
    response
}

/// A button that people press many times in a row, and whose words change as they do.
pub(crate) fn drum_text_button(ui: &mut Ui, label: &str) -> Response {
    let response = ui.add(button(ui, label.into(), palette(ui).raised));
    slips::guard(&response, Repeat::Quickly);
    feedback(ui, &response);
    response
}

/// Says whether it was changed.
pub(crate) fn checkbox(ui: &mut Ui, on: &mut bool, label: &str) -> bool {
    let response = tall(ui, |ui| ui.checkbox(on, label));
    slips::guard_area(ui.ctx(), egui::Id::unique(label), response.interact_rect, Repeat::Rarely);
    response.changed()
}

/// One of a list to choose from. Says whether it was pressed.
pub(crate) fn radio(ui: &mut Ui, is_chosen: bool, label: &str) -> bool {
    let response = tall(ui, |ui| ui.radio(is_chosen, label));
    slips::guard_area(ui.ctx(), egui::Id::unique(label), response.interact_rect, Repeat::Rarely);
    response.clicked()
}

/// Gives one of egui's own controls a finger's height.
fn tall(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> Response) -> Response {
    let usual = std::mem::replace(&mut ui.spacing_mut().interact_size, Vec2::splat(TARGET));
    let response = add(ui);
    ui.spacing_mut().interact_size = usual;
    response
}

/// A button that only a screen reader finds. Says whether it was pressed.
pub(crate) fn unseen_button(ui: &Ui, label: &str) -> bool {
    let id = ui.make_persistent_id(label);
    ui.ctx().accesskit_node_builder(id, |node| {
        node.set_role(Role::Button);
        node.set_label(label);
        node.add_action(Action::Click);
    });
    ui.input(|input| input.has_accesskit_action_request(id, Action::Click))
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

/// Shares out a row among tools: evenly, but for any whose name needs more.
pub(crate) fn tool_widths<'a>(
    ui: &Ui,
    names: impl Iterator<Item = &'a str>,
    room: f32,
) -> Vec<f32> {
    let needs: Vec<f32> = names.map(|name| width_of(ui, name, regular(12.0)) + 6.0).collect();
    let even = room / needs.len() as f32;
    let least = even.min(TARGET / ui.ctx().zoom_factor());
    let wishes: Vec<f32> = needs.iter().map(|need| need.max(least) - least).collect();
    let (spare, wished) = (room - least * needs.len() as f32, wishes.iter().sum::<f32>());
    let left_over = (spare - wished).max(0.0) / needs.len() as f32;
    wishes.iter().map(|wish| least + wish * (spare / wished).min(1.0) + left_over).collect()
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
        let response = bare(ui, vec2(width, TARGET), repeat, |enabled| {
            WidgetInfo::labeled(Role::Button, enabled, label)
        });
        let (rect, mut colour) = (response.rect, palette(ui).text);
        if icon == Icon::Flag {
            ui.painter().rect_filled(rect, 8, palette(ui).accent);
            colour = palette(ui).on_accent;
        }
        feedback(ui, &response);
        icon.paint(ui.painter(), rect.center_top() + vec2(0.0, 14.0), 9.0, colour);
        fitted(
            ui,
            rect.with_min_y(rect.bottom() - 18.0).shrink2(vec2(1.0, 0.0)),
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
    let response = bare(ui, Vec2::splat(TARGET), repeat, |enabled| {
        WidgetInfo::labeled(Role::Button, enabled, label)
    });
    feedback(ui, &response);
    icon.paint(ui.painter(), response.rect.center(), 9.5, palette(ui).text);
    response.on_hover_text(label)
}

/// One of several colours to choose from. The chosen one has a tick.
pub(crate) fn swatch(ui: &mut Ui, colour: Color32, name: &str, is_chosen: bool) -> Response {
    let response = bare(ui, Vec2::splat(TARGET), Repeat::Rarely, |enabled| {
        WidgetInfo::selected(Role::RadioButton, enabled, is_chosen, name)
    });
    feedback(ui, &response);
    ui.painter().circle(response.rect.center(), 16.0, colour, Stroke::new(1.0, palette(ui).edge));
    if is_chosen {
        let ink = if colour.intensity() > 0.45 { Color32::BLACK } else { Color32::WHITE };
        Icon::Tick.paint(ui.painter(), response.rect.center(), 9.0, ink);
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
    let size = vec2(ui.available_width() / options.len() as f32, TARGET);
    let palette = palette(ui);
    let mut pressed = None;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        let track = egui::Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), size.y));
        ui.painter().rect(track, 8, palette.raised, palette.outline, StrokeKind::Inside);
        for (value, label) in &options {
            let (on, label) = (*value == current, label.as_ref());
            let response = bare(ui, size, Repeat::Rarely, |enabled| {
                WidgetInfo::selected(Role::RadioButton, enabled, on, label)
            });
            if on {
                let edge = Stroke::new(2.0, palette.accent);
                ui.painter().rect(
                    response.rect,
                    8,
                    palette.accent.gamma_multiply(0.12),
                    edge,
                    StrokeKind::Inside,
                );
            }
            let (font, colour) =
                if on { (bold(14.0), palette.accent) } else { (regular(14.0), palette.text) };
            fitted(ui, response.rect.shrink(3.0), label, font, colour);
            feedback(ui, &response);
            pressed = pressed.or(response.clicked().then_some(*value));
        }
    });
    pressed
}

/// Small buttons side by side across the width. Gives the index of the one that was pressed.
pub(crate) fn quick_row(ui: &mut Ui, labels: &[&str]) -> Option<usize> {
    let (count, gap) = (labels.len() as f32, 4.0);
    let size = vec2(((ui.available_width() - gap * (count - 1.0)) / count).floor(), TARGET);
    let row = ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = gap;
        let pressed = (0..labels.len()).filter(|&index| {
            let (label, palette) = (labels[index], palette(ui));
            let response = bare(ui, size, Repeat::Rarely, |enabled| {
                WidgetInfo::labeled(Role::Button, enabled, label)
            });
            ui.painter().rect(
                response.rect,
                8,
                palette.raised,
                palette.outline,
                StrokeKind::Inside,
            );
            fitted(ui, response.rect.shrink(3.0), label, regular(13.0), palette.text);
            feedback(ui, &response);
            response.clicked()
        });
        pressed.last()
    });
    row.inner
}

/// A named value between a minus and a plus. Gives the neighbouring step that was asked for.
pub(crate) fn stepper(
    ui: &mut Ui,
    name: &str,
    value: u32,
    steps: &[u32],
    show: impl Fn(u32) -> String,
) -> Option<u32> {
    let step = |ui: &mut Ui, sign: &str, label: String, to: Option<&u32>| {
        let button = ui.add_enabled_ui(to.is_some(), |ui| {
            let info = |enabled| WidgetInfo::labeled(Role::Button, enabled, &label);
            let response = bare(ui, Vec2::splat(TARGET), Repeat::Quickly, info);
            ui.painter().rect(
                response.rect,
                8,
                palette(ui).raised,
                palette(ui).outline,
                StrokeKind::Inside,
            );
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
        ui.spacing_mut().item_spacing.x = 2.0;
        let more =
            step(ui, "+", t!("stepper-more", name), steps.iter().find(|&&step| step > value));
        let (rect, response) = ui.allocate_exact_size(vec2(76.0, TARGET), Sense::hover());
        let value_shown = show(value);
        fitted(ui, rect, &value_shown, bold(15.0), palette(ui).text);
        let info = || WidgetInfo::labeled(Role::Label, true, &value_shown);
        response.widget_info(info);
        step(ui, "–", t!("stepper-less", name), steps.iter().rfind(|&&step| step < value)).or(more)
    };
    let wanted = split(ui, |ui| sentence(ui, name), controls);
    wanted.inspect(|&value| {
        Cue::Words(t!("name-and-value", name, value = show(value))).raise(ui.ctx());
    })
}
