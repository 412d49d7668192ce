use crate::{Board, IllegalMove, Move, Reveal, Slot, rules::Step};

const STARTING_SCORE: i32 = 500;
const RUN_BONUS: i32 = 100;

/// A game as its player knows it: the board, the way there, and the cards turned up so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub(crate) board: Board,
    pub(crate) steps: Vec<Step>,
    undos: u32,
}

impl View {
    /// Rebuilds a view from its [`known`](Self::known) cards, [`line`](Self::line) and
    /// [`undos`](Self::undos).
    pub fn restore(known: &[Reveal], line: &[Move], undos: u32) -> Result<Self, IllegalMove> {
        let mut view = Self::of(Board::new());
        view.reveal(known);
        line.iter().try_for_each(|&played| view.play(played))?;
        view.undos = undos;
        Ok(view)
    }

    pub(crate) fn of(board: Board) -> Self {
        Self { board, steps: Vec::new(), undos: 0 }
    }

    /// The position.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The shifts and deals that lead from the start to here, without any that were undone.
    pub fn line(&self) -> impl DoubleEndedIterator<Item = Move> + ExactSizeIterator {
        self.steps.iter().map(|step| step.as_move())
    }

    /// Every card that the player has seen, even if an undo has hidden it again.
    pub fn known(&self) -> impl Iterator<Item = Reveal> {
        Slot::all().filter_map(|slot| Some(Reveal { slot, card: self.board.card(slot)? }))
    }

    /// The length of the [`line`](Self::line).
    pub fn moves(&self) -> u32 {
        self.steps.len() as u32
    }

    /// How many times the player has undone a move.
    pub fn undos(&self) -> u32 {
        self.undos
    }

    /// 500, less 1 for each move, plus 100 for each complete run.
    pub fn score(&self) -> i32 {
        (STARTING_SCORE + RUN_BONUS * i32::from(self.board.runs()))
            .saturating_sub_unsigned(self.moves())
    }

    /// Says whether [`play`](Self::play) would take a move.
    pub fn check(&self, wanted: Move) -> Result<(), IllegalMove> {
        match wanted {
            _ if self.board.is_won() => Err(IllegalMove::Won),
            _ if self.awaits_deal() => Err(IllegalMove::Unknown),
            Move::Shift(shift) => self.board.check_shift(shift),
            Move::Deal => self.board.check_deal(),
            Move::Undo if self.steps.is_empty() => Err(IllegalMove::NothingToUndo),
            Move::Undo => Ok(()),
        }
    }

    /// Makes a move. A card that it shows for the first time stays unknown until
    /// [`reveal`](Self::reveal) names it.
    pub fn play(&mut self, wanted: Move) -> Result<(), IllegalMove> {
        self.check(wanted)?;
        match wanted {
            Move::Shift(shift) => self.steps.push(self.board.shift(shift)),
            Move::Deal => self.steps.push(self.board.deal()),
            Move::Undo => {
                self.take_back();
                self.undos = self.undos.saturating_add(1);
            }
        }
        Ok(())
    }

    /// Learns what cards are, before or after the move that shows them. A card that is already
    /// known keeps its identity.
    pub fn reveal(&mut self, reveals: &[Reveal]) {
        // A row that was dealt blind may turn out to complete runs, so it is dealt again.
        let deal_again = self.awaits_deal();
        if deal_again {
            self.take_back();
        }
        for reveal in reveals {
            self.board.known[reveal.slot.index()].get_or_insert(reveal.card);
        }
        if deal_again {
            self.steps.push(self.board.deal());
        }
    }

    /// Whether the last move was a deal whose cards are not all known yet.
    pub fn awaits_deal(&self) -> bool {
        let dealt_last = self.steps.last().is_some_and(|step| step.shift.is_none());
        let row = || crate::deal::row_slots(self.board.rows_dealt - 1);
        dealt_last && self.board.known[row()].contains(&None)
    }

    fn take_back(&mut self) {
        if let Some(step) = self.steps.pop() {
            self.board.take_back(step);
        }
    }
}
