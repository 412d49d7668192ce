//! The controls and containers that every screen is built from.

mod buttons;
mod chart;
mod dialog;
mod field;
mod frames;
mod kept;
pub(crate) mod notices;
mod qr;
pub(crate) mod slips;
mod table;
mod text;
mod timing;
mod title_bar;

pub(crate) use self::{
    buttons::{
        Buttons, checkbox, choice, drum_button, drum_text_button, feedback, icon_button, quick_row,
        radio, stepper, swatch, tool, tool_widths, unseen_button,
    },
    chart::Chart,
    dialog::{Answer, Confirm, dialog, open_dialogs},
    field::{Field, name_field},
    frames::{
        bar, card, columns, fact, floating, footer, has_two_columns, list, page, pair, row, rows,
        split, strip, tray,
    },
    kept::kept,
    notices::{Notice, Notices},
    qr::Qr,
    slips::Repeat,
    table::table,
    text::{
        announce, announced, aside, caption, caption_if_it_fits, clipped, describe, dot, fitted,
        heading, heading_that_fits, headline, problem, readout, says, selectable, sentence,
        shortened, strong, width_of,
    },
    timing::{came_to_the_front, repaint_at_next_second},
    title_bar::title_bar,
};
