use spider_engine::{Hint, HouseRules, Move, View};
use spider_protocol::{Input, PlayError};

/// A game that can be played at the table.
pub(crate) trait Play {
    fn view(&self) -> &View;
    fn play(&mut self, input: Input) -> Result<(), PlayError>;
    /// How many undos it can take in one frame.
    fn undo_burst(&self) -> usize;
    fn hints(&self) -> Vec<Hint> {
        self.view().hints()
    }
    /// Whether the fair player may be asked for the best move.
    fn has_a_coach(&self) -> bool {
        false
    }
    /// Whether the table may play out a routine ending.
    fn may_finish(&self) -> bool {
        self.rules().auto_finish
    }
    fn rules(&self) -> HouseRules {
        HouseRules::default()
    }
}

pub(crate) fn as_hint(play: Move) -> Option<Hint> {
    match play {
        Move::Shift(shift) => Some(Hint::Improve(shift)),
        Move::Deal => Some(Hint::Deal),
        Move::Undo => None,
    }
}
