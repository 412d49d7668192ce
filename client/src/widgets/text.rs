//! Text, figures and labels.

use std::sync::Arc;

use egui::{
    Align, Color32, Context, FontId, Galley, Id, Painter, Rect, Response, RichText, Ui, Vec2,
    WidgetInfo, accesskit::Live, text::LayoutJob, vec2,
};

use super::{Repeat, slips};
use crate::theme::{TARGET, bold, palette, player_colour, regular};

/// Labels a widget so that a screen reader speaks it when it appears.
pub(crate) fn announce(response: &Response, info: impl Fn() -> WidgetInfo) {
    response.widget_info(info);
    response.ctx.accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
}

/// Words that a screen reader speaks when they appear or change, and that are not on the screen.
pub(crate) fn aside(ctx: &Context, id: Id, text: &str) {
    ctx.accesskit_node_builder(id, |node| {
        node.set_role(egui::Role::Status);
        node.set_label(text);
        node.set_live(Live::Polite);
    });
}

/// Text in the bold face. egui's own `strong` changes only the colour.
pub(crate) fn strong(text: impl Into<String>) -> RichText {
    RichText::new(text).font(bold(15.0))
}

pub(crate) fn width_of(ui: &Ui, text: &str, font: FontId) -> f32 {
    ui.painter().layout_no_wrap(text.into(), font, Color32::PLACEHOLDER).size().x
}

/// Text that takes a second line if a space has room for one, and otherwise grows smaller.
fn fit(ui: &Ui, space: Vec2, text: &str, mut font: FontId, align: Align) -> Arc<Galley> {
    const SMALLEST: f32 = 9.0;
    loop {
        let mut job = LayoutJob::simple(text.into(), font.clone(), Color32::PLACEHOLDER, space.x);
        job.halign = align;
        job.sections[0].format.line_height = Some((font.size * 1.2).round());
        let galley = ui.painter().layout_job(job);
        // Chinese has no spaces, and may break anywhere.
        let is_whole = |word: &str| {
            word.chars().any(|it| it >= '\u{3000}') || width_of(ui, word, font.clone()) <= space.x
        };
        let fits =
            galley.rows.len() == 1 || (galley.size().y <= space.y && text.split(' ').all(is_whole));
        if fits || font.size <= SMALLEST {
            return galley;
        }
        font.size -= 1.0;
    }
}

/// Paints text to fit the middle of a fixed space.
pub(crate) fn fitted(ui: &Ui, rect: Rect, text: &str, font: FontId, colour: Color32) {
    let lift = font.size * 0.08;
    let galley = fit(ui, rect.size(), text, font, Align::Center);
    ui.painter().galley(rect.center() - vec2(0.0, galley.size().y / 2.0 + lift), galley, colour);
}

/// A heading, by which a screen reader can find its way.
pub(crate) fn heading(ui: &mut Ui, text: impl Into<RichText>) {
    let text = text.into();
    let words = text.text().to_owned();
    let label = ui.add(egui::Label::new(text.fallback_text_style(egui::TextStyle::Heading)).wrap());
    label.widget_info(|| WidgetInfo::labeled(egui::Role::Heading, true, &words));
}

/// How a race came out, in large type. A screen reader speaks it when it appears.
pub(crate) fn headline(ui: &mut Ui, text: &str) {
    let size = if ui.available_width() < 300.0 { 22.0 } else { 28.0 };
    announced(ui, RichText::new(text).font(bold(size)));
}

/// A label in a row, which takes a second line rather than be cut short.
pub(crate) fn sentence(ui: &mut Ui, text: impl Into<RichText>) {
    unjustified(ui, egui::Label::new(text.into()).wrap());
}

/// A heading in a row, which grows smaller and then takes a second line rather than be cut short.
pub(crate) fn heading_that_fits(ui: &mut Ui, text: &str) {
    let font = egui::TextStyle::Heading.resolve(ui.style());
    if width_of(ui, text, font) <= ui.available_width() {
        return heading(ui, text);
    }
    let galley = fit(ui, vec2(ui.available_width(), TARGET), text, bold(15.0), Align::Min);
    ui.label(galley).widget_info(|| WidgetInfo::labeled(egui::Role::Heading, true, text));
}

/// Among buttons of full width, a label's words would be spread out to fill each line.
fn unjustified(ui: &mut Ui, label: egui::Label) -> Response {
    if ui.layout().horizontal_justify() {
        ui.vertical_centered(|ui| ui.add(label)).inner
    } else {
        ui.add(label)
    }
}

/// Small, quiet text.
pub(crate) fn caption(ui: &mut Ui, text: impl Into<String>) -> Response {
    let text = RichText::new(text).font(regular(13.0)).weak();
    unjustified(ui, egui::Label::new(text))
}

/// A caption that a bar can do without.
pub(crate) fn caption_if_it_fits(ui: &mut Ui, text: &str) {
    if width_of(ui, text, regular(13.0)) <= (ui.available_width() - 40.0) * 1.7
        && ui.available_width() > 140.0
    {
        sentence(ui, RichText::new(text).font(regular(13.0)).weak());
    }
}

/// Text that can be selected and copied.
pub(crate) fn selectable(ui: &mut Ui, text: RichText) {
    slips::guard(&ui.add(egui::Label::new(text).selectable(true).wrap()), Repeat::AtOnce);
}

/// A sentence that a screen reader speaks when it changes.
pub(crate) fn says(ui: &mut Ui, text: &str) {
    announced(ui, RichText::new(text).size(14.0));
}

/// The same, in any style.
pub(crate) fn announced(ui: &mut Ui, text: RichText) {
    let label = unjustified(ui, egui::Label::new(text).wrap());
    ui.ctx().accesskit_node_builder(label.id, |node| node.set_live(Live::Polite));
}

/// Says what is wrong, in place.
pub(crate) fn problem(ui: &mut Ui, text: &str) {
    let label = ui.label(RichText::new(text).color(palette(ui).bad));
    announce(&label, || WidgetInfo::labeled(egui::Role::Alert, true, text));
}

/// A figure with its name above it, at a fixed width so that a bar does not shuffle as it changes.
pub(crate) fn readout(ui: &mut Ui, name: &str, value: &str, width: f32, colour: Option<Color32>) {
    let width = width.max(width_of(ui, name, regular(11.0)) + 6.0);
    let (rect, response) = ui.allocate_exact_size(vec2(width, TARGET - 6.0), egui::Sense::hover());
    let (painter, palette) = (ui.painter(), palette(ui));
    painter.text(rect.center_top(), egui::Align2::CENTER_TOP, name, regular(11.0), palette.weak);
    painter.text(
        rect.center_bottom(),
        egui::Align2::CENTER_BOTTOM,
        value,
        bold(17.0),
        colour.unwrap_or(palette.text),
    );
    response.widget_info(|| {
        WidgetInfo::labeled(egui::Role::Label, true, t!("name-and-value", name, value))
    });
}

/// Tells a screen reader about something that is only painted.
pub(crate) fn describe(ui: &Ui, rect: Rect, id: Id, text: impl Fn() -> String) {
    ui.interact(rect, id, egui::Sense::hover())
        .widget_info(|| WidgetInfo::labeled(egui::Role::Label, true, text()));
}

/// One line of text that ends in an ellipsis rather than overflow.
pub(crate) fn clipped(painter: &Painter, rect: Rect, text: String, font: FontId, colour: Color32) {
    let mut job = LayoutJob::simple_singleline(text, font, colour);
    job.wrap = egui::text::TextWrapping::truncate_at_width(rect.width().max(1.0));
    let text = painter.layout_job(job);
    painter.galley(rect.left_center() - vec2(0.0, text.size().y / 2.0), text, colour);
}

/// The same, but it grows a little smaller before it is cut.
pub(crate) fn shortened(ui: &Ui, rect: Rect, text: String, mut font: FontId, colour: Color32) {
    let scale = (rect.width() - 2.0) / width_of(ui, &text, font.clone());
    font.size = (font.size * scale.clamp(0.75, 1.0) * 2.0).floor() / 2.0;
    clipped(ui.painter(), rect, text, font, colour);
}

/// A player's colour.
pub(crate) fn dot(ui: &mut Ui, colour: u8) {
    let (rect, _) = ui.allocate_exact_size(vec2(14.0, 14.0), egui::Sense::hover());
    ui.painter().circle_filled(rect.center(), 6.5, player_colour(colour));
}
