//! What the app needs of the desktop or the browser. The two sides have the same interface.

mod clock;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod types;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
pub use desktop::Platform;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use desktop::{
    Host, Login, Running, Storage, ask_to_notify, asset, can_vibrate, cover_field, may_notify,
    missing_browser_client, notify, zone_name, zone_offset,
};
#[cfg(target_arch = "wasm32")]
pub use web::Platform;
#[cfg(target_arch = "wasm32")]
pub(crate) use web::{
    Host, Storage, ask_to_notify, asset, can_vibrate, cover_field, fetch_asset, may_notify,
    missing_browser_client, tell_page, zone_name, zone_offset,
};

pub(crate) use self::{
    clock::Now,
    types::{
        Asset, Covered, FieldLook, HostOrder, HostStatus, IS_WEB, Key, OpenedFile, Permission,
        TunnelOffer, TunnelStage, TunnelStatus,
    },
};
