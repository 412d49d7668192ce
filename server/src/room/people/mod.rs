//! Who is in a room: belonging, coming, going, hosting and talking.

mod arrival;
mod chat;
mod claims;
mod host;
mod members;
mod seats;

pub(crate) use self::arrival::{Arrival, Key, PasswordCheck, Peek};
pub(super) use self::{
    arrival::{answer_peek, arrive},
    chat::{ChatRates, say},
    claims::answer_claim,
    host::{appoint, hand_over, host_changes_at, settle_host},
    members::{delete_room, readmit, remove, resign, set_colour, set_link, sign_out_others},
    seats::{
        add_bot, add_honest_bot, deserted_at, next_lapsed_seat, rename, retire_room, set_role,
        unseat,
    },
};
