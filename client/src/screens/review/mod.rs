//! A game as the fair player judges it. The work goes on only while this screen is drawn.

mod chart;
mod findings;

use egui::{Context, Key, Ui};
use spider_engine::{Game, Move, RUNS_TO_WIN};
use spider_solver::coach::{Hindsight, Mistake, Review, Verdict};

use self::findings::percent;
use super::{Actions, Reviewed, Route, Start, reasons};
use crate::{
    art::Icon,
    search::{POSITIONS_A_STEP, for_a_slice, wait_for_coach},
    store::{Prefs, SoloGame, Study},
    table::Table,
    widgets::{self, Buttons},
};

pub(crate) struct ReviewScreen {
    reviewed: Reviewed,
    line: Vec<Move>,
    review: Review,
    /// The search, until it gives way to its verdict.
    hindsight: Result<Verdict, Box<Hindsight>>,
    /// The game after the moves that are shown.
    shown: Game,
    /// How many moves of the better plan are shown on top of those.
    plan_moves: usize,
    /// Whether the reader has chosen a position. Until then the board follows the dearest mistake.
    is_steered: bool,
    table: Table,
    bookmark: Study,
}

impl ReviewScreen {
    pub(crate) fn new(reviewed: Reviewed) -> Self {
        let game = &reviewed.game;
        Self {
            line: game.view().line().collect(),
            review: Review::new(game.view(), game.deal().suits()),
            hindsight: Err(Box::new(Hindsight::new(game))),
            shown: game.clone(),
            plan_moves: 0,
            is_steered: false,
            table: Table::default(),
            bookmark: Study::Review(Box::new(SoloGame::seen(game))),
            reviewed,
        }
    }

    /// What a reload needs to review it again.
    pub(crate) fn bookmark(&self) -> Study {
        self.bookmark.clone()
    }

    pub(crate) fn ui(&mut self, ui: &mut Ui, prefs: &Prefs, out: &mut Actions) {
        let name = self.reviewed.name.as_ref();
        if widgets::title_bar(
            ui,
            &name.map_or(t!("review").into(), |name| {
                t!("name-and-value", name = t!("review"), value = name)
            }),
        ) {
            out.go(Route::Back);
        }
        if let Some(wait) = wait_for_coach(ui.ctx(), self.shown.deal().suits()) {
            return widgets::tray(ui, "wait", 80.0, |ui| widgets::says(ui, wait));
        }
        self.work(ui.ctx());
        widgets::tray(ui, "review", (ui.available_height() * 0.47).max(201.0), |ui| {
            ui.spacing_mut().item_spacing.y = 6.0;
            self.timeline_ui(ui, out);
            self.mistakes_ui(ui);
            self.other_findings_ui(ui);
        });

        // A plan's last move is only pointed out, so no card that it turns up is shown.
        let mut view = self.shown.view().clone();
        let plan = self.mistake().map_or(&self.line[self.made()..], |mistake| &mistake.better);
        plan[..self.plan_moves].iter().for_each(|&next| _ = view.play(next));
        let next = plan.get(self.plan_moves).copied();
        self.table.point_out(next);
        self.table.replay_ui(ui, ui.available_rect_before_wrap(), &view, RUNS_TO_WIN as u8, prefs);
    }

    fn work(&mut self, ctx: &Context) {
        if !self.review.is_done() {
            for_a_slice(ctx, || {
                self.review.advance();
                self.review.is_done().then_some(())
            });
            // A dearer mistake may have taken the place of the one whose plan is shown.
            self.plan_moves *= usize::from(self.mistake().is_some());
            if let Some(dearest) = self.review.mistakes().first().filter(|_| !self.is_steered) {
                self.show(dearest.after);
            }
        } else if let Err(search) = &mut self.hindsight
            && let Some(verdict) = for_a_slice(ctx, || search.advance(POSITIONS_A_STEP))
        {
            self.hindsight = Ok(verdict);
        }
    }

    fn made(&self) -> usize {
        self.shown.view().moves() as usize
    }

    /// The mistake that comes next from the position that is shown.
    fn mistake(&self) -> Option<&Mistake> {
        self.review.mistakes().iter().find(|mistake| mistake.after == self.made())
    }

    fn show(&mut self, moves: usize) {
        let moves = moves.min(self.line.len());
        (moves..self.made()).for_each(|_| _ = self.shown.play(Move::Undo));
        (self.made()..moves).for_each(|index| _ = self.shown.play(self.line[index]));
    }

    fn go_to(&mut self, moves: usize) {
        self.show(moves);
        (self.plan_moves, self.is_steered) = (0, true);
    }

    fn timeline_ui(&mut self, ui: &mut Ui, out: &mut Actions) {
        let (made, is_free) = (self.made(), ui.memory(|memory| memory.focused().is_none()));
        let mut wanted = chart::chart_ui(ui, &self.review, self.line.len(), made);
        let mut steps = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            for (icon, label, key, to) in [
                (Icon::Previous, t!("previous-move"), Key::ArrowLeft, made.saturating_sub(1)),
                (Icon::Next, t!("next-move"), Key::ArrowRight, made + 1),
            ] {
                let is_keyed = is_free && ui.input(|input| input.key_pressed(key));
                if widgets::drum_button(ui, icon, label).clicked() || is_keyed {
                    wanted = Some(to);
                }
            }
            let chance = self.review.chances().get(made).map_or("…".into(), |&it| percent(it));
            let name = if made < self.line.len() {
                t!("chance-at-move-number", number = made + 1)
            } else {
                t!("chance-at-the-end").into()
            };
            widgets::readout(ui, &name, &chance, 100.0, None);
        };
        let try_it = |ui: &mut Ui| {
            !self.shown.board().is_won() && ui.secondary(t!("try-from-here")).clicked()
        };
        let row = ui.horizontal_wrapped(|ui| {
            steps(ui);
            ui.add_space(6.0);
            try_it(ui)
        });
        if row.inner {
            out.go(Route::Solo(Start::Try(Box::new(self.shown.clone()))));
        }
        wanted.into_iter().for_each(|moves| self.go_to(moves));
    }

    fn mistakes_ui(&mut self, ui: &mut Ui) {
        if let Some(&next) = self.line.get(self.made()).filter(|_| self.mistake().is_none()) {
            widgets::caption(
                ui,
                t!("next-came-next", next = reasons::a_move(self.shown.board(), next)),
            );
        }
        for mistake in self.review.mistakes().to_vec() {
            let title = findings::mistake_title(&mistake);
            if mistake.after != self.made() {
                if widgets::rows(ui, |ui| ui.secondary(&title).clicked()) {
                    self.go_to(mistake.after);
                }
                continue;
            }
            let length = mistake.better.len();
            let step = |ui: &mut Ui| {
                let label = t!("next-step-step-length", step = self.plan_moves + 1, length);
                length > 1 && widgets::drum_text_button(ui, &label).clicked()
            };
            if widgets::split(ui, |ui| widgets::sentence(ui, widgets::strong(title)), step) {
                (self.plan_moves, self.is_steered) = ((self.plan_moves + 1) % length, true);
            }
            widgets::says(ui, &findings::mistake(&mistake, &self.shown));
        }
        match (self.review.is_done(), self.review.mistakes()) {
            (false, _) => _ = widgets::caption(ui, t!("looking-for-mistakes")),
            (true, []) => {
                widgets::says(ui, t!("no-move-was-clearly"));
            }
            (true, _) => {}
        }
    }

    fn other_findings_ui(&mut self, ui: &mut Ui) {
        if let Some(luck) = self.review.worst_luck() {
            self.finding_ui(ui, t!("bad-luck"), &findings::luck(luck), Some(luck.after + 1));
        }
        match self.hindsight {
            Ok(verdict) => {
                let moves = match verdict {
                    Verdict::LostAfter(moves) | Verdict::WinnableAfter(moves) => Some(moves),
                    Verdict::Winnable | Verdict::Unproved => None,
                };
                let text = findings::hindsight(verdict, self.reviewed.game.board());
                text.into_iter()
                    .for_each(|text| self.finding_ui(ui, t!("in-hindsight"), &text, moves));
            }
            Err(_) if self.review.is_done() => {
                _ = widgets::caption(ui, t!("looking-back-with-every"));
            }
            Err(_) => {}
        }
        if let Some(against) = &self.reviewed.against {
            ui.label(widgets::strong(t!("where-the-time-went")));
            findings::time(against).iter().for_each(|line| widgets::says(ui, line));
        }
        widgets::caption(ui, t!("the-chance-is-how"));
    }

    fn finding_ui(&mut self, ui: &mut Ui, title: &str, text: &str, moves: Option<usize>) {
        let show = |ui: &mut Ui| {
            moves.filter(|_| {
                ui.secondary(t!("show"))
                    .accessible_name(t!("name-and-value", name = t!("show"), value = title))
                    .clicked()
            })
        };
        if let Some(moves) = widgets::split(ui, |ui| _ = ui.label(widgets::strong(title)), show) {
            self.go_to(moves);
        }
        widgets::says(ui, text);
    }
}
