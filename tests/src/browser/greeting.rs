//! The way in: the page before the client has loaded, and a cluster's other nodes.

use serde_json::json;
use spider_protocol::{ClientMessage, Session};

use crate::{
    cluster::two_nodes,
    support::{chromium::*, postgres::Database, screen::Screen, *},
};

/// The client's download waits for `letIn()`.
const HOLD: &str = "const real = fetch, held = new Promise(done => window.letIn = done);
    window.fetch = (...it) => String(it[0]).endsWith('.wasm') ? held.then(() => real(...it)) : real(...it)";

async fn greeted(browser: &mut Browser, link: &str, name: &str) -> Tab {
    let mut tab = browser.open_with(link, PHONE, HOLD).await;
    tab.until("window.greeting?.checkVisibility() && 'letIn' in window").await;
    tab.eval("greeting.elements.name.select()").await;
    tab.call("Input.insertText", json!({"text": name})).await;
    tab
}

fn has(name: &str) -> impl Fn(&Session) -> bool {
    move |session| session.room().unwrap().members.iter().any(|it| it.name.as_str() == name)
}

#[tokio::test]
#[ignore = "needs Chromium, and SPIDER_WEB=1"]
async fn a_guest_who_joins_before_the_client_has_loaded_is_let_in_and_is_not_asked_again() {
    let server = server().await;
    let [mut ann] = room(&server.local_url(), ["Ann"]).await;
    let code = room_of(&ann).unwrap();
    let link = format!("{}/r/{}.", server.local_url(), code.to_string().to_lowercase());
    let mut browser = Browser::launch(&["--accept-lang=de-AT"]).await;
    let mut tab = greeted(&mut browser, &link, "Łucja <b>").await;
    let shown = tab.eval("document.documentElement.lang + ' ' + greeting.innerText").await;
    assert!(shown.as_str().unwrap().starts_with(&format!("de Raum {code}\n\nDu bist")), "{shown}");
    tab.capture("phone-greeting").await;
    tab.eval("greeting.querySelector('button').click(), letIn()").await;
    until(&mut ann, has("Łucja <b>")).await;
    tab.find("Łucja").await;
    tab.until("performance.getEntries().some(it => it.name.includes('/bold-'))").await;
    tab.screenshot("phone-greeted").await;
    assert_eq!(tab.errors(), [""; 0]);

    let mut again = browser.open_with(&link, PHONE, HOLD).await;
    again.until("document.readyState == 'complete' && !!window.greeting").await;
    assert_eq!(again.eval("greeting.hidden").await, true);
}

#[tokio::test]
#[ignore = "needs Chromium, and SPIDER_WEB=1"]
async fn a_name_that_is_half_typed_when_the_client_starts_can_be_finished() {
    let server = server().await;
    let [mut ann] = room(&server.local_url(), ["Ann"]).await;
    let link = format!("{}/r/{}", server.local_url(), room_of(&ann).unwrap());
    let mut browser = Browser::launch(&[]).await;
    let mut tab = greeted(&mut browser, &link, "Mari").await;
    tab.eval("letIn()").await;
    tab.find("You are invited").await;
    tab.call("Input.insertText", json!({"text": "anne"})).await;
    tab.click("Join").await;
    until(&mut ann, has("Marianne")).await;
}

#[tokio::test]
#[ignore = "needs Chromium and PostgreSQL, and SPIDER_WEB=1"]
async fn a_page_goes_straight_to_its_rooms_node_and_keeps_its_own_address() {
    let database = Database::start();
    let ([owner, other], direct) = two_nodes(&database).await;
    let [ann] = room(&owner.local_url(), ["Ann"]).await;
    let link = format!("{}/r/{}", other.local_url(), room_of(&ann).unwrap());
    let mut browser = Browser::launch(&[]).await;
    let mut tab = browser.join(&link, LAPTOP).await;
    tab.find("Ann").await;
    assert_eq!((direct.links().len(), tab.errors().len()), (1, 0));
    assert_eq!(tab.eval("location.origin").await, other.local_url().to_string());
}

#[tokio::test]
#[ignore = "needs Chromium, and SPIDER_WEB=1"]
async fn an_idle_or_hidden_page_draws_nothing() {
    const COUNT: &str = "const gl = WebGL2RenderingContext.prototype, clear = gl.clear;
        window.drawn = 0;
        gl.clear = function (mask) { drawn += 1; clear.call(this, mask) }";
    const IS_STILL: &str = "new Promise(done => {
        const before = window.drawn;
        setTimeout(() => done(before > 0 && window.drawn == before), 3000);
    })";
    let server = server().await;
    let mut browser = Browser::launch(&[]).await;
    for (path, shown) in [("/".into(), "Host a race"), (format!("/?deal={DEAL}"), "Stock")] {
        let mut tab =
            browser.open_with(&format!("{}{path}", server.local_url()), PHONE, COUNT).await;
        tab.find(shown).await;
        tab.until(IS_STILL).await;
    }

    let [mut ann] = room(&server.local_url(), ["Ann"]).await;
    let link = format!("{}/r/{}", server.local_url(), room_of(&ann).unwrap());
    let mut tab = browser.join(&link, PHONE).await;
    tab.eval(COUNT).await;
    tab.click("I'm ready").await;
    until(&mut ann, |it| it.room().unwrap().members.iter().any(|member| member.ready)).await;
    ann.request(&ClientMessage::Start);
    tab.find("Stock").await;
    let _cover = browser.open("about:blank", PHONE).await;
    tab.until("document.hidden").await;
    tab.until(IS_STILL).await;
}

#[tokio::test]
#[ignore = "needs Chromium, and SPIDER_WEB=1"]
async fn the_coach_says_that_it_is_loading_and_that_it_cant_be_loaded() {
    const FAIL: &str = "const real = fetch, held = new Promise((_, fail) => window.cutOff = fail);
        window.fetch = (...it) => String(it[0]).endsWith('.bin') ? held : real(...it)";
    let server = server().await;
    let mut browser = Browser::launch(&[]).await;
    let link = format!("{}/?deal={DEAL}", server.local_url());
    let mut tab = browser.open_with(&link, LAPTOP, FAIL).await;
    tab.click("Best move").await;
    tab.find("Loading the coach").await;
    tab.eval("cutOff(new TypeError())").await;
    tab.find("The coach can't be loaded").await;
}
