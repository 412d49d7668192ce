//! The cost of one move or undo, along a whole game of hinted moves and back again.
//!
//! The peer is what an engine without undo records would pay: a copy of the board for each move.

#![cfg(test)]

use std::hint::black_box;

use criterion::{Criterion, Throughput};
use spider_engine::{DealCode, Game, Move};

fn main() {
    let mut game = Game::new("2-9f3a".parse::<DealCode>().unwrap().deal());
    while let Some(&hint) = game.view().hints().first() {
        game.play(hint.into()).unwrap();
    }
    let mut moves: Vec<Move> = game.view().line().collect();
    moves.extend(vec![Move::Undo; moves.len()]);
    let mut game = Game::new(game.deal().clone());

    let mut criterion = Criterion::default().configure_from_args();
    let mut group = criterion.benchmark_group("engine");
    group.throughput(Throughput::Elements(moves.len() as u64));
    group.bench_function("move or undo", |bencher| {
        bencher.iter(|| moves.iter().for_each(|&next| _ = black_box(game.play(next).unwrap())));
    });
    group.bench_function("copy of the board", |bencher| {
        bencher.iter(|| {
            moves.iter().for_each(|_| _ = black_box(Box::new(black_box(game.board()).clone())));
        });
    });
}
