use egui::{
    Align, Align2, Area, Context, Frame, Id, Layout, Margin, Modal, Order, Panel, Rect, ScrollArea,
    Shadow, Ui, UiBuilder, vec2,
};

use super::{Buttons, icon_button};
use crate::{art::Icon, theme::palette};

/// The least width at which a page has two columns.
const TWO_COLUMNS: f32 = 700.0;

fn panel(ui: &Ui) -> Frame {
    let shadow =
        Shadow { offset: [0, 3], blur: 14, spread: 0, color: egui::Color32::from_black_alpha(60) };
    Frame::new().fill(palette(ui).panel).corner_radius(14).inner_margin(16).shadow(shadow)
}

/// A panel on the felt, with a heading unless that is empty.
pub(crate) fn card<R>(ui: &mut Ui, heading: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let shown = panel(ui).show(ui, |ui| {
        ui.set_width(ui.available_width());
        if !heading.is_empty() {
            ui.heading(heading);
        }
        contents(ui)
    });
    ui.add_space(4.0);
    shown.inner
}

/// A scrolling column in the middle of the felt.
pub(crate) fn page(ui: &mut Ui, name: &str, max_width: f32, contents: impl FnOnce(&mut Ui)) {
    ScrollArea::vertical().id_salt(name).auto_shrink(false).show(ui, |ui| {
        let space = ui.available_rect_before_wrap();
        let width = (space.width() - 20.0).min(max_width).max(0.0);
        let column =
            Rect::from_min_size(space.center_top() + vec2(-width / 2.0, 12.0), vec2(width, 0.0));
        ui.scope_builder(UiBuilder::new().max_rect(column), |ui| {
            contents(ui);
            ui.add_space(12.0);
        });
    });
}

/// Calls `contents` for columns 0 and 1: side by side if there is room, else one above the other.
pub(crate) fn columns(ui: &mut Ui, mut contents: impl FnMut(&mut Ui, usize)) {
    if ui.available_width() < TWO_COLUMNS {
        return (0..2).for_each(|index| contents(ui, index));
    }
    ui.scope(|ui| {
        let spacing = std::mem::replace(&mut ui.spacing_mut().item_spacing.x, 12.0);
        ui.columns(2, |columns| {
            for (index, ui) in columns.iter_mut().enumerate() {
                ui.spacing_mut().item_spacing.x = spacing;
                ui.vertical(|ui| contents(ui, index));
            }
        });
    });
}

/// Buttons that each take the full width.
pub(crate) fn rows<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    ui.vertical_centered_justified(contents).inner
}

/// A row whose right side is laid out first, from the right, and whose left gets what remains.
pub(crate) fn split<R>(
    ui: &mut Ui,
    left: impl FnOnce(&mut Ui),
    right: impl FnOnce(&mut Ui) -> R,
) -> R {
    let size = vec2(ui.available_width(), 34.0);
    let row = ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        let answer = right(ui);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
            left(ui);
        });
        answer
    });
    row.inner
}

/// A strip along the top or the bottom of the screen.
pub(crate) fn bar(ui: &mut Ui, edge: Panel, height: f32, contents: impl FnOnce(&mut Ui)) {
    let frame = Frame::new().fill(palette(ui).panel).inner_margin(Margin::symmetric(8, 0));
    edge.exact_size(height).resizable(false).show_separator_line(false).frame(frame).show(
        ui,
        |ui| {
            ui.horizontal_centered(contents);
        },
    );
}

/// A panel over part of an area, which leaves the rest usable.
pub(crate) fn floating(
    ui: &Ui,
    name: &str,
    area: Rect,
    place: Align2,
    contents: impl FnOnce(&mut Ui),
) {
    let at = place.pos_in_rect(&area.shrink(10.0));
    Area::new(Id::unique(name)).order(Order::Middle).pivot(place).fixed_pos(at).show(
        ui.ctx(),
        |ui| {
            ui.set_max_width((area.width() - 20.0).clamp(60.0, 520.0));
            panel(ui).inner_margin(12).show(ui, contents);
        },
    );
}

/// A window over everything. Says whether it should stay open.
pub(crate) fn dialog(
    ctx: &Context,
    title: &str,
    width: f32,
    contents: impl FnOnce(&mut Ui),
) -> bool {
    let screen = ctx.content_rect().size();
    let frame = Frame::window(&ctx.global_style()).inner_margin(16);
    let modal = Modal::new(Id::unique(("dialog", title))).frame(frame).show(ctx, |ui| {
        ui.set_width(width.min(screen.x - 50.0).max(60.0));
        let close =
            split(ui, |ui| _ = ui.heading(title), |ui| icon_button(ui, Icon::Close, "Close"));
        if close.clicked() {
            ui.close();
        }
        let height = (screen.y - 110.0).max(40.0);
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            scroll_by_keys(ui);
            contents(ui);
        });
    });
    !modal.should_close()
}

/// Lets the keyboard read a long text, which has no controls to step through.
fn scroll_by_keys(ui: &Ui) {
    use egui::Key::{ArrowDown, ArrowUp, PageDown, PageUp};
    let step = if ui.memory(|memory| memory.focused().is_some()) { 0.0 } else { 60.0 };
    for (key, by) in [(ArrowUp, step), (ArrowDown, -step), (PageUp, 300.0), (PageDown, -300.0)] {
        if ui.input(|input| input.key_pressed(key)) {
            ui.scroll_with_delta(vec2(0.0, by));
        }
    }
}

/// A question before something that can't be taken back.
pub(crate) struct Confirm<'a> {
    pub(crate) question: &'a str,
    pub(crate) detail: &'a str,
    pub(crate) yes: &'a str,
}

impl Confirm<'_> {
    /// `None` until it is answered.
    pub(crate) fn ui(&self, ctx: &Context) -> Option<bool> {
        let mut answer = None;
        let open = dialog(ctx, self.question, 360.0, |ui| {
            ui.label(self.detail);
            ui.horizontal(|ui| {
                let (no, yes) = (ui.secondary("Cancel").clicked(), ui.danger(self.yes).clicked());
                answer = (no || yes).then_some(yes);
            });
        });
        if open { answer } else { Some(false) }
    }
}
