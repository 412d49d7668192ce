//! The `spider-race` command.

use std::{
    env,
    error::Error,
    io::{self, Write},
    net::SocketAddr,
    path::{self, Path, PathBuf},
    process::ExitCode,
    sync::mpsc,
};

use clap::Parser;
use spider_engine::DealCode;
use spider_race_server::{Config, DEFAULT_BIND, default_data_folder};

use super::background;
use crate::{
    App, Launch, Platform, art,
    platform::Login,
    typed::{self, Link},
};

const AFTER_HELP: &str = "\
Examples:
  spider-race
  spider-race http://192.168.1.20:7797/r/K7M2QX --name Ann
  spider-race --deal 2-9f3a
  spider-race --background";

const WITHOUT_A_SCREEN: &str = "\
Without a screen, you can still serve races to browsers, or watch bots race:
  spider-race-server     (in a checkout: cargo run --release -p spider-race-server)
  spider-tools demo      (in a checkout: cargo run --release -p spider-tools -- demo)";

/// Race your friends on the same Spider Solitaire deal.
#[derive(Parser)]
#[command(name = "spider-race", version, after_help = AFTER_HELP)]
struct Cli {
    /// An invite link to join, your personal link, or a challenge
    #[arg(value_parser = typed::link)]
    link: Option<Link>,
    /// Play this deal solo
    #[arg(long, value_name = "CODE", conflicts_with = "link", value_parser = typed::deal_code)]
    deal: Option<DealCode>,
    /// The name that others see
    #[arg(long)]
    name: Option<String>,
    /// Where to listen when hosting
    #[arg(long, value_name = "ADDR", default_value_t = DEFAULT_BIND)]
    bind: SocketAddr,
    /// The folder for saves, settings and hosted rooms [default: your data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Host your rooms with no window, until you stop that
    #[arg(long, conflicts_with_all = ["link", "deal", "stop_hosting"])]
    background: bool,
    /// Stop the hosting of this computer, with or without a window
    #[arg(long, conflicts_with_all = ["link", "deal"])]
    stop_hosting: bool,
}

/// Runs the app, as the command line says.
pub fn run() -> ExitCode {
    match run_as(Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            _ = writeln!(io::stderr(), "{error}");
            ExitCode::FAILURE
        }
    }
}

fn run_as(cli: Cli) -> Result<(), Box<dyn Error>> {
    tracing_subscriber::fmt()
        .with_env_filter(tracing_subscriber::EnvFilter::from_default_env())
        .with_writer(io::stderr)
        .init();
    let runtime =
        tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build()?;
    let _in_runtime = runtime.enter();

    let data = path::absolute(cli.data.clone().unwrap_or_else(default_data_folder))?;
    let mut platform = platform(&cli, &data);
    if cli.stop_hosting {
        return Ok(background::stop(platform)?);
    }
    let (sender, left) = mpsc::channel();
    platform.host.background = Some(sender);
    if cli.background {
        background::start(platform)?;
    } else {
        open_window(cli, platform).map_err(|error| {
            format!("spider-race can't open a window: {error}\n\n{WITHOUT_A_SCREEN}")
        })?;
    }
    if let Ok(running) = left.try_recv() {
        runtime.block_on(background::go_on(running));
    }
    Ok(())
}

fn platform(cli: &Cli, data: &Path) -> Platform {
    let mut platform = Platform::new(data.into(), Config::new(cli.bind))
        .with_programs(env::var_os("PATH").unwrap_or_default());
    let bind = cli.bind.to_string();
    platform.host.login = data
        .to_str()
        .and_then(|data| Login::new(&["--background", "--bind", &bind, "--data", data]));
    let downloads =
        directories::UserDirs::new().and_then(|folders| folders.download_dir().map(PathBuf::from));
    if let Some(folder) = downloads.filter(|_| cli.data.is_none()) {
        platform.save_races_in(folder);
    }
    platform
}

fn open_window(cli: Cli, platform: Platform) -> Result<(), Box<dyn Error>> {
    if !has_display() {
        return Err("there is no display.".into());
    }
    let launch = Launch { deal: cli.deal, name: cli.name, ..Launch::by(cli.link) };
    let viewport = egui::ViewportBuilder::default()
        .with_title("Spider Race")
        .with_app_id("spider-race")
        .with_icon(art::app_icon())
        .with_inner_size([1280.0, 800.0])
        .with_min_inner_size([340.0, 320.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let create = |context: &eframe::CreationContext<'_>| {
        Ok(Box::new(App::new(&context.egui_ctx, platform.on_the_desktop(), launch))
            as Box<dyn eframe::App>)
    };
    Ok(eframe::run_native("Spider Race", options, Box::new(create))?)
}

fn has_display() -> bool {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos"))
        || ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
}
