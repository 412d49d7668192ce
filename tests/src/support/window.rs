//! The desktop app in a real window, on an Xvfb display of its own.

use std::{fs, process::Stdio};

use tempfile::TempDir;
use tokio::process::Command;

use super::{
    process::{Running, command},
    screen::{Point, Screen, screenshot_path},
};

pub(crate) struct Window {
    pub(crate) app: Running,
    display: String,
    data: TempDir,
    _xvfb: Running,
}

impl Window {
    pub(crate) async fn open(args: &[&str]) -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args([
            "-displayfd",
            "1",
            "-nolisten",
            "tcp",
            "-noreset",
            "-screen",
            "0",
            "1280x800x24",
        ]);
        let mut xvfb = Running::start(xvfb.stdout(Stdio::piped()).kill_on_drop(true));
        let display = format!(":{}", xvfb.line().await.unwrap());
        let data = TempDir::new().unwrap();
        Self { app: launch(&display, &data, args), display, data, _xvfb: xvfb }
    }

    /// Kills the app, and starts it again on the same data.
    pub(crate) async fn reopen(&mut self, args: &[&str]) {
        self.app.child.kill().await.unwrap();
        fs::remove_file(self.data.path().join("probe")).unwrap();
        self.app = launch(&self.display, &self.data, args);
    }

    pub(crate) async fn key(&self, key: &str) {
        self.run(
            "xdotool",
            &format!("search --sync --onlyvisible --name Spider windowfocus --sync key {key}"),
        )
        .await;
    }

    async fn run(&self, program: &str, args: &str) {
        let status =
            Command::new(program).args(args.split(' ')).env("DISPLAY", &self.display).status();
        assert!(status.await.unwrap().success(), "{program} {args}");
    }
}

fn launch(display: &str, data: &TempDir, args: &[&str]) -> Running {
    let mut app = command("spider-race", args);
    app.args(["--bind", "127.0.0.1:0", "--data"]).arg(data.path());
    app.env("DISPLAY", display).env_remove("WAYLAND_DISPLAY").env("RUST_LOG", "error");
    Running::start(app.env("SPIDER_PROBE", data.path().join("probe")))
}

impl Screen for Window {
    async fn probe(&mut self) -> Option<String> {
        fs::read_to_string(self.data.path().join("probe")).ok()
    }

    async fn drag(&mut self, from: Point, to: Point) {
        let go = |(x, y): Point| format!("mousemove {x:.0} {y:.0} sleep 0.05");
        self.run("xdotool", &format!("{} mousedown 1 {} mouseup 1", go(from), go(to))).await;
    }

    async fn capture(&mut self, name: &str) {
        let mut import = Command::new("import");
        import.args(["-display", &self.display, "-window", "root"]).arg(screenshot_path(name));
        assert!(import.status().await.unwrap().success());
    }
}
