//! The screen of someone who is in the room during a race, but not racing. It is fit for a TV.

use egui::{Color32, Frame, Key, Panel, Rect, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};
use spider_protocol::{
    ClientMessage, Part, PlayerId, RaceTime, RacerStatus, Role, Session, Standing,
};
use spider_transport::Client;

use super::clocks::clocks;
use crate::{
    language::isolated,
    screens::{
        room::{
            intent::{Intents, Menu, Page},
            panels::{Chat, bars, options, terms},
        },
        standings,
    },
    store::Prefs,
    table::paint_sketch,
    theme::{CHALK, CURSOR, bold, palette, player_colour},
    widgets::{self, Buttons, Repeat, slips},
    words::ordinal,
};

/// The least size of window that has the standings beside the boards.
const WIDE: egui::Vec2 = vec2(900.0, 480.0);
/// A board's height, as a share of its width.
const TILE_SHAPE: f32 = 0.62;
const NARROWEST_TILE: f32 = 170.0;

#[derive(Default)]
pub(crate) struct Watching {
    /// Whose board is open full size.
    pub(crate) zoomed: Option<PlayerId>,
}

impl Watching {
    /// Gives the area between its bars.
    pub(crate) fn ui(
        &mut self,
        ui: &mut Ui,
        client: &Client,
        chat: &Chat,
        prefs: &Prefs,
        out: &mut Intents<'_>,
    ) -> Option<Rect> {
        let (session, (now, left)) = (client.session(), clocks(ui, client)?);
        bars::heading_ui(ui, &title(session, now), Some(chat), out, |ui| {
            widgets::readout(ui, t!("time-left"), &RaceTime::from(left).to_string(), 64.0, None);
        });
        bars::footer_ui(ui, |ui| next_race_ui(ui, session, out));

        let area = ui.available_rect_before_wrap();
        if self.zoomed.is_some() {
            self.zoomed_ui(ui, session, prefs);
        } else if area.width() >= WIDE.x && area.height() >= WIDE.y {
            self.wide_ui(ui, session, now, prefs, out);
        } else {
            widgets::page(ui, "watch", 680.0, |ui| {
                widgets::card(ui, "", |ui| {
                    standings::list_ui(ui, session.into(), prefs, 1.0);
                });
                widgets::card(ui, "", |ui| overview_ui(ui, session, now, 150.0, out));
                self.grid_ui(ui, session, prefs, f32::INFINITY);
            });
        }
        Some(area)
    }

    fn wide_ui(
        &mut self,
        ui: &mut Ui,
        session: &Session,
        now: RaceTime,
        prefs: &Prefs,
        out: &mut Intents<'_>,
    ) {
        let size = ui.available_size();
        let fitting = (size.y - 24.0) / (standings::ROW_HEIGHT * session.standings().len() as f32);
        let scale = ((fitting.min(size.x / 850.0).clamp(1.0, 1.7)) * 10.0).floor() / 10.0;
        let frame = Frame::new().fill(palette(ui).panel).inner_margin(12);
        Panel::left("leaders").exact_size(310.0 * scale).resizable(false).frame(frame).show(
            ui,
            |ui| {
                widgets::list().show(ui, |ui| standings::list_ui(ui, session.into(), prefs, scale));
            },
        );
        widgets::page(ui, "boards", f32::INFINITY, |ui| {
            let top = ui.cursor().top();
            widgets::card(ui, "", |ui| overview_ui(ui, session, now, size.y * 0.24, out));
            let used = ui.cursor().top() - top;
            self.grid_ui(ui, session, prefs, size.y - used - 34.0);
        });
    }

    /// Boards as large as lets them all fit in `height`, unless they could then not be made out.
    fn grid_ui(&mut self, ui: &mut Ui, session: &Session, prefs: &Prefs, height: f32) {
        // In order of seat, so that boards stay where they are as places change.
        let mut rows: Vec<&Standing> = session.standings().iter().collect();
        rows.sort_by_key(|row| row.player);
        let (width, gap) = (ui.available_width(), ui.spacing().item_spacing.x);
        let tile_width = |across: usize| {
            let down = rows.len().div_ceil(across).max(1) as f32;
            ((width + gap) / across as f32 - gap)
                .min(((height + gap) / down - gap) / TILE_SHAPE)
                .floor()
        };
        let most = ((width / NARROWEST_TILE) as usize).max(1);
        let across = (most.min(2)..=most).max_by_key(|&across| (tile_width(across) as i32, across));
        let across = across.filter(|&across| tile_width(across) >= NARROWEST_TILE).unwrap_or(most);
        let tile =
            vec2(1.0, TILE_SHAPE) * tile_width(across).max((width + gap) / most as f32 - gap);
        for line in rows.chunks(across) {
            ui.horizontal(|ui| {
                for row in line {
                    let (rect, response) = ui.allocate_exact_size(tile, Sense::click());
                    response.widget_info(|| {
                        WidgetInfo::labeled(egui::Role::Button, true, board_label(session, row))
                    });
                    slips::guard(&response, Repeat::Rarely);
                    let edge = if response.hovered() || response.has_focus() {
                        CURSOR
                    } else {
                        player_colour(session.colour(row.player))
                    };
                    if ui.is_rect_visible(rect) {
                        paint_tile(ui, rect, session, row, prefs, edge);
                    }
                    if response.clicked() {
                        self.zoomed = Some(row.player);
                    }
                }
            });
        }
    }

    fn zoomed_ui(&mut self, ui: &mut Ui, session: &Session, prefs: &Prefs) {
        let row = session.standings().iter().find(|row| Some(row.player) == self.zoomed);
        let has_dialog = ui.memory(|memory| memory.top_modal_layer().is_some());
        let mut back =
            row.is_none() || (!has_dialog && ui.input(|input| input.key_pressed(Key::Escape)));
        widgets::bar(ui, Panel::top("zoomed"), 52.0, |ui| {
            back |= ui.secondary(t!("all-boards")).clicked();
        });
        if let Some(row) = row {
            let rect = ui.available_rect_before_wrap().shrink(8.0);
            paint_tile(ui, rect, session, row, prefs, player_colour(session.colour(row.player)));
            widgets::describe(ui, rect, ui.make_persistent_id("board"), || {
                board_label(session, row)
            });
        }
        self.zoomed.take_if(|_| back);
    }
}

fn overview_ui(
    ui: &mut Ui,
    session: &Session,
    now: RaceTime,
    chart_height: f32,
    out: &mut Intents<'_>,
) {
    let to_play =
        session.open_races().races.iter().filter(|race| race.part == Part::ToPlay).count();
    if to_play > 0 && ui.secondary(&t!("open-races-for-you", count = to_play)).clicked() {
        out.open(Page::OpenRaces);
    }
    standings::chart_ui(ui, session.into(), now, chart_height);
    let mut sketches = session.standings().iter().filter_map(|row| session.sketch(row.player));
    let terms = session.race_info().map(terms).unwrap_or_default();
    let covered = sketches.any(|sketch| sketch.face_up.is_none());
    widgets::caption(ui, if covered { format!("{terms}\n{}", t!("why-covered")) } else { terms });
    if let Some(race) = session.race().filter(|_| is_kept_from_boards(session)) {
        widgets::caption(ui, t!("this-race-stays-open"));
        if ui.secondary(t!("pass-and-watch-the-boards")).clicked() {
            out.show(Menu::Pass(race));
        }
    }
    options::open_boards_ui(ui, session, out);
}

/// The server sends no board to someone who may play the race later.
fn is_kept_from_boards(session: &Session) -> bool {
    let rows = session.standings();
    session.race_info().is_some_and(|race| race.stays_open)
        && session.your_standing().is_none()
        && rows.iter().all(|row| session.sketch(row.player).is_none())
}

fn next_race_ui(ui: &mut Ui, session: &Session, out: &mut Intents<'_>) {
    if let Some(race) = session.race().filter(|_| session.can_join_race()) {
        let why = |ui: &mut Ui| widgets::sentence(ui, t!("the-clock-is-already-running"));
        if widgets::split(ui, why, |ui| ui.primary(t!("join-this-race")).clicked()) {
            out.send(ClientMessage::JoinRace { race });
        }
        return;
    }
    let races = session.you().is_some_and(|you| you.role == Role::Racer);
    let status = if races { t!("you-have-a-seat") } else { t!("you-are-watching") };
    widgets::split(
        ui,
        |ui| widgets::sentence(ui, status),
        |ui| options::ready_ui(ui, session, out),
    );
}

fn title(session: &Session, now: RaceTime) -> String {
    match session.your_standing().map(|row| (row.place, row.time_ms, row.status)) {
        _ if session.is_paused() => t!("paused").into(),
        Some((place, Some(time), _)) => {
            t!("you-finished-place-in-time", place = ordinal(place), time = format!("{time:#}"))
        }
        Some((_, _, RacerStatus::Stuck)) => t!("you-are-stuck-with-no").into(),
        _ if now < RaceTime::START => {
            t!(
                "starting-in-text",
                text = RaceTime::START.since(now).as_millis().div_ceil(1000) as u64
            )
        }
        _ => t!("race-in-progress").into(),
    }
}

fn board_label(session: &Session, row: &Standing) -> String {
    let state = match session.sketch(row.player) {
        Some(sketch) => {
            let heights = format!("{:?}", sketch.heights);
            match sketch.face_up {
                Some(_) => t!("board-open", heights),
                None => t!("board-covered", heights),
            }
        }
        None if is_kept_from_boards(session) => t!("board-hidden").into(),
        None => t!("board-not-started").into(),
    };
    t!("board-of-name-state", name = row.name, state)
}

fn paint_tile(
    ui: &Ui,
    rect: Rect,
    session: &Session,
    row: &Standing,
    prefs: &Prefs,
    edge: Color32,
) {
    let painter = ui.painter();
    painter.rect(
        rect,
        10,
        Color32::from_black_alpha(45),
        Stroke::new(2.0, edge),
        StrokeKind::Inside,
    );
    let size = (rect.width() * 0.045).clamp(12.0, 20.0).round();
    let (heading, table) =
        rect.shrink2(vec2(8.0, 4.0)).split_top_bottom_at_y(rect.top() + size * 1.9);
    widgets::clipped(
        painter,
        heading,
        format!("{} · {}", ordinal(row.place), isolated(row.name.as_str())),
        bold(size),
        CHALK,
    );
    let note = match session.sketch(row.player) {
        Some(sketch) if sketch.heights.iter().any(|&height| height > 0) || !row.has_finished() => {
            return paint_sketch(painter, table.with_max_y(table.bottom() - 3.0), sketch, prefs);
        }
        Some(_) => t!("cleared").into(),
        None if is_kept_from_boards(session) => t!("hidden").into(),
        None => t!("starts-at-time", time = row.start_ms),
    };
    painter.text(table.center(), egui::Align2::CENTER_CENTER, note, bold(size * 1.2), CHALK);
}
