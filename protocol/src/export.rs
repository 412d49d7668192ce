//! A finished race as a file: one game record for each racer.

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::{Value, value::RawValue};
use spider_engine::{
    Date, Deal, DealCode, Move, ReadError, Record, Reveal, Slot, Timestamp, UndoRule,
    parse_records, read_records_with,
};

use crate::{
    BotLevel, Commitment, Ending, Fairness, Name, PlayerId, RaceId, RaceTime, RacerStatus, Text,
    limits,
};

/// A race, with everyone's moves. `Display` writes it as JSON lines.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(not(feature = "unstable"), non_exhaustive)]
pub struct Export {
    /// The cards that everyone had.
    pub deal: Deal,
    /// The racers, in order of place. There is at least one.
    pub entries: Vec<Entry>,
}

/// One racer's part in an export. A plain game record reads as one with no name and no times.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[cfg_attr(not(feature = "unstable"), non_exhaustive)]
pub struct Entry {
    /// Which of its room's races it was.
    pub race: Option<RaceId>,
    /// Who they were in that room.
    pub player: Option<PlayerId>,
    /// Their name.
    pub name: Option<Name>,
    /// Their colour in that room.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub colour: Option<u8>,
    /// Whether a program played for them.
    pub bot: bool,
    /// The level of a bot that the server played. Unless it was honest, it knew the deal.
    pub level: Option<BotLevel>,
    /// Whether that bot saw no hidden card.
    #[serde(skip_serializing_if = "crate::is_default")]
    pub honest: bool,
    /// Their place, from 1.
    pub place: Option<u8>,
    /// How their race ended.
    pub status: Option<RacerStatus>,
    /// The deal's code, unless it was given as a record.
    pub code: Option<DealCode>,
    /// What the server published before the start.
    pub commitment: Option<Commitment>,
    /// How many complete runs finished the race.
    pub finish_runs: Option<u8>,
    /// How far undo was allowed.
    pub undo: Option<UndoRule>,
    /// When the race's countdown began. Version 0.1.0 kept no dates.
    pub began: Option<Timestamp>,
    /// The day whose daily it was.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub day: Option<Date>,
    /// Whether the race was still open, so that its places could change.
    #[serde(skip_serializing_if = "crate::is_default")]
    pub provisional: bool,
    /// Whether they played after the live race.
    #[serde(skip_serializing_if = "crate::is_default")]
    pub late: bool,
    /// Whether they joined the room after the deal.
    #[serde(skip_serializing_if = "crate::is_default")]
    pub newcomer: bool,
    /// Why the whole race ended.
    pub ending: Option<Ending>,
    /// When the whole race ended.
    pub ended_ms: Option<RaceTime>,
    /// When they were given their cards.
    pub start_ms: RaceTime,
    /// Their moves, undos included.
    #[serde(skip_deserializing)]
    pub moves: Vec<Move>,
    /// The race's clock at each move.
    pub times_ms: Vec<RaceTime>,
}

/// Why a file is not a race. Records and moves count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages say it all")]
pub enum ExportError {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error("it is from a newer version of Spider Race")]
    Newer,
    #[error("it has {0} records, but a race has at most {max}", max = limits::RACERS)]
    TooMany(usize),
    #[error("record {0}: {1}")]
    Key(usize, Text),
    #[error("record {0} is of another deal than the first")]
    OtherDeal(usize),
    #[error("record {0} has more than {max} moves", max = limits::ACTIONS_PER_RACE)]
    TooLong(usize),
    #[error("move {1} of record {0} is illegal")]
    Illegal(usize, usize),
    #[error("record {0} does not have one time for each move, in order")]
    Times(usize),
}

impl Export {
    const VERSION: u64 = 1;

    /// Reads an export, or plain game records of one deal, and checks every move.
    pub fn read(bytes: &[u8]) -> Result<Self, ExportError> {
        Self::of(read_records_with(bytes)?)
    }

    /// The other keys stay text until it is known that the records are few.
    fn of(records: Vec<(Record, Box<RawValue>)>) -> Result<Self, ExportError> {
        let deal = records.first().ok_or(ReadError::Empty)?.0.deal.clone();
        if records.len() > limits::RACERS {
            return Err(ExportError::TooMany(records.len()));
        }
        let entry = |((record, keys), number): ((Record, Box<RawValue>), usize)| {
            let entry = Entry::of(&keys, number)?;
            let times = &entry.times_ms;
            let timed =
                times.is_empty() || (times.len() == record.moves.len() && times.is_sorted());
            match record.replay().1 {
                _ if record.deal != deal => Err(ExportError::OtherDeal(number)),
                _ if record.moves.len() > limits::ACTIONS_PER_RACE as usize => {
                    Err(ExportError::TooLong(number))
                }
                Some((index, _)) => Err(ExportError::Illegal(number, index + 1)),
                None if !timed => Err(ExportError::Times(number)),
                None => Ok(Entry { moves: record.moves, ..entry }),
            }
        };
        let entries = records.into_iter().zip(1..).map(entry).collect::<Result<_, _>>()?;
        Ok(Self { deal, entries })
    }
}

/// Like [`Export::read`], for text.
impl std::str::FromStr for Export {
    type Err = ExportError;

    fn from_str(text: &str) -> Result<Self, ExportError> {
        Self::of(parse_records(text)?)
    }
}

impl Entry {
    /// A plain game record has no version, and may use these keys for something else.
    fn of(record: &RawValue, number: usize) -> Result<Self, ExportError> {
        let unreadable =
            |fault: serde_json::Error| ExportError::Key(number, fault.to_string().into());
        let keys: Value = serde_json::from_str(record.get()).map_err(unreadable)?;
        match (keys["version"].as_u64(), Self::deserialize(&keys)) {
            (Some(version), _) if version > Export::VERSION => Err(ExportError::Newer),
            (Some(_), Err(fault)) => Err(unreadable(fault)),
            (_, entry) => Ok(entry.unwrap_or_default()),
        }
    }

    /// The race's rules, as far as an export has them.
    #[cfg(feature = "unstable")]
    pub fn rules(&self) -> spider_engine::HouseRules {
        let mut rules = spider_engine::HouseRules::default();
        rules.undo = self.undo.unwrap_or(rules.undo);
        let is_a_line = |runs: &u8| spider_engine::HouseRules::FINISH_LINES.contains(runs);
        rules.finish_runs = self.finish_runs.filter(is_a_line).unwrap_or(rules.finish_runs);
        rules
    }

    /// Each move with its time. A plain record gets a move a second.
    #[cfg(feature = "unstable")]
    pub fn timed_moves(&self) -> impl Iterator<Item = (RaceTime, Move)> {
        let times = self.times_ms.iter().copied().chain((1..).map(|secs| RaceTime(1000 * secs)));
        times.zip(self.moves.iter().copied())
    }

    /// Their game, played again under the race's rules.
    #[cfg(feature = "unstable")]
    pub fn attempt(&self, deal: &Deal) -> spider_racing::Attempt {
        let game = spider_engine::Game::new(deal.clone());
        let mut attempt = spider_racing::Attempt::new(game, self.rules(), self.start_ms);
        attempt.play_all(self.timed_moves());
        if self.status == Some(RacerStatus::GaveUp) {
            _ = attempt.give_up(self.start_ms);
        }
        attempt
    }

    /// Checks its code against its commitment, and against every card of a deal.
    pub fn fairness(&self, deal: &Deal) -> Fairness {
        let cards: Vec<_> =
            Slot::all().map(|slot| Reveal { slot, card: deal.card(slot) }).collect();
        Fairness::check(self.commitment, self.code, &cards)
    }
}

impl fmt::Display for Export {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        #[derive(Serialize)]
        struct Line<'a> {
            version: u64,
            id: &'a Option<Name>,
            #[serde(flatten)]
            deal: &'a Deal,
            #[serde(flatten)]
            entry: &'a Entry,
        }
        self.entries.iter().try_for_each(|entry| {
            let line = Line { version: Self::VERSION, id: &entry.name, deal: &self.deal, entry };
            let line = serde_json::to_string(&line);
            writeln!(f, "{}", line.map_err(|_| fmt::Error)?)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn export(code: &str) -> Export {
        let code: DealCode = code.parse().unwrap();
        let entry = Entry {
            name: Some(Name::new("Zoë \"Z\"")),
            code: Some(code),
            commitment: Some(Commitment::to(code)),
            moves: vec![Move::Deal, Move::Undo],
            times_ms: vec![RaceTime(5), RaceTime(9)],
            ..Entry::default()
        };
        Export { deal: code.deal(), entries: vec![entry; 2] }
    }

    #[test]
    fn an_export_reads_back_as_it_was_written() {
        let read = Export::read(export("2-1").to_string().as_bytes()).unwrap();
        assert_eq!(read, export("2-1"));
        assert_eq!(read.entries[0].fairness(&read.deal), Fairness::Kept(104));
    }

    #[test]
    fn only_a_plain_record_may_use_an_exports_keys_for_something_else() {
        let text = export("2-1").to_string().replace("\"2-1\"", "\"abc\"");
        assert!(matches!(Export::read(text.as_bytes()), Err(ExportError::Key(1, _))));
        let plain = Export::read(text.replace("\"version\":1,", "").as_bytes()).unwrap();
        assert_eq!(plain.entries[0].moves, [Move::Deal, Move::Undo]);
    }

    #[test]
    fn a_file_that_is_not_one_race_says_why() {
        let text = export("2-1").to_string();
        for (text, error) in [
            (text.replace(":1,\"id", ":2,\"id").replace("[5,9]", "{}"), ExportError::Newer),
            (format!("{text}{}", export("2-2")), ExportError::OtherDeal(3)),
            (text.replace("\"deal\",", "\"undo\","), ExportError::Illegal(1, 1)),
            (text.replace("[5,9]", "[9,5]"), ExportError::Times(1)),
            (text.repeat(17), ExportError::TooMany(34)),
        ] {
            assert_eq!(Export::read(text.as_bytes()), Err(error));
        }
    }
}
