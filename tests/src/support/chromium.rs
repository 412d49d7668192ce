//! Headless Chromium, driven over its debugging socket. Input sent that way is real, trusted input.

use std::{fs, path::Path, process::Stdio, time::Duration};

use base64::{Engine, prelude::BASE64_STANDARD};
use futures::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::{
    net::TcpStream,
    process::{Child, Command},
    time::sleep,
};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async, tungstenite::Message};

use super::{
    patiently,
    screen::{Point, Screen, screenshot_path},
};

/// A made-up name for loopback. Pages there are insecure, as they are at a LAN address.
pub(crate) const LAN_NAME: &str = "spider.test";

#[derive(Clone, Copy)]
pub(crate) struct Device {
    size: (u32, u32),
    pub(crate) density: f64,
    touch: bool,
}

pub(crate) const LAPTOP: Device = Device { size: (1100, 680), density: 1.0, touch: false };
pub(crate) const PHONE: Device = Device { size: (390, 760), density: 2.0, touch: true };
pub(crate) const PHONE_ON_ITS_SIDE: Device = Device { size: (844, 390), ..PHONE };

pub(crate) struct Browser {
    _child: Child,
    authority: String,
    socket: Socket,
    _profile: TempDir,
}

impl Browser {
    pub(crate) async fn launch(flags: &[&str]) -> Self {
        let missing = spider_race_server::missing_browser_client();
        assert_eq!(missing, None, "run this suite with SPIDER_WEB=1");
        let profile = TempDir::new().unwrap();
        let mut chromium = Command::new(std::env::var_os("CHROMIUM").unwrap_or("chromium".into()));
        chromium.args([
            "--headless",
            "--remote-debugging-port=0",
            "--no-first-run",
            "--disable-quic",
            "--mute-audio",
            "--accept-lang=en",
        ]);
        chromium.args(["--disable-background-networking", "--disable-component-update"]);
        chromium
            .args(["--disable-sync", "--no-proxy-server", "--disable-dev-shm-usage"])
            .args(flags);
        chromium.arg(format!(
            "--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        ));
        chromium.arg(format!("--user-data-dir={}", profile.path().display()));
        if Command::new("id").arg("-u").output().await.is_ok_and(|id| id.stdout == b"0\n") {
            chromium.arg("--no-sandbox");
        }
        let child =
            chromium.stderr(Stdio::null()).kill_on_drop(true).spawn().expect("chromium is on PATH");

        let announced = patiently(async {
            loop {
                match fs::read_to_string(profile.path().join("DevToolsActivePort")) {
                    Ok(text) if text.contains('\n') => return text,
                    _ => sleep(Duration::from_millis(50)).await,
                }
            }
        });
        let announced = announced.await;
        let (port, path) = announced.split_once('\n').unwrap();
        let authority = format!("127.0.0.1:{port}");
        let socket = Socket::connect(&format!("ws://{authority}{path}")).await;
        Self { _child: child, authority, socket, _profile: profile }
    }

    pub(crate) async fn download_to(&mut self, folder: &Path) {
        self.socket
            .call(
                "Browser.setDownloadBehavior",
                json!({"behavior": "allow", "downloadPath": folder}),
            )
            .await;
    }

    /// What a paste into another page gives.
    pub(crate) async fn clipboard(&mut self) -> Value {
        let mut notes = self.open("data:text/html,<input id=box autofocus>", LAPTOP).await;
        notes.until("document.activeElement.id == 'box'").await;
        let paste = json!({"type": "keyDown", "commands": ["paste"]});
        notes.call("Input.dispatchKeyEvent", paste).await;
        notes.eval("box.value").await
    }

    /// Opens an invite link, and takes the name that is suggested.
    pub(crate) async fn join(&mut self, link: &str, device: Device) -> Tab {
        let mut tab = self.open(link, device).await;
        tab.click("Join").await;
        tab
    }

    /// Opens a tab in front of the others.
    pub(crate) async fn open(&mut self, url: &str, device: Device) -> Tab {
        self.open_with(url, device, "").await
    }

    /// The same, with a script that runs before the page's own.
    pub(crate) async fn open_with(&mut self, url: &str, device: Device, script: &str) -> Tab {
        let target = self.socket.call("Target.createTarget", json!({"url": "about:blank"})).await;
        let id = target["targetId"].as_str().unwrap();
        let socket = Socket::connect(&format!("ws://{}/devtools/page/{id}", self.authority)).await;
        let mut tab = Tab { socket, device };
        tab.emulate(device).await;
        tab.call("Log.enable", json!({})).await;
        // Frames are drawn in software here, so animation would only slow the tests down.
        let still = json!({"features": [{"name": "prefers-reduced-motion", "value": "reduce"}]});
        tab.call("Emulation.setEmulatedMedia", still).await;
        if !script.is_empty() {
            tab.run_first(script).await;
        }
        let (url, fragment) = url.split_at(url.find('#').unwrap_or(url.len()));
        let url = format!("{url}{}probe{fragment}", if url.contains('?') { '&' } else { '?' });
        tab.call("Page.navigate", json!({"url": url})).await;
        tab
    }
}

pub(crate) struct Tab {
    socket: Socket,
    device: Device,
}

impl Tab {
    pub(crate) async fn call(&mut self, method: &str, params: Value) -> Value {
        self.socket.call(method, params).await
    }

    pub(crate) async fn emulate(&mut self, device: Device) {
        self.device = device;
        let Device { size: (width, height), density, touch } = device;
        let metrics = json!({"width": width, "height": height, "deviceScaleFactor": density, "mobile": touch});
        self.call("Emulation.setDeviceMetricsOverride", metrics).await;
        self.call("Emulation.setTouchEmulationEnabled", json!({"enabled": touch})).await;
    }

    /// Null while the page is between documents.
    pub(crate) async fn eval(&mut self, script: &str) -> Value {
        let params = json!({"expression": script, "returnByValue": true, "awaitPromise": true});
        self.socket.try_call("Runtime.evaluate", params).await["result"]["result"]["value"].take()
    }

    pub(crate) async fn until(&mut self, condition: &str) {
        patiently(async {
            while self.eval(condition).await != true {
                sleep(Duration::from_millis(50)).await;
            }
        })
        .await;
    }

    pub(crate) async fn reload(&mut self) {
        self.eval("window.old = true").await;
        self.call("Page.reload", json!({})).await;
        self.until("!window.old").await;
    }

    /// Reloads the page with a script that runs before its own.
    pub(crate) async fn reload_with(&mut self, script: &str) {
        self.run_first(script).await;
        self.reload().await;
    }

    async fn run_first(&mut self, script: &str) {
        self.call("Page.enable", json!({})).await;
        self.call("Page.addScriptToEvaluateOnNewDocument", json!({"source": script})).await;
    }

    pub(crate) async fn close(mut self) {
        let target = self.call("Target.getTargetInfo", json!({})).await;
        self.call("Target.closeTarget", json!({"targetId": target["targetInfo"]["targetId"]}))
            .await;
    }

    /// Puts down, moves or lifts fingers: `touchStart`, `touchMove` or `touchEnd`.
    pub(crate) async fn touch(&mut self, kind: &str, fingers: &[Point]) {
        let finger = |(id, (x, y))| json!({"id": id, "x": x, "y": y});
        let points: Vec<_> = fingers.iter().copied().enumerate().map(finger).collect();
        self.call("Input.dispatchTouchEvent", json!({"type": kind, "touchPoints": points})).await;
    }

    /// Scrolls a page until something is well in view, and presses it.
    pub(crate) async fn reach(&mut self, label: &str) {
        let (width, height) = (f64::from(self.device.size.0), f64::from(self.device.size.1));
        // A dialog that is just closing may take the wheel. What stays at the top is in the title bar.
        for top in [60.0, 0.0, 0.0] {
            let (_, y) = self.find(label).await.centre;
            if (top..height - 80.0).contains(&y) {
                break;
            }
            let wheel = json!({"type": "mouseWheel", "x": width / 2.0, "y": height / 2.0, "deltaX": 0, "deltaY": y - height / 2.0});
            self.call(
                "Input.dispatchMouseEvent",
                json!({"type": "mouseMoved", "x": width / 2.0, "y": height / 2.0}),
            )
            .await;
            self.call("Input.dispatchMouseEvent", wheel).await;
            sleep(Duration::from_secs(1)).await;
        }
        self.click(label).await;
    }

    /// Types as a phone's keyboard does: text arrives with no key presses.
    pub(crate) async fn type_into(&mut self, field: &str, text: &str) {
        let input = format!("document.querySelector('.cover[aria-label=\"{field}\"]')");
        self.until(&format!("{input} != null")).await;
        let at = self
            .eval(&format!(
                "(r => [r.x + 20, r.y + r.height / 2])({input}.getBoundingClientRect())"
            ))
            .await;
        self.touch("touchStart", &[serde_json::from_value(at).unwrap()]).await;
        self.touch("touchEnd", &[]).await;
        self.until(&format!("document.activeElement == {input}")).await;
        self.eval("document.activeElement.select()").await;
        self.call("Input.insertText", json!({"text": text})).await;
    }

    /// What the browser has complained of, such as a breach of the content security policy.
    pub(crate) fn errors(&self) -> Vec<&Value> {
        let entries = self.socket.events.iter().map(|event| &event["params"]["entry"]);
        entries.filter(|entry| entry["level"] == "error").map(|entry| &entry["text"]).collect()
    }

    /// Presses something that opens the browser's file picker, and picks a file in it.
    pub(crate) async fn pick_file(&mut self, button: &str, path: &Path) {
        self.call("Page.enable", json!({})).await;
        self.call("Page.setInterceptFileChooserDialog", json!({"enabled": true})).await;
        self.reach(button).await;
        let opened = patiently(async {
            loop {
                self.eval("0").await;
                if let Some(event) = self
                    .socket
                    .events
                    .iter()
                    .find(|event| event["method"] == "Page.fileChooserOpened")
                {
                    return event["params"]["backendNodeId"].clone();
                }
            }
        });
        let input = opened.await;
        self.call("DOM.setFileInputFiles", json!({"backendNodeId": input, "files": [path]})).await;
    }
}

impl Screen for Tab {
    async fn probe(&mut self) -> Option<String> {
        self.eval("window.spiderProbe").await.as_str().map(String::from)
    }

    async fn drag(&mut self, from: Point, to: Point) {
        let steps = [
            ("mousePressed", "touchStart", from),
            ("mouseMoved", "touchMove", to),
            ("mouseReleased", "touchEnd", to),
        ];
        for (mouse, touch, (x, y)) in steps {
            if self.device.touch {
                self.touch(touch, &[(x, y)]).await;
            } else {
                let event =
                    json!({"type": mouse, "x": x, "y": y, "button": "left", "clickCount": 1});
                self.call("Input.dispatchMouseEvent", event).await;
            }
        }
    }

    async fn capture(&mut self, name: &str) {
        let shot = self.call("Page.captureScreenshot", json!({})).await;
        let png = BASE64_STANDARD.decode(shot["data"].as_str().unwrap()).unwrap();
        fs::write(screenshot_path(name), png).unwrap();
    }
}

struct Socket {
    stream: WebSocketStream<MaybeTlsStream<TcpStream>>,
    /// All that the browser has said unasked.
    events: Vec<Value>,
}

impl Socket {
    async fn connect(url: &str) -> Self {
        Self { stream: connect_async(url).await.unwrap().0, events: Vec::new() }
    }

    async fn call(&mut self, method: &str, params: Value) -> Value {
        let mut reply = self.try_call(method, params).await;
        assert!(reply["error"].is_null(), "{method}: {reply}");
        reply["result"].take()
    }

    async fn try_call(&mut self, method: &str, params: Value) -> Value {
        let mut request = json!({"id": 1, "method": method});
        request["params"] = params;
        self.stream.send(Message::text(request.to_string())).await.unwrap();
        loop {
            let frame = patiently(self.stream.next()).await.unwrap().unwrap();
            let message: Value = serde_json::from_slice(&frame.into_data()).unwrap();
            if message["id"] == 1 {
                return message;
            }
            self.events.push(message);
        }
    }
}
