//! What must hold in every game, checked on seeded random ones.

use std::collections::HashSet;

use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
use spider_engine::{Board, COLUMNS, Deal, DealCode, Face, Game, Move, Shift, Slot, Suits, View};

#[derive(Clone, Debug)]
enum Choice {
    Hint,
    Any(Index),
    Undo,
}

/// A deal and a legal line on it, good enough to complete runs at times.
fn games() -> impl Strategy<Value = (Deal, Vec<Move>)> {
    let choice = prop_oneof![
        12 => Just(Choice::Hint),
        2 => any::<Index>().prop_map(Choice::Any),
        1 => Just(Choice::Undo),
    ];
    let suits = prop::sample::select(&Suits::ALL[..]);
    (suits, any::<u128>(), prop::collection::vec(choice, 0..200)).prop_map(
        |(suits, seed, choices)| {
            let mut game = Game::new(DealCode::Seeded { suits, seed }.deal());
            let moves = choices.iter().filter_map(|choice| {
                let shifts: Vec<_> = game.board().shifts().collect();
                let wanted = match choice {
                    Choice::Hint => (*game.view().hints().first()?).into(),
                    Choice::Any(index) if !shifts.is_empty() => (*index.get(&shifts)).into(),
                    _ => Move::Undo,
                };
                game.play(wanted).ok().map(|_| wanted)
            });
            let moves = moves.collect();
            (game.deal().clone(), moves)
        },
    )
}

fn played(deal: &Deal, moves: &[Move]) -> Game {
    let mut game = Game::new(deal.clone());
    moves.iter().for_each(|&next| assert!(game.play(next).is_ok()));
    game
}

fn seen(board: &Board) -> (Vec<Vec<Face>>, usize, u8) {
    let column = |index| board.faces(index).map(|(_, face)| face).collect();
    ((0..COLUMNS).map(column).collect(), board.stock_left(), board.runs())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn cards_are_conserved((deal, moves) in games()) {
        let mut game = Game::new(deal);
        for next in moves {
            game.play(next).unwrap();
            let board = game.board();
            let table = board.columns().iter().flat_map(|column| column.slots().to_vec());
            let complete = board.complete_runs().iter().flatten().copied();
            let mut slots: Vec<_> = table.chain(board.stock().flatten()).chain(complete).collect();
            slots.sort();
            prop_assert_eq!(slots, Slot::all().collect::<Vec<_>>());
        }
    }

    #[test]
    fn undo_restores_exactly((deal, moves) in games()) {
        let state = |game: &Game| {
            let (view, board) = (game.view(), game.board());
            (board.columns().clone(), seen(board), view.score(), view.moves(), board.progress())
        };
        let mut game = Game::new(deal);
        let mut earlier = Vec::new();
        for next in moves {
            let before = state(&game);
            game.play(next).unwrap();
            match next {
                Move::Undo => prop_assert_eq!(Some(state(&game)), earlier.pop()),
                _ => earlier.push(before),
            }
        }
        while !game.board().is_won() && let Some(before) = earlier.pop() {
            game.play(Move::Undo).unwrap();
            prop_assert_eq!(state(&game), before);
        }
    }

    #[test]
    fn the_move_list_and_the_validator_agree((deal, moves) in games()) {
        let game = played(&deal, &moves);
        let listed: HashSet<_> = game.board().shifts().collect();
        for (from, to, count) in (0..11 * 11 * 15).map(|n| (n % 11, n / 11 % 11, n / 121)) {
            let shift = Shift::new(from, to, count);
            let mut tried = game.clone();
            let legal = tried.play(shift.into()).is_ok();
            prop_assert_eq!(legal, listed.contains(&shift));
            prop_assert_eq!(legal, tried != game);
        }
    }

    #[test]
    fn a_view_plus_the_reveals_is_the_servers_view((deal, moves) in games()) {
        let mut server = Game::new(deal);
        let mut client = server.view().clone();
        let mut shown = HashSet::new();
        for next in moves {
            shown.extend(server.board().columns().iter().flat_map(|c| c.face_up().to_vec()));
            client.play(next).unwrap();
            client.reveal(&server.play(next).unwrap());
            prop_assert_eq!(&client, server.view());
        }
        shown.extend(server.board().columns().iter().flat_map(|c| c.face_up().to_vec()));
        let (known, line): (Vec<_>, Vec<_>) = (client.known().collect(), client.line().collect());
        // An ace that completes a run as it is dealt is never seen at rest.
        let is_ace = |reveal: &spider_engine::Reveal| reveal.card.rank.number() == 1;
        prop_assert!(known.iter().all(|reveal| shown.contains(&reveal.slot) || is_ace(reveal)));
        prop_assert_eq!(View::restore(&known, &line, client.undos()), Ok(client));
    }

    #[test]
    fn hints_are_legal_and_depend_on_nothing_hidden((deal, moves) in games()) {
        let view = played(&deal, &moves).view().clone();
        let hints = view.hints();
        for &hint in &hints {
            prop_assert_eq!(view.check(hint.into()), Ok(()));
        }
        let mut all_seeing = view;
        let every_card = Slot::all().map(|slot| spider_engine::Reveal { slot, card: deal.card(slot) });
        all_seeing.reveal(&every_card.collect::<Vec<_>>());
        prop_assert_eq!(all_seeing.hints(), hints);
    }

    #[test]
    fn following_hints_never_repeats_a_position((deal, moves) in games()) {
        let mut game = played(&deal, &moves);
        let mut positions = HashSet::from([seen(game.board())]);
        while let Some(&hint) = game.view().hints().first() {
            game.play(hint.into()).unwrap();
            prop_assert!(positions.insert(seen(game.board())));
            prop_assert!(positions.len() < 1000);
        }
    }
}
