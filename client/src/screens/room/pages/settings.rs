//! What lasts: the room's name, a member's colour, and the ways to part with the room.

use egui::Ui;
use spider_protocol::{ClientMessage, RoomName, Session, limits};

use crate::{
    screens::{
        Action,
        room::intent::{Intents, Menu},
    },
    theme::player_colours,
    widgets::{self, Answer, Buttons, Confirm, Field},
};

#[derive(Default)]
pub(super) struct Settings {
    /// The room's name as it is being typed.
    name: Option<String>,
    question: Option<Question>,
}

#[derive(Clone, Copy)]
enum Question {
    Resign { forget: bool },
    Delete { is_sure: bool },
}

impl Settings {
    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        session: &Session,
        hosted: bool,
        out: &mut Intents<'_>,
    ) {
        let (Some(room), Some(you)) = (session.room(), session.you()) else { return };
        let is_owner = room.owner == Some(you.id);
        if is_owner {
            widgets::caption(ui, t!("the-rooms-name-up", most = limits::ROOM_NAME_CHARS));
            let saved = || room.name.as_ref().map(ToString::to_string).unwrap_or_default();
            let field = Field {
                max_chars: 3 * limits::ROOM_NAME_CHARS,
                ..Field::new(t!("room-name"), t!("friday-spider"))
            };
            if field.with_button(ui, self.name.get_or_insert_with(saved), t!("save")) {
                self.send_name(session, out);
                out.show(Menu::Closed);
            }
        }
        widgets::caption(ui, t!("your-colour-in-this-room"));
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = egui::Vec2::ZERO;
            for ((name, fill), colour) in player_colours().zip(0..) {
                if widgets::swatch(ui, fill, name, session.colour(you.id) == colour).clicked() {
                    out.send(ClientMessage::SetColour { colour });
                }
            }
        });
        if let Some(code) = session.hello().room.filter(|_| hosted) {
            ui.separator();
            widgets::caption(ui, t!("to-move-the-room"));
            if ui.secondary(t!("save-the-room-to-a-file")).clicked() {
                out.app.push(Action::SaveRoom(code));
            }
        }
        ui.separator();
        if is_owner {
            widgets::caption(ui, t!("you-own-this-room"));
            if ui.danger(t!("delete-the-room")).clicked() {
                self.question = Some(Question::Delete { is_sure: false });
            }
        } else if ui.danger(t!("leave-for-good")).clicked() {
            self.question = Some(Question::Resign { forget: false });
        }
        self.question_ui(ui, out);
    }

    /// A name that was typed is meant, whether or not its button was pressed.
    pub(super) fn send_name(&mut self, session: &Session, out: &mut Intents<'_>) {
        let saved = session.room().and_then(|room| room.name.as_ref()).map_or("", RoomName::as_str);
        if let Some(name) = self.name.take().filter(|name| name != saved) {
            out.send(ClientMessage::NameRoom { name: RoomName::new(&name) });
        }
    }

    fn question_ui(&mut self, ui: &Ui, out: &mut Intents<'_>) {
        let (answer, request) = match &mut self.question {
            None => return,
            Some(Question::Resign { forget }) => {
                let detail = t!("you-stop-being-a-member");
                let answer =
                    Confirm::new(t!("leave-for-good-question"), detail, t!("yes-leave-for-good"))
                        .with_options_ui(ui.ctx(), |ui| {
                            widgets::checkbox(ui, forget, t!("take-my-name-out"));
                        });
                (answer, ClientMessage::Resign { forget: *forget })
            }
            Some(Question::Delete { is_sure }) => {
                let detail = t!("its-members-seasons-results");
                let answer =
                    Confirm::new(t!("delete-the-room-question"), detail, t!("yes-delete-it"))
                        .with_options_ui(ui.ctx(), |ui| {
                            widgets::checkbox(ui, is_sure, t!("i-know-that-it-cant"));
                        });
                if answer == Answer::Yes && !*is_sure {
                    return out.app.warn(t!("tick-the-box-first"));
                }
                (answer, ClientMessage::DeleteRoom)
            }
        };
        self.question.take_if(|_| answer != Answer::Pending);
        if answer == Answer::Yes {
            out.send(request);
        }
    }
}
