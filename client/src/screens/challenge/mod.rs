//! A race against the ghosts in a link, with no server.

mod field;
mod overview;
mod run;

use egui::{Context, Ui};
use spider_protocol::{Challenge, Name, RaceTime};
use spider_racing::Ghost;

use self::{
    field::Field,
    overview::{Choice, Overview},
    run::Run,
};
use super::{
    Actions, Route,
    clock::PlayClock,
    controls,
    standings::{self, News},
};
use crate::{
    store::{Bookmark, Challenges, Prefs, Store, Taken},
    table::{Celebration, Delay, Table, TableBar},
    widgets::{self, Answer, Buttons, Confirm},
    words,
};

pub(crate) struct ChallengeScreen {
    challenge: Challenge,
    /// The same as text, by which it is stored.
    link: String,
    /// Which of its attempts the player made earlier, if it is a reply or their own ghost.
    earlier: Option<usize>,
    /// `None` until the player starts.
    run: Option<Run>,
    field: Field,
    table: Table,
    clock: PlayClock,
    news: News,
    /// Only for a win that has just been made.
    celebration: Option<Celebration>,
    menu: Menu,
}

#[derive(Clone, Copy, PartialEq)]
enum Menu {
    Closed,
    Open,
    Standings,
    GiveUp,
    TryAgain,
}

impl ChallengeScreen {
    pub(crate) fn open(challenge: Challenge, store: &mut Store) -> Self {
        let link = challenge.to_string();
        let taken = Challenges::find(store, &link);
        Self { earlier: Challenges::own_in(store, &challenge), ..Self::new(challenge, link, taken) }
    }

    /// Starts at once, on cards that the player has seen.
    pub(crate) fn again(challenge: Challenge, store: &mut Store) -> Self {
        Challenges::note_sent(store, &challenge);
        let mut screen = Self::open(challenge, store);
        if screen.run.as_ref().is_none_or(|run| run.taken.is_over) {
            screen.start(true, store);
        }
        screen
    }

    fn new(challenge: Challenge, link: String, taken: Option<Taken>) -> Self {
        Self {
            run: taken.map(|taken| Run::new(&challenge, taken)),
            challenge,
            link,
            field: Field::default(),
            table: Table::default(),
            clock: PlayClock::default(),
            news: News::default(),
            celebration: None,
            earlier: None,
            menu: Menu::Closed,
        }
    }

    pub(crate) fn bookmark(&self) -> Bookmark {
        Bookmark { challenge: Some(self.link.clone()), ..Bookmark::default() }
    }

    /// Stores an attempt that is under way, unless another window has got further with it.
    pub(crate) fn save(&mut self, store: &mut Store) {
        let Some(Run { taken: ours, .. }) = &self.run else { return };
        let progress = |it: &Taken| (it.retries, it.is_over, it.moves.len(), it.elapsed_ms);
        match Challenges::find(store, &self.link) {
            Some(theirs) if theirs == *ours => {}
            Some(theirs) if progress(&theirs) > progress(ours) => self.take_up(theirs),
            _ => Challenges::keep(store, ours),
        }
    }

    fn start(&mut self, helped: bool, store: &mut Store) {
        let names: Vec<_> = self.challenge.challengers.iter().map(|it| it.name.clone()).collect();
        let rivals =
            if self.is_own_ghost() { t!("your-ghost").into() } else { words::names(&names) };
        let title = t!("against-rivals-suits", rivals, suits = self.challenge.deal.suits());
        let retries = self.run.as_ref().map_or(0, |run| run.taken.retries.saturating_add(1));
        let taken = Taken { link: self.link.clone(), title, helped, retries, ..Taken::default() };
        Challenges::keep(store, &taken);
        self.take_up(taken);
    }

    fn take_up(&mut self, taken: Taken) {
        *self = Self {
            earlier: self.earlier,
            ..Self::new(self.challenge.clone(), self.link.clone(), Some(taken))
        };
    }

    /// `covered` says whether a sheet lies over it.
    pub(crate) fn ui(
        &mut self,
        ui: &mut Ui,
        covered: bool,
        prefs: &mut Prefs,
        store: &mut Store,
        out: &mut Actions,
    ) {
        if let Some(run) = &mut self.run {
            run.own.name = Name::new(&prefs.name);
        }
        if widgets::came_to_the_front(ui.ctx()) {
            self.save(store);
        }
        let was_playing = self.is_playing();
        if was_playing {
            self.playing_ui(ui, covered, prefs, store, out);
        } else {
            self.overview_ui(ui, prefs, store, out);
        }
        self.menu_ui(ui.ctx(), prefs, store, out);
        if let Some(Run { own, .. }) =
            self.run.as_ref().filter(|it| was_playing && it.taken.is_over)
        {
            let mut alone = Challenge { challengers: Vec::new(), ..self.challenge.clone() };
            alone.add(own.name.clone(), own.helped, &own.attempt);
            Challenges::note_own(store, &alone);
            self.celebration = own.attempt.finish().map(|_| Celebration::default());
            ui.ctx().request_repaint();
        }
    }

    fn is_own_ghost(&self) -> bool {
        self.earlier.is_some() && self.challenge.challengers.len() == 1
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.run.as_ref().is_some_and(|run| !run.taken.is_over)
    }

    fn overview_ui(
        &mut self,
        ui: &mut Ui,
        prefs: &mut Prefs,
        store: &mut Store,
        out: &mut Actions,
    ) {
        let (own, area) = (self.run.as_ref().map(|run| &run.own), ui.available_rect_before_wrap());
        self.field.update(&self.challenge, own, None);
        self.field.know_as_you(self.earlier);
        let is_own_ghost = self.is_own_ghost();
        let choice = Overview { challenge: &self.challenge, field: &self.field, own, is_own_ghost }
            .ui(ui, prefs, out);
        if let Some(celebration) = &mut self.celebration {
            celebration.paint(ui, area, self.challenge.deal.suits(), prefs);
        }
        match (choice, own) {
            (None, _) => {}
            (Some(Choice::Replay), _) => {
                Challenges::note_watched(store, &self.link);
                out.go(self.field.replay(&self.challenge, own));
            }
            (Some(Choice::Play), Some(_)) => self.menu = Menu::TryAgain,
            (Some(Choice::Play), None) => {
                self.start(
                    self.earlier.is_some() || Challenges::has_watched(store, &self.link),
                    store,
                );
            }
        }
    }

    fn playing_ui(
        &mut self,
        ui: &mut Ui,
        covered: bool,
        prefs: &Prefs,
        store: &mut Store,
        out: &mut Actions,
    ) {
        let (Some(run), ghosts) = (&mut self.run, &self.challenge.challengers) else { return };
        // A solo game's clock starts with its first move, and a race's with its cards.
        let waits =
            ghosts.first().and_then(|it| it.attempt.times().first()) == Some(&RaceTime::START);
        let has_begun = !waits || run.own.attempt.has_moved();
        let is_running = has_begun && !covered && self.menu == Menu::Closed;
        let is_new_second = self.clock.tick(ui, is_running, &mut run.taken.elapsed_ms);
        let (time, made) = (run.time(), run.taken.moves.len());
        let shown = if has_begun { time } else { RaceTime(-1) };
        self.field.update(&self.challenge, Some(&run.own), Some(shown));
        self.news.follow(ui.ctx(), self.field.scoreboard(), out);
        let next = ghosts.iter().filter_map(|it| Ghost::next_change(&it.attempt, time)).min();
        if let Some(next) = next.filter(|_| is_running) {
            ui.ctx().request_repaint_after(next.since(time));
        }
        let label = format!(
            "{} · {}",
            t!("challenge"),
            controls::terms(&words::suits(self.challenge.deal.suits()), self.challenge.rules)
        );
        if (TableBar { label, time: (t!("time"), time, None), delay: Delay::NoServer }).ui(
            ui,
            &mut self.table,
            run,
        ) {
            self.menu = Menu::Open;
        }
        if standings::beside_table_ui(ui, self.field.scoreboard(), time, prefs, None) {
            self.menu = Menu::Standings;
        }
        self.table.ui(ui, run, prefs);
        if is_new_second || run.taken.moves.len() != made {
            self.save(store);
            ui.ctx().request_repaint();
        }
    }

    fn menu_ui(&mut self, ctx: &Context, prefs: &Prefs, store: &mut Store, out: &mut Actions) {
        let (shown, closed) = (self.menu, |open| if open { Answer::Pending } else { Answer::No });
        let answer = match shown {
            Menu::Closed => return,
            Menu::Open => {
                closed(widgets::dialog(ctx, t!("menu"), 340.0, |ui| self.choices_ui(ui, out)))
            }
            Menu::Standings => closed(widgets::dialog(ctx, t!("standings"), 420.0, |ui| {
                let time = self.run.as_ref().map(Run::time).unwrap_or_default();
                standings::whole_ui(ui, self.field.scoreboard(), time, prefs);
            })),
            Menu::GiveUp => {
                Confirm::new(t!("give-up"), t!("you-keep-your-best"), t!("yes-give-up")).ui(ctx)
            }
            Menu::TryAgain => {
                let detail = t!("the-new-attempt-takes");
                Confirm::new(t!("try-again"), detail, t!("yes-try-again")).ui(ctx)
            }
        };
        match (shown, answer, &mut self.run) {
            (Menu::GiveUp, Answer::Yes, Some(run)) => {
                run.give_up();
                self.save(store);
            }
            (Menu::TryAgain, Answer::Yes, _) => self.start(true, store),
            _ => {}
        }
        if answer != Answer::Pending || out.opens_sheet() {
            self.menu = Menu::Closed;
        }
    }

    fn choices_ui(&mut self, ui: &mut Ui, out: &mut Actions) {
        controls::sheets_ui(ui, out, false);
        widgets::rows(ui, |ui| {
            if ui.secondary(t!("give-up-label")).clicked() {
                self.menu = Menu::GiveUp;
            }
            if ui.secondary(t!("finish-it-later")).clicked() {
                out.go(Route::Back);
            }
        });
    }
}
