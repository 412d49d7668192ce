//! The room's menu, and the questions that it asks before anything final.

use egui::{Context, Ui};
use spider_protocol::{ClientMessage, Pause, Role, Session};
use spider_transport::Client;

use super::{
    intent::{Intents, Menu, Page, Purpose},
    panels::{Panels, options, terms},
};
use crate::{
    screens::{HostView, Route, controls, standings},
    store::Prefs,
    widgets::{self, Answer, Buttons, Confirm},
    words::{race_title, span},
};

pub(super) fn menu_ui(
    ctx: &Context,
    shown: Menu,
    client: &Client,
    host: &HostView,
    panels: &mut Panels,
    prefs: &Prefs,
    out: &mut Intents<'_>,
) {
    let (session, Panels { chat, invitation, players }) = (client.session(), panels);
    let running = session.race();
    let ask = |question, detail, yes| Confirm::new(question, detail, yes).ui(ctx);
    let closed = |open: bool| if open { Answer::Pending } else { Answer::No };
    let answer = match shown {
        Menu::Closed | Menu::Page(_) => return,
        Menu::GiveUp(race) | Menu::EndRace(race) if running != Some(race) => Answer::No,
        Menu::Open => {
            closed(widgets::dialog(ctx, t!("menu"), 340.0, |ui| choices_ui(ui, session, out)))
        }
        Menu::Standings => closed(widgets::dialog(ctx, t!("standings"), 420.0, |ui| {
            standings::whole_ui(ui, session.into(), client.race_time().unwrap_or_default(), prefs);
        })),
        Menu::Players => closed(widgets::dialog(ctx, t!("room"), 440.0, |ui| {
            invitation.ui(ui, client, host, out.app);
            players.ui(ui, session, chat, out);
            next_race_ui(ui, session, out);
            options::open_boards_ui(ui, session, out);
        })),
        Menu::Chat => closed(widgets::dialog(ctx, t!("chat"), 400.0, |ui| {
            chat.sheet_ui(ui, session, out);
        })),
        Menu::NewSeason => {
            ask(t!("start-a-new-season"), t!("everyone-starts-again-from-no"), t!("yes-start-it"))
        }
        Menu::GiveUp(_) => ask(t!("give-up"), t!("you-keep-your-best-position"), t!("yes-give-up")),
        Menu::EndRace(_) if session.race_info().is_some_and(|race| race.stays_open) => {
            ask(t!("end-the-race"), t!("those-who-are-racing"), t!("yes-end-it"))
        }
        Menu::Begin(race) => match session.open_races().race(race) {
            Some(open) => {
                let question = t!("play-title", title = race_title(race, open.day));
                let detail = t!("you-have-one-attempt", time = span(open.time_limit_secs));
                Confirm {
                    no: t!("not-now"),
                    is_harmless: true,
                    ..Confirm::new(&question, &detail, t!("start-my-attempt"))
                }
                .ui(ctx)
            }
            None => Answer::No,
        },
        Menu::OpenRace => {
            let detail = t!("it-is-dealt-now");
            Confirm {
                is_harmless: true,
                ..Confirm::new(t!("open-a-race"), detail, t!("yes-open-it"))
            }
            .ui(ctx)
        }
        Menu::Pass(_) | Menu::PassForReplay(_) => {
            ask(t!("pass-on-this-race"), t!("you-can-then-see"), t!("yes-pass"))
        }
        Menu::CloseRace(_) => {
            ask(t!("close-this-race"), t!("nobody-more-can-begin"), t!("yes-close-it"))
        }
        Menu::EndRace(_) => {
            ask(t!("end-the-race"), t!("everyone-is-ranked-as-they"), t!("yes-end-it"))
        }
        Menu::Leave => ask(t!("leave-the-room"), cost_of_leaving(session), t!("yes-leave")),
    };
    match shown {
        _ if answer != Answer::Yes => {}
        Menu::GiveUp(race) => out.send(ClientMessage::GiveUp { race }),
        Menu::EndRace(race) => out.send(ClientMessage::EndRace { race }),
        Menu::OpenRace => out.send(ClientMessage::OpenRace),
        Menu::Begin(race) => out.send(ClientMessage::Begin { race }),
        Menu::Pass(race) => out.send(ClientMessage::Pass { race }),
        Menu::PassForReplay(race) => {
            out.send(ClientMessage::Pass { race });
            out.fetch(race, Purpose::Replay);
        }
        Menu::CloseRace(race) => out.send(ClientMessage::CloseRace { race }),
        Menu::NewSeason => out.send(ClientMessage::NewSeries),
        Menu::Leave => out.app.go(Route::Back),
        _ => {}
    }
    if answer != Answer::Pending || out.app.opens_sheet() {
        out.show(Menu::Closed);
    }
}

fn next_race_ui(ui: &mut Ui, session: &Session, out: &mut Intents<'_>) {
    let you = session.you().filter(|you| you.role == Role::Racer && !session.is_late());
    if let Some(mut ready) = you.map(|you| you.ready)
        && widgets::checkbox(ui, &mut ready, t!("ready-for-the-next-race"))
    {
        out.send(ClientMessage::Ready { ready });
    }
    if !session.is_entered() {
        options::role_ui(ui, session, out);
    }
}

fn choices_ui(ui: &mut Ui, session: &Session, out: &mut Intents<'_>) {
    if let Some(race) = session.race_info() {
        widgets::caption(ui, terms(race));
    }
    let paused = session.race_info().is_some_and(|race| race.pause == Some(Pause::Host));
    let race = session.race();
    let hosted = race.filter(|_| session.is_host() && !session.is_late());
    let has_pages = session.membership().is_some() && !session.is_entered();
    let choices = [
        (t!("chat"), Some(Menu::Chat)),
        (t!("players-and-invite"), race.map(|_| Menu::Players)),
        (
            t!("open-races"),
            (has_pages && race.is_some() && !session.open_races().races.is_empty())
                .then_some(Menu::Page(Page::OpenRaces)),
        ),
        (t!("members-and-history"), has_pages.then_some(Menu::Page(Page::Members(None)))),
        (t!("my-devices"), has_pages.then_some(Menu::Page(Page::Devices))),
        (t!("room-settings"), has_pages.then_some(Menu::Page(Page::Settings))),
        (t!("give-up-label"), race.filter(|_| session.is_entered()).map(Menu::GiveUp)),
        (t!("end-the-race-label"), hosted.map(Menu::EndRace)),
        (t!("leave-the-room-label"), Some(Menu::Leave)),
    ];
    controls::sheets_ui(ui, out.app, false);
    widgets::rows(ui, |ui| {
        let label = if paused { t!("resume-the-race") } else { t!("pause-the-race") };
        if let Some(race) = hosted
            && ui.secondary(label).clicked()
        {
            out.send(ClientMessage::Pause { race, paused: !paused });
            out.show(Menu::Closed);
        }
        for (label, next) in choices {
            if let Some(next) = next
                && ui.secondary(label).clicked()
            {
                out.show(next);
            }
        }
    });
}

fn cost_of_leaving(session: &Session) -> &'static str {
    match (session.is_entered(), session.membership()) {
        (true, Some(_)) => {
            t!("that-gives-up-this-race")
        }
        (false, Some(_)) => t!("you-stay-a-member"),
        (true, None) => t!("that-gives-up-this-race-and"),
        (false, None) => t!("that-gives-up-your-seat"),
    }
}
