//! The daily's monthly tables and streaks, and the owner's plan for it.

use egui::Ui;
use spider_engine::Suits;
use spider_protocol::{ClientMessage, DailyPlan, Found, Month, Query, Session};

use super::look_up::look_up;
use crate::{
    platform::zone_name,
    screens::{
        controls,
        room::{
            intent::{Intents, Menu},
            panels::series,
        },
    },
    widgets::{self, Buttons, Field},
    words,
};

/// Few are playing then.
const USUAL_HOUR: u8 = 4;

pub(super) fn tables_ui(ui: &mut Ui, session: &Session, out: &mut Intents<'_>) {
    let Some(Found::Dailies { months, streaks }) = look_up(ui, session, Query::Dailies, out) else {
        return;
    };
    widgets::caption(ui, t!("a-dailys-points-join"));
    let (latest, earlier) = months.split_at(months.len().min(1));
    let month_ui = |ui: &mut Ui, month: &Month| {
        let days = format!(
            "{} · {}",
            words::month(month.month),
            t!("count-days", count = month.table.races)
        );
        ui.label(widgets::strong(days));
        series::table_ui(ui, &month.table, |row| t!("count-wins", count = row.wins));
        ui.add_space(8.0);
    };
    latest.iter().for_each(|month| month_ui(ui, month));
    ui.label(widgets::strong(t!("days-played-in-a-row")));
    if streaks.is_empty() {
        widgets::caption(ui, t!("nobody-has-played-yet"));
    }
    for streak in streaks {
        let text =
            t!("streak-of", name = streak.name, days = streak.days, longest = streak.longest);
        widgets::sentence(ui, text);
    }
    ui.add_space(8.0);
    earlier.iter().for_each(|month| month_ui(ui, month));
}

/// The plan as it is being edited.
pub(super) struct PlanForm {
    suits: Suits,
    hour: u8,
    zone: String,
    /// The room's plan when this one was sent. The page stays open until that changes.
    sent_over: Option<Sent>,
}

struct Sent(Option<DailyPlan>);

impl PlanForm {
    pub(super) fn new(session: &Session) -> Self {
        let (suits, hour, zone) = match &session.open_races().daily {
            Some(daily) => (daily.plan.suits, daily.plan.hour, daily.plan.zone.to_string()),
            None => {
                let suits = session.room().map_or(Suits::One, |room| room.settings.suits);
                (suits, USUAL_HOUR, zone_name().unwrap_or("UTC".into()))
            }
        };
        Self { suits, hour, zone, sent_over: None }
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, session: &Session, out: &mut Intents<'_>) {
        let current = session.open_races().daily.as_ref().map(|daily| &daily.plan);
        ui.label(t!("a-fresh-secret-winnable"));
        widgets::caption(ui, t!("it-is-always-the-whole"));
        self.suits = controls::suits_ui(ui, self.suits).unwrap_or(self.suits);
        let hours: Vec<_> = (0..24).collect();
        let hour = widgets::stepper(ui, t!("the-day-turns-at"), self.hour.into(), &hours, |hour| {
            format!("{hour}:00")
        });
        self.hour = hour.map_or(self.hour, |hour| hour as u8);
        widgets::caption(ui, t!("in-this-time-zone"));
        let mut saves = Field { max_chars: 60, ..Field::new(t!("time-zone"), "Europe/Berlin") }
            .ui(ui, &mut self.zone);
        let mut turns_off = false;
        widgets::rows(ui, |ui| {
            saves |= ui
                .primary(if current.is_some() { t!("save") } else { t!("turn-the-daily-on") })
                .clicked();
            if current.is_some() {
                turns_off = ui.secondary(t!("turn-the-daily-off")).clicked();
                widgets::caption(ui, t!("todays-deal-stays-as-it-is-tables"));
            }
        });
        let plan = DailyPlan::new(self.suits, self.hour, &self.zone);
        if saves || turns_off {
            out.send(ClientMessage::SetDaily { daily: saves.then(|| plan.clone()) });
            self.sent_over = Some(Sent(current.cloned()));
        }
        let has_changed =
            self.sent_over.as_ref().is_some_and(|Sent(before)| before.as_ref() != current);
        if has_changed || (saves && current == Some(&plan)) {
            out.show(Menu::Closed);
        }
    }
}
