//! For a device that a room does not know: a new guest's name, or the ways to be oneself again.

use egui::Ui;
use spider_protocol::{Entrance, Invite, LinkError, Name};

use super::panel::panel;
use crate::{
    screens::{Action, Actions, Route, SheetKind},
    widgets::{self, Buttons, Field},
    words::{self, Explain},
};

pub(crate) struct Welcome {
    invite: Invite,
    suggested: String,
    name: String,
    /// It is open once the player has said that they have been here before.
    returning: Option<Returning>,
}

impl Welcome {
    pub(crate) fn new(invite: Invite, name: &Name) -> Self {
        Self { invite, suggested: name.to_string(), name: name.to_string(), returning: None }
    }

    pub(crate) fn ui(&mut self, ui: &mut Ui, out: &mut Actions) {
        if let Some(returning) = &mut self.returning {
            if !returning.ui(ui, &self.invite, out) {
                self.returning = None;
            }
            return;
        }
        panel(ui, &words::room_title(None, self.invite.room), |ui| {
            widgets::caption(ui, t!("you-are-invited-to-race"));
            let entered = Field::name().ui(ui, &mut self.name);
            widgets::rows(ui, |ui| {
                if ui.primary(t!("join")).clicked() || entered {
                    let is_blank = self.name.trim().is_empty();
                    let name = Name::new(if is_blank { &self.suggested } else { &self.name });
                    words::name_cut(&self.name).into_iter().for_each(|cut| out.warn(cut));
                    out.go(Route::Enter(self.invite.clone(), name, Entrance::Join));
                }
                widgets::caption(ui, t!("played-in-this-room"));
                if ui.secondary(t!("ive-been-here-before")).clicked() {
                    let name =
                        if self.name == self.suggested { String::new() } else { self.name.clone() };
                    self.returning = Some(Returning { name, ..Returning::default() });
                }
                let labels = [t!("home"), t!("settings")];
                match widgets::pair(ui, labels, |ui, index| ui.secondary(labels[index]).clicked()) {
                    Some(0) => out.go(Route::Back),
                    Some(_) => out.push(Action::Open(SheetKind::Settings)),
                    None => {}
                }
            });
        });
    }
}

#[derive(Default)]
pub(super) struct Returning {
    name: String,
    link: String,
    name_problem: Option<String>,
    link_problem: Option<String>,
}

impl Returning {
    /// Says whether it should stay open.
    pub(super) fn ui(&mut self, ui: &mut Ui, invite: &Invite, out: &mut Actions) -> bool {
        let mut stays = true;
        panel(ui, t!("be-yourself-again"), |ui| {
            ui.label(t!("ask-a-host-to-let"));
            let field = Field {
                label: t!("your-name-there"),
                hint: t!("your-name-there"),
                ..Field::name()
            };
            if field.with_button(ui, &mut self.name, t!("ask")) {
                self.name_problem = self.claim(invite).map(|route| out.go(route)).err();
            }
            self.name_problem.iter().for_each(|problem| widgets::problem(ui, problem));
            ui.separator();
            ui.label(t!("or-use-your-personal"));
            if Field::new(t!("personal-link"), t!("personal-link")).with_button(
                ui,
                &mut self.link,
                t!("use-it"),
            ) {
                self.link_problem = self.personal().map(|route| out.go(route)).err();
            }
            self.link_problem.iter().for_each(|problem| widgets::problem(ui, problem));
            stays = !widgets::rows(ui, |ui| ui.secondary(t!("back")).clicked());
        });
        stays
    }

    fn claim(&self, invite: &Invite) -> Result<Route, String> {
        if self.name.trim().is_empty() {
            return Err(t!("type-the-name-that-you-had").into());
        }
        Ok(Route::Enter(invite.clone(), Name::new(&self.name), Entrance::Claim))
    }

    fn personal(&self) -> Result<Route, String> {
        self.link.parse().map(Route::Become).map_err(|error: LinkError| {
            match self.link.parse::<Invite>() {
                Ok(_) => t!("that-is-the-rooms").into(),
                Err(_) => error.explain(),
            }
        })
    }
}
