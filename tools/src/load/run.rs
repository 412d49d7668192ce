//! What the players of one load share, and what they count.

use std::cell::{Cell, RefCell};

use hdrhistogram::Histogram;
use serde::Serialize;
use tokio::time::Instant;

use super::args::Args;

#[derive(Clone, Copy, Default, Serialize)]
pub(super) struct Counts {
    pub(super) sent: u64,
    pub(super) acked: u64,
    /// Those sent that brought their player a new best position, and so may have changed places.
    pub(super) gains: u64,
    /// Acknowledged, and then missing from the server's board.
    pub(super) lost: u64,
    /// Boards that differ from the server's, or that it would not show.
    pub(super) mismatched: u64,
    pub(super) reconnects: u64,
    pub(super) races: u64,
}

#[derive(Serialize)]
pub(super) struct Report {
    #[serde(flatten)]
    pub(super) counts: Counts,
    pub(super) p50_ms: f64,
    pub(super) p99_ms: f64,
    pub(super) max_ms: f64,
}

pub(super) struct Run {
    pub(super) args: Args,
    /// Whether any server has ever answered.
    pub(super) reached: Cell<bool>,
    /// Whether everyone has a seat. The first races then all start together.
    pub(super) seated: Cell<bool>,
    /// Players who have had cards.
    pub(super) started: Cell<u32>,
    /// When measuring begins and ends, once that is known.
    pub(super) window: Cell<Option<(Instant, Instant)>>,
    pub(super) counts: RefCell<Counts>,
    /// Microseconds from when each move was due to its acknowledgement.
    pub(super) latencies: RefCell<Histogram<u64>>,
}

impl Run {
    pub(super) fn count(&self, change: impl FnOnce(&mut Counts)) {
        change(&mut self.counts.borrow_mut());
    }

    pub(super) fn is_measured(&self, due: Instant) -> bool {
        self.window.get().is_some_and(|(begins, _)| begins <= due)
    }

    pub(super) fn is_over(&self, now: Instant) -> bool {
        self.window.get().is_some_and(|(_, ends)| ends <= now)
    }

    pub(super) fn report(&self) -> Report {
        let ms = |quantile| self.latencies.borrow().value_at_quantile(quantile) as f64 / 1000.0;
        Report { counts: *self.counts.borrow(), p50_ms: ms(0.5), p99_ms: ms(0.99), max_ms: ms(1.0) }
    }
}
