//! One folder for each screen. A screen draws from what it is handed, and asks for anything else
//! with an [`Action`]. None knows of another.

mod action;
pub(crate) mod challenge;
mod clock;
mod controls;
pub(crate) mod home;
mod hosting;
pub(crate) mod lesson;
pub(crate) mod puzzle;
mod reasons;
pub(crate) mod replay;
pub(crate) mod review;
mod reviewed;
pub(crate) mod room;
mod share;
pub(crate) mod sheets;
pub(crate) mod solo;
mod standings;

pub(crate) use self::{
    action::{Action, Actions, HostAction, NewRoom, Route, SheetKind, Start},
    hosting::HostView,
    reviewed::Reviewed,
    share::ShareLine,
};
