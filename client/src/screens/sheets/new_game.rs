use egui::Ui;
use spider_engine::Difficulty;
use spider_protocol::Challenge;

use crate::{
    screens::{Actions, Route, Start, controls},
    store::Prefs,
    typed,
    widgets::{self, Buttons, Field},
    words::{self, Explain},
};

#[derive(Default)]
pub(crate) struct NewGame {
    code: String,
    problem: Option<String>,
}

impl NewGame {
    pub(super) fn ui(&mut self, ui: &mut Ui, prefs: &mut Prefs, out: &mut Actions) {
        prefs.suits = controls::suits_ui(ui, prefs.suits).unwrap_or(prefs.suits);
        prefs.difficulty =
            controls::difficulty_ui(ui, prefs.difficulty).unwrap_or(prefs.difficulty);
        let suits = prefs.suits;
        widgets::rows(ui, |ui| {
            let label = match prefs.difficulty {
                Difficulty::Any | Difficulty::Fair => t!("winnable-deal").into(),
                grade => t!("winnable-deal-graded", difficulty = words::difficulty(grade)),
            };
            if ui.primary(&label).clicked() {
                out.go(Route::Solo(Start::Winnable(suits)));
            }
            if ui.secondary(t!("todays-daily-deal")).clicked() {
                out.go(Route::Solo(Start::Daily(suits)));
            }
            if ui.secondary(t!("plain-shuffle-not-checked")).clicked() {
                out.go(Route::Solo(Start::Shuffle(suits)));
            }
        });
        let field = Field {
            max_chars: Challenge::MOST_CHARS,
            ..Field::new(t!("deal-code"), t!("deal-code-such-as-2"))
        };
        if field.with_button(ui, &mut self.code, t!("play")) {
            self.problem = route_to(&self.code).map(|route| out.go(route)).err();
        }
        if let Some(problem) = &self.problem {
            widgets::problem(ui, problem);
        }
    }
}

/// A challenge is a deal that a friend has sent, so people paste it here too.
fn route_to(text: &str) -> Result<Route, String> {
    if Challenge::is_meant_by(text) {
        return text.parse().map(Box::new).map(Route::Challenge).map_err(|why| why.explain());
    }
    typed::deal_code(text).map(Start::Code).map(Route::Solo).map_err(|error| error.explain())
}
