//! The page's address.

use egui::Event;
use spider_protocol::{Challenge, ServerUrl};
use wasm_bindgen::JsCast;
use web_sys::UrlSearchParams;

use crate::{
    App, Launch, Platform,
    app::settings,
    platform::{Asset, fetch_asset, tell_page},
    store::SavedSeat,
    typed,
    words::Explain,
};

/// Runs the app on the page's canvas, and tells the page's script how that went.
pub fn run() {
    wasm_bindgen_futures::spawn_local(async {
        tell_page(if start().await.is_some() { "spider-started" } else { "spider-failed" });
    });
}

async fn start() -> Option<()> {
    let window = web_sys::window()?;
    let table = window.document()?.get_element_by_id("table")?;
    let (canvas, location) = (table.clone().dyn_into().ok()?, window.location());
    let origin: ServerUrl = table.get_attribute("data-base")?.parse().ok()?;
    let query = UrlSearchParams::new_with_str(&location.search().ok()?).ok()?;
    let mut platform = Platform::new(window, table, origin.clone(), query.has("probe"));
    // The first frame is in the player's language already, as is any complaint about the address.
    let language = settings::first_language(&platform);
    if let Some(name) = language.missing_file()
        && let Asset::Here(file) = fetch_asset(&name).await
    {
        language.learn(file);
        language.speak();
    }

    let (path, fragment) = (location.pathname().ok()?, location.hash().ok()?);
    let path = path.strip_prefix(origin.path()).unwrap_or(&path);
    let path = js_sys::decode_uri_component(path).map_or(path.into(), String::from);
    let address = format!("{origin}{path}{fragment}");
    let is_home = matches!(&*path, "/" | "/index.html") && !Challenge::is_meant_by(&address);
    let link = (!is_home).then(|| typed::link(&address)).transpose();
    let deal = query.get("deal").as_deref().map(typed::deal_code).transpose();
    let launch = match (link, deal) {
        (Ok(link), Ok(deal)) => {
            Launch { deal, carried: SavedSeat::carried_by(&fragment), ..Launch::by(link) }
        }
        (Err(fault), _) if Challenge::is_meant_by(&address) => {
            Launch { problem: Some(fault), ..Launch::default() }
        }
        (Err(fault), _) => {
            Launch { problem: Some(t!("that-link-is-not", fault)), ..Launch::default() }
        }
        (_, Err(fault)) => Launch { problem: Some(fault.explain()), ..Launch::default() },
    };
    let room = launch.invite.as_ref().map(|invite| invite.room);
    // A personal link stays in the address bar until it has worked, so that a reload can try again.
    if launch.personal.is_none() {
        platform.show_location(room);
    }
    let create = |context: &eframe::CreationContext<'_>| {
        Ok(Box::new(App::new(&context.egui_ctx, platform, launch)) as Box<dyn eframe::App>)
    };
    let should_prevent_default = Box::new(|event: &Event| !may_zoom(event) && is_cancelable());
    let options = eframe::WebOptions { should_prevent_default, ..Default::default() };
    eframe::WebRunner::new().start(canvas, options, Box::new(create)).await.ok()
}

/// Whether it may be part of a pinch, or of the wheel with Ctrl, which are the browser's to act on.
fn may_zoom(event: &Event) -> bool {
    match event {
        Event::PointerButton { pressed, .. } => *pressed,
        Event::MouseWheel { modifiers, .. } => modifiers.ctrl,
        Event::PointerMoved(_) | Event::Zoom(_) | Event::Rotate(_) => true,
        _ => false,
    }
}

/// The end of a drag is not, since the browser was left its moves. Trying would log an error.
fn is_cancelable() -> bool {
    let event = web_sys::window().and_then(|it| it.event().dyn_into::<web_sys::Event>().ok());
    event.is_none_or(|event| event.cancelable())
}
