use serde::{Deserialize, Serialize};
use spider_engine::{Difficulty, Suits};
use spider_protocol::ServerUrl;

use super::{Mode, documents::Document};
use crate::words;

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
        fn merge<T: PartialEq>(ours: &mut T, before: &T, theirs: T) {
            if ours == before {
                *ours = theirs;
            }
        }
        let Self {
            name,
            theme,
            four_colour,
            reduced_motion,
            suits,
            difficulty,
            is_past_lesson,
            puzzle,
            playing,
            server,
        } = stored;
        merge(&mut self.name, &before.name, name);
        merge(&mut self.theme, &before.theme, theme);
        merge(&mut self.four_colour, &before.four_colour, four_colour);
        merge(&mut self.reduced_motion, &before.reduced_motion, reduced_motion);
        merge(&mut self.suits, &before.suits, suits);
        merge(&mut self.difficulty, &before.difficulty, difficulty);
        merge(&mut self.is_past_lesson, &before.is_past_lesson, is_past_lesson);
        merge(&mut self.puzzle, &before.puzzle, puzzle);
        merge(&mut self.playing, &before.playing, playing);
        merge(&mut self.server, &before.server, server);
    }
}

impl Default for Prefs {
    fn default() -> Self {
        Self {
            name: words::suggest().to_string(),
            theme: Theme::System,
            four_colour: false,
            reduced_motion: false,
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
