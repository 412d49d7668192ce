//! The page's language, and how it calls a player who is in another tab.

use serde_json::json;

use super::Host;
use crate::support::{chromium::*, screen::Screen, *};

/// The languages and fonts that the page has fetched.
const FETCHED: &str = "performance.getEntriesByType('resource').flatMap(it => it.name.match(/(\\w+)-\\w+\\.(ftl|ttf)$/)?.[1] ?? [])";

#[tokio::test]
#[ignore = "needs Chromium, and SPIDER_WEB=1"]
async fn the_page_follows_the_browsers_language_and_fetches_only_what_it_needs() {
    let server = server().await;
    let host = Host::open(&server.local_url(), "").await;
    let mut browser = Browser::launch(&["--accept-lang=nl,de-AT,en"]).await;
    let mut tab = browser.open(&host.link, LAPTOP).await;
    tab.click("Beitreten").await;
    tab.find("Ich bin bereit").await;
    assert_eq!(
        tab.eval(&format!("[document.documentElement.lang, {FETCHED}]")).await,
        json!(["de", ["de"]])
    );
    host.say("שלום");
    tab.until(&format!("{FETCHED}.join() == 'de,hebrew'")).await;

    for label in ["Menü", "Einstellungen", "Français"] {
        tab.click(label).await;
    }
    tab.until("document.documentElement.lang == 'fr'").await;
    tab.reload().await;
    tab.find("Menu").await;
    let languages =
        format!("[document.documentElement.lang, {FETCHED}.filter(it => it != 'hebrew')]");
    assert_eq!(tab.eval(&languages).await, json!(["fr", ["fr"]]));
    assert!(tab.errors().is_empty(), "{:?}", tab.errors());
}

#[tokio::test]
#[ignore = "needs Chromium, and SPIDER_WEB=1"]
async fn a_hidden_tab_tells_of_the_start_by_sound_vibration_title_and_notification() {
    let server = server().await;
    let host = Host::open(&server.local_url(), "").await;
    let mut browser = Browser::launch(&[]).await;
    let mut phone = browser.open(&host.link, PHONE).await;
    phone.find("Join").await;
    let spies = "window.felt = new Set();
        const start = AudioBufferSourceNode.prototype.start;
        AudioBufferSourceNode.prototype.start = function () {
            if (this.buffer.getChannelData(0).some(it => it > 0.05) && document.hidden) felt.add('sound');
            start.call(this);
        };
        navigator.vibrate = () => felt.add('vibration');
        window.Notification = class extends EventTarget {
            static permission = 'default';
            static requestPermission() { this.permission = 'granted' }
            constructor(title, { body }) { super(); felt.add(body) }
            close() {}
        }";
    phone.reload_with(spies).await;
    phone.click("Settings").await;
    phone.reach("Notify me").await;
    for label in ["Close", "Join", "I'm ready"] {
        phone.click(label).await;
    }
    phone.find("I'm not ready").await;

    let cover = browser.open("about:blank", PHONE).await;
    phone.until("document.hidden").await;
    host.start();
    phone.until("document.title == 'The race is starting · Spider Race'").await;
    phone.until("['sound', 'vibration', 'The race is starting'].every(it => felt.has(it))").await;
    cover.close().await;
    phone.call("Page.bringToFront", json!({})).await;
    phone.until("document.title == 'Spider Race'").await;
}
