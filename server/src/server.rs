use std::{
    error::Error,
    io,
    net::SocketAddr,
    path::PathBuf,
    sync::Arc,
    time::{Duration, SystemTime},
};

use futures::FutureExt;
use spider_protocol::ServerUrl;
use tokio::{
    net::TcpListener,
    sync::watch,
    task::{JoinHandle, spawn_blocking},
    time::timeout,
};
use tokio_util::sync::{CancellationToken, DropGuard};

use crate::{
    Config,
    archive::Sweeper,
    blocking::Workers,
    cluster::{self, Forwarder},
    dealer::Dealer,
    journal::{Uptime, Writer},
    limits::{self, Capacity, Quotas},
    metrics::Metrics,
    net::{
        Addresses, Admitter, Connections, Http, Status, Supervisor, Tunnel, TunnelState, listen,
    },
    runner::{self, Loaded, Rooms, Services},
    secret::Passwords,
    store::{self, Membership, Sqlite, Store, StoreError},
};

/// How long a server that is stopping waits for a store or a client that does not answer.
const STOP_WITHIN: Duration = Duration::from_secs(5);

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
    /// The data folder can't be used.
    #[error("Can't use the data folder {}: {}.", .0.display(), .1)]
    Store(PathBuf, Box<dyn Error + Send + Sync>),
    /// The PostgreSQL database can't be used.
    #[error("Can't use the database: {0}.")]
    Database(Box<dyn Error + Send + Sync>),
    /// A node has no address that others could reach.
    #[error(
        "Other nodes can't reach this one at {0}. Give --node-address, or --bind an address of its own."
    )]
    NodeAddress(ServerUrl),
}

/// A running server. Dropping it stops it, without waiting.
pub struct Server {
    addresses: Arc<Addresses>,
    rooms: Arc<Rooms>,
    tunnel: Option<Supervisor>,
    /// It finishes once every other task has, and the store is closed.
    writing: JoinHandle<()>,
    stop_on_drop: DropGuard,
}

impl Server {
    /// Listens, brings back the rooms in its store, and serves on the current tokio runtime.
    pub async fn start(config: Config) -> Result<Self, StartError> {
        let cant_listen = |error: io::Error| match error.kind() {
            io::ErrorKind::AddrInUse => StartError::PortBusy(config.bind.port()),
            _ => StartError::Bind(config.bind, error),
        };
        let listener = listen(config.bind).map_err(cant_listen)?;
        let address = listener.local_addr().map_err(cant_listen)?;

        let node = config.node_address.clone().unwrap_or(address.into());
        if config.database.is_some() && node.is_wildcard() {
            return Err(StartError::NodeAddress(node));
        }
        let copy = config.clone();
        let recovered = spawn_blocking(move || recover(&copy, node)).await;
        let recovered = recovered.unwrap_or_else(|panic| Err(StoreError::Failed(panic.into())));
        let recovered = recovered.map_err(|error| match config.database {
            Some(_) => StartError::Database(error.into()),
            None => StartError::Store(config.data.clone().unwrap_or_default(), error.into()),
        })?;
        tracing::info!(%address, rooms = recovered.rooms.len(), "serving");
        Ok(Self::assemble(config, listener, address, recovered))
    }

    /// Makes each part, hands it those that it needs, and starts it.
    fn assemble(
        config: Config,
        listener: TcpListener,
        address: SocketAddr,
        recovered: Recovered,
    ) -> Self {
        let Recovered { store, membership, rooms: loaded, sweeper } = recovered;
        let (metrics, dealer) = (Arc::new(Metrics::new()), Arc::new(Dealer::start()));
        let (workers, stopping) = (Workers::threads(), CancellationToken::new());
        let quotas = Quotas::new(Capacity {
            connections: config.max_connections,
            rooms: config.max_rooms,
            per_address: config.ip_limits,
        });
        let latency = metrics.commit_latency.clone();
        let is_full = sweeper.is_full();
        let sweeps = |closing| sweeper.run(store.clone(), closing);
        let (writer, writing) =
            Writer::start(store.clone(), &membership, workers.clone(), latency, sweeps);
        let writer = Arc::new(writer);

        let services = Services {
            writer: writer.clone(),
            dealer: dealer.clone(),
            metrics: metrics.clone(),
            workers,
            large_draft: limits::LARGE_DRAFT_MOVES,
            stopping: stopping.clone(),
        };
        let rooms = Rooms::new(services, quotas.clone(), config.countdown);
        loaded.into_iter().for_each(|room| rooms.resume(room));
        let cluster_key = membership.cluster.map(|(_, key)| key);
        if cluster_key.is_some() {
            let adopting = cluster::adopt_orphans(writer.clone(), rooms.clone());
            tokio::spawn(stopping.clone().run_until_cancelled_owned(adopting));
        }

        let direct = config.direct_url;
        let addresses =
            Arc::new(Addresses { direct, ..Addresses::new(address, config.public_url) });
        let connections = Connections {
            admitter: Admitter {
                rooms: rooms.clone(),
                quotas: quotas.clone(),
                addresses: addresses.clone(),
                passwords: Passwords::default(),
                writer: writer.clone(),
                is_full,
            },
            forwarder: Forwarder { key: cluster_key.clone(), stopping: stopping.clone() },
            rooms: rooms.clone(),
            quotas: quotas.clone(),
            metrics: metrics.clone(),
            stopping: stopping.clone(),
        };
        let http = Arc::new(Http {
            connections,
            page: config.page,
            addresses: addresses.clone(),
            trusted_proxies: config.trusted_proxies,
            cluster_key,
            quotas: quotas.clone(),
            metrics: metrics.clone(),
            stopping: stopping.clone(),
        });
        // Whoever connects before then waits in the listener's queue, and is not turned away.
        let lease_begins = writer.lease_begins();
        let status = Status { writer, metrics, dealer, quotas, rooms: rooms.clone() };
        tokio::spawn(lease_begins.then(|()| http.serve(listener, status)));
        Self { addresses, rooms, tunnel: None, writing, stop_on_drop: stopping.drop_guard() }
    }

    /// Where it listens, with the real port.
    pub fn address(&self) -> SocketAddr {
        self.addresses.listening
    }

    /// How this computer reaches it.
    pub fn local_url(&self) -> ServerUrl {
        self.addresses.local().into()
    }

    /// How other computers reach it, best first. It is empty if none can.
    pub fn invite_urls(&self) -> Vec<ServerUrl> {
        self.addresses.for_invites(true)
    }

    /// How many rooms are open.
    pub fn open_rooms(&self) -> usize {
        self.rooms.count()
    }

    /// Changes [`Config::public_url`] while the server runs.
    pub fn set_public_url(&self, url: Option<ServerUrl>) {
        self.addresses.public.send_modify(|public| public.given = url);
    }

    /// Ends any tunnel that it runs, and runs this one until the server stops.
    ///
    /// Guests who come through it can't open rooms, or read `/metrics`.
    pub async fn set_tunnel(&mut self, tunnel: Option<Tunnel>) {
        if let Some(last) = self.tunnel.take() {
            last.stop().await;
            self.addresses.report_tunnel(None);
        }
        let addresses = self.addresses.clone();
        let report = move |state| addresses.report_tunnel(Some(state));
        self.tunnel = tunnel.map(|it| Supervisor::start(it, self.addresses.local(), report));
    }

    /// The last address that its tunnel has printed.
    pub fn tunnel_url(&self) -> Option<ServerUrl> {
        self.addresses.public.borrow().tunnel.clone()
    }

    /// How its tunnel is doing, now and from now on.
    #[doc(hidden)]
    pub fn tunnel_state(&self) -> watch::Receiver<Option<TunnelState>> {
        self.addresses.tunnel.subscribe()
    }

    /// Stores all that is pending, tells every client, and frees the port and the data folder.
    pub async fn stop(self) {
        let Self { rooms, tunnel, writing, stop_on_drop, .. } = self;
        drop((stop_on_drop, rooms));
        let is_stored = timeout(STOP_WITHIN, writing).await.is_ok();
        // Only now, so that it has carried the farewells.
        if let Some(tunnel) = tunnel {
            tunnel.stop().await;
        }
        if is_stored {
            tracing::info!("stopped");
        } else {
            tracing::warn!("stopped without waiting any longer");
        }
    }
}

/// An open store, and what it held.
struct Recovered {
    store: Arc<dyn Store>,
    membership: Membership,
    rooms: Vec<Loaded>,
    sweeper: Sweeper,
}

fn recover(config: &Config, node: ServerUrl) -> Result<Recovered, StoreError> {
    let store: Arc<dyn Store> = match (&config.database, &config.data) {
        (Some(url), _) => store::open_postgres(url, node)?,
        (_, Some(folder)) => Arc::new(Sqlite::open(folder, config.fsync)?),
        _ => Arc::new(Sqlite::in_memory()?),
    };
    let membership = store.join()?;
    let rooms =
        runner::load_orphans(&*store, &Uptime::stopped_at(membership.uptime), config.countdown)?;
    let mut sweeper = Sweeper::new(config.retention());
    sweeper.step(&*store, SystemTime::now());
    Ok(Recovered { store, membership, rooms, sweeper })
}
