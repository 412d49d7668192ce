//! The host's choices for a race.

use serde::{Deserialize, Serialize};
use spider_engine::{Deal, DealCode, Suits};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Setup {
    /// What everyone is told.
    pub(crate) settings: Settings,
    /// What only the server knows.
    pub(crate) deal: DealChoice,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Settings {
    pub(crate) suits: Suits,
    pub(crate) deal: DealKind,
    pub(crate) time_limit_secs: u32,
    pub(crate) grace_secs: u32,
    pub(crate) rules: Rules,
    pub(crate) series_races: u32,
    /// Since version 2.
    #[serde(default)]
    pub(crate) open_secs: u32,
    /// Since version 2.
    #[serde(default)]
    pub(crate) difficulty: Difficulty,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Difficulty {
    #[default]
    Any,
    Fair,
    Easy,
    Medium,
    Hard,
    Expert,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Rules {
    pub(crate) undo: UndoRule,
    pub(crate) finish_runs: u8,
    pub(crate) hints: bool,
    /// Since version 2.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) auto_finish: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum UndoRule {
    Unlimited,
    Limited { count: u32 },
    NotPastReveal,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum DealKind {
    Winnable,
    Shuffle,
    Daily,
    Chosen,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum DealChoice {
    Winnable,
    Shuffle,
    Daily,
    Code { code: DealCode },
    Record { record: Box<Deal> },
}

impl DealChoice {
    pub(crate) fn kind(&self) -> DealKind {
        match self {
            Self::Winnable => DealKind::Winnable,
            Self::Shuffle => DealKind::Shuffle,
            Self::Daily => DealKind::Daily,
            Self::Code { .. } | Self::Record { .. } => DealKind::Chosen,
        }
    }
}
