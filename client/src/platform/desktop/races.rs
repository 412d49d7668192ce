//! Races as files.

use std::{
    cmp::Reverse,
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
};

use egui::Context;
use spider_engine::MAX_FILE_BYTES;

use super::{Platform, shelf::write_whole};

const PREFIX: &str = "spider-race-";

impl Platform {
    /// Says where it went. Saving a race again writes the same file.
    pub(crate) fn save_race(&self, name: &str, text: &str) -> io::Result<String> {
        fs::create_dir_all(&self.races)?;
        let suffixes =
            std::iter::once(String::new()).chain((2..1000).map(|number| format!("-{number}")));
        let mut paths =
            suffixes.map(|suffix| self.races.join(format!("{PREFIX}{name}{suffix}.jsonl")));
        let is_ours = |path: &PathBuf| {
            !path.exists() || fs::read(path).is_ok_and(|held| held == text.as_bytes())
        };
        let path = paths.find(is_ours).ok_or(io::ErrorKind::AlreadyExists)?;
        write_whole(&path, text)?;
        Ok(path.display().to_string())
    }

    /// The races that are saved, newest first. A window has no picker of its own to show instead.
    pub(crate) fn browse_races(&self, _ctx: &Context) -> Option<Vec<PathBuf>> {
        let mut files: Vec<_> = fs::read_dir(&self.races).into_iter().flatten().flatten().collect();
        files.retain(|file| {
            file.file_name()
                .to_str()
                .is_some_and(|name| name.starts_with(PREFIX) && name.ends_with(".jsonl"))
        });
        files.sort_by_cached_key(|file| {
            Reverse(file.metadata().and_then(|about| about.modified()).ok())
        });
        Some(files.iter().take(20).map(fs::DirEntry::path).collect())
    }

    /// It stops one byte past the limit, which is enough for the reader to refuse the file.
    pub(crate) fn read_race(&self, path: &Path) -> Result<Vec<u8>, String> {
        let mut bytes = Vec::new();
        let read = File::open(path)
            .and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes));
        read.map(|_| bytes).map_err(|error| error.to_string())
    }

    /// A file that has been dropped on the window.
    pub(crate) fn take_opened_file(&self, ctx: &Context) -> Option<Result<Vec<u8>, String>> {
        ctx.input(|input| input.raw.dropped_files.first().map(|file| self.read_race(file.path())))
    }
}
