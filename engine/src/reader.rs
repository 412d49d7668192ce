//! Reads game records from files as people save them.

use std::{fmt::Display, str::FromStr};

use serde::{
    Deserialize,
    de::{DeserializeOwned, IgnoredAny},
};
use serde_json::{Deserializer, Value, value::RawValue};

use crate::{Card, Deal, Move, Record, Suits};

/// The size of the largest file that [`read_records`] takes: room for every PySolFC deal, solved.
pub const MAX_FILE_BYTES: usize = 64 << 20;

/// Why a file holds no usable game records.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages say it all")]
pub enum ReadError {
    #[error("the file is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20)]
    TooLarge,
    #[error("the file holds no game records")]
    Empty,
    #[error("line {line}: {fault}")]
    At { line: usize, fault: String },
}

/// Reads JSON objects, or arrays of them, however they are spread over lines.
///
/// The text may be UTF-8 or, with a byte-order mark, UTF-16.
pub fn read_records(bytes: &[u8]) -> Result<Vec<Record>, ReadError> {
    let records = read_records_with::<IgnoredAny>(bytes)?;
    Ok(records.into_iter().map(|(record, _)| record).collect())
}

/// Like [`read_records`], and reads each record's other keys as a `T`.
pub fn read_records_with<T: DeserializeOwned>(bytes: &[u8]) -> Result<Vec<(Record, T)>, ReadError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(ReadError::TooLarge);
    }
    // Bytes that are not text become U+FFFD: harmless in an `id`, and reported anywhere else.
    parse_records(&encoding_rs::UTF_8.decode(bytes).0)
}

/// Like [`read_records_with`], for text whose size has been checked. It needs no decoder.
#[doc(hidden)]
pub fn parse_records<T: DeserializeOwned>(text: &str) -> Result<Vec<(Record, T)>, ReadError> {
    // Files that were joined end to end have a mark at the start of each.
    let text = text.replace('\u{feff}', "");
    let file = File(&text);

    let mut records = Vec::new();
    for value in Deserializer::from_str(&text).into_iter::<&RawValue>() {
        let value = value.map_err(|error| file.json_error(&text, "not valid JSON: ", &error))?;
        let items = if value.get().starts_with('[') { file.parse(value)? } else { vec![value] };
        for item in items {
            records.push((file.record(item)?, file.parse(item)?));
        }
    }
    if records.is_empty() { Err(ReadError::Empty) } else { Ok(records) }
}

/// A record's parts, still as slices of the file, so that a fault can be given its line.
#[derive(Deserialize)]
struct Unchecked<'a> {
    id: Option<Value>,
    #[serde(borrow)]
    suits: &'a RawValue,
    columns: Vec<Vec<&'a RawValue>>,
    stock: Vec<Vec<&'a RawValue>>,
    moves: Option<Vec<&'a RawValue>>,
}

struct File<'a>(&'a str);

impl<'a> File<'a> {
    fn record(&self, raw: &'a RawValue) -> Result<Record, ReadError> {
        if !raw.get().starts_with('{') {
            return Err(self.error(raw, "a game record is a JSON object"));
        }
        let parts: Unchecked<'a> = self.parse(raw)?;
        let suits: Suits = self.word(parts.suits, || "suits".into())?;
        let columns = self.piles(&parts.columns, "column")?;
        let stock = self.piles(&parts.stock, "stock row")?;
        let deal = Deal::new(suits, &columns, &stock).map_err(|fault| self.error(raw, fault))?;
        let moves = (parts.moves.iter().flatten().zip(1..))
            .map(|(raw, number)| self.word::<Move>(raw, || format!("move {number}")))
            .collect::<Result<_, _>>()?;
        Ok(Record { id: parts.id, deal, moves })
    }

    fn piles(&self, piles: &[Vec<&'a RawValue>], kind: &str) -> Result<Vec<Vec<Card>>, ReadError> {
        let pile = |(cards, number): (&Vec<&'a RawValue>, usize)| {
            cards.iter().map(|raw| self.word(raw, || format!("{kind} {number}"))).collect()
        };
        piles.iter().zip(1..).map(pile).collect()
    }

    /// Parses a string's contents, or any other value as it is written.
    fn word<T: FromStr<Err: Display>>(
        &self,
        raw: &'a RawValue,
        place: impl Fn() -> String,
    ) -> Result<T, ReadError> {
        let contents = serde_json::from_str::<String>(raw.get());
        let word = contents.as_deref().unwrap_or(raw.get());
        word.parse().map_err(|fault| self.error(raw, format!("{}: {fault}", place())))
    }

    fn parse<T: Deserialize<'a>>(&self, raw: &'a RawValue) -> Result<T, ReadError> {
        serde_json::from_str(raw.get()).map_err(|error| self.json_error(raw.get(), "", &error))
    }

    fn error(&self, raw: &RawValue, fault: impl Display) -> ReadError {
        ReadError::At { line: self.line_of(raw.get()), fault: fault.to_string() }
    }

    /// serde counts lines from the start of the `part` that it was given.
    fn json_error(&self, part: &str, prefix: &str, error: &serde_json::Error) -> ReadError {
        let message = error.to_string();
        let fault = message.rsplit_once(" at line ").map_or(message.as_str(), |(fault, _)| fault);
        let line = self.line_of(part) + error.line().saturating_sub(1);
        ReadError::At { line, fault: format!("{prefix}{fault:.200}") }
    }

    fn line_of(&self, part: &str) -> usize {
        let offset = part.as_ptr().addr() - self.0.as_ptr().addr();
        1 + self.0.bytes().take(offset).filter(|&byte| byte == b'\n').count()
    }
}
