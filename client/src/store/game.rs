use std::time::Duration;

use serde::{Deserialize, Serialize};
use spider_engine::{Deal, DealCode, Difficulty, Game, HouseRules, IllegalMove, Move, Pool};
use spider_protocol::{Challenge, Name, RaceTime, limits};
use spider_racing::Attempt;

use super::{Kind, Mode};
use crate::words;

/// A solo game, and all that is stored with it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub(crate) struct SoloGame {
    pub(crate) code: Option<DealCode>,
    pub(crate) winnable: bool,
    /// What was asked for, if it is winnable.
    pub(crate) difficulty: Difficulty,
    pub(crate) game: Game,
    pub(crate) elapsed_ms: u64,
    /// Every move with its time, undos included, for the player's ghost.
    log: Vec<(RaceTime, Move)>,
    /// The moves that were undone, and that Redo would play again.
    pub(crate) redo: Vec<Move>,
    /// Whether a move was ever made, even if it has been undone, or the solver was asked.
    pub(crate) started: bool,
    /// Whether the solver has helped.
    pub(crate) assisted: bool,
    /// Whether the cards were already seen in a race.
    pub(crate) raced: bool,
    /// Whether it was asked for at this very position, so that no saved game of its deal will do.
    pub(crate) is_pinned: bool,
    /// Whether it is a daily deal of another day, or one that has been counted before.
    pub(crate) practice: bool,
    /// What the statistics already know of it.
    pub(crate) counted: Counted,
    /// Whether it has changed since it was last stored.
    pub(crate) changed: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Counted {
    Not,
    AsPlayed,
    AsWon,
}

impl SoloGame {
    pub(crate) fn of(code: DealCode) -> Self {
        Self::new(Some(code), code.deal(), Pool::frozen(code.suits()).contains(code))
    }

    /// A race's deal with a line already played on it, as far as that is legal.
    pub(crate) fn after(code: Option<DealCode>, deal: Deal, winnable: bool, line: &[Move]) -> Self {
        let mut solo = Self { raced: true, ..Self::new(code, deal, winnable) };
        _ = solo.replay(line);
        solo
    }

    /// The line of a game whose cards have been seen.
    pub(crate) fn seen(game: &Game) -> Self {
        Self::after(None, game.deal().clone(), false, &game.view().line().collect::<Vec<_>>())
    }

    fn new(code: Option<DealCode>, deal: Deal, winnable: bool) -> Self {
        let game = Game::new(deal);
        Self {
            code,
            winnable,
            difficulty: Difficulty::Any,
            game,
            elapsed_ms: 0,
            log: Vec::new(),
            redo: Vec::new(),
            started: false,
            assisted: false,
            raced: false,
            is_pinned: false,
            practice: false,
            counted: Counted::Not,
            changed: false,
        }
    }

    fn replay(&mut self, line: &[Move]) -> Result<(), IllegalMove> {
        line.iter().try_for_each(|&next| self.game.play(next).map(drop))
    }

    /// A move has just been made.
    pub(crate) fn note(&mut self, made: Move) {
        if self.log.len() < limits::ACTIONS_PER_RACE as usize {
            self.log.push((Duration::from_millis(self.elapsed_ms).into(), made));
        }
    }

    /// The game so far, with its times. If they are not all known, as in one that was begun in a
    /// race or by version 0.1.0, its line is spread evenly over its clock.
    pub(crate) fn attempt(&self) -> Attempt {
        let played = |log: &[(RaceTime, Move)]| {
            let game = Game::new(self.game.deal().clone());
            let mut attempt = Attempt::new(game, HouseRules::default(), RaceTime::START);
            attempt.play_all(log.iter().copied());
            attempt
        };
        let (logged, view) = (played(&self.log), self.game.view());
        if logged.game().view().line().eq(view.line()) {
            return logged;
        }
        let step = Duration::from_millis(self.elapsed_ms) / view.moves().max(1);
        let timed = view.line().zip(1..).map(|(next, count)| ((step * count).into(), next));
        played(&timed.collect::<Vec<_>>())
    }

    pub(crate) fn challenge(&self, name: Name) -> Challenge {
        let mut challenge =
            Challenge::new(self.game.deal().clone(), self.code, HouseRules::default());
        challenge.add(name, self.assisted || self.raced, &self.attempt());
        challenge
    }

    pub(crate) fn mode(&self) -> Mode {
        let kind = match self.code {
            _ if self.raced => Kind::Raced,
            Some(DealCode::Daily { .. }) => Kind::Daily,
            _ => Kind::Solo,
        };
        Mode { suits: self.game.deal().suits(), kind }
    }

    pub(crate) fn is_dealt_like(&self, other: &Self) -> bool {
        self.game.deal() == other.game.deal()
    }

    pub(crate) fn is_under_way(&self) -> bool {
        self.game.view().moves() > 0
    }

    /// Whether winning or giving it up shows in the statistics.
    pub(crate) fn is_ranked(&self) -> bool {
        !(self.raced || self.practice)
    }

    pub(crate) fn is_won(&self) -> bool {
        self.game.board().is_won()
    }

    /// "2 suits · winnable · assisted".
    pub(crate) fn label(&self) -> String {
        let daily = match self.code {
            Some(DealCode::Daily { date, .. }) => Some(t!("daily-title", day = date)),
            _ => None,
        };
        let proof = if self.winnable {
            words::difficulty(self.difficulty)
        } else {
            t!("deal-is-unchecked")
        };
        let parts = [
            daily,
            Some(words::suits(self.mode().suits)),
            Some(proof.into()),
            (!self.is_ranked()).then(|| t!("unranked").into()),
            self.assisted.then(|| t!("assisted").into()),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }
}

/// A game record with a few more keys.
#[derive(Serialize, Deserialize)]
struct Stored {
    code: Option<DealCode>,
    #[serde(flatten)]
    deal: Deal,
    moves: Vec<Move>,
    winnable: bool,
    elapsed_ms: u64,
    started: bool,
    assisted: bool,
    raced: bool,
    /// Since version 2.
    #[serde(default)]
    practice: bool,
    /// Since version 2.
    #[serde(default)]
    redo: Vec<Move>,
    /// Since version 2.
    #[serde(default)]
    log: Vec<(RaceTime, Move)>,
    /// Since version 2.
    #[serde(default)]
    difficulty: Difficulty,
}

impl From<SoloGame> for Stored {
    fn from(solo: SoloGame) -> Self {
        let (deal, moves) = (solo.game.deal().clone(), solo.game.view().line().collect());
        let SoloGame {
            code,
            winnable,
            elapsed_ms,
            started,
            assisted,
            raced,
            practice,
            redo,
            log,
            difficulty,
            ..
        } = solo;
        Self {
            code,
            deal,
            moves,
            winnable,
            elapsed_ms,
            started,
            assisted,
            raced,
            practice,
            redo,
            log,
            difficulty,
        }
    }
}

impl TryFrom<Stored> for SoloGame {
    type Error = IllegalMove;

    fn try_from(stored: Stored) -> Result<Self, IllegalMove> {
        let Stored {
            code,
            deal,
            moves,
            winnable,
            elapsed_ms,
            started,
            assisted,
            raced,
            practice,
            redo,
            log,
            difficulty,
        } = stored;
        let counted = if started { Counted::AsPlayed } else { Counted::Not };
        let mut solo = Self {
            elapsed_ms,
            log,
            difficulty,
            redo,
            started,
            assisted,
            raced,
            practice,
            counted,
            ..Self::new(code, deal, winnable)
        };
        solo.replay(&moves).map(|()| solo)
    }
}
