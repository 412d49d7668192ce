use spider_engine::{Deal, DealCode, Game, HouseRules};
use spider_racing::Attempt;

use crate::{Name, RaceTime};

/// The moves of one attempt, undos included.
pub(super) const MOST_MOVES: usize = 20_000;

/// `Display` writes a link's fragment, and `FromStr` finds one in any text. Nothing shows that its
/// attempts were played as it says.
#[derive(Clone, Debug, PartialEq)]
pub struct Challenge {
    /// The cards.
    pub deal: Deal,
    /// Their code, if they have one.
    pub code: Option<DealCode>,
    /// The rules of every attempt.
    pub rules: HouseRules,
    /// In the order in which they played. There is at least one.
    pub challengers: Vec<Challenger>,
}

/// One person's part in a challenge.
#[derive(Clone, Debug, PartialEq)]
pub struct Challenger {
    /// Who they say they are.
    pub name: Name,
    /// Whether they had the solver's help, or had seen the cards before.
    pub helped: bool,
    /// It starts at zero, and is over.
    pub attempt: Attempt,
}

impl Challenge {
    /// The attempts that one link holds.
    pub const MOST_CHALLENGERS: usize = 8;

    /// One with no attempt yet. A code that is not the deal's is dropped, and so is a finish line
    /// that no room can have.
    pub fn new(deal: Deal, code: Option<DealCode>, mut rules: HouseRules) -> Self {
        if !HouseRules::FINISH_LINES.contains(&rules.finish_runs) {
            rules.finish_runs = HouseRules::default().finish_runs;
        }
        Self { code: code.filter(|code| code.deal() == deal), deal, rules, challengers: Vec::new() }
    }

    /// A fresh attempt at it.
    pub fn new_attempt(&self) -> Attempt {
        Attempt::new(Game::new(self.deal.clone()), self.rules, RaceTime::START)
    }

    /// Adds an attempt, on a clock that starts with its cards. One that is not over stops where it
    /// is. The earliest makes way, if there are too many.
    pub fn add(&mut self, name: Name, helped: bool, played: &Attempt) {
        let own_time = |at: RaceTime| RaceTime::from(at.since(played.start()));
        let mut attempt = self.new_attempt();
        let times = played.times().iter().copied().map(own_time);
        attempt.play_all(times.zip(played.moves().iter().copied()).take(MOST_MOVES));
        _ = attempt.give_up(RaceTime::START);
        self.challengers.push(Challenger { name, helped, attempt });
        self.challengers.drain(..self.challengers.len().saturating_sub(Self::MOST_CHALLENGERS));
    }
}
