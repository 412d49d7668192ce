use egui::{Ui, vec2};

use crate::{
    screens::{Actions, Route},
    table,
    widgets::{self, Buttons},
};

fn sections() -> [(&'static str, &'static str); 11] {
    [
        (t!("help-aim-title"), t!("help-aim")),
        (t!("help-moving-title"), t!("help-moving")),
        (t!("help-dealing-title"), t!("help-dealing")),
        (t!("help-suits-title"), t!("help-suits")),
        (t!("help-score-title"), t!("help-score")),
        (t!("help-any-time-title"), t!("help-any-time")),
        (t!("help-strategy-title"), t!("help-strategy")),
        (t!("help-hints-title"), t!("help-hints")),
        (t!("help-coach-title"), t!("help-coach")),
        (t!("help-winnable-title"), t!("help-winnable")),
        (t!("help-daily-title"), t!("help-daily")),
    ]
}

pub(super) fn rules_ui(ui: &mut Ui, may_learn: bool, out: &mut Actions) {
    if may_learn && ui.secondary(t!("learn-on-the-table")).clicked() {
        out.go(Route::Lesson(0));
    }
    for (heading, text) in sections() {
        widgets::heading(ui, widgets::strong(heading));
        ui.label(text);
        ui.add_space(6.0);
    }
}

pub(super) fn keys_ui(ui: &mut Ui) {
    let width = (ui.available_width() * 0.32).min(140.0);
    for (keys, effect) in table::keys() {
        ui.horizontal_top(|ui| {
            ui.allocate_ui(vec2(width, 0.0), |ui| {
                ui.set_width(width);
                ui.add(egui::Label::new(widgets::strong(keys)).wrap());
            });
            ui.add(egui::Label::new(effect).wrap());
        });
    }
}
