//! What the two sides take and give.

use egui::Color32;
use serde::{Deserialize, Serialize};
use spider_protocol::{Export, ServerUrl};

/// Whether this is the browser client.
pub(crate) const IS_WEB: bool = cfg!(target_arch = "wasm32");

/// The race in a file, or why it can't be had.
pub(crate) type OpenedFile = Result<Export, String>;

/// A language, a font or the coach's weights.
#[derive(Clone, Copy)]
#[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "a window waits for none"))]
pub(crate) enum Asset {
    Here(&'static [u8]),
    Coming,
    Missing,
}

#[derive(Clone, Copy, PartialEq)]
#[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "a window has them all"))]
pub(crate) enum Permission {
    Granted,
    NotAsked,
    /// The player has refused it, or the browser has no such thing here.
    Denied,
}

/// What a document is stored under.
#[derive(Clone, Copy)]
pub(crate) struct Key<'a> {
    pub(crate) name: &'a str,
    /// Whether each window or tab keeps its own.
    pub(crate) per_window: bool,
}

/// A text field, for the real `<input>` that a page lays over it.
#[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "a window covers no field"))]
pub(crate) struct FieldLook<'a> {
    pub(crate) label: &'a str,
    pub(crate) hint: &'a str,
    pub(crate) secret: bool,
    pub(crate) max_chars: usize,
    /// Whether it takes the keyboard in this frame.
    pub(crate) focus: bool,
    /// Whether its text is selected when it gets the keyboard.
    pub(crate) selects: bool,
    pub(crate) ink: Color32,
    pub(crate) fill: Color32,
    pub(crate) edge: Color32,
}

/// What happened in that `<input>`.
pub(crate) struct Covered {
    pub(crate) entered: bool,
}

/// How this computer's server is doing.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct HostStatus {
    /// How this computer reaches it.
    pub(crate) local: ServerUrl,
    /// How others do, best first.
    pub(crate) invites: Vec<ServerUrl>,
    /// How many rooms have someone in them.
    pub(crate) rooms: usize,
    pub(crate) tunnel: Option<TunnelStatus>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct TunnelStatus {
    /// Whose service it is.
    pub(crate) operator: String,
    pub(crate) stage: TunnelStage,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum TunnelStage {
    Opening,
    /// The server has answered at this address.
    Open(ServerUrl),
    /// It has not, for a while now. Others may still reach it.
    Unanswered(ServerUrl),
    Failing(String),
}

impl HostStatus {
    pub(crate) fn tunnel_address(&self) -> Option<&ServerUrl> {
        match &self.tunnel.as_ref()?.stage {
            TunnelStage::Open(address) | TunnelStage::Unanswered(address) => Some(address),
            TunnelStage::Opening | TunnelStage::Failing(_) => None,
        }
    }
}

/// What a window can tell this computer's server.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum HostOrder {
    Stop,
    /// By the name of its program.
    OpenTunnel(String),
    CloseTunnel,
    SetPublicUrl(Option<ServerUrl>),
}

/// A service that could give this computer an address on the internet.
pub(crate) struct TunnelOffer {
    pub(crate) program: &'static str,
    pub(crate) operator: &'static str,
    pub(crate) is_installed: bool,
    /// Whether it gives the same address each time.
    pub(crate) lasts: bool,
}
