use egui::{RichText, Ui};
use spider_protocol::{ClientMessage, Results, Role};

use super::{Stay, standings};
use crate::{
    env::{Env, Route},
    solo::Start,
    theme::bold,
    widgets::{self, Buttons},
};

impl Stay {
    pub(super) fn results_ui(&mut self, ui: &mut Ui, env: &mut Env) {
        let Some(results) = self.client.session().results().cloned() else { return };
        self.heading_ui(ui, &format!("Race {} results", results.race), |_| {});
        self.footer_ui(ui, |stay, ui| stay.rematch_ui(ui, env, &results));

        let area = ui.available_rect_before_wrap();
        let session = self.client.session();
        widgets::page(ui, "results", 620.0, |ui| {
            widgets::card(ui, "", |ui| {
                ui.label(
                    RichText::new(headline(&results, session.you().map(|you| you.id)))
                        .font(bold(28.0)),
                );
                widgets::caption(ui, format!("{} at {}", results.ending, results.time_ms));
                standings::list_ui(
                    ui,
                    session,
                    &env.prefs,
                    if area.width() > 600.0 { 1.2 } else { 1.0 },
                );
            });
            widgets::card(ui, "The deal", |ui| deal_ui(ui, env, &results));
        });
        if session.your_standing().is_some_and(spider_protocol::Standing::has_finished) {
            self.race.celebration.paint(ui, area, results.deal.suits, &env.prefs);
        }
    }

    fn rematch_ui(&mut self, ui: &mut Ui, env: &mut Env, results: &Results) {
        let session = self.client.session();
        let people =
            session.room().into_iter().flat_map(|room| &room.members).filter(|member| !member.bot);
        let status = match people.filter(|member| member.ready).count() {
            0 => String::new(),
            ready => format!("{ready} ready for a rematch"),
        };
        let races = session.you().is_some_and(|you| you.role == Role::Racer);
        widgets::split(
            ui,
            |ui| _ = ui.label(status),
            |ui| {
                let rematch = races && ui.primary("Rematch").clicked();
                if rematch {
                    self.ask(env, &ClientMessage::Ready { ready: true });
                }
                if ui.secondary("Lobby").clicked() || rematch {
                    self.dismissed = Some(results.race);
                }
            },
        );
    }
}

fn headline(results: &Results, you: Option<spider_protocol::PlayerId>) -> String {
    match *results.rows.iter().filter(|row| row.place == 1).collect::<Vec<_>>() {
        [winner] if Some(winner.player) == you => "You win!".into(),
        [winner] => format!("{} wins", winner.name),
        _ => "A tie for first".into(),
    }
}

fn deal_ui(ui: &mut Ui, env: &mut Env, results: &Results) {
    widgets::caption(ui, results.deal.to_string());
    let Some(code) = results.code else { return };
    ui.add(egui::Label::new(code.to_string()).selectable(true).wrap());
    ui.horizontal_wrapped(|ui| {
        if ui.secondary("Copy code").clicked() {
            env.copy(ui.ctx(), "Deal code", &code.to_string());
        }
        if ui.secondary("Play this deal").clicked() {
            let (deal, winnable) = (Box::new(code.deal()), results.deal.winnable);
            env.go(Route::Solo(Start::Race { code: Some(code), deal, winnable, line: Vec::new() }));
        }
    });
}
