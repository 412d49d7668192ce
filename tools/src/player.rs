use rand::{Rng, RngExt};
use spider_engine::{Hint, HouseRules, Move, View};

/// How many dead ends a player backs out of before giving up.
const PATIENCE: u32 = 40;

/// Plays as a beginner would: it follows hints, and at a dead end undoes a stretch and varies it.
#[derive(Default)]
pub(crate) struct Player {
    undos_to_go: u32,
    dead_ends: u32,
}

impl Player {
    /// `None` if there is neither a useful move nor one to undo.
    pub(crate) fn choose(&mut self, view: &View, rng: &mut impl Rng) -> Option<Move> {
        if self.undos_to_go == 0 || view.moves() == 0 {
            let hints = view.hints();
            let sensible = hints.iter().filter(|hint| **hint != Hint::Deal).count().max(1);
            let pick = if rng.random_bool(0.25) { rng.random_range(0..sensible) } else { 0 };
            if let Some(&hint) = hints.get(pick) {
                self.undos_to_go = 0;
                return Some(hint.into());
            }
            self.dead_ends += 1;
            self.undos_to_go = rng.random_range(1..=view.moves().max(1));
        }
        self.undos_to_go -= 1;
        (view.moves() > 0).then_some(Move::Undo)
    }

    /// False once its patience is spent, or the room bars the way back from a dead end.
    pub(crate) fn would_go_on(&self, view: &View, rules: HouseRules, next: Move) -> bool {
        self.dead_ends <= PATIENCE && rules.check(view, next).is_ok()
    }
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::StdRng};
    use spider_engine::{Game, Pool, Suits, UndoRule};

    use super::*;

    #[test]
    fn a_bot_plays_legally_and_wins_most_one_suit_deals() {
        let wins = (0..10).filter(|&index| {
            let mut game = Game::new(Pool::frozen(Suits::One).code(index).deal());
            let (mut player, mut rng) = (Player::default(), StdRng::seed_from_u64(index));
            while !game.board().is_won()
                && player.dead_ends < PATIENCE
                && let Some(next) = player.choose(game.view(), &mut rng)
            {
                game.play(next).unwrap();
            }
            game.board().is_won()
        });
        assert!(wins.count() >= 7);
    }

    #[test]
    fn a_bot_that_may_not_undo_gives_up_at_its_first_dead_end() {
        let mut game = Game::new(Pool::frozen(Suits::Four).code(0).deal());
        let (mut player, mut rng) = (Player::default(), StdRng::seed_from_u64(0));
        let mut rules = HouseRules::default();
        rules.undo = UndoRule::Limited { count: 0 };
        while let Some(next) = player.choose(game.view(), &mut rng)
            && player.would_go_on(game.view(), rules, next)
        {
            game.play(next).unwrap();
        }
        assert_eq!((player.dead_ends, game.view().undos()), (1, 0));
    }
}
