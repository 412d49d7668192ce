//! The card that shows that this computer is a server.

use egui::Ui;

use crate::{
    screens::{Actions, HostAction, HostView},
    widgets::{self, Answer, Buttons, Confirm},
};

#[derive(Default)]
pub(super) struct HostingCard {
    /// Whether Stop hosting has been pressed, and is still to be confirmed.
    stopping: bool,
}

impl HostingCard {
    pub(super) fn ui(&mut self, ui: &mut Ui, host: &HostView, out: &mut Actions) {
        let Some(status) = &host.status else { return self.stopping = false };
        widgets::card(ui, "", |ui| {
            self.stopping |= widgets::split(
                ui,
                |ui| widgets::sentence(ui, widgets::strong(t!("this-computer-is-hosting"))),
                |ui| ui.secondary(t!("stop-hosting-label")).clicked(),
            );
            host.tunnel_ui(ui);
            ui.horizontal_wrapped(|ui| host.options_ui(ui, out));
        });
        if !self.stopping {
            return;
        }
        let detail = if status.tunnel.is_some() {
            t!("its-races-stand-still")
        } else {
            t!("its-races-stand-still-until")
        };
        let answer = Confirm::new(t!("stop-hosting"), detail, t!("yes-stop")).ui(ui.ctx());
        self.stopping = answer == Answer::Pending;
        if answer == Answer::Yes {
            out.host(HostAction::Stop);
        }
    }
}
