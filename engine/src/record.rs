use serde::Serialize;
use serde_json::Value;

use crate::{Deal, Game, IllegalMove, Move};

/// A deal and the moves made on it. It serialises as the game record of `docs/deals.md`, and
/// [`read_records`](crate::read_records) reads it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Record {
    /// What the record's author calls it, usually text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<Value>,
    /// The cards.
    #[serde(flatten)]
    pub deal: Deal,
    /// The moves, which are not known to be legal.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub moves: Vec<Move>,
}

impl Record {
    /// Plays the record up to its end or its first illegal move. That move, if there is one, is
    /// given by its index and its fault.
    pub fn replay(&self) -> (Game, Option<(usize, IllegalMove)>) {
        let mut game = Game::new(self.deal.clone());
        let mut moves = self.moves.iter().enumerate();
        let illegal = moves.find_map(|(index, &next)| Some((index, game.play(next).err()?)));
        (game, illegal)
    }
}
