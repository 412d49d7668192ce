//! The solo game's menu, and the question before the solver ends a streak.

use egui::{Context, RichText, Ui};
use spider_protocol::Name;

use super::surroundings::Surroundings;
use super::{assist::Help, slot::Slot};
use crate::{
    screens::{Action, Actions, NewRoom, Route, SheetKind, Start, controls},
    store::{Prefs, SoloGame},
    widgets::{self, Answer, Buttons, Confirm},
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Menu {
    Closed,
    Open,
    Asking(Help),
}

impl Menu {
    /// Gives the help that the player has settled on.
    pub(super) fn ui(
        &mut self,
        ctx: &Context,
        slot: &Slot,
        around: Surroundings,
        prefs: &Prefs,
        out: &mut Actions,
    ) -> Option<Help> {
        match *self {
            Self::Closed => None,
            Self::Open => {
                let open = widgets::dialog(ctx, t!("menu"), 340.0, |ui| {
                    self.choices_ui(ui, &slot.game, around, prefs, out);
                });
                if !open || out.opens_sheet() {
                    *self = Self::Closed;
                }
                None
            }
            Self::Asking(help) => {
                let answer = ask_first(ctx, slot, help);
                if answer != Answer::Pending {
                    *self = Self::Closed;
                }
                (answer == Answer::Yes).then_some(help)
            }
        }
    }

    fn choices_ui(
        &mut self,
        ui: &mut Ui,
        game: &SoloGame,
        around: Surroundings,
        prefs: &Prefs,
        out: &mut Actions,
    ) {
        widgets::caption(ui, game.label());
        let current = game.mode().suits;
        if let Some(suits) = controls::suits_ui(ui, current).filter(|&suits| suits != current) {
            out.go(Route::Solo(Start::Switch(suits)));
        }
        widgets::rows(ui, |ui| {
            if ui.primary(t!("new-game-more")).clicked() {
                out.push(Action::Open(SheetKind::NewGame));
            }
            if !game.is_won() {
                let offers =
                    [(t!("can-this-still-be-won"), Help::Say), (t!("show-me-a-win"), Help::Show)];
                let review = game.is_under_way().then_some((t!("review-this-game"), Help::Review));
                for (label, help) in review.into_iter().chain(offers) {
                    if ui.secondary(label).clicked() {
                        *self = Self::Asking(help);
                    }
                }
                if game.is_ranked() && !game.assisted {
                    widgets::caption(ui, t!("a-review-and-the-solver"));
                }
            }
            challenge_button_ui(ui, game, prefs, out);
            if around.may_host {
                race_button_ui(ui, game, out);
            }
            controls::sheets_ui(ui, out, true);
            let way_out = if around.in_a_room { t!("back-to-the-room") } else { t!("home") };
            if !around.is_over_a_review && ui.secondary(way_out).clicked() {
                out.go(Route::Back);
            }
            if let Some(code) = game.code.map(|code| code.to_string()) {
                if ui.secondary(t!("copy-deal-code")).clicked() {
                    out.copy(t!("deal-code-copied"), code.as_str());
                    *self = Self::Closed;
                }
                widgets::selectable(ui, RichText::new(code).size(13.0).weak());
            }
        });
    }
}

pub(super) fn challenge_button_ui(ui: &mut Ui, game: &SoloGame, prefs: &Prefs, out: &mut Actions) {
    if game.is_under_way() && ui.secondary(t!("challenge-a-friend")).clicked() {
        out.push(Action::OfferChallenge(Box::new(game.challenge(Name::new(&prefs.name)))));
    }
}

pub(super) fn race_button_ui(ui: &mut Ui, game: &SoloGame, out: &mut Actions) {
    if game.code.is_some() && ui.secondary(t!("race-friends-on-this-deal")).clicked() {
        out.go(Route::Host(NewRoom { deal: game.code, ..NewRoom::default() }));
    }
}

fn ask_first(ctx: &Context, slot: &Slot, help: Help) -> Answer {
    let streak = slot.stats().streak;
    if streak == 0 || !slot.game.is_ranked() {
        return Answer::Yes;
    }
    let (cause, yes) = match help {
        Help::Review => (t!("a-review-looks-back"), t!("yes-review-it")),
        Help::Say | Help::Show => (t!("the-solver-sees-the-hidden"), t!("yes-ask-the-solver")),
    };
    let detail = t!("streak-ends", cause, streak);
    Confirm::new(t!("end-your-streak"), &detail, yes).ui(ctx)
}
