use std::sync::LazyLock;

use spider_engine::{Board, Game, Move, Shift, Suits, View};

use super::{
    layout::Judge,
    lookahead::{Line, Lookahead, Manner},
    network::Network,
    thumb::rules_of_thumb,
};
use crate::search::{Budget, Search};

/// Plays from the cards that are face up. The same cards get the same moves on any platform.
///
/// ```
/// use spider_engine::{DealCode, Game, Suits};
/// use spider_solver::coach::Player;
///
/// let mut game = Game::new("2-9f3a".parse::<DealCode>()?.deal());
/// let plan = Player::new(Suits::Two).plan(game.view()).ok_or("it gives up")?;
/// for next in plan.moves {
///     game.play(next)?;
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Player<'a> {
    suits: Suits,
    network: &'a Network,
    manner: Manner,
}

/// What to play, up to the next card that is seen.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Plan {
    /// The last turns up a card or deals. With the stock spent, it may complete a run or win instead.
    pub moves: Vec<Move>,
    /// How many positions were looked at to find it.
    pub positions: u32,
}

impl Player<'static> {
    /// The strongest player, unless its [weights are missing](super::missing_weights).
    pub fn new(suits: Suits) -> Self {
        Network::shipped(suits)
            .map_or_else(|| Self::untrained(suits), |it| Self::with_network(suits, it))
    }

    /// One that has learned nothing, and goes by rules of thumb alone.
    pub fn untrained(suits: Suits) -> Self {
        static NETWORK: LazyLock<Network> = LazyLock::new(rules_of_thumb);
        Self::with_network(suits, &NETWORK)
    }
}

impl<'a> Player<'a> {
    const FULL_EFFORT: u32 = 10_000;
    /// A chance is calibrated for a search of this size.
    const EFFORT_FOR_A_CHANCE: u32 = 300;

    pub(super) fn with_network(suits: Suits, network: &'a Network) -> Self {
        Self { suits, network, manner: Manner { effort: Self::FULL_EFFORT, noise: 0, salt: 0 } }
    }

    /// Looks at about this many positions for each plan, from 1 to a million.
    #[must_use]
    pub fn with_effort(mut self, positions: u32) -> Self {
        self.manner.effort = positions.clamp(1, 1_000_000);
        self
    }

    /// Misjudges each position by up to `noise`, where 40 is about the worth of a turned card.
    /// The seed chooses how.
    #[must_use]
    pub fn erring(mut self, noise: u16, seed: u64) -> Self {
        (self.manner.noise, self.manner.salt) = (noise, seed);
        self
    }

    /// `None` if the game is won, or the player sees no way forward.
    pub fn plan(&self, view: &View) -> Option<Plan> {
        if !is_all_face_up(view.board()) {
            let plan = self.look_ahead(view.board()).map(|(line, _)| plan_of(&line, view.board()));
            return plan
                .filter(|plan| plan.moves.first().is_some_and(|&first| view.check(first).is_ok()));
        }
        let effort = u64::from(self.manner.effort);
        let budget = Budget::positions(10_000 + 20 * effort).then_shorten(2 * effort);
        let mut search = Search::new(&Game::of_view(view, self.suits)?, budget);
        let moves = search.finish().into_line().filter(|moves| !moves.is_empty())?;
        Some(Plan { moves, positions: search.positions() as u32 })
    }

    /// Plays until the game is won or it sees no way forward, and gives the plans that it followed.
    pub fn play(&self, game: &mut Game) -> Vec<Plan> {
        let next = || self.plan(game.view()).filter(|plan| plan.is_taken_by(game));
        std::iter::from_fn(next).collect()
    }

    /// How often the strongest player wins from positions like this one, from 0 to 1. A card that
    /// has turned up need not be known yet.
    pub fn chance(&self, view: &View) -> f32 {
        let judge = self.with_effort(self.manner.effort.min(Self::EFFORT_FOR_A_CHANCE));
        if is_all_face_up(view.board()) {
            return f32::from(u8::from(view.board().is_won() || judge.plan(view).is_some()));
        }
        judge.log_odds(view.board()).map_or(0.0, |log_odds| self.network.chance(log_odds))
    }

    /// The same, if a row is dealt at once.
    pub(crate) fn chance_on_dealing(&self, view: &View) -> f32 {
        let (judge, layout) = Judge::of(view.board(), self.network);
        self.network.chance(judge.score_of(&layout).log_odds)
    }

    /// The network's own estimate, on which a chance rests.
    pub(super) fn log_odds(&self, board: &Board) -> Option<i32> {
        let judge = self.with_effort(self.manner.effort.min(Self::EFFORT_FOR_A_CHANCE));
        judge.look_ahead(board).map(|(line, _)| line.log_odds)
    }

    pub(super) fn look_ahead(&self, board: &Board) -> Option<(Line, Judge<'a>)> {
        let (mut judge, layout) = Judge::of(board, self.network);
        Some((Lookahead::run(&mut judge, layout, self.manner)?, judge))
    }
}

impl Plan {
    /// Plays it, and says whether that changed the game by legal moves alone.
    pub(super) fn is_taken_by(&self, game: &mut Game) -> bool {
        !self.moves.is_empty() && self.moves.iter().all(|&next| game.play(next).is_ok())
    }
}

/// From here the solver sees no more than the player does.
pub(super) fn is_all_face_up(board: &Board) -> bool {
    let is_seen = |column: &spider_engine::Column| {
        column.face_down() == 0 && column.slots().iter().all(|&slot| board.card(slot).is_some())
    };
    board.stock_left() == 0 && board.columns().iter().all(is_seen)
}

/// A card is turned up as soon as the line allows, since the rest can still be played then.
pub(super) fn plan_of(line: &Line, board: &Board) -> Plan {
    let shifts = &line.shifts;
    let turns = (0..shifts.len()).filter(|&index| shifts[index].1);
    let moves = turns.map(|turn| needed_for(&shifts[..=turn])).min_by_key(Vec::len);
    let moves = moves.unwrap_or_else(|| {
        let deal = (board.stock_left() > 0).then_some(Move::Deal);
        shifts.iter().map(|&(shift, _)| Move::Shift(shift)).chain(deal).collect()
    });
    Plan { moves, positions: line.positions }
}

/// The last move of a line, after those that it depends on.
fn needed_for(line: &[(Shift, bool)]) -> Vec<Move> {
    let (mut columns, mut needed) = (0u16, Vec::new());
    for &(shift, _) in line.iter().rev() {
        let its_columns = 1 << shift.from | 1 << shift.to;
        if needed.is_empty() || columns & its_columns != 0 {
            columns |= its_columns;
            needed.insert(0, Move::Shift(shift));
        }
    }
    needed
}
