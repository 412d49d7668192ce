use std::{
    io,
    net::{IpAddr, Ipv4Addr, SocketAddr},
    path::PathBuf,
    sync::Arc,
    time::Duration,
};

use spider_protocol::{DEFAULT_PORT, ServerUrl, limits};
use tokio::{net::TcpListener, sync::watch, time::timeout};
use tokio_util::{
    sync::{CancellationToken, DropGuard},
    task::TaskTracker,
};

use crate::{dealer::Dealer, http, lan, rooms::Rooms, secret::Passwords};

/// Every IPv4 interface, on the default port.
pub const DEFAULT_BIND: SocketAddr =
    SocketAddr::new(IpAddr::V4(Ipv4Addr::UNSPECIFIED), DEFAULT_PORT);

/// The user's own folder for Spider Race's data.
pub fn default_data_folder() -> PathBuf {
    let folders = directories::ProjectDirs::from("", "", "spider-race");
    folders.map_or_else(|| "spider-race-data".into(), |folders| folders.data_local_dir().into())
}

/// How to run a server.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Config {
    /// Where to listen. Port 0 takes any free one.
    pub bind: SocketAddr,
    /// Where players reach the server through a proxy or a tunnel.
    pub public_url: Option<ServerUrl>,
    /// The time from Start to the cards.
    pub countdown: Duration,
}

impl Config {
    /// The defaults, listening on `bind`.
    pub fn new(bind: SocketAddr) -> Self {
        Self { bind, public_url: None, countdown: limits::COUNTDOWN }
    }
}

/// Why a server could not start.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    /// Another program has the port.
    #[error(
        "Port {0} is busy. Is Spider Race already hosting on this computer? \
         Close that, or choose another port with --bind."
    )]
    PortBusy(u16),
    /// The address can't be used for some other reason.
    #[error("Can't listen on {0}: {1}")]
    Bind(SocketAddr, io::Error),
}

/// What all of a server's tasks share.
pub(crate) struct Shared {
    pub(crate) config: Config,
    pub(crate) address: SocketAddr,
    pub(crate) public_url: watch::Sender<Option<ServerUrl>>,
    pub(crate) rooms: Rooms,
    pub(crate) dealer: Dealer,
    pub(crate) passwords: Passwords,
    pub(crate) stopping: CancellationToken,
    pub(crate) tasks: TaskTracker,
}

impl Shared {
    /// Addresses for invite links, best first. Only this computer is told of its local networks.
    pub(crate) fn invite_urls(&self, with_local: bool) -> Vec<ServerUrl> {
        let local = if with_local { lan::addresses(self.address) } else { Default::default() };
        self.public_url.borrow().iter().cloned().chain(local.into_iter().map(Into::into)).collect()
    }
}

/// A running server. Dropping it stops it, without waiting.
pub struct Server {
    shared: Arc<Shared>,
    _stop_on_drop: DropGuard,
}

impl Server {
    /// Listens, and serves on the current tokio runtime.
    pub async fn start(config: Config) -> Result<Self, StartError> {
        let cant_listen = |error: io::Error| match error.kind() {
            io::ErrorKind::AddrInUse => StartError::PortBusy(config.bind.port()),
            _ => StartError::Bind(config.bind, error),
        };
        let listener = TcpListener::bind(config.bind).await.map_err(cant_listen)?;
        let stopping = CancellationToken::new();
        let shared = Arc::new(Shared {
            address: listener.local_addr().map_err(cant_listen)?,
            public_url: watch::Sender::new(config.public_url.clone()),
            config,
            rooms: Rooms::default(),
            dealer: Dealer::start(),
            passwords: Passwords::default(),
            stopping: stopping.clone(),
            tasks: TaskTracker::new(),
        });
        shared.tasks.spawn(http::serve(listener, shared.clone()));
        tracing::info!(address = %shared.address, "serving");
        Ok(Self { shared, _stop_on_drop: stopping.drop_guard() })
    }

    /// Where it listens, with the real port.
    pub fn address(&self) -> SocketAddr {
        self.shared.address
    }

    /// How this computer reaches it.
    pub fn local_url(&self) -> ServerUrl {
        lan::from_here(self.address()).into()
    }

    /// How other computers reach it, best first. It is empty if none can.
    pub fn invite_urls(&self) -> Vec<ServerUrl> {
        self.shared.invite_urls(true)
    }

    /// How many rooms are open.
    pub fn open_rooms(&self) -> usize {
        self.shared.rooms.count()
    }

    /// Changes [`Config::public_url`] while the server runs.
    pub fn set_public_url(&self, url: Option<ServerUrl>) {
        self.shared.public_url.send_replace(url);
    }

    /// Tells every client, and waits briefly for that to reach them.
    pub async fn stop(self) {
        self.shared.stopping.cancel();
        self.shared.tasks.close();
        _ = timeout(limits::FAREWELL, self.shared.tasks.wait()).await;
        tracing::info!("stopped");
    }
}
