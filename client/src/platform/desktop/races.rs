//! Races as files.

use std::{
    cmp::Reverse,
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
    sync::mpsc,
};

use egui::Context;
use spider_engine::MAX_FILE_BYTES;
use spider_protocol::Export;

use super::storage::write_whole;
use crate::platform::OpenedFile;

const PREFIX: &str = "spider-race-";

pub(crate) struct RaceFiles {
    pub(super) folder: PathBuf,
    opened: (mpsc::Sender<OpenedFile>, mpsc::Receiver<OpenedFile>),
}

impl RaceFiles {
    pub(super) fn new(folder: PathBuf) -> Self {
        Self { folder, opened: mpsc::channel() }
    }

    /// Says where it went. Saving the same again writes the same file.
    pub(crate) fn save(&self, name: &str, extension: &str, bytes: &[u8]) -> io::Result<String> {
        fs::create_dir_all(&self.folder)?;
        let suffixes =
            std::iter::once(String::new()).chain((2..1000).map(|number| format!("-{number}")));
        let mut paths =
            suffixes.map(|suffix| self.folder.join(format!("{PREFIX}{name}{suffix}.{extension}")));
        let is_ours =
            |path: &PathBuf| !path.exists() || fs::read(path).is_ok_and(|held| held == bytes);
        let path = paths.find(is_ours).ok_or(io::ErrorKind::AlreadyExists)?;
        write_whole(&path, bytes)?;
        Ok(path.display().to_string())
    }

    /// The races that are saved, newest first.
    pub(crate) fn saved(&self) -> Vec<PathBuf> {
        let mut files: Vec<_> =
            fs::read_dir(&self.folder).into_iter().flatten().flatten().collect();
        files.retain(|file| {
            file.file_name()
                .to_str()
                .is_some_and(|name| name.starts_with(PREFIX) && name.ends_with(".jsonl"))
        });
        files.sort_by_cached_key(|file| {
            Reverse(file.metadata().and_then(|about| about.modified()).ok())
        });
        files.iter().take(20).map(fs::DirEntry::path).collect()
    }

    /// Shows the system's file picker.
    pub(crate) fn pick(&self, ctx: &Context) {
        let picking = rfd::AsyncFileDialog::new().set_directory(&self.folder).pick_file();
        let (opened, ctx) = (self.opened.0.clone(), ctx.clone());
        tokio::spawn(async move {
            if let Some(file) = picking.await {
                _ = opened.send(read(file.path()));
                ctx.request_repaint();
            }
        });
    }

    pub(crate) fn open(&self, path: &Path) {
        _ = self.opened.0.send(read(path));
    }

    /// A file that has been picked, opened, or dropped on the window.
    pub(crate) fn take_opened(&self, ctx: &Context) -> Option<OpenedFile> {
        let dropped =
            ctx.input(|input| input.raw.dropped_files.first().map(|file| read(file.path())));
        dropped.or_else(|| self.opened.1.try_recv().ok())
    }
}

/// It stops one byte past the limit, which is enough for the reader to refuse the file.
fn read(path: &Path) -> OpenedFile {
    let mut bytes = Vec::new();
    let read = File::open(path)
        .and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| error.to_string())?;
    Export::read(&bytes).map_err(|error| error.to_string())
}
