//! What a game allocates. It is a binary of its own, since it replaces the allocator.

#![cfg(test)]

use allocation_counter::measure;
use spider_engine::{DealCode, Game, Move};

fn game() -> Game {
    Game::new("1-9f3a".parse::<DealCode>().unwrap().deal())
}

#[test]
fn moves_and_undos_allocate_nothing_in_steady_state() {
    let mut game = game();
    while game.view().moves() < 50 {
        game.play(game.view().hints()[0].into()).unwrap();
    }
    let back_and_forth: Vec<Move> =
        [Move::Undo; 50].into_iter().chain(game.view().line()).collect();
    let used = measure(|| back_and_forth.iter().for_each(|&next| _ = game.play(next).unwrap()));
    assert_eq!(used.count_total, 0);
}

#[test]
fn a_game_grows_by_eight_bytes_a_move() {
    let mut game = game();
    let used = measure(|| {
        while game.view().moves() < 64 {
            game.play(game.view().hints()[0].into()).unwrap();
        }
    });
    assert_eq!(used.bytes_current, 8 * 64);
}
