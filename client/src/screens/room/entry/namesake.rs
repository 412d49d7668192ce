//! For someone who has joined as a new member under the name of one who is away.

use egui::Ui;
use spider_protocol::{Entrance, Hello, Invite, Session};
use spider_transport::Client;

use crate::{
    screens::{Actions, Route},
    widgets::{self, Buttons},
};

pub(crate) struct Namesake {
    is_settled: bool,
}

impl Namesake {
    pub(crate) fn new(first: &Hello) -> Self {
        Self { is_settled: first.entrance != Entrance::Join || first.key.is_some() }
    }

    pub(crate) fn ui(&mut self, ui: &mut Ui, client: &Client, out: &mut Actions) {
        let (session, hello) = (client.session(), client.session().hello());
        let may_be_them = !self.is_settled && was_numbered(session) && !session.is_entered();
        let Some(room) = hello.room.filter(|_| may_be_them) else { return };
        let question = t!("this-room-has-a-name", name = hello.name);
        widgets::strip(ui, "namesake", &question, |ui| {
            self.is_settled = ui.secondary(t!("no")).clicked();
            if ui.primary(t!("thats-me")).clicked() {
                let invite = Invite { server: client.server().clone(), room };
                out.go(Route::Enter(invite, hello.name.clone(), Entrance::Claim));
            }
        });
    }
}

/// Whether the room has put a number after the player's name, for a member who is not here.
fn was_numbered(session: &Session) -> bool {
    let (hello, Some((you, room))) = (session.hello(), session.you().zip(session.room())) else {
        return false;
    };
    let rest = you.name.as_str().strip_prefix(&format!("{} ", hello.name));
    let asked = hello.name.as_str().to_lowercase();
    rest.is_some_and(|rest| rest.parse::<u16>().is_ok())
        && room.members.iter().all(|it| it.away || it.name.as_str().to_lowercase() != asked)
}
