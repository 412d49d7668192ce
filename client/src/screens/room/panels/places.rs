//! One race's places, as the room has recorded them.

use egui::{Label, RichText, Ui};
use spider_protocol::{RacerStatus, RecordRow};

use crate::{widgets, words::ordinal};

pub(crate) fn newcomers() -> &'static str {
    t!("newcomers")
}

pub(crate) fn places_ui(ui: &mut Ui, rows: &[RecordRow]) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for row in rows {
            ui.horizontal_wrapped(|ui| {
                ui.add_sized([30.0, 20.0], Label::new(RichText::new(ordinal(row.place)).weak()));
                ui.label(if row.newcomer {
                    t!("name-new", name = row.name)
                } else {
                    row.name.to_string()
                });
                widgets::caption(ui, outcome(row));
            });
        }
    });
}

fn outcome(row: &RecordRow) -> String {
    match (row.time_ms, row.status) {
        (Some(time), _) => t!("outcome-finished", time),
        (None, RacerStatus::GaveUp) => t!("outcome-gave-up", progress = row.progress),
        (None, RacerStatus::Stuck) => t!("outcome-stuck", progress = row.progress),
        (None, _) => t!("outcome-progress", progress = row.progress),
    }
}
