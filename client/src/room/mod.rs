//! A stay in a room: the connection, and whichever screen the room calls for.

mod chat;
mod door;
mod exports;
mod invite;
mod lobby;
mod menu;
mod news;
mod players;
mod race;
mod results;
mod seat;
mod series;
mod settings;
mod standings;
mod verdict;
mod watch;

use std::task;

use egui::{Context, Panel, RichText, Ui};
use spider_protocol::{
    ClientMessage, Configure, DealChoice, End, Event, Hello, Invite, Name, Phase, ProblemCode,
    RaceId, SeatToken, Status,
};
use spider_transport::Client;

pub(crate) use self::seat::SavedSeat;
use self::{
    chat::Chat, door::Door, exports::Purpose, lobby::Lobby, menu::Menu, news::News, race::Race,
};
use crate::{
    env::{Env, Hosting, Route},
    platform::IS_WEB,
    store,
    theme::{ALARM, CHALK},
    widgets::Buttons,
};

/// A visit that is waiting for the player to choose, or else under way.
pub(crate) enum Visit {
    /// Another tab has, or had, a seat in this room.
    Offer(SavedSeat),
    Inside(Box<Stay>),
}

pub(crate) struct Stay {
    client: Client,
    hosted: bool,
    /// What to ask for once inside.
    first_request: Option<ClientMessage>,
    /// The name under which the seat was last stored.
    remembered: Option<Name>,
    door: Door,
    lobby: Lobby,
    race: Race,
    news: News,
    chat: Chat,
    menu: Menu,
    fetching: Option<Purpose>,
    /// The race whose results the player has moved on from.
    dismissed: Option<RaceId>,
}

type Begin = Result<Visit, String>;

impl Visit {
    pub(crate) fn host(hosting: Hosting) -> impl FnOnce(&mut Env) -> Begin {
        move |env| {
            let hosted = hosting.server.is_none() && !IS_WEB;
            let server = hosting.server.map_or_else(|| env.host(), Ok)?;
            let hello = Hello { password: hosting.password, ..newcomer(None, env) };
            let deal = hosting.deal.map(|code| DealChoice::Code { code });
            let first_request =
                deal.map(|deal| Configure { deal: Some(deal), ..Configure::default() });
            let stay = Stay::new(Client::connect(server, hello), hosted);
            Ok(Stay { first_request: first_request.map(ClientMessage::Configure), ..stay }.into())
        }
    }

    pub(crate) fn join(invite: Invite) -> impl FnOnce(&mut Env) -> Begin {
        move |env| {
            // A page may connect only to its own server, which may go by several addresses.
            let invite = if IS_WEB {
                Invite { server: env.platform.home_server(), ..invite }
            } else {
                invite
            };
            let last: Option<SavedSeat> = env.store.load(store::LAST_SEAT);
            Ok(last
                .filter(|seat| seat.invite == invite)
                .map_or_else(|| Self::as_newcomer(invite, env), Self::Offer))
        }
    }

    pub(crate) fn resume(seat: SavedSeat) -> impl FnOnce(&mut Env) -> Begin {
        move |env| {
            let server = if seat.hosted { env.host()? } else { seat.invite.server.clone() };
            Ok(Stay::new(Client::resume(server, seat.hello()), seat.hosted).into())
        }
    }

    fn as_newcomer(invite: Invite, env: &Env) -> Self {
        Stay::new(Client::connect(invite.server, newcomer(Some(invite.room), env)), false).into()
    }

    /// Keeps the connection going. Says whether a race that the player is in has just begun.
    pub(crate) fn logic(&mut self, ctx: &Context, env: &mut Env) -> bool {
        match self {
            Self::Offer(_) => false,
            Self::Inside(stay) => stay.logic(ctx, env),
        }
    }

    pub(crate) fn ui(&mut self, ui: &mut Ui, env: &mut Env) {
        match self {
            Self::Offer(seat) => {
                door::offer_ui(ui, env, seat).into_iter().for_each(|chosen| *self = chosen);
            }
            Self::Inside(stay) => stay.ui(ui, env),
        }
    }

    pub(crate) fn leave(self, env: &mut Env) {
        env.platform.show_location(None);
        if let Self::Inside(mut stay) = self {
            stay.forget_seat(env);
            drop(stay.client.leave());
        }
    }
}

impl From<Stay> for Visit {
    fn from(stay: Stay) -> Self {
        Self::Inside(Box::new(stay))
    }
}

fn newcomer(room: Option<spider_protocol::RoomCode>, env: &Env) -> Hello {
    Hello::new(room, SeatToken::random(&mut rand::rng()), Name::new(&env.prefs.name))
}

impl Stay {
    fn new(client: Client, hosted: bool) -> Self {
        Self {
            client,
            hosted,
            first_request: None,
            remembered: None,
            door: Door::default(),
            lobby: Lobby::default(),
            race: Race::default(),
            news: News::default(),
            chat: Chat::default(),
            menu: Menu::Closed,
            fetching: None,
            dismissed: None,
        }
    }

    fn logic(&mut self, ctx: &Context, env: &mut Env) -> bool {
        let was_ended = matches!(self.client.session().status(), Status::Ended(_));
        let changed = self.client.poll(&mut task::Context::from_waker(&env.waker)).is_ready();
        self.client.timeout().into_iter().for_each(|timeout| ctx.request_repaint_after(timeout));
        while let Some(event) = self.client.poll_event() {
            match event {
                Event::Refused(problem) => self.race.complain(problem),
                Event::Illegal(why) => self.race.complain(why),
                Event::Error(problem) => env.notices.warn(problem.to_string()),
                Event::Diverged { .. } => env.notices.warn("Your board was set to the server's."),
                Event::Export(race, text) => self.fetched(race, text, env),
                Event::Reconnected => env.platform.check_for_update(),
                _ => {}
            }
        }
        match self.client.session().status() {
            Status::Online if changed => self.settle_in(env),
            Status::Ended(End::Refused(problem)) if !was_ended => match problem.code {
                ProblemCode::Version => env.platform.check_for_update(),
                _ => self.forget_seat(env),
            },
            _ => {}
        }
        self.news.follow(self.client.session(), &mut env.notices);
        self.chat.follow(self.client.session(), &mut env.notices);
        let began = self.race.follow(self.client.session());
        if began {
            self.menu = Menu::Closed;
            env.sheet = None;
        }
        began
    }

    fn ui(&mut self, ui: &mut Ui, env: &mut Env) {
        let session = self.client.session();
        let ended = matches!(session.status(), Status::Ended(_));
        let Some(phase) = session.room().map(|room| room.phase).filter(|_| !ended) else {
            return self.door.ui(ui, env, &mut self.client);
        };
        let results = session
            .results()
            .map(|results| results.race)
            .filter(|&race| self.dismissed != Some(race));
        let in_the_race = session.your_standing().is_some_and(|row| !row.status.is_done());
        self.chat.begin_frame();
        self.banner_ui(ui, env);
        match (phase, results) {
            (Phase::Racing, None) if in_the_race => self.race_ui(ui, env),
            (Phase::Racing, None) => self.watch_ui(ui, env),
            (Phase::Racing | Phase::Lobby, Some(_)) => self.results_ui(ui, env),
            _ => self.lobby_ui(ui, env),
        }
        self.menu_ui(ui.ctx(), env);
    }

    /// Shown for as long as the connection is down, or the server can't store.
    fn banner_ui(&self, ui: &mut Ui, env: &mut Env) {
        let session = self.client.session();
        let (trouble, failures) = match *session.status() {
            Status::Reconnecting(failures) => ("Connection lost. Reconnecting…", failures),
            _ if session.is_stalled() => ("The server can't save just now.", 0),
            _ => return,
        };
        let frame = egui::Frame::new().fill(ALARM).inner_margin(egui::Margin::symmetric(12, 4));
        Panel::top("banner").frame(frame).show_separator_line(false).show(ui, |ui| {
            ui.horizontal_wrapped(|ui| {
                ui.label(RichText::new(trouble).monospace().color(CHALK));
                if session.is_racing() {
                    ui.label(RichText::new("Your moves are kept.").color(CHALK));
                }
                if failures >= 12 && ui.secondary("Stop trying").clicked() {
                    env.go(Route::Back);
                }
            });
        });
    }

    /// Says whether the request could be sent.
    fn ask(&mut self, env: &mut Env, request: &ClientMessage) -> bool {
        let sent = self.client.request(request);
        if !sent {
            env.notices.warn("That needs the connection. Try again once it is back.");
        }
        sent
    }
}
