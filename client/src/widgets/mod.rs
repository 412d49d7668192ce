//! The controls and containers that every screen is built from.

mod buttons;
mod chart;
mod dialog;
mod field;
mod frames;
pub(crate) mod notices;
mod qr;
pub(crate) mod slips;
mod text;
mod timing;
mod title_bar;

pub(crate) use self::{
    buttons::{
        Buttons, checkbox, choice, drum_button, drum_text_button, feedback, icon_button, stepper,
        swatch, tool,
    },
    chart::Chart,
    dialog::{Answer, Confirm, dialog, open_dialogs},
    field::Field,
    frames::{
        bar, card, columns, fact, floating, has_two_columns, list, page, rows, split, strip, tray,
    },
    notices::{Notice, Notices},
    qr::Qr,
    slips::Repeat,
    text::{
        announce, caption, clipped, describe, dot, heading_that_fits, problem, readout, says,
        selectable, sentence, strong,
    },
    timing::{came_to_the_front, repaint_at_next_second},
    title_bar::title_bar,
};
