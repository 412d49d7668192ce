//! The screen of someone who is in the room during a race, but not racing.

use egui::Ui;
use spider_protocol::{RaceTime, Role};

use super::{Stay, standings};
use crate::{env::Env, names::ordinal, widgets};

impl Stay {
    pub(super) fn watch_ui(&mut self, ui: &mut Ui, env: &mut Env) {
        let session = self.client.session();
        let left = self.clocks(ui).map(|(_, left)| RaceTime::from(left)).unwrap_or_default();
        let finish = session.your_standing().and_then(|row| Some((row.place, row.time_ms?)));
        let title = match finish {
            Some((place, time)) => format!("You finished {} in {time:#}", ordinal(place)),
            None => "Race in progress".into(),
        };
        let will_race = session.you().is_some_and(|you| you.role == Role::Racer);
        let suits = session.room().and_then(|room| room.race.as_ref()).map(|race| race.deal.suits);

        self.heading_ui(ui, &title, |ui| {
            widgets::readout(ui, "Time left", &left.to_string(), 64.0, None);
        });
        if will_race {
            self.footer_ui(ui, |stay, ui| {
                widgets::split(
                    ui,
                    |ui| _ = ui.label("You have a seat in the next race"),
                    |ui| stay.ready_ui(ui, env),
                );
            });
        }
        let area = ui.available_rect_before_wrap();
        let scale = if area.width() > 700.0 { 1.4 } else { 1.0 };
        widgets::page(ui, "watch", 680.0, |ui| {
            widgets::card(ui, "", |ui| {
                standings::list_ui(ui, self.client.session(), &env.prefs, scale);
            });
        });
        if let Some(suits) = suits.filter(|_| finish.is_some()) {
            self.race.celebration.paint(ui, area, suits, &env.prefs);
        }
    }
}
