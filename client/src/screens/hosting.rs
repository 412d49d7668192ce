//! What Home and a room's invitation both show of this computer's server.

use egui::Ui;
use spider_protocol::ServerUrl;

use super::{Actions, HostAction};
use crate::{
    platform::{HostStatus, TunnelOffer, TunnelStage, TunnelStatus},
    store::Hosted,
    widgets,
};

#[derive(Default)]
pub(crate) struct HostView {
    /// `None` unless it is running.
    pub(crate) status: Option<HostStatus>,
    pub(crate) hosted: Hosted,
    pub(crate) offers: Vec<TunnelOffer>,
    /// Whether the tunnel has a new address, of which the host has yet to copy a link.
    pub(crate) has_moved: bool,
}

impl HostView {
    pub(super) fn tunnel(&self) -> Option<&TunnelStatus> {
        self.status.as_ref()?.tunnel.as_ref()
    }

    /// Whether an address of the server's leads to it from the internet.
    pub(super) fn is_public(&self, server: &ServerUrl) -> bool {
        let tunnel = self.status.as_ref().and_then(HostStatus::tunnel_address);
        [tunnel, self.hosted.public_url.as_ref()].contains(&Some(server))
    }

    /// The tunnel's address, if friends have yet to be sent it.
    pub(super) fn new_address(&self) -> Option<&ServerUrl> {
        self.status.as_ref()?.tunnel_address().filter(|_| self.has_moved)
    }

    /// How the tunnel is doing, if there is one.
    pub(super) fn tunnel_ui(&self, ui: &mut Ui) {
        let Some(TunnelStatus { operator, stage }) = self.tunnel() else { return };
        match stage {
            TunnelStage::Opening => {
                ui.label(widgets::strong(t!("opening-a-tunnel-through-operator", operator)));
            }
            TunnelStage::Open(_) => {
                widgets::caption(ui, t!("open-to-the-internet", operator));
            }
            TunnelStage::Unanswered(_) => {
                let text = t!("operator-has-given-an-address", operator);
                widgets::problem(ui, &text);
            }
            TunnelStage::Failing(trouble) => {
                widgets::problem(ui, &t!("the-tunnel-through-operator", operator));
                widgets::selectable(ui, egui::RichText::new(trouble).size(13.0));
            }
        }
        if self.new_address().is_some() {
            widgets::problem(ui, t!("the-address-has-changed"));
        }
    }

    /// When it hosts, besides while a window is open.
    pub(super) fn options_ui(&self, ui: &mut Ui, out: &mut Actions) {
        let Hosted { mut in_background, mut at_login, .. } = self.hosted;
        if widgets::checkbox(ui, &mut in_background, t!("go-on-when-the-window")) {
            out.host(HostAction::InBackground(in_background));
        }
        if widgets::checkbox(ui, &mut at_login, t!("start-when-i-log-in")) {
            out.host(HostAction::AtLogin(at_login));
        }
    }
}
