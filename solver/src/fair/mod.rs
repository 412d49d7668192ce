//! The fair player. It is given only a [`View`](spider_engine::View), and never undoes.

mod features;
mod layout;
mod lookahead;
mod network;
mod player;
mod shortest;
mod stack;
mod thumb;
#[cfg(not(target_arch = "wasm32"))]
mod training;
mod unseen;

#[cfg(not(target_arch = "wasm32"))]
pub use self::training::train;
pub use self::{
    network::{give_weights, missing_weights},
    player::{Plan, Player},
};
pub(crate) use self::{shortest::shortest_way, unseen::unseen};
