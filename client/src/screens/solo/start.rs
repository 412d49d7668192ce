use spider_engine::{Date, DealCode, Difficulty, Pool};
use spider_solver::coach::graded_deals;

use crate::{
    screens::Start,
    store::{Kind, Mode, Save, SoloGame, Store},
};

/// The game that was asked for, unless it is gone. `roll` gives a random number to pick a deal by.
pub(crate) fn game_for(
    start: Start,
    store: &mut Store,
    today: Date,
    difficulty: Difficulty,
    mut roll: impl FnMut() -> u64,
) -> Option<SoloGame> {
    let mut winnable = |suits| {
        let graded = if difficulty == Difficulty::Any {
            Vec::new()
        } else {
            graded_deals(suits, difficulty)
        };
        let number = roll();
        let Some(index) = number.checked_rem(graded.len() as u64) else {
            return SoloGame::of(Pool::frozen(suits).code(number));
        };
        let mut game = SoloGame::of(graded[index as usize]);
        game.difficulty = difficulty;
        game
    };
    let mut saved = |mode| Save::load(store, mode).game;
    match start {
        Start::Winnable(suits) => Some(winnable(suits)),
        Start::Shuffle(suits) => {
            Some(SoloGame::of(DealCode::Seeded { suits, seed: roll().into() }))
        }
        Start::Daily(suits) => Some(SoloGame::of(DealCode::Daily { suits, date: today })),
        Start::Code(code) => Some(SoloGame::of(code)),
        Start::Race { code, deal, winnable, line } => {
            Some(SoloGame::after(code, *deal, winnable, &line))
        }
        Start::Try(game) => {
            let mut game = SoloGame::seen(&game);
            game.is_pinned = true;
            Some(game)
        }
        Start::Resume(mode) => saved(mode),
        Start::Switch(suits) => {
            saved(Mode { suits, kind: Kind::Solo }).or_else(|| Some(winnable(suits)))
        }
        Start::Reopen(bookmark) => bookmark.unplayed.or_else(|| saved(bookmark.mode?)),
    }
}
