use std::time::Duration;

use egui::{Align2, Event, Rect, Ui};
use spider_protocol::RaceTime;

use super::{Assist, Solo, Start};
use crate::{
    env::{Env, Hosting, Route, Sheet},
    screens::{self, NewGame, TableBar},
    widgets::{self, Buttons},
};

/// A table that is shown draws at least once a second, so a longer gap means that it was hidden.
const HIDDEN_AFTER_SECS: f64 = 2.0;
/// How often the clock is stored while the player only thinks.
const SAVE_EVERY_MS: u64 = 5000;

impl Solo {
    pub(crate) fn ui(&mut self, ui: &mut Ui, env: &mut Env, in_a_room: bool) {
        self.tick(ui, env.sheet.is_some() || self.menu_open);
        let time = RaceTime::from(Duration::from_millis(self.game.elapsed_ms));
        let bar = TableBar { label: self.game.label(), time: ("Time", time, None), delay: None };
        self.menu_open |= bar.ui(ui, &mut self.table, &mut self.game);

        let area = ui.available_rect_before_wrap();
        self.table.ui(ui, &mut self.game, &env.prefs);
        if self.game.changed {
            self.assist = Assist::Idle;
            ui.ctx().request_repaint();
        }
        self.assist.advance(ui, &mut self.game);
        let is_back = ui.input(|input| input.events.contains(&Event::WindowFocused(true)));
        if self.game.changed
            || is_back
            || self.game.elapsed_ms >= self.saved_at_ms.saturating_add(SAVE_EVERY_MS)
        {
            self.save(env);
        }

        // The table has its own word for a stuck player at the bottom.
        let is_stuck = self.game.game.board().is_stuck();
        self.assist.ui(
            ui,
            area,
            if is_stuck { Align2::CENTER_CENTER } else { Align2::CENTER_BOTTOM },
        );
        if self.game.is_won() {
            self.celebration.paint(ui, area, self.mode().suits, &env.prefs);
            self.won_ui(ui, area, env, time, in_a_room);
        } else if self.offers_resume && matches!(self.assist, Assist::Idle) {
            self.resume_ui(ui, area, env);
        }
        if self.menu_open {
            let mut done = false;
            self.menu_open = widgets::dialog(ui.ctx(), "Menu", 340.0, |ui| {
                done = self.menu_ui(ui, env, in_a_room);
            });
            self.menu_open &= !done && env.sheet.is_none();
        }
    }

    /// The clock runs from the first move, and only while the cards can be seen.
    fn tick(&mut self, ui: &Ui, covered: bool) {
        let (now, minimised) =
            ui.input(|input| (input.time, input.viewport().minimized == Some(true)));
        let running = self.game.started && !self.game.is_won() && !covered && !minimised;
        let since = std::mem::replace(&mut self.shown_at, running.then_some(now));
        if let Some(since) = since.filter(|since| now - since < HIDDEN_AFTER_SECS) {
            // Each reading is rounded, not each step, so that the errors don't add up.
            let millis = |secs: f64| (secs * 1000.0) as u64;
            self.game.elapsed_ms =
                self.game.elapsed_ms.saturating_add(millis(now).saturating_sub(millis(since)));
        }
        if running {
            widgets::repaint_at_next_second(ui.ctx(), self.game.elapsed_ms as i64);
        }
    }

    fn resume_ui(&self, ui: &Ui, area: Rect, env: &mut Env) {
        widgets::floating(ui, "resume", area, Align2::CENTER_BOTTOM, |ui| {
            ui.horizontal_wrapped(|ui| {
                ui.label("Your first move here replaces an unfinished game.");
                if ui.primary("Resume it").clicked() {
                    env.go(Route::Solo(Start::Resume(self.mode())));
                }
            });
        });
    }

    fn won_ui(&self, ui: &Ui, area: Rect, env: &mut Env, time: RaceTime, in_a_room: bool) {
        let (view, stats) = (self.game.game.view(), self.save.stats);
        widgets::floating(ui, "won", area, Align2::CENTER_CENTER, |ui| {
            ui.set_width(270.0);
            widgets::rows(ui, |ui| {
                ui.heading(if self.game.assisted { "Won, with help" } else { "You won!" });
                ui.label(format!("{time} · {} moves · score {}", view.moves(), view.score()));
                if !(self.game.assisted || self.game.raced) {
                    let best = stats.won > 1 && stats.best_time_ms == Some(self.game.elapsed_ms);
                    widgets::caption(
                        ui,
                        format!(
                            "Streak: {}{}",
                            stats.streak,
                            if best { " · your best time" } else { "" }
                        ),
                    );
                }
                if ui.primary("New game").clicked() {
                    env.go(Route::Solo(Start::Winnable(self.mode().suits)));
                }
                if !in_a_room {
                    self.race_button_ui(ui, env);
                }
                if ui.secondary("Done").clicked() {
                    env.go(Route::Back);
                }
            });
        });
    }

    fn race_button_ui(&self, ui: &mut Ui, env: &mut Env) {
        if self.game.code.is_some() && ui.secondary("Race friends on this deal").clicked() {
            env.go(Route::Host(Hosting { deal: self.game.code, ..Hosting::default() }));
        }
    }

    /// Says whether the menu has done its job.
    fn menu_ui(&mut self, ui: &mut Ui, env: &mut Env, in_a_room: bool) -> bool {
        let mut done = false;
        widgets::caption(ui, self.game.label());
        if let Some(suits) =
            screens::suits_ui(ui, self.mode().suits).filter(|&suits| suits != self.mode().suits)
        {
            env.go(Route::Solo(Start::Winnable(suits)));
        }
        widgets::rows(ui, |ui| {
            if ui.primary("New game…").clicked() {
                env.sheet = Some(Sheet::NewGame(NewGame::default()));
            }
            for (label, then_show) in [("Can this still be won?", false), ("Show me a win", true)] {
                if !self.game.is_won() && ui.secondary(label).clicked() {
                    self.assist = Assist::ask(&mut self.game, then_show);
                    self.save(env);
                    done = true;
                }
            }
            if let Some(code) = self.game.code.map(|code| code.to_string())
                && ui.secondary(&format!("Copy deal code {code:.20}")).clicked()
            {
                env.copy(ui.ctx(), "Deal code", &code);
                done = true;
            }
            if !in_a_room {
                self.race_button_ui(ui, env);
            }
            screens::sheets_ui(ui, env, true);
            if ui.secondary(if in_a_room { "Back to the room" } else { "Home" }).clicked() {
                env.go(Route::Back);
            }
        });
        done
    }
}
