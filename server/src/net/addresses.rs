use std::net::SocketAddr;

use spider_protocol::ServerUrl;
use tokio::sync::watch;

use super::{lan, tunnel::TunnelState};

/// Where a server can be reached. The public ones can change while it runs.
pub(crate) struct Addresses {
    pub(crate) listening: SocketAddr,
    /// Where players reach this node of a cluster, and no other.
    pub(crate) direct: Option<ServerUrl>,
    pub(crate) public: watch::Sender<Public>,
    /// `None` unless the server runs a tunnel itself.
    pub(crate) tunnel: watch::Sender<Option<TunnelState>>,
}

/// The addresses that lead here from outside.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Public {
    /// The last that the server's own tunnel has printed.
    pub(crate) tunnel: Option<ServerUrl>,
    /// A proxy's, as the host has given it.
    pub(crate) given: Option<ServerUrl>,
}

impl Addresses {
    pub(crate) fn new(listening: SocketAddr, given: Option<ServerUrl>) -> Self {
        let public = watch::Sender::new(Public { tunnel: None, given });
        Self { listening, direct: None, public, tunnel: watch::Sender::new(None) }
    }

    /// How this computer reaches it.
    pub(crate) fn local(&self) -> SocketAddr {
        lan::from_here(self.listening)
    }

    /// Best first.
    pub(crate) fn public_urls(&self) -> Vec<ServerUrl> {
        let Public { tunnel, given } = self.public.borrow().clone();
        tunnel.into_iter().chain(given).collect()
    }

    /// Those for invite links, best first. Only this computer is told of its local networks.
    pub(crate) fn for_invites(&self, with_local: bool) -> Vec<ServerUrl> {
        let local = if with_local { lan::addresses(self.listening) } else { Default::default() };
        self.public_urls().into_iter().chain(local.into_iter().map(Into::into)).collect()
    }

    /// `None` with no tunnel, so that a server's usual connections pay nothing for it.
    pub(crate) fn tunnel_changes(&self) -> Option<Changes<'_>> {
        self.tunnel.borrow().is_some().then(|| Changes(self, self.public.subscribe()))
    }

    /// A tunnel that is failing keeps its address, since it may come back with the same one.
    pub(crate) fn report_tunnel(&self, state: Option<TunnelState>) {
        let address = match &state {
            Some(TunnelState::Open(address)) => Some(address.clone()),
            Some(_) => self.public.borrow().tunnel.clone(),
            None => None,
        };
        self.public.send_if_modified(|public| replace(&mut public.tunnel, address));
        self.tunnel.send_if_modified(|last| replace(last, state));
    }
}

pub(crate) struct Changes<'a>(&'a Addresses, watch::Receiver<Public>);

impl Changes<'_> {
    /// Waits for a change, and gives the addresses for this computer's invites.
    pub(crate) async fn next(&mut self) -> Option<Vec<ServerUrl>> {
        self.1.changed().await.ok().map(|()| self.0.for_invites(true))
    }
}

/// Says whether that changed it.
fn replace<T: PartialEq>(old: &mut T, new: T) -> bool {
    std::mem::replace(old, new) != *old
}
