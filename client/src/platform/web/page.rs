//! Asking the browser, and telling the script of the page.

use js_sys::Reflect;
use wasm_bindgen::JsValue;
use web_sys::{CustomEvent, CustomEventInit, Window};

use crate::platform::Permission;

pub(super) fn matches_media(query: &str) -> bool {
    let answer = web_sys::window().and_then(|window| window.match_media(query).ok()?);
    answer.is_some_and(|answer| answer.matches())
}

pub(crate) fn tell_page(name: &str) {
    send_page(name, &JsValue::NULL);
}

pub(super) fn send_page(name: &str, detail: &JsValue) {
    let options = CustomEventInit::new();
    options.set_detail(detail);
    if let (Some(window), Ok(event)) =
        (web_sys::window(), CustomEvent::new_with_event_init_dict(name, &options))
    {
        _ = window.dispatch_event(&event);
    }
}

pub(crate) fn can_vibrate() -> bool {
    let has_motor =
        |window: Window| Reflect::has(&window.navigator(), &"vibrate".into()).unwrap_or(false);
    matches_media("(pointer: coarse)") && web_sys::window().is_some_and(has_motor)
}

/// Browsers notify only on HTTPS or localhost, and an iPhone only for a page that is installed.
pub(crate) fn may_notify() -> Permission {
    let class = Reflect::get(&js_sys::global(), &"Notification".into());
    let answer = class.and_then(|class| Reflect::get(&class, &"permission".into()));
    match answer.ok().and_then(|answer| answer.as_string()).as_deref() {
        Some("granted") => Permission::Granted,
        Some("default") => Permission::NotAsked,
        _ => Permission::Denied,
    }
}

pub(crate) fn ask_to_notify() {
    tell_page("spider-ask-to-notify");
}
