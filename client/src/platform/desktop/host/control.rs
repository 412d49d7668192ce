//! A window's hold on the server.

use std::{
    ffi::OsString,
    net::{Ipv4Addr, SocketAddr},
    path::Path,
    sync::mpsc,
    task::Waker,
};

use spider_protocol::{DEFAULT_PORT, RoomCode, ServerUrl};
use spider_race_server::{Config, Page, Server, Tunnel, TunnelService, export_rooms};
use tokio::runtime::Handle;

use super::{Login, Running, mailbox::Mailbox};
use crate::platform::{HostOrder, HostStatus, TunnelOffer};

pub(crate) struct Host {
    config: Config,
    mailbox: Mailbox,
    running: Option<Running>,
    /// Told whenever the status changes.
    waker: Waker,
    /// Where to look for the programs of tunnels. Only the real command fills it in, like the next
    /// two, so that a test can't reach the computer that it runs on.
    pub(crate) programs: OsString,
    pub(crate) login: Option<Login>,
    /// Takes a server that is to outlive the window.
    pub(crate) background: Option<mpsc::Sender<Running>>,
}

impl Host {
    pub(crate) fn new(data: &Path, mut config: Config) -> Self {
        config.data = Some(data.into());
        config.page = Page(spider_page::FILES);
        Self {
            config,
            mailbox: Mailbox::new(data),
            running: None,
            waker: Waker::noop().clone(),
            programs: OsString::new(),
            login: None,
            background: None,
        }
    }

    pub(crate) fn set_waker(&mut self, waker: Waker) {
        self.waker = waker;
    }

    /// `None` unless the server is running, as far as this window knows.
    pub(crate) fn status(&self) -> Option<&HostStatus> {
        self.running.as_ref().map(Running::status)
    }

    /// Whether it runs in this process.
    pub(crate) fn is_here(&self) -> bool {
        self.running.as_ref().is_some_and(Running::is_here)
    }

    /// The server for a bare room code, if no other has been used.
    pub(crate) fn local_url(&self) -> ServerUrl {
        let usual = || SocketAddr::from((Ipv4Addr::LOCALHOST, DEFAULT_PORT)).into();
        self.status().map_or_else(usual, |status| status.local.clone())
    }

    /// Takes in the latest status, and says whether it has changed.
    pub(crate) fn poll(&mut self) -> bool {
        let has_ended = self.running.take_if(|running| running.has_ended()).is_some();
        has_ended || self.running.as_mut().is_some_and(Running::poll)
    }

    /// Looks for a server that another process runs, and says whether there is a server now.
    pub(crate) fn find(&mut self) -> bool {
        if self.running.is_none() {
            self.running = Running::elsewhere(&self.mailbox, &self.waker);
        }
        self.running.is_some()
    }

    /// Gives the port. If any port will do, it tries the last one first, so that links still work.
    pub(crate) fn start(
        &mut self,
        last_port: Option<u16>,
        public_url: Option<&ServerUrl>,
    ) -> Result<u16, String> {
        // Each guest is an open file, and macOS allows a program only 256 unless it asks.
        _ = rlimit::increase_nofile_limit(u64::MAX);
        let start = |port| {
            let mut config = self.config.clone();
            config.bind.set_port(port);
            config.public_url = public_url.cloned();
            Handle::current().block_on(Server::start(config))
        };
        let server = match (self.config.bind.port(), last_port) {
            (0, Some(last)) => start(last).or_else(|_| start(0)),
            (port, _) => start(port),
        };
        let server = server.map_err(|error| error.to_string())?;
        let port = server.address().port();
        self.running =
            Some(Running::here(server, &self.mailbox, self.programs.clone(), &self.waker));
        Ok(port)
    }

    pub(crate) fn order(&self, order: HostOrder) {
        if let Some(running) = &self.running {
            running.order(order);
        }
    }

    /// Stops it wherever it runs, and waits for that.
    pub(crate) fn stop(&mut self) {
        if let Some(running) = self.running.take() {
            Handle::current().block_on(running.stop());
        }
    }

    /// The window is closing. Another process's server goes on whatever `goes_on` says.
    pub(crate) fn leave(&mut self, goes_on: bool) {
        match (self.running.take().filter(Running::is_here), &self.background) {
            (Some(running), Some(background)) if goes_on => _ = background.send(running),
            (Some(running), _) => Handle::current().block_on(running.stop()),
            (None, _) => {}
        }
    }

    pub(crate) fn tunnel_offers(&self) -> Vec<TunnelOffer> {
        let offer = |&service: &TunnelService| TunnelOffer {
            program: service.program(),
            operator: service.operator(),
            is_installed: Tunnel::find(&[service], &self.programs).is_ok(),
            lasts: service == TunnelService::Tailscale,
        };
        TunnelService::ALL.iter().map(offer).collect()
    }

    pub(crate) fn set_at_login(&self, wanted: bool) -> Result<(), String> {
        let login =
            self.login.as_ref().ok_or("this program does not know where it is installed")?;
        login.set(wanted).map_err(|error| error.to_string())
    }

    /// One of the rooms that it hosts, as a file for `spider-race-server import`.
    pub(crate) fn export_room(&self, room: RoomCode) -> Result<Vec<u8>, String> {
        let mut file = Vec::new();
        let exported = export_rooms(&self.config, Some(room), &mut file);
        exported.map(|_| file).map_err(|error| format!("{error:#}"))
    }
}
