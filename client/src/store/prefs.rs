use serde::{Deserialize, Serialize};
use spider_engine::{Difficulty, Suits};
use spider_protocol::ServerUrl;

use super::{
    Mode,
    documents::{Document, SETTINGS, peek},
};
use crate::{platform::Storage, words};

/// The player's settings, and where they left off.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Prefs {
    pub(crate) name: String,
    pub(crate) theme: Theme,
    pub(crate) four_colour: bool,
    pub(crate) reduced_motion: bool,
    /// A language's tag, or none to follow the system or the browser.
    pub(crate) language: Option<String>,
    /// In percent.
    pub(crate) text_size: u32,
    pub(crate) high_contrast: bool,
    pub(crate) large_print: bool,
    pub(crate) left_handed: bool,
    pub(crate) felt: Felt,
    pub(crate) back: Back,
    pub(crate) muted: bool,
    /// In percent.
    pub(crate) volume: u32,
    pub(crate) vibrates: bool,
    /// Whether the start of a race may be told by a notification.
    pub(crate) notifies: bool,
    /// The suit count for solo play.
    pub(crate) suits: Suits,
    /// How hard a winnable solo deal is to be.
    pub(crate) difficulty: Difficulty,
    /// Whether the offer of the lesson has been answered, or a game has been begun.
    pub(crate) is_past_lesson: bool,
    /// The number of the next puzzle, from 0.
    pub(crate) puzzle: u32,
    /// The solo game that was last on a screen, which a new tab opens.
    pub(crate) playing: Option<Mode>,
    /// The last server that was used, on which a bare room code is looked for.
    pub(crate) server: Option<ServerUrl>,
}

impl Document for Prefs {}

impl Prefs {
    /// Takes up what another window has stored, in each setting that is still as it was `before`.
    pub(crate) fn take_up(&mut self, before: &Self, stored: Self) {
        macro_rules! merge {
            ($($setting:ident),+) => {
                let Self { $($setting),+ } = stored;
                $(if self.$setting == before.$setting {
                    self.$setting = $setting;
                })+
            };
        }
        merge! {
            name, theme, four_colour, reduced_motion, language, text_size, high_contrast, large_print,
            left_handed, felt, back, muted, volume, vibrates, notifies, suits, difficulty,
            is_past_lesson, puzzle, playing, server
        }
    }

    /// The language that is set, which is needed before anything else is read.
    pub(crate) fn language_in(storage: &Storage) -> Option<String> {
        peek::<Self>(storage, SETTINGS)?.language
    }
}

impl Default for Prefs {
    fn default() -> Self {
        Self {
            name: words::suggest().to_string(),
            theme: Theme::System,
            four_colour: false,
            reduced_motion: false,
            language: None,
            text_size: 100,
            high_contrast: false,
            large_print: false,
            left_handed: false,
            felt: Felt::Green,
            back: Back::Blue,
            muted: false,
            volume: 70,
            vibrates: true,
            notifies: false,
            suits: Suits::One,
            difficulty: Difficulty::Any,
            is_past_lesson: false,
            puzzle: 0,
            playing: None,
            server: None,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Theme {
    Light,
    Dark,
    #[serde(other)]
    System,
}

impl From<Theme> for egui::ThemePreference {
    fn from(theme: Theme) -> Self {
        match theme {
            Theme::System => Self::System,
            Theme::Light => Self::Light,
            Theme::Dark => Self::Dark,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Felt {
    Blue,
    Wine,
    Slate,
    #[serde(other)]
    Green,
}

/// The colour of the cards' backs.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Back {
    Red,
    Purple,
    Black,
    #[serde(other)]
    Blue,
}
