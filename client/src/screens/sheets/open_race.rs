use std::path::PathBuf;

use egui::Ui;

use crate::{
    screens::{Action, Actions},
    widgets::{self, Buttons},
};

pub(super) fn ui(ui: &mut Ui, saved: &[PathBuf], out: &mut Actions) {
    widgets::caption(ui, t!("you-can-also-drop"));
    widgets::rows(ui, |ui| {
        if ui.primary(t!("choose-a-file")).clicked() {
            out.push(Action::PickRace);
        }
        for path in saved {
            if ui.secondary(&path.file_name().unwrap_or_default().to_string_lossy()).clicked() {
                out.push(Action::OpenRace(path.clone()));
            }
        }
    });
}
