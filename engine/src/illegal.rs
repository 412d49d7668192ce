use crate::Card;

/// Why a move was refused, in words for the player. A refused move changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages say it all")]
pub enum IllegalMove {
    #[error("The game is already won")]
    Won,
    #[error("There is nothing to undo")]
    NothingToUndo,
    #[error("You have no undos left")]
    NoUndosLeft,
    #[error("In this room, undo can't go back past a turned card or a deal")]
    UndoPastReveal,
    #[error("The stock is empty")]
    StockEmpty,
    #[error("Fill every empty column before you deal")]
    EmptyColumn,
    #[error("There is no such column")]
    NoSuchColumn,
    #[error("The cards are already in that column")]
    SameColumn,
    #[error("There are no cards to move")]
    NoCards,
    #[error("Only face-up cards can move")]
    FaceDown,
    #[error("Cards move together only if they are of one suit")]
    MixedSuits,
    #[error("Cards move together only if they run down in order")]
    OutOfOrder,
    #[error("Nothing goes on an ace")]
    OntoAce,
    #[error("The {} can't go on the {}: it needs a card one rank higher", card.name(), onto.name())]
    WrongRank { card: Card, onto: Card },
    #[error("The {} has nowhere to go", .0.name())]
    NoPlace(Card),
    /// The answer depends on a card that this view has yet to learn. A [`Game`](crate::Game)
    /// never says this.
    #[error("Waiting to see the card")]
    Unknown,
}
