//! The ways from the lobby and the results to the pages about the room.

use egui::Ui;
use spider_protocol::{Claim, Rank, Session};

use super::series;
use crate::{
    screens::room::intent::{Intents, Page},
    widgets::{self, Buttons},
};

pub(crate) fn contents_ui(ui: &mut Ui, session: &Session, out: &mut Intents<'_>) {
    let membership = session.membership();
    if membership.is_none() && session.past_races().is_empty() {
        return;
    }
    widgets::card(ui, t!("this-room"), |ui| {
        ui.scope(|ui| series::past_races_ui(ui, session, out));
        let Some(you) = membership else { return };
        let needs_name =
            you.rank == Rank::Owner && session.room().is_some_and(|it| it.name.is_none());
        ui.horizontal_wrapped(|ui| {
            for (label, page) in [
                (t!("members"), Page::Members(None)),
                (t!("history"), Page::History(None)),
                (t!("seasons"), Page::Seasons(None)),
                (t!("my-devices"), Page::Devices),
                (
                    if needs_name { t!("name-the-room") } else { t!("room-settings") },
                    Page::Settings,
                ),
            ] {
                if ui.secondary(label).clicked() {
                    out.open(page);
                }
            }
            let has_daily = session.open_races().daily.is_some();
            let label = if has_daily { t!("change-the-daily") } else { t!("set-up-a-daily") };
            if you.rank == Rank::Owner && ui.secondary(label).clicked() {
                out.open(Page::DailyPlan);
            }
            let had_daily =
                !has_daily && session.past_races().iter().any(|past| past.day.is_some());
            if had_daily && ui.secondary(t!("past-dailies")).clicked() {
                out.open(Page::Dailies);
            }
        });
    });
}

/// The claims that wait for this player's answer.
pub(crate) fn claims_ui(ui: &mut Ui, session: &Session, out: &mut Intents<'_>) {
    let Some(you) = session.membership().filter(|you| !you.claims.is_empty()) else { return };
    widgets::card(ui, t!("asking-to-be-let-in"), |ui| {
        for claim in &you.claims {
            widgets::split(
                ui,
                |ui| widgets::sentence(ui, request(claim)),
                |ui| answer_ui(ui, claim, out),
            );
        }
    });
}

/// In a race, only a claim that can't wait: one in the name of a racer who has dropped out of it.
pub(crate) fn urgent_claim_ui(ui: &mut Ui, session: &Session, out: &mut Intents<'_>) {
    let Some((you, room)) = session.membership().zip(session.room()) else { return };
    let is_missed = |claim: &&Claim| {
        let name = claim.name.as_str().to_lowercase();
        room.members.iter().any(|it| it.away && it.name.as_str().to_lowercase().contains(&name))
    };
    if let Some(claim) = you.claims.iter().rfind(is_missed) {
        widgets::strip(ui, "claim", &request(claim), |ui| answer_ui(ui, claim, out));
    }
}

fn request(claim: &Claim) -> String {
    t!("request-number-from-someone", number = claim.number, name = claim.name)
}

fn answer_ui(ui: &mut Ui, claim: &Claim, out: &mut Intents<'_>) {
    if ui
        .primary(t!("answer"))
        .accessible_name(t!("answer-request-number", number = claim.number))
        .clicked()
    {
        out.open(Page::Claim(claim.number, None));
    }
}
