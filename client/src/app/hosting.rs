//! Hosting that outlasts the window: its rooms return at the same address, by the same tunnel.

use egui::Context;
use spider_protocol::{Invite, ServerUrl};

use crate::{
    platform::{Host, HostOrder, IS_WEB, Platform},
    screens::{HostAction, HostView},
    store::{self, Destination, Hosted, Rooms, Store},
    widgets::{self, Buttons},
};

/// Starts this computer's server, unless it is running, and gives its address.
pub(crate) fn host(host: &mut Host, store: &mut Store) -> Result<ServerUrl, String> {
    if !IS_WEB && !host.find() {
        let last = load(store);
        let port = host.start(last.port, last.public_url.as_ref())?;
        last.tunnel.clone().into_iter().for_each(|it| host.order(HostOrder::OpenTunnel(it)));
        store.save(store::HOSTING, &Hosted { port: Some(port), unfinished: true, ..last });
    }
    Ok(host.local_url())
}

/// Stops it wherever it runs. It starts again only when a room is opened, and with no tunnel.
pub(crate) fn stop(host: &mut Host, store: &mut Store) -> Result<(), String> {
    let last = load(store);
    let kept = Hosted { port: last.port, tunnel_address: last.tunnel_address, ..Hosted::default() };
    store.save(store::HOSTING, &kept);
    host.stop();
    if last.at_login { host.set_at_login(false) } else { Ok(()) }
}

/// Remembers the tunnel's address, and says whether friends have had another.
pub(crate) fn note_address(address: &ServerUrl, store: &mut Store) -> bool {
    let mut hosted = load(store);
    let last = hosted.tunnel_address.replace(address.clone());
    if last != hosted.tunnel_address {
        store.save(store::HOSTING, &hosted);
    }
    last.is_some_and(|last| last != *address)
}

/// Only a server that is running counts, since another program may have its port in between.
pub(super) fn destination(invite: Invite, host: &Host) -> Destination {
    let is_own = host.status().is_some_and(|status| {
        let is_here = invite.server.is_loopback() && invite.server.port() == status.local.port();
        is_here || status.invites.contains(&invite.server)
    });
    Destination { is_own, invite }
}

fn load(store: &mut Store) -> Hosted {
    store.load(store::HOSTING).unwrap_or_default()
}

/// What one window knows of the hosting.
#[derive(Default)]
pub(super) struct Hosting {
    pub(super) view: HostView,
    /// Whether anyone has been in a room since the window opened.
    pub(super) was_used: bool,
}

impl Hosting {
    /// Goes on hosting if this computer was, so that its rooms' links work again.
    pub(super) fn resume(&mut self, server: &mut Host, store: &mut Store) {
        if IS_WEB || server.find() || !load(store).unfinished {
            return self.refresh(server, store);
        }
        let has_rooms = Rooms::existing(store).iter().any(|room| room.seat.hosted);
        // If it fails, Home offers each room, and says why when one is opened.
        if host(server, store).is_ok()
            && server.status().is_some_and(|it| it.rooms == 0)
            && !has_rooms
        {
            _ = stop(server, store);
        }
        self.refresh(server, store);
    }

    /// Takes in what other windows may have changed.
    pub(super) fn refresh(&mut self, host: &mut Host, store: &mut Store) {
        if !IS_WEB {
            host.find();
            (self.view.hosted, self.view.status) = (load(store), host.status().cloned());
        }
    }

    /// Says whether the tunnel has just come up at a new address.
    pub(super) fn logic(
        &mut self,
        ctx: &Context,
        platform: &mut Platform,
        store: &mut Store,
    ) -> bool {
        if IS_WEB {
            return false;
        }
        let (host, mut has_moved) = (&mut platform.host, false);
        if host.poll() && host.status().is_none() {
            // The process that hosted has ended, so this one takes over.
            self.resume(host, store);
        }
        if host.status() != self.view.status.as_ref() {
            self.refresh(host, store);
            let address = host.status().and_then(|status| status.tunnel_address());
            has_moved = address.is_some_and(|address| note_address(address, store));
            self.view.has_moved |= has_moved;
        }
        self.was_used |= host.status().is_some_and(|it| it.rooms > 0 || it.tunnel.is_some());
        if host.is_here() && self.was_used && !self.view.hosted.in_background {
            platform.hold_quit(ctx);
        }
        has_moved
    }

    pub(super) fn carry_out(
        &mut self,
        action: HostAction,
        host: &mut Host,
        store: &mut Store,
    ) -> Result<(), String> {
        let mut hosted = load(store);
        match action {
            HostAction::FindTunnels => self.view.offers = host.tunnel_offers(),
            HostAction::LinkCopied => self.view.has_moved = false,
            HostAction::OpenTunnel(program) => {
                hosted.tunnel = Some(program.into());
                host.order(HostOrder::OpenTunnel(program.into()));
            }
            HostAction::SetPublicUrl(url) => {
                (hosted.tunnel, hosted.public_url) = (None, url.clone());
                host.order(HostOrder::CloseTunnel);
                host.order(HostOrder::SetPublicUrl(url));
            }
            HostAction::InBackground(wanted) => hosted.in_background = wanted,
            HostAction::AtLogin(wanted) => {
                host.set_at_login(wanted).map_err(|why| t!("cant-change-that-why", why))?;
                (hosted.at_login, hosted.in_background) = (wanted, wanted || hosted.in_background);
            }
            HostAction::Stop => {
                *self = Self::default();
                return stop(host, store);
            }
        }
        store.save(store::HOSTING, &hosted);
        self.view.hosted = hosted;
        Ok(())
    }

    /// Asks before a window closes whose server others may want.
    pub(super) fn quit_ui(&mut self, ctx: &Context, platform: &mut Platform, store: &mut Store) {
        if !platform.wants_to_quit() {
            return;
        }
        let (mut goes_on, mut stops) = (false, false);
        let is_open = widgets::dialog(ctx, t!("stop-hosting"), 380.0, |ui| {
            ui.label(t!("this-window-is-the-server"));
            widgets::rows(ui, |ui| {
                goes_on = ui.primary(t!("go-on-hosting-with-no")).clicked();
                widgets::caption(ui, t!("to-stop-later-open"));
                stops = ui.danger(t!("stop-until-i-open")).clicked();
            });
        });
        if goes_on {
            _ = self.carry_out(HostAction::InBackground(true), &mut platform.host, store);
        }
        if goes_on || stops || !is_open {
            platform.answer_quit(ctx, goes_on || stops);
        }
    }

    pub(super) fn close(host: &mut Host, store: &mut Store) {
        host.leave(!IS_WEB && load(store).in_background);
    }
}
