//! The player's settings.

use egui::{Color32, Ui, Vec2};

use crate::{
    art,
    cue::Cue,
    language::Language,
    platform::{self, Permission},
    store::{Back, Felt, Prefs, Theme},
    theme, widgets,
};

const TEXT_SIZES: [u32; 5] = [100, 110, 125, 150, 200];
const VOLUMES: [u32; 10] = [10, 20, 30, 40, 50, 60, 70, 80, 90, 100];

pub(super) fn ui(ui: &mut Ui, prefs: &mut Prefs) {
    ui.spacing_mut().item_spacing.y = 4.0;
    let sections = [
        (t!("easier-to-see"), sight_ui as fn(&mut Ui, &mut Prefs)),
        (t!("language"), language_ui),
        (t!("sound-and-alerts"), sound_ui),
        (t!("the-table"), table_ui),
    ];
    for (heading, section_ui) in sections {
        widgets::heading(ui, widgets::strong(heading));
        section_ui(ui, prefs);
        ui.add_space(10.0);
    }
}

fn percent(percent: u32) -> String {
    t!("percent", percent)
}

fn sight_ui(ui: &mut Ui, prefs: &mut Prefs) {
    let most = theme::most_zoom(ui.ctx().viewport_rect().size() * ui.ctx().zoom_factor()) * 100.0;
    let sizes: Vec<_> = TEXT_SIZES.into_iter().filter(|&size| size as f32 <= most + 0.5).collect();
    let size = sizes.iter().copied().rfind(|&size| size <= prefs.text_size).unwrap_or(100);
    widgets::caption(ui, t!("text-size"));
    let pressed = widgets::choice(ui, size, sizes.into_iter().map(|size| (size, percent(size))));
    prefs.text_size = pressed.unwrap_or(prefs.text_size);
    widgets::checkbox(ui, &mut prefs.large_print, t!("large-print-cards"));
    widgets::checkbox(ui, &mut prefs.high_contrast, t!("high-contrast"));
    widgets::checkbox(ui, &mut prefs.four_colour, t!("four-colour-deck"));
    widgets::caption(ui, t!("diamonds-are-blue-and-clubs"));
}

fn language_ui(ui: &mut Ui, prefs: &mut Prefs) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = egui::vec2(14.0, 0.0);
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        let named = Language::all().map(|it| (Some(it.tag()), it.name()));
        for (tag, name) in [(None, t!("language-automatic"))].into_iter().chain(named) {
            if widgets::radio(ui, prefs.language.as_deref() == tag, name) {
                prefs.language = tag.map(String::from);
            }
        }
    });
    widgets::caption(ui, t!("model-translated"));
}

fn sound_ui(ui: &mut Ui, prefs: &mut Prefs) {
    let is_toggled = widgets::checkbox(ui, &mut prefs.muted, t!("mute-sounds"));
    let volume = ui
        .add_enabled_ui(!prefs.muted, |ui| {
            widgets::stepper(ui, t!("volume"), prefs.volume, &VOLUMES, percent)
        })
        .inner;
    prefs.volume = volume.unwrap_or(prefs.volume);
    if is_toggled || volume.is_some() {
        Cue::Sample.raise(ui.ctx());
    }
    if platform::can_vibrate() {
        widgets::checkbox(ui, &mut prefs.vibrates, t!("vibrate"));
    }
    if widgets::checkbox(ui, &mut prefs.notifies, t!("notify-me-when-a-race")) && prefs.notifies {
        platform::ask_to_notify();
    }
    match platform::may_notify() {
        Permission::Denied if prefs.notifies => {
            widgets::problem(ui, t!("the-browser-allows-this-page"));
        }
        Permission::NotAsked if prefs.notifies => {
            widgets::caption(ui, t!("the-browser-has-yet"));
            ui.ctx().request_repaint_after_secs(1.0);
        }
        _ => {}
    }
}

fn table_ui(ui: &mut Ui, prefs: &mut Prefs) {
    widgets::caption(ui, t!("theme"));
    let themes =
        [(Theme::System, t!("system")), (Theme::Light, t!("light")), (Theme::Dark, t!("dark"))];
    prefs.theme = widgets::choice(ui, prefs.theme, themes).unwrap_or(prefs.theme);
    let felts = [
        (Felt::Green, t!("green")),
        (Felt::Blue, t!("blue")),
        (Felt::Wine, t!("red")),
        (Felt::Slate, t!("grey")),
    ];
    swatches_ui(ui, t!("felt"), &mut prefs.felt, felts, theme::felt_colour);
    let backs = [
        (Back::Blue, t!("blue")),
        (Back::Red, t!("red")),
        (Back::Purple, t!("purple")),
        (Back::Black, t!("black")),
    ];
    swatches_ui(ui, t!("card-backs"), &mut prefs.back, backs, art::back_colour);
    widgets::checkbox(ui, &mut prefs.left_handed, t!("left-handed"));
    widgets::caption(ui, t!("the-stock-and-deal"));
    widgets::checkbox(ui, &mut prefs.reduced_motion, t!("reduce-motion"));
    widgets::caption(ui, t!("cards-and-standings-jump"));
}

fn swatches_ui<T: Copy + PartialEq>(
    ui: &mut Ui,
    name: &str,
    chosen: &mut T,
    options: [(T, &str); 4],
    colour: fn(T) -> Color32,
) {
    let swatches = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing = Vec2::ZERO;
        for (option, value) in options.into_iter().rev() {
            let label = t!("name-and-value", name, value);
            if widgets::swatch(ui, colour(option), &label, option == *chosen).clicked() {
                *chosen = option;
            }
        }
    };
    widgets::split(ui, |ui| widgets::sentence(ui, name), swatches);
}
