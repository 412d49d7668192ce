//! What a player can work out about the cards that are not face up.

use spider_engine::{Board, COLUMNS, Card, Face, RUNS_TO_WIN, Rank, Reveal, Suit, Suits};

/// The cards that are face up or have left the table. One that an undo has hidden is forgotten.
fn seen(board: &Board) -> impl Iterator<Item = Reveal> {
    let removed = board.complete_runs().iter().flatten();
    let removed = removed.filter_map(|&slot| Some(Reveal { slot, card: board.card(slot)? }));
    face_up(board).chain(removed)
}

fn face_up(board: &Board) -> impl Iterator<Item = Reveal> {
    (0..COLUMNS).flat_map(|column| board.faces(column)).filter_map(|(slot, face)| match face {
        Face::Up(card) => Some(Reveal { slot, card }),
        Face::Down | Face::Unknown => None,
    })
}

/// The rest of the pack, in a fixed order.
pub(crate) fn unseen(board: &Board, suits: Suits) -> Vec<Card> {
    let mut counts = [[0; 14]; 4];
    for Reveal { card, .. } in seen(board) {
        counts[card.suit as usize][usize::from(card.rank.number())] += 1;
    }
    let copies = RUNS_TO_WIN / usize::from(suits.count());
    let in_pack = Suit::ALL.into_iter().take(suits.count().into());
    let kinds = in_pack.flat_map(|suit| Rank::all().map(move |rank| Card { suit, rank }));
    let left = |card: Card| {
        copies.saturating_sub(counts[card.suit as usize][usize::from(card.rank.number())])
    };
    kinds.flat_map(|card| std::iter::repeat_n(card, left(card))).collect()
}

/// The counts that the features draw on. They hold for a whole search, which sees no new card.
pub(super) struct Tally {
    /// How many cards of each rank are unseen. Ranks 0, 14 and 15 have none.
    pub(super) unseen: [u8; 16],
    pub(super) unseen_total: u8,
    /// How many different ranks of each suit are face up.
    pub(super) ranks_up: [u8; 4],
    pub(super) stock_left: u8,
}

impl Tally {
    pub(super) fn of(board: &Board) -> Self {
        let mut unseen = [0; 16];
        unseen[1..=13].fill(RUNS_TO_WIN as u8 - board.runs());
        let mut ranks_up = [0u16; 4];
        for Reveal { card, .. } in face_up(board) {
            let count = &mut unseen[usize::from(card.rank.number())];
            *count = count.saturating_sub(1);
            ranks_up[card.suit as usize] |= 1 << card.rank.number();
        }
        Self {
            unseen,
            unseen_total: unseen.iter().sum(),
            ranks_up: ranks_up.map(|ranks| ranks.count_ones() as u8),
            stock_left: board.stock_left() as u8,
        }
    }
}
