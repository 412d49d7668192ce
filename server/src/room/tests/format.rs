//! The journal's bytes. If this fails, stored data has changed: see `journal::format`.

use spider_engine::{Difficulty, Move, Suits, UndoRule};
use spider_protocol::*;

use super::rig::{Rig, secs};
use crate::{journal::format::VERSION, store::JournalPage};

const PINNED: &str = include_str!("format.txt");

fn as_text(page: &JournalPage) -> String {
    let contents = rmpv::decode::read_value(&mut &page.bytes[5..]).unwrap();
    format!("{} {contents}\n", page.bytes[4])
}

#[test]
fn the_events_of_a_race_an_open_race_and_a_whole_room_are_written_as_they_were_in_this_version() {
    let mut rig = Rig::with(&["Ann", "Bo", "Cy"]);
    let mut pages = Vec::new();
    let mut note = |rig: &Rig| {
        let last = pages.last().map(|page: &JournalPage| page.number);
        pages.extend(rig.disk.pages.iter().filter(|page| Some(page.number) > last).cloned());
    };
    let (race, bo, cy) = (RaceId(1), rig.id(1), rig.id(2));
    let (undo, deal) = (Some(UndoRule::Limited { count: 3 }), Some(DealChoice::Daily));
    let difficulty = Some(Difficulty::Hard);
    for request in [
        ClientMessage::Configure(Configure { undo, deal, difficulty, ..Configure::default() }),
        ClientMessage::AddBot { level: BotLevel::Easy },
        ClientMessage::AddHonestBot { level: BotLevel::Easy },
        ClientMessage::HeadStart { player: cy, secs: 0 },
        ClientMessage::Rename { name: Name::new("Anna") },
        ClientMessage::Lock { locked: true },
        ClientMessage::NewSeries,
        ClientMessage::Start,
    ] {
        rig.ask(0, &request);
    }
    rig.pass(secs(3));
    rig.ask(1, &ClientMessage::JoinRace { race });
    rig.play(0, &[Move::Deal, Move::Undo]);
    rig.ask(2, &ClientMessage::SetRole { role: Role::Watcher });
    rig.say(2, "Hello");
    for request in [
        ClientMessage::OpenBoards { open: true },
        ClientMessage::Pause { race, paused: true },
        ClientMessage::Remove { player: cy },
        ClientMessage::GiveUp { race },
        ClientMessage::HandOver { player: bo },
    ] {
        rig.ask(0, &request);
    }
    note(&rig);
    rig.ask(1, &ClientMessage::EndRace { race });
    note(&rig);
    let mut lines = vec![rig.line.clone()];

    let (open, daily) = (RaceId(2), Some(DailyPlan::new(Suits::One, 4, "UTC")));
    for (player, request) in [
        (1, ClientMessage::Configure(Configure { open_secs: Some(60), ..Configure::default() })),
        (1, ClientMessage::OpenRace),
        (1, ClientMessage::SetDaily { daily }),
        (0, ClientMessage::Begin { race: RaceId(3) }),
        (0, ClientMessage::Move { race: RaceId(3), number: MoveNumber(1), play: Move::Deal }),
        (1, ClientMessage::Pass { race: RaceId(3) }),
        (1, ClientMessage::Begin { race: open }),
        (1, ClientMessage::CloseRace { race: open }),
        (1, ClientMessage::GiveUp { race: open }),
        (1, ClientMessage::ClearNews),
    ] {
        rig.ask(player, &request);
        note(&rig);
        rig.pass(secs(3));
        lines.push(rig.line.clone());
    }

    // The solver's line may change, and is no part of the format.
    let written = lines.iter().fold(pages.iter().map(as_text).collect::<String>(), |text, line| {
        text.replace(
            &line.iter().map(|next| format!("\"{next}\"")).collect::<Vec<_>>().join(", "),
            "…",
        )
    });
    // Nor is an honest bot's game.
    let mut parts = written.split("[{\"moves\": ");
    let before = parts.next().unwrap().to_owned();
    let written = parts.fold(before, |text, part| {
        let (first_plan, rest) = part.split_once("}]").unwrap();
        assert!(first_plan.contains("], \"positions\": "));
        text + "[…]" + rest
    });
    assert!(written == PINNED, "format {VERSION} has changed to:\n{written}");
}
