//! Playing alone, with no server.

mod advice;
mod assist;
mod menu;
mod slot;
mod start;
mod surroundings;

use std::time::Duration;

use egui::{Align2, Context, Rect, RichText, Ui};
use spider_engine::{Date, DealCode};
use spider_protocol::{Name, RaceTime};

use self::{
    advice::Advice,
    assist::{Assist, Help},
    menu::Menu,
    slot::{Slot, Synced},
};
pub(crate) use self::{start::game_for, surroundings::Surroundings};
use super::{Action, Actions, Reviewed, Route, ShareLine, Start, clock::PlayClock};
use crate::{
    store::{Bookmark, Challenges, Kind, Prefs, SoloGame, Store},
    table::{Celebration, Delay, Play, Table, TableBar},
    widgets::{self, Answer, Buttons, Confirm, Notice},
    words::{self},
};

fn clock(ms: u64) -> RaceTime {
    Duration::from_millis(ms).into()
}

pub(crate) struct Solo {
    slot: Slot,
    table: Table,
    assist: Assist,
    advice: Option<Advice>,
    celebration: Celebration,
    menu: Menu,
    clock: PlayClock,
}

impl Solo {
    pub(crate) fn open(game: SoloGame, store: &mut Store, today: Date) -> Self {
        let slot = Slot::open(game, store, today);
        Self {
            table: Table::with_redo(slot.game.view(), &slot.game.redo),
            slot,
            assist: Assist::Idle,
            advice: None,
            celebration: Celebration::default(),
            menu: Menu::Closed,
            clock: PlayClock::default(),
        }
    }

    /// Whether its cards had been seen before it began.
    pub(crate) fn is_a_try(&self) -> bool {
        self.slot.game.raced
    }

    pub(crate) fn bookmark(&self) -> Bookmark {
        self.slot.bookmark()
    }

    /// Stores the game, or takes up what another window has done with it.
    fn sync(&mut self, store: &mut Store, today: Date, out: &mut Actions) {
        let game = &mut self.slot.game;
        game.redo = self.table.redo_line(game.game.view()).to_vec();
        match self.slot.sync(store, today) {
            Synced::Kept => {}
            Synced::Replaced => {
                out.notify(Notice::long(t!("this-game-has-gone")));
                self.table = Table::with_redo(self.slot.game.view(), &self.slot.game.redo);
                self.assist = Assist::Idle;
            }
            Synced::Ended => {
                out.notify(Notice::long(t!("this-game-has-ended")));
                out.go(Route::Back);
            }
        }
    }

    /// Stores the game's clock for the last time.
    pub(crate) fn save(&mut self, store: &mut Store, today: Date) {
        self.slot.sync(store, today);
    }

    pub(crate) fn ui(
        &mut self,
        ui: &mut Ui,
        around: Surroundings,
        prefs: &Prefs,
        store: &mut Store,
        out: &mut Actions,
    ) {
        let (game, covered) = (&mut self.slot.game, around.covered || self.menu != Menu::Closed);
        let is_playing = game.started && !game.is_won() && !covered;
        if self.clock.tick(ui, is_playing, &mut game.elapsed_ms)
            | widgets::came_to_the_front(ui.ctx())
        {
            self.sync(store, around.now.today(), out);
        }
        let game = &mut self.slot.game;
        let time = (t!("time"), clock(game.elapsed_ms), None);
        if (TableBar { label: game.label(), time, delay: Delay::NoServer }).ui(
            ui,
            &mut self.table,
            game,
        ) {
            self.menu = Menu::Open;
        }
        if around.is_over_a_review {
            widgets::strip(ui, "try", t!("a-try-unranked"), |ui| {
                if ui.secondary(t!("back-to-the-review")).clicked() {
                    out.go(Route::Back);
                }
            });
        }
        self.assist.ui(ui, game);
        self.advise(ui);

        let game = &mut self.slot.game;
        let area = ui.available_rect_before_wrap();
        // The solver moves before the table is drawn, so that what is shown is what is stored.
        let by_the_player = game.changed;
        if !by_the_player {
            self.assist.advance(ui, game);
        }
        let before_the_table = std::mem::take(&mut game.changed);
        self.table.ui(ui, game, prefs);
        if by_the_player || game.changed {
            self.assist = Assist::Idle;
            ui.ctx().request_repaint();
        }
        game.changed |= before_the_table;
        if game.changed && game.is_won() && !game.assisted && !game.raced {
            Challenges::note_own(store, &game.challenge(Name::new(&prefs.name)));
        }
        if game.changed {
            self.sync(store, around.now.today(), out);
        }

        if self.slot.game.is_won() {
            self.celebration.paint(ui, area, self.slot.mode().suits, prefs);
            self.won_ui(ui, area, around, prefs, out);
        }
        if let Some(help) = self.menu.ui(ui.ctx(), &self.slot, around, prefs, out) {
            self.assist = Assist::ask(&mut self.slot.game, help);
            self.advice = None;
            self.sync(store, around.now.today(), out);
            if help == Help::Review {
                out.go(self.review());
            }
        }
        self.unfinished_ui(ui.ctx(), store, out);
    }

    /// Shows the best move, from when it is asked for until it is dismissed or asked for again.
    fn advise(&mut self, ui: &mut Ui) {
        let (suits, game) = (self.slot.mode().suits, &mut self.slot.game);
        let mut is_on = self.advice.is_some() != self.table.take_wish_for_best() && !game.is_won();
        if is_on {
            let advice = self.advice.get_or_insert_default();
            advice.follow(ui.ctx(), game.view(), suits, &mut self.table);
            let wanted;
            (wanted, is_on) = advice.ui(ui, game.view());
            wanted.into_iter().for_each(|next| _ = game.play(next.into()));
        }
        if self.advice.take_if(|_| !is_on).is_some() {
            self.table.point_out(None);
        }
    }

    fn review(&self) -> Route {
        Route::Review(Box::new(Reviewed::of(self.slot.game.game.clone())))
    }

    /// Each mode keeps one game, so a new one begins only once the last is given up.
    fn unfinished_ui(&mut self, ctx: &Context, store: &mut Store, out: &mut Actions) {
        let Some(other) = self.slot.in_the_way() else { return };
        if self.slot.game.is_pinned {
            let detail = t!(
                "your-last-try-or-race",
                moves = t!("count-moves", count = other.view().moves())
            );
            let question = Confirm::new(t!("replace-your-last-try"), &detail, t!("yes-replace-it"));
            return match (Confirm { is_harmless: true, ..question }).ui(ctx) {
                Answer::Pending => {}
                Answer::Yes => self.slot.give_up_the_other(store),
                Answer::No => out.go(Route::Back),
            };
        }
        let streak = self.slot.stats().streak;
        let (label, moves) = (other.label(), t!("count-moves", count = other.view().moves()));
        let detail = if streak > 0 && other.is_ranked() {
            t!("unfinished-and-streak", label, moves, streak)
        } else {
            t!("unfinished-game", label, moves)
        };
        let question = Confirm::new(t!("give-up-the-last-game"), &detail, t!("yes-give-it-up"));
        match (Confirm { no: t!("resume-it"), ..question }).ui(ctx) {
            Answer::Pending => {}
            Answer::Yes => self.slot.give_up_the_other(store),
            Answer::No => out.go(Route::Solo(Start::Resume(self.slot.mode()))),
        }
    }

    fn won_ui(&self, ui: &Ui, area: Rect, around: Surroundings, prefs: &Prefs, out: &mut Actions) {
        let (game, stats) = (&self.slot.game, self.slot.stats());
        let (view, time) = (game.view(), clock(game.elapsed_ms));
        widgets::floating(ui, "won", area, Align2::CENTER_CENTER, |ui| {
            ui.set_width(ui.available_width().min(if area.height() < 400.0 {
                440.0
            } else {
                290.0
            }));
            widgets::rows(ui, |ui| {
                widgets::announced(
                    ui,
                    RichText::new(if game.assisted { t!("won-with-help") } else { t!("you-won") })
                        .heading(),
                );
                widgets::sentence(
                    ui,
                    t!(
                        "won-figures",
                        time,
                        moves = t!("count-moves", count = view.moves()),
                        score = view.score()
                    ),
                );
                let record = match stats.best_time_ms {
                    _ if game.assisted && game.is_ranked() => t!("not-counted-as-a-win").into(),
                    _ if !game.is_ranked() => t!("not-counted-in-your-statistics").into(),
                    Some(best) if best < game.elapsed_ms => {
                        t!("streak-and-best", streak = stats.streak, time = clock(best))
                    }
                    _ => t!("streak-and-record", streak = stats.streak),
                };
                widgets::caption(ui, record);
                if game.mode().kind == Kind::Daily {
                    let wait = words::wait(around.now.until_tomorrow());
                    widgets::caption(ui, t!("the-next-daily-deal", wait));
                }
                let labels = [t!("new-game"), t!("review")];
                let button = |ui: &mut Ui, index| {
                    if index == 0 { ui.primary(labels[0]) } else { ui.secondary(labels[1]) }
                        .clicked()
                };
                match widgets::pair(ui, labels, button) {
                    Some(0) => out.go(Route::Solo(Start::Winnable(game.mode().suits))),
                    Some(_) => out.go(self.review()),
                    None => {}
                }
                menu::challenge_button_ui(ui, game, prefs, out);
                if around.may_host {
                    menu::race_button_ui(ui, game, out);
                }
            });
            ui.horizontal_wrapped(|ui| after_a_win_ui(ui, game, prefs, out));
        });
    }
}

/// Side by side, so that the panel fits a phone that lies on its side.
fn after_a_win_ui(ui: &mut Ui, game: &SoloGame, prefs: &Prefs, out: &mut Actions) {
    if ui.secondary(t!("race-my-ghost")).clicked() {
        out.go(Route::OwnGhost(Box::new(game.challenge(Name::new(&prefs.name)))));
    }
    if ui.secondary(t!("share-label")).clicked() {
        let title = match game.code {
            Some(DealCode::Daily { date, .. }) => t!("public-daily-date", date),
            _ => t!("solo").into(),
        };
        let verdict =
            if game.assisted || game.raced { t!("shared-won-with-help") } else { t!("shared-won") };
        let line = ShareLine::new(&title, verdict, &game.attempt());
        out.push(Action::OfferLine(Box::new(line)));
    }
    if ui.secondary(t!("done")).clicked() {
        out.go(Route::Back);
    }
}
