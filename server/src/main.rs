//! The Spider Race server on its own.

use std::{
    io::{self, IsTerminal, Write},
    net::SocketAddr,
    process::ExitCode,
};

use clap::Parser;
use spider_protocol::ServerUrl;
use spider_race_server::{Config, DEFAULT_BIND, Server};
use tracing_subscriber::EnvFilter;

const AFTER_HELP: &str = "\
Examples:
  spider-race-server
  spider-race-server --bind 127.0.0.1:7797 --public-url https://spider.example.org

Logs go to standard error. RUST_LOG=debug shows more.";

/// Serves Spider Race rooms and the browser client.
#[derive(Parser)]
#[command(name = "spider-race-server", version, after_help = AFTER_HELP)]
struct Cli {
    /// The address and port to listen on; port 0 takes any free one
    #[arg(long, value_name = "ADDR", env = "SPIDER_BIND", default_value_t = DEFAULT_BIND)]
    bind: SocketAddr,
    /// The address at which players reach this server through a proxy or a tunnel
    #[arg(long, value_name = "URL", env = "SPIDER_PUBLIC_URL")]
    public_url: Option<ServerUrl>,
}

#[tokio::main]
async fn main() -> ExitCode {
    let cli = Cli::parse();
    tracing_subscriber::fmt()
        .with_env_filter(EnvFilter::try_from_default_env().unwrap_or_else(|_| "info".into()))
        .with_writer(io::stderr)
        .with_ansi(io::stderr().is_terminal())
        .log_internal_errors(false)
        .init();
    match serve(cli).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            _ = writeln!(io::stderr(), "spider-race-server: {error:#}");
            ExitCode::FAILURE
        }
    }
}

async fn serve(cli: Cli) -> anyhow::Result<()> {
    let mut config = Config::new(cli.bind);
    config.public_url = cli.public_url;
    let stop = stop_signal()?;
    let server = Server::start(config).await?;

    // A closed standard output is no reason to stop serving.
    _ = writeln!(io::stdout(), "listening on http://{}", server.address());
    for url in server.invite_urls() {
        let who = if url.is_local() { "friends on this network" } else { "friends" };
        _ = writeln!(io::stdout(), "{who} can open {url}");
    }
    spider_race_server::missing_browser_client()
        .into_iter()
        .for_each(|advice| tracing::warn!("{advice}"));
    stop.await;
    server.stop().await;
    Ok(())
}

/// Listens from this call on, so that an early signal is not missed.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { _ = tokio::signal::ctrl_c().await })
}
