//! The screen of someone who is racing.

use std::time::Duration;

use egui::{Align, Align2, Color32, Role, Sense, Ui, WidgetInfo, text::LayoutJob, vec2};
use spider_engine::{HouseRules, View};
use spider_protocol::{ClientMessage, Input, Pause, PlayError, RaceTime, limits};
use spider_transport::Client;

use super::clocks::clocks;
use crate::{
    screens::{
        room::{
            intent::{Intents, Menu},
            panels::{Chat, bars, terms},
        },
        standings::{self, Talk},
    },
    store::Prefs,
    table::{Delay, Play, Table, TableBar},
    theme::{CHALK, GOLD, bold, palette, regular},
    widgets::{self, Buttons},
};

/// The player is warned when this much time is left, and again at each later one.
const WARNINGS: [Duration; 2] = [Duration::from_secs(60), Duration::from_secs(10)];

#[derive(Default)]
pub(crate) struct Racing {
    pub(crate) table: Table,
    warnings_given: usize,
    /// When the host was seen to end a pause.
    resuming_since: Option<f64>,
}

/// A racer's game. `view` stands in only if the session has dropped its table mid-frame.
struct RacedGame<'a> {
    client: &'a mut Client,
    view: &'a View,
}

impl Play for RacedGame<'_> {
    fn view(&self) -> &View {
        self.client.session().table().map_or(self.view, |table| table.view())
    }

    fn play(&mut self, input: Input) -> Result<(), PlayError> {
        self.client.play(input)
    }

    fn rules(&self) -> HouseRules {
        self.client.session().table().map(spider_protocol::Table::rules).unwrap_or_default()
    }

    /// A restart keeps in step with the server, well inside the backlog's limit.
    fn undo_burst(&self) -> usize {
        self.client.session().table().map_or(0, |table| 8_usize.saturating_sub(table.backlog() / 4))
    }
}

impl Racing {
    /// It alone is handed the connection, so that a move shows in the frame that brings it.
    pub(crate) fn ui(
        &mut self,
        ui: &mut Ui,
        client: &mut Client,
        chat: &mut Chat,
        prefs: &Prefs,
        out: &mut Intents<'_>,
    ) {
        let session = client.session();
        let Some((now, left)) = clocks(ui, client) else { return };
        let label = session.race_info().map(terms).unwrap_or_default();
        if session.is_paused() {
            return self.paused_ui(ui, client, chat, prefs, out);
        }
        self.resuming_since = None;
        let Some(view) = session.table().map(|table| table.view().clone()) else {
            let start = session.your_standing().map_or(RaceTime::START, |row| row.start_ms);
            let waits = now >= RaceTime::START && start.since(now) > limits::COUNTDOWN;
            let title = if waits { t!("others-have-a-head-start") } else { t!("get-ready") };
            heading_ui(ui, title, out);
            standings_ui(ui, client, chat, prefs, out);
            return countdown_ui(ui, start.since(now), &label);
        };
        let due = WARNINGS.iter().filter(|&&warning| left <= warning).count();
        if due > std::mem::replace(&mut self.warnings_given, due) {
            out.app.warn(t!("time-is-short", time = RaceTime::from(left)));
        }
        let time = (t!("time-left"), left.into(), (due > 0).then_some(palette(ui).bad));
        let delay = session.delay().map_or(Delay::Unknown, Delay::Measured);
        let bar = TableBar { label, time, delay };

        if bar.ui(ui, &mut self.table, &mut RacedGame { client, view: &view }) {
            out.show(Menu::Open);
        }
        standings_ui(ui, client, chat, prefs, out);
        self.table.ui(ui, &mut RacedGame { client, view: &view }, prefs);
    }

    /// The cards are not drawn at all, so a pause is no time to think.
    fn paused_ui(
        &mut self,
        ui: &mut Ui,
        client: &Client,
        chat: &mut Chat,
        prefs: &Prefs,
        out: &mut Intents<'_>,
    ) {
        let session = client.session();
        self.table.let_go();
        heading_ui(ui, t!("paused"), out);
        standings_ui(ui, client, chat, prefs, out);
        let pause = session.race_info().and_then(|race| race.pause);
        if pause == Some(Pause::Resuming) && !session.is_stalled() {
            let now = ui.input(|input| input.time);
            let waited =
                Duration::from_secs_f64((now - *self.resuming_since.get_or_insert(now)).max(0.0));
            widgets::repaint_at_next_second(ui.ctx(), waited.as_millis() as i64);
            return countdown_ui(
                ui,
                limits::COUNTDOWN.saturating_sub(waited),
                t!("the-race-goes-on"),
            );
        }
        self.resuming_since = None;
        let why =
            if pause.is_some() { t!("the-host-has-paused") } else { t!("the-race-goes-on-once") };
        let race = session.race().filter(|_| pause.is_some() && session.is_host());
        widgets::floating(
            ui,
            "paused",
            ui.available_rect_before_wrap(),
            Align2::CENTER_CENTER,
            |ui| {
                ui.set_width(ui.available_width().min(280.0));
                widgets::rows(ui, |ui| {
                    widgets::announced(ui, widgets::strong(why));
                    widgets::caption(ui, t!("boards-are-covered-and-the-clock"));
                    if let Some(race) = race
                        && ui.primary(t!("resume")).clicked()
                    {
                        out.send(ClientMessage::Pause { race, paused: false });
                    }
                });
            },
        );
    }
}

/// The chat is with the standings.
fn heading_ui(ui: &mut Ui, title: &str, out: &mut Intents<'_>) {
    bars::heading_ui(ui, title, None, out, |_| {});
}

fn standings_ui(
    ui: &mut Ui,
    client: &Client,
    chat: &mut Chat,
    prefs: &Prefs,
    out: &mut Intents<'_>,
) {
    let (session, now) = (client.session(), client.race_time().unwrap_or_default());
    let mut chat_ui = |ui: &mut Ui, talk: Talk| match talk {
        Talk::Button => chat.button_ui(ui, out),
        Talk::Panel => _ = chat.ui(ui, session, ui.available_height(), out),
    };
    if standings::beside_table_ui(ui, session.into(), now, prefs, Some(&mut chat_ui)) {
        out.show(Menu::Standings);
    }
}

fn countdown_ui(ui: &mut Ui, left: Duration, label: &str) {
    let (area, response) = ui.allocate_exact_size(ui.available_size(), Sense::hover());
    let left = left.as_millis().div_ceil(1000);
    let text = match left {
        0 => t!("go").into(),
        1..60 => left.to_string(),
        _ => RaceTime(left as i64 * 1000).to_string(),
    };
    let radius = (area.size().min_elem() * 0.27).clamp(10.0, 130.0).round();
    let (painter, middle) = (ui.painter(), area.center() - vec2(0.0, 20.0));
    painter.circle(middle, radius, Color32::from_black_alpha(90), egui::Stroke::new(5.0, GOLD));
    let size =
        radius * (2.6 / text.chars().count() as f32).min(if text.len() > 2 { 0.65 } else { 1.15 });
    painter.text(middle, Align2::CENTER_CENTER, &text, bold(size.round()), CHALK);
    let mut job = LayoutJob::simple(label.into(), regular(17.0), CHALK, area.width() - 20.0);
    job.halign = Align::Center;
    painter.galley(middle + vec2(0.0, radius + 18.0), painter.layout_job(job), CHALK);
    widgets::announce(&response, || {
        let words = if left == 0 { text.clone() } else { t!("starting-in-text", text) };
        WidgetInfo::labeled(Role::Timer, true, words)
    });
}
