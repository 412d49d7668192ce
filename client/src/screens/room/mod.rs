//! A room: the connection, and whichever view the room calls for.
//!
//! A view draws from the session and gives [`Intent`]s. Only [`RoomScreen`] carries them out.

mod entry;
mod intent;
mod lobby;
mod menu;
mod pages;
mod panels;
mod race;
mod results;

use std::task::{self, Waker};

use egui::{Context, Ui};
use spider_protocol::{
    Challenge, ClientMessage, End, Event, Export, Name, Phase, Problem, ProblemCode, RaceId,
    Standing, Status,
};
use spider_transport::Client;

pub(crate) use self::entry::{Brought, Offer, Welcome};
use self::{
    entry::{JoinPrompt, Namesake, NewLink, SeatKeeper},
    intent::{Intent, Intents, Menu, Page, Purpose},
    lobby::Lobby,
    pages::Pages,
    panels::{Panels, bars, contents},
    race::RaceViews,
};
use super::{Action, Actions, HostView, Reviewed, Route, ShareLine, Start};
use crate::{
    platform::Now,
    store::{self, Prefs, SavedSeat, Store},
    widgets::{self, Buttons},
    words::{self, Explain},
};

pub(crate) struct RoomScreen {
    client: Client,
    /// What to ask for once inside.
    first_request: Option<ClientMessage>,
    fetching: Option<Purpose>,
    seat: SeatKeeper,
    prompt: JoinPrompt,
    namesake: Namesake,
    new_link: Option<NewLink>,
    lobby: Lobby,
    race: RaceViews,
    panels: Panels,
    pages: Pages,
    menu: Menu,
}

impl RoomScreen {
    /// `hosted` says whether the room is on this window's own server.
    pub(crate) fn new(client: Client, hosted: bool, first_request: Option<ClientMessage>) -> Self {
        let mut panels = Panels::default();
        panels.invitation.hosted = hosted;
        Self {
            namesake: Namesake::new(client.session().hello()),
            client,
            first_request,
            fetching: None,
            seat: SeatKeeper::new(hosted),
            prompt: JoinPrompt::default(),
            new_link: None,
            lobby: Lobby::default(),
            race: RaceViews::default(),
            panels,
            pages: Pages::new(hosted),
            menu: Menu::Closed,
        }
    }

    pub(crate) fn resume(client: Client, seat: &SavedSeat, store: &mut Store) -> Self {
        let mut screen = Self::new(client, seat.hosted, None);
        screen.panels.chat.muted.clone_from(&seat.muted);
        screen.seat.last_race = store.load(store::LAST_RACE).unwrap_or_default();
        screen
    }

    pub(crate) fn leave(mut self, store: &mut Store) {
        self.seat.vacate(store);
        drop(self.client.leave());
    }

    /// Whether the room is on this computer's own server.
    pub(crate) fn is_hosted(&self) -> bool {
        self.panels.invitation.hosted
    }

    pub(crate) fn is_racing(&self) -> bool {
        self.phase() == Some(Phase::Racing)
    }

    /// How many times Back has something to do here: fold a board, and offer to leave.
    pub(crate) fn depth(&self) -> usize {
        usize::from(self.phase().is_some()) + usize::from(self.race.watching.zoomed.is_some())
    }

    pub(crate) fn go_back(&mut self) {
        if self.race.watching.zoomed.take().is_none() && self.phase().is_some() {
            self.menu = Menu::Leave;
        }
    }

    /// Under a replay or a solo game, tells of a race that has begun without the player.
    pub(crate) fn missed_race_ui(&self, ui: &mut Ui, out: &mut Actions) {
        let session = self.client.session();
        if let Some(race) = session.race().filter(|_| session.can_join_race()) {
            widgets::strip(ui, "missed", &t!("race-race-has-begun", race), |ui| {
                if ui.primary(t!("go-to-the-race")).clicked() {
                    out.go(Route::Back);
                }
            });
        }
    }

    /// Keeps the connection going. Says whether a race that the player is in has just begun.
    pub(crate) fn logic(
        &mut self,
        ctx: &Context,
        waker: &Waker,
        prefs: &mut Prefs,
        store: &mut Store,
        out: &mut Actions,
    ) -> bool {
        let was_ended = matches!(self.client.session().status(), Status::Ended(_));
        _ = self.client.poll(&mut task::Context::from_waker(waker));
        if let Some(timeout) = self.client.timeout() {
            ctx.request_repaint_after(timeout);
        }
        while let Some(event) = self.client.poll_event() {
            self.handle(event, out);
        }
        match self.client.session().status() {
            Status::Online => {
                self.prompt.close();
                self.seat.remember_tallies(&mut self.client, store);
                self.first_request.take().inspect(|request| _ = self.client.request(request));
                if let Some(invite) =
                    self.seat.remember(&self.client, &self.panels.chat.muted, store)
                {
                    prefs.server = Some(invite.server.clone());
                    out.push(Action::ShowLocation(invite.room));
                }
            }
            Status::Ended(End::Refused(problem)) if !was_ended => match problem.code {
                ProblemCode::Version => out.push(Action::CheckForUpdate),
                code => {
                    self.seat.note_refusal(&self.client, code, store);
                    if self.seat.is_parting {
                        out.tell(problem.explain());
                        out.go(Route::Back);
                    }
                }
            },
            _ => {}
        }
        let session = self.client.session();
        self.seat.remember_race(session, store);
        self.panels.chat.follow(ctx, session, out);
        if let Some(race) = self.race.displaced_attempt(session) {
            self.menu = Menu::Page(Page::Race(race));
        }
        let began = self.race.follow(ctx, &self.client, out);
        if began {
            self.menu = Menu::Closed;
            self.pages.close();
        }
        began
    }

    pub(crate) fn ui(
        &mut self,
        ui: &mut Ui,
        now: Now,
        host: &HostView,
        prefs: &mut Prefs,
        store: &mut Store,
        app: &mut Actions,
    ) {
        let out = &mut Intents { room: Vec::new(), app };
        bars::banner_ui(ui, self.client.session(), !self.is_hosted(), out);
        match self.phase() {
            None => match self.seat.last_race.table(self.client.session()) {
                Some(table)
                    if matches!(self.client.session().status(), Status::Reconnecting(_)) =>
                {
                    entry::last_table_ui(ui, &table, prefs, out);
                }
                _ => self.prompt.ui(ui, &self.client, out),
            },
            Some(phase) => {
                self.view_ui(ui, phase, now, host, prefs, out);
                self.carry_out(ui.ctx(), prefs, out);
                match self.menu {
                    Menu::Page(page) => self.pages.ui(ui.ctx(), page, &self.client, now, out),
                    shown => {
                        menu::menu_ui(
                            ui.ctx(),
                            shown,
                            &self.client,
                            host,
                            &mut self.panels,
                            prefs,
                            out,
                        );
                    }
                }
            }
        }
        self.new_link.take_if(|dialog| !dialog.ui(ui.ctx(), self.client.session(), out.app));
        self.carry_out(ui.ctx(), prefs, out);
        self.seat.remember_race(self.client.session(), store);
    }

    /// `None` until the player is let in, and once they have been sent away.
    fn phase(&self) -> Option<Phase> {
        let session = self.client.session();
        let has_ended = matches!(session.status(), Status::Ended(_));
        session.room().map(|room| room.phase).filter(|_| !has_ended)
    }

    fn view_ui(
        &mut self,
        ui: &mut Ui,
        phase: Phase,
        now: Now,
        host: &HostView,
        prefs: &Prefs,
        out: &mut Intents<'_>,
    ) {
        let (session, last_race) = (self.client.session(), &self.seat.last_race);
        self.namesake.ui(ui, &self.client, out.app);
        let (chat, race) = (&mut self.panels.chat, &mut self.race);
        if phase == Phase::Racing {
            self.panels.invitation.new_link_ui(ui, session, host, out.app);
            contents::urgent_claim_ui(ui, session, out);
        }
        let area = match (phase, last_race.has_new_results(session)) {
            (Phase::Racing, false) if session.is_entered() => {
                return race.racing.ui(ui, &mut self.client, chat, prefs, out);
            }
            (Phase::Racing, false) => race.watching.ui(ui, &self.client, chat, prefs, out),
            (Phase::Racing | Phase::Lobby, true) => {
                results::results_ui(ui, session, last_race, now, chat, prefs, out)
            }
            _ => return self.lobby.ui(ui, &self.client, now, host, &mut self.panels, out),
        };
        let deal = session
            .results()
            .map(|results| results.deal)
            .or(session.race_info().map(|race| race.deal));
        if let Some((area, deal)) = area.zip(deal)
            && session.your_standing().is_some_and(Standing::has_finished)
        {
            race.celebration.paint(ui, area, deal.suits, prefs);
        }
    }

    fn carry_out(&mut self, ctx: &Context, prefs: &mut Prefs, out: &mut Intents<'_>) {
        for intent in out.room.drain(..) {
            match intent {
                Intent::Send(request) => self.send(&request, out.app),
                Intent::Show(menu) => {
                    if menu == Menu::Closed {
                        self.pages.close();
                    }
                    self.menu = menu;
                }
                Intent::Fetch(race, purpose) => {
                    self.client.fetch_export(race);
                    self.fetching = Some(purpose);
                }
                Intent::Dismiss(race) => self.seat.last_race.dismiss(self.client.session(), race),
                Intent::Rename(name) => {
                    self.send(&ClientMessage::Rename { name: Name::new(&name) }, out.app);
                    words::name_cut(&name).into_iter().for_each(|cut| out.app.warn(cut));
                    prefs.name = name;
                }
                Intent::AskForLink => self.new_link = Some(NewLink::default()),
                Intent::Retry(hello) => {
                    self.client = Client::connect(self.client.server().clone(), hello);
                }
            }
            ctx.request_repaint();
        }
    }

    fn send(&mut self, request: &ClientMessage, out: &mut Actions) {
        if self.client.request(request) {
            self.seat.is_parting |=
                matches!(request, ClientMessage::Resign { .. } | ClientMessage::DeleteRoom);
        } else {
            out.warn(t!("that-needs-the-connection"));
            if let ClientMessage::Say { text } | ClientMessage::SayToAll { text } = request {
                self.panels.chat.take_back(text);
            }
        }
    }

    fn handle(&mut self, event: Event, out: &mut Actions) {
        match event {
            Event::Refused(problem) => self.race.racing.table.complain(problem.explain()),
            Event::Illegal(why) => self.race.racing.table.complain(why.explain()),
            Event::Error(problem) => {
                self.seat.is_parting = false;
                out.warn(problem.explain());
            }
            Event::ChatRefused(line) => self.panels.chat.take_back(&line),
            Event::Diverged { .. } => out.warn(t!("your-board-was-set")),
            Event::Export(race, text) => self.fetched(race, text, out),
            Event::Reconnected => out.push(Action::CheckForUpdate),
            _ => {}
        }
    }

    fn fetched(&mut self, race: RaceId, text: Result<String, Problem>, out: &mut Actions) {
        let session = self.client.session();
        // A race that has begun meanwhile comes first.
        let Some(purpose) = self.fetching.take().filter(|_| !session.is_entered()) else { return };
        let read = |text: String| {
            text.parse::<Export>()
                .map_err(|error| t!("that-race-cant-be-read", error = error.to_string()))
        };
        let you = session.you().map(|you| you.id);
        match (text.map_err(|problem| problem.explain()).and_then(read), purpose) {
            (Ok(export), Purpose::Replay) => out.go(Route::Replay(Box::new(export), you)),
            (Ok(export), Purpose::Review) => {
                let own = export.entries.iter().position(|entry| entry.player == you);
                let reviewed = own.and_then(|index| Reviewed::of_entry(&export, index, true));
                reviewed.into_iter().for_each(|it| out.go(Route::Review(Box::new(it))));
            }
            (Ok(Export { deal, entries }), Purpose::Play(line)) => {
                let open = session.open_races().race(race).map(|open| open.deal);
                let past = session.past_races().iter().find(|past| past.race == race);
                let winnable = open.or(past.map(|past| past.deal)).is_some_and(|it| it.winnable);
                let code =
                    entries.first().and_then(|entry| entry.code.filter(|_| !entry.provisional));
                out.go(Route::Solo(Start::Race { code, deal: Box::new(deal), winnable, line }));
            }
            (Ok(export), Purpose::ShareLine) => {
                let line = session.you().and_then(|you| ShareLine::of_race(&export, you.id));
                line.into_iter().for_each(|line| out.push(Action::OfferLine(Box::new(line))));
            }
            (Ok(Export { deal, entries }), Purpose::Challenge) => {
                if let Some(you) = session.you()
                    && let Some(own) = entries.iter().find(|it| it.player == Some(you.id))
                {
                    // An export does not say whether hints were allowed.
                    let results = session.results().filter(|results| results.race == race);
                    let rules = results.map_or(own.rules(), |results| results.rules);
                    let (attempt, mut challenge) =
                        (own.attempt(&deal), Challenge::new(deal, own.code, rules));
                    challenge.add(you.name.clone(), false, &attempt);
                    out.push(Action::OfferChallenge(Box::new(challenge)));
                }
            }
            (Err(problem), _) => out.warn(problem),
        }
    }
}
