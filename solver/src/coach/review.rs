//! A game as the fair player judges it, move by move.

use spider_engine::{Move, Suits, View};

use super::{
    showing,
    trial::{Mistake, Trial},
};
use crate::fair::Player;

/// How many of the moves at which the chance falls most are put on trial.
const SUSPECTS: usize = 12;
const LEAST_FALL: f32 = 0.015;
const MISTAKES: usize = 3;
const LEAST_BAD_LUCK: f32 = 0.1;

/// A review that advances in steps of a few milliseconds. Each move is judged by what had been
/// seen when it was made.
pub struct Review {
    suits: Suits,
    last: View,
    line: Vec<Move>,
    /// The latest position that has its chance.
    view: Option<View>,
    chances: Vec<f32>,
    /// The chance after each move, before any card that it shows is known.
    blind_chances: Vec<f32>,
    /// The worst last. They are chosen once every position has its chance.
    suspects: Vec<usize>,
    trial: Option<Trial>,
    mistakes: Vec<Mistake>,
}

/// What the cards that one move showed did to the chance of winning.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Luck {
    /// How many moves came before it.
    pub after: usize,
    /// The move.
    pub played: Move,
    /// The chance before the cards were known.
    pub from: f32,
    /// The chance with them.
    pub to: f32,
}

impl Review {
    /// Prepares to review the line that leads to a position. Moves that were undone play no part.
    pub fn new(last: &View, suits: Suits) -> Self {
        Self {
            suits,
            last: last.clone(),
            line: last.line().collect(),
            chances: Vec::new(),
            view: showing::earlier(last, 0),
            blind_chances: Vec::new(),
            suspects: Vec::new(),
            trial: None,
            mistakes: Vec::new(),
        }
    }

    /// Does a little more, unless it is done.
    pub fn advance(&mut self) {
        if let Some(view) = self.view.take() {
            if self.chances.is_empty() {
                self.chances.push(Player::new(self.suits).chance(&view));
            }
            self.view = self.judge_next(view);
            if self.view.is_none() {
                self.choose_suspects();
            }
        } else if let Some(trial) = &mut self.trial {
            if !trial.advance() {
                self.mistakes.extend(self.trial.take().and_then(Trial::mistake));
                self.mistakes.sort_by(|a, b| b.cost.total_cmp(&a.cost));
                self.mistakes.truncate(MISTAKES);
            }
        } else if let Some(after) = self.suspects.pop() {
            let view = showing::earlier(&self.last, after);
            self.trial = view.and_then(|view| Trial::new(view, self.suits, self.line[after]));
        }
    }

    /// Whether nothing is left to do.
    pub fn is_done(&self) -> bool {
        self.view.is_none() && self.trial.is_none() && self.suspects.is_empty()
    }

    /// The chance of winning at the start and after each move, as far as it has got.
    pub fn chances(&self) -> &[f32] {
        &self.chances
    }

    /// Up to three, the dearest first.
    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }

    /// The cards that cost most, if they cost much. It waits until every position has its chance.
    pub fn worst_luck(&self) -> Option<Luck> {
        let luck = |(after, &from): (usize, &f32)| Luck {
            after,
            played: self.line[after],
            from,
            to: self.chances[after + 1],
        };
        let fall = |luck: &Luck| luck.from - luck.to;
        let all = self.blind_chances.iter().enumerate().map(luck);
        let worst = all.max_by(|a, b| fall(a).total_cmp(&fall(b)));
        worst.filter(|luck| fall(luck) >= LEAST_BAD_LUCK && self.view.is_none())
    }

    /// `None` after the last move.
    fn judge_next(&mut self, mut view: View) -> Option<View> {
        let (player, next) = (Player::new(self.suits), *self.line.get(self.blind_chances.len())?);
        let on_dealing = (next == Move::Deal).then(|| player.chance_on_dealing(&view));
        view.play(next).ok()?;
        let blind = on_dealing.unwrap_or_else(|| player.chance(&view));
        let has_shown = showing::show(&mut view, |slot| self.last.board().card(slot));
        self.blind_chances.push(blind);
        self.chances.push(if has_shown { player.chance(&view) } else { blind });
        Some(view)
    }

    fn choose_suspects(&mut self) {
        let fall = |after: usize| self.chances[after] - self.blind_chances[after];
        let mut suspects: Vec<_> =
            (0..self.blind_chances.len()).filter(|&after| fall(after) >= LEAST_FALL).collect();
        suspects.sort_by(|&a, &b| fall(a).total_cmp(&fall(b)));
        self.suspects = suspects.split_off(suspects.len().saturating_sub(SUSPECTS));
    }
}
