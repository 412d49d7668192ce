use egui::{
    Align, Align2, Area, Frame, Id, Layout, Margin, Order, Panel, Rect, ScrollArea, Shadow, Ui,
    UiBuilder, scroll_area::ScrollSource, vec2,
};

use super::text::{self, sentence, strong};
use crate::theme::{TARGET, bold, palette};

/// The least width at which a page has two columns.
const TWO_COLUMNS: f32 = 700.0;
/// The least width in which words can stand beside buttons.
const WORDS: f32 = 104.0;

fn panel(ui: &Ui) -> Frame {
    let shadow =
        Shadow { offset: [0, 3], blur: 14, spread: 0, color: egui::Color32::from_black_alpha(60) };
    let margin = if ui.ctx().content_rect().width() < 340.0 { 10 } else { 16 };
    Frame::new().fill(palette(ui).panel).corner_radius(14).inner_margin(margin).shadow(shadow)
}

/// A panel on the felt, with a heading unless that is empty.
pub(crate) fn card<R>(ui: &mut Ui, heading: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let shown = panel(ui).show(ui, |ui| {
        ui.set_width(ui.available_width());
        if !heading.is_empty() {
            text::heading(ui, heading);
        }
        contents(ui)
    });
    ui.add_space(4.0);
    shown.inner
}

/// Something to scroll. Left to itself, egui lets a finger drag it only once it has seen a touch,
/// which is too late for the first swipe.
pub(crate) fn list() -> ScrollArea {
    ScrollArea::vertical().scroll_source(ScrollSource::ALL)
}

/// A scrolling column in the middle of the felt.
pub(crate) fn page(ui: &mut Ui, name: &str, max_width: f32, contents: impl FnOnce(&mut Ui)) {
    list().id_salt(name).auto_shrink(false).show(ui, |ui| {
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

pub(crate) fn has_two_columns(ui: &Ui) -> bool {
    ui.available_width() >= TWO_COLUMNS
}

/// Calls `contents` for columns 0 and 1: side by side if there is room, else one above the other.
pub(crate) fn columns(ui: &mut Ui, mut contents: impl FnMut(&mut Ui, usize)) {
    if !has_two_columns(ui) {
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
pub(crate) fn row<R>(
    ui: &mut Ui,
    left: impl FnOnce(&mut Ui),
    right: impl FnOnce(&mut Ui) -> R,
) -> R {
    let is_in_a_bar = ui.layout().is_horizontal();
    let size = vec2(ui.available_width(), if is_in_a_bar { TARGET } else { 34.0 });
    let row = ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        let answer = right(ui);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Wrap);
            left(ui);
        });
        // A screen reader goes from left to right.
        ui.ctx().accesskit_node_builder(ui.unique_id(), |node| {
            node.set_children(node.children().iter().rev().copied().collect::<Vec<_>>());
        });
        answer
    });
    row.inner
}

/// The same, but where the right side leaves too little, the left goes above it.
pub(crate) fn split<R>(
    ui: &mut Ui,
    left: impl FnOnce(&mut Ui),
    right: impl FnOnce(&mut Ui) -> R,
) -> R {
    let (id, width) = (ui.next_auto_id().with("split"), ui.available_width());
    let needed = measured(ui, id);
    let right = |ui: &mut Ui| {
        let answer = right(ui);
        note_measure(ui, id, ui.min_rect().width(), |needed| width - needed < WORDS);
        answer
    };
    if width - needed >= WORDS {
        return row(ui, left, right);
    }
    let stack = ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.horizontal(|ui| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Wrap);
            left(ui);
        });
        row(ui, |_| {}, right)
    });
    stack.inner
}

/// A size that was only known once the last frame had drawn it.
fn measured(ui: &Ui, id: Id) -> f32 {
    ui.data(|data| data.get_temp(id)).unwrap_or(0.0)
}

/// Asks for another frame if the size makes a difference to the layout.
fn note_measure<T: PartialEq>(ui: &Ui, id: Id, size: f32, layout: impl Fn(f32) -> T) {
    if layout(measured(ui, id)) != layout(size) {
        ui.ctx().request_repaint();
    }
    ui.data_mut(|data| data.insert_temp(id, size));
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

/// A bar along the bottom that is as high as its contents, which are in the middle of a wide screen.
pub(crate) fn footer(ui: &mut Ui, name: &str, max_width: f32, contents: impl FnOnce(&mut Ui)) {
    const MARGIN: Margin = Margin::symmetric(8, 5);
    let (id, frame) = (Id::unique(name), Frame::new().fill(palette(ui).panel).inner_margin(MARGIN));
    let height = |contents: f32| contents.max(TARGET).ceil() + MARGIN.sum().y;
    let panel = Panel::bottom(id).exact_size(height(measured(ui, id)));
    panel.resizable(false).show_separator_line(false).frame(frame).show(ui, |ui| {
        let space = ui.available_rect_before_wrap();
        let column = space.shrink2(vec2((space.width() - max_width).max(0.0) / 2.0, 0.0));
        let mut inner = ui.new_child(UiBuilder::new().max_rect(column));
        contents(&mut inner);
        note_measure(ui, id, inner.min_rect().height(), height);
    });
}

/// A sentence and its buttons along the bottom. It takes its room from the table, so that it
/// covers no card.
pub(crate) fn strip(ui: &mut Ui, name: &str, text: &str, buttons: impl FnOnce(&mut Ui)) {
    footer(ui, name, 560.0, |ui| {
        split(ui, |ui| text::announced(ui, strong(text).size(14.0)), buttons);
    });
}

/// Buttons of equal width, two to a row if their words fit. Gives the index of the one that was pressed.
pub(crate) fn pair(
    ui: &mut Ui,
    labels: [&str; 2],
    mut button: impl FnMut(&mut Ui, usize) -> bool,
) -> Option<usize> {
    let room = (ui.available_width() - ui.spacing().item_spacing.x) / 2.0
        - 2.0 * ui.spacing().button_padding.x;
    let pressed = if labels.iter().all(|label| text::width_of(ui, label, bold(15.0)) <= room + 6.0)
    {
        ui.columns_const(|[left, right]| {
            [(left, 0), (right, 1)].map(|(ui, index)| rows(ui, |ui| button(ui, index)))
        })
    } else {
        rows(ui, |ui| [0, 1].map(|index| button(ui, index)))
    };
    pressed.iter().position(|&it| it)
}

/// A few lines and their buttons, along the bottom or on a low screen down the side. Its size is
/// fixed, so that the cards stay where they are as the words change.
pub(crate) fn tray(ui: &mut Ui, name: &str, height: f32, contents: impl FnOnce(&mut Ui)) {
    let space = ui.available_size();
    let panel = if space.x > 1.4 * space.y && (space.y < 4.0 * height || height > 200.0) {
        Panel::right(Id::unique((name, "side"))).exact_size((space.x * 0.36).clamp(200.0, 380.0))
    } else {
        let more_lines = if space.x < 420.0 { 52.0 } else { 0.0 };
        Panel::bottom(Id::unique(name)).exact_size(height + more_lines)
    };
    let frame = Frame::new().fill(palette(ui).panel).inner_margin(Margin::symmetric(0, 8));
    panel.resizable(false).show_separator_line(false).frame(frame).show(ui, |ui| {
        list().id_salt(name).auto_shrink(false).show(ui, |ui| {
            let space = ui.available_rect_before_wrap();
            // The scroll bar floats over the margin.
            let column = space.shrink2(vec2((space.width() - 560.0).max(20.0) / 2.0, 0.0));
            ui.scope_builder(UiBuilder::new().max_rect(column), contents);
        });
    });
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
            let height = ui.ctx().content_rect().height() - 36.0;
            panel(ui).inner_margin(12).show(ui, |ui| {
                list().max_height(height).min_scrolled_height(height).show(ui, contents)
            });
        },
    );
}

/// A name on the left, and its value on the right.
pub(crate) fn fact(ui: &mut Ui, name: &str, value: impl Into<String>) {
    let value = ui.painter().layout(
        value.into(),
        bold(15.0),
        palette(ui).text,
        ui.available_width() * 0.55,
    );
    row(ui, |ui| sentence(ui, name), |ui| ui.label(value));
}
