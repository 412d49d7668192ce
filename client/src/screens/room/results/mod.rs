//! How a race came out.

mod verdict;

use egui::{Rect, RichText, Ui};
use spider_protocol::{
    ClientMessage, Fairness, Part, RaceTime, Results, Role, Session, Table, Trace,
};

use super::{
    intent::{Intent, Intents, Menu, Purpose},
    panels::{Chat, bars, contents, open, places::newcomers, series},
};
use crate::{
    platform::Now,
    screens::standings,
    store::{LastRace, Prefs},
    theme::palette,
    widgets::{self, Buttons},
    words::{self, race_title, span},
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
        &t!("results-title", title = race_title(results.race, results.day)),
        Some(chat),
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
                return widgets::card(ui, t!("how-it-went"), |ui| story_ui(ui, session, results));
            }
            widgets::card(ui, "", |ui| outcome_ui(ui, session, results, now, prefs, out));
            if is_in_the_season && column == series_column && !podium {
                series::series_ui(ui, session, out);
            }
            if !results.withheld {
                widgets::card(ui, t!("the-deal"), |ui| {
                    deal_ui(ui, session, results, last_race, out);
                });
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
    widgets::headline(ui, &verdict::headline(results, session.you().map(|you| you.id)));
    if let Some(you) = session.your_standing() {
        let place = words::place_of(you.place, results.rows.len());
        widgets::aside(ui.ctx(), egui::Id::unique("your result"), &t!("told-place", place));
    }
    let open = session.open_races().race(results.race).filter(|_| results.provisional);
    widgets::caption(
        ui,
        match open {
            Some(open) => words::sentences([
                Some(open::status(open, now)),
                Some(t!("points-count-then").into()),
            ]),
            None if results.provisional || results.rows.iter().any(|row| row.late) => {
                t!("each-was-timed-on-their").into()
            }
            None => t!("ending-at", ending = words::ending(results.ending), time = results.time_ms),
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
        widgets::caption(ui, newcomers());
    }
    if !results.withheld {
        return afterwards_ui(ui, session, results, out);
    }
    ui.horizontal_wrapped(|ui| {
        if open.is_some_and(|open| open.part == Part::ToPlay)
            && ui.primary(t!("play-it-now")).clicked()
        {
            out.show(Menu::Begin(results.race));
        }
        if ui.secondary(t!("pass-and-see-the-replay")).clicked() {
            out.show(Menu::PassForReplay(results.race));
        }
    });
}

fn afterwards_ui(ui: &mut Ui, session: &Session, results: &Results, out: &mut Intents<'_>) {
    let has_played = session.your_standing().is_some();
    let unfinished =
        session.table().map(Table::view).filter(|view| view.moves() > 0 && !view.board().is_won());
    ui.horizontal_wrapped(|ui| {
        let has_moved = session.your_standing().is_some_and(|row| row.moves > 0);
        if has_moved && ui.secondary(t!("review-my-game")).clicked() {
            out.fetch(results.race, Purpose::Review);
        }
        if ui.secondary(t!("watch-the-replay")).clicked() {
            out.fetch(results.race, Purpose::Replay);
        }
        if has_played && ui.secondary(t!("share-my-result")).clicked() {
            out.fetch(results.race, Purpose::ShareLine);
        }
        // Its link holds the cards.
        if has_played && !results.provisional && ui.secondary(t!("challenge-a-friend")).clicked() {
            out.fetch(results.race, Purpose::Challenge);
        }
        if ui.secondary(t!("copy-results")).clicked() {
            let series = series::title(session).map(|title| (title, session.series()));
            out.app.copy(t!("results-copied"), verdict::as_text(results, series));
        }
        if let Some(view) = unfinished
            && ui.secondary(t!("finish-my-board-unranked")).clicked()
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
    widgets::caption(ui, words::deal(results.deal));
    if results.provisional {
        widgets::caption(ui, t!("others-may-still-play"));
    } else if let Some(code) = &results.code {
        widgets::selectable(ui, code.to_string().into());
    }
    match last_race.fairness(session) {
        Some(check) if check.is_broken() => widgets::problem(ui, &words::fairness(check)),
        Some(check @ Fairness::Kept(_)) => {
            ui.label(RichText::new(words::fairness(check)).size(13.0).color(palette(ui).good));
        }
        Some(check) => _ = widgets::caption(ui, words::fairness(check)),
        None => {}
    }
    ui.horizontal_wrapped(|ui| {
        if ui.secondary(t!("play-this-deal")).clicked() {
            out.fetch(results.race, Purpose::Play(Vec::new()));
        }
        if let Some(code) = results.code.filter(|_| !results.provisional)
            && ui.secondary(t!("copy-code")).clicked()
        {
            out.app.copy(t!("deal-code-copied"), code.to_string());
        }
    });
}

fn rematch_ui(ui: &mut Ui, session: &Session, results: &Results, out: &mut Intents<'_>) {
    let people =
        session.room().into_iter().flat_map(|room| &room.members).filter(|member| !member.bot);
    let status = match people.filter(|member| member.ready && !member.away).count() {
        0 => String::new(),
        ready => t!("ready-for-a-rematch", ready),
    };
    let was_live = !session.your_standing().is_some_and(|row| row.late);
    let races = was_live && session.you().is_some_and(|you| you.role == Role::Racer);
    widgets::split(
        ui,
        |ui| widgets::sentence(ui, status),
        |ui| {
            let rematch = races && ui.primary(t!("rematch")).clicked();
            if rematch {
                out.send(ClientMessage::Ready { ready: true });
            }
            if ui.secondary(t!("lobby")).clicked() || rematch {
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
            Some(t!(
                "leader-at",
                name = results.rows.iter().find(|row| row.player == player)?.name,
                time = at
            ))
        },
    );
    let named = named.collect::<Vec<_>>().join(", ");
    widgets::caption(
        ui,
        match leaders.len() {
            0 | 1 => t!("the-lead-never-changed").into(),
            2..=LEADERS_NAMED => t!("lead-changes", count = leaders.len() - 1, named),
            count => t!("many-lead-changes", count = count - 1, named),
        },
    );

    let last_start = results.rows.iter().map(|row| row.start_ms).max().unwrap_or(RaceTime::START);
    ui.spacing_mut().item_spacing.y = 1.0;
    for (index, row) in results.rows.iter().enumerate() {
        let head_start = last_start.since(row.start_ms).as_secs() as u32;
        let head_start = if head_start > 0 {
            format!(" · {}", t!("head-start-of", time = span(head_start)))
        } else {
            String::new()
        };
        ui.add_space(6.0);
        ui.horizontal_wrapped(|ui| {
            widgets::dot(ui, session.colour(row.player));
            ui.label(widgets::strong(words::placed(row.place, row.name.as_str())));
            widgets::caption(
                ui,
                format!(
                    "{} · {}{head_start}",
                    t!("count-moves", count = row.moves),
                    t!("count-undos", count = row.undos)
                ),
            );
        });
        ui.label(verdict::reason(&results.rows, index));
    }
}
