//! From the cards to the results.

mod course;
mod join;
mod moves;

pub(super) use self::{
    course::{end, end_early, give_cards, give_up, pause, retire, send_export},
    join::join_running,
    moves::{Corrections, answer_move, play_scripted},
};
