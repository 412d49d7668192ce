use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use anyhow::Context;
use serde::de::{DeserializeOwned, IgnoredAny};
use spider_engine::{MAX_FILE_BYTES, Record, read_records_with};

/// Reads the game records in a file, or on standard input for `-`.
pub(crate) fn records(path: &Path) -> anyhow::Result<Vec<Record>> {
    Ok(records_with::<IgnoredAny>(path)?.into_iter().map(|(record, _)| record).collect())
}

/// The same, with each record's other keys.
pub(crate) fn records_with<T: DeserializeOwned>(path: &Path) -> anyhow::Result<Vec<(Record, T)>> {
    let (name, bytes) = if path == Path::new("-") {
        ("standard input".into(), read_bounded(io::stdin()))
    } else {
        (path.display().to_string(), File::open(path).and_then(read_bounded))
    };
    read_records_with(&bytes.with_context(|| format!("can't read {name}"))?).context(name)
}

/// Stops one byte past the limit, which is enough for the reader to refuse the file.
fn read_bounded(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
