//! The browser client in real Chromium, against a real server.

mod access;
mod anywhere;
mod coach;
mod engines;
mod greeting;
mod lasting;
mod night;
mod open;
mod page;
mod phone;
mod races;
mod scripts;
mod senses;
mod slips;

use spider_engine::Move;
use spider_protocol::*;
use spider_transport::Client;
use tokio::sync::mpsc;

use crate::support::*;

/// One suit, and a short winning line.
const QUICK_DEAL: &str = "1-9f3a";

/// A host who only watches, and who stays connected however long a test looks elsewhere.
struct Host {
    link: String,
    requests: mpsc::UnboundedSender<ClientMessage>,
}

impl Host {
    async fn open(url: &ServerUrl, password: &str) -> Self {
        let hello =
            Hello { role: Role::Watcher, password: Password::new(password), ..hello(None, "Host") };
        let mut client: Client = enter(url, hello).await;
        client.request(&ClientMessage::Configure(Configure {
            grace_secs: Some(0),
            ..choose(QUICK_DEAL)
        }));
        let link = format!("{url}/r/{}", room_of(&client).unwrap());
        let (requests, mut queue) = mpsc::unbounded_channel();
        tokio::spawn(async move {
            loop {
                tokio::select! {
                    () = client.changed() => {}
                    Some(request) = queue.recv() => {
                        until(&mut client, |session| *session.status() == Status::Online).await;
                        client.request(&request);
                    }
                }
            }
        });
        Self { link, requests }
    }

    /// Sets the finish line, and gives the moves that reach it. Software draws each move slowly.
    fn shorten_to(&self, runs: u8) -> Vec<Move> {
        let change = Configure { finish_runs: Some(runs), ..Configure::default() };
        self.requests.send(ClientMessage::Configure(change)).unwrap();
        let (mut line, mut game) = (winning_line(QUICK_DEAL), game(QUICK_DEAL));
        line.retain(|&next| game.board().runs() < runs && game.play(next).is_ok());
        line
    }

    fn say(&self, text: &str) {
        self.requests.send(ClientMessage::Say { text: Text::new(text) }).unwrap();
    }

    fn start(&self) {
        self.requests.send(ClientMessage::Start).unwrap();
    }
}
