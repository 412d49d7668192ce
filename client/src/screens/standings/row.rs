//! One racer's row.

use egui::{Align2, Color32, Rect, Stroke, StrokeKind, Ui, vec2};
use spider_engine::{MAX_PROGRESS, RUNS_TO_WIN};
use spider_protocol::{RaceTime, RacerStatus, Standing};

use crate::{
    theme::{bold, palette, regular},
    widgets::{self, shortened},
    words::tagged,
};

/// For someone who is away, or out of the race.
const GREY: Color32 = Color32::from_gray(150);

/// Their name, and whatever must be known of the row to judge it.
pub(super) fn title(row: &Standing, is_you: bool) -> String {
    let name = tagged(&row.name, is_you, row.bot);
    let name = if row.ghost { t!("name-ghost", name) } else { name };
    if row.newcomer { t!("name-new", name) } else { name }
}

/// How much of the way to the finish line a racer has come. Short of the whole deal, each run is
/// a stretch of the way, and progress fills the next stretch.
pub(super) fn share(row: &Standing, finish_runs: u8) -> f32 {
    let progress = f32::from(row.progress) / f32::from(MAX_PROGRESS);
    if usize::from(finish_runs) == RUNS_TO_WIN {
        return progress.min(1.0);
    }
    ((f32::from(row.runs) + progress) / f32::from(finish_runs)).min(1.0)
}

pub(super) fn state(row: &Standing, gave_up: &str, shows_runs: bool, finish_runs: u8) -> String {
    // A short race is won well before the most progress.
    let is_whole = usize::from(finish_runs) == RUNS_TO_WIN;
    let progress = || match is_whole {
        true => format!("{}/{MAX_PROGRESS}", row.progress),
        false => row.progress.to_string(),
    };
    match (row.time_ms, row.status) {
        (Some(time), _) => format!("{time:#}"),
        (_, RacerStatus::GaveUp) => gave_up.into(),
        (_, RacerStatus::Stuck) => t!("state-stuck").into(),
        (_, RacerStatus::Away) => t!("state-away").into(),
        _ if (row.moves, row.undos) == (0, 0) && row.start_ms > RaceTime::START => {
            t!("state-starts", time = row.start_ms)
        }
        _ if shows_runs => format!("{} · {}", t!("count-runs", count = row.runs), progress()),
        _ if is_whole => progress(),
        _ => t!("outcome-progress", progress = row.progress),
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct RowStyle {
    pub(super) colour: Color32,
    pub(super) scale: f32,
    /// How many run markers it has.
    pub(super) finish_runs: u8,
}

pub(super) fn paint_row(
    ui: &Ui,
    rect: Rect,
    row: &Standing,
    share: f32,
    state: &str,
    is_you: bool,
    style: RowStyle,
) {
    let RowStyle { scale, finish_runs, colour } = style;
    let (painter, palette) = (ui.painter(), palette(ui));
    let edge = if is_you { Stroke::new(2.0, palette.accent) } else { Stroke::NONE };
    painter.rect(rect, 10, palette.raised, edge, StrokeKind::Inside);
    let is_out = matches!(row.status, RacerStatus::Away | RacerStatus::GaveUp | RacerStatus::Stuck);
    let (colour, text) = if is_out { (GREY, palette.weak) } else { (colour, palette.text) };
    let badge = rect.left_center() + vec2(21.0 * scale, 0.0);
    // A ghost's badge is hollow.
    let ink = if row.ghost {
        painter.circle_stroke(badge, 12.0 * scale, Stroke::new(2.0 * scale, colour));
        palette.text
    } else {
        painter.circle_filled(badge, 13.0 * scale, colour);
        Color32::from_black_alpha(230)
    };
    painter.text(badge, Align2::CENTER_CENTER, row.place, bold(15.0 * scale), ink);
    let body =
        Rect::from_min_max(rect.min + vec2(42.0, 4.0) * scale, rect.max - vec2(10.0, 4.0) * scale);
    let line = |top: f32, height: f32| {
        Rect::from_min_size(body.min + vec2(0.0, top * scale), vec2(body.width(), height * scale))
    };
    let (font, ink) = if row.has_finished() {
        (bold(14.0 * scale), palette.good)
    } else {
        (regular(13.0 * scale), palette.weak)
    };
    let state =
        painter.text(line(0.0, 20.0).right_center(), Align2::RIGHT_CENTER, state, font, ink);
    let name = line(0.0, 20.0).with_max_x(state.left() - 6.0);
    shortened(ui, name, title(row, is_you), bold(14.0 * scale), text);

    let bar = line(23.0, 6.0);
    painter.rect_filled(bar, 3.0 * scale, palette.line);
    painter.rect_filled(bar.with_max_x(bar.left() + bar.width() * share), 3.0 * scale, colour);

    let foot = line(33.0, 15.0);
    for run in 0..finish_runs {
        let middle = foot.left_center() + vec2(3.0 + 8.0 * f32::from(run), 0.0) * scale;
        let marker = Rect::from_center_size(middle, vec2(6.0, 9.0) * scale);
        painter.rect_filled(marker, 0, if run < row.runs { colour } else { palette.line });
    }
    let room = foot.width() - 8.0 * f32::from(finish_runs) * scale;
    let figures = [
        (!row.has_finished()).then(|| t!("row-stock", rows = row.stock)),
        Some(t!("count-moves", count = row.moves)),
        Some(t!("row-score", score = row.score)),
    ];
    // On a narrow screen, the score goes first.
    let (figures, font): (Vec<_>, _) =
        (figures.into_iter().flatten().collect(), regular(11.0 * scale));
    let lines = (1..=figures.len())
        .rev()
        .map(|count| figures[..count].iter().rev().cloned().collect::<Vec<_>>().join(" · "));
    if let Some(line) =
        lines.into_iter().find(|line| widgets::width_of(ui, line, font.clone()) <= room)
    {
        painter.text(foot.right_center(), Align2::RIGHT_CENTER, line, font, palette.weak);
    }
}

#[cfg(test)]
pub(super) mod tests {
    use spider_protocol::{Name, PlayerId};

    use super::*;

    pub(crate) fn row(runs: u8, progress: u8) -> Standing {
        Standing {
            player: PlayerId(1),
            place: 1,
            name: Name::new("Ann"),
            bot: false,
            runs,
            progress,
            best_ms: RaceTime::START,
            score: 0,
            moves: 0,
            undos: 0,
            stock: 0,
            status: RacerStatus::Racing,
            start_ms: RaceTime::START,
            time_ms: None,
            ghost: false,
            late: false,
            newcomer: false,
        }
    }

    #[test]
    fn a_bar_is_full_at_the_finish_line_and_a_run_is_shown_to_outrank_progress() {
        let rows = [row(1, 57), row(0, 70)];
        assert_eq!(rows.each_ref().map(|row| share(row, 1)), [1.0, 0.5]);
        assert!(share(&rows[0], 2) > share(&rows[1], 2));
        assert_eq!(
            rows.each_ref().map(|row| state(row, "", true, 8)),
            ["1 run · 57/140", "0 runs · 70/140"]
        );
        assert_eq!(
            [true, false].map(|shows_runs| state(&rows[1], "", shows_runs, 2)),
            ["0 runs · 70", "progress 70"]
        );
    }
}
