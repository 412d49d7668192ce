use serde::{Deserialize, Serialize};
use spider_engine::Suits;
use spider_protocol::ServerUrl;

use crate::{names, solo::Mode};

/// The player's settings, and where they left off.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Prefs {
    pub(crate) name: String,
    pub(crate) theme: Theme,
    pub(crate) four_colour: bool,
    pub(crate) reduced_motion: bool,
    /// The suit count for solo play.
    pub(crate) suits: Suits,
    /// The solo game that was on the screen, to return to at the next start.
    pub(crate) playing: Option<Mode>,
    /// The last server that was used, on which a bare room code is looked for.
    pub(crate) server: Option<ServerUrl>,
}

impl Default for Prefs {
    fn default() -> Self {
        Self {
            name: names::suggest().to_string(),
            theme: Theme::System,
            four_colour: false,
            reduced_motion: false,
            suits: Suits::One,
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
