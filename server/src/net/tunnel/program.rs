//! Which program to run, and how.

use std::{
    ffi::OsStr,
    net::SocketAddr,
    path::{Path, PathBuf},
    time::Duration,
};

/// A service whose program this server knows how to drive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TunnelService {
    /// A quick tunnel of Cloudflare's, by `cloudflared`.
    Cloudflare,
    /// Tailscale Funnel, by `tailscale`.
    Tailscale,
    /// localhost.run, by `ssh`.
    LocalhostRun,
}

impl TunnelService {
    /// In the order in which they are chosen.
    pub const ALL: &[Self] = &[Self::Cloudflare, Self::Tailscale, Self::LocalhostRun];

    /// The name of its program.
    pub fn program(self) -> &'static str {
        match self {
            Self::Cloudflare => "cloudflared",
            Self::Tailscale => "tailscale",
            Self::LocalhostRun => "ssh",
        }
    }

    /// Whose servers the traffic passes through.
    pub fn operator(self) -> &'static str {
        match self {
            Self::Cloudflare => "Cloudflare",
            Self::Tailscale => "Tailscale",
            Self::LocalhostRun => "localhost.run",
        }
    }

    /// How to get its program.
    fn advice(self) -> &'static str {
        match self {
            Self::Cloudflare => {
                "cloudflared needs no account: get it from github.com/cloudflare/cloudflared."
            }
            Self::Tailscale => {
                "Tailscale needs an account, and keeps one address: get it from tailscale.com."
            }
            Self::LocalhostRun => "ssh needs no account: install your system's OpenSSH client.",
        }
    }

    /// How long a new address takes to be known. Asking sooner can leave "no such name" in a cache.
    #[doc(hidden)]
    pub fn settles_in(self) -> Duration {
        if self == Self::Cloudflare { Duration::from_secs(5) } else { Duration::ZERO }
    }

    /// Where its installer leaves it without changing `PATH`.
    fn usual_place(self) -> Option<&'static str> {
        match self {
            Self::Tailscale if cfg!(target_os = "macos") => {
                Some("/Applications/Tailscale.app/Contents/MacOS/Tailscale")
            }
            Self::Cloudflare if cfg!(target_os = "macos") => Some("/opt/homebrew/bin/cloudflared"),
            _ => None,
        }
    }

    fn arguments(self, server: SocketAddr) -> Vec<String> {
        let nothing = if cfg!(windows) { "NUL" } else { "/dev/null" };
        let line = match self {
            // A quick tunnel does not work with the settings of a named one.
            Self::Cloudflare => {
                format!("tunnel --no-autoupdate --config {nothing} --url http://{server}")
            }
            Self::Tailscale => format!("funnel http://{server}"),
            // Nobody is there to answer a question, and a dead connection must end the program.
            Self::LocalhostRun => format!(
                "-T -o BatchMode=yes -o StrictHostKeyChecking=accept-new -o ExitOnForwardFailure=yes \
                 -o ConnectTimeout=15 -o ServerAliveInterval=15 -o ControlPath=none -o ForwardAgent=no \
                 -R 80:{server} nokey@localhost.run -- --inject-http-proxy-headers"
            ),
        };
        line.split(' ').map(String::from).collect()
    }
}

/// Why there is no tunnel to run.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TunnelError {
    /// None of these services' programs is installed.
    #[error("No program for a tunnel was found. {}", advice(.0))]
    NotInstalled(Vec<TunnelService>),
    /// A command's program is not there.
    #[error("The program \"{0}\" was not found.")]
    NotFound(String),
    /// A command has no words.
    #[error("The command is empty.")]
    Empty,
    /// A command has a quote that is not closed.
    #[error("The command has a quote that is not closed.")]
    OpenQuote,
}

fn advice(services: &[TunnelService]) -> String {
    services.iter().map(|service| service.advice()).collect::<Vec<_>>().join(" ")
}

/// A program that is installed, and can open a tunnel.
#[derive(Clone, Debug)]
pub struct Tunnel {
    program: PathBuf,
    kind: Kind,
}

#[derive(Clone, Debug)]
enum Kind {
    Service(TunnelService),
    /// With its arguments.
    Command(Vec<String>),
}

impl Tunnel {
    /// The first of these services whose program is in the folders of `path`, a value of `PATH`.
    pub fn find(services: &[TunnelService], path: &OsStr) -> Result<Self, TunnelError> {
        let find = |&service: &TunnelService| {
            let mut names = [service.program()].into_iter().chain(service.usual_place());
            let program = names.find_map(|name| which::which_in(name, Some(path), ".").ok())?;
            Some(Self { program, kind: Kind::Service(service) })
        };
        services.iter().find_map(find).ok_or_else(|| TunnelError::NotInstalled(services.into()))
    }

    /// Any command, in which `{port}` stands for the server's. It is split into words, and run with
    /// no shell.
    pub fn command(line: &str) -> Result<Self, TunnelError> {
        // On Windows a backslash is part of a path, and escapes nothing.
        let line = if cfg!(windows) { line.replace('\\', r"\\") } else { line.into() };
        let mut words = shell_words::split(&line).map_err(|_| TunnelError::OpenQuote)?.into_iter();
        let name = words.next().ok_or(TunnelError::Empty)?;
        let program = which::which(&name).map_err(|_| TunnelError::NotFound(name))?;
        Ok(Self { program, kind: Kind::Command(words.collect()) })
    }

    /// `None` for a command of the host's own.
    pub fn service(&self) -> Option<TunnelService> {
        if let Kind::Service(service) = self.kind { Some(service) } else { None }
    }

    pub(super) fn program(&self) -> &Path {
        &self.program
    }

    pub(super) fn arguments(&self, server: SocketAddr) -> Vec<String> {
        match &self.kind {
            Kind::Service(service) => service.arguments(server),
            Kind::Command(words) => words
                .iter()
                .map(|word| word.replace("{port}", &server.port().to_string()))
                .collect(),
        }
    }
}
