//! The first screen.

mod challenges;
mod hosting;
mod rooms;
mod title;

use std::task::Waker;

use egui::Ui;
use spider_engine::{DealCode, Difficulty, Suits};
use spider_protocol::{Challenge, Password, ServerUrl};

use self::{hosting::HostingCard, rooms::RoomList, title::title_ui};
use super::{Action, Actions, HostView, NewRoom, Route, SheetKind, Start, controls};
use crate::{
    platform::{IS_WEB, Now},
    store::{Challenges, Kind, Mode, Prefs, Save, Store},
    widgets::{self, Buttons, Field},
    words::{self, Explain},
};

/// What Home shows of the computer that it is on.
pub(crate) struct Surroundings<'a> {
    pub(crate) now: Now,
    /// The server for a bare room code, if no other has been used.
    pub(crate) server: ServerUrl,
    /// A page from a static host has none to open a room on.
    pub(crate) has_server: bool,
    pub(crate) host: &'a HostView,
}

#[derive(Default)]
pub(crate) struct Home {
    rooms: RoomList,
    link: String,
    password: String,
    server: String,
    with_password: bool,
    elsewhere: bool,
    hosting: HostingCard,
    problem: Option<String>,
    /// Each mode's save, once they have been read.
    saves: Option<Vec<(Mode, Save)>>,
    /// They are read with the saves.
    challenges: Challenges,
}

impl Home {
    /// `waker` is told when a room answers.
    pub(crate) fn new(waker: Waker) -> Self {
        Self { rooms: RoomList::new(waker), ..Self::default() }
    }

    pub(crate) fn complain(&mut self, problem: String) {
        self.problem = Some(problem);
    }

    /// The saves and the rooms may have changed.
    pub(crate) fn refresh(&mut self) {
        self.saves = None;
        self.rooms.refresh();
    }

    pub(crate) fn ui(
        &mut self,
        ui: &mut Ui,
        around: &Surroundings<'_>,
        prefs: &mut Prefs,
        store: &mut Store,
        out: &mut Actions,
    ) {
        self.saves.get_or_insert_with(|| {
            self.challenges = Challenges::load(store);
            Mode::all().map(|mode| (mode, Save::load(store, mode))).collect()
        });
        let spare_height = ui.available_height() - 640.0;
        widgets::page(ui, "home", 780.0, |ui| {
            ui.add_space((spare_height * 0.25).clamp(0.0, 60.0));
            title_ui(ui, prefs, spare_height > 0.0 && ui.available_width() > 500.0);
            let own_server = around.host.status.as_ref().map(|status| &status.local);
            self.rooms.ui(ui, own_server, store, out);
            if !IS_WEB {
                self.hosting.ui(ui, around.host, out);
            }
            challenges::unfinished_ui(ui, &self.challenges, out);
            widgets::columns(ui, |ui, column| match column {
                0 => {
                    widgets::card(ui, t!("race-friends"), |ui| {
                        self.race_ui(ui, around, prefs, out);
                    });
                }
                _ => {
                    widgets::card(ui, t!("play-solo"), |ui| {
                        self.solo_ui(ui, around.now, prefs, out);
                    });
                    challenges::finished_ui(ui, &self.challenges, out);
                    widgets::card(ui, "", |ui| {
                        controls::sheets_ui(ui, out, true);
                        if widgets::rows(ui, |ui| ui.secondary(t!("open-a-saved-race")).clicked()) {
                            out.push(if IS_WEB {
                                Action::PickRace
                            } else {
                                Action::Open(SheetKind::SavedRaces)
                            });
                        }
                    });
                }
            });
        });
    }

    fn race_ui(
        &mut self,
        ui: &mut Ui,
        around: &Surroundings<'_>,
        prefs: &mut Prefs,
        out: &mut Actions,
    ) {
        widgets::name_field(ui, &mut prefs.name);
        let mut route = None;
        if !around.has_server {
            widgets::caption(ui, t!("this-page-has-no"));
        } else if self.host_ui(ui) {
            route = Some(self.new_room().map(Route::Host));
        }
        ui.separator();
        widgets::caption(ui, t!("got-an-invite"));
        let field = Field {
            max_chars: Challenge::MOST_CHARS,
            ..Field::new(t!("invite-link-or-code"), t!("link-code-or-challenge"))
        };
        if field.with_button(ui, &mut self.link, t!("join")) {
            let known = prefs.server.as_ref().filter(|_| !IS_WEB);
            route = Some(match Route::of_link(&self.link, known.unwrap_or(&around.server)) {
                Ok(Route::Join(link)) if link.server == around.server && !around.has_server => {
                    Err(t!("a-code-needs-its").into())
                }
                link => link,
            });
            // A personal link is a secret, and must not stay on the screen.
            if matches!(route, Some(Ok(Route::Personal(_) | Route::Challenge(_)))) {
                self.link.clear();
            }
        }
        if let Some(route) = route {
            self.problem = route.map(|route| out.go(route)).err();
        }
        if let Some(problem) = &self.problem {
            widgets::problem(ui, problem);
        }
    }

    /// Says whether the player has asked for a room.
    fn host_ui(&mut self, ui: &mut Ui) -> bool {
        let mut host = widgets::rows(ui, |ui| ui.primary(t!("host-a-race")).clicked());
        let ticked = widgets::checkbox(ui, &mut self.with_password, t!("with-a-password"));
        if self.with_password {
            let focus = ticked || (host && Password::new(&self.password).is_none());
            host |=
                Field { focus, ..Field::password(t!("room-password")) }.ui(ui, &mut self.password);
        }
        let focus = !IS_WEB && widgets::checkbox(ui, &mut self.elsewhere, t!("on-another-server"));
        if self.elsewhere {
            let field = Field { focus, ..Field::new(t!("server-address"), t!("server-address")) };
            host |= field.ui(ui, &mut self.server);
        }
        host
    }

    fn new_room(&self) -> Result<NewRoom, String> {
        let password = Password::new(&self.password).filter(|_| self.with_password);
        if self.with_password && password.is_none() {
            return Err(t!("type-a-password-for-the-room").into());
        }
        let server = self.elsewhere.then(|| self.server.parse::<ServerUrl>()).transpose();
        Ok(NewRoom { server: server.map_err(|error| error.explain())?, password, deal: None })
    }

    fn save(&self, mode: Mode) -> Option<&Save> {
        self.saves.iter().flatten().find(|(its_mode, _)| *its_mode == mode).map(|(_, save)| save)
    }

    /// Says how today's deal stands, and when the next comes.
    fn daily_ui(&self, ui: &mut Ui, suits: Suits, now: Now) {
        let today = DealCode::Daily { suits, date: now.today() };
        let state = match self.save(Mode { suits, kind: Kind::Daily }) {
            Some(save) if save.has_won(today) => Some(t!("you-have-won-todays-deal").into()),
            Some(save) if save.is_playing(today) => Some(t!("todays-deal-is-under-way").into()),
            _ => None,
        };
        let next = t!("a-new-daily-deal", wait = words::wait(now.until_tomorrow()));
        widgets::caption(ui, words::sentences([state, Some(next)]));
        ui.ctx().request_repaint_after(now.until_next_minute());
    }

    fn solo_ui(&self, ui: &mut Ui, now: Now, prefs: &mut Prefs, out: &mut Actions) {
        prefs.suits = controls::suits_ui(ui, prefs.suits).unwrap_or(prefs.suits);
        let suits = prefs.suits;
        let mode = Mode { suits, kind: Kind::Solo };
        let resumable = self.save(mode).is_some_and(|save| save.unfinished().is_some());
        widgets::rows(ui, |ui| {
            if resumable && ui.primary(t!("resume")).clicked() {
                out.go(Route::Solo(Start::Resume(mode)));
            }
            let new_game =
                if resumable { ui.secondary(t!("new-game")) } else { ui.primary(t!("new-game")) };
            if new_game.clicked() {
                out.go(Route::Solo(Start::Winnable(suits)));
            }
        });
        let mut pair = |labels: [&str; 2]| {
            widgets::pair(ui, labels, |ui, index| ui.secondary(labels[index]).clicked())
        };
        match pair([t!("todays-deal"), t!("other-deals")]) {
            Some(0) => out.go(Route::Solo(Start::Daily(suits))),
            Some(_) => out.push(Action::Open(SheetKind::NewGame)),
            None => {}
        }
        match pair([t!("lesson"), t!("puzzles")]) {
            Some(0) => out.go(Route::Lesson(0)),
            Some(_) => out.go(Route::Puzzles),
            None => {}
        }
        if prefs.difficulty != Difficulty::Any {
            widgets::caption(
                ui,
                t!("new-games-are-difficulty", difficulty = words::difficulty(prefs.difficulty)),
            );
        }
        self.daily_ui(ui, suits, now);
        challenges::best_ui(ui, &self.challenges, suits, out);
    }
}
