//! Windows over everything, and the questions that are asked in them.

use egui::{Context, Frame, Id, Modal, Ui, vec2};

use super::{Buttons, Repeat, heading_that_fits, icon_button, list, row, slips};
use crate::art::Icon;

/// How many dialogs were drawn in one pass.
#[derive(Clone, Copy, Default)]
struct Count {
    pass: u64,
    dialogs: usize,
}

/// How many dialogs this frame has drawn so far.
pub(crate) fn open_dialogs(ctx: &Context) -> usize {
    let count: Count = ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default();
    if count.pass == ctx.cumulative_pass_nr() { count.dialogs } else { 0 }
}

/// A window over everything. Says whether it should stay open.
pub(crate) fn dialog(
    ctx: &Context,
    title: &str,
    width: f32,
    contents: impl FnOnce(&mut Ui),
) -> bool {
    let screen = ctx.content_rect().size();
    let margin = if screen.x < 340.0 { 10 } else { 16 };
    let frame = Frame::window(&ctx.global_style()).inner_margin(margin);
    let id = Id::unique(("dialog", title));
    let count = Count { pass: ctx.cumulative_pass_nr(), dialogs: open_dialogs(ctx) + 1 };
    ctx.data_mut(|data| data.insert_temp(Id::NULL, count));
    // A press beside the dialog closes it.
    slips::guard_area(ctx, id, ctx.content_rect(), Repeat::Rarely);
    let modal = Modal::new(id).frame(frame).show(ctx, |ui| {
        if ui.memory(egui::Memory::top_modal_layer) == Some(ui.layer_id()) {
            ui.ctx().accesskit_node_builder(ui.unique_id(), egui::accesskit::Node::set_modal);
        }
        ui.set_width(width.min(screen.x - 18.0 - 2.0 * f32::from(margin)).max(60.0));
        let close = row(
            ui,
            |ui| heading_that_fits(ui, title),
            |ui| icon_button(ui, Icon::Close, t!("close")),
        );
        if close.clicked() {
            ui.close();
        }
        let height = (screen.y - 66.0 - ui.min_rect().height()).max(40.0);
        ui.spacing_mut().scroll.floating_allocated_width = 8.0;
        list().max_height(height).min_scrolled_height(height).show(ui, |ui| {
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
    /// Closing the question is this answer too.
    pub(crate) no: &'a str,
    /// Whether yes is what most players came for, and so is not to look like a danger.
    pub(crate) is_harmless: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Answer {
    Pending,
    Yes,
    No,
}

impl<'a> Confirm<'a> {
    pub(crate) fn new(question: &'a str, detail: &'a str, yes: &'a str) -> Self {
        Self { question, detail, yes, no: t!("cancel"), is_harmless: false }
    }

    pub(crate) fn ui(&self, ctx: &Context) -> Answer {
        self.with_options_ui(ctx, |_| {})
    }

    /// The same, with some controls above the two buttons.
    pub(crate) fn with_options_ui(&self, ctx: &Context, options: impl FnOnce(&mut Ui)) -> Answer {
        let mut answer = Answer::Pending;
        let open = dialog(ctx, self.question, 360.0, |ui| {
            ui.label(self.detail);
            options(ui);
            ui.horizontal_wrapped(|ui| {
                if ui.secondary(self.no).clicked() {
                    answer = Answer::No;
                }
                let yes = if self.is_harmless { ui.primary(self.yes) } else { ui.danger(self.yes) };
                if yes.clicked() {
                    answer = Answer::Yes;
                }
            });
        });
        if open { answer } else { Answer::No }
    }
}
