//! Whether a move was a mistake. It and the better plan are both played on, with the same guesses
//! at the unseen cards, so that the cards which really came play no part.

use spider_engine::{COLUMNS, Card, Move, PACK, STOCK_ROWS, Slot, Suits, View};

use super::{Effects, showing};
use crate::{
    fair::{Player, unseen},
    random::Random,
};

const EFFORT_FOR_A_PLAN: u32 = 3000;
const EFFORT_IN_A_GUESS: u32 = 100;
const GUESSES: u16 = 64;
/// A trial that shows little by then is given up.
const FIRST_GUESSES: u16 = 16;
/// A smaller loss of chance is not worth a player's attention.
const LEAST_COST: f32 = 0.04;
/// How many standard errors a cost must come to.
const SURE: f32 = 3.0;

/// A move that lowered the chance of winning by more than the noise in measuring it.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// How many moves came before it.
    pub after: usize,
    /// The move.
    pub played: Move,
    /// What the fair player would have done, up to its next card.
    pub better: Vec<Move>,
    /// What that does.
    pub effects: Effects,
    /// How much lower the chance of winning was with the move that was played.
    pub cost: f32,
}

pub(super) struct Trial {
    view: View,
    player: Player<'static>,
    better: Vec<Move>,
    /// The move that was played, and then the best that can be made of it.
    played: Vec<Move>,
    cards: Vec<Card>,
    random: Random,
    /// For each guess, the chances with the better plan and with the move that was played.
    results: Vec<[f32; 2]>,
}

impl Trial {
    /// `None` if the fair player has nothing better.
    pub(super) fn new(view: View, suits: Suits, played: Move) -> Option<Self> {
        let player = Player::new(suits).with_effort(EFFORT_FOR_A_PLAN);
        let better = player.plan(&view).filter(|plan| plan.moves[0] != played)?.moves;
        let mut after = view.clone();
        after.play(played).ok()?;
        let shows_a_card = played == Move::Deal || Effects::of(&view, &[played]).turns;
        let rest = (!shows_a_card).then(|| player.plan(&after)).flatten();
        Some(Self {
            cards: unseen(view.board(), suits),
            random: Random::new(view.moves().into()),
            player: player.with_effort(EFFORT_IN_A_GUESS),
            played: [played].into_iter().chain(rest.into_iter().flat_map(|it| it.moves)).collect(),
            results: Vec::new(),
            better,
            view,
        })
    }

    /// Tries one more guess, and says whether it wants another.
    pub(super) fn advance(&mut self) -> bool {
        self.random.shuffle(&mut self.cards);
        self.results.push([&self.better, &self.played].map(|moves| self.chance_after(moves)));
        let guesses = self.results.len();
        let is_hopeless = guesses >= FIRST_GUESSES.into() && self.cost() < LEAST_COST / 2.0;
        guesses < GUESSES.into() && !is_hopeless && !self.cards.is_empty()
    }

    pub(super) fn mistake(self) -> Option<Mistake> {
        let cost = self.cost();
        let variance =
            self.mean(|[better, played]| (better - played - cost) * (better - played - cost));
        let error = (variance / self.results.len() as f32).sqrt();
        (cost >= LEAST_COST && cost >= SURE * error).then(|| Mistake {
            after: self.view.moves() as usize,
            played: self.played[0],
            effects: Effects::of(&self.view, &self.better),
            cost,
            better: self.better,
        })
    }

    fn cost(&self) -> f32 {
        self.mean(|[better, played]| better - played)
    }

    fn mean(&self, of: impl Fn([f32; 2]) -> f32) -> f32 {
        self.results.iter().copied().map(of).sum::<f32>() / self.results.len() as f32
    }

    /// Plays the moves, and on to the next deal or the end. Cards turn up in the same order,
    /// whichever column they are in.
    fn chance_after(&self, moves: &[Move]) -> f32 {
        let mut turned = self.cards.iter();
        let mut card = |slot: Slot| match PACK - 1 - slot.index() {
            from_the_end if from_the_end < COLUMNS * STOCK_ROWS => {
                self.cards.iter().nth_back(from_the_end).copied()
            }
            _ => turned.next().copied(),
        };
        let (mut view, mut moves) = (self.view.clone(), moves.to_vec());
        while moves.iter().all(|&next| showing::play(&mut view, next, &mut card).is_some())
            && view.board().stock_left() == self.view.board().stock_left()
        {
            match self.player.plan(&view) {
                Some(plan) => moves = plan.moves,
                None => return f32::from(u8::from(view.board().is_won())),
            }
        }
        self.player.chance(&view)
    }
}
