//! The desktop app as a host: with no window, at login, and through a tunnel.

use std::fs;

use spider_protocol::*;
use tokio::process::Command;

use crate::support::{
    caddy::ON_LOOPBACK,
    process::{Running, finish},
    screen::Screen,
    stand_ins::{StandIns, has_ended},
    webdriver::{Driven, Make},
    window::Window,
    *,
};

async fn host_a_room(window: &mut Window) -> Invite {
    window.click("Host a race").await;
    window.find("http://").await.label.parse().unwrap()
}

async fn go_home(window: &mut Window) {
    for label in ["Menu", "Leave the room", "Yes, leave"] {
        window.click(label).await;
    }
}

#[tokio::test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
async fn hosting_goes_on_with_the_window_closed_until_the_next_window_stops_it() {
    let mut window = Window::open(&["--name", "Ann"]).await;
    let invite = host_a_room(&mut window).await;
    window.press_close().await;
    window.find("Stop hosting?").await;
    window.screenshot("window-closing").await;
    window.click("Go on hosting with no window").await;
    assert!(window.app.line().await.unwrap().starts_with("Spider Race is hosting"));
    assert!(window.app.line().await.unwrap().contains("--stop-hosting"));
    eventually(async || window.id().await.is_none().then_some(())).await;
    let mut bo = enter(&invite.server, hello(Some(invite.room), "Bo")).await;

    let background = window.open_again(&[]);
    window.find("Bo").await;
    go_home(&mut window).await;
    window.find("This computer is hosting").await;
    window.screenshot("window-hosting").await;
    window.click("Stop hosting").await;
    window.click("Yes, stop").await;
    background.last_line().await;
    until(&mut bo, |session| matches!(session.status(), Status::Reconnecting(2..))).await;
    window.lose("This computer is hosting").await;
}

#[tokio::test]
#[ignore = "needs Xvfb, xdotool, ImageMagick and GLib's gio"]
async fn the_login_entry_hosts_the_same_rooms_and_a_command_stops_both() {
    let mut window = Window::open(&["--name", "Ann"]).await;
    let invite = host_a_room(&mut window).await;
    go_home(&mut window).await;
    window.click("Start when I log in").await;
    let entry = window.computer.home.path().join(".config/autostart/spider-race.desktop");
    eventually(async || entry.exists().then_some(())).await;
    window.app.child.kill().await.unwrap();

    // A desktop starts it so.
    let mut login = Command::new("/usr/bin/gio");
    login.arg("launch").arg(&entry).env_clear().env("HOME", window.computer.home.path());
    let mut login = Running::start(login.stdout(std::process::Stdio::piped()));
    let said = login.line().await.unwrap();
    let mut bo =
        spider_transport::Client::connect(invite.server.clone(), hello(Some(invite.room), "Bo"));
    let is_in =
        tokio::spawn(async move { until(&mut bo, |session| session.room().is_some()).await }).await;
    let again = finish(&mut window.computer.app(&["--background"]), "").await;
    // Nothing may fail before this, since only this ends that process.
    let stopped = finish(&mut window.computer.app(&["--stop-hosting"]), "").await;

    assert_eq!(said, format!("Spider Race is hosting at {}", invite.server));
    assert!(is_in.is_ok() && again.out.contains("hosting already"), "{}{}", again.out, again.err);
    assert_eq!((stopped.status, &*stopped.out), (0, "Hosting has stopped.\n"));
    login.last_line().await;
    assert!(!entry.exists());
}

/// A `cloudflared` that is a TLS proxy on loopback, at the next of two addresses each time.
async fn cloudflared() -> (StandIns, [String; 2]) {
    let programs = StandIns::new();
    let rcgen::CertifiedKey { cert, signing_key } =
        rcgen::generate_simple_self_signed(["127.0.0.1".into()]).unwrap();
    let site = "https://:{$PORT} {\ntls cert.pem key.pem\nreverse_proxy {$SERVER}\n}\n";
    for (name, text) in [
        ("cert.pem", cert.pem()),
        ("key.pem", signing_key.serialize_pem()),
        ("Caddyfile", format!("{ON_LOOPBACK}{site}")),
    ] {
        fs::write(programs.path().join(name), text).unwrap();
    }
    let addresses = [free_address(), free_address()];
    let script = format!(
        "export HOME=$PWD XDG_CONFIG_HOME=$PWD XDG_DATA_HOME=$PWD SERVER=$(tail -n 1 arguments)\n\
         export PORT=$([ $run = 1 ] && echo {} || echo {})\n\
         echo \"INF |  https://127.0.0.1:$PORT  |\" >&2\nexec caddy run 2> /dev/null",
        addresses[0].port(),
        addresses[1].port()
    );
    programs.add("cloudflared", &script).await;
    (programs, addresses.map(|address| format!("https://{address}/r/")))
}

#[tokio::test]
#[ignore = "needs Xvfb, xdotool, ImageMagick, Caddy, WebKit, and SPIDER_WEB=1"]
async fn two_presses_let_a_guest_in_webkit_race_who_is_still_themselves_at_a_new_address() {
    let (programs, links) = cloudflared().await;
    let env = [("PATH", programs.path()), ("SSL_CERT_FILE", &programs.path().join("cert.pem"))];
    let mut ann = Window::open_with(&["--name", "Ann"], &env).await;
    let room = host_a_room(&mut ann).await.room;
    ann.click("Invite over the internet").await;
    ann.screenshot("window-tunnel-offer").await;
    ann.click("Use Cloudflare").await;
    ann.find("Open to the internet, through Cloudflare").await;
    ann.screenshot("window-tunnel-open").await;

    let mut bo = Driven::launch(Make::WebKit, (1050, 720)).await;
    bo.open(&ann.find(&links[0]).await.label).await;
    bo.click("Join").await;
    bo.click("I'm ready").await;
    ann.click("Start race").await;
    bo.play(&[spider_engine::Move::Deal]).await;
    ann.find("2nd: ").await;
    let is_bos = |label: &str| label.contains("(you), ") && label.contains(", 1 move");
    let row =
        bo.watch("their row", |all| all.iter().find(|it| is_bos(&it.label)).cloned()).await.label;
    let (name, board) = (&row["1st: ".len()..row.find(" (you)").unwrap()], bo.board().await);

    programs.kill().await;
    bo.find("Connection lost").await;
    ann.find("Friends need the new link.").await;
    ann.screenshot("window-tunnel-changed").await;
    ann.click("Menu").await;
    ann.click("Players and invite").await;
    ann.find("The address has changed").await;
    let link = ann.find(&links[1]).await.label;
    assert_eq!(link, format!("{}{room}", links[1]));
    ann.key("Escape").await;
    ann.lose("Close").await;
    ann.click("Copy the new link").await;
    ann.lose("Friends need the new link.").await;

    // At the new address the browser has no token, so the host vouches for them.
    bo.open(&link).await;
    bo.screenshot("webkit-new-address").await;
    bo.click("I've been here before").await;
    bo.type_into("Your name there", name).await;
    bo.click("Ask").await;
    bo.find("Your request is number").await;
    ann.find("Answer request").await;
    ann.screenshot("window-claim-in-a-race").await;
    for label in ["Answer request", &format!("It is {name}"), "Let them in as"] {
        ann.click(label).await;
    }
    assert_eq!(bo.board().await, board);
    bo.play(&[spider_engine::Move::Deal]).await;
    let has_moved = |label: &str| label.contains(name) && label.contains(", 2 moves");
    ann.watch("their second move", |all| all.iter().any(|it| has_moved(&it.label)).then_some(()))
        .await;

    let tunnel = programs.read("id").await;
    ann.app.child.kill().await.unwrap();
    eventually(async || has_ended(&tunnel).then_some(())).await;
}
