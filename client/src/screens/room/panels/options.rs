//! Single controls, each of which sends a request.

use egui::Ui;
use spider_protocol::{ClientMessage, Role, Session};

use crate::{
    screens::room::intent::Intents,
    widgets::{self, Buttons},
};

pub(crate) fn role_ui(ui: &mut Ui, session: &Session, out: &mut Intents<'_>) {
    let mut watches = session.you().is_some_and(|you| you.role == Role::Watcher);
    if widgets::checkbox(ui, &mut watches, t!("watch-instead-of-racing")) {
        out.send(ClientMessage::SetRole {
            role: if watches { Role::Watcher } else { Role::Racer },
        });
    }
}

pub(crate) fn ready_ui(ui: &mut Ui, session: &Session, out: &mut Intents<'_>) {
    let Some((role, ready)) = session.you().map(|you| (you.role, you.ready)) else {
        return;
    };
    if role == Role::Watcher {
        if ui.secondary(t!("take-a-seat")).clicked() {
            out.send(ClientMessage::SetRole { role: Role::Racer });
        }
        return;
    }
    let button = if ready { ui.secondary(t!("im-not-ready")) } else { ui.primary(t!("im-ready")) };
    if button.clicked() {
        out.send(ClientMessage::Ready { ready: !ready });
    }
}

pub(crate) fn open_boards_ui(ui: &mut Ui, session: &Session, out: &mut Intents<'_>) {
    if let Some(mut open) =
        session.room().filter(|_| session.is_host()).map(|room| room.open_boards)
        && widgets::checkbox(ui, &mut open, t!("show-watchers-the-cards"))
    {
        out.send(ClientMessage::OpenBoards { open });
    }
    if session.room().is_some_and(|room| room.open_boards && room.settings.open_secs > 0) {
        widgets::caption(ui, t!("watchers-are-shown-the-cards"));
    }
}
