//! Everyone's progress against the race's clock.

use egui::{Align2, Color32, Rect, Role, Sense, Shape, Stroke, Ui, WidgetInfo, pos2, vec2};
use spider_engine::MAX_PROGRESS;
use spider_protocol::{RaceTime, Trace};

use crate::theme::{bold, palette, regular};

/// The least distance between two names at the ends of their lines.
const LABEL_HEIGHT: f32 = 14.0;

pub(crate) struct Chart<'a> {
    /// Each with its racer's name and colour, best first.
    pub(crate) lines: Vec<(&'a str, u8, &'a Trace)>,
    pub(crate) until: RaceTime,
    /// With a playhead, the chart can be scrubbed.
    pub(crate) playhead: Option<RaceTime>,
}

impl Chart<'_> {
    /// Gives the time that is being pressed on.
    pub(crate) fn ui(&self, ui: &mut Ui, height: f32) -> Option<RaceTime> {
        let sense =
            if self.playhead.is_some() { Sense::CLICK | Sense::DRAG } else { Sense::hover() };
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), sense);
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Image, true, t!("chart-of-progress-over-time"))
        });
        let width_of = |name: &str| {
            ui.painter().layout_no_wrap(name.into(), bold(12.0), Color32::PLACEHOLDER).size().x
        };
        let widest = self.lines.iter().map(|(name, ..)| width_of(name)).fold(40.0, f32::max);
        let names = (widest + 6.0).min(rect.width() * 0.35);
        let plot = Rect::from_min_max(rect.min + vec2(26.0, 7.0), rect.max - vec2(names, 18.0));
        let span = self.until.0.max(1000) as f32;
        let highest =
            self.lines.iter().flat_map(|(.., trace)| &trace.marks).map(|mark| mark.progress).max();
        let top = highest.unwrap_or(0).div_ceil(20).clamp(1, MAX_PROGRESS / 20) * 20;
        let place = |at: RaceTime, progress: u8| {
            plot.lerp_inside(vec2(
                (at.0 as f32 / span).clamp(0.0, 1.0),
                1.0 - (f32::from(progress) / f32::from(top)).min(1.0),
            ))
        };

        let (painter, palette) = (ui.painter_at(rect), palette(ui));
        for level in [0, top / 2, top] {
            let y = place(RaceTime::START, level).y;
            painter.hline(plot.x_range(), y, Stroke::new(1.0, palette.line));
            painter.text(
                pos2(plot.left() - 5.0, y),
                Align2::RIGHT_CENTER,
                level,
                regular(11.0),
                palette.weak,
            );
        }
        for (share, anchor) in
            [(0.0, Align2::LEFT_TOP), (0.5, Align2::CENTER_TOP), (1.0, Align2::RIGHT_TOP)]
        {
            let at = plot.lerp_inside(vec2(share, 1.0)) + vec2(0.0, 3.0);
            painter.text(at, anchor, RaceTime((span * share) as i64), regular(11.0), palette.weak);
        }

        for &(_, colour, trace) in self.lines.iter().rev() {
            let mut points = vec![plot.left_bottom()];
            for mark in &trace.marks {
                let (last, next) = (points[points.len() - 1], place(mark.at, mark.progress));
                // A long wait is a flat stretch. Quick steps are joined, or the line would look frayed.
                points.extend((next.x - last.x > 6.0).then(|| pos2(next.x - 3.0, last.y)));
                points.extend((next.distance(last) >= 1.0).then_some(next));
            }
            points.push(place(RaceTime(i64::MAX), trace.best().progress));
            painter.add(Shape::line(points, Stroke::new(2.0, palette.player_ink(colour))));
        }
        let mut floor = f32::MIN;
        for (index, &(name, colour, trace)) in self.lines.iter().enumerate() {
            // A name moves up to leave room for those after it, as far as the top allows.
            let lowest = plot.bottom() - (self.lines.len() - 1 - index) as f32 * LABEL_HEIGHT;
            let y = place(self.until, trace.best().progress).y.min(lowest.max(plot.top()));
            let y = y.max(floor + LABEL_HEIGHT);
            if y < rect.bottom() - LABEL_HEIGHT / 2.0 {
                let label = Rect::from_x_y_ranges(plot.right() + 5.0..=rect.right(), y..=y);
                let colour = palette.player_ink(colour);
                super::clipped(&painter, label, name.to_string(), bold(12.0), colour);
                floor = y;
            }
        }

        let x = place(self.playhead?, 0).x;
        painter.vline(x, plot.y_range(), Stroke::new(1.5, palette.text));
        painter.circle_filled(pos2(x, plot.bottom()), 5.0, palette.text);
        let pressed = response.interact_pointer_pos()?;
        Some(RaceTime(
            (((pressed.x - plot.left()) / plot.width().max(1.0)).clamp(0.0, 1.0) * span) as i64,
        ))
    }
}
