//! The solver through its public interface.

use std::collections::HashSet;

use spider_engine::{DealCode, Game, Move, Pool, Suits};
use spider_solver::{Budget, Outcome, Search, build_pool, solve};

const BUDGET: Budget = Budget::positions(2_000_000);

fn game(suits: Suits, seed: u128) -> Game {
    Game::new(DealCode::Seeded { suits, seed }.deal())
}

fn wins(mut game: Game, outcome: Outcome) -> bool {
    let played = |line: Vec<Move>| line.into_iter().all(|next| game.play(next).is_ok());
    outcome.into_line().is_some_and(played) && game.board().is_won()
}

/// Follows the first hint until there is none, or `moves` have been made.
fn after_hints(mut game: Game, moves: usize) -> Game {
    for _ in 0..moves {
        let Some(&hint) = game.view().hints().first() else { break };
        assert!(game.play(hint.into()).is_ok());
    }
    game
}

/// A plain search on the engine's own rules. `None` if there are too many positions.
fn can_be_won(game: &Game) -> Option<bool> {
    let mut seen = HashSet::new();
    let mut open = vec![game.clone()];
    while let Some(game) = open.pop() {
        if game.board().is_won() {
            return Some(true);
        }
        for next in game.board().shifts().map(Move::Shift).chain([Move::Deal]) {
            let mut child = game.clone();
            if child.play(next).is_ok() && seen.insert(child.board().to_string()) {
                open.push(child);
            }
        }
        if seen.len() > 3000 {
            return None;
        }
    }
    Some(false)
}

#[test]
fn a_sample_of_the_frozen_pool_is_solved_again() {
    for suits in Suits::ALL {
        let pool = Pool::frozen(suits);
        assert!(pool.kept() >= 10_000);
        for index in (0..pool.kept()).step_by(331) {
            let game = Game::new(pool.code(index.into()).deal());
            assert!(wins(game.clone(), solve(&game, Budget::positions(pool.budget))), "{index}");
        }
    }
}

#[test]
fn it_goes_on_from_the_middle_of_a_game() {
    for seed in 0..20 {
        let game = after_hints(game(Suits::One, seed), 30);
        assert!(wins(game.clone(), solve(&game, BUDGET)), "{seed}");
    }
}

#[test]
fn a_won_game_needs_no_moves() {
    let mut game = game(Suits::One, 1);
    for next in solve(&game, BUDGET).into_line().unwrap() {
        game.play(next).unwrap();
    }
    assert_eq!(solve(&game, BUDGET.then_shorten(1000)), Outcome::Won(Vec::new()));
}

#[test]
fn no_win_is_said_exactly_when_a_plain_search_finds_none() {
    let mut lost = 0;
    for (seed, moves) in (0..60).flat_map(|seed| [(seed, 70), (seed, 1000)]) {
        let game = after_hints(game(Suits::ALL[seed as usize % 3], seed), moves);
        match can_be_won(&game) {
            Some(true) => assert!(wins(game.clone(), solve(&game, BUDGET)), "{seed}"),
            Some(false) => {
                assert_eq!(solve(&game, BUDGET), Outcome::NoWin, "{seed}");
                lost += 1;
            }
            None => {}
        }
    }
    assert!(lost >= 20, "only {lost} lost positions were tried");
}

#[test]
fn a_spent_budget_is_not_a_proof() {
    let mut search = Search::new(&game(Suits::Four, 7), Budget::positions(100));
    assert_eq!((search.finish(), search.positions()), (Outcome::NotFound, 100));
}

#[test]
fn the_answer_does_not_depend_on_the_size_of_the_steps() {
    let (game, budget) = (game(Suits::Four, 3), BUDGET.then_shorten(60_000));
    let mut search = Search::new(&game, budget);
    let mut steps = 0;
    let stepped = loop {
        steps += 1;
        if let Some(outcome) = search.advance(77) {
            break outcome;
        }
        assert_eq!(search.positions(), steps * 77);
    };
    assert_eq!(stepped, solve(&game, budget));
}

#[test]
fn shortening_gives_a_shorter_win() {
    let game = game(Suits::Two, 5);
    let short = solve(&game, BUDGET.then_shorten(200_000));
    let length = |outcome: Outcome| outcome.into_line().unwrap().len();
    assert!(length(short.clone()) < length(solve(&game, BUDGET)));
    assert!(wins(game, short));
}

#[test]
fn a_pool_drops_exactly_the_shuffles_that_were_not_solved() {
    let pool = build_pool(Suits::Four, 12, 4000, || {});
    let unsolved = |&seed: &u32| {
        solve(&game(Suits::Four, seed.into()), Budget::positions(4000)).into_line().is_none()
    };
    assert_eq!(pool.dropped, (0..pool.tried).filter(unsolved).collect::<Vec<_>>());
    assert_eq!(pool.kept(), 12);
    assert!(!pool.dropped.is_empty());
}

#[test]
fn the_long_search_wins_a_game_that_the_first_passes_do_not() {
    let (game, short) = (game(Suits::Four, 7), Budget::positions(100));
    assert_eq!(solve(&game, short.then_persist(100)), Outcome::NotFound);
    assert!(wins(game.clone(), solve(&game, short.then_persist(5_000_000))));
}
