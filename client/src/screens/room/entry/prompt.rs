//! Connecting, passwords, waiting for a host's word, and being turned away.

use std::time::Duration;

use egui::Ui;
use spider_protocol::{End, Entrance, Hello, Invite, Password, ProblemCode, Role, Status};
use spider_transport::Client;

use super::{panel::panel, welcome::Returning};
use crate::{
    screens::{
        Route,
        room::intent::{Intent, Intents},
    },
    widgets::{self, Buttons, Field},
    words::{self, Explain},
};

/// How often someone whose claim is waiting asks whether it has been answered.
const ASK_EVERY: Duration = Duration::from_secs(3);

#[derive(Default)]
pub(crate) struct JoinPrompt {
    password: String,
    /// Whether the last frame asked for the password too.
    asking: bool,
    claim: Option<WaitingClaim>,
    returning: Option<Returning>,
}

struct WaitingClaim {
    /// What the server said of it.
    text: String,
    /// By egui's clock.
    asked_at: f64,
}

impl JoinPrompt {
    pub(crate) fn ui(&mut self, ui: &mut Ui, client: &Client, out: &mut Intents<'_>) {
        let (hello, status) = (client.session().hello(), client.session().status());
        let invite = hello.room.map(|room| Invite { server: client.server().clone(), room });
        if let (Some(returning), Some(invite)) = (&mut self.returning, &invite) {
            if !returning.ui(ui, invite, out.app) {
                self.returning = None;
            }
            return;
        }
        let name = client.session().room().and_then(|room| room.name.as_ref());
        let heading =
            hello.room.map_or(t!("new-room").into(), |room| words::room_title(name, room));
        panel(ui, &heading, |ui| match status {
            _ if self.claim_ui(ui, client, out) => home_ui(ui, t!("home"), out),
            Status::Ended(end) => self.refusal_ui(ui, end, hello, invite, out),
            Status::Reconnecting(3..) => {
                ui.label(t!("still-trying-to-reach-server", server = client.server()));
                widgets::caption(ui, t!("the-host-may-have"));
                home_ui(ui, t!("home"), out);
            }
            _ => {
                self.asking = false;
                ui.label(t!("connecting-to-server", server = client.server()));
                home_ui(ui, t!("cancel"), out);
            }
        });
    }

    /// The player is in.
    pub(crate) fn close(&mut self) {
        self.claim = None;
    }

    /// Says whether a claim is still waiting.
    fn claim_ui(&mut self, ui: &mut Ui, client: &Client, out: &mut Intents<'_>) -> bool {
        let (now, session) = (ui.input(|input| input.time), client.session());
        match session.status() {
            Status::Ended(End::Refused(why)) if why.code == ProblemCode::ClaimWaiting => {
                self.claim
                    .get_or_insert_with(|| WaitingClaim { text: why.explain(), asked_at: now });
            }
            Status::Ended(End::Refused(why)) if !is_passing(why.code) => return false,
            _ => {}
        }
        let Some(claim) = &mut self.claim else { return false };
        if matches!(session.status(), Status::Ended(_))
            && now >= claim.asked_at + ASK_EVERY.as_secs_f64()
        {
            claim.asked_at = now;
            out.push(Intent::Retry(Hello {
                entrance: Entrance::Return,
                ..session.hello().clone()
            }));
        }
        ui.ctx().request_repaint_after(ASK_EVERY);
        ui.label(widgets::strong(&claim.text));
        widgets::caption(ui, t!("tell-a-host-that-number"));
        true
    }

    fn refusal_ui(
        &mut self,
        ui: &mut Ui,
        end: &End,
        hello: &Hello,
        invite: Option<Invite>,
        out: &mut Intents<'_>,
    ) {
        use ProblemCode::{
            NoSuchRoom, NotAMember, PasswordNeeded, Replaced, RoomFull, RoomLocked, WrongKey,
            WrongPassword,
        };
        let code = if let End::Refused(problem) = end { Some(problem.code) } else { None };
        match code {
            Some(PasswordNeeded) => _ = ui.label(end.explain()),
            Some(NotAMember) if self.claim.is_some() => {
                widgets::problem(ui, t!("a-host-has-declined"));
            }
            Some(NoSuchRoom) if hello.entrance == Entrance::Return => {
                widgets::problem(ui, t!("this-room-has-been"));
            }
            _ => widgets::problem(ui, &end.explain()),
        }
        let asks_password = matches!(code, Some(PasswordNeeded | WrongPassword));
        let focus = !std::mem::replace(&mut self.asking, asks_password);
        let field = Field { focus, ..Field::password(t!("room-password")) };
        if asks_password && field.with_button(ui, &mut self.password, t!("join")) {
            out.push(Intent::Retry(Hello {
                password: Password::new(&self.password),
                ..hello.clone()
            }));
        }
        let retry = match code {
            Some(Replaced) => Some(t!("play-here-instead")),
            None | Some(RoomFull | RoomLocked) => Some(t!("try-again-label")),
            Some(code) => is_passing(code).then_some(t!("try-again-label")),
        };
        widgets::rows(ui, |ui| {
            if let Some(label) = retry
                && ui.primary(label).clicked()
            {
                out.push(Intent::Retry(hello.clone()));
            }
            let Some(invite) = invite else { return };
            let may_watch = code == Some(RoomFull)
                && hello.role == Role::Racer
                && hello.entrance != Entrance::Claim;
            if may_watch && ui.secondary(t!("watch-instead")).clicked() {
                out.push(Intent::Retry(Hello { role: Role::Watcher, ..hello.clone() }));
            }
            let is_unknown = matches!(code, Some(NotAMember | WrongKey));
            if (is_unknown || asks_password || code == Some(RoomLocked))
                && ui.secondary(t!("ive-been-here-before")).clicked()
            {
                self.returning = Some(Returning::default());
            }
            if is_unknown && ui.secondary(t!("join-as-a-new-member")).clicked() {
                out.app.go(Route::JoinAsAnother(invite));
            }
        });
        home_ui(ui, t!("home"), out);
    }
}

fn is_passing(code: ProblemCode) -> bool {
    matches!(code, ProblemCode::Limit | ProblemCode::Unavailable | ProblemCode::Stopping)
}

fn home_ui(ui: &mut Ui, label: &str, out: &mut Intents<'_>) {
    if widgets::rows(ui, |ui| ui.secondary(label).clicked()) {
        out.app.go(Route::Back);
    }
}
