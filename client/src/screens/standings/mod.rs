//! The standings, as rows or folded to a strip.

mod news;
mod row;

use egui::{
    Align2, Frame, Id, Margin, Panel, Rect, Response, RichText, Role, Sense, Stroke, Ui,
    WidgetInfo, pos2, vec2,
};
use spider_engine::RUNS_TO_WIN;
use spider_protocol::{PlayerId, RaceTime, Session, Standing, Trace};

pub(crate) use self::news::News;
use self::row::{RowStyle, paint_row, share, state, title};
use crate::{
    store::Prefs,
    theme::{TARGET, bold, palette, player_colour, regular},
    widgets::{self, Chart, Repeat, shortened, slips},
    words::{self, ordinal},
};

pub(crate) const ROW_HEIGHT: f32 = 62.0;
/// The least size of window that has room for the standings beside the table.
const SIDE_PANEL: egui::Vec2 = vec2(1000.0, 480.0);
const CHAT_HEIGHT: f32 = 200.0;
/// Progress may come only twice a second, so a bar takes that long to catch up.
const BAR_SECS: f32 = 0.5;
const SWAP_SECS: f32 = 0.25;
const CHART_HEIGHT: f32 = 130.0;

/// How everyone stands in one race, in a room or in a challenge.
#[derive(Clone, Copy)]
pub(crate) struct Scoreboard<'a> {
    /// In order of place.
    pub(crate) rows: &'a [Standing],
    pub(crate) traces: &'a [Trace],
    pub(crate) you: Option<PlayerId>,
    pub(crate) finish_runs: u8,
    pub(crate) room: Option<&'a Session>,
}

impl<'a> From<&'a Session> for Scoreboard<'a> {
    fn from(session: &'a Session) -> Self {
        let running = session.race_info().map(|race| race.rules);
        let rules = running.or(session.results().map(|results| results.rules));
        Self {
            rows: session.standings(),
            traces: session.traces(),
            you: session.you().map(|you| you.id),
            finish_runs: rules.unwrap_or_default().finish_runs.clamp(1, RUNS_TO_WIN as u8),
            room: Some(session),
        }
    }
}

impl<'a> Scoreboard<'a> {
    fn yours(self) -> Option<&'a Standing> {
        self.rows.iter().find(|row| Some(row.player) == self.you)
    }

    fn has_ghosts(self) -> bool {
        self.rows.iter().any(|row| row.ghost)
    }

    fn colour(self, player: PlayerId) -> u8 {
        self.room.map_or(player.usual_colour(), |session| session.colour(player))
    }

    /// What to say of a racer who has given up. Nobody is expected to stay for a race that is
    /// played at any time, and a challenge may be sent in the middle of a game.
    fn gave_up(self, row: &Standing) -> &'static str {
        let is_live = self.rows.iter().all(|row| !row.late && !row.ghost);
        match self.room.and_then(Session::room) {
            Some(room) if is_live && room.member(row.player).is_none() => t!("state-left"),
            Some(_) => t!("state-gave-up"),
            None => t!("state-stopped"),
        }
    }
}

/// The form that the chat takes beside the standings.
#[derive(Clone, Copy)]
pub(crate) enum Talk {
    Button,
    Panel,
}

pub(crate) type TalkUi<'a> = &'a mut dyn FnMut(&mut Ui, Talk);

/// The standings while a table is shown: beside it, or as a strip above it. The chat, if there is
/// one, takes only the room that they leave. Says whether the strip was pressed.
pub(crate) fn beside_table_ui(
    ui: &mut Ui,
    board: Scoreboard<'_>,
    now: RaceTime,
    prefs: &Prefs,
    mut talk: Option<TalkUi<'_>>,
) -> bool {
    let (screen, mut pressed) = (ui.ctx().content_rect().size(), false);
    let has_talk = talk.is_some();
    let mut talk_ui = |ui: &mut Ui, form| talk.iter_mut().for_each(|talk| talk(ui, form));
    if screen.x < SIDE_PANEL.x || screen.y < SIDE_PANEL.y {
        widgets::bar(ui, Panel::top("strip"), TARGET, |ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            let strip = |ui: &mut Ui| pressed = strip_ui(ui, board, prefs).clicked();
            widgets::row(ui, strip, |ui| talk_ui(ui, Talk::Button));
        });
        return pressed;
    }
    let frame = Frame::new().fill(palette(ui).panel).inner_margin(10);
    let side = if prefs.left_handed { Panel::left("standings") } else { Panel::right("standings") };
    side.exact_size(304.0).resizable(false).frame(frame).show(ui, |ui| {
        let chart = if board.has_ghosts() { CHART_HEIGHT } else { 0.0 };
        let room = ui.available_height() - chart - (board.rows.len() + 1) as f32 * ROW_HEIGHT;
        let has_panel = has_talk && room >= CHAT_HEIGHT;
        let button = |ui: &mut Ui| {
            if !has_panel {
                talk_ui(ui, Talk::Button);
            }
        };
        widgets::row(ui, |ui| summary_ui(ui, board), button);
        if has_panel {
            let panel =
                Panel::bottom("talk").exact_size(room.min(1.5 * CHAT_HEIGHT)).resizable(false);
            panel
                .frame(Frame::new().inner_margin(Margin { top: 6, ..Margin::ZERO }))
                .show(ui, |ui| talk_ui(ui, Talk::Panel));
        }
        widgets::list().show(ui, |ui| whole_ui(ui, board, now, prefs));
    });
    pressed
}

/// The rows, and the chart if there are ghosts to chase.
pub(crate) fn whole_ui(ui: &mut Ui, board: Scoreboard<'_>, now: RaceTime, prefs: &Prefs) {
    list_ui(ui, board, prefs, 1.0);
    if board.has_ghosts() {
        chart_ui(ui, board, now, CHART_HEIGHT - 10.0);
    }
}

/// Glides a value towards where it should be.
fn glide(ui: &Ui, id: Id, value: f32, secs: f32, prefs: &Prefs) -> f32 {
    if prefs.reduced_motion { value } else { ui.ctx().animate_value_with_time(id, value, secs) }
}

/// "2nd of 5", and how far the player is from their nearest rival.
fn your_position(board: Scoreboard<'_>) -> Option<(String, String)> {
    let (rows, you) = (board.rows, board.yours()?);
    if rows.iter().all(|row| row.place == 1 && row.moves == 0) {
        return Some((t!("count-racers", count = rows.len()), t!("nobody-has-moved-yet").into()));
    }
    let ahead = rows.iter().rfind(|row| row.place < you.place);
    let rival = ahead.or_else(|| rows.iter().find(|row| row.player != you.player));
    let gap = rival.map(|rival| {
        let name = &rival.name;
        let gap = match (you.runs.abs_diff(rival.runs), you.progress.abs_diff(rival.progress)) {
            // The winner is why the clock has dropped.
            _ if rival.has_finished() && !you.has_finished() => {
                return t!("gap-finished", name = rows[0].name);
            }
            (0, 0) if rival.place == you.place => return t!("gap-level", name),
            (0, 0) if ahead.is_some() => return t!("gap-just-behind", name),
            (0, 0) => return t!("gap-just-ahead", name),
            (0, progress) => t!("gap-progress", progress),
            (runs, _) => t!("count-runs", count = runs),
        };
        match ahead {
            Some(_) => t!("gap-behind", gap, name),
            None => t!("gap-ahead", gap, name),
        }
    });
    Some((words::place_of(you.place, rows.len()), gap.unwrap_or_default()))
}

/// The chart of the race that the standings are of.
pub(crate) fn chart_ui(ui: &mut Ui, board: Scoreboard<'_>, until: RaceTime, height: f32) {
    let trace_of = |row: &Standing| board.traces.iter().find(|trace| trace.player == row.player);
    let lines = board
        .rows
        .iter()
        .filter_map(|row| Some((row.name.as_str(), board.colour(row.player), trace_of(row)?)));
    Chart { lines: lines.collect(), until, playhead: None }.ui(ui, height);
}

fn summary_ui(ui: &mut Ui, board: Scoreboard<'_>) {
    let Some((place, gap)) = your_position(board) else { return };
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.label(RichText::new(place).font(bold(24.0)));
        ui.add(egui::Label::new(RichText::new(gap).weak()).truncate());
    });
}

/// Everyone as a dot on one track. Pressing it asks for the rows.
fn strip_ui(ui: &mut Ui, board: Scoreboard<'_>, prefs: &Prefs) -> Response {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), TARGET), Sense::click());
    let (place, gap) = your_position(board).unwrap_or_default();
    response
        .widget_info(|| WidgetInfo::labeled(Role::Button, true, t!("standings-strip", place, gap)));
    slips::guard(&response, Repeat::Rarely);
    widgets::feedback(ui, &response);
    let (painter, palette) = (ui.painter(), palette(ui));
    let (words, track) = rect.split_top_bottom_at_y(rect.top() + 26.0);
    let track =
        Rect::from_center_size(track.center() - vec2(0.0, 1.0), vec2(track.width() - 16.0, 4.0));
    let end = painter
        .text(words.left_center(), Align2::LEFT_CENTER, place, bold(16.0), palette.accent)
        .right();
    shortened(ui, words.with_min_x(end + 8.0), gap, regular(14.0), palette.text);
    painter.rect_filled(track, 2, palette.line);

    let (you, finish_runs) = (board.yours(), board.finish_runs);
    for row in board.rows.iter().rev().chain(you) {
        let at = track.lerp_inside(vec2(
            glide(ui, response.id.with(row.player), share(row, finish_runs), BAR_SECS, prefs),
            0.5,
        ));
        let (radius, edge) =
            if Some(row) == you { (7.0, palette.text) } else { (5.5, palette.panel) };
        let colour = player_colour(board.colour(row.player));
        let (fill, edge) = if row.ghost { (palette.panel, colour) } else { (colour, edge) };
        painter.circle(at, radius, fill, Stroke::new(1.5, edge));
    }
    response
}

/// A row for each racer, `scale` times the usual size. Rows slide when places change.
pub(crate) fn list_ui(ui: &mut Ui, board: Scoreboard<'_>, prefs: &Prefs, scale: f32) {
    let (rows, height) = (board.rows, ROW_HEIGHT * scale);
    let (all, _) = ui.allocate_exact_size(
        vec2(ui.available_width(), height * rows.len() as f32),
        Sense::hover(),
    );
    let you = board.you;
    // Runs rank first, so once anyone has one, progress alone explains no place.
    let shows_runs = rows.iter().any(|row| row.runs > 0);
    let finish_runs = board.finish_runs;
    for (index, row) in rows.iter().enumerate() {
        let id = ui.make_persistent_id(("standing", row.player));
        let gave_up = board.gave_up(row);
        let top = all.top() + (height * glide(ui, id, index as f32, SWAP_SECS, prefs)).round();
        let rect = Rect::from_min_size(pos2(all.left(), top), vec2(all.width(), height - 5.0));
        if ui.is_rect_visible(rect) {
            let bar = glide(ui, id.with("bar"), share(row, finish_runs), BAR_SECS, prefs);
            let (colour, is_you) =
                (player_colour(board.colour(row.player)), Some(row.player) == you);
            let style = RowStyle { scale, finish_runs, colour };
            let key = (row.clone(), rect, bar, gave_up, shows_runs, is_you, style, palette(ui));
            widgets::kept(ui.painter(), id, key, || {
                paint_row(
                    ui,
                    rect,
                    row,
                    bar,
                    &state(row, gave_up, shows_runs, finish_runs),
                    is_you,
                    style,
                );
            });
        }
        widgets::describe(ui, rect, id, || {
            let Standing { runs, progress, score, moves, .. } = row;
            let name = title(row, Some(row.player) == you);
            let (place, state) = (ordinal(row.place), state(row, gave_up, false, finish_runs));
            let (runs, moves) =
                (t!("count-runs", count = *runs), t!("count-moves", count = *moves));
            t!("standing", place, name, runs, progress, score, moves, state)
        });
    }
}

#[cfg(test)]
mod tests {
    use spider_protocol::Name;

    use super::{row::tests::row, *};

    #[test]
    fn the_gap_names_its_unit_and_the_winner_once_there_is_one() {
        let you = Standing { player: PlayerId(2), place: 3, moves: 9, ..row(0, 10) };
        let gap = |ahead: Vec<Standing>| {
            let (rows, you) = (&[ahead, vec![you.clone()]].concat(), Some(you.player));
            your_position(Scoreboard { rows, traces: &[], you, finish_runs: 8, room: None })
        };
        let won = Standing {
            status: spider_protocol::RacerStatus::Finished,
            time_ms: Some(RaceTime(9000)),
            ..row(8, 140)
        };
        let second =
            Standing { player: PlayerId(3), place: 2, name: Name::new("Cy"), ..won.clone() };
        assert_eq!(
            [vec![row(0, 36)], vec![row(2, 50)], vec![won, second]]
                .map(|ahead| gap(ahead).unwrap().1),
            ["26 steps behind Ann", "2 runs behind Ann", "Ann has finished"]
        );
    }
}
