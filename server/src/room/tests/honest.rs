//! Honest bots, and graded deals.

use spider_engine::{Difficulty, Game, Move, Suits};
use spider_protocol::*;

use super::rig::{Rig, secs};
use crate::dealer::honest_game;

fn with_an_honest_bot(change: Configure) -> Rig {
    let mut rig = Rig::with(&["Ann"]);
    rig.ask(0, &ClientMessage::AddHonestBot { level: BotLevel::Hard });
    rig.configure(change);
    rig.start_all();
    rig
}

fn bot(rig: &Rig) -> Standing {
    rig[0].standings().iter().find(|row| row.bot).unwrap().clone()
}

#[test]
fn an_honest_bot_wins_near_its_time_through_a_crash_and_is_named_as_honest() {
    let mut rig = with_an_honest_bot(Configure::default());
    let member = rig[0].room().unwrap().members[1].clone();
    assert_eq!((member.name.as_str(), member.honest), ("Master bot", true));
    rig.pass(secs(60));
    let moves = bot(&rig).moves;
    assert!(moves > 10, "{moves}");
    rig.crash();
    assert!((moves..moves + 5).contains(&bot(&rig).moves), "it goes on from where it was");

    rig.pass(secs(600));
    let time = bot(&rig).time_ms.unwrap().since(RaceTime::START);
    let ratio = time.div_duration_f64(BotLevel::Hard.target(Suits::One));
    assert!((0.6..1.6).contains(&ratio), "{ratio}");
}

#[test]
fn an_honest_bot_races_on_an_unproved_deal_and_gives_up_where_it_sees_no_way() {
    let deal = Some(DealChoice::Code { code: "pysol-4-14934".parse().unwrap() });
    for open_secs in [0, 3600] {
        let change =
            Configure { deal: deal.clone(), open_secs: Some(open_secs), ..Configure::default() };
        let mut rig = with_an_honest_bot(change);
        assert_eq!(rig.errors(0), []);
        rig.play(0, &[Move::Deal]);
        rig.ask(0, &ClientMessage::GiveUp { race: RaceId(1) });
        rig.pass(secs(1200));
        assert_eq!(rig[0].results().unwrap().ending, Ending::AllDone);
        assert!(bot(&rig).moves > 5 && bot(&rig).status != RacerStatus::Finished);
    }
}

#[test]
fn a_higher_level_wins_more_and_every_level_can_lose() {
    let wins = |&level: &BotLevel| {
        let is_won = |&seed: &u64| {
            let deal =
                spider_engine::DealCode::Seeded { suits: Suits::Four, seed: seed.into() }.deal();
            let mut game = Game::new(deal.clone());
            let moves = honest_game(deal, level.into(), seed).into_iter().flat_map(|it| it.moves);
            moves.for_each(|next| _ = game.play(next).unwrap());
            game.board().is_won()
        };
        (0..80).filter(is_won).count()
    };
    let wins: Vec<_> = BotLevel::ALL.iter().map(wins).collect();
    assert!(wins[0] < wins[1] && wins[1] < wins[2] && wins[2] < 80, "{wins:?}");
}

#[test]
fn a_difficulty_labels_only_a_secret_winnable_deal() {
    for (deal, label) in
        [(DealChoice::Winnable, "1 suit · hard"), (DealChoice::Shuffle, "1 suit · not checked")]
    {
        let (deal, difficulty) = (Some(deal), Some(Difficulty::Hard));
        let mut rig = with_an_honest_bot(Configure { deal, difficulty, ..Configure::default() });
        rig.crash();
        assert_eq!(rig[0].race_info().unwrap().deal.to_string(), label);
    }
}
