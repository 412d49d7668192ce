//! Words that many screens use, in the player's language.

mod game;
mod problems;
mod time;

use rand::seq::IteratorRandom;
use spider_engine::Date;
use spider_protocol::{Name, RaceId, RoomCode, RoomName, limits};
use unicode_segmentation::UnicodeSegmentation;

pub(crate) use self::{
    game::{bot, card, deal, difficulty, ending, fairness, suit, suits, undo_rule},
    problems::Explain,
    time::{day, month, seconds, span, time_of_day, wait},
};
use crate::language::isolated;

/// A name to start with, so that joining takes no typing.
pub(crate) fn suggest() -> Name {
    let lists = [t!("name-qualities"), t!("name-creatures")];
    let [quality, creature] =
        lists.map(|list| list.split_whitespace().choose(&mut rand::rng()).unwrap_or_default());
    Name::new(&t!("name-suggested", quality, creature))
}

/// What becomes of a name that was typed, if it is too long.
pub(crate) fn name_cut(typed: &str) -> Option<String> {
    let most = limits::NAME_CHARS;
    let is_cut = typed.trim().graphemes(true).count() > most;
    is_cut.then(|| t!("name-is-cut", most, name = Name::new(typed)))
}

/// A name, marked if it is the reader's own, or a bot's that does not say so itself.
pub(crate) fn tagged(name: &Name, is_you: bool, is_bot: bool) -> String {
    let says_bot = name.as_str().split(' ').any(|word| word.eq_ignore_ascii_case("bot"));
    match (is_you, is_bot && !says_bot) {
        (true, _) => t!("name-you", name),
        (_, true) => t!("name-bot", name),
        _ => name.to_string(),
    }
}

/// "2nd Ann".
pub(crate) fn placed(place: u8, name: &str) -> String {
    format!("{} {}", ordinal(place), isolated(name))
}

/// What a room is called: its name, or else "Room K7M2QX".
pub(crate) fn room_title(name: Option<&RoomName>, code: RoomCode) -> String {
    name.map_or_else(|| t!("room-title", code), ToString::to_string)
}

/// "Race 4", or "Daily 2026-12-25".
pub(crate) fn race_title(race: RaceId, day: Option<Date>) -> String {
    day.map_or_else(|| t!("race-title", race), |day| t!("daily-title", day))
}

/// "Ann", "Ann and Bo", "Ann, Bo and 3 more".
pub(crate) fn names(names: &[Name]) -> String {
    match names {
        [] => t!("nobody").into(),
        [one] => one.to_string(),
        [one, two] => t!("list-of-two", one, two),
        [one, two, three] => t!("list-of-three", one, two, three),
        [one, two, rest @ ..] => t!("list-of-many", one, two, count = rest.len()),
    }
}

/// "1st", "22nd".
pub(crate) fn ordinal(place: u8) -> String {
    t!("ordinal", place)
}

/// "2nd of 5".
pub(crate) fn place_of(place: u8, count: usize) -> String {
    t!("place-of", place = ordinal(place), count)
}

/// "1 pt", "8 pts".
pub(crate) fn points(count: impl Into<u64>) -> String {
    t!("count-points", count = count.into())
}

/// With a capital letter at its start.
pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Whole sentences, one after another.
pub(crate) fn sentences(all: impl IntoIterator<Item = Option<String>>) -> String {
    let present = all.into_iter().flatten().filter(|sentence| !sentence.is_empty());
    present.reduce(|one, two| t!("two-sentences", one, two)).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    #[test]
    fn places_have_their_english_endings() {
        let places = [1, 2, 3, 4, 11, 12, 13, 21, 22, 32].map(super::ordinal).join(" ");
        assert_eq!(places, "1st 2nd 3rd 4th 11th 12th 13th 21st 22nd 32nd");
    }
}
