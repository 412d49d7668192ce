//! This season's table and those of the earlier ones, to read or to save.

use csv::{QuoteStyle, WriterBuilder};
use egui::Ui;
use spider_protocol::{Found, Name, Query, Series, Session};

use super::look_up::{look_up, turn_ui};
use crate::{
    screens::{
        Action,
        room::{
            intent::{Intents, Page},
            panels::series,
        },
    },
    widgets::{self, Buttons},
    words::{self},
};

pub(super) fn ui(ui: &mut Ui, session: &Session, before: Option<u32>, out: &mut Intents<'_>) {
    if before.is_none() {
        season_ui(
            ui,
            session,
            session.series(),
            &t!("season-so-far", races = t!("count-races", count = session.series().races)),
            out,
        );
    }
    let Some(Found::Seasons { seasons, more, .. }) =
        look_up(ui, session, Query::Seasons { before }, out)
    else {
        return;
    };
    for season in seasons {
        let races = t!("count-races", count = season.table.races);
        let ended = match season.ended {
            Some(moment) => t!("season-ended", races, day = words::day(moment)),
            None => t!("season-in-all", races),
        };
        season_ui(ui, session, &season.table, &ended, out);
    }
    let next = seasons.last().filter(|_| *more).map(|last| Page::Seasons(Some(last.number)));
    turn_ui(ui, before.map(|_| Page::Seasons(None)), next, out);
}

fn season_ui(ui: &mut Ui, session: &Session, table: &Series, span: &str, out: &mut Intents<'_>) {
    let number = table.earlier_seasons.saturating_add(1);
    widgets::split(
        ui,
        |ui| _ = ui.label(widgets::strong(t!("season-number", number))),
        |ui| {
            if table.races > 0
                && ui
                    .secondary(t!("save-as-csv"))
                    .accessible_name(t!("save-season-number-as-csv", number))
                    .clicked()
                && let Some(room) = session.hello().room
                && let Ok(bytes) = as_csv(table)
            {
                out.app.push(Action::Save {
                    name: format!("{room}-season-{number}"),
                    extension: "csv",
                    bytes,
                });
            }
        },
    );
    widgets::caption(ui, span);
    series::table_ui(ui, table, |row| t!("count-wins", count = row.wins));
    ui.separator();
}

/// Excel takes a file for UTF-8 only if it starts with a byte order mark. The name comes first,
/// where its quotes hold even in a spreadsheet that splits at semicolons.
fn as_csv(table: &Series) -> csv::Result<Vec<u8>> {
    let mut file =
        WriterBuilder::new().quote_style(QuoteStyle::NonNumeric).from_writer(Vec::from("\u{feff}"));
    file.write_record([t!("name"), t!("place"), t!("points"), t!("wins")])?;
    for row in &table.rows {
        file.serialize((as_text(&row.name), row.place, row.points, row.wins))?;
    }
    Ok(file.into_inner().map_err(csv::IntoInnerError::into_error)?)
}

/// A spreadsheet may take what does not start with a letter for a formula, a number or a date.
fn as_text(name: &Name) -> String {
    let is_plain = name.as_str().starts_with(char::is_alphabetic);
    format!("{}{name}", if is_plain { "" } else { "'" })
}
