//! The Spider Race server on its own.

mod cli;
mod command;

use std::{
    io::{self, IsTerminal, Write},
    process::ExitCode,
};

use clap::Parser;
use spider_race_server::{
    Config, Server, Tunnel, TunnelService, TunnelState, rest_between_commits,
};
use tokio::{runtime::Builder, sync::watch, task::spawn_blocking};
use tracing_subscriber::EnvFilter;

use self::{cli::Cli, command::say};

fn main() -> ExitCode {
    let cli = Cli::parse();
    tracing_subscriber::fmt()
        .with_env_filter(EnvFilter::try_from_default_env().unwrap_or_else(|_| "info".into()))
        .with_writer(io::stderr)
        .with_ansi(io::stderr().is_terminal())
        .log_internal_errors(false)
        .init();
    match run(cli) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            _ = writeln!(io::stderr(), "spider-race-server: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(mut cli: Cli) -> anyhow::Result<()> {
    let runtime = match cli.threads.into() {
        1 => {
            Builder::new_current_thread().on_thread_park(rest_between_commits).enable_all().build()
        }
        threads => Builder::new_multi_thread().worker_threads(threads).enable_all().build(),
    }?;
    let (tunnel, command, config) = (cli.tunnel(), cli.command.take(), cli.try_into()?);
    let served = runtime.block_on(async {
        match command {
            Some(command) => spawn_blocking(move || command.run(&config)).await?,
            None => serve(config, tunnel?).await,
        }
    });
    // Neither a solver that is still at work nor a disk that hangs is waited for.
    runtime.shutdown_background();
    served
}

async fn serve(config: Config, tunnel: Option<Tunnel>) -> anyhow::Result<()> {
    if let Err(error) = rlimit::increase_nofile_limit(u64::MAX) {
        tracing::warn!(%error, "can't raise the limit on open files");
    }
    let stop = stop_signal()?;
    let mut server = Server::start(config).await?;

    say(&format!("listening on http://{}", server.address()));
    for url in server.invite_urls() {
        let who = if url.is_local() { "friends on this network" } else { "friends" };
        say(&format!("{who} can open {url}"));
    }
    if let Some(tunnel) = &tunnel {
        let operator = tunnel.service().map_or("your command", TunnelService::operator);
        say(&format!("opening a tunnel through {operator}; host rooms at {}", server.local_url()));
        tokio::spawn(tell_of_tunnel(server.tunnel_state()));
    }
    server.set_tunnel(tunnel).await;
    if let Some(advice) = spider_race_server::missing_browser_client() {
        tracing::warn!("{advice}");
    }
    stop.await;
    server.stop().await;
    Ok(())
}

async fn tell_of_tunnel(mut states: watch::Receiver<Option<TunnelState>>) {
    let mut last = None;
    while states.changed().await.is_ok() {
        let state = states.borrow_and_update().clone();
        match state {
            Some(TunnelState::Open(url)) => {
                if last.replace(url.clone()).is_some_and(|last| last != url) {
                    say("the tunnel's address has changed, so send friends their links again");
                }
                say(&format!("friends can open {url}"));
            }
            Some(TunnelState::Failing(trouble)) => tracing::warn!("{trouble}"),
            _ => {}
        }
    }
}

/// Listens from this call on, so that an early signal is not missed.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    // With a handler, a limit on the size of files fails a write instead of killing the process.
    drop(signal(SignalKind::from_raw(libc::SIGXFSZ))?);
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
