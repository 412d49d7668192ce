//! The room's menu, and the questions that it asks before anything final.

use egui::{Context, Ui};
use spider_protocol::{ClientMessage, RaceId, Role};

use super::{Stay, standings};
use crate::{
    env::{Env, Route},
    screens,
    widgets::{self, Buttons, Confirm},
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Menu {
    Closed,
    Open,
    Standings,
    Players,
    GiveUp(RaceId),
    EndRace(RaceId),
    Leave,
}

impl Stay {
    pub(super) fn menu_ui(&mut self, ctx: &Context, env: &mut Env) {
        let shown = self.menu;
        let running = self.client.session().race();
        let ask = |question, detail, yes| Confirm { question, detail, yes }.ui(ctx);
        let closed = |open: bool| (!open).then_some(false);
        let answer = match shown {
            Menu::Closed => return,
            Menu::GiveUp(race) | Menu::EndRace(race) if running != Some(race) => Some(false),
            Menu::Open => {
                closed(widgets::dialog(ctx, "Menu", 340.0, |ui| self.choices_ui(ui, env)))
            }
            Menu::Standings => closed(widgets::dialog(ctx, "Standings", 420.0, |ui| {
                standings::list_ui(ui, self.client.session(), &env.prefs, 1.0);
            })),
            Menu::Players => closed(widgets::dialog(ctx, "Room", 440.0, |ui| {
                self.invitation_ui(ui, env);
                self.next_race_ui(ui, env);
                self.players_ui(ui, env);
            })),
            Menu::GiveUp(_) => ask(
                "Give up?",
                "You keep your best position, and others can still pass it.",
                "Yes, give up",
            ),
            Menu::EndRace(_) => {
                ask("End the race?", "Everyone is ranked as they stand now.", "Yes, end it")
            }
            Menu::Leave if self.client.session().is_racing() => {
                ask("Leave the room?", "That gives up this race, and your seat.", "Yes, leave")
            }
            Menu::Leave => Some(true),
        };
        match (shown, answer) {
            (Menu::GiveUp(race), Some(true)) => self.ask(env, &ClientMessage::GiveUp { race }),
            (Menu::EndRace(race), Some(true)) => self.ask(env, &ClientMessage::EndRace { race }),
            (Menu::Leave, Some(true)) => env.go(Route::Back),
            _ => {}
        }
        if answer.is_some() || env.sheet.is_some() {
            self.menu = Menu::Closed;
        }
    }

    fn next_race_ui(&mut self, ui: &mut Ui, env: &mut Env) {
        let you = self.client.session().you().filter(|you| you.role == Role::Racer);
        if let Some(mut ready) = you.map(|you| you.ready)
            && ui.checkbox(&mut ready, "Ready for the next race").changed()
        {
            self.ask(env, &ClientMessage::Ready { ready });
        }
    }

    fn choices_ui(&mut self, ui: &mut Ui, env: &mut Env) {
        let session = self.client.session();
        let race = session.room().and_then(|room| room.race.as_ref());
        race.iter().for_each(|race| _ = widgets::caption(ui, race.deal.to_string()));
        let race = session.race();
        let choices = [
            ("Players and invite", race.map(|_| Menu::Players)),
            ("Give up", race.filter(|_| session.is_racing()).map(Menu::GiveUp)),
            ("End the race", race.filter(|_| session.is_host()).map(Menu::EndRace)),
            ("Leave the room", Some(Menu::Leave)),
        ];
        screens::sheets_ui(ui, env, false);
        widgets::rows(ui, |ui| {
            for (label, next) in choices {
                if let Some(next) = next.filter(|_| ui.secondary(label).clicked()) {
                    self.menu = next;
                }
            }
        });
    }
}
