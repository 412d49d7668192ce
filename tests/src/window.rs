//! The desktop app, as a real process with a real window.

use spider_engine::Move;
use spider_protocol::{ClientMessage, Configure, Text};

use crate::support::{screen::Screen, window::Window, *};

#[cfg(target_os = "linux")]
#[tokio::test]
async fn with_no_display_the_app_says_so_and_names_what_does_run() {
    let mut app = process::command("spider-race", &[]);
    app.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    let refused = process::finish(&mut app, "").await;
    assert_eq!(refused.status, 1);
    for words in ["there is no display", "spider-race-server", "spider-tools demo"] {
        assert!(refused.err.contains(words), "{}", refused.err);
    }
}

#[tokio::test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
async fn two_windows_host_join_and_race() {
    let mut ann = Window::open(&["--name", "Ann"]).await;
    ann.find("Host a race").await;
    ann.screenshot("window-home").await;
    ann.click("Host a race").await;
    let link = ann.find("http://").await.label;
    let mut bo = Window::open(&[&link, "--name", "Bo"]).await;
    bo.click("I'm ready").await;
    ann.click("Add Medium bot").await;
    ann.find("Everyone is ready").await;
    ann.screenshot("window-lobby").await;
    ann.click("Start race").await;
    bo.find("Starting in").await;
    bo.capture("window-countdown").await;
    assert_eq!(ann.board().await, bo.board().await);

    // The deal is secret, so they play by the hints.
    for moves in 1..=12 {
        ann.key("h Return").await;
        ann.find(&format!("Moves: {moves}")).await;
        ann.board().await;
    }
    bo.play(&[Move::Deal]).await;
    let board = bo.board().await;
    bo.reopen(&[]).await;
    assert_eq!(bo.board().await, board);
    assert!(bo.find("1st: Ann").await.label.contains("12 moves"));
    ann.screenshot("window-race").await;

    for label in ["Menu", "End the race", "Yes, end it"] {
        ann.click(label).await;
    }
    bo.find("Ann wins").await;
    bo.screenshot("window-results").await;
}

#[tokio::test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
async fn a_solo_game_is_dragged_with_the_mouse_and_survives_a_kill() {
    let mut window = Window::open(&["--deal", DEAL]).await;
    window.play(&winning_line(DEAL)[..45]).await;
    let board = window.board().await;
    window.reopen(&[]).await;
    assert_eq!(window.board().await, board);
    window.key("h").await;
    window.screenshot("window-solo").await;
}

#[tokio::test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
async fn a_window_watches_a_race_and_then_replays_it() {
    let server = server().await;
    let mut clients = room(&server.local_url(), ["Ann", "Bo", "Zoë", "Dimitri"]).await;
    let link = format!("{}/r/{}", server.local_url(), room_of(&clients[0]).unwrap());
    let mut tv = Window::open(&[&link, "--name", "TV"]).await;
    tv.click("Watch instead of racing").await;
    tv.find("Take a seat").await;
    tv.screenshot("window-guest-lobby").await;
    start(&mut clients, Configure { grace_secs: Some(0), ..choose(DEAL) }).await;

    let line = winning_line(DEAL);
    let mut made = [0; 4];
    for turn in 0..24 {
        for (index, client) in clients.iter_mut().enumerate() {
            let upto = made[index] + (turn * (index + 2) + index) % 7 / (1 + index / 2);
            play(client, &line[made[index]..upto]).await;
            made[index] = upto;
        }
        tokio::time::sleep(std::time::Duration::from_millis(300)).await;
    }
    play(&mut clients[1], &[Move::Undo]).await;
    assert!(tv.find("Board of Zoë").await.label.contains("covered"));
    tv.screenshot("window-watch").await;
    clients[0].request(&ClientMessage::OpenBoards { open: true });
    tv.find("Board of Zoë: open").await;
    tv.screenshot("window-watch-open").await;

    clients[2].request(&ClientMessage::Say { text: Text::new("Good game") });
    play(&mut clients[0], &line[made[0]..]).await;
    tv.find("Ann wins").await;
    tv.screenshot("window-story").await;
    tv.click("Watch the replay").await;
    tv.click("Where they parted").await;
    tv.find("Move ").await;
    tv.screenshot("window-replay").await;
}
