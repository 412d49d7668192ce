//! Whoever may still play a deal learns nothing of it.

use spider_protocol::*;

use super::rig::{Rig, secs};

const RACE: RaceId = RaceId(1);

fn lines(rig: &Rig, player: usize) -> Vec<&str> {
    rig[player].chat().iter().map(|line| line.text.as_str()).collect()
}

#[test]
fn the_code_the_export_and_the_talk_wait_until_a_member_has_played_or_passed() {
    let mut rig = Rig::missed_by_all_but_the_first(&["Ann", "Bo", "Cy", "Di"]);
    rig.say(0, "during");
    rig.win(0);
    rig.say(0, "after");
    rig.say(3, "I have not played");
    rig.begin(1, 1);
    rig.say(1, "halfway");
    rig.crash();
    let code = rig[0].results().unwrap().code.unwrap().to_string();
    for player in [1, 2] {
        assert_eq!(rig.export(player, 1).unwrap_err(), ProblemCode::NotNow);
        assert!(![&code, "during", "after"].iter().any(|secret| rig.has_heard(player, secret)));
    }
    assert_eq!(
        (lines(&rig, 2), rig[2].open_races().races[0].held_lines),
        (vec!["I have not played"], 3)
    );
    assert_eq!((rig[2].results().unwrap().withheld, rig[2].fairness()), (true, None));

    rig.give_up(1);
    rig.ask(2, &ClientMessage::Pass { race: RACE });
    for player in [1, 2] {
        assert_eq!(lines(&rig, player), ["during", "after", "I have not played", "halfway"]);
        assert!(matches!(rig[player].fairness(), Some(Fairness::Kept(_))));
        let export = rig.export(player, 1).unwrap();
        assert!(export.entries.len() == 2 && export.entries[0].provisional);
    }
    rig.say(2, "I have seen it");
    rig.ask(2, &ClientMessage::Begin { race: RACE });
    assert_eq!((rig.errors(2), lines(&rig, 3).len()), (vec![ProblemCode::NotNow], 1));
    rig.ask(0, &ClientMessage::CloseRace { race: RACE });
    assert_eq!(lines(&rig, 3).len(), 5);
}

#[test]
fn watching_open_boards_is_passing_and_someone_in_a_racers_seat_must_ask_for_it() {
    let mut rig = Rig::missed_by_all_but_the_first(&["Ann", "Bo", "Cy"]);
    let tv = rig.watch("Tv");
    rig.ask(0, &ClientMessage::OpenBoards { open: true });
    rig.ask(2, &ClientMessage::Pass { race: RACE });
    rig.pass(secs(1));
    let sees_cards = |player: usize| rig[player].sketch(rig.id(0)).map(|it| it.face_up.is_some());
    assert_eq!([1, 2, tv].map(sees_cards), [None, Some(true), Some(true)]);
    rig.give_up(0);
    let part = |player: usize| rig[player].open_races().races[0].part;
    assert_eq!([1, 2, tv].map(part), [Part::ToPlay, Part::Passed, Part::Passed]);
}

#[test]
fn someone_who_has_passed_sees_the_heights_and_can_no_longer_join() {
    let mut rig = Rig::missed_by_all_but_the_first(&["Ann", "Bo"]);
    rig.follow_line(0, 5);
    rig.pass(secs(1));
    assert_eq!(rig[1].sketch(rig.id(0)), None);
    rig.ask(1, &ClientMessage::Pass { race: RACE });
    rig.ask(1, &ClientMessage::JoinRace { race: RACE });
    assert_eq!(
        (rig.errors(1), rig[1].sketch(rig.id(0)).is_some()),
        (vec![ProblemCode::NotNow], true)
    );
}

#[test]
fn a_line_that_is_said_to_all_is_not_held_and_a_newcomers_pass_is_there_for_all_to_see() {
    let mut rig = Rig::missed_by_all_but_the_first(&["Ann", "Bo"]);
    rig.give_up(0);
    rig.ask(0, &ClientMessage::SayToAll { text: Text::new("Race at nine?") });
    let second_browser = rig.join("Bo");
    rig.ask(second_browser, &ClientMessage::Pass { race: RACE });
    rig.pass(secs(1));
    assert_eq!(
        (lines(&rig, 1), rig[0].open_races().races[0].newcomers_passed),
        (vec!["Race at nine?"], 1)
    );
    rig.ask(second_browser, &ClientMessage::Resign { forget: true });
    let back = rig.reopen(0);
    assert_eq!(rig[back].open_races().races[0].newcomers_passed, 1);
}
