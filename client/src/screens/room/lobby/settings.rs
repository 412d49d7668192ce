//! The next race: the host sets it, and the rest read it.

use egui::Ui;
use serde::de::IgnoredAny;
use spider_engine::{Difficulty, HouseRules, RUNS_TO_WIN, UndoRule, parse_records};
use spider_protocol::{
    ClientMessage, Configure, DealChoice, DealKind, RoomInfo, Session, Settings, limits,
};

use crate::{
    screens::{
        controls,
        room::{intent::Intents, panels::options},
    },
    typed,
    widgets::{self, Field},
    words::{self, Explain, span},
};

const TIME_LIMITS: [u32; 13] =
    [60, 120, 180, 300, 600, 900, 1200, 1800, 2700, 3600, 5400, 7200, 14_400];
const GRACES: [u32; 12] = [0, 30, 60, 120, 180, 300, 480, 600, 900, 1800, 3600, 14_400];
const HOUR: u32 = 3600;
const OPEN_FOR: [u32; 7] = [0, HOUR, 12 * HOUR, 24 * HOUR, 48 * HOUR, 72 * HOUR, 168 * HOUR];
const SERIES: [u32; 9] = [0, 2, 3, 4, 5, 7, 10, 15, 20];
const UNDOS: [u32; 9] = [0, 1, 2, 3, 5, 10, 20, 50, 100];

#[derive(Default)]
pub(super) struct DealForm {
    /// Whether the host is typing a deal that the room does not have yet.
    open: bool,
    text: String,
    /// The text that was last sent to the room.
    sent: String,
    problem: Option<String>,
}

fn describe(deal: DealKind) -> &'static str {
    match deal {
        DealKind::Winnable => t!("a-secret-shuffle-proved-winnable"),
        DealKind::Shuffle => t!("a-secret-shuffle-not"),
        DealKind::Daily => t!("todays-public-deal-it-is-a-chosen"),
        _ => t!("a-chosen-deal-may"),
    }
}

pub(super) fn settings_ui(
    ui: &mut Ui,
    session: &Session,
    deal: &mut DealForm,
    out: &mut Intents<'_>,
) {
    let Some(room) = session.room() else { return };
    let settings = room.settings;
    if !session.is_host() {
        return summary_ui(ui, room);
    }
    let suits = controls::suits_ui(ui, settings.suits);
    let change = Configure {
        suits,
        deal: deal.ui(ui, settings.deal),
        // A server of version 0.1.0 has neither members nor grades.
        difficulty: (session.membership())
            .filter(|_| settings.deal == DealKind::Winnable && !deal.open)
            .and_then(|_| controls::difficulty_ui(ui, settings.difficulty)),
        time_limit_secs: widgets::stepper(
            ui,
            t!("time-limit"),
            settings.time_limit_secs,
            &TIME_LIMITS,
            span,
        ),
        grace_secs: ui
            .add_enabled_ui(settings.open_secs == 0, |ui| {
                let show =
                    |secs| if settings.open_secs == 0 { span(secs) } else { t!("no-limit").into() };
                widgets::stepper(ui, t!("after-the-first-win"), settings.grace_secs, &GRACES, show)
            })
            .inner,
        ..rules_ui(ui, &settings, session.membership().is_some())
    };
    options::open_boards_ui(ui, session, out);
    // A server of version 0.1.0 has neither members nor open races.
    let open_secs =
        session.membership().and_then(|_| stays_open_ui(ui, session, settings.open_secs));
    let change = Configure { open_secs, ..change };
    if change != Configure::default() {
        out.send(ClientMessage::Configure(change));
    }
}

fn stays_open_ui(ui: &mut Ui, session: &Session, secs: u32) -> Option<u32> {
    let open = session.open_races().races.iter().filter(|race| race.day.is_none()).count();
    let wanted = widgets::stepper(ui, t!("stays-open"), secs, &OPEN_FOR, open_for);
    widgets::caption(
        ui,
        match secs {
            0 => t!("keep-it-open-and-members"),
            _ if open >= limits::OPEN_RACES => {
                t!("the-room-has-all")
            }
            _ => {
                t!("members-who-miss-it-can-play")
            }
        },
    );
    wanted
}

fn open_for(secs: u32) -> String {
    match (secs / (24 * HOUR), secs / HOUR) {
        _ if secs == 0 => t!("no").into(),
        (days @ 1.., _) if secs.is_multiple_of(24 * HOUR) => t!("count-days", count = days),
        (_, hours @ 1..) => t!("count-hours", count = hours),
        _ => span(secs),
    }
}

/// A server of version 0.1.0 is not `current`, and has no rule for endings.
fn rules_ui(ui: &mut Ui, settings: &Settings, is_current: bool) -> Configure {
    let HouseRules { undo, finish_runs, mut hints, mut auto_finish, .. } = settings.rules;
    let lines = HouseRules::FINISH_LINES.map(u32::from);
    let finish_runs =
        widgets::stepper(ui, t!("finish-line"), finish_runs.into(), &lines, finish_line);
    let series_races =
        widgets::stepper(ui, t!("season"), settings.series_races, &SERIES, series_length);

    let limited =
        if let UndoRule::Limited { .. } = undo { undo } else { UndoRule::Limited { count: 10 } };
    widgets::caption(
        ui,
        t!("name-and-value", name = t!("rule-undo"), value = words::undo_rule(undo)),
    );
    let rules = [
        (UndoRule::Unlimited, t!("unlimited")),
        (limited, t!("limited")),
        (UndoRule::NotPastReveal, t!("no-peeking")),
    ];
    let mut new_undo = widgets::choice(ui, undo, rules);
    if let UndoRule::Limited { count } = undo {
        let count = widgets::stepper(ui, t!("undos"), count, &UNDOS, |count| count.to_string());
        new_undo = new_undo.or(count.map(|count| UndoRule::Limited { count }));
    }
    let hints = widgets::checkbox(ui, &mut hints, t!("allow-hints")).then_some(hints);
    let is_toggled = is_current
        && widgets::checkbox(ui, &mut auto_finish, t!("offer-to-finish-routine-endings"));
    Configure {
        auto_finish: is_toggled.then_some(auto_finish),
        undo: new_undo,
        finish_runs: finish_runs.map(|runs| runs as u8),
        hints,
        series_races,
        ..Configure::default()
    }
}

fn finish_line(runs: u32) -> String {
    if runs == RUNS_TO_WIN as u32 { t!("all-runs").into() } else { t!("count-runs", count = runs) }
}

fn series_length(races: u32) -> String {
    if races == 0 { t!("no-end").into() } else { t!("count-races", count = races) }
}

fn summary_ui(ui: &mut Ui, room: &RoomInfo) {
    let settings = &room.settings;
    widgets::caption(ui, describe(settings.deal));
    ui.spacing_mut().item_spacing.y = 0.0;
    widgets::fact(ui, t!("cards"), words::suits(settings.suits));
    if settings.deal == DealKind::Winnable && settings.difficulty != Difficulty::Any {
        widgets::fact(ui, t!("difficulty"), words::difficulty(settings.difficulty));
    }
    widgets::fact(ui, t!("time-limit"), span(settings.time_limit_secs));
    match settings.open_secs {
        0 => widgets::fact(ui, t!("after-the-first-win"), span(settings.grace_secs)),
        secs => widgets::fact(ui, t!("stays-open"), open_for(secs)),
    }
    widgets::fact(ui, t!("finish-line"), finish_line(settings.rules.finish_runs.into()));
    widgets::fact(ui, t!("season"), series_length(settings.series_races));
    widgets::fact(ui, t!("rule-undo"), words::capitalised(&words::undo_rule(settings.rules.undo)));
    widgets::fact(ui, t!("hints"), if settings.rules.hints { t!("on") } else { t!("off") });
    if settings.rules.auto_finish {
        widgets::fact(ui, t!("routine-endings"), t!("played-out-on-request"));
    }
    widgets::fact(
        ui,
        t!("watchers-see"),
        if room.open_boards { t!("the-cards") } else { t!("column-heights") },
    );
}

impl DealForm {
    /// The deal that has been typed but not yet sent, or why it can't be used.
    pub(super) fn take_unsent(&mut self, current: DealKind) -> Result<Option<DealChoice>, String> {
        let is_edited = self.text != self.sent && !self.text.trim().is_empty();
        if current == DealKind::Chosen && !is_edited || current != DealKind::Chosen && !self.open {
            return Ok(None);
        }
        self.take().map(Some)
    }

    fn take(&mut self) -> Result<DealChoice, String> {
        let parsed = parse(&self.text);
        self.problem = parsed.as_ref().err().cloned();
        self.open = parsed.is_err();
        if parsed.is_ok() {
            self.sent.clone_from(&self.text);
        }
        parsed
    }

    fn ui(&mut self, ui: &mut Ui, current: DealKind) -> Option<DealChoice> {
        let kinds = [
            (DealKind::Winnable, t!("winnable")),
            (DealKind::Shuffle, t!("shuffle")),
            (DealKind::Daily, t!("kind-daily")),
            (DealKind::Chosen, t!("chosen")),
        ];
        let pressed =
            widgets::choice(ui, if self.open { DealKind::Chosen } else { current }, kinds);
        self.open = pressed.map_or(self.open, |kind| kind == DealKind::Chosen);
        let mut choice = match pressed {
            Some(DealKind::Winnable) => Some(DealChoice::Winnable),
            Some(DealKind::Shuffle) => Some(DealChoice::Shuffle),
            Some(DealKind::Daily) => Some(DealChoice::Daily),
            _ => None,
        };
        if self.open || current == DealKind::Chosen {
            let field = Field {
                max_chars: 20_000,
                ..Field::new(t!("deal-code-or-game-record"), t!("deal-code-or-game-record"))
            };
            if field.with_button(ui, &mut self.text, t!("use")) {
                choice = self.take().ok();
            }
            if let Some(problem) = &self.problem {
                widgets::problem(ui, problem);
            }
        }
        let waiting = self.open && current != DealKind::Chosen;
        widgets::caption(
            ui,
            if waiting { t!("paste-a-code-or-a-record") } else { describe(current) },
        );
        choice
    }
}

fn parse(text: &str) -> Result<DealChoice, String> {
    if text.trim().is_empty() {
        return Err(t!("give-a-deal-code").into());
    }
    if !text.contains('{') {
        return typed::deal_code(text)
            .map(|code| DealChoice::Code { code })
            .map_err(|error| error.explain());
    }
    let mut records = parse_records::<IgnoredAny>(text)
        .map_err(|error| t!("that-record-cant-be-used", error = error.to_string()))?;
    Ok(DealChoice::Record { record: Box::new(records.swap_remove(0).0.deal) })
}
