//! The ways back to a challenge, and to the player's own best game.

use egui::Ui;
use spider_engine::Suits;
use spider_protocol::Challenge;

use crate::{
    screens::{Actions, Route},
    store::Challenges,
    widgets::{self, Buttons},
    words::Explain,
};

/// How many of each kind are listed. Their links still lead to the rest.
const LISTED: usize = 3;

pub(super) fn unfinished_ui(ui: &mut Ui, challenges: &Challenges, out: &mut Actions) {
    list_ui(ui, (t!("unfinished-challenges"), t!("go-on")), challenges, false, out);
}

pub(super) fn finished_ui(ui: &mut Ui, challenges: &Challenges, out: &mut Actions) {
    list_ui(ui, (t!("challenges"), t!("result")), challenges, true, out);
}

fn list_ui(
    ui: &mut Ui,
    (heading, button): (&str, &str),
    challenges: &Challenges,
    over: bool,
    out: &mut Actions,
) {
    let mut listed =
        challenges.taken.iter().filter(|it| it.is_over == over).take(LISTED).peekable();
    if listed.peek().is_none() {
        return;
    }
    widgets::card(ui, heading, |ui| {
        for taken in listed {
            let open = |ui: &mut Ui| {
                ui.secondary(button).accessible_name(t!(
                    "name-and-value",
                    name = button,
                    value = taken.title
                ))
            };
            if widgets::split(ui, |ui| widgets::sentence(ui, &taken.title), open).clicked() {
                follow(&taken.link, Route::Challenge, out);
            }
        }
    });
}

pub(super) fn best_ui(ui: &mut Ui, challenges: &Challenges, suits: Suits, out: &mut Actions) {
    if let Some((time, link)) = challenges.best(suits)
        && widgets::rows(ui, |ui| ui.secondary(&t!("race-my-best-ghost-time", time)).clicked())
    {
        follow(link, Route::OwnGhost, out);
    }
}

fn follow(link: &str, route: fn(Box<Challenge>) -> Route, out: &mut Actions) {
    match link.parse::<Challenge>() {
        Ok(challenge) => out.go(route(Box::new(challenge))),
        Err(why) => out.warn(t!("the-saved-challenge-cant", why = why.explain())),
    }
}
