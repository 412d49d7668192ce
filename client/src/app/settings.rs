//! The player's settings: in step with other windows, and applied to this one.

use egui::Context;

use crate::{
    language::Language,
    lettering::{self, Script},
    platform::{self, Asset, IS_WEB, Platform},
    store::{self, Prefs, Store},
    theme,
};

/// The language to start in.
pub(crate) fn first_language(platform: &Platform) -> Language {
    Language::among(Prefs::language_in(&platform.storage()).iter().chain(platform.languages()))
}

/// Changes to a language as soon as its words are there. Says whether they can't be had.
fn speak(ctx: &Context, language: Language, platform: &mut Platform) -> bool {
    match language.missing_file().map(|file| platform::asset(ctx, &file)) {
        Some(Asset::Coming) => return false,
        Some(Asset::Missing) => return true,
        Some(Asset::Here(file)) => _ = language.learn(file),
        None => {}
    }
    language.speak();
    platform.show_language(language.tag());
    false
}

pub(super) struct Settings {
    pub(super) prefs: Prefs,
    /// As this window last read or wrote them.
    saved: Option<Prefs>,
    /// Whether the words of the language that is wanted could not be had.
    lacks_language: bool,
}

impl Settings {
    pub(super) fn load(ctx: &Context, platform: &mut Platform, store: &mut Store) -> Self {
        speak(ctx, first_language(platform), platform);
        let saved: Option<Prefs> = store.load(store::SETTINGS);
        let first = || Prefs {
            reduced_motion: platform.prefers_stillness(),
            high_contrast: platform.prefers_contrast(),
            ..Prefs::default()
        };
        Self { prefs: saved.clone().unwrap_or_else(first), saved, lacks_language: false }
    }

    pub(super) fn has_changed(&self) -> bool {
        self.saved.as_ref() != Some(&self.prefs)
    }

    /// Says whether the language has just turned out to be missing.
    pub(super) fn apply_language(&mut self, ctx: &Context, platform: &mut Platform) -> bool {
        let wanted = Language::among(self.prefs.language.iter().chain(platform.languages()));
        let lacks = speak(ctx, wanted, platform);
        !std::mem::replace(&mut self.lacks_language, lacks) && lacks
    }

    pub(super) fn apply(&self, ctx: &Context, platform: &Platform) {
        // A window has every font at hand, and so need not draw a frame without one.
        let scripts = if IS_WEB { lettering::scripts_seen(ctx) } else { Script::ALL.into() };
        for font in scripts.into_iter().flat_map(Script::fonts) {
            if let Asset::Here(bytes) = platform::asset(ctx, font.file) {
                font.install(ctx, bytes);
            }
        }
        theme::set_contrast(ctx, self.prefs.high_contrast);
        if ctx.options(|options| options.theme_preference) != self.prefs.theme.into() {
            ctx.set_theme(self.prefs.theme);
        }
        let size = ctx.viewport_rect().size() * ctx.zoom_factor();
        let wanted = platform.magnification(size) * self.prefs.text_size as f32 / 100.0;
        let zoom = wanted.min(theme::most_zoom(size)).max(1.0);
        if zoom != ctx.zoom_factor() {
            ctx.set_zoom_factor(zoom);
        }
    }

    /// Stores the settings that were changed here, and takes up those changed in another window.
    pub(super) fn sync(&mut self, store: &mut Store) {
        let prefs = &mut self.prefs;
        let stored: Option<Prefs> = store.load(store::SETTINGS);
        if let Some((before, stored)) = self.saved.as_ref().zip(stored.clone()) {
            prefs.take_up(before, stored);
        }
        if stored.as_ref() != Some(prefs) {
            store.save(store::SETTINGS, prefs);
        }
        self.saved = Some(prefs.clone());
    }
}
