//! The flags, and the configuration that they add up to.

use std::{
    env,
    net::{IpAddr, SocketAddr},
    path::PathBuf,
    time::Duration,
};

use anyhow::Context;
use clap::{Parser, ValueEnum, builder::BoolishValueParser, value_parser};
use spider_protocol::ServerUrl;
use spider_race_server::{
    Config, DEFAULT_BIND, IpNet, Tunnel, TunnelError, TunnelService, default_data_folder,
};

use crate::command::Command;

const AFTER_HELP: &str = "\
Examples:
  spider-race-server
  spider-race-server --tunnel auto
  spider-race-server --bind 127.0.0.1:7797 --public-url https://spider.example.org --trust-proxy 127.0.0.1
  spider-race-server --bind 10.0.0.5:7797 --database postgres://spider@10.0.0.2/spider
  spider-race-server backup monday.sqlite3
  spider-race-server export friday.rooms --room K7M2QX

Logs go to standard error. RUST_LOG=debug shows more.";

const DAY: Duration = Duration::from_hours(24);

fn defaults() -> Config {
    Config::new(DEFAULT_BIND)
}

/// Serves Spider Race rooms and the browser client.
#[derive(Parser)]
#[command(name = "spider-race-server", version, after_help = AFTER_HELP)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
    /// The address and port to listen on; port 0 takes any free one
    #[arg(long, value_name = "ADDR", env = "SPIDER_BIND", default_value_t = DEFAULT_BIND)]
    bind: SocketAddr,
    /// The address at which players reach this server through a proxy, with its path if it has one
    #[arg(long, value_name = "URL", env = "SPIDER_PUBLIC_URL", global = true)]
    public_url: Option<ServerUrl>,
    /// Run this program's tunnel, for an address on the internet. Traffic passes through its service
    #[arg(long, value_name = "PROGRAM", env = "SPIDER_TUNNEL")]
    tunnel: Option<Program>,
    /// Run this command as the tunnel, with no shell. The last https address that it prints is used
    #[arg(long, value_name = "CMD {port}", env = "SPIDER_TUNNEL_COMMAND")]
    tunnel_command: Option<String>,
    /// The folder for its database [default: "server" in your data folder]
    #[arg(long, value_name = "DIR", env = "SPIDER_DATA", global = true)]
    data: Option<PathBuf>,
    /// Run as one node of a cluster on this PostgreSQL database, in place of --data
    #[arg(
        long,
        value_name = "URL",
        env = "SPIDER_DATABASE",
        hide_env_values = true,
        global = true
    )]
    database: Option<String>,
    /// Where other nodes reach this one [default: the address that it listens on]
    #[arg(long, value_name = "HOST:PORT", env = "SPIDER_NODE_ADDRESS", requires = "database")]
    node_address: Option<ServerUrl>,
    /// Where players reach this node itself. Those who come to another are sent here for its rooms
    #[arg(long, value_name = "URL", env = "SPIDER_DIRECT_URL", requires = "database")]
    direct_url: Option<ServerUrl>,
    /// Wait for the disk at every commit, so that not even a power cut loses a move
    #[arg(long, env = "SPIDER_FSYNC", conflicts_with = "database", value_parser = BoolishValueParser::new())]
    fsync: bool,
    /// How many days to keep replays. Without --keep-rooms, it bounds rooms too [default: 30]
    #[arg(long, value_name = "DAYS", env = "SPIDER_KEEP_DAYS", value_parser = value_parser!(u32).range(1..))]
    keep_days: Option<u32>,
    /// How many days to keep a room after its last visit; 30 at most if it never raced [default: 365]
    #[arg(long, value_name = "DAYS", env = "SPIDER_KEEP_ROOMS", value_parser = value_parser!(u32).range(1..))]
    keep_rooms: Option<u32>,
    /// The size of the database, in megabytes, past which the oldest replays are deleted
    #[arg(long, value_name = "MB", env = "SPIDER_MAX_DISK_MB", value_parser = value_parser!(u32).range(1..))]
    max_disk_mb: Option<u32>,
    /// Believe X-Forwarded-For from these addresses or ranges, such as 127.0.0.1,10.0.0.0/8
    #[arg(long, value_name = "IP", env = "SPIDER_TRUST_PROXY", value_delimiter = ',', value_parser = network)]
    trust_proxy: Vec<IpNet>,
    /// Lift the limits on each address, as a load test needs
    #[arg(long, env = "SPIDER_NO_IP_LIMITS", value_parser = BoolishValueParser::new())]
    no_ip_limits: bool,
    /// The most connections at once
    #[arg(long, value_name = "N", env = "SPIDER_MAX_CONNECTIONS", default_value_t = defaults().max_connections)]
    max_connections: usize,
    /// The most open rooms at once
    #[arg(long, value_name = "N", env = "SPIDER_MAX_ROOMS", default_value_t = defaults().max_rooms)]
    max_rooms: usize,
    /// Threads for sockets and rooms. One costs least for each move; add more once it is busy
    #[arg(long, value_name = "N", env = "SPIDER_THREADS", default_value = "1", value_parser = value_parser!(u8).range(1..))]
    pub(crate) threads: u8,
}

#[derive(Clone, Copy, ValueEnum)]
enum Program {
    /// The first of cloudflared, tailscale and ssh that is installed
    Auto,
    /// A quick tunnel through Cloudflare, at a new address each time
    Cloudflared,
    /// Through localhost.run, at an address that changes
    Ssh,
    /// Tailscale Funnel, which keeps one address
    Tailscale,
}

impl Cli {
    /// A command comes before a program, since either may be set in the environment.
    pub(crate) fn tunnel(&self) -> Result<Option<Tunnel>, TunnelError> {
        let services = match (&self.tunnel_command, self.tunnel) {
            (Some(line), _) => return Tunnel::command(line).map(Some),
            (None, None) => return Ok(None),
            (None, Some(Program::Auto)) => TunnelService::ALL,
            (None, Some(Program::Cloudflared)) => &[TunnelService::Cloudflare],
            (None, Some(Program::Ssh)) => &[TunnelService::LocalhostRun],
            (None, Some(Program::Tailscale)) => &[TunnelService::Tailscale],
        };
        Tunnel::find(services, &env::var_os("PATH").unwrap_or_default()).map(Some)
    }

    /// Apart from the app's, whose hosting would delete races by another rule than --keep-days.
    fn data_folder(&self) -> PathBuf {
        self.data.clone().unwrap_or_else(|| default_data_folder().join("server"))
    }
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let single = || text.parse::<IpAddr>().map(IpNet::from);
    text.parse()
        .or_else(|_| single())
        .map_err(|_| "give an IP address, or a range such as 10.0.0.0/8")
}

impl TryFrom<Cli> for Config {
    type Error = anyhow::Error;

    fn try_from(cli: Cli) -> anyhow::Result<Self> {
        let mut config = Self::new(cli.bind);
        config.data = Some(cli.data_folder());
        // It is not parsed by clap, whose error would repeat the password.
        config.database = cli.database.map(|url| url.parse()).transpose().context("--database")?;
        config.node_address = cli.node_address;
        config.direct_url = cli.direct_url;
        config.public_url = cli.public_url;
        config.fsync = cli.fsync;
        config.keep = cli.keep_days.map_or(config.keep, |days| DAY * days);
        config.keep_rooms = cli.keep_rooms.or(cli.keep_days).map(|days| DAY * days);
        config.max_bytes = cli.max_disk_mb.map(|megabytes| u64::from(megabytes) * 1_000_000);
        config.trusted_proxies = cli.trust_proxy;
        config.ip_limits = !cli.no_ip_limits;
        config.max_connections = cli.max_connections;
        config.max_rooms = cli.max_rooms;
        Ok(config)
    }
}
