//! Controls that several screens have.

use egui::Ui;
use spider_engine::{Difficulty, HouseRules, RUNS_TO_WIN, Suits, UndoRule};

use super::{Action, Actions, SheetKind};
use crate::{
    widgets::{self, Buttons},
    words::counted,
};

/// Buttons for the sheets, two to a row.
pub(super) fn sheets_ui(ui: &mut Ui, out: &mut Actions, with_statistics: bool) {
    let mut button = |ui: &mut Ui, label, sheet| {
        if widgets::rows(ui, |ui| ui.secondary(label).clicked()) {
            out.push(Action::Open(sheet));
        }
    };
    ui.columns_const(|[left, right]| {
        button(left, "How to play", SheetKind::Help);
        button(right, "Settings", SheetKind::Settings);
        if with_statistics {
            button(left, "Keys", SheetKind::Keys);
            button(right, "Statistics", SheetKind::Statistics);
        }
    });
    if !with_statistics {
        button(ui, "Keys", SheetKind::Keys);
    }
}

/// Gives the suit count that was pressed.
pub(super) fn suits_ui(ui: &mut Ui, current: Suits) -> Option<Suits> {
    widgets::choice(ui, current, Suits::ALL.map(|suits| (suits, suits.to_string())))
}

/// Gives the difficulty that was pressed.
pub(super) fn difficulty_ui(ui: &mut Ui, current: Difficulty) -> Option<Difficulty> {
    let loose = [(Difficulty::Any, "Any difficulty"), (Difficulty::Fair, "Fair deals only")];
    let grades = Difficulty::GRADES.into_iter().zip(["Easy", "Medium", "Hard", "Expert"]);
    let pressed = widgets::choice(ui, current, loose).or(widgets::choice(ui, current, grades));
    let meaning = match current {
        Difficulty::Any => "It can be won, but perhaps only by knowing the hidden cards.",
        Difficulty::Fair => "It has been won without peeking at the hidden cards.",
        _ => "Graded by how often our bots win it without peeking.",
    };
    widgets::caption(ui, meaning);
    pressed
}

/// For each suit count: races, wins and the best time.
pub(crate) fn tallies_ui(
    ui: &mut Ui,
    rows: impl Iterator<Item = (Suits, u32, u32, Option<spider_protocol::RaceTime>)>,
) {
    let cell = (ui.available_width() / 4.0 - 10.0).max(30.0);
    egui::Grid::new("tallies").striped(true).min_col_width(cell).spacing([10.0, 8.0]).show(
        ui,
        |ui| {
            for heading in ["", "Races", "Wins", "Best time"] {
                widgets::caption(ui, heading);
            }
            ui.end_row();
            for (suits, races, wins, best) in rows {
                ui.label(widgets::strong(suits.to_string()));
                ui.label(races.to_string());
                ui.label(wins.to_string());
                ui.label(best.map_or("–".into(), |time| time.to_string()));
                ui.end_row();
            }
        },
    );
}

/// The deal, and any rule that is not the usual one.
pub(super) fn terms(deal: impl std::fmt::Display, rules: HouseRules) -> String {
    let HouseRules { undo, finish_runs, hints, .. } = rules;
    let terms = [
        (usize::from(finish_runs) < RUNS_TO_WIN)
            .then(|| format!("First to {}", counted(finish_runs, "run"))),
        Some(deal.to_string()),
        (undo != UndoRule::Unlimited).then(|| format!("undo: {}", undo.to_string().to_lowercase())),
        (!hints).then(|| "no hints".into()),
    ];
    terms.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
