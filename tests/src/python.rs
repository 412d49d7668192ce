//! The example client, which shares no code with ours.

use std::process::Stdio;

use tokio::process::Command;

use crate::support::{process::finish, *};

#[tokio::test]
#[ignore = "needs Python, or SPIDER_PYTHON, with examples/python/requirements.txt"]
async fn the_python_example_hosts_a_room_and_its_board_agrees_with_the_servers() {
    let server = server().await;
    let url = server.local_url().to_string();
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/python/race.py");
    for suits in ["1", "2", "4"] {
        let mut python =
            Command::new(std::env::var_os("SPIDER_PYTHON").unwrap_or("python3".into()));
        python.args([script, &url, "--suits", suits]).kill_on_drop(true);
        let raced = finish(python.stdin(Stdio::piped()).stdout(Stdio::piped()), "").await;
        assert_eq!(raced.status, 0, "{}", raced.err);
        let lines: Vec<_> = raced.out.lines().collect();
        assert!(lines[0].starts_with(&format!("Invite: {url}/r/")), "{}", raced.out);
        assert!(
            lines[1].starts_with("1. Python: ") && !lines[1].ends_with(" 0 moves"),
            "{}",
            raced.out
        );
    }
}
