//! Playing on a view, with its new cards taken from somewhere other than a deal.

use spider_engine::{Card, Move, Reveal, Slot, View};

/// Names each card that is face up and not yet known, and says whether there was one.
pub(super) fn show(view: &mut View, mut card: impl FnMut(Slot) -> Option<Card>) -> bool {
    let mut has_shown = false;
    // A dealt card can complete a run, and so turn up another.
    loop {
        let board = view.board();
        let last = board.columns().iter().filter_map(|column| column.slots().last().copied());
        let unknown = last.filter(|&slot| board.card(slot).is_none());
        let reveals: Vec<_> =
            unknown.filter_map(|slot| Some(Reveal { slot, card: card(slot)? })).collect();
        if reveals.is_empty() {
            return has_shown;
        }
        view.reveal(&reveals);
        has_shown = true;
    }
}

/// A game after some of its moves, with no card known that had not been seen by then.
pub(super) fn earlier(last: &View, moves: usize) -> Option<View> {
    let mut view = View::restore(&[], &[], 0).ok()?;
    show(&mut view, |slot| last.board().card(slot));
    for next in last.line().take(moves) {
        play(&mut view, next, |slot| last.board().card(slot))?;
    }
    Some(view)
}

/// Makes a move and names its cards. `None` if it is illegal, or else whether it showed any.
pub(super) fn play(
    view: &mut View,
    next: Move,
    card: impl FnMut(Slot) -> Option<Card>,
) -> Option<bool> {
    view.play(next).ok()?;
    Some(show(view, card))
}
