use serde::{Deserialize, Serialize};

/// How hard a winnable deal is for players who don't see its hidden cards, among the deals of its
/// suit count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Difficulty {
    /// Any of the four grades: such a player has won it.
    Fair,
    /// They win it most often.
    Easy,
    /// They win it less often than an easy one.
    Medium,
    /// They win it less often than a medium one.
    Hard,
    /// They win it least often, but one has.
    Expert,
    /// Not graded, or graded by a later version.
    #[default]
    #[serde(other)]
    Any,
}

impl Difficulty {
    /// The grades, easiest first.
    pub const GRADES: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// Whether a deal of this grade is what was asked for.
    pub fn satisfies(self, wanted: Self) -> bool {
        self == wanted || wanted == Self::Any || (wanted == Self::Fair && self != Self::Any)
    }

    /// What a winnable deal of this difficulty is called.
    pub fn name(self) -> &'static str {
        match self {
            Self::Any => "winnable",
            Self::Fair => "winnable without peeking",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }
}
