//! The personal link, which lets another device in as the same member.

use egui::{RichText, Ui};
use spider_protocol::{ClientMessage, PersonalKey, PersonalLink, Status};
use spider_transport::Client;

use crate::{
    screens::room::intent::Intents,
    widgets::{self, Answer, Buttons, Confirm, Qr},
};

#[derive(Default)]
pub(super) struct Devices {
    /// It is shown only until the page closes. Neither the device nor the server keeps it.
    key: Option<PersonalKey>,
    qr: Qr,
    question: Option<Question>,
}

#[derive(Clone, Copy)]
enum Question {
    Replace,
    Revoke,
    SignOut,
}

impl Devices {
    pub(super) fn ui(&mut self, ui: &mut Ui, client: &Client, out: &mut Intents<'_>) {
        let Some(you) = client.session().membership() else { return };
        // A link that the server has not heard of would lead nowhere.
        if *client.session().status() != Status::Online {
            self.key = None;
        }
        ui.label(t!("your-personal-link-lets"));
        match self.key.filter(|_| you.has_link).zip(client.invites().into_iter().next()) {
            Some((key, invite)) => self.link_ui(ui, &PersonalLink { invite, key }.to_string(), out),
            None if you.has_link => {
                widgets::caption(ui, t!("you-have-one-it-is-not"));
                if ui.primary(t!("make-a-new-link")).clicked() {
                    self.question = Some(Question::Replace);
                }
            }
            None => {
                if ui.primary(t!("make-my-personal-link")).clicked() {
                    self.make_link(out);
                }
            }
        }
        if you.has_link && ui.secondary(t!("revoke-the-link")).clicked() {
            self.question = Some(Question::Revoke);
        }
        ui.separator();
        ui.label(t!("this-room-knows-you-on-devices", count = you.devices));
        if you.devices > 1 && ui.secondary(t!("sign-out-the-others")).clicked() {
            self.question = Some(Question::SignOut);
        }
        if let Some(question) = self.question {
            self.question_ui(ui, question, out);
        }
    }

    fn link_ui(&mut self, ui: &mut Ui, link: &str, out: &mut Intents<'_>) {
        widgets::problem(ui, t!("this-is-not-an-invite"));
        ui.label(t!("it-is-shown-only"));
        self.qr.ui(ui, link, t!("qr-code-of-your-personal"));
        widgets::selectable(ui, RichText::new(link).size(13.0));
        if ui.primary(t!("copy-my-personal-link")).clicked() {
            out.app.copy(t!("your-personal-link-copied"), link);
        }
    }

    fn make_link(&mut self, out: &mut Intents<'_>) {
        self.key = Some(PersonalKey::from_bytes(rand::random()));
        out.send(ClientMessage::SetLink { key: self.key });
    }

    fn question_ui(&mut self, ui: &Ui, question: Question, out: &mut Intents<'_>) {
        let stays = t!("the-link-that-you-have");
        let confirm = match question {
            Question::Replace => {
                Confirm::new(t!("make-a-new-link-question"), stays, t!("yes-make-it"))
            }
            Question::Revoke => {
                Confirm::new(t!("revoke-the-link-question"), stays, t!("yes-revoke-it"))
            }
            Question::SignOut => Confirm::new(
                t!("sign-out-the-others-question"),
                t!("only-this-device-will"),
                t!("yes-sign-them-out"),
            ),
        };
        let answer = confirm.ui(ui.ctx());
        self.question.take_if(|_| answer != Answer::Pending);
        match question {
            _ if answer != Answer::Yes => {}
            Question::Replace => self.make_link(out),
            Question::Revoke => out.send(ClientMessage::SetLink { key: None }),
            Question::SignOut => {
                out.send(ClientMessage::SetLink { key: None });
                out.send(ClientMessage::SignOutOthers);
            }
        }
    }
}
