//! Someone who races with some sense, and presses everything else at random.

use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};
use rand_chacha::ChaCha8Rng;
use spider_engine::{HouseRules, Move, Suits, UndoRule};
use spider_protocol::*;

pub(super) fn make_a_move(session: &mut Session, line: &[Move], rng: &mut ChaCha8Rng) {
    let Some(view) = session.table().map(Table::view) else { return };
    let on_the_line = view.line().eq(line.iter().copied().take(view.line().len()));
    let input = match (rng.random_range(0..100), line.get(view.moves() as usize)) {
        (..90, Some(&next)) if on_the_line => next.into(),
        (..70 | 90..93, _) => Move::Undo.into(),
        (..96, _) => Input::Tap { from: rng.random_range(0..10), count: 1 },
        _ => view.board().shifts().choose(rng).map_or(Move::Deal, Move::Shift).into(),
    };
    _ = session.play(input);
}

pub(super) fn press_something(session: &mut Session, rng: &mut ChaCha8Rng) {
    let Some(room) = session.room() else { return };
    let race = session.race().unwrap_or(RaceId(rng.random_range(1..4)));
    let someone = room.members.choose(rng).map_or(PlayerId::FIRST, |member| member.id);
    let open = session.open_races().races.choose(rng).map(|open| open.race);
    let request = match rng.random_range(0..130) {
        100..120 => ClientMessage::Begin { race: open.unwrap_or(race) },
        120..122 => ClientMessage::Pass { race: open.unwrap_or(race) },
        122..126 => ClientMessage::OpenRace,
        126 => ClientMessage::CloseRace { race: open.unwrap_or(race) },
        127 => ClientMessage::SetDaily {
            daily: rng.random_bool(0.5).then(|| DailyPlan::new(Suits::One, 0, "UTC")),
        },
        128.. => return session.fetch_export(open.unwrap_or(race)),
        // Also when it must be refused.
        ..10 if session.race().is_some() => ClientMessage::JoinRace { race },
        10..20 if session.can_join_race() => ClientMessage::JoinRace { race },
        ..30 => ClientMessage::Ready { ready: true },
        30..55 => ClientMessage::Start,
        55..63 => ClientMessage::Configure(settings(rng)),
        63..68 => ClientMessage::Say { text: Text::new("the king is in column 3") },
        68..70 => ClientMessage::Rename { name: Name::new(&rng.random::<u32>().to_string()) },
        70..73 => return session.fetch_export(race),
        73..76 => ClientMessage::HeadStart { player: someone, secs: rng.random_range(0..5) },
        76..79 => ClientMessage::OpenBoards { open: rng.random() },
        79..81 => ClientMessage::Pause { race, paused: true },
        81..90 => ClientMessage::Pause { race, paused: false },
        90 => ClientMessage::SetRole { role: Role::Watcher },
        91..94 => ClientMessage::SetRole { role: Role::Racer },
        94 => ClientMessage::GiveUp { race },
        95 => ClientMessage::EndRace { race },
        96 if rng.random() => ClientMessage::AddHonestBot { level: BotLevel::Easy },
        96 => ClientMessage::AddBot { level: BotLevel::Hard },
        97 => ClientMessage::HandOver { player: someone },
        98 => ClientMessage::Remove { player: someone },
        _ => ClientMessage::NewSeries,
    };
    session.request(&request);
}

pub(super) fn settings(rng: &mut ChaCha8Rng) -> Configure {
    let undos = [
        UndoRule::Unlimited,
        UndoRule::Unlimited,
        UndoRule::Limited { count: 20 },
        UndoRule::NotPastReveal,
    ];
    Configure {
        time_limit_secs: Some(rng.random_range(5..25)),
        grace_secs: Some(rng.random_range(0..8)),
        undo: undos.choose(rng).copied(),
        finish_runs: HouseRules::FINISH_LINES.choose(rng).copied(),
        open_secs: Some(if rng.random_bool(0.5) { rng.random_range(3..15) } else { 0 }),
        series_races: Some(rng.random_range(0..3)),
        ..Configure::default()
    }
}
