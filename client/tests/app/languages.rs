//! Every message that the code asks for is in every language, and takes what the code gives it.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use fluent_syntax::ast::Entry;
use spider_race::Launch;
use tempfile::tempdir;

use crate::{rig::*, rooms::Party};

type Messages = BTreeMap<String, BTreeSet<String>>;

pub(crate) fn tags() -> Vec<String> {
    let files = fs::read_dir("languages").unwrap().map(|file| file.unwrap().path());
    files.map(|path| path.file_stem().unwrap().to_str().unwrap().into()).collect()
}

/// Each message of a language, with the variables that it uses.
fn messages(tag: &str) -> Messages {
    let source = fs::read_to_string(format!("languages/{tag}.ftl")).unwrap();
    let resource = fluent_syntax::parser::parse(source.as_str())
        .unwrap_or_else(|(_, faults)| panic!("{tag}: {faults:?}"));
    let message = |entry: &Entry<&str>| {
        let Entry::Message(message) = entry else { return None };
        let tree = format!("{:?}", message.value);
        let uses = tree.split("VariableReference { id: Identifier { name: \"").skip(1);
        Some((
            message.id.name.into(),
            uses.map(|rest| rest[..rest.find('"').unwrap()].into()).collect(),
        ))
    };
    resource.body.iter().filter_map(message).collect()
}

/// Each `t!` in some source, with the names of its arguments.
fn calls_in(path: &Path, calls: &mut Vec<(String, BTreeSet<String>)>) {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().for_each(|file| calls_in(&file.unwrap().path(), calls));
    }
    let source = fs::read_to_string(path).unwrap();
    let starts = source
        .match_indices("t!(")
        .filter(|&(at, _)| !source[..at].ends_with(char::is_alphanumeric));
    for rest in starts.filter_map(|(at, _)| source[at + 3..].trim_start().strip_prefix('"')) {
        let ((id, rest), mut depth) = (rest.split_once('"').unwrap(), 0);
        let outermost = rest.chars().map_while(|letter| {
            depth += i32::from("([{".contains(letter)) - i32::from(")]}".contains(letter));
            (depth >= 0).then_some(if depth == 0 { letter } else { ' ' })
        });
        let arguments: String = outermost.collect();
        let names = arguments.split(',').filter_map(|it| it.split_whitespace().next());
        calls.push((id.into(), names.map(String::from).collect()));
    }
}

#[test]
fn no_language_lacks_a_message_or_a_variable_and_none_has_one_to_spare() {
    let (mut calls, english) = (Vec::new(), messages("en"));
    calls_in(Path::new("src"), &mut calls);
    assert!(calls.len() > 1000 && tags().len() == 6);
    // A language chooses among the variables of these.
    let is_free = |id: &str| ["date", "problem", "problem-with-detail"].contains(&id);
    for tag in tags() {
        let messages = messages(&tag);
        for (id, given) in &calls {
            let used = messages.get(id).unwrap_or_else(|| panic!("{tag} lacks {id}"));
            assert!(used.is_subset(given), "{tag}: {id} uses {used:?}, but is given {given:?}");
            let mut dropped = english[id]
                .difference(used)
                .filter(|&name| name != "count" || english[id].len() == 1);
            assert!(is_free(id) || dropped.next().is_none(), "{tag}: {id} leaves a variable out");
        }
        let spare: Vec<_> =
            messages.keys().filter(|&id| calls.iter().all(|call| call.0 != *id)).collect();
        assert!(spare.is_empty(), "{tag} has {spare:?}, which nothing asks for");
    }
}

#[test]
fn the_language_is_the_systems_until_one_is_set_and_that_outlasts_a_restart() {
    let data = tempdir().unwrap();
    let open = || {
        Window::open_on(data.path(), PHONE, Launch::default(), |it| {
            it.with_languages(&["nl", "de-AT", "en"])
        })
    };
    let mut window = open();
    window.press(&["Einstellungen", "Español"]);
    window.find("Idioma");
    window.quit();
    assert!(!open().shows("Einstellungen") && open().shows("Estadísticas"));
}

#[test]
fn each_player_reads_cards_counts_and_reactions_in_their_own_language() {
    let mut party = Party::gather(DESKTOP);
    party.start();
    let Party { guest, host, .. } = &mut party;
    guest.set(&serde_json::json!({"language": "de"}));
    host.click("Good luck!");
    guest.find("Ann: Viel Glück!");
    guest.find_with("Spalte 1, Karte 6: ", "Pik");
    guest.find_with("Stapel", "5 Runden");
    (0..4).for_each(|_| guest.key(egui::Key::D));
    guest.until("one row", |it| {
        it.look_for("Stapel").filter(|it| it.0.contains("1 Runde") && !it.0.contains("Runden"))
    });
}

#[test]
fn german_court_cards_have_german_letters() {
    let data = tempdir().unwrap();
    let mut window = Window::open(data.path(), DESKTOP, solo(DEAL));
    window.set(&serde_json::json!({"language": "de"}));
    (0..5).for_each(|_| window.key(egui::Key::D));
    window.find("Spalte 1, Karte 11");
    window.pass(2.0);
    let painted = window.harness.output().shapes.iter().filter_map(|it| match &it.shape {
        egui::Shape::Text(text) => Some(text.galley.text()),
        _ => None,
    });
    let letters: BTreeSet<_> = painted.filter(|it| ["B", "D", "K", "Q"].contains(it)).collect();
    assert_eq!(letters, ["B", "D", "K"].into());
}
