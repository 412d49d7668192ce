//! Advice from what is face up. It looks one move ahead and no further.

use std::cmp::Reverse;

use crate::{Board, COLUMNS, Column, Face, Move, Shift, View};

/// A suggestion for the next move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// A move that improves the position.
    Improve(Shift),
    /// Nothing improves it, and the gaps must be filled before a deal.
    FillGap(Shift),
    /// Deal a row.
    Deal,
}

impl From<Hint> for Move {
    fn from(hint: Hint) -> Self {
        match hint {
            Hint::Improve(shift) | Hint::FillGap(shift) => Self::Shift(shift),
            Hint::Deal => Self::Deal,
        }
    }
}

impl View {
    /// Legal moves worth making, best first. None leads back to a position on the way here.
    /// An empty list means "no useful move", which is only advice.
    pub fn hints(&self) -> Vec<Hint> {
        if self.board.is_won() || self.awaits_deal() {
            return Vec::new();
        }
        let board = &self.board;
        let past = Past::of(self);
        let first_gap = board.columns.iter().position(Column::is_empty);
        let shifts: Vec<Shift> = (board.shifts())
            .filter(|shift| !into_gap(board, *shift) || Some(shift.to.into()) == first_gap)
            .collect();
        let is_fresh = |shift| !past.is_repeated_by(board, shift);

        let mut useful: Vec<_> = (shifts.iter())
            .filter_map(|&shift| Some((merit(board, shift)?, shift)))
            .filter(|&(_, shift)| is_fresh(shift) && !past.is_unfilled_by(board, shift))
            .collect();
        useful.sort_by_key(|&(merit, _)| Reverse(merit));
        let mut hints: Vec<_> = useful.iter().map(|&(_, shift)| Hint::Improve(shift)).collect();

        if board.check_deal().is_ok() {
            hints.push(Hint::Deal);
        } else if hints.is_empty() && board.stock_left() > 0 {
            let fresh = shifts.into_iter().filter(|&shift| is_fresh(shift));
            hints.extend(cheapest_filler(board, fresh).map(Hint::FillGap));
        }
        hints
    }
}

/// How good a move is, compared field by field.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    makes_link: bool,
    keeps_gap: bool,
    uncovers: bool,
    /// High cards go first, since lower ones can then follow them.
    rank: u8,
    run_made: usize,
    near_the_bottom: Reverse<usize>,
}

/// `None` for a move that gains nothing, such as one from a 7 to another 7 of the wrong suit.
fn merit(board: &Board, shift: Shift) -> Option<Merit> {
    let (from, to, count) = shift.parts();
    let card = board.check_pick(from, count).ok()?;
    let source = &board.columns[from];
    let makes_link = board.last_card(to).is_some_and(|onto| card.links_to(onto));
    let run_made = if makes_link { board.run_len(to) + count } else { count };
    let leaves = source.face_up().iter().rev().nth(count).and_then(|&slot| board.card(slot));

    let gains = match leaves {
        Some(under) if card.links_to(under) => run_made > board.run_len(from),
        Some(under) if card.fits_on(under) => makes_link,
        _ => count < source.len() || !into_gap(board, shift),
    };
    gains.then_some(Merit {
        makes_link,
        keeps_gap: !into_gap(board, shift),
        uncovers: count == source.face_up().len(),
        rank: card.rank.number(),
        run_made,
        near_the_bottom: Reverse(source.face_down()),
    })
}

fn into_gap(board: &Board, shift: Shift) -> bool {
    board.columns[usize::from(shift.to)].is_empty()
}

/// The way to fill a gap that opens no other, and if possible splits no run.
fn cheapest_filler(board: &Board, shifts: impl Iterator<Item = Shift>) -> Option<Shift> {
    let fills = |&shift: &Shift| {
        let (from, _, count) = shift.parts();
        into_gap(board, shift) && count < board.columns[from].len()
    };
    let cost = |shift: &Shift| {
        let (from, _, count) = shift.parts();
        (count < board.run_len(from), count)
    };
    shifts.filter(fills).min_by_key(cost)
}

/// The earlier positions that shifts could bring back.
struct Past {
    positions: Vec<Position>,
    /// If the latest moves only filled gaps for a deal, the progress before them.
    progress_before_filling: Option<u8>,
}

/// What the player sees in each column.
type Position = [Vec<Face>; COLUMNS];

impl Past {
    fn of(view: &View) -> Self {
        let mut past = Self { positions: Vec::new(), progress_before_filling: None };
        let mut board = view.board.clone();
        let mut filling = board.stock_left() > 0;
        for &step in view.steps.iter().rev() {
            let Some(shift) = step.reversible() else { break };
            board.take_back(step);
            past.positions.push(position(&board));
            filling &= into_gap(&board, shift) && merit(&board, shift).is_none();
            if filling {
                past.progress_before_filling = Some(board.progress());
            }
        }
        past
    }

    fn is_repeated_by(&self, board: &Board, shift: Shift) -> bool {
        // Turning a card always makes a new position, whatever the card is.
        let may_repeat = !self.positions.is_empty() && !turns_a_card(board, shift);
        may_repeat && self.positions.contains(&position(&after(board, shift)))
    }

    /// Whether a move merely tidies up again what was spread out to fill the gaps.
    fn is_unfilled_by(&self, board: &Board, shift: Shift) -> bool {
        let no_better = |before| after(board, shift).progress() <= before;
        !turns_a_card(board, shift) && self.progress_before_filling.is_some_and(no_better)
    }
}

fn turns_a_card(board: &Board, shift: Shift) -> bool {
    let source = &board.columns[usize::from(shift.from)];
    source.face_down() > 0 && usize::from(shift.count) == source.face_up().len()
}

fn after(board: &Board, shift: Shift) -> Board {
    let mut board = board.clone();
    board.shift(shift);
    board
}

fn position(board: &Board) -> Position {
    std::array::from_fn(|column| board.faces(column).map(|(_, face)| face).collect())
}
