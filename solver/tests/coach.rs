//! The fair player and what is built on it, through their public interface.

#![cfg(test)]

use std::collections::HashSet;

use spider_engine::{Card, Deal, DealCode, Difficulty, Game, Move, Slot, Suits, View};
use spider_solver::{Budget, Outcome, coach::*, solve};

fn game(suits: Suits, seed: u128) -> Game {
    Game::new(DealCode::Seeded { suits, seed }.deal())
}

fn quick(suits: Suits) -> Player<'static> {
    Player::new(suits).with_effort(500)
}

fn played(mut game: Game, moves: impl IntoIterator<Item = Move>) -> Game {
    moves.into_iter().for_each(|next| _ = game.play(next).unwrap());
    game
}

/// The same game, with its unseen cards in other places.
fn with_unseen_swapped(game: &Game) -> Game {
    let mut cards: Vec<Card> = Slot::all().map(|slot| game.deal().card(slot)).collect();
    let unseen: Vec<_> = Slot::all().filter(|&slot| game.board().card(slot).is_none()).collect();
    for (&slot, &other) in unseen.iter().zip(unseen.iter().rev()) {
        cards[slot.index()] = game.deal().card(other);
    }
    let mut cards = cards.into_iter();
    let mut like = |pile: &[Card]| cards.by_ref().take(pile.len()).collect::<Vec<_>>();
    let columns: Vec<_> = game.deal().columns().map(&mut like).collect();
    let stock: Vec<_> = game.deal().stock().map(like).collect();
    let swapped = Game::new(Deal::new(game.deal().suits(), &columns, &stock).unwrap());
    assert_ne!(swapped.deal(), game.deal());
    swapped
}

fn review(game: &Game) -> Review {
    let mut review = Review::new(game.view(), game.deal().suits());
    while !review.is_done() {
        review.advance();
    }
    review
}

fn hindsight(game: &Game) -> Verdict {
    let mut hindsight = Hindsight::new(game);
    std::iter::repeat_with(|| hindsight.advance(5000)).flatten().next().unwrap()
}

fn follows_hints(mut game: Game, moves: usize) -> Game {
    for _ in 0..moves {
        let Some(&hint) = game.view().hints().first() else { break };
        game.play(hint.into()).unwrap();
    }
    game
}

#[test]
fn swapping_the_unseen_cards_changes_no_move_and_no_hint() {
    for (suits, seed) in Suits::ALL.into_iter().zip(1..) {
        let plans = quick(suits).play(&mut game(suits, seed));
        for count in [0, 5, 18] {
            let so_far = plans[..count].iter().flat_map(|plan| plan.moves.clone());
            let real = played(game(suits, seed), so_far.clone());
            let swapped = with_unseen_swapped(&real);
            assert_eq!(quick(suits).play(&mut swapped.clone())[..=count], plans[..=count]);

            let hint =
                |view: &View| Effects::of(view, &Player::new(suits).plan(view).unwrap().moves);
            assert_eq!(hint(played(swapped, so_far).view()), hint(real.view()));
        }
    }
}

#[test]
fn swapping_the_unseen_cards_changes_no_verdict() {
    let real = follows_hints(played(game(Suits::Two, 4), [Move::Deal]), 40);
    let swapped = played(with_unseen_swapped(&real), real.view().line());
    let (ours, theirs) = (review(&real), review(&swapped));
    assert!(!ours.mistakes().is_empty());
    assert_eq!((ours.chances(), ours.mistakes()), (theirs.chances(), theirs.mistakes()));
    assert_eq!(ours.worst_luck(), theirs.worst_luck());
}

#[test]
fn a_move_is_judged_by_what_had_been_seen_before_it() {
    let (early, late) =
        (follows_hints(game(Suits::Two, 4), 30), follows_hints(game(Suits::Two, 4), 70));
    assert_eq!(review(&early).chances(), &review(&late).chances()[..31]);

    let peeked = played(early.clone(), [Move::Deal, Move::Undo]);
    assert_eq!(quick(Suits::Two).plan(peeked.view()), quick(Suits::Two).plan(early.view()));
}

#[test]
fn the_player_wins_far_more_than_rules_of_thumb_or_hints_do_and_never_undoes() {
    let wins = |player: Player<'_>| {
        let is_won = |&seed: &u128| {
            let mut game = game(Suits::Four, seed);
            player.play(&mut game);
            assert_eq!(game.view().undos(), 0);
            game.board().is_won()
        };
        (0..100).filter(is_won).count()
    };
    let (trained, untrained) =
        (wins(quick(Suits::Four)), wins(Player::untrained(Suits::Four).with_effort(50)));
    assert!(trained >= 22 && trained > untrained + 8, "{trained} and {untrained} of 100");
}

#[test]
fn a_plan_ends_with_the_first_card_that_it_shows_and_its_effects_are_real() {
    let mut game = game(Suits::Two, 2);
    while let Some(plan) = quick(Suits::Two).plan(game.view()) {
        let (effects, before) = (Effects::of(game.view(), &plan.moves), game.board().clone());
        let shown: Vec<_> = plan.moves.iter().map(|&next| game.play(next).unwrap().len()).collect();
        let (last, earlier) = shown.split_last().unwrap();
        assert_eq!(earlier.iter().sum::<usize>(), 0);
        assert_eq!(*last > 0, effects.turns || effects.deals);
        assert!(effects.deals || effects.runs == game.board().runs() - before.runs());
        assert_eq!(effects.wins, game.board().is_won());
    }
    assert!(game.view().moves() > 50);
}

#[test]
fn a_planted_blunder_is_among_the_three_and_a_bad_card_is_not() {
    for seed in 0..6 {
        // Dealing at once buries a table on which several cards could have been turned up.
        let mut game = game(Suits::Two, seed);
        let plans = quick(Suits::Two).play(&mut game.clone());
        let turns = |plan: &Plan| !plan.moves.contains(&Move::Deal);
        let mut starts = (0..plans.len()).map(|at| {
            (at, played(game.clone(), plans[..at].iter().flat_map(|it| it.moves.clone())))
        });
        let is_rich = |(at, game): &(usize, Game)| {
            game.view().check(Move::Deal).is_ok() && plans[*at..].iter().take(5).all(turns)
        };
        game = starts.find(is_rich).unwrap().1;
        let after = game.view().moves() as usize;
        game.play(Move::Deal).unwrap();
        quick(Suits::Two).play(&mut game);

        let review = review(&game);
        assert!(
            review.mistakes().iter().any(|it| it.after == after),
            "{seed}: {:?}",
            review.mistakes()
        );
        assert!(review.mistakes().iter().all(|it| it.better[0] != it.played));
    }
}

#[test]
fn the_fair_players_own_games_get_few_marks_though_its_luck_can_be_bad() {
    let reviews = (0..8).map(|seed| {
        let suits = [Suits::Two, Suits::Four][seed as usize % 2];
        let mut game = game(suits, seed);
        Player::new(suits).play(&mut game);
        review(&game)
    });
    let reviews: Vec<_> = reviews.collect();
    let marks: usize = reviews.iter().map(|review| review.mistakes().len()).sum();
    assert!(marks <= 4, "{marks} marks in 8 games");
    assert!(reviews.iter().any(|it| it.worst_luck().is_some() && it.mistakes().is_empty()));
}

#[test]
fn hindsight_names_a_move_only_with_a_win_before_it_and_a_proof_after_it() {
    let mut named = 0;
    for seed in 0..8 {
        let lost = follows_hints(game(Suits::Two, seed), 1000);
        let after = |moves| {
            solve(
                &played(game(Suits::Two, seed), lost.view().line().take(moves)),
                Budget::positions(300_000),
            )
        };
        if let Verdict::LostAfter(moves) = hindsight(&lost) {
            assert!(after(moves).into_line().is_some() && after(moves + 1) == Outcome::NoWin);
            named += 1;
        }
    }
    assert!(named >= 3, "{named}");
    assert_eq!(hindsight(&follows_hints(game(Suits::One, 1), 10)), Verdict::Winnable);
}

/// If this fails, the player has changed: run `spider-tools coach grade` again.
#[test]
fn the_shipped_grades_are_what_the_panel_gives() {
    for suits in Suits::ALL {
        let mut all = 0;
        for &wanted in Difficulty::GRADES {
            let codes = graded_deals(suits, wanted);
            assert!(codes.len() >= 100, "{suits}: {} {wanted:?}", codes.len());
            assert!(codes[..3].iter().all(|code| grade(&code.deal()) == wanted));
            all += codes.len();
        }
        assert_eq!(graded_deals(suits, Difficulty::Fair).len(), all);
    }
}

#[test]
fn a_different_player_wins_easy_deals_more_often_than_expert_ones() {
    for suits in Suits::ALL {
        let wins = |grade| {
            let is_won = |code: &&DealCode| {
                let mut game = Game::new(code.deal());
                Player::untrained(suits).with_effort(100).play(&mut game);
                game.board().is_won()
            };
            graded_deals(suits, grade)[..60].iter().filter(is_won).count()
        };
        assert!(wins(Difficulty::Easy) > wins(Difficulty::Expert) + 10, "{suits}");
    }
}

/// Whether the engine's own moves solve a puzzle in so many, with no card turned up before the last.
fn is_solved_within(puzzle: &Puzzle, moves: usize) -> bool {
    let (mut layer, mut seen) = (vec![puzzle.game.clone()], HashSet::new());
    for _ in 0..moves {
        for game in std::mem::take(&mut layer) {
            for shift in game.board().shifts() {
                let mut next = game.clone();
                let turned = next.play(shift.into()).unwrap().len();
                if puzzle.is_solved_by(next.board()) {
                    return true;
                }
                let mut columns = next.board().columns().clone().map(|it| it.slots().to_vec());
                columns.sort();
                layer.extend((turned == 0 && seen.insert(columns)).then_some(next));
            }
        }
    }
    false
}

#[test]
fn a_puzzles_answer_reaches_its_goal_and_none_is_shorter() {
    for (suits, goal) in
        Suits::ALL.into_iter().flat_map(|it| [(it, Goal::EmptyColumn), (it, Goal::FinishRun)])
    {
        let puzzle = (0..).find_map(|seed| Puzzle::in_shuffle(suits, seed, goal)).unwrap();
        assert!(puzzle.is_solved_by(played(puzzle.game.clone(), puzzle.answer.clone()).board()));
        assert!(!puzzle.is_solved_by(puzzle.game.board()));
        assert!(!is_solved_within(&puzzle, puzzle.answer.len() - 1), "{suits} {goal:?}");
    }
}

#[test]
fn training_gives_the_same_weights_on_any_number_of_threads() {
    let on = |threads| {
        let threads = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        threads.install(|| train(Suits::Four, 1, || {}))
    };
    let weights = on(1);
    assert!(weights == on(3));
    assert_eq!(weights.len(), include_bytes!("../weights/4.bin").len());
}
