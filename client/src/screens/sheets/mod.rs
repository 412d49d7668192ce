//! The windows that open over any screen.

mod help;
mod new_game;
mod open_race;
mod settings;
mod share;
mod statistics;

use std::path::PathBuf;

use egui::Context;

pub(crate) use self::{
    new_game::NewGame,
    share::{ChallengeSheet, LineSheet},
    statistics::Statistics,
};
use super::Actions;
use crate::{store::Prefs, widgets::dialog};

pub(crate) enum Sheet {
    /// The lesson is not offered while a race runs.
    Help {
        may_learn: bool,
    },
    Keys,
    SavedRaces(Vec<PathBuf>),
    Settings,
    Statistics(Statistics),
    NewGame(NewGame),
    Line(Box<LineSheet>),
    Challenge(Box<ChallengeSheet>),
}

impl Sheet {
    /// Says whether it should stay open.
    pub(crate) fn ui(&mut self, ctx: &Context, prefs: &mut Prefs, out: &mut Actions) -> bool {
        match self {
            Self::Help { may_learn } => {
                dialog(ctx, t!("how-to-play"), 620.0, |ui| help::rules_ui(ui, *may_learn, out))
            }
            Self::Keys => dialog(ctx, t!("keys"), 520.0, help::keys_ui),
            Self::Settings => dialog(ctx, t!("settings"), 380.0, |ui| settings::ui(ui, prefs)),
            Self::Statistics(table) => dialog(ctx, t!("statistics"), 480.0, |ui| table.ui(ui)),
            Self::SavedRaces(saved) => dialog(ctx, t!("open-a-saved-race-label"), 420.0, |ui| {
                open_race::ui(ui, saved, out);
            }),
            Self::Line(sheet) => {
                dialog(ctx, t!("share-your-result"), 360.0, |ui| sheet.ui(ui, out))
            }
            Self::Challenge(sheet) => {
                dialog(ctx, sheet.title(), 400.0, |ui| sheet.ui(ui, prefs, out))
            }
            Self::NewGame(form) => dialog(ctx, t!("new-game"), 380.0, |ui| form.ui(ui, prefs, out)),
        }
    }
}
