use serde::{Deserialize, Serialize};

use crate::{Name, PlayerId, Text};

/// Something that was said in a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(feature = "unstable"), non_exhaustive)]
pub struct ChatLine {
    /// Its place in the room's chat. A line may arrive late, or twice.
    pub number: u32,
    /// Who said it.
    pub player: PlayerId,
    /// Their name at the time.
    pub name: Name,
    /// What they said.
    pub text: Text,
    /// Whether it is still held back from those who are racing.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub held: bool,
}
