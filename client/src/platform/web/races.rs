//! Races as downloads and uploads.

use std::{
    cell::Cell,
    io,
    path::{Path, PathBuf},
    rc::Rc,
};

use egui::Context;
use js_sys::{Array, Promise, Uint8Array};
use spider_engine::{MAX_FILE_BYTES, ReadError};
use spider_protocol::ExportError;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, File, FileReader, HtmlAnchorElement, Url};

use crate::platform::OpenedFile;

#[derive(Default)]
pub(crate) struct RaceFiles {
    /// Where a file is put once the browser has read it.
    opened: Rc<Cell<Option<OpenedFile>>>,
}

impl RaceFiles {
    /// Says what the download is called.
    pub(crate) fn save(&self, name: &str, extension: &str, bytes: &[u8]) -> io::Result<String> {
        let name = format!("spider-race-{name}.{extension}");
        let download = || {
            let blob =
                Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes))).ok()?;
            let link: HtmlAnchorElement =
                web_sys::window()?.document()?.create_element("a").ok()?.dyn_into().ok()?;
            link.set_href(&Url::create_object_url_with_blob(&blob).ok()?);
            link.set_download(&name);
            link.click();
            Some(())
        };
        download()
            .map(|()| name.clone())
            .ok_or_else(|| io::Error::other(t!("this-browser-refused-the-download")))
    }

    /// A page can't see what it has downloaded.
    pub(crate) fn saved(&self) -> Vec<PathBuf> {
        Vec::new()
    }

    /// Shows the browser's file picker.
    pub(crate) fn pick(&self, ctx: &Context) {
        let (opened, ctx) = (self.opened.clone(), ctx.clone());
        spawn_local(async move {
            if let Some(file) = rfd::AsyncFileDialog::new().pick_file().await {
                opened.set(Some(read(file.inner()).await));
                ctx.request_repaint();
            }
        });
    }

    pub(crate) fn open(&self, _path: &Path) {
        self.opened.set(Some(Err("a page can't open a file by its path".into())));
    }

    pub(crate) fn take_opened(&self, _ctx: &Context) -> Option<OpenedFile> {
        self.opened.take()
    }
}

/// The browser heeds a byte-order mark as the engine does, so the page needs no decoder of its own.
async fn read(file: &File) -> OpenedFile {
    if file.size() > MAX_FILE_BYTES as f64 {
        return Err(ReadError::TooLarge.to_string());
    }
    let text = text_of(file).await.ok_or(t!("the-browser-could-not"))?;
    text.parse().map_err(|error: ExportError| error.to_string())
}

async fn text_of(file: &File) -> Option<String> {
    let reader = FileReader::new().ok()?;
    let ended = Promise::new(&mut |resolve, _| reader.set_onloadend(Some(&resolve)));
    reader.read_as_text(file).ok()?;
    JsFuture::from(ended).await.ok()?;
    reader.result().ok()?.as_string()
}
