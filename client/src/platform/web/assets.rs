//! Languages, fonts and weights, each fetched from the page's own server when it is first wanted.

use std::{cell::RefCell, collections::HashMap};

use egui::Context;
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::Response;
use web_time::Instant;

use crate::platform::Asset;

const RETRY_SECS: u64 = 15;

thread_local! {
    /// Each with the time at which it came to be so.
    static ASSETS: RefCell<HashMap<String, (Asset, Instant)>> = RefCell::default();
}

pub(crate) fn asset(ctx: &Context, name: &str) -> Asset {
    let known = ASSETS.with_borrow(|all| all.get(name).copied());
    let asset = known.map_or(Asset::Coming, |(asset, _)| asset);
    if known
        .is_none_or(|it| matches!(asset, Asset::Missing) && it.1.elapsed().as_secs() >= RETRY_SECS)
    {
        note(name, asset);
        let (ctx, name) = (ctx.clone(), name.to_owned());
        spawn_local(async move {
            fetch_asset(&name).await;
            ctx.request_repaint();
        });
    }
    asset
}

/// Gives it as [`asset`] will from then on.
pub(crate) async fn fetch_asset(name: &str) -> Asset {
    // There are only a few, and each is in use until the page closes.
    let asset = download(name).await.map_or(Asset::Missing, |bytes| Asset::Here(bytes.leak()));
    note(name, asset);
    asset
}

fn note(name: &str, asset: Asset) {
    ASSETS.with_borrow_mut(|all| all.insert(name.into(), (asset, Instant::now())));
}

async fn download(name: &str) -> Option<Vec<u8>> {
    let window = web_sys::window()?;
    let address = window.document()?.get_element_by_id(name)?.get_attribute("href")?;
    let answer = JsFuture::from(window.fetch_with_str(&address)).await.ok()?;
    let response = answer.dyn_into().ok().filter(Response::ok)?;
    Some(Uint8Array::new(&JsFuture::from(response.array_buffer().ok()?).await.ok()?).to_vec())
}
