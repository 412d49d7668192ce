//! Teaches a network by self-play. Each position that the player aims for is moved towards what
//! the following ones were judged to be worth, and in the end towards the result: TD-leaf(λ).
//!
//! It uses only arithmetic that IEEE 754 fixes, in a fixed order, so the weights do not depend on
//! the machine or its threads.

mod learner;

use std::collections::VecDeque;

use rayon::prelude::*;
use spider_engine::{DealCode, Game, Move, Suits};

use self::learner::{Example, Learner, whole};
use super::{
    network::{Network, logistic, real},
    player::{Player, is_all_face_up, plan_of},
};
use crate::random::Random;

/// Every shuffle in training has this bit in its seed, and none that is measured does.
const TRAINING_SEEDS: u128 = 1 << 100;
const GAMES_A_ROUND: usize = 128;
const EFFORT: u32 = 200;
/// A round learns from its own games and from those of the rounds just before it.
const ROUNDS_KEPT: usize = 8;
const BATCHES_A_ROUND: usize = 48;
const FIRST_RATE: f32 = 0.0005;
/// λ: how much of a position's worth comes from beyond the next one.
const REACH: f32 = 0.7;

/// Makes the weights for a suit count, on all cores. The shipped ones had 300 rounds.
pub fn train(suits: Suits, rounds: u32, mut on_round: impl FnMut()) -> Vec<u8> {
    let mut random = Random::new(suits.count().into());
    let mut learner = Learner::new(&mut random);
    let mut kept: VecDeque<Vec<Example>> = VecDeque::new();
    for round in 0..rounds {
        let network = learner.network();
        let player = Player::with_network(suits, &network).with_effort(EFFORT);
        let games = openings(suits, GAMES_A_ROUND, &mut random).into_par_iter();
        kept.push_front(games.flat_map_iter(|game| self_play(&player, game)).collect());
        kept.truncate(ROUNDS_KEPT);

        let examples: Vec<_> = kept.iter().flatten().collect();
        let rate = FIRST_RATE * (1.02 - round as f32 / rounds as f32);
        (0..BATCHES_A_ROUND).for_each(|_| learner.learn(&examples, rate, &mut random));
        on_round();
    }
    let network = learner.network();
    // Results are least certain at four suits, so it takes more of them.
    let count = rounds as usize * if suits == Suits::Four { 4 } else { 1 };
    let games = openings(suits, count, &mut random);
    let calibration = calibrate(&Player::with_network(suits, &network), games).map(whole);
    Network { calibration, ..network }.to_bytes()
}

/// Games that begin with a few random moves, so that bad positions are learned too.
fn openings(suits: Suits, count: usize, random: &mut Random) -> Vec<Game> {
    let opening = || {
        let seed = TRAINING_SEEDS | random.below(u32::MAX as usize) as u128;
        let mut game = Game::new(DealCode::Seeded { suits, seed }.deal());
        for _ in 0..random.below(1 + 8 / usize::from(suits.count())) {
            let moves: Vec<_> =
                game.board().shifts().map(Move::Shift).chain([Move::Deal]).collect();
            _ = game.play(moves[random.below(moves.len())]);
        }
        game
    };
    std::iter::repeat_with(opening).take(count).collect()
}

fn self_play(player: &Player<'_>, mut game: Game) -> Vec<Example> {
    let mut examples = Vec::new();
    while !is_all_face_up(game.board())
        && let Some((line, judge)) = player.look_ahead(game.board())
        && plan_of(&line, game.board()).is_taken_by(&mut game)
    {
        let (features, stock_left) = (judge.features(&line.end), judge.tally.stock_left);
        examples.push(Example { features, stock_left, chance: logistic(real(line.log_odds)) });
    }
    let mut worth = player.chance(game.view());
    for example in examples.iter_mut().rev() {
        let judged = std::mem::replace(&mut example.chance, worth);
        worth = REACH * worth + (1.0 - REACH) * judged;
    }
    examples
}

/// Fits the results of a player's games to its estimates on the way, by logistic regression.
fn calibrate(player: &Player<'_>, games: Vec<Game>) -> [f32; 2] {
    let play = |mut game: Game| {
        let mut estimates = Vec::new();
        while !is_all_face_up(game.board()) {
            estimates.extend(player.log_odds(game.board()).map(real));
            if !player.plan(game.view()).is_some_and(|plan| plan.is_taken_by(&mut game)) {
                break;
            }
        }
        player.play(&mut game);
        let won = f32::from(u8::from(game.board().is_won()));
        estimates.into_iter().map(move |estimate| (estimate, won))
    };
    let results: Vec<_> = games.into_par_iter().flat_map_iter(play).collect();
    (0..2000).fold([0.0, 1.0], |[offset, slope], _| {
        let add = |[by_offset, by_slope]: [f32; 2], &(estimate, won): &(f32, f32)| {
            let error = (logistic(offset + slope * estimate) - won) / results.len() as f32;
            [by_offset + error, by_slope + error * estimate]
        };
        let [by_offset, by_slope] = results.iter().fold([0.0; 2], add);
        [offset - by_offset, slope - by_slope]
    })
}
