use spider_engine::{Deal, Game};
use spider_solver::coach::Player;

use crate::journal::format::{BotLevel, Plan};

/// An honest bot's whole game. The seed keeps two of one level from playing alike.
pub(crate) fn honest_game(deal: Deal, level: BotLevel, seed: u64) -> Vec<Plan> {
    let (effort, noise) = match level {
        BotLevel::Easy => (20, 160),
        BotLevel::Medium => (50, 70),
        BotLevel::Hard => (600, 4),
    };
    // More suits take more care, or an easy bot would never finish.
    let care = deal.suits().count();
    let player = Player::new(deal.suits())
        .with_effort(effort * u32::from(care))
        .erring(noise / u16::from(care), seed);
    let plans = player.play(&mut Game::new(deal)).into_iter();
    plans.map(|plan| Plan { moves: plan.moves, positions: plan.positions }).collect()
}
