//! The next race: the host sets it, and the rest read it.

use egui::Ui;
use spider_engine::{DealCode, read_records};
use spider_protocol::{ClientMessage, Configure, DealChoice, DealKind, Settings};

use super::Stay;
use crate::{
    env::Env,
    names::span,
    screens,
    widgets::{self, Field},
};

const TIME_LIMITS: [u32; 13] =
    [60, 120, 180, 300, 600, 900, 1200, 1800, 2700, 3600, 5400, 7200, 14_400];
const GRACES: [u32; 10] = [0, 30, 60, 120, 180, 300, 480, 600, 900, 1800];

#[derive(Default)]
pub(super) struct DealForm {
    /// Whether the host is typing a deal that the room does not have yet.
    open: bool,
    text: String,
    problem: Option<String>,
}

fn describe(deal: DealKind) -> &'static str {
    match deal {
        DealKind::Winnable => "A secret shuffle, proved winnable.",
        DealKind::Shuffle => "A secret shuffle, not checked: it may have no win.",
        DealKind::Daily => "Today's daily deal. It is a chosen deal: may be known.",
        _ => "A chosen deal: may be known.",
    }
}

impl Stay {
    pub(super) fn settings_ui(&mut self, ui: &mut Ui, env: &mut Env) {
        let Some(settings) = self.client.session().room().map(|room| room.settings) else { return };
        if !self.client.session().is_host() {
            return summary_ui(ui, &settings);
        }
        let mut change =
            Configure { suits: screens::suits_ui(ui, settings.suits), ..Configure::default() };
        change.deal = self.lobby.deal.ui(ui, settings.deal);
        change.time_limit_secs =
            widgets::stepper(ui, "Time limit", settings.time_limit_secs, &TIME_LIMITS, span);
        change.grace_secs =
            widgets::stepper(ui, "After the first win", settings.grace_secs, &GRACES, span);
        if change != Configure::default() {
            self.ask(env, &ClientMessage::Configure(change));
        }
    }
}

fn summary_ui(ui: &mut Ui, settings: &Settings) {
    for (name, value) in [
        ("Cards", settings.suits.to_string()),
        ("Time limit", span(settings.time_limit_secs)),
        ("After the first win", span(settings.grace_secs)),
    ] {
        widgets::split(ui, |ui| _ = ui.label(name), |ui| ui.monospace(value));
    }
    widgets::caption(ui, describe(settings.deal));
}

impl DealForm {
    fn ui(&mut self, ui: &mut Ui, current: DealKind) -> Option<DealChoice> {
        let kinds = [
            (DealKind::Winnable, "Winnable"),
            (DealKind::Shuffle, "Shuffle"),
            (DealKind::Daily, "Daily"),
            (DealKind::Chosen, "Chosen"),
        ];
        let pressed =
            widgets::choice(ui, if self.open { DealKind::Chosen } else { current }, kinds);
        self.open = pressed.map_or(self.open, |kind| kind == DealKind::Chosen);
        let mut choice = match pressed {
            Some(DealKind::Winnable) => Some(DealChoice::Winnable),
            Some(DealKind::Shuffle) => Some(DealChoice::Shuffle),
            Some(DealKind::Daily) => Some(DealChoice::Daily),
            _ => None,
        };
        if self.open || current == DealKind::Chosen {
            let field = Field {
                max_chars: 20_000,
                ..Field::new("Deal code or game record", "Deal code or game record")
            };
            if field.with_button(ui, &mut self.text, "Use") {
                let parsed = parse(&self.text);
                self.problem = parsed.as_ref().err().cloned();
                self.open = parsed.is_err();
                choice = parsed.ok();
            }
            self.problem.iter().for_each(|problem| widgets::problem(ui, problem));
        }
        let waiting = self.open && current != DealKind::Chosen;
        widgets::caption(
            ui,
            if waiting { "Paste a code or a record, and press Use." } else { describe(current) },
        );
        choice
    }
}

fn parse(text: &str) -> Result<DealChoice, String> {
    if !text.contains('{') {
        return text
            .parse::<DealCode>()
            .map(|code| DealChoice::Code { code })
            .map_err(|error| format!("{error}."));
    }
    let mut records = read_records(text.as_bytes())
        .map_err(|error| format!("That record can't be used: {error}."))?;
    Ok(DealChoice::Record { record: Box::new(records.swap_remove(0).deal) })
}
