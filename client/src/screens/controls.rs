//! Controls that several screens have.

use egui::Ui;
use spider_engine::{Difficulty, HouseRules, RUNS_TO_WIN, Suits, UndoRule};
use spider_protocol::RaceTime;

use super::{Action, Actions, SheetKind};
use crate::{
    widgets::{self, Buttons},
    words,
};

/// Buttons for the sheets, two to a row.
pub(super) fn sheets_ui(ui: &mut Ui, out: &mut Actions, with_statistics: bool) {
    let mut pair = |ui: &mut Ui, sheets: [(&str, SheetKind); 2]| {
        let labels = sheets.map(|it| it.0);
        if let Some(index) =
            widgets::pair(ui, labels, |ui, index| ui.secondary(labels[index]).clicked())
        {
            out.push(Action::Open(sheets[index].1));
        }
    };
    pair(ui, [(t!("how-to-play"), SheetKind::Help), (t!("settings"), SheetKind::Settings)]);
    if with_statistics {
        pair(ui, [(t!("keys"), SheetKind::Keys), (t!("statistics"), SheetKind::Statistics)]);
    } else if widgets::rows(ui, |ui| ui.secondary(t!("keys")).clicked()) {
        out.push(Action::Open(SheetKind::Keys));
    }
}

/// Gives the suit count that was pressed.
pub(super) fn suits_ui(ui: &mut Ui, current: Suits) -> Option<Suits> {
    widgets::choice(ui, current, Suits::ALL.map(|suits| (suits, words::suits(suits))))
}

/// Gives the difficulty that was pressed.
pub(super) fn difficulty_ui(ui: &mut Ui, current: Difficulty) -> Option<Difficulty> {
    let loose =
        [(Difficulty::Any, t!("any-difficulty")), (Difficulty::Fair, t!("fair-deals-only"))];
    let grades = Difficulty::GRADES.iter().copied().zip([
        t!("easy"),
        t!("medium"),
        t!("hard"),
        t!("expert"),
    ]);
    let pressed = widgets::choice(ui, current, loose).or(widgets::choice(ui, current, grades));
    let meaning = match current {
        Difficulty::Any => t!("it-can-be-won"),
        Difficulty::Fair => t!("it-has-been-won"),
        _ => t!("graded-by-how-often"),
    };
    widgets::caption(ui, meaning);
    pressed
}

/// For each suit count: races, wins and the best time.
pub(crate) fn tallies_ui(
    ui: &mut Ui,
    rows: impl Iterator<Item = (Suits, u32, u32, Option<RaceTime>)>,
) {
    let row = |(suits, races, wins, best): (Suits, u32, u32, Option<RaceTime>)| {
        let best = best.map_or("–".into(), |time| time.to_string());
        vec![words::suits(suits), races.to_string(), wins.to_string(), best]
    };
    widgets::table(ui, &[t!("races"), t!("wins"), t!("best-time")], rows.map(row));
}

/// The deal, and any rule that is not the usual one.
pub(super) fn terms(deal: &str, rules: HouseRules) -> String {
    let HouseRules { undo, finish_runs, hints, auto_finish, .. } = rules;
    let terms = [
        (usize::from(finish_runs) < RUNS_TO_WIN)
            .then(|| t!("first-to-runs", runs = t!("count-runs", count = finish_runs))),
        Some(deal.to_string()),
        (undo != UndoRule::Unlimited).then(|| t!("terms-undo", rule = words::undo_rule(undo))),
        (!hints).then(|| t!("no-hints").into()),
        auto_finish.then(|| t!("terms-auto-finish").into()),
    ];
    terms.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
