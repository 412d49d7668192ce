use std::ops::Deref;

use arrayvec::ArrayVec;

use crate::{Board, COLUMNS, Deal, IllegalMove, Move, PACK, Reveal, Suits, View};

/// The cards that one move showed for the first time: at most a row, and one more in each column.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reveals(ArrayVec<Reveal, { 2 * COLUMNS }>);

impl Deref for Reveals {
    type Target = [Reveal];

    fn deref(&self) -> &[Reveal] {
        &self.0
    }
}

/// A game with every card known: a player's [`View`], and the [`Deal`] that answers it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    deal: Deal,
    view: View,
}

impl Game {
    /// Lays out a deal.
    pub fn new(deal: Deal) -> Self {
        let mut game = Self { deal, view: View::of(Board::new()) };
        game.reveal_last_cards();
        game
    }

    /// The game behind a view, once its player has seen the whole of a pack of these suits.
    #[doc(hidden)]
    pub fn of_view(view: &View, suits: Suits) -> Option<Self> {
        let cards: Vec<_> = view.known().map(|known| known.card).collect();
        let deal = (cards.len() == PACK).then(|| Deal::from_pack(suits, cards))?;
        deal.check_pack().ok().map(|()| Self { deal, view: view.clone() })
    }

    /// Where every card started.
    pub fn deal(&self) -> &Deal {
        &self.deal
    }

    /// What the player may know.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// The position.
    pub fn board(&self) -> &Board {
        self.view.board()
    }

    /// Makes a move, and gives the cards that the player had not seen before.
    pub fn play(&mut self, wanted: Move) -> Result<Reveals, IllegalMove> {
        self.view.play(wanted)?;
        Ok(self.reveal_last_cards())
    }

    /// Repeats, because a dealt card can complete a run and so turn up another.
    fn reveal_last_cards(&mut self) -> Reveals {
        let mut reveals = ArrayVec::new();
        loop {
            let told = reveals.len();
            let unknown = self.view.board().unknown_last_cards();
            reveals.extend(unknown.map(|slot| Reveal { slot, card: self.deal.card(slot) }));
            if reveals.len() == told {
                return Reveals(reveals);
            }
            self.view.reveal(&reveals[told..]);
        }
    }
}
