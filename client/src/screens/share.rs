//! A result in a few lines of text, which gives nothing of its deal away.

use std::fmt;

use spider_engine::MAX_PROGRESS;
use spider_protocol::{Export, PlayerId};
use spider_racing::{Attempt, Ghost};

use crate::words::{self, race_title};

pub(super) const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const STEPS: usize = 10;

pub(crate) struct ShareLine {
    pub(super) heading: String,
    pub(super) outcome: String,
    /// How far the player had come at each tenth of their game, as an index into [`BARS`].
    pub(super) pace: [usize; STEPS],
}

impl ShareLine {
    /// `verdict` is "2nd of 5", or "Won".
    pub(super) fn new(title: &str, verdict: &str, attempt: &Attempt) -> Self {
        let (best, suits) = (attempt.best(), attempt.game().deal().suits());
        let length = attempt.times().last().copied().unwrap_or_default().since(attempt.start());
        let result = attempt.finish().map_or_else(
            || {
                t!(
                    "shared-position",
                    runs = t!("count-runs", count = best.runs),
                    progress = best.progress,
                    most = MAX_PROGRESS
                )
            },
            |time| time.to_string(),
        );
        let top = best.progress.max(1);
        let bar = |step: usize| {
            let time = attempt.start() + length * (step as u32 + 1) / STEPS as u32;
            let progress = Ghost::marks(attempt, time).last().map_or(0, |mark| mark.progress);
            usize::from(progress.min(top)) * (BARS.len() - 1) / usize::from(top)
        };
        Self {
            heading: format!("Spider Race · {title} · {}", words::suits(suits)),
            outcome: format!("{verdict} · {result}"),
            pace: std::array::from_fn(bar),
        }
    }

    /// `None` unless the player was in the race.
    pub(super) fn of_race(export: &Export, you: PlayerId) -> Option<Self> {
        let entry = export.entries.iter().find(|entry| entry.player == Some(you))?;
        let place = words::place_of(entry.place?, export.entries.len());
        let place = if entry.provisional { t!("place-so-far", place) } else { place };
        Some(Self::new(&race_title(entry.race?, entry.day), &place, &entry.attempt(&export.deal)))
    }
}

impl fmt::Display for ShareLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let picture: String = self.pace.iter().map(|&bar| BARS[bar]).collect();
        write!(f, "{}\n{}\n{picture}", self.heading, self.outcome)
    }
}
