mod launch;
mod shelf;

use std::{
    net::{Ipv4Addr, SocketAddr},
    path::PathBuf,
};

use egui::{Context, Response, Ui, ViewportCommand};
use spider_protocol::{DEFAULT_PORT, RoomCode, ServerUrl};
use spider_race_server::{Config, Server};
use tokio::runtime::Handle;

pub use self::launch::run;
pub(crate) use self::shelf::Shelf;
use crate::widgets::{Confirm, Field};

/// The computer that the window runs on. It must be used inside a tokio runtime's context.
pub struct Platform {
    data: PathBuf,
    hosting: Config,
    /// It runs from the first Host until the window closes, whatever its own player does.
    server: Option<Server>,
    probe: Option<PathBuf>,
    quit: Quit,
}

#[derive(PartialEq)]
enum Quit {
    NotAsked,
    Asking,
    Agreed,
}

impl Platform {
    /// Keeps saves in `data`, and hosts with `hosting`.
    pub fn new(data: PathBuf, hosting: Config) -> Self {
        let probe = std::env::var_os("SPIDER_PROBE").map(PathBuf::from);
        Self { data, hosting, server: None, probe, quit: Quit::NotAsked }
    }

    pub(crate) fn shelf(&self) -> Shelf {
        Shelf::open(self.data.clone())
    }

    /// The server for a bare room code, if no other has been used.
    pub(crate) fn home_server(&self) -> ServerUrl {
        let usual = || SocketAddr::from((Ipv4Addr::LOCALHOST, DEFAULT_PORT)).into();
        self.server.as_ref().map_or_else(usual, Server::local_url)
    }

    /// Starts this window's own server, unless it is running.
    pub(crate) fn host(&mut self) -> Result<ServerUrl, String> {
        if self.server.is_none() {
            let started = Handle::current().block_on(Server::start(self.hosting.clone()));
            self.server = Some(started.map_err(|error| error.to_string())?);
        }
        Ok(self.home_server())
    }

    pub(crate) fn is_hosting(&self) -> bool {
        self.server.is_some()
    }

    pub(crate) fn stop_hosting(&mut self) {
        self.server.take().into_iter().for_each(|server| Handle::current().block_on(server.stop()));
    }

    pub(crate) fn set_public_url(&self, url: &ServerUrl) {
        self.server.iter().for_each(|server| server.set_public_url(Some(url.clone())));
    }

    pub(crate) fn copy(&self, ctx: &Context, text: &str) -> bool {
        ctx.copy_text(text.into());
        true
    }

    /// A window is not told of the system's setting for reduced motion.
    pub(crate) fn prefers_stillness(&self) -> bool {
        false
    }

    /// A window has no address bar.
    pub(crate) fn show_location(&self, _room: Option<RoomCode>) {}

    /// A window can't replace itself with a newer version.
    pub(crate) fn check_for_update(&self) {}

    pub(crate) fn is_probed(&self) -> bool {
        self.probe.is_some()
    }

    pub(crate) fn publish_probe(&self, json: &str) {
        self.probe.iter().for_each(|path| _ = shelf::write_whole(path, json));
    }

    /// Asks before closing a window whose server others are using.
    pub(crate) fn end_frame(&mut self, ctx: &Context) {
        let busy = self.server.as_ref().is_some_and(|server| server.open_rooms() > 0);
        if busy
            && self.quit != Quit::Agreed
            && ctx.input(|input| input.viewport().close_requested())
        {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.quit = Quit::Asking;
        }
        let confirm = Confirm {
            question: "Stop hosting?",
            detail: "This window is the server. Everyone in its rooms is cut off until you open it again.",
            yes: "Close the window",
        };
        if self.quit == Quit::Asking
            && let Some(agreed) = confirm.ui(ctx)
        {
            self.quit = if agreed { Quit::Agreed } else { Quit::NotAsked };
            if agreed {
                ctx.send_viewport_cmd(ViewportCommand::Close);
            }
        }
    }
}

/// egui's own text fields serve a real keyboard well.
pub(crate) fn cover_field(_: &Ui, _: &Response, _: &Field<'_>, _: &mut str) -> bool {
    false
}
