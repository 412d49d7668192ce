//! The screen of someone who is racing.

use std::time::Duration;

use egui::{Align2, Color32, Frame, Panel, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};
use spider_engine::View;
use spider_protocol::{Input, PlayError, RaceId, RaceTime, Session};
use spider_transport::Client;

use super::{Menu, Stay, standings};
use crate::{
    env::Env,
    screens::{self, TableBar},
    table::{Celebration, Play, Table},
    theme::{CHALK, GOLD, bold, palette, regular},
    widgets,
};

/// The least size of window that has room for the standings beside the table.
const SIDE_PANEL: egui::Vec2 = vec2(1000.0, 480.0);
/// The player is warned when this much time is left, and again at each later one.
const WARNINGS: [Duration; 2] = [Duration::from_secs(60), Duration::from_secs(10)];

/// What the screens remember of one race.
#[derive(Default)]
pub(super) struct Race {
    id: Option<RaceId>,
    entered: bool,
    table: Table,
    pub(super) celebration: Celebration,
    warnings_given: usize,
}

impl Race {
    /// Starts afresh for each race. Says whether the player has just been entered in one.
    pub(super) fn follow(&mut self, session: &Session) -> bool {
        if session.race().is_some() && session.race() != self.id {
            *self = Self { id: session.race(), ..Self::default() };
        }
        let entered = session.race().is_some() && session.your_standing().is_some();
        entered && !std::mem::replace(&mut self.entered, true)
    }

    pub(super) fn complain(&mut self, why: impl std::fmt::Display) {
        self.table.complain(why);
    }
}

/// A racer's game. `view` stands in only if the session has dropped its table mid-frame.
struct Racing<'a> {
    client: &'a mut Client,
    view: &'a View,
}

impl Play for Racing<'_> {
    fn view(&self) -> &View {
        self.client.session().table().map_or(self.view, |table| table.view())
    }

    fn play(&mut self, input: Input) -> Result<(), PlayError> {
        self.client.play(input)
    }

    /// A restart keeps in step with the server, well inside the backlog's limit.
    fn undo_burst(&self) -> usize {
        self.client.session().table().map_or(0, |table| 8_usize.saturating_sub(table.backlog() / 4))
    }
}

impl Stay {
    /// The race's time, and what is left of it. Showing them keeps the frames coming.
    pub(super) fn clocks(&self, ui: &Ui) -> Option<(RaceTime, Duration)> {
        let (race, now) = (self.client.session().room()?.race.as_ref()?, self.client.race_time()?);
        screens::repaint_at_next_second(ui.ctx(), now.0);
        // Whole seconds, so that both clocks tick together.
        let whole = RaceTime(now.0.max(0) / 1000 * 1000);
        Some((now, race.ends_at_ms.since(whole)))
    }

    pub(super) fn race_ui(&mut self, ui: &mut Ui, env: &mut Env) {
        let session = self.client.session();
        let Some((now, left)) = self.clocks(ui) else { return };
        let label =
            session.room().and_then(|room| room.race.as_ref()).map(|race| race.deal.to_string());
        let Some(view) = session.table().map(|table| table.view().clone()) else {
            self.heading_ui(ui, "Get ready", |_| {});
            self.standings_ui(ui, env);
            return countdown_ui(ui, now, &label.unwrap_or_default());
        };
        let due = WARNINGS.iter().filter(|&&warning| left <= warning).count();
        if due > std::mem::replace(&mut self.race.warnings_given, due) {
            env.notices.warn(format!("{} left", RaceTime::from(left)));
        }
        let time = ("Time left", left.into(), (due > 0).then_some(palette(ui).bad));
        let bar = TableBar { label: label.unwrap_or_default(), time, delay: Some(session.delay()) };

        if bar.ui(ui, &mut self.race.table, &mut Racing { client: &mut self.client, view: &view }) {
            self.menu = Menu::Open;
        }
        self.standings_ui(ui, env);
        self.race.table.ui(ui, &mut Racing { client: &mut self.client, view: &view }, &env.prefs);
    }

    fn standings_ui(&mut self, ui: &mut Ui, env: &Env) {
        let session = self.client.session();
        let screen = ui.ctx().content_rect().size();
        if screen.x < SIDE_PANEL.x || screen.y < SIDE_PANEL.y {
            return widgets::bar(ui, Panel::top("strip"), 28.0, |ui| {
                if standings::strip_ui(ui, session, &env.prefs).clicked() {
                    self.menu = Menu::Standings;
                }
            });
        }
        let frame = Frame::new().fill(palette(ui).panel).inner_margin(10);
        Panel::right("standings").exact_size(304.0).resizable(false).frame(frame).show(ui, |ui| {
            standings::summary_ui(ui, session);
            ScrollArea::vertical().show(ui, |ui| standings::list_ui(ui, session, &env.prefs, 1.0));
        });
    }
}

fn countdown_ui(ui: &mut Ui, now: RaceTime, label: &str) {
    let (area, response) = ui.allocate_exact_size(ui.available_size(), Sense::hover());
    let left = RaceTime::START.since(now).as_millis().div_ceil(1000);
    let text = match left {
        0 => "Go!".into(),
        1..60 => left.to_string(),
        _ => RaceTime(left as i64 * 1000).to_string(),
    };
    let radius = (area.size().min_elem() * 0.27).clamp(10.0, 130.0).round();
    let (painter, middle) = (ui.painter(), area.center() - vec2(0.0, 20.0));
    painter.circle(middle, radius, Color32::from_black_alpha(90), egui::Stroke::new(5.0, GOLD));
    let size = radius * if text.len() > 2 { 0.65 } else { 1.15 };
    painter.text(middle, Align2::CENTER_CENTER, &text, bold(size.round()), CHALK);
    let label = painter.layout(label.into(), regular(17.0), CHALK, area.width() - 20.0);
    painter.galley(middle + vec2(-label.size().x / 2.0, radius + 18.0), label, CHALK);
    widgets::announce(&response, || {
        WidgetInfo::labeled(Role::Timer, true, format!("Starting in {text}"))
    });
}
