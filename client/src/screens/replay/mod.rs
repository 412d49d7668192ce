//! A finished race on one timeline, with two boards side by side.

mod timeline;
mod track;

use egui::{Context, Frame, Key, Panel, Rect, Ui, UiBuilder, vec2};
use spider_engine::{Game, Move, RUNS_TO_WIN};
use spider_protocol::{Export, PlayerId, limits};

use self::{timeline::Timeline, track::Track};
use super::{Action, Actions, Reviewed, Route, Start};
use crate::{
    art::Icon,
    search::BackgroundSearch,
    store::Prefs,
    table::Table,
    theme::{CHALK, TARGET, bold, palette, regular},
    widgets::{self, Buttons, Chart},
    words::{self, race_title},
};

pub(crate) struct Replay {
    export: Export,
    /// The racers in order of place, and then the solver once it has a line.
    tracks: Vec<Track>,
    search: Option<BackgroundSearch>,
    /// Which track each board shows.
    boards: [(usize, Table); 2],
    timeline: Timeline,
    choosing: Option<Choosing>,
    menu_open: bool,
}

/// What a racer is being chosen for.
#[derive(Clone, Copy)]
enum Choosing {
    Board(usize),
    Review,
}

impl Replay {
    pub(crate) fn new(export: Export, you: Option<PlayerId>) -> Self {
        let own = export.entries.iter().position(|entry| you.is_some() && entry.player == you);
        let entries = export.entries.iter().zip(1..);
        let tracks: Vec<_> =
            entries.map(|(entry, number)| Track::of(entry, number, &export.deal)).collect();
        Self {
            search: Some(BackgroundSearch::about(&Game::new(export.deal.clone()))),
            // The winner is compared with the player, or else with the next track. After a lone
            // racer, that will be the solver's.
            boards: [0, own.unwrap_or(1).max(1)].map(|track| (track, Table::default())),
            timeline: Timeline::of(&tracks),
            export,
            tracks,
            choosing: None,
            menu_open: false,
        }
    }

    pub(crate) fn ui(&mut self, ui: &mut Ui, prefs: &Prefs, out: &mut Actions) {
        self.keys(ui);
        self.add_solver(ui.ctx(), out);
        self.timeline.advance(ui.ctx());
        widgets::bar(ui, Panel::top("heading"), 48.0, |ui| {
            self.menu_open |= widgets::icon_button(ui, Icon::Menu, t!("menu")).clicked();
            let title = self.export.entries[0].race.map_or(t!("replay").into(), |race| {
                t!("replay-title", title = race_title(race, self.export.entries[0].day))
            });
            let buttons = |ui: &mut Ui| {
                if ui.secondary(t!("done")).clicked() {
                    out.go(Route::Back);
                }
                ui.secondary(t!("review")).clicked()
            };
            if widgets::row(ui, |ui| widgets::heading_that_fits(ui, &title), buttons) {
                match self.export.entries.len() {
                    1 => self.review(0, out),
                    _ => self.choosing = Some(Choosing::Review),
                }
            }
        });
        let frame = Frame::new().fill(palette(ui).panel).inner_margin(8);
        Panel::bottom("timeline")
            .resizable(false)
            .show_separator_line(false)
            .frame(frame)
            .show(ui, |ui| self.timeline_ui(ui));

        let area = ui.available_rect_before_wrap();
        let halves = if area.aspect_ratio() > 1.15 {
            area.split_left_right_at_fraction(0.5)
        } else {
            area.split_top_bottom_at_fraction(0.5)
        };
        for (board, rect) in [halves.0, halves.1].into_iter().enumerate() {
            ui.scope_builder(UiBuilder::new().id_salt(board).max_rect(rect), |ui| {
                self.board_ui(ui, board, rect, prefs);
            });
        }
        let divider = halves.0.intersect(halves.1);
        ui.painter()
            .line_segment([divider.min, divider.max], egui::Stroke::new(3.0, palette(ui).panel));
        self.chooser_ui(ui, out);
        if self.menu_open {
            self.menu_open =
                widgets::dialog(ui.ctx(), t!("menu"), 360.0, |ui| self.menu_ui(ui, out))
                    && self.menu_open;
        }
    }

    /// Does a frame's worth of the search for the solver's track.
    fn add_solver(&mut self, ctx: &Context, out: &mut Actions) {
        let Some(outcome) = self.search.as_mut().and_then(|search| search.advance(ctx)) else {
            return;
        };
        self.search = None;
        let wearers = |&colour: &u8| self.tracks.iter().filter(|it| it.colour == colour).count();
        let unused = (0..limits::COLOURS).min_by_key(wearers).unwrap_or_default();
        match outcome.into_line() {
            Some(line) => {
                self.tracks.push(Track::of_solver(
                    line,
                    &self.export,
                    self.timeline.length,
                    unused,
                ));
            }
            None => out.tell(t!("the-solver-found-no")),
        }
    }

    fn keys(&mut self, ui: &Ui) {
        if ui.memory(|memory| memory.focused().is_some() || memory.top_modal_layer().is_some()) {
            return;
        }
        let pressed = |key| ui.input(|input| input.key_pressed(key));
        if pressed(Key::Space) {
            self.timeline.toggle();
        }
        for (key, forwards) in [(Key::ArrowLeft, false), (Key::ArrowRight, true)] {
            if pressed(key) {
                self.timeline.step(&shown(&self.boards, &self.tracks), forwards);
            }
        }
    }

    fn timeline_ui(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        let mut lines: Vec<_> = self
            .tracks
            .iter()
            .map(|track| (track.name.as_str(), track.colour, &track.trace))
            .collect();
        lines.sort_by_key(|(.., trace)| std::cmp::Reverse(trace.best().progress));
        let height = (ui.ctx().content_rect().height() * 0.17).clamp(56.0, 150.0);
        if let Some(time) =
            (Chart { lines, until: self.timeline.length, playhead: Some(self.timeline.time()) })
                .ui(ui, height)
        {
            self.timeline.go_to(time);
        }
        ui.horizontal_wrapped(|ui| {
            ui.set_row_height(TARGET);
            if widgets::drum_button(ui, Icon::Previous, t!("previous-move")).clicked() {
                self.timeline.step(&shown(&self.boards, &self.tracks), false);
            }
            let (icon, label) = if self.timeline.playing {
                (Icon::Pause, t!("pause"))
            } else {
                (Icon::Play, t!("replay-play"))
            };
            if widgets::icon_button(ui, icon, label).clicked() {
                self.timeline.toggle();
            }
            if widgets::drum_button(ui, Icon::Next, t!("next-move")).clicked() {
                self.timeline.step(&shown(&self.boards, &self.tracks), true);
            }
            widgets::readout(ui, t!("time"), &self.timeline.time().to_string(), 56.0, None);
            if ui
                .secondary(&format!("{}×", self.timeline.speed))
                .accessible_name(t!("speed-speed", speed = self.timeline.speed))
                .clicked()
            {
                self.timeline.next_speed();
            }
            let label = if ui.ctx().content_rect().width() < 420.0 {
                t!("parting")
            } else {
                t!("where-they-parted")
            };
            if let [one, other] = shown(&self.boards, &self.tracks)[..]
                && ui.secondary(label).clicked()
            {
                self.timeline.go_to_parting(one, other);
            }
        });
    }

    fn board_ui(&mut self, ui: &mut Ui, board: usize, rect: Rect, prefs: &Prefs) {
        let are_alike = self.timeline.parted.is_some_and(|alike| {
            shown(&self.boards, &self.tracks).iter().all(|it| it.attempt().moves().len() == alike)
        });
        let (time, (index, table)) = (self.timeline.time(), &mut self.boards[board]);
        let (heading, area) = rect.split_top_bottom_at_y(rect.top() + 52.0);
        let Some(track) = self.tracks.get_mut(*index) else {
            let note = if self.search.is_some() {
                t!("the-solver-is-looking")
            } else {
                t!("nobody-else-raced")
            };
            widgets::fitted(ui, rect.shrink(8.0), note, bold(16.0), CHALK);
            widgets::describe(ui, rect, ui.make_persistent_id("note"), || note.into());
            return;
        };
        track.playback.seek(self.timeline.parted.unwrap_or(track.attempt().moves_by(time)));
        table.point_out(
            self.timeline.parted.and_then(|alike| track.attempt().moves().get(alike).copied()),
        );
        let finish_runs = self.export.entries[0].finish_runs.unwrap_or(RUNS_TO_WIN as u8);
        table.replay_ui(ui, area, track.playback.game().view(), finish_runs, prefs);

        ui.scope_builder(
            UiBuilder::new()
                .max_rect(heading.shrink2(vec2(10.0, 0.0)).with_min_y(heading.top() + 6.0)),
            |ui| {
                ui.horizontal(|ui| {
                    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
                    if ui
                        .secondary(&track.name)
                        .accessible_name(t!(
                            "board-number-name",
                            number = board + 1,
                            name = track.name
                        ))
                        .clicked()
                    {
                        self.choosing = Some(Choosing::Board(board));
                    }
                    widgets::dot(ui, track.colour);
                    let (text, font) = match self.timeline.parted {
                        Some(_) if are_alike => (t!("parting-never").into(), bold(13.0)),
                        Some(alike) => (parting(track, alike), bold(13.0)),
                        None => (figures(track), regular(13.0)),
                    };
                    widgets::sentence(ui, egui::RichText::new(text).font(font).color(CHALK));
                });
            },
        );
    }

    fn review(&self, index: usize, out: &mut Actions) {
        let reviewed = Reviewed::of_entry(&self.export, index, false);
        reviewed.into_iter().for_each(|it| out.go(Route::Review(Box::new(it))));
    }

    fn chooser_ui(&mut self, ui: &Ui, out: &mut Actions) {
        let Some(choosing) = self.choosing else { return };
        let (title, count) = match choosing {
            Choosing::Board(_) => (t!("whose-board"), self.tracks.len()),
            Choosing::Review => (t!("whose-game"), self.export.entries.len()),
        };
        let mut chosen = None;
        let open = widgets::dialog(ui.ctx(), title, 300.0, |ui| {
            widgets::rows(ui, |ui| {
                for (index, track) in self.tracks.iter().enumerate().take(count) {
                    chosen = chosen.or(ui.secondary(&track.name).clicked().then_some(index));
                }
            });
        });
        match (chosen, choosing) {
            (Some(index), Choosing::Board(board)) => {
                (self.boards[board].0, self.timeline.parted) = (index, None);
            }
            (Some(index), Choosing::Review) => self.review(index, out),
            (None, _) => {}
        }
        self.choosing.take_if(|_| !open || chosen.is_some());
    }

    fn menu_ui(&mut self, ui: &mut Ui, out: &mut Actions) {
        let (deal, first) = (&self.export.deal, &self.export.entries[0]);
        let mut checks = self.export.entries.iter().map(|entry| entry.fairness(deal));
        match checks.find(|check| check.is_broken()) {
            Some(broken) => widgets::problem(ui, &words::fairness(broken)),
            None if first.race.is_some() => {
                _ = widgets::caption(ui, words::fairness(first.fairness(deal)));
            }
            None => {}
        }
        widgets::rows(ui, |ui| {
            if ui.primary(t!("save-this-race")).clicked() {
                let name = first
                    .commitment
                    .map_or("record".into(), |commitment| commitment.to_string()[..8].to_owned());
                out.push(Action::Save {
                    name,
                    extension: "jsonl",
                    bytes: self.export.to_string().into(),
                });
                self.menu_open = false;
            }
            if ui.secondary(t!("play-this-deal")).clicked() {
                let winnable = self.tracks.len() > self.export.entries.len();
                let code = first.code.filter(|code| code.deal() == *deal && !first.provisional);
                out.go(Route::Solo(Start::Race {
                    code,
                    deal: Box::new(deal.clone()),
                    winnable,
                    line: Vec::new(),
                }));
            }
        });
    }
}

fn shown<'a>(boards: &[(usize, Table)], tracks: &'a [Track]) -> Vec<&'a Track> {
    boards.iter().filter_map(|(index, _)| tracks.get(*index)).collect()
}

fn figures(track: &Track) -> String {
    let view = track.playback.game().view();
    t!(
        "replay-figures",
        moves = t!("count-moves", count = view.moves()),
        undos = t!("count-undos", count = view.undos()),
        progress = view.board().progress()
    )
}

fn parting(track: &Track, alike: usize) -> String {
    let next = match track.attempt().moves().get(alike) {
        Some(Move::Shift(shift)) => t!("parting-shift", from = shift.from + 1, to = shift.to + 1),
        Some(Move::Deal) => t!("parting-deal").into(),
        Some(Move::Undo) => t!("parting-undo").into(),
        None => t!("parting-none").into(),
    };
    t!("parting-move", number = alike + 1, next)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_winner_is_beside_the_player_or_else_the_runner_up() {
        let file = include_bytes!("../../../../tests/fixtures/0.1.0/race.jsonl");
        let export = Export::read(file).unwrap();
        let boards = [export.entries[2].player, export.entries[0].player, None]
            .map(|you| Replay::new(export.clone(), you).boards.map(|(track, _)| track));
        assert_eq!(boards, [[0, 2], [0, 1], [0, 1]]);
    }
}
