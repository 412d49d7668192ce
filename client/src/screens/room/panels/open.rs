//! What can be played at any time: the daily, the open races, and the news of those that were.

use egui::{RichText, Ui};
use spider_protocol::{ClientMessage, Daily, Found, News, OpenRace, Part, Query, Session};

use super::places::places_ui;
use crate::{
    platform::Now,
    screens::{
        controls,
        room::intent::{Intents, Menu, Page},
    },
    theme::palette,
    widgets::{self, Buttons},
    words::{self, ordinal, points, race_title},
};

/// How many open races the lobby lists, and how many pieces of news.
const IN_THE_LOBBY: usize = 3;

pub(crate) fn lobby_ui(ui: &mut Ui, session: &Session, now: Now, out: &mut Intents<'_>) {
    let open = session.open_races();
    if !open.news.is_empty() {
        widgets::card(ui, t!("since-you-played"), |ui| news_ui(ui, &open.news, out));
    }
    let today = open.races.iter().rfind(|race| race.day.is_some() && open.daily.is_some());
    if let Some(daily) = &open.daily {
        widgets::card(ui, t!("todays-daily"), |ui| daily_ui(ui, session, daily, today, now, out));
    }
    let mut others: Vec<_> = open.races.iter().filter(|&race| Some(race) != today).collect();
    others.sort_by_key(|race| race.part != Part::ToPlay);
    if !others.is_empty() {
        widgets::card(ui, t!("open-races"), |ui| {
            others.iter().take(IN_THE_LOBBY).for_each(|race| race_ui(ui, race, now, out));
            if others.len() > IN_THE_LOBBY && ui.secondary(t!("all-open-races")).clicked() {
                out.open(Page::OpenRaces);
            }
        });
    }
}

pub(crate) fn race_ui(ui: &mut Ui, race: &OpenRace, now: Now, out: &mut Intents<'_>) {
    let title = race_title(race.race, race.day);
    widgets::split(
        ui,
        |ui| widgets::sentence(ui, widgets::strong(&title)),
        |ui| {
            if race.part == Part::ToPlay
                && ui.primary(t!("play")).accessible_name(t!("play-title-label", title)).clicked()
            {
                out.show(Menu::Begin(race.race));
            }
            let label = if race.part == Part::ToPlay { t!("more") } else { t!("results") };
            if ui
                .secondary(label)
                .accessible_name(t!("name-and-value", name = label, value = title))
                .clicked()
            {
                out.open(Page::Race(race.race));
            }
        },
    );
    ui.add_space(-6.0);
    widgets::caption(
        ui,
        t!(
            "terms-and-status",
            terms = controls::terms(&words::deal(race.deal), race.rules),
            status = status(race, now)
        ),
    );
    ui.ctx().request_repaint_after(now.until_next_minute());
}

/// "You are 2nd of 3 so far. It closes within 5 h 12 min."
pub(crate) fn status(race: &OpenRace, now: Now) -> String {
    let field = match (race.place, race.part, race.played) {
        (Some(place), _, played) => {
            t!("you-are-place-so-far", place = words::place_of(place, played as usize))
        }
        (_, Part::Passed, _) => t!("you-have-passed").into(),
        (.., 0) => t!("nobody-has-played-yet").into(),
        (.., played) => t!("played-so-far", played),
    };
    let playing = (race.playing > 0).then(|| t!("playing-now", count = race.playing));
    let count = race.newcomers_passed;
    let looked = (count > 0).then(|| t!("newcomers-passed", count));
    let closing = match now.until(race.closes) {
        left if left.is_zero() || race.part == Part::Missed => t!("it-is-closed").into(),
        left if race.day.is_some() => t!("it-closes-in-wait", wait = words::wait(left)),
        left => t!("it-closes-within-wait", wait = words::wait(left)),
    };
    words::sentences([Some(field), playing, looked, Some(closing)])
}

fn daily_ui(
    ui: &mut Ui,
    session: &Session,
    daily: &Daily,
    today: Option<&OpenRace>,
    now: Now,
    out: &mut Intents<'_>,
) {
    if let Some(race) = today {
        race_ui(ui, race, now, out);
        let query = Query::Race { race: race.race };
        if session.should_look_up(query) {
            out.send(ClientMessage::LookUp { query });
        }
        if let Some(Ok(Found::Race(board))) = session.found(query) {
            places_ui(ui, &board.rows);
        }
    }
    let streak = (daily.streak > 0).then(|| t!("your-streak-is-days", days = daily.streak));
    let next = t!("the-next-comes-at-time", time = words::time_of_day(daily.turns));
    let next = words::sentences([streak, Some(next)]);
    if widgets::split(
        ui,
        |ui| widgets::sentence(ui, RichText::new(next).size(13.0)),
        |ui| ui.secondary(t!("month-label")),
    )
    .clicked()
    {
        out.open(Page::Dailies);
    }
}

fn news_ui(ui: &mut Ui, all: &[News], out: &mut Intents<'_>) {
    for news in all.iter().rev().take(IN_THE_LOBBY) {
        let colour = if news.place == 1 { palette(ui).good } else { palette(ui).text };
        let see = |ui: &mut Ui| {
            ui.secondary(t!("results")).accessible_name(t!("see-race-race", race = news.race))
        };
        if widgets::split(
            ui,
            |ui| widgets::sentence(ui, RichText::new(sentence(news)).color(colour)),
            see,
        )
        .clicked()
        {
            out.open(Page::Race(news.race));
        }
    }
    let older = all.len().saturating_sub(IN_THE_LOBBY) as u64;
    let more = |ui: &mut Ui| {
        if older > 0 {
            widgets::sentence(
                ui,
                RichText::new(t!(
                    "and-races-before-that",
                    races = t!("count-races", count = older)
                ))
                .weak(),
            );
        }
    };
    if widgets::split(ui, more, |ui| ui.secondary(t!("got-it"))).clicked() {
        out.send(ClientMessage::ClearNews);
    }
}

fn sentence(News { race, day, was, place, of, overtakers, points: worth }: &News) -> String {
    let change = match &overtakers[..] {
        _ if was == place => None,
        [] => Some(t!("you-were-place", place = ordinal(*was))),
        names => Some(t!(
            "you-were-place-until",
            place = ordinal(*was),
            names = words::names(names),
            count = names.len()
        )),
    };
    let (title, place) = (race_title(*race, *day), words::place_of(*place, *of as usize));
    let standing = match worth {
        Some(worth) => {
            t!("news-final", title, place, points = points(*worth))
        }
        None => t!("news-provisional", title, place),
    };
    words::sentences([Some(standing), change])
}
