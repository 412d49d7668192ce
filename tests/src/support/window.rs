//! The desktop app in a real window, on an Xvfb display of its own.

use std::{
    fs,
    path::{Path, PathBuf},
};

use tempfile::TempDir;
use tokio::process::Command;

use super::{
    process::{Running, command},
    screen::{Point, Screen, screenshot_path},
    xvfb::Xvfb,
};

pub(crate) struct Window {
    pub(crate) app: Running,
    pub(crate) computer: Computer,
}

/// What the app sees of the machine: no program for a tunnel, no sound, and a home that is not the user's.
pub(crate) struct Computer {
    pub(crate) home: TempDir,
    env: Vec<(&'static str, PathBuf)>,
    xvfb: Xvfb,
}

impl Computer {
    /// The app's command, on this computer.
    pub(crate) fn app(&self, args: &[&str]) -> Command {
        let (mut app, home) = (command("spider-race", args), self.home.path());
        app.args(["--bind", "127.0.0.1:0", "--data"]).arg(home.join("Ann's 100% data"));
        app.env("DISPLAY", &self.xvfb.display)
            .env_remove("WAYLAND_DISPLAY")
            .env("RUST_LOG", "error");
        app.envs(["HOME", "PATH", "XDG_RUNTIME_DIR"].map(|name| (name, home)));
        app.env_remove("DBUS_SESSION_BUS_ADDRESS").env("SPIDER_PROBE", home.join("probe"));
        app.env("LANGUAGE", "en").env_remove("PULSE_SERVER").env_remove("PULSE_RUNTIME_PATH");
        app.envs(self.env.clone());
        app
    }
}

impl Window {
    pub(crate) async fn open(args: &[&str]) -> Self {
        Self::open_with(args, &[]).await
    }

    pub(crate) async fn open_with(args: &[&str], env: &[(&'static str, &Path)]) -> Self {
        let env = env.iter().map(|&(name, path)| (name, path.into())).collect();
        let computer = Computer { home: TempDir::new().unwrap(), env, xvfb: Xvfb::start().await };
        Self { app: Running::start(&mut computer.app(args)), computer }
    }

    /// Kills the app, and starts it again on the same data.
    pub(crate) async fn reopen(&mut self, args: &[&str]) {
        self.app.child.kill().await.unwrap();
        self.open_again(args);
    }

    /// Starts the app again, and gives the process that had the window.
    pub(crate) fn open_again(&mut self, args: &[&str]) -> Running {
        fs::remove_file(self.computer.home.path().join("probe")).unwrap();
        std::mem::replace(&mut self.app, Running::start(&mut self.computer.app(args)))
    }

    /// The number of its window, while that is on the screen.
    pub(crate) async fn id(&self) -> Option<u32> {
        let mut search = Command::new("xdotool");
        search.args(["search", "--onlyvisible", "--name", "Spider"]);
        let found = search.env("DISPLAY", &self.computer.xvfb.display).output().await.unwrap();
        str::from_utf8(&found.stdout).unwrap().trim().parse().ok()
    }

    /// Presses the close button that a window manager would give it.
    #[cfg(target_os = "linux")]
    pub(crate) async fn press_close(&self) {
        use x11rb::protocol::xproto::{ClientMessageEvent, ConnectionExt, EventMask};
        let (window, (x, _)) =
            (self.id().await.unwrap(), x11rb::connect(Some(&self.computer.xvfb.display)).unwrap());
        let atom =
            |name: &str| x.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
        let close = ClientMessageEvent::new(
            32,
            window,
            atom("WM_PROTOCOLS"),
            [atom("WM_DELETE_WINDOW"), 0, 0, 0, 0],
        );
        x.send_event(false, window, EventMask::NO_EVENT, close).unwrap().check().unwrap();
    }

    pub(crate) async fn key(&self, key: &str) {
        self.run(
            "xdotool",
            &format!("search --sync --onlyvisible --name Spider windowfocus --sync key {key}"),
        )
        .await;
    }

    async fn run(&self, program: &str, args: &str) {
        let status = Command::new(program)
            .args(args.split(' '))
            .env("DISPLAY", &self.computer.xvfb.display)
            .status();
        assert!(status.await.unwrap().success(), "{program} {args}");
    }
}

impl Screen for Window {
    async fn probe(&mut self) -> Option<String> {
        fs::read_to_string(self.computer.home.path().join("probe")).ok()
    }

    async fn drag(&mut self, from: Point, to: Point) {
        let go = |(x, y): Point| format!("mousemove {x:.0} {y:.0} sleep 0.05");
        self.run("xdotool", &format!("{} mousedown 1 {} mouseup 1", go(from), go(to))).await;
    }

    async fn capture(&mut self, name: &str) {
        let mut import = Command::new("import");
        import
            .args(["-display", &self.computer.xvfb.display, "-window", "root"])
            .arg(screenshot_path(name));
        assert!(import.status().await.unwrap().success());
    }
}
