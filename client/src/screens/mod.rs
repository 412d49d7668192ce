//! The screens that belong to neither a room nor a solo game, and the parts that those two share.

mod help;
mod home;
mod new_game;
mod open_race;
mod settings;
mod statistics;
mod table_bar;

use egui::{Context, Ui};
use spider_engine::Suits;

pub(crate) use self::{
    home::Home, new_game::NewGame, open_race::OpenRace, statistics::Statistics, table_bar::TableBar,
};
use crate::{
    env::{Env, Sheet},
    widgets::{self, Buttons, dialog},
};

/// Shows the sheet that is open.
pub(crate) fn sheet_ui(ctx: &Context, env: &mut Env) {
    let Some(mut sheet) = env.sheet.take() else { return };
    let open = match &mut sheet {
        Sheet::Help => dialog(ctx, "How to play", 620.0, help::rules_ui),
        Sheet::Keys => dialog(ctx, "Keys", 520.0, help::keys_ui),
        Sheet::Settings => dialog(ctx, "Settings", 380.0, |ui| settings::ui(ui, &mut env.prefs)),
        Sheet::Statistics(table) => dialog(ctx, "Statistics", 480.0, |ui| table.ui(ui)),
        Sheet::OpenRace(form) => dialog(ctx, "Open a saved race", 420.0, |ui| form.ui(ui, env)),
        Sheet::NewGame(form) => dialog(ctx, "New game", 380.0, |ui| form.ui(ui, env)),
    };
    env.sheet = Some(sheet).filter(|_| open && env.route.is_none());
}

/// Buttons for the sheets, two to a row.
pub(crate) fn sheets_ui(ui: &mut Ui, env: &mut Env, with_statistics: bool) {
    let mut button = |ui: &mut Ui, label, open: fn(&mut Env) -> Sheet| {
        if widgets::rows(ui, |ui| ui.secondary(label).clicked()) {
            env.sheet = Some(open(env));
        }
    };
    ui.columns_const(|[left, right]| {
        button(left, "How to play", |_| Sheet::Help);
        button(right, "Settings", |_| Sheet::Settings);
        if with_statistics {
            button(left, "Keys", |_| Sheet::Keys);
            button(right, "Statistics", |env| Sheet::Statistics(Statistics::load(&mut env.store)));
        }
    });
    if !with_statistics {
        button(ui, "Keys", |_| Sheet::Keys);
    }
}

/// Gives the suit count that was pressed.
pub(crate) fn suits_ui(ui: &mut Ui, current: Suits) -> Option<Suits> {
    widgets::choice(ui, current, Suits::ALL.map(|suits| (suits, suits.to_string())))
}
