//! Races as downloads and uploads.

use std::{
    cell::Cell,
    io,
    path::{Path, PathBuf},
    rc::Rc,
};

use egui::Context;
use js_sys::{Array, Uint8Array};
use spider_engine::MAX_FILE_BYTES;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, HtmlAnchorElement, HtmlInputElement, Url};

use super::Platform;

/// Where a file is put once the browser has read it.
pub(super) type Opened = Rc<Cell<Option<Result<Vec<u8>, String>>>>;

impl Platform {
    /// Says what the download is called.
    pub(crate) fn save_race(&self, name: &str, text: &str) -> io::Result<String> {
        let name = format!("spider-race-{name}.jsonl");
        let download = || {
            let blob = Blob::new_with_str_sequence(&Array::of1(&JsValue::from(text))).ok()?;
            let link: HtmlAnchorElement = self.element("a")?;
            link.set_href(&Url::create_object_url_with_blob(&blob).ok()?);
            link.set_download(&name);
            link.click();
            Some(())
        };
        download()
            .map(|()| name.clone())
            .ok_or_else(|| io::Error::other("this browser refused the download"))
    }

    /// Shows the browser's own picker, so there is nothing for the app to list.
    pub(crate) fn browse_races(&self, ctx: &Context) -> Option<Vec<PathBuf>> {
        let input: HtmlInputElement = self.element("input")?;
        input.set_type("file");
        let (chooser, opened, ctx) = (input.clone(), self.opened.clone(), ctx.clone());
        let on_change = Closure::once_into_js(move || {
            spawn_local(async move {
                opened.set(Some(
                    read(&chooser).await.ok_or_else(|| "the browser could not read it".into()),
                ));
                ctx.request_repaint();
            });
        });
        input.set_onchange(Some(on_change.unchecked_ref()));
        input.click();
        None
    }

    pub(crate) fn read_race(&self, _path: &Path) -> Result<Vec<u8>, String> {
        Err("a page can't open a file by its path".into())
    }

    pub(crate) fn take_opened_file(&self, _ctx: &Context) -> Option<Result<Vec<u8>, String>> {
        self.opened.take()
    }

    fn element<T: JsCast>(&self, tag: &str) -> Option<T> {
        self.window.document()?.create_element(tag).ok()?.dyn_into().ok()
    }
}

/// It stops one byte past the limit, which is enough for the reader to refuse the file.
async fn read(input: &HtmlInputElement) -> Option<Vec<u8>> {
    let start = input.files()?.get(0)?.slice_with_i32_and_i32(0, MAX_FILE_BYTES as i32 + 1).ok()?;
    Some(Uint8Array::new(&JsFuture::from(start.array_buffer()).await.ok()?).to_vec())
}
