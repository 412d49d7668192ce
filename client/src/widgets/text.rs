//! Text, figures and labels.

use egui::{
    Color32, FontId, Painter, Rect, Response, RichText, Ui, WidgetInfo, accesskit::Live,
    text::LayoutJob, vec2,
};

use super::{Repeat, slips};
use crate::theme::{bold, palette, player_colour, regular};

/// Labels a widget so that a screen reader speaks it when it appears.
pub(crate) fn announce(response: &Response, info: impl Fn() -> WidgetInfo) {
    response.widget_info(info);
    response.ctx.accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
}

/// Text in the bold face. egui's own `strong` changes only the colour.
pub(crate) fn strong(text: impl Into<String>) -> RichText {
    RichText::new(text).font(bold(15.0))
}

/// A label in a row, which takes a second line rather than be cut short.
pub(crate) fn sentence(ui: &mut Ui, text: impl Into<RichText>) {
    ui.add(egui::Label::new(text.into()).wrap());
}

/// A heading in a row, which grows smaller and then takes a second line rather than be cut short.
pub(crate) fn heading_that_fits(ui: &mut Ui, text: &str) {
    let font = egui::TextStyle::Heading.resolve(ui.style());
    let width = ui.painter().layout_no_wrap(text.into(), font, Color32::WHITE).size().x;
    if width <= ui.available_width() {
        ui.heading(text);
    } else {
        sentence(ui, strong(text));
    }
}

/// Small, quiet text.
pub(crate) fn caption(ui: &mut Ui, text: impl Into<String>) -> Response {
    let text = RichText::new(text).font(regular(13.0)).weak();
    // Among buttons of full width, its words would be spread out to fill each line.
    if ui.layout().horizontal_justify() {
        return ui.vertical_centered(|ui| ui.label(text)).inner;
    }
    ui.label(text)
}

/// Text that can be selected and copied.
pub(crate) fn selectable(ui: &mut Ui, text: RichText) {
    slips::guard(&ui.add(egui::Label::new(text).selectable(true).wrap()), Repeat::AtOnce);
}

/// A sentence that a screen reader speaks when it changes.
pub(crate) fn says(ui: &mut Ui, text: &str) {
    let label = ui.add(egui::Label::new(RichText::new(text).size(14.0)).wrap());
    announce(&label, || WidgetInfo::labeled(egui::Role::Label, true, text));
}

/// Says what is wrong, in place.
pub(crate) fn problem(ui: &mut Ui, text: &str) {
    let label = ui.label(RichText::new(text).color(palette(ui).bad));
    announce(&label, || WidgetInfo::labeled(egui::Role::Alert, true, text));
}

/// A figure with its name above it, at a fixed width so that a bar does not shuffle as it changes.
pub(crate) fn readout(ui: &mut Ui, name: &str, value: &str, width: f32, colour: Option<Color32>) {
    let (rect, response) = ui.allocate_exact_size(vec2(width, 38.0), egui::Sense::hover());
    let (painter, palette) = (ui.painter(), palette(ui));
    painter.text(rect.center_top(), egui::Align2::CENTER_TOP, name, regular(11.0), palette.weak);
    painter.text(
        rect.center_bottom(),
        egui::Align2::CENTER_BOTTOM,
        value,
        bold(17.0),
        colour.unwrap_or(palette.text),
    );
    response
        .widget_info(|| WidgetInfo::labeled(egui::Role::Label, true, format!("{name}: {value}")));
}

/// Tells a screen reader about something that is only painted.
pub(crate) fn describe(ui: &Ui, rect: Rect, id: egui::Id, text: impl Fn() -> String) {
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

/// A player's colour.
pub(crate) fn dot(ui: &mut Ui, colour: u8) {
    let (rect, _) = ui.allocate_exact_size(vec2(14.0, 14.0), egui::Sense::hover());
    ui.painter().circle_filled(rect.center(), 6.5, player_colour(colour));
}
