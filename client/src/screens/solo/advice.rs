//! "Best move": the fair player's plan, a move at a time, until it is dismissed.

use egui::{Context, Ui};
use spider_engine::{Move, Suits, View};
use spider_solver::coach::{Effects, Player};

use crate::{
    art::Icon,
    screens::reasons,
    search::wait_for_coach,
    table::Table,
    widgets::{self, Buttons},
};

/// Less than the strongest, since a frame waits for it.
const EFFORT: u32 = 4000;

#[derive(Default)]
pub(super) struct Advice {
    /// What to say until a plan can be made.
    wait: Option<&'static str>,
    /// The line to where the plan was made, and then the plan.
    line: Vec<Move>,
    /// How many moves came before the plan.
    start: usize,
    reason: String,
    /// How many moves had been made when one was last pointed out.
    pointed_at: Option<usize>,
}

impl Advice {
    fn about(view: &View, suits: Suits) -> Self {
        let plan = Player::new(suits).with_effort(EFFORT).plan(view).map(|plan| plan.moves);
        let plan = plan.unwrap_or_default();
        Self {
            wait: None,
            reason: reasons::of(Effects::of(view, &plan), suits),
            line: view.line().chain(plan).collect(),
            start: view.moves() as usize,
            pointed_at: None,
        }
    }

    /// Plans afresh if the player has left the plan or come to its end, and marks the next move.
    pub(super) fn follow(&mut self, ctx: &Context, view: &View, suits: Suits, table: &mut Table) {
        let made = view.moves() as usize;
        if let wait @ Some(_) = wait_for_coach(ctx, suits) {
            return *self = Self { wait, ..Self::default() };
        }
        // Every plan is pointed out as soon as it is made.
        let is_planned = self.pointed_at.is_some();
        let is_within =
            is_planned && (made == self.start || (self.start..self.line.len()).contains(&made));
        if !is_within || !view.line().eq(self.line[..made].iter().copied()) {
            *self = Self::about(view, suits);
        }
        if self.pointed_at.replace(made) != Some(made) {
            table.point_out(self.line.get(made).copied());
        }
    }

    /// Gives the move that the player has asked to have played, and whether to stay open.
    pub(super) fn ui(&self, ui: &mut Ui, view: &View) -> (Option<Move>, bool) {
        let made = view.moves() as usize;
        let (next, length) = (self.line.get(made).copied(), self.line.len() - self.start);
        let text = match length {
            0 => self.wait.unwrap_or(t!("the-coach-sees-no")).into(),
            1 => t!("best-is-a-move", reason = self.reason),
            _ => t!("best-is-a-plan", step = made + 1 - self.start, length, reason = self.reason),
        };
        let mut answer = (None, true);
        widgets::tray(ui, "advice", 80.0, |ui| {
            let buttons = |ui: &mut Ui| {
                let close = widgets::icon_button(ui, Icon::Close, t!("stop-advising")).clicked();
                (next.filter(|_| ui.primary(t!("play-it")).clicked()), !close)
            };
            answer = if ui.available_height() > 100.0 {
                widgets::says(ui, &text);
                widgets::split(ui, |_| {}, buttons)
            } else {
                widgets::split(ui, |ui| widgets::says(ui, &text), buttons)
            };
        });
        answer
    }
}
