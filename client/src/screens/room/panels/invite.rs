//! The room's link, in every form that a friend might need.

use egui::{Align, Layout, RichText, Ui};
use spider_protocol::{Invite, ServerUrl, Session};
use spider_transport::Client;

use super::internet::InternetDialog;
use crate::{
    platform::{self, IS_WEB},
    screens::{Actions, HostAction, HostView},
    theme::bold,
    widgets::{self, Buttons, Qr},
};

#[derive(Default)]
pub(crate) struct Invitation {
    /// Whether the room is on this computer's own server.
    pub(crate) hosted: bool,
    /// The player's choice of address, and the best one when they made it.
    chosen: Option<(ServerUrl, ServerUrl)>,
    help: Option<Help>,
    internet: InternetDialog,
    qr: Qr,
}

#[derive(Clone, Copy)]
enum Help {
    Network,
    Internet,
}

impl Invitation {
    pub(crate) fn ui(&mut self, ui: &mut Ui, client: &Client, host: &HostView, out: &mut Actions) {
        let Some(room) = client.session().hello().room else { return };
        let host = (!IS_WEB && self.hosted).then_some(host);
        let mut servers: Vec<_> = match host.and_then(|host| host.status.as_ref()) {
            Some(status) if status.invites.is_empty() => vec![status.local.clone()],
            Some(status) => status.invites.clone(),
            None => client.invites().into_iter().map(|invite| invite.server).collect(),
        };
        if let Some(typed) = &self.internet.address {
            servers.retain(|server| server != typed);
            servers.insert(0, typed.clone());
        }
        let Some(best) = servers.first() else { return };
        self.chosen.take_if(|(chosen, then)| then != best || !servers.contains(chosen));
        let mut server = self.chosen.as_ref().map_or(best, |(chosen, _)| chosen).clone();

        if self.link_ui(ui, &Invite { server: server.clone(), room }, out) && host.is_some() {
            out.host(HostAction::LinkCopied);
        }
        if servers.len() > 1 {
            ui.horizontal_wrapped(|ui| {
                for other in &servers {
                    let name = if other.is_local() { other.authority() } else { reach(other) };
                    if widgets::radio(ui, server == *other, &name) {
                        server = other.clone();
                        self.chosen = Some((other.clone(), best.clone()));
                    }
                }
            });
        }
        // An IPv6 address may look public, but a router keeps strangers from it.
        let is_public = host.map_or(!server.is_local(), |host| host.is_public(&server));
        if !is_public {
            widgets::caption(
                ui,
                if server.is_loopback() {
                    t!("this-computer-only")
                } else {
                    t!("same-network-only")
                },
            );
        }
        host.inspect(|host| host.tunnel_ui(ui));
        self.buttons_ui(ui, is_public, host, out);
        if let Some(host) = host {
            widgets::caption(
                ui,
                if host.hosted.in_background {
                    t!("this-computer-is-the-server")
                } else {
                    t!("this-computer-is-the-server-keep")
                },
            );
            platform::missing_browser_client().inspect(|advice| widgets::problem(ui, advice));
        }
        self.help_ui(ui.ctx(), host, out);
    }

    /// In a race the invitation is out of sight, and a guest's clock runs until they have the link.
    pub(crate) fn new_link_ui(
        &self,
        ui: &mut Ui,
        session: &Session,
        host: &HostView,
        out: &mut Actions,
    ) {
        let address = host.new_address().filter(|_| self.hosted);
        let Some((server, room)) = address.zip(session.hello().room) else { return };
        widgets::strip(ui, "new link", t!("friends-need-the-new-link"), |ui| {
            if ui.primary(t!("copy-it")).accessible_name(t!("copy-the-new-link")).clicked() {
                out.copy(t!("link-copied"), Invite { server: server.clone(), room }.to_string());
                out.host(HostAction::LinkCopied);
            }
        });
    }

    /// Says whether it was copied.
    fn link_ui(&mut self, ui: &mut Ui, invite: &Invite, out: &mut Actions) -> bool {
        let (link, mut is_copied) = (invite.to_string(), false);
        let layout = if ui.available_width() < 280.0 {
            Layout::top_down(Align::Min)
        } else {
            Layout::left_to_right(Align::Min)
        };
        ui.allocate_ui_with_layout(egui::vec2(ui.available_width(), 0.0), layout, |ui| {
            self.qr.ui(ui, &link, t!("qr-code-of-the-invite"));
            ui.add_space(4.0);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 4.0;
                ui.label(
                    RichText::new(invite.room.to_string())
                        .font(bold(28.0))
                        .extra_letter_spacing(2.0),
                );
                widgets::selectable(ui, RichText::new(&link).size(13.0));
                ui.add_space(2.0);
                is_copied = ui.primary(t!("copy-link")).clicked();
            });
        });
        if is_copied {
            out.copy(t!("link-copied"), link);
        }
        is_copied
    }

    fn buttons_ui(
        &mut self,
        ui: &mut Ui,
        is_public: bool,
        host: Option<&HostView>,
        out: &mut Actions,
    ) {
        let internet = match host {
            Some(host) if host.tunnel().is_some() => Some(t!("change-or-close-the-tunnel")),
            Some(_) if is_public => Some(t!("change-the-address")),
            _ => (!is_public).then_some(t!("invite-over-the-internet")),
        };
        let buttons = [
            (internet, Help::Internet),
            ((!is_public).then_some(t!("cant-connect")), Help::Network),
        ];
        ui.horizontal_wrapped(|ui| {
            for (label, help) in buttons {
                if label.is_some_and(|label| ui.secondary(label).clicked()) {
                    self.help = Some(help);
                    host.inspect(|_| out.host(HostAction::FindTunnels));
                }
            }
        });
    }

    fn help_ui(&mut self, ctx: &egui::Context, host: Option<&HostView>, out: &mut Actions) {
        let open = match self.help {
            None => return,
            Some(Help::Network) => widgets::dialog(ctx, t!("cant-connect"), 460.0, |ui| {
                _ = ui.label(t!("network-help"));
            }),
            Some(Help::Internet) => {
                widgets::dialog(ctx, t!("invite-over-the-internet"), 480.0, |ui| match host {
                    Some(host) if !IS_WEB => self.internet.own_ui(ui, host, out),
                    _ => self.internet.other_ui(ui),
                })
            }
        };
        self.help.take_if(|_| !open);
    }
}

/// A tunnel's name can be wider than a phone.
fn reach(server: &ServerUrl) -> String {
    Some(server.authority())
        .filter(|name| name.len() <= 30)
        .unwrap_or(t!("over-the-internet").into())
}
