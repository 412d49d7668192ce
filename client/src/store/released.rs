//! Each document that a release wrote loses nothing by being read and written again.

use std::{fs, path::Path};

use serde_json::Value;

use super::{
    Bookmark, Challenges, Hosted, LastRace, Prefs, RaceStats, Removals, Rooms, Save, SavedSeat,
    documents::{Document, parse},
};

fn rewritten<T: Document>(bytes: &[u8]) -> Value {
    serde_json::to_value(parse::<T>(bytes).ok().expect("it can be read")).unwrap()
}

fn holds(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (_, Value::Object(old)) => {
            old.iter().all(|(key, old)| key == "version" || holds(&new[key], old))
        }
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| holds(new, old))
        }
        _ => new == old,
    }
}

#[test]
fn every_kind_of_document_of_the_second_release_is_read_whole() {
    let folder = |name| fs::read_dir(Path::new("../tests/fixtures/0.2.0").join(name)).unwrap();
    let mut files: Vec<_> =
        folder("app").chain(folder("guest")).map(|it| it.unwrap().path()).collect();
    files.retain(|path| path.extension().is_some_and(|it| it == "json"));
    assert_eq!(files.len(), 19);
    for path in files {
        let (name, bytes) = (path.file_stem().unwrap().to_str().unwrap(), fs::read(&path).unwrap());
        let rewrite = match name.trim_end_matches(|it: char| it == '-' || it.is_ascii_digit()) {
            "challenges" => rewritten::<Challenges>,
            "daily" | "raced" | "solo" => rewritten::<Save>,
            "hosting" => rewritten::<Hosted>,
            "last-race" => rewritten::<LastRace>,
            "races" => rewritten::<RaceStats>,
            "removals" => rewritten::<Removals>,
            "rooms" => rewritten::<Rooms>,
            "seat" => rewritten::<SavedSeat>,
            "settings" => rewritten::<Prefs>,
            _ => rewritten::<Bookmark>,
        };
        assert!(holds(&rewrite(&bytes), &serde_json::from_slice(&bytes).unwrap()), "{path:?}");
    }
}
