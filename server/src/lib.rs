//! The Spider Race server, for a program that hosts races itself.
//!
//! ```
//! use spider_race_server::{Config, Server};
//!
//! # #[tokio::main(flavor = "current_thread")]
//! # async fn main() -> Result<(), Box<dyn std::error::Error>> {
//! let server = Server::start(Config::new("127.0.0.1:0".parse()?)).await?;
//! println!("host a room at {}", server.local_url());
//! server.stop().await;
//! # Ok(())
//! # }
//! ```

mod archive;
mod blocking;
mod cluster;
mod commands;
mod config;
mod date;
mod dealer;
mod journal;
mod limits;
mod metrics;
mod net;
mod room;
mod runner;
mod secret;
mod server;
#[cfg(test)]
mod simulation;
mod store;

pub use commands::{Moved, export_rooms, import_rooms, owner_link};
pub use config::{Config, DEFAULT_BIND, default_data_folder};
pub use ipnet::IpNet;
pub use journal::rest_between_commits;
pub use net::{
    Page, Tunnel, TunnelError, TunnelService, TunnelState, missing_browser_client, write_page,
};
pub use server::{Server, StartError};
pub use store::{DatabaseUrl, ParseDatabaseUrlError, backup, restore, write_new_file};
