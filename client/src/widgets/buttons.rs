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
    let label = text.text().to_owned();
    let response =
        slips::add_guarded(ui, &label, Repeat::Rarely, |ui| ui.add(button(ui, text, fill)));
    feedback(ui, &response);
    response
}

/// A button that people press many times in a row, and whose words change as they do.
pub(crate) fn drum_text_button(ui: &mut Ui, label: &str) -> Response {
    let add = |ui: &mut Ui| ui.add(button(ui, label.into(), palette(ui).raised));
    let response = slips::add_guarded(ui, label, Repeat::Quickly, add);
    feedback(ui, &response);
    response
}

/// Says whether it was changed.
pub(crate) fn checkbox(ui: &mut Ui, on: &mut bool, label: &str) -> bool {
    tall(ui, label, |ui| ui.checkbox(on, label)).changed()
}

/// One of a list to choose from. Says whether it was pressed.
pub(crate) fn radio(ui: &mut Ui, is_chosen: bool, label: &str) -> bool {
    tall(ui, label, |ui| ui.radio(is_chosen, label)).clicked()
}

/// Gives one of egui's own controls a finger's height.
fn tall(ui: &mut Ui, label: &str, add: impl FnOnce(&mut Ui) -> Response) -> Response {
    let usual = std::mem::replace(&mut ui.spacing_mut().interact_size, Vec2::splat(TARGET));
    let response = slips::add_guarded(ui, label, Repeat::Rarely, add);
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

/// A button that its caller paints.
fn bare(ui: &mut Ui, size: Vec2, repeat: Repeat, label: &str) -> Response {
    let add = |ui: &mut Ui| ui.allocate_exact_size(size, Sense::click()).1;
    let response = slips::add_guarded(ui, label, repeat, add);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), label));
    response
}

/// The same for one of several options.
fn bare_option(ui: &mut Ui, size: Vec2, label: &str, is_chosen: bool) -> Response {
    let add = |ui: &mut Ui| ui.allocate_exact_size(size, Sense::click()).1;
    let response = slips::add_guarded(ui, label, Repeat::Rarely, add);
    response
        .widget_info(|| WidgetInfo::selected(Role::RadioButton, ui.is_enabled(), is_chosen, label));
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
        let response = bare(ui, vec2(width, TARGET), repeat, label);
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
    let response = bare(ui, Vec2::splat(TARGET), repeat, label);
    feedback(ui, &response);
    icon.paint(ui.painter(), response.rect.center(), 9.5, palette(ui).text);
    response.on_hover_text(label)
}

/// One of several colours to choose from. The chosen one has a tick.
pub(crate) fn swatch(ui: &mut Ui, colour: Color32, name: &str, is_chosen: bool) -> Response {
    let response = bare_option(ui, Vec2::splat(TARGET), name, is_chosen);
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
            let response = bare_option(ui, size, label, on);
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
            let response = bare(ui, size, Repeat::Rarely, label);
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
            let response = bare(ui, Vec2::splat(TARGET), Repeat::Quickly, &label);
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

#[cfg(test)]
mod tests {
    use egui::{Event, Modifiers, PointerButton};
    use egui_kittest::{Harness, kittest::Queryable};

    use super::*;

    type Add = fn(&mut Ui, &str) -> bool;

    /// Clicks "Pass", and gives the labels of what was clicked. "Play" comes before it from a frame
    /// on: 0 is the press, and 1 the release.
    fn clicked(add: Add, displaced_from: usize) -> Vec<&'static str> {
        let draw = |ui: &mut Ui, (is_displaced, clicked): &mut (bool, Vec<_>)| {
            let labels = is_displaced.then_some("Play").into_iter().chain(["Pass"]);
            clicked.extend(labels.filter(|label| add(ui, label)));
        };
        let mut harness = Harness::builder()
            .with_context_setup(|ctx| {
                crate::lettering::install(ctx);
                slips::install(ctx);
            })
            .build_ui_state(draw, (false, Vec::new()));
        harness.run_steps(4);
        let pos = harness.get_by_label("Pass").rect().center();
        for (frame, pressed) in [true, false].into_iter().enumerate() {
            harness.state_mut().0 = frame >= displaced_from;
            let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
            harness.input_mut().events.push(Event::PointerButton {
                pos,
                button,
                pressed,
                modifiers,
            });
            harness.step();
        }
        harness.state().1.clone()
    }

    #[test]
    fn a_control_that_takes_the_place_of_a_pressed_one_is_not_clicked() {
        let kinds: [Add; 5] = [
            |ui, label| ui.secondary(label).clicked(),
            |ui, label| icon_button(ui, Icon::More, label).clicked(),
            |ui, label| swatch(ui, CHALK, label, false).clicked(),
            |ui, label| checkbox(ui, &mut false, label),
            |ui, label| radio(ui, false, label),
        ];
        for add in kinds {
            assert_eq!([0, 1, 2].map(|frame| clicked(add, frame)), [vec![], vec![], vec!["Pass"]]);
        }
    }
}
