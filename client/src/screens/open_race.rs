use std::path::{Path, PathBuf};

use egui::Ui;

use crate::{
    env::Env,
    widgets::{self, Buttons, Field},
};

/// Choosing a saved race, where the platform has no picker.
pub(crate) struct OpenRace {
    saved: Vec<PathBuf>,
    path: String,
}

impl OpenRace {
    pub(super) fn among(saved: Vec<PathBuf>) -> Self {
        Self { saved, path: String::new() }
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, env: &mut Env) {
        widgets::caption(ui, "Drop a race's file on this window, or give its path.");
        if Field::new("File", "Path of a .jsonl file").with_button(ui, &mut self.path, "Open") {
            // File managers put quotes around a path that they copy.
            env.open_race(
                env.platform.read_race(Path::new(self.path.trim().trim_matches(['"', '\'']))),
            );
        }
        widgets::rows(ui, |ui| {
            for path in &self.saved {
                if ui.secondary(&path.file_name().unwrap_or_default().to_string_lossy()).clicked() {
                    env.open_race(env.platform.read_race(path));
                }
            }
        });
    }
}
