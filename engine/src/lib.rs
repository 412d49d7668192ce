//! The rules of Spider Solitaire, with no I/O and no clock.
//!
//! A [`Game`] knows every card. Its [`View`] knows only those that the player has turned up:
//!
//! ```
//! use spider_engine::{DealCode, Game, IllegalMove, Move};
//!
//! let code: DealCode = "2-9f3a".parse()?;
//! let mut game = Game::new(code.deal());
//! assert_eq!(game.play(Move::Undo), Err(IllegalMove::NothingToUndo));
//!
//! let revealed = game.play(Move::Deal)?;
//! assert_eq!(revealed.len(), 10);
//! assert_eq!(game.view().score(), 499);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A client plays on a view of its own, and learns cards from the game that the server keeps:
//!
//! ```
//! use spider_engine::{DealCode, Game, Move};
//!
//! let mut server = Game::new("4-c0ffee".parse::<DealCode>()?.deal());
//! let mut client = server.view().clone();
//!
//! client.play(Move::Deal)?;
//! client.reveal(&server.play(Move::Deal)?);
//! assert_eq!(&client, server.view());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod card;
mod code;
mod column;
mod date;
mod deal;
mod difficulty;
mod game;
mod hint;
mod house;
mod illegal;
mod moves;
mod pool;
mod pysol;
mod quote;
mod reader;
mod record;
mod rules;
mod shuffle;
mod slot;
mod suits;
#[cfg(test)]
mod tests;
mod text;
mod view;

pub use board::{Board, Face, MAX_PROGRESS, RUNS_TO_WIN};
pub use card::{Card, ParseCardError, Rank, Suit};
pub use code::{DealCode, ParseCodeError};
pub use column::Column;
pub use date::{Date, ParseDateError, ParseTimestampError, Timestamp};
pub use deal::{COLUMNS, Deal, DealError, STOCK_ROWS};
pub use difficulty::Difficulty;
pub use game::{Game, Reveals};
pub use hint::Hint;
pub use house::{HouseRules, UndoRule};
pub use illegal::IllegalMove;
pub use moves::{Move, ParseMoveError, Shift};
pub use pool::Pool;
pub use pysol::PySolNumber;
pub use reader::{MAX_FILE_BYTES, ReadError, parse_records, read_records, read_records_with};
pub use record::Record;
pub use slot::{PACK, Reveal, Slot};
pub use suits::{Suits, SuitsError};
pub use view::View;

/// Implements serde's traits through a type's `Display` and `FromStr`.
#[doc(hidden)]
#[macro_export]
macro_rules! serde_as_text {
    ($type:ty) => {
        impl ::serde::Serialize for $type {
            fn serialize<S: ::serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> ::serde::Deserialize<'de> for $type {
            fn deserialize<D: ::serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                String::deserialize(from)?.parse().map_err(::serde::de::Error::custom)
            }
        }
    };
}
