//! Slips of the hand, and the browser's own buttons and habits.

use std::time::Duration;

use serde_json::json;
use spider_engine::Move;
use spider_protocol::Session;
use tokio::time::sleep;

use super::Host;
use crate::support::{chromium::*, proxy::Proxy, screen::Screen, *};

/// Both taps are made at once. The second reaches the page some time later, as on a busy phone.
const TAP_TWICE: &str = "async (clientX, clientY, lateMs) => {
    const target = document.querySelector('canvas'), bubbles = true;
    const finger = new Touch({ identifier: 1, target, clientX, clientY });
    const pointer = { bubbles, clientX, clientY, pointerType: 'touch', isPrimary: true };
    const taps = [1, 2].map(() => [
        new PointerEvent('pointerdown', pointer),
        new TouchEvent('touchstart', { bubbles, touches: [finger], changedTouches: [finger] }),
        new PointerEvent('pointerup', pointer),
        new TouchEvent('touchend', { bubbles, changedTouches: [finger] }),
    ]);
    for (const tap of taps) {
        tap.forEach((event) => target.dispatchEvent(event));
        if (lateMs) await new Promise((done) => setTimeout(done, lateMs));
    }
}";

#[tokio::test]
#[ignore = "needs Chromium, and SPIDER_WEB=1"]
async fn a_double_tap_deals_one_row_and_a_pinch_or_a_turn_of_the_phone_plays_nothing() {
    let server = server().await;
    let mut browser = Browser::launch(&[]).await;
    let mut phone = browser.open(&format!("{}/?deal={DEAL}", server.local_url()), PHONE).await;
    let dealt = phone.board().await;
    sleep(Duration::from_secs(1)).await;
    let (from, to, _) = game(DEAL).board().shifts().next().unwrap().parts();
    let (from, to) = (phone.grip(from, 1).await, phone.grip(to, 1).await);

    phone.touch("touchStart", &[from]).await;
    phone.touch("touchStart", &[from, (200.0, 600.0)]).await;
    phone.touch("touchMove", &[to, (200.0, 650.0)]).await;
    phone.touch("touchEnd", &[]).await;
    sleep(Duration::from_secs(1)).await;
    phone.call("Emulation.setPageScaleFactor", json!({"pageScaleFactor": 1})).await;

    phone.touch("touchStart", &[from]).await;
    phone.touch("touchMove", &[to]).await;
    let upright = phone.find("Undo").await.centre;
    phone.emulate(PHONE_ON_ITS_SIDE).await;
    phone.watch("the turn", |all| all.iter().all(|it| it.centre != upright).then_some(())).await;
    phone.touch("touchEnd", &[]).await;

    sleep(Duration::from_secs(1)).await;
    assert_eq!(phone.board().await, dealt);
    let (x, y) = phone.find("Stock").await.centre;
    for (rows, late_ms) in [(1, 0), (2, 1500)] {
        phone.eval(&format!("({TAP_TWICE})({x}, {y}, {late_ms})")).await;
        phone.click("Menu").await;
        phone.find("New game…").await;
        assert_eq!(phone.find("Moves: ").await.label, format!("Moves: {rows}"));
        phone.click("Close").await;
        phone.lose("New game…").await;
        sleep(Duration::from_secs(1)).await;
    }
}

#[tokio::test]
#[ignore = "needs Chromium, and SPIDER_WEB=1"]
async fn back_closes_a_sheet_a_menu_and_a_game_in_turn() {
    let server = server().await;
    let mut browser = Browser::launch(&[]).await;
    let mut phone = browser.open(&server.local_url().to_string(), PHONE).await;
    phone.reach("New game").await;
    phone.play(&[Move::Deal]).await;
    for (opening, shown) in [(&["Menu", "Settings"][..], "Reduce motion"), (&["Menu"], "New game…")]
    {
        for label in opening {
            phone.click(label).await;
        }
        phone.find(shown).await;
        phone.until("history.state == 2").await;
        phone.eval("history.back()").await;
        phone.lose(shown).await;
        phone.find("Stock: 4").await;
    }
    phone.eval("history.back()").await;
    phone.find("Resume").await;
}

#[tokio::test]
#[ignore = "needs Chromium, and SPIDER_WEB=1"]
async fn the_first_swipe_scrolls() {
    let server = server().await;
    let mut browser = Browser::launch(&[]).await;
    let mut phone = browser.open(&server.local_url().to_string(), PHONE_ON_ITS_SIDE).await;
    let (_, before) = phone.find("Host a race").await.centre;
    phone.touch("touchStart", &[(10.0, 300.0)]).await;
    for y in [280.0, 250.0, 220.0, 190.0] {
        phone.touch("touchMove", &[(10.0, y)]).await;
    }
    // The finger stops before it lifts, so that nothing but the drag itself scrolls.
    sleep(Duration::from_secs(1)).await;
    phone.touch("touchEnd", &[]).await;
    let has_risen = |it: &screen::Widget| it.label == "Host a race" && it.centre.1 < before - 40.0;
    phone.watch("the page to scroll", |all| all.iter().any(has_risen).then_some(())).await;
}

#[tokio::test]
#[ignore = "needs Chromium, and SPIDER_WEB=1"]
async fn the_enter_that_confirms_a_word_sends_nothing() {
    let server = server().await;
    for device in [LAPTOP, PHONE] {
        let host = Host::open(&server.local_url(), "").await;
        let mut browser = Browser::launch(&[]).await;
        let mut tab = browser.join(&host.link, device).await;
        tab.click("Chat").await;
        tab.click("Message").await;
        tab.until("document.activeElement.tagName == 'INPUT'").await;
        let enter =
            |code| json!({"type": "keyDown", "key": "Enter", "windowsVirtualKeyCode": code});
        let word = json!({"text": "xie", "selectionStart": 3, "selectionEnd": 3});
        for (method, params) in [
            ("Input.imeSetComposition", word),
            ("Input.dispatchKeyEvent", enter(229)),
            ("Input.insertText", json!({"text": "谢"})),
            ("Input.insertText", json!({"text": "!"})),
            ("Input.dispatchKeyEvent", enter(13)),
        ] {
            tab.call(method, params).await;
            sleep(Duration::from_millis(500)).await;
        }
        let is_said = |it: &screen::Widget| it.label.ends_with(": 谢!");
        tab.watch("the whole line", |all| all.iter().any(is_said).then_some(())).await;
    }
}

/// Chrome runs a long-hidden tab's timers once a minute. Here they run only on `tick()`.
const HOLD_TIMERS: &str = "
    const due = new Map(), { setTimeout: set, clearTimeout: clear } = window;
    window.setTimeout = (call, ms) => { const id = set(() => due.set(id, call), ms); return id };
    window.clearTimeout = (id) => { clear(id); due.delete(id) };
    window.tick = () => [...due].forEach(([id, call]) => due.delete(id) && call());";

#[tokio::test]
#[ignore = "needs Chromium, and SPIDER_WEB=1"]
async fn a_hidden_tab_needs_no_timer_to_greet_the_server() {
    let server = server().await;
    let proxy = Proxy::to(server.address()).await;
    let [mut ann] = room(&server.local_url(), ["Ann"]).await;
    let mut browser = Browser::launch(&[]).await;
    let mut tab =
        browser.join(&format!("{}/r/{}", proxy.url, room_of(&ann).unwrap()), LAPTOP).await;
    tab.find("Lobby").await;
    let _cover = browser.open("about:blank", LAPTOP).await;
    tab.until("document.hidden").await;
    tab.eval(HOLD_TIMERS).await;
    // The timers that were set before run out.
    sleep(Duration::from_secs(6)).await;

    let is_away = |session: &Session| session.room().unwrap().members.iter().any(|it| it.away);
    let links = proxy.links();
    links.iter().for_each(proxy::Link::cut);
    until(&mut ann, is_away).await;
    patiently(async {
        while proxy.links().len() == links.len() {
            tab.eval("tick()").await;
            sleep(Duration::from_secs(2)).await;
        }
    })
    .await;
    until(&mut ann, |session| !is_away(session)).await;
}

#[tokio::test]
#[ignore = "needs Chromium, and SPIDER_WEB=1"]
async fn a_page_that_has_time_only_for_frames_keeps_its_connection() {
    const HOLD_MESSAGES: &str = "window.waiting = null;
        const real = Object.getOwnPropertyDescriptor(WebSocket.prototype, 'onmessage');
        Object.defineProperty(WebSocket.prototype, 'onmessage', { set(call) {
            real.set.call(this, call && (it => waiting ? waiting.push(() => call(it)) : call(it)));
        } })";
    let server = server().await;
    let host = Host::open(&server.local_url(), "").await;
    let mut browser = Browser::launch(&[]).await;
    let mut tab = browser.open_with(&host.link, LAPTOP, HOLD_MESSAGES).await;
    tab.click("Join").await;
    tab.find("Lobby").await;
    tab.eval("window.closes = 0, WebSocket.prototype.close = () => closes += 1").await;
    tab.eval(HOLD_TIMERS).await;
    // The timers that were set before run out.
    sleep(Duration::from_secs(6)).await;

    tab.eval("waiting = []").await;
    // For longer than a ping and its answer may take.
    for x in 0..12 {
        tab.call("Input.dispatchMouseEvent", json!({"type": "mouseMoved", "x": x, "y": 0})).await;
        sleep(Duration::from_secs(1)).await;
    }
    tab.eval("waiting.forEach(call => call()), waiting = null").await;
    assert_eq!(tab.eval("closes").await, 0);
    tab.click("I'm ready").await;
    tab.find("I'm not ready").await;
}
