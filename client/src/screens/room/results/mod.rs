//! How a race came out.

mod verdict;

use egui::{Rect, RichText, Ui};
use spider_protocol::{
    ClientMessage, Fairness, Part, RaceTime, Results, Role, Session, Table, Trace,
};

use super::{
    intent::{Intent, Intents, Menu, Purpose},
    panels::{Chat, bars, contents, open, places::NEWCOMERS, series},
};
use crate::{
    platform::Now,
    screens::standings,
    store::{LastRace, Prefs},
    theme::{bold, palette},
    widgets::{self, Buttons},
    words::{counted, ordinal, race_title, span},
};

/// How many of the latest lead changes are named.
const LEADERS_NAMED: usize = 5;

/// Gives the area between its bars.
pub(super) fn results_ui(
    ui: &mut Ui,
    session: &Session,
    last_race: &LastRace,
    now: Now,
    chat: &mut Chat,
    prefs: &Prefs,
    out: &mut Intents<'_>,
) -> Option<Rect> {
    let results = session.results()?;
    chat.panel_ui(ui, session, out);
    bars::heading_ui(
        ui,
        &format!("{} results", race_title(results.race, results.day)),
        chat,
        out,
        |_| {},
    );
    bars::footer_ui(ui, |ui| rematch_ui(ui, session, results, out));

    let area = ui.available_rect_before_wrap();
    let is_in_the_season = !results.provisional && results.day.is_none();
    let podium = is_in_the_season
        && session.room().is_some_and(|room| session.series().is_over(&room.settings));
    widgets::page(ui, "results", 1000.0, |ui| {
        contents::claims_ui(ui, session, out);
        // The series is never far down: it leads a column, or follows the places.
        let series_column = usize::from(widgets::has_two_columns(ui));
        widgets::columns(ui, |ui, column| {
            if is_in_the_season && column == series_column && (podium || column == 1) {
                series::series_ui(ui, session, out);
            }
            if column == 1 {
                return widgets::card(ui, "How it went", |ui| story_ui(ui, session, results));
            }
            widgets::card(ui, "", |ui| outcome_ui(ui, session, results, now, prefs, out));
            if is_in_the_season && column == series_column && !podium {
                series::series_ui(ui, session, out);
            }
            if !results.withheld {
                widgets::card(ui, "The deal", |ui| deal_ui(ui, session, results, last_race, out));
            }
        });
    });
    Some(area)
}

fn outcome_ui(
    ui: &mut Ui,
    session: &Session,
    results: &Results,
    now: Now,
    prefs: &Prefs,
    out: &mut Intents<'_>,
) {
    ui.label(
        RichText::new(verdict::headline(results, session.you().map(|you| you.id))).font(bold(28.0)),
    );
    let open = session.open_races().race(results.race).filter(|_| results.provisional);
    widgets::caption(
        ui,
        match open {
            Some(open) => format!("{} Points count then.", open::status(open, now)),
            None if results.provisional || results.rows.iter().any(|row| row.late) => {
                "Each was timed on their own clock.".into()
            }
            None => format!("{} at {}", results.ending, results.time_ms),
        },
    );
    if let Some(why) = verdict::why_first(&results.rows) {
        widgets::caption(ui, why);
    }
    if let Some(place) =
        series::your_place(session).filter(|_| !results.provisional && results.day.is_none())
    {
        ui.label(place);
    }
    standings::list_ui(ui, session.into(), prefs, 1.0);

    if results.rows.iter().any(|row| row.newcomer) {
        widgets::caption(ui, NEWCOMERS);
    }
    if !results.withheld {
        return afterwards_ui(ui, session, results, out);
    }
    ui.horizontal_wrapped(|ui| {
        if open.is_some_and(|open| open.part == Part::ToPlay) && ui.primary("Play it now").clicked()
        {
            out.show(Menu::Begin(results.race));
        }
        if ui.secondary("Pass, and see the replay").clicked() {
            out.show(Menu::Pass(results.race));
        }
    });
}

fn afterwards_ui(ui: &mut Ui, session: &Session, results: &Results, out: &mut Intents<'_>) {
    let has_played = session.your_standing().is_some();
    let unfinished =
        session.table().map(Table::view).filter(|view| view.moves() > 0 && !view.board().is_won());
    ui.horizontal_wrapped(|ui| {
        let has_moved = session.your_standing().is_some_and(|row| row.moves > 0);
        if has_moved && ui.secondary("Review my game").clicked() {
            out.fetch(results.race, Purpose::Review);
        }
        if ui.secondary("Watch the replay").clicked() {
            out.fetch(results.race, Purpose::Replay);
        }
        if has_played && ui.secondary("Share my result").clicked() {
            out.fetch(results.race, Purpose::ShareLine);
        }
        // Its link holds the cards.
        if has_played && !results.provisional && ui.secondary("Challenge a friend").clicked() {
            out.fetch(results.race, Purpose::Challenge);
        }
        if ui.secondary("Copy results").clicked() {
            let series = series::title(session).map(|title| (title, session.series()));
            out.app.copy("Results", verdict::as_text(results, series));
        }
        if let Some(view) = unfinished
            && ui.secondary("Finish my board, unranked").clicked()
        {
            out.fetch(results.race, Purpose::Play(view.line().collect()));
        }
    });
}

fn deal_ui(
    ui: &mut Ui,
    session: &Session,
    results: &Results,
    last_race: &LastRace,
    out: &mut Intents<'_>,
) {
    widgets::caption(ui, results.deal.to_string());
    if results.provisional {
        widgets::caption(
            ui,
            "Others may still play it, so its code and challenges wait until it closes.",
        );
    } else if let Some(code) = &results.code {
        widgets::selectable(ui, code.to_string().into());
    }
    match last_race.fairness(session) {
        Some(check) if check.is_broken() => widgets::problem(ui, &check.to_string()),
        Some(check @ Fairness::Kept(_)) => {
            ui.label(RichText::new(check.to_string()).size(13.0).color(palette(ui).good));
        }
        Some(check) => _ = widgets::caption(ui, check.to_string()),
        None => {}
    }
    ui.horizontal_wrapped(|ui| {
        if ui.secondary("Play this deal").clicked() {
            out.fetch(results.race, Purpose::Play(Vec::new()));
        }
        if let Some(code) = results.code.filter(|_| !results.provisional)
            && ui.secondary("Copy code").clicked()
        {
            out.app.copy("Deal code", code.to_string());
        }
    });
}

fn rematch_ui(ui: &mut Ui, session: &Session, results: &Results, out: &mut Intents<'_>) {
    let people =
        session.room().into_iter().flat_map(|room| &room.members).filter(|member| !member.bot);
    let status = match people.filter(|member| member.ready && !member.away).count() {
        0 => String::new(),
        ready => format!("{ready} ready for a rematch"),
    };
    let was_live = !session.your_standing().is_some_and(|row| row.late);
    let races = was_live && session.you().is_some_and(|you| you.role == Role::Racer);
    widgets::split(
        ui,
        |ui| widgets::sentence(ui, status),
        |ui| {
            let rematch = races && ui.primary("Rematch").clicked();
            if rematch {
                out.send(ClientMessage::Ready { ready: true });
            }
            if ui.secondary("Lobby").clicked() || rematch {
                out.push(Intent::Dismiss(results.race));
            }
        },
    );
}

fn story_ui(ui: &mut Ui, session: &Session, results: &Results) {
    standings::chart_ui(ui, session.into(), results.time_ms, 170.0);
    let leaders = Trace::leaders(session.traces());
    let named = leaders.iter().skip(leaders.len().saturating_sub(LEADERS_NAMED)).filter_map(
        |&(at, player)| {
            Some(format!("{} at {at}", results.rows.iter().find(|row| row.player == player)?.name))
        },
    );
    let named = named.collect::<Vec<_>>().join(", ");
    widgets::caption(
        ui,
        match leaders.len() {
            0 | 1 => "The lead never changed.".into(),
            2..=LEADERS_NAMED => format!(
                "{}. In the lead: {named}.",
                counted(leaders.len() as u64 - 1, "lead change")
            ),
            count => format!("{} lead changes. The last to lead: {named}.", count - 1),
        },
    );

    let last_start = results.rows.iter().map(|row| row.start_ms).max().unwrap_or(RaceTime::START);
    ui.spacing_mut().item_spacing.y = 1.0;
    for (index, row) in results.rows.iter().enumerate() {
        let head_start = last_start.since(row.start_ms).as_secs() as u32;
        let head_start = if head_start > 0 {
            format!(" · {} head start", span(head_start))
        } else {
            String::new()
        };
        ui.add_space(6.0);
        ui.horizontal_wrapped(|ui| {
            widgets::dot(ui, session.colour(row.player));
            ui.label(widgets::strong(format!("{} {}", ordinal(row.place), row.name)));
            widgets::caption(
                ui,
                format!(
                    "{} · {}{head_start}",
                    counted(row.moves, "move"),
                    counted(row.undos, "undo")
                ),
            );
        });
        ui.label(verdict::reason(&results.rows, index));
    }
}
