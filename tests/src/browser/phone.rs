//! What a phone's browser does that Chromium here does not. Each is put in as its maker documents it.

use serde_json::json;

use super::Host;
use crate::support::{chromium::*, screen::Screen, *};

fn edges(element: &str) -> String {
    format!("(r => [r.left, r.top, r.right, r.bottom])({element}.getBoundingClientRect())")
}

#[tokio::test]
#[ignore = "needs Chromium, and SPIDER_WEB=1"]
async fn the_screen_is_kept_awake_in_a_race_and_only_then() {
    let server = server().await;
    let host = Host::open(&server.local_url(), "").await;
    let mut browser = Browser::launch(&[]).await;
    let mut phone = browser.join(&host.link, PHONE).await;
    let count = "window.locks = 0; WakeLock.prototype.request = async () => (locks++, { release: async () => locks-- })";
    phone.eval(count).await;
    phone.click("I'm ready").await;
    phone.find("I'm not ready").await;
    assert_eq!(phone.eval("locks").await, 0);
    host.start();
    phone.until("locks == 1").await;

    let cover = browser.open("about:blank", PHONE).await;
    phone.until("document.hidden && locks == 0").await;
    cover.close().await;
    phone.call("Page.bringToFront", json!({})).await;
    phone.until("locks == 1").await;
    for label in ["Menu", "Give up", "Yes, give up"] {
        phone.click(label).await;
    }
    phone.until("locks == 0").await;
}

#[tokio::test]
#[ignore = "needs Chromium, and SPIDER_WEB=1"]
async fn the_page_keeps_clear_of_a_notch_and_stays_above_a_keyboard_that_covers_it() {
    let server = server().await;
    let mut browser = Browser::launch(&[]).await;
    let mut phone = browser.open(&server.local_url().to_string(), PHONE_ON_ITS_SIDE).await;
    let insets = json!({"insets": {"top": 0, "left": 47, "right": 47, "bottom": 21}});
    phone.call("Emulation.setSafeAreaInsetsOverride", insets).await;
    phone.until("window.spiderProbe != null && table.clientWidth == 750").await;
    assert_eq!(phone.eval(&edges("table")).await, json!([47, 0, 797, 369]));
    phone.screenshot("phone-notch").await;
    let painted = phone
        .watch("the field", |all| all.iter().rfind(|it| it.label == "Your name").cloned())
        .await
        .centre;
    let field = edges("document.querySelector('.cover[aria-label=\"Your name\"]')");
    let [left, _, right, _]: [f64; 4] = serde_json::from_value(phone.eval(&field).await).unwrap();
    assert!(
        (f64::midpoint(left, right) - 47.0 - painted.0).abs() < 2.0,
        "{left} {right} {painted:?}"
    );

    // Safari leaves the layout as it is, and shrinks and pans the visual viewport.
    phone.eval("document.querySelector('.cover[aria-label=\"Your name\"]').focus()").await;
    let keyboard = "Object.defineProperties(visualViewport, { height: { value: 150, configurable: true }, \
                    offsetTop: { value: 30, configurable: true } }); visualViewport.dispatchEvent(new Event('resize'))";
    phone.eval(keyboard).await;
    assert_eq!(phone.eval(&edges("table")).await, json!([47, 30, 797, 180]));
    phone.until(&format!("(([, top, , bottom]) => top >= 29 && bottom <= 181)({field})")).await;
    phone.eval("delete visualViewport.height; delete visualViewport.offsetTop; visualViewport.dispatchEvent(new Event('resize'))").await;
    assert_eq!(phone.eval(&edges("table")).await, json!([47, 0, 797, 369]));
}

#[tokio::test]
#[ignore = "needs Chromium, and SPIDER_WEB=1"]
async fn a_browser_that_is_too_old_or_has_no_webassembly_is_told_so() {
    let server = server().await;
    let mut browser = Browser::launch(&[]).await;
    for (missing, told) in [("structuredClone", "too old"), ("WebAssembly", "Lockdown Mode")] {
        let mut phone = browser.open(&server.local_url().to_string(), PHONE).await;
        phone.find("Host a race").await;
        phone.reload_with(&format!("delete window.{missing}")).await;
        phone.until(&format!("document.body.innerText.includes('{told}')")).await;
        phone.screenshot("phone-too-old").await;
        assert_eq!(
            phone.eval("performance.getEntries().some(it => it.name.endsWith('.wasm'))").await,
            false
        );
    }
}
