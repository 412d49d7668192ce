//! The running table, its podium, and the races that the room has had.

use egui::{Align2, Color32, Rect, RichText, Sense, Ui, pos2, vec2};
use spider_protocol::{Rank, Series, SeriesRow, Session};

use crate::{
    screens::room::intent::{Intents, Menu, Purpose},
    theme::{bold, palette, player_colour},
    widgets::{self, Buttons},
    words::{self, ordinal, points, race_title},
};

const LATEST_RACES: usize = 3;

/// "Season 3, after race 2 of 5", unless there is no table yet.
pub(crate) fn title(session: &Session) -> Option<String> {
    let (series, settings) = (session.series(), &session.room()?.settings);
    let season = t!("season-number", number = series.earlier_seasons.saturating_add(1));
    match (series.races, settings.series_races) {
        (0, _) => None,
        (races, _) if series.is_over(settings) => Some(t!("final-table-after-races", races)),
        (races, 0) => Some(t!("season-after", season, races)),
        (races, length) => Some(t!("season-after-race", season, races, length)),
    }
}

/// "Season: you are 2nd, with 18 pts".
pub(crate) fn your_place(session: &Session) -> Option<String> {
    let you = session.you()?.id;
    let row = session.series().rows.iter().find(|row| row.player == you)?;
    Some(t!("season-you-are-place", place = ordinal(row.place), points = points(row.points)))
}

pub(crate) fn series_ui(ui: &mut Ui, session: &Session, out: &mut Intents<'_>) {
    let Some((title, room)) = title(session).zip(session.room()) else { return };
    let series = session.series();
    let clear = widgets::card(ui, &title, |ui| {
        if series.is_over(&room.settings) {
            podium_ui(ui, series);
        }
        table_ui(ui, series, |row| {
            format!("{} · +{}", t!("count-wins", count = row.wins), row.gained)
        });
        let may_end = session.membership().is_none_or(|you| you.rank == Rank::Owner);
        may_end && session.is_host() && ui.secondary(t!("start-a-new-season-label")).clicked()
    });
    if clear {
        out.show(Menu::NewSeason);
    }
}

/// `note` is what each row says beside its points.
pub(crate) fn table_ui(ui: &mut Ui, series: &Series, note: impl Fn(&SeriesRow) -> String) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for row in &series.rows {
            let name = |ui: &mut Ui| {
                ui.add_sized(
                    [30.0, 20.0],
                    egui::Label::new(RichText::new(ordinal(row.place)).weak()),
                );
                widgets::dot(ui, colour(row));
                ui.vertical(|ui| {
                    ui.label(row.name.as_str());
                    widgets::caption(ui, note(row));
                    ui.add_space(4.0);
                });
            };
            widgets::row(ui, name, |ui| ui.label(widgets::strong(points(row.points))));
        }
    });
}

fn colour(row: &SeriesRow) -> u8 {
    row.colour.unwrap_or(row.player.usual_colour())
}

pub(crate) fn past_races_ui(ui: &mut Ui, session: &Session, out: &mut Intents<'_>) {
    let mut chosen = None;
    ui.spacing_mut().item_spacing.y = 4.0;
    // The rest are under History, which a server of version 0.1.0 does not have.
    let shown = if session.membership().is_some() { LATEST_RACES } else { usize::MAX };
    for past in session.past_races().iter().rev().take(shown) {
        let outcome =
            past.winner.as_ref().map_or(t!("a-tie").into(), |name| t!("won-by-name", name));
        let label = |ui: &mut Ui| {
            widgets::sentence(
                ui,
                format!(
                    "{} · {} · {outcome}",
                    race_title(past.race, past.day),
                    words::suits(past.deal.suits)
                ),
            );
        };
        if widgets::split(ui, label, |ui| {
            ui.secondary(t!("replay"))
                .accessible_name(t!("replay-race-race", race = past.race))
                .clicked()
        }) {
            chosen = Some(past.race);
        }
    }
    if let Some(race) = chosen {
        out.fetch(race, Purpose::Replay);
    }
}

fn podium_ui(ui: &mut Ui, series: &Series) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 128.0), Sense::hover());
    let (painter, width) = (ui.painter(), (rect.width() / 3.0).min(130.0));
    for (row, side) in series.rows.iter().zip([0.0, -1.0, 1.0]) {
        let (middle, height) =
            (rect.center().x + side * width, 120.0 - 24.0 * f32::from(row.place.clamp(1, 3)));
        let step = Rect::from_min_size(
            pos2(middle - width / 2.0 + 3.0, rect.bottom() - height),
            vec2(width - 6.0, height),
        );
        painter.rect_filled(
            step,
            egui::CornerRadius { nw: 8, ne: 8, sw: 0, se: 0 },
            player_colour(colour(row)),
        );
        painter.text(
            step.center(),
            Align2::CENTER_CENTER,
            ordinal(row.place),
            bold(24.0),
            Color32::from_black_alpha(220),
        );
        let size = painter
            .layout_no_wrap(row.name.to_string(), bold(15.0), Color32::WHITE)
            .size()
            .x
            .min(step.width());
        let label =
            Rect::from_center_size(step.center_top() - vec2(0.0, 14.0), vec2(size + 1.0, 20.0));
        widgets::clipped(painter, label, row.name.to_string(), bold(15.0), palette(ui).text);
    }
    widgets::describe(ui, rect, ui.make_persistent_id("podium"), || {
        let places =
            series.rows.iter().take(3).map(|row| words::placed(row.place, row.name.as_str()));
        t!("podium-places", places = places.collect::<Vec<_>>().join(", "))
    });
}
