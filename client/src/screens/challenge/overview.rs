//! A challenge before it is played, and after.

use egui::Ui;
use spider_protocol::{Challenge, Challenger, Name};

use super::field::Field;
use crate::{
    screens::{Action, Actions, Reviewed, Route, ShareLine, controls, standings},
    store::Prefs,
    widgets::{self, Buttons},
    words,
};

pub(super) struct Overview<'a> {
    pub(super) challenge: &'a Challenge,
    pub(super) field: &'a Field,
    /// The player's attempt, once it is over.
    pub(super) own: Option<&'a Challenger>,
    /// Whether the link holds only a game of the player's own.
    pub(super) is_own_ghost: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Choice {
    Play,
    Replay,
}

impl Overview<'_> {
    pub(super) fn ui(&self, ui: &mut Ui, prefs: &mut Prefs, out: &mut Actions) -> Option<Choice> {
        if widgets::title_bar(ui, t!("challenge")) {
            out.go(Route::Back);
        }
        let mut choice = None;
        widgets::page(ui, "challenge", 520.0, |ui| {
            widgets::card(ui, "", |ui| {
                widgets::headline(ui, &self.headline());
                widgets::caption(
                    ui,
                    controls::terms(
                        &words::suits(self.challenge.deal.suits()),
                        self.challenge.rules,
                    ),
                );
                standings::list_ui(ui, self.field.scoreboard(), prefs, 1.0);
                choice = match self.own {
                    Some(own) => widgets::rows(ui, |ui| self.after_ui(ui, own, out)),
                    None => self.before_ui(ui, prefs),
                };
            });
            widgets::card(ui, "", |ui| self.story_ui(ui));
        });
        choice
    }

    fn headline(&self) -> String {
        let is_tie = self.field.rows.iter().filter(|row| row.place == 1).count() > 1;
        match (&self.field.rows[..], self.field.yours()) {
            ([_], Some(_)) => t!("your-challenge").into(),
            ([only], _) => t!("name-challenges-you", name = only.name),
            _ if is_tie => t!("a-tie-for-first").into(),
            (_, Some(you)) if you.place == 1 => t!("you-win").into(),
            _ if self.is_own_ghost => t!("your-ghost-wins").into(),
            (rows, _) => {
                rows.first().map(|first| t!("name-wins", name = first.name)).unwrap_or_default()
            }
        }
    }

    fn before_ui(&self, ui: &mut Ui, prefs: &mut Prefs) -> Option<Choice> {
        if self.challenge.challengers.len() > 1 {
            return widgets::rows(ui, |ui| {
                let replay = ui.primary(t!("watch-the-replay")).clicked().then_some(Choice::Replay);
                if self.field.yours().is_some() {
                    return ui
                        .secondary(t!("try-again-label"))
                        .clicked()
                        .then_some(Choice::Play)
                        .or(replay);
                }
                widgets::caption(ui, t!("the-replay-shows-the-cards"));
                ui.secondary(t!("race-their-ghosts")).clicked().then_some(Choice::Play).or(replay)
            });
        }
        widgets::name_field(ui, &mut prefs.name);
        widgets::caption(ui, t!("you-get-the-same"));
        widgets::rows(ui, |ui| ui.primary(t!("play")).clicked().then_some(Choice::Play))
    }

    fn after_ui(&self, ui: &mut Ui, own: &Challenger, out: &mut Actions) -> Option<Choice> {
        let with_own = |mut challenge: Challenge| {
            challenge.add(own.name.clone(), own.helped, &own.attempt);
            Box::new(challenge)
        };
        let alone = || with_own(Challenge { challengers: Vec::new(), ..self.challenge.clone() });
        if self.is_own_ghost {
            if ui.primary(t!("challenge-a-friend")).clicked() {
                out.push(Action::OfferChallenge(alone()));
            }
        } else if ui.primary(t!("send-a-reply")).clicked() {
            out.push(Action::OfferChallenge(with_own(self.challenge.clone())));
        }
        let replay = ui.secondary(t!("watch-the-replay")).clicked().then_some(Choice::Replay);
        if own.attempt.has_moved() && ui.secondary(t!("review-my-game")).clicked() {
            let rivals = self.challenge.challengers.iter().map(|it| (it.name.clone(), &it.attempt));
            out.go(Route::Review(Box::new(Reviewed::of_race(&own.attempt, rivals))));
        }
        if let Some(you) = self.field.yours()
            && ui.secondary(t!("share-my-result")).clicked()
        {
            let place = words::place_of(you.place, self.field.rows.len());
            out.push(Action::OfferLine(Box::new(ShareLine::new(
                t!("challenge"),
                &place,
                &own.attempt,
            ))));
        }
        if own.attempt.finish().is_some() && ui.secondary(t!("race-my-ghost")).clicked() {
            out.go(Route::OwnGhost(alone()));
        }
        ui.secondary(t!("try-again-label")).clicked().then_some(Choice::Play).or(replay)
    }

    fn story_ui(&self, ui: &mut Ui) {
        let all = || self.challenge.challengers.iter().chain(self.own);
        let length = all().filter_map(|it| it.attempt.times().last().copied()).max();
        standings::chart_ui(ui, self.field.scoreboard(), length.unwrap_or_default(), 150.0);
        let helped: Vec<Name> = all().filter(|it| it.helped).map(|it| it.name.clone()).collect();
        if self.is_own_ghost {
            return;
        }
        if !helped.is_empty() {
            widgets::caption(
                ui,
                t!("names-had-seen-the-cards", names = words::names(&helped), count = helped.len()),
            );
        }
        widgets::caption(ui, t!("a-challenge-is-on-trust"));
    }
}
