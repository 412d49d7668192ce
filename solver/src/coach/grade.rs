//! How hard a deal is, by how many of a panel of fair players win it.

use spider_engine::{Deal, DealCode, Difficulty, Game, Pool, Suits};

use crate::fair::Player;

/// Each member's effort and noise. They are quick and careless, so that they differ.
pub const PANEL: [(u32, u16); 8] =
    [(20, 160), (30, 120), (40, 100), (60, 80), (80, 60), (100, 40), (150, 30), (200, 20)];

/// For each suit count, a digit for each of the pool's first deals: how many of the panel won it.
/// `spider-tools coach grade` makes it.
const GRADED: &str = include_str!("../../graded.txt");

/// How many of the panel win a deal.
pub fn panel_wins(deal: &Deal) -> u8 {
    // At four suits, most deals would beat them all.
    let care: u16 = if deal.suits() == Suits::Four { 2 } else { 1 };
    let wins = |&((effort, noise), seed): &((u32, u16), u64)| {
        let mut game = Game::new(deal.clone());
        Player::new(deal.suits())
            .with_effort(effort * u32::from(care))
            .erring(noise / (care * care), seed)
            .play(&mut game);
        game.board().is_won()
    };
    PANEL.into_iter().zip(0..).filter(wins).count() as u8
}

/// [`Difficulty::Any`] for a deal that none of them wins.
pub fn grade_of_wins(suits: Suits, wins: u8) -> Difficulty {
    let fewest = match suits {
        Suits::One => [8, 7, 6, 1],
        Suits::Two => [7, 5, 3, 1],
        Suits::Four => [5, 3, 2, 1],
    };
    let mut grades = Difficulty::GRADES.iter().copied().zip(fewest);
    grades.find(|&(_, fewest)| wins >= fewest).map_or(Difficulty::Any, |(grade, _)| grade)
}

/// A deal's grade. It takes a few hundredths of a second.
pub fn grade(deal: &Deal) -> Difficulty {
    grade_of_wins(deal.suits(), panel_wins(deal))
}

/// The deals of the pool that were graded beforehand, and are of a difficulty.
pub fn graded_deals(suits: Suits, wanted: Difficulty) -> Vec<DealCode> {
    let pool = Pool::frozen(suits);
    let lines = Suits::ALL.into_iter().zip(GRADED.lines());
    let digits =
        lines.filter(|&(its_suits, _)| its_suits == suits).flat_map(|(_, line)| line.bytes());
    let fits = |&(digit, _): &(u8, u64)| grade_of_wins(suits, digit - b'0').satisfies(wanted);
    digits.zip(0..).filter(fits).map(|(_, index)| pool.code(index)).collect()
}
