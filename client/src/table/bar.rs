use std::time::Duration;

use egui::{Color32, Panel, Ui};
use spider_protocol::RaceTime;

use super::{Play, Table};
use crate::{
    art::Icon,
    theme::palette,
    widgets::{self, readout},
    words,
};

/// The least width at which the table's buttons fit in the top bar.
const ONE_BAR: f32 = 600.0;
/// What "Best move" adds to that.
const COACH: f32 = 20.0;

/// The bars around a table: the menu, the figures and the table's buttons.
pub(crate) struct TableBar {
    /// What kind of deal it is.
    pub(crate) label: String,
    /// The clock's name, reading and colour.
    pub(crate) time: (&'static str, RaceTime, Option<Color32>),
    pub(crate) delay: Delay,
}

/// The round trip to the server.
#[derive(Clone, Copy)]
pub(crate) enum Delay {
    NoServer,
    /// The connection is down, or too new to tell.
    Unknown,
    Measured(Duration),
}

impl TableBar {
    /// Says whether the menu was asked for.
    pub(crate) fn ui(&self, ui: &mut Ui, table: &mut Table, game: &mut dyn Play) -> bool {
        let width = ui.available_width();
        let is_narrow = width < ONE_BAR + if game.has_a_coach() { COACH } else { 0.0 };
        if is_narrow {
            widgets::bar(ui, Panel::bottom("tools"), 52.0, |ui| {
                ui.spacing_mut().item_spacing.x = 0.0;
                table.toolbar_ui(ui, game, ui.available_width() / 5.0);
            });
        }
        let mut menu = false;
        widgets::bar(ui, Panel::top("figures"), 48.0, |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            menu = widgets::icon_button(ui, Icon::Menu, t!("menu")).clicked();
            if !is_narrow {
                table.toolbar_ui(ui, game, if width < 800.0 { 54.0 } else { 68.0 });
                ui.add_space(12.0);
            }
            let label = |ui: &mut Ui| {
                widgets::caption_if_it_fits(ui, &self.label);
            };
            widgets::row(ui, label, |ui| self.figures_ui(ui, game));
        });
        menu
    }

    fn figures_ui(&self, ui: &mut Ui, game: &dyn Play) {
        let palette = palette(ui);
        let delay = match self.delay {
            Delay::NoServer => None,
            Delay::Unknown => Some(("…".into(), palette.bad)),
            Delay::Measured(delay) => Some(match delay.as_millis() {
                ms @ ..250 => (t!("milliseconds", ms = ms as u32), palette.good),
                _ => (words::seconds(delay, 1), palette.bad),
            }),
        };
        // In large text on a phone, only a bad delay is worth its room.
        let is_cramped = ui.available_width() < 260.0;
        let delay = delay.filter(|(_, colour)| !is_cramped || *colour == palette.bad);
        let shows_score = !is_cramped || delay.is_none();
        if let Some((text, colour)) = delay {
            readout(ui, t!("delay"), &text, 66.0, Some(colour));
        }
        readout(ui, t!("moves"), &game.view().moves().to_string(), 50.0, None);
        if shows_score {
            readout(ui, t!("score"), &game.view().score().to_string(), 50.0, None);
        }
        let (name, time, colour) = self.time;
        readout(ui, name, &time.to_string(), 64.0, colour);
    }
}
