//! The bars at the top and the bottom of a room's views.

use egui::{Label, Panel, RichText, Ui};
use spider_protocol::{Session, Status};

use super::Chat;
use crate::{
    art::Icon,
    screens::{
        Route,
        room::intent::{Intent, Intents, Menu},
    },
    theme::{ALARM, CHALK},
    widgets::{self, Buttons},
};

/// The bar at the top of every room screen but the table.
pub(crate) fn heading_ui(
    ui: &mut Ui,
    title: &str,
    chat: Option<&Chat>,
    out: &mut Intents<'_>,
    right: impl FnOnce(&mut Ui),
) {
    widgets::bar(ui, Panel::top("heading"), 48.0, |ui| {
        if widgets::icon_button(ui, Icon::Menu, t!("menu")).clicked() {
            out.show(Menu::Open);
        }
        widgets::row(
            ui,
            |ui| widgets::heading_that_fits(ui, title),
            |ui| {
                chat.inspect(|chat| chat.button_ui(ui, out));
                right(ui);
            },
        );
    });
}

/// The bar at the bottom, whose contents are centred on a wide screen.
pub(crate) fn footer_ui(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    widgets::footer(ui, "footer", 920.0, contents);
}

/// Shown for as long as the connection is down, or the server can't store. `may_move` says
/// whether the room could be at another address by now.
pub(crate) fn banner_ui(ui: &mut Ui, session: &Session, may_move: bool, out: &mut Intents<'_>) {
    let (trouble, failures) = match *session.status() {
        // The first try after a reload is no trouble.
        Status::Reconnecting(0) if session.room().is_none() => return,
        Status::Ended(_) => return,
        Status::Reconnecting(failures) => (t!("connection-lost-reconnecting"), failures),
        _ if session.is_stalled() => (t!("the-server-cant-save"), 0),
        _ => return,
    };
    let frame = egui::Frame::new().fill(ALARM).inner_margin(egui::Margin::symmetric(12, 4));
    Panel::top("banner").frame(frame).show_separator_line(false).show(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            widgets::announced(ui, widgets::strong(trouble).color(CHALK));
            if session.is_racing() {
                ui.add(Label::new(RichText::new(t!("your-moves-are-kept")).color(CHALK)).extend());
            }
            // Not so soon that a server's restart looks like a dead link.
            if may_move && failures >= 6 && ui.secondary(t!("got-a-new-link")).clicked() {
                out.push(Intent::AskForLink);
            }
            if failures >= 12 && ui.secondary(t!("stop-trying")).clicked() {
                out.app.go(Route::Back);
            }
        });
    });
}
