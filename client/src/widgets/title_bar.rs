use egui::{Panel, Ui};

use super::{Buttons, bar, heading_that_fits, row};

/// The bar at the top of a screen that opens over another. Says whether Done was pressed.
pub(crate) fn title_bar(ui: &mut Ui, title: &str) -> bool {
    let mut is_done = false;
    bar(ui, Panel::top("heading"), 48.0, |ui| {
        is_done =
            row(ui, |ui| heading_that_fits(ui, title), |ui| ui.secondary(t!("done")).clicked());
    });
    is_done
}
