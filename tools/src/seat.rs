//! What every command that sits in a room has in common.

use std::{mem, pin::Pin};

use anyhow::{Context, bail, ensure};
use spider_protocol::{
    End, Event, Hello, Name, Password, Problem, ProblemCode, RoomCode, SeatToken, ServerUrl, Status,
};
use spider_transport::Client;

use crate::output::note;

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Args {
    /// The room's password
    #[arg(long, env = "SPIDER_PASSWORD", hide_env_values = true)]
    password: Option<String>,
    /// The name that others see
    #[arg(long)]
    name: Option<String>,
    /// Leave once a race has ended
    #[arg(long)]
    pub(crate) once: bool,
}

impl Args {
    pub(crate) fn hello(&self, room: Option<RoomCode>, default_name: &str) -> Hello {
        let password = self.password.as_deref().and_then(Password::new);
        Hello { password, ..hello(room, self.name.as_deref().unwrap_or(default_name)) }
    }
}

pub(crate) fn hello(room: Option<RoomCode>, name: &str) -> Hello {
    Hello::new(room, SeatToken::from_bytes(rand::random()), Name::new(name))
}

/// A client that tells the terminal of its troubles, and stops at Ctrl-C.
pub(crate) struct Seat {
    pub(crate) client: Client,
    /// How many requests the server has refused.
    pub(crate) refusals: u32,
    interrupt: Pin<Box<dyn Future<Output = std::io::Result<()>> + Send>>,
    online: bool,
    saw_race: bool,
    export: Option<Result<String, Problem>>,
}

impl Seat {
    /// Waits until the room is known.
    pub(crate) async fn take(server: ServerUrl, hello: Hello) -> anyhow::Result<Self> {
        let mut seat = Self {
            client: Client::connect(server, hello),
            refusals: 0,
            interrupt: Box::pin(tokio::signal::ctrl_c()),
            online: false,
            saw_race: false,
            export: None,
        };
        while seat.client.session().room().is_none() {
            if !seat.stays().await? {
                bail!("stopped before entering the room");
            }
        }
        Ok(seat)
    }

    /// Waits for a change, and says whether to go on. Cancelling it loses nothing.
    pub(crate) async fn stays(&mut self) -> anyhow::Result<bool> {
        tokio::select! {
            () = self.client.changed() => {}
            _ = &mut self.interrupt => return Ok(false),
        }
        while let Some(event) = self.client.poll_event() {
            match event {
                Event::Error(problem) => {
                    self.refusals += 1;
                    note(problem);
                }
                Event::Reconnected => note("Reconnected."),
                Event::Export(_, outcome) => self.export = Some(outcome),
                _ => {}
            }
        }
        self.saw_race |= self.client.session().race().is_some();
        let status = self.client.session().status();
        let was_online = mem::replace(&mut self.online, *status == Status::Online);
        match status {
            Status::Ended(End::Refused(problem)) if problem.code == ProblemCode::RoomClosed => {
                note(problem);
                return Ok(false);
            }
            Status::Ended(End::Refused(problem)) if problem.code == ProblemCode::PasswordNeeded => {
                bail!("{problem} Give it with --password.");
            }
            Status::Ended(end) => bail!("{end}"),
            Status::Reconnecting(_) if was_online => note("Connection lost. Reconnecting…"),
            _ => {}
        }
        Ok(true)
    }

    /// Fetches the export of the race that has just ended.
    pub(crate) async fn export(&mut self) -> anyhow::Result<String> {
        let race = self.client.session().results().context("the race has not ended")?.race;
        self.client.fetch_export(race);
        loop {
            ensure!(self.stays().await?, "stopped before the race was saved");
            if let Some(outcome) = self.export.take() {
                return Ok(outcome?);
            }
        }
    }

    /// Whether a race that ran while this seat was held has ended, and no other has begun.
    pub(crate) fn race_is_over(&self) -> bool {
        self.saw_race && self.client.session().results().is_some()
    }
}
