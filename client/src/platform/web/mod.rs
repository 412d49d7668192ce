mod assets;
mod fields;
mod history;
mod host;
mod mirror;
mod page;
mod races;
mod storage;

use egui::{Context, OutputCommand, PlatformOutput, RawInput};
use js_sys::{Array, Float32Array};
use spider_protocol::{RoomCode, ServerUrl};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    ClipboardEvent, Element, HtmlDocument, HtmlElement, HtmlTextAreaElement, ShareData, Window,
};

pub(crate) use self::{
    assets::{asset, fetch_asset},
    fields::cover_field,
    host::Host,
    page::{ask_to_notify, can_vibrate, may_notify, tell_page},
    storage::Storage,
};
use self::{
    history::History,
    mirror::Mirror,
    page::{matches_media, send_page},
    races::RaceFiles,
};
use super::Now;
use crate::sound::Sound;

/// Enough for a bell. The browser converts it to the device's.
const SAMPLE_RATE: u32 = 24_000;

/// The page that the app runs in.
pub struct Platform {
    window: Window,
    /// The canvas, through whose attributes the app and the page's script talk.
    table: Element,
    /// Where the page came from.
    origin: ServerUrl,
    pub(crate) host: Host,
    is_awake: bool,
    probed: bool,
    history: History,
    mirror: Mirror,
    languages: Vec<String>,
    /// The one that the page says it is in.
    language: &'static str,
    is_calling: bool,
    pub(crate) races: RaceFiles,
}

/// This is the browser client.
pub(crate) fn missing_browser_client() -> Option<&'static str> {
    None
}

/// How many seconds the browser's time zone is ahead of UTC at a moment of Unix time.
pub(crate) fn zone_offset(unix_secs: i64) -> i64 {
    -60 * js_sys::Date::new(&(unix_secs as f64 * 1000.0).into()).get_timezone_offset() as i64
}

/// The IANA name of the browser's time zone.
pub(crate) fn zone_name() -> Option<String> {
    let options = js_sys::Intl::DateTimeFormat::default().resolved_options();
    js_sys::Reflect::get(&options, &"timeZone".into()).ok()?.as_string()
}

impl Platform {
    pub(crate) fn new(window: Window, table: Element, origin: ServerUrl, probed: bool) -> Self {
        let (history, races) = (History::new(window.clone()), RaceFiles::default());
        let host = Host(origin.clone());
        let languages =
            window.navigator().languages().iter().filter_map(|it| it.as_string()).collect();
        Self {
            window,
            table,
            origin,
            host,
            is_awake: false,
            probed,
            history,
            mirror: Mirror::default(),
            languages,
            language: "en",
            is_calling: false,
            races,
        }
    }

    pub(crate) fn storage(&self) -> Storage {
        Storage::open(&self.window)
    }

    pub(crate) fn roll(&mut self) -> u64 {
        rand::random()
    }

    pub(crate) fn now(&self) -> Now {
        Now::by_the_system()
    }

    /// A page from a static host has none.
    pub(crate) fn has_server(&self) -> bool {
        self.table.has_attribute("data-has-server")
    }

    /// Uses the old `execCommand`: the clipboard API is absent on plain HTTP, and this one says at
    /// once whether it worked.
    pub(crate) fn copy(&self, _ctx: &Context, text: &str) -> bool {
        let attempt = || {
            let document: HtmlDocument = self.window.document()?.dyn_into().ok()?;
            let focused = document
                .active_element()
                .and_then(|element| element.dyn_into::<HtmlElement>().ok());
            let holder: HtmlTextAreaElement =
                document.create_element("textarea").ok()?.dyn_into().ok()?;
            holder.set_value(text);
            holder.set_read_only(true);
            document.body()?.append_child(&holder).ok()?;
            holder.select();
            let copied = document.exec_command("copy");
            holder.remove();
            if let Some(element) = &focused {
                _ = element.focus();
            }
            copied.ok()
        };
        attempt().unwrap_or(false)
    }

    /// A page can't tell whether a screen reader is there.
    pub(crate) fn needs_the_tree(&self) -> bool {
        true
    }

    /// When the latest press was made. eframe's clock is the page's too.
    pub(crate) fn press_time(&self) -> Option<f64> {
        Some(self.table.get_attribute("data-pressed-ms")?.parse::<f64>().ok()? / 1000.0)
    }

    pub(crate) fn add_input(&mut self, input: &mut RawInput) {
        input.events.extend(self.mirror.take_events());
    }

    pub(crate) fn handle_output(&mut self, ctx: &Context, output: &mut PlatformOutput) {
        if let Some(tree) = &output.accesskit_update {
            self.mirror.show(ctx, tree);
        }
        // Ctrl+C and Ctrl+X are answered through the browser's own event, during which eframe runs
        // a frame. eframe would use the clipboard API, which is absent on plain HTTP.
        output.commands.retain(|command| {
            let OutputCommand::CopyText(text) = command else { return true };
            let event = self.window.event().dyn_into::<ClipboardEvent>().ok();
            let clipboard = event.and_then(|event| event.clipboard_data());
            clipboard.is_none_or(|clipboard| clipboard.set_data("text/plain", text).is_err())
        });
    }

    /// Browsers have a share sheet only on HTTPS or localhost, and not on every system.
    pub(crate) fn can_share(&self) -> bool {
        js_sys::Reflect::has(&self.window.navigator(), &"share".into()).unwrap_or(false)
    }

    /// It fails if the player closes the sheet, which is no news to them.
    pub(crate) fn share(&self, text: &str) {
        let data = ShareData::new();
        data.set_text(text);
        let sharing = JsFuture::from(self.window.navigator().share_with_data(&data));
        wasm_bindgen_futures::spawn_local(async { _ = sharing.await });
    }

    pub(crate) fn public_page(&self, _last_used: Option<&ServerUrl>) -> Option<ServerUrl> {
        Some(self.origin.clone())
    }

    pub(crate) fn prefers_stillness(&self) -> bool {
        matches_media("(prefers-reduced-motion: reduce)")
    }

    pub(crate) fn prefers_contrast(&self) -> bool {
        matches_media("(prefers-contrast: more), (forced-colors: active)")
    }

    /// The user's, with the one that they like best first.
    pub(crate) fn languages(&self) -> &[String] {
        &self.languages
    }

    pub(crate) fn show_language(&mut self, tag: &'static str) {
        if std::mem::replace(&mut self.language, tag) != tag
            && let Some(root) = self.window.document().and_then(|it| it.document_element())
        {
            _ = root.set_attribute("lang", tag);
        }
    }

    /// None, since it would undo the browser's own zoom, which makes the page seem smaller.
    pub(crate) fn magnification(&self, _size: egui::Vec2) -> f32 {
        1.0
    }

    pub(crate) fn play(&self, sound: Sound, volume: f32) {
        let samples = Float32Array::from(&sound.samples(SAMPLE_RATE, volume)[..]);
        send_page("spider-sound", &Array::of2(&samples, &SAMPLE_RATE.into()));
    }

    pub(crate) fn vibrate(&self, pattern: &[u16]) {
        send_page("spider-vibrate", &pattern.iter().copied().map(JsValue::from).collect::<Array>());
    }

    /// If the player is in another tab or window, tells them by this one's title.
    pub(crate) fn call(&mut self, _ctx: &Context, text: &str, notifies: bool) {
        self.is_calling = true;
        send_page("spider-call", &Array::of2(&text.into(), &notifies.into()));
    }

    /// The player is back, or the race is over.
    pub(crate) fn end_call(&mut self, _ctx: &Context) {
        if std::mem::take(&mut self.is_calling) {
            tell_page("spider-end-call");
        }
    }

    /// Keeps the address bar on the room's link, so that it can be shared and reloaded.
    pub(crate) fn show_location(&mut self, room: Option<RoomCode>) {
        let path = room.map_or("/".into(), |room| format!("/r/{room}"));
        self.history.show(format!("{}{path}{}", self.origin.path(), self.query()));
    }

    /// A page may connect only to its own server, so it sends the browser to any other's page.
    /// Says whether it did.
    pub(crate) fn open_elsewhere(&self, server: &ServerUrl, link: &str) -> bool {
        let (page, fragment) = link.split_at(link.find('#').unwrap_or(link.len()));
        *server != self.origin
            && self.window.location().assign(&format!("{page}{}{fragment}", self.query())).is_ok()
    }

    fn query(&self) -> &'static str {
        if self.probed { "?probe" } else { "" }
    }

    /// Whether the browser's Back has been pressed.
    pub(crate) fn take_back(&mut self, ctx: &Context) -> bool {
        let pressed = self.history.take_back();
        if pressed {
            ctx.request_repaint();
        }
        pressed
    }

    /// Has the page reload itself if the server now has another.
    pub(crate) fn check_for_update(&self) {
        tell_page("spider-check-version");
    }

    pub(crate) fn is_probed(&self) -> bool {
        self.probed
    }

    pub(crate) fn publish_probe(&self, json: &str) {
        _ = js_sys::Reflect::set(&self.window, &"spiderProbe".into(), &json.into());
    }

    /// Keeps a phone's screen on while its player thinks, or watches.
    pub(crate) fn keep_awake(&mut self, wanted: bool) {
        if std::mem::replace(&mut self.is_awake, wanted) != wanted {
            _ = self.table.toggle_attribute_with_force("data-racing", wanted);
        }
    }

    /// Nobody depends on a page staying open.
    pub(crate) fn hold_quit(&mut self, _ctx: &Context) {}

    pub(crate) fn wants_to_quit(&self) -> bool {
        false
    }

    pub(crate) fn answer_quit(&mut self, _ctx: &Context, _agreed: bool) {}

    /// `depth` is how many things Back could close.
    pub(crate) fn end_frame(&mut self, depth: usize) {
        self.history.keep_at(depth);
        fields::remove_unused();
    }
}
