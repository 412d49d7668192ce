//! What the players of one load share, and what they count.

use std::cell::{Cell, RefCell};

use hdrhistogram::Histogram;
use serde::Serialize;
use tokio::{sync::Semaphore, time::Instant};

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
    /// The median from when a move was sent. A timer makes each about a millisecond late.
    pub(super) round_trip_ms: f64,
}

/// When a move was due, and when it was made.
#[derive(Clone, Copy)]
pub(super) struct Timing {
    pub(super) due: Instant,
    pub(super) sent: Instant,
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
    /// Turns at the last check of a board. It is closed once the server has failed to answer one.
    pub(super) checks: Semaphore,
    pub(super) counts: RefCell<Counts>,
    /// Microseconds from when each move was due to its acknowledgement.
    pub(super) latencies: RefCell<Histogram<u64>>,
    /// The same from when it was sent.
    pub(super) round_trips: RefCell<Histogram<u64>>,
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
        let round_trip_ms = self.round_trips.borrow().value_at_quantile(0.5) as f64 / 1000.0;
        let counts = *self.counts.borrow();
        Report { counts, p50_ms: ms(0.5), p99_ms: ms(0.99), max_ms: ms(1.0), round_trip_ms }
    }

    pub(super) fn count_answer(&self, Timing { due, sent }: Timing) {
        if self.is_measured(due) {
            _ = self.latencies.borrow_mut().record(due.elapsed().as_micros() as u64);
            _ = self.round_trips.borrow_mut().record(sent.elapsed().as_micros() as u64);
            self.count(|counts| counts.acked += 1);
        }
    }
}
