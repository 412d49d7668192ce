use std::{
    net::{IpAddr, Ipv6Addr, SocketAddr},
    path::PathBuf,
    time::Duration,
};

use ipnet::IpNet;
use spider_protocol::{DEFAULT_PORT, ServerUrl};

use crate::{archive::Retention, limits, net::Page, store::DatabaseUrl};

/// Every interface, by IPv6 and IPv4, on the default port.
pub const DEFAULT_BIND: SocketAddr =
    SocketAddr::new(IpAddr::V6(Ipv6Addr::UNSPECIFIED), DEFAULT_PORT);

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
    /// The folder for its database. With none, rooms last only as long as the server.
    pub data: Option<PathBuf>,
    /// A PostgreSQL database to share with other nodes, in place of `data`.
    pub database: Option<DatabaseUrl>,
    /// Where other nodes reach this one, if not at the address that it listens on.
    pub node_address: Option<ServerUrl>,
    /// Where players reach this node itself, so that other nodes need not pass their messages on.
    pub direct_url: Option<ServerUrl>,
    /// Whether each commit waits for the disk, so that not even a power cut loses a move.
    pub fsync: bool,
    /// How long the replays of finished races are kept.
    pub keep: Duration,
    /// How long a room is kept after its last visit, with its results. Unless this is set, it is a
    /// year, or `keep` if that is not the default. One that never had a race gets 30 days at most.
    pub keep_rooms: Option<Duration>,
    /// The size of the database past which the oldest replays are deleted, whatever their age.
    pub max_bytes: Option<u64>,
    /// Where players reach the server through a proxy, or a tunnel that the host runs. It may have a path.
    pub public_url: Option<ServerUrl>,
    /// The proxies whose `X-Forwarded-For` is believed.
    pub trusted_proxies: Vec<IpNet>,
    /// Whether the limits on each address apply.
    pub ip_limits: bool,
    /// The most connections at once.
    pub max_connections: usize,
    /// The most open rooms at once.
    pub max_rooms: usize,
    /// The time from Start to the cards. Only tests change it.
    #[doc(hidden)]
    pub countdown: Duration,
    /// The desktop app brings its own, so that it can share one build of this crate with the tools.
    #[doc(hidden)]
    pub page: Page,
}

impl Config {
    pub(crate) fn retention(&self) -> Retention {
        let usual = if self.keep == limits::KEEP_REPLAYS { limits::KEEP_ROOMS } else { self.keep };
        let rooms = self.keep_rooms.unwrap_or(usual);
        Retention { races: self.keep, rooms, bytes: self.max_bytes }
    }

    /// The defaults, listening on `bind`, with no data folder.
    pub fn new(bind: SocketAddr) -> Self {
        Self {
            bind,
            data: None,
            database: None,
            node_address: None,
            direct_url: None,
            fsync: false,
            keep: limits::KEEP_REPLAYS,
            keep_rooms: None,
            max_bytes: None,
            public_url: None,
            trusted_proxies: Vec::new(),
            ip_limits: true,
            max_connections: limits::CONNECTIONS,
            max_rooms: limits::ROOMS,
            countdown: limits::COUNTDOWN,
            page: Page::BUILT_IN,
        }
    }
}
