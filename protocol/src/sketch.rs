use serde::{Deserialize, Serialize};
use spider_engine::{Board, COLUMNS, Card, Column};

use crate::PlayerId;

/// Someone else's board, as far as a watcher may see it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(feature = "unstable"), non_exhaustive)]
pub struct Sketch {
    /// Whose it is.
    pub player: PlayerId,
    /// How many cards each column has.
    pub heights: [u8; COLUMNS],
    /// The face-up cards at the end of each column, only if boards are open to the reader.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub face_up: Option<Box<[Vec<Card>; COLUMNS]>>,
}

impl Sketch {
    /// The heights alone.
    pub fn covered(player: PlayerId, board: &Board) -> Self {
        Self {
            player,
            heights: board.columns().each_ref().map(|column| column.len() as u8),
            face_up: None,
        }
    }

    /// All that the board's own player sees.
    pub fn open(player: PlayerId, board: &Board) -> Self {
        let cards = |column: &Column| {
            column.face_up().iter().filter_map(|&slot| board.card(slot)).collect()
        };
        Self {
            face_up: Some(Box::new(board.columns().each_ref().map(cards))),
            ..Self::covered(player, board)
        }
    }
}
