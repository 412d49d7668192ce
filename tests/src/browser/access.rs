//! The page as a screen reader has it: by the roles and names that the browser works out.

use serde_json::{Value, json};
use spider_engine::Move;

use super::{Host, QUICK_DEAL};
use crate::support::{chromium::*, screen::Screen, *};

const AXE: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../tools/compare/node_modules/axe-core/axe.min.js");

struct Reader(Tab);

impl Reader {
    /// The node with this role and name, or else one whose name starts so.
    async fn find(&mut self, role: &str, name: &str) -> Value {
        println!("{role}: {name}");
        eventually(async || {
            let mut tree = self.0.call("Accessibility.getFullAXTree", json!({})).await;
            let name_of =
                |node: &Value| node["name"]["value"].as_str().unwrap_or_default().to_owned();
            let nodes = tree["nodes"].as_array_mut().unwrap().drain(..);
            let named =
                nodes.filter(|it| it["role"]["value"] == role && name_of(it).starts_with(name));
            named.min_by_key(|node| name_of(node) != name)
        })
        .await
    }

    async fn call_on(&mut self, role: &str, name: &str, function: &str) {
        let node = self.find(role, name).await;
        let found = self
            .0
            .call("DOM.resolveNode", json!({"backendNodeId": node["backendDOMNodeId"]}))
            .await;
        let call =
            json!({"objectId": found["object"]["objectId"], "functionDeclaration": function});
        self.0.call("Runtime.callFunctionOn", call).await;
    }

    async fn press(&mut self, name: &str) {
        self.call_on("button", name, "function () { this.focus(); this.click() }").await;
    }

    async fn write(&mut self, field: &str, text: &str) {
        self.call_on("textbox", field, "function () { this.focus(); this.select() }").await;
        self.0.call("Input.insertText", json!({"text": text})).await;
    }

    async fn key(&mut self, key: &str, code: u8) {
        let text = if key == "Enter" { "\r" } else { "" };
        for kind in ["keyDown", "keyUp"] {
            let event =
                json!({"type": kind, "key": key, "windowsVirtualKeyCode": code, "text": text});
            self.0.call("Input.dispatchKeyEvent", event).await;
        }
    }

    async fn hears(&mut self, words: &str) {
        println!("hears: {words}");
        self.0
            .until(&format!(
                "document.querySelector('[aria-live]').textContent.includes({words:?})"
            ))
            .await;
    }

    /// Waits for a screen, and runs all of axe's usual rules on it.
    async fn audit(&mut self, role: &str, name: &str) {
        self.find(role, name).await;
        if self.0.eval("'axe' in window").await != true {
            self.0.eval(&std::fs::read_to_string(AXE).expect("run npm ci in tools/compare")).await;
        }
        let run = "axe.run().then(it => [it.passes.length > 9, ...it.violations.map(it => it.id + it.nodes[0].html)])";
        assert_eq!(self.0.eval(run).await, json!([true]), "at {name}");
    }

    /// Opens a dialog, audits it, and closes it.
    async fn audit_dialog(&mut self, button: &str, name: &str) {
        self.press(button).await;
        self.audit("dialog", name).await;
        self.press("Close").await;
        self.0.until("!mirror.role").await;
    }
}

#[tokio::test]
#[ignore = "needs Chromium, axe, and SPIDER_WEB=1"]
async fn a_whole_race_is_played_by_roles_and_names_and_axe_faults_no_screen_of_it() {
    let server = server().await;
    let host = Host::open(&server.local_url(), "").await;
    let (line, mut game) = (host.shorten_to(1), game(QUICK_DEAL));
    let mut browser = Browser::launch(&[]).await;
    let mut reader = Reader(browser.open(&host.link, LAPTOP).await);
    reader.0.find("You are invited").await;
    reader.audit("textbox", "Your name").await;
    reader.write("Your name", "Ann").await;
    reader.press("Join").await;
    reader.audit("StaticText", "Ann (you)").await;
    for (button, name) in [
        ("Menu", "Menu"),
        ("Members", "This room"),
        ("Room settings", "Room settings"),
        ("Chat", "Chat"),
    ] {
        reader.audit_dialog(button, name).await;
    }
    reader.press("I'm ready").await;
    reader.find("button", "I'm not ready").await;
    host.say("Good to see you");
    reader.hears("Host: Good to see you").await;
    host.start();
    reader.audit("button", "Stock: 5 rows left").await;
    reader.audit_dialog("Legal moves", "Legal moves").await;

    for next in line {
        let (made, board) = (game.view().moves(), game.board().clone());
        reader.find("StaticText", &format!("Moves: {made}")).await;
        game.play(next).unwrap();
        let Move::Shift(shift) = next else {
            reader.press("Stock").await;
            continue;
        };
        let (from, to, count) = shift.parts();
        let card = board.check_pick(from, count).unwrap().name();
        if board.best_shift(from, count) == Ok(shift) {
            let depth = board.columns()[from].len() + 1 - count;
            reader.press(&format!("Column {}, card {depth}: {card}", from + 1)).await;
        } else {
            reader.press("Legal moves").await;
            reader.press(&format!("Column {} to {}: {card}", from + 1, to + 1)).await;
        }
        reader.hears(&format!("{card} to column {}", to + 1)).await;
        if game.board().columns()[from].face_down() < board.columns()[from].face_down()
            && game.board().runs() == 0
        {
            let turned = game.board().check_pick(from, 1).unwrap().name();
            reader.hears(&format!("Column {} shows {turned}", from + 1)).await;
        }
    }
    reader.hears("You win!").await;
    reader.audit("heading", "Race 1 results").await;
    reader.press("Watch the replay").await;
    reader.audit("heading", "Race 1 replay").await;
    reader.press("Done").await;
    reader.press("Review my game").await;
    reader.audit("image", "Chart of the chance").await;
}

#[tokio::test]
#[ignore = "needs Chromium, axe, and SPIDER_WEB=1"]
async fn axe_faults_no_screen_of_solo_play_and_the_keys_reach_them() {
    let server = server().await;
    let mut browser = Browser::launch(&[]).await;
    let mut reader = Reader(browser.open(&server.local_url().to_string(), LAPTOP).await);
    reader.audit("button", "Host a race").await;
    for (button, name) in [
        ("Settings", "Settings"),
        ("How to play", "How to play"),
        ("Statistics", "Statistics"),
        ("Other deals", "New game"),
    ] {
        reader.audit_dialog(button, name).await;
    }
    for (button, heading) in [("Lesson", "Lesson: 1 of"), ("Puzzles", "Puzzle 1")] {
        reader.press(button).await;
        reader.audit("heading", heading).await;
        reader.press("Done").await;
    }
    reader.press("New game").await;
    reader.audit("button", "Best move").await;

    reader.0.eval("table.focus()").await;
    reader.key("Tab", 9).await;
    reader.key("Enter", 13).await;
    reader.audit("dialog", "Menu").await;
    reader.key("Escape", 27).await;
    reader.0.until("document.activeElement.textContent == 'Menu' && !mirror.role").await;
    reader.key("r", 82).await;
    reader.hears("Column 10: ").await;
    reader.key("d", 68).await;
    reader.hears("A row is dealt").await;
    reader.0.find("Moves: 1").await;
    assert!(reader.0.errors().is_empty(), "{:?}", reader.0.errors());
}

#[tokio::test]
#[ignore = "needs Chromium, and SPIDER_WEB=1"]
async fn two_fingers_zoom_the_page_and_move_no_card() {
    let server = server().await;
    let mut browser = Browser::launch(&[]).await;
    let mut phone =
        browser.open(&format!("{}/?deal={QUICK_DEAL}", server.local_url()), PHONE).await;
    let (board, (x, y)) = (phone.board().await, phone.grip(4, 1).await);
    let fingers = |apart: f64| [(x - apart, y), (x + apart, y)];
    phone.touch("touchStart", &fingers(20.0)).await;
    for step in 1..=10 {
        phone.touch("touchMove", &fingers(20.0 + 10.0 * f64::from(step))).await;
    }
    phone.touch("touchEnd", &[]).await;
    phone.until("visualViewport.scale > 1.5").await;
    assert_eq!(phone.board().await, board);
}
