//! The dialog that gives a room an address on the internet.

use egui::Ui;
use spider_protocol::ServerUrl;

use crate::{
    platform::TunnelOffer,
    screens::{Actions, HostAction, HostView},
    widgets::{self, Buttons, Field},
    words::{self, Explain},
};

#[derive(Default)]
pub(super) struct InternetDialog {
    /// An address that the player has typed for someone else's server. Only their own links use it.
    pub(super) address: Option<ServerUrl>,
    text: String,
    problem: Option<String>,
}

impl InternetDialog {
    /// For a room on this computer.
    pub(super) fn own_ui(&mut self, ui: &mut Ui, host: &HostView, out: &mut Actions) {
        let (installed, missing): (Vec<_>, Vec<_>) =
            host.offers.iter().partition(|it| it.is_installed);
        ui.label(if installed.is_empty() {
            t!("a-tunnel-gives-this-computer")
        } else {
            t!("a-tunnel-gives-this-computer-an")
        });
        let in_use = host.hosted.tunnel.as_deref();
        for (index, offer) in installed.iter().enumerate().filter(|it| Some(it.1.program) != in_use)
        {
            let label = t!("use-operator", operator = offer.operator);
            let button =
                |ui: &mut Ui| if index == 0 { ui.primary(&label) } else { ui.secondary(&label) };
            if widgets::rows(ui, button).clicked() {
                out.host(HostAction::OpenTunnel(offer.program));
                ui.close();
            }
            widgets::caption(ui, terms(offer));
        }
        // The one that lasts is worth getting even with another at hand.
        for offer in missing.iter().filter(|offer| installed.is_empty() || offer.lasts) {
            let lead = (!installed.is_empty()).then(|| t!("a-room-that-lasts").into());
            widgets::selectable(
                ui,
                egui::RichText::new(words::sentences([lead, Some(advice(offer).into())]))
                    .size(14.0),
            );
        }
        if installed.is_empty() && widgets::rows(ui, |ui| ui.primary(t!("look-again"))).clicked() {
            out.host(HostAction::FindTunnels);
        }
        let label =
            if in_use.is_some() { t!("close-the-tunnel") } else { t!("stop-using-that-address") };
        if (in_use.is_some() || host.hosted.public_url.is_some())
            && widgets::rows(ui, |ui| ui.danger(label)).clicked()
        {
            out.host(HostAction::SetPublicUrl(None));
            ui.close();
        }
        ui.separator();
        widgets::caption(ui, t!("or-give-the-address"));
        if let Some(address) = self.address_ui(ui) {
            out.host(HostAction::SetPublicUrl(Some(address)));
        }
    }

    /// For a room on another computer, or one that is seen from a browser.
    pub(super) fn other_ui(&mut self, ui: &mut Ui) {
        ui.label(t!("the-servers-computer-can-open"));
        widgets::selectable(ui, widgets::strong("spider-race-server --tunnel auto").size(14.0));
        widgets::caption(ui, t!("if-it-has-a-public"));
        self.address = self.address_ui(ui).or(self.address.take());
    }

    /// Gives an address once one is entered, and closes the dialog.
    fn address_ui(&mut self, ui: &mut Ui) -> Option<ServerUrl> {
        let mut address = None;
        if Field::new(t!("public-address"), "https://…").with_button(
            ui,
            &mut self.text,
            t!("use-it"),
        ) {
            let read = self.text.parse::<ServerUrl>();
            (self.problem, address) = (read.as_ref().err().map(Explain::explain), read.ok());
        }
        if let Some(problem) = &self.problem {
            widgets::problem(ui, problem);
        }
        address.inspect(|_| ui.close())
    }
}

/// How to get its program.
fn advice(offer: &TunnelOffer) -> &'static str {
    match offer.program {
        "cloudflared" => t!("get-cloudflared"),
        "tailscale" => t!("get-tailscale"),
        _ => t!("get-ssh"),
    }
}

fn terms(offer: &TunnelOffer) -> String {
    let TunnelOffer { program, operator, .. } = offer;
    if offer.lasts {
        t!("tunnel-that-lasts", program, operator)
    } else {
        t!("tunnel-that-changes", program, operator)
    }
}
