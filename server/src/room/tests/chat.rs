use spider_protocol::*;

use super::rig::{Rig, secs};

fn say(rig: &mut Rig, player: usize, text: &str) {
    rig.ask(player, &ClientMessage::Say { text: Text::new(text) });
}

fn read(rig: &Rig, player: usize) -> Vec<&str> {
    rig[player].chat().iter().map(|line| line.text.as_str()).collect()
}

#[test]
fn what_watchers_and_finishers_say_reaches_a_racer_only_once_they_are_done() {
    let mut rig = Rig::racing(&["Ann", "Bo", "Cy"]);
    let tv = rig.watch("Tv");
    say(&mut rig, tv, "watcher");
    rig.win(0);
    say(&mut rig, 0, "finisher");
    say(&mut rig, 1, "racer");
    rig.crash();
    let everything = ["watcher", "finisher", "racer"];
    assert_eq!([read(&rig, 0), read(&rig, tv)], [everything; 2]);
    assert_eq!([read(&rig, 1), read(&rig, 2)], [["racer"]; 2]);

    rig.ask(1, &ClientMessage::GiveUp { race: RaceId(1) });
    assert_eq!((read(&rig, 1), read(&rig, 2).len()), (everything.into(), 1));
    rig.pass(secs(180));
    assert_eq!(read(&rig, 2), everything);
    assert!(rig[tv].chat().iter().all(|line| !line.held));
}

#[test]
fn chat_has_limits_on_length_rate_and_history() {
    let mut rig = Rig::with(&["Ann", "Bo"]);
    for text in [" \u{202e}", &"é".repeat(limits::CHAT_CHARS + 1)] {
        say(&mut rig, 0, text);
    }
    (0..=limits::CHAT_RATE.burst).for_each(|_| say(&mut rig, 0, "hi"));
    assert_eq!(
        (rig.errors(0), read(&rig, 1).len()),
        (vec![ProblemCode::Limit; 3], limits::CHAT_RATE.burst as usize)
    );

    for _ in 0..limits::CHAT_LINES {
        rig.pass(limits::CHAT_RATE.every);
        say(&mut rig, 0, "later");
    }
    let late = rig.join("Late");
    assert_eq!([read(&rig, 1), read(&rig, late)], [["later"; limits::CHAT_LINES]; 2]);
}
