//! Deletes what has been kept for long enough or has no space, in steps, and logs what went.

use std::{
    sync::Arc,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use tokio::{sync::watch, task::spawn_blocking, time::sleep};
use tokio_util::sync::CancellationToken;

use crate::{
    limits,
    store::{Result, Store, Sweep, Swept, duration},
};

const SWEEP_EVERY: Duration = Duration::from_secs(3600);
/// The same, for a store whose size has a cap.
const CAPPED_SWEEP_EVERY: Duration = Duration::from_secs(60);
/// Commits have the store to themselves for this long between two steps.
const STEP_EVERY: Duration = Duration::from_millis(5);

/// What is kept.
#[derive(Clone, Copy)]
pub(crate) struct Retention {
    pub(crate) races: Duration,
    pub(crate) rooms: Duration,
    pub(crate) bytes: Option<u64>,
}

pub(crate) struct Sweeper {
    retention: Retention,
    stage: Stage,
    unlogged: Swept,
    /// Whether the log has been told of a clock that is in doubt.
    has_warned: bool,
    /// Whether the store is over its cap with no replay left to delete.
    is_full: watch::Sender<bool>,
}

/// What is old goes first, since that may make space enough.
#[derive(Clone, Copy)]
enum Stage {
    Resting,
    Old(Sweep),
    Surplus(Sweep),
}

impl Sweeper {
    pub(crate) fn new(retention: Retention) -> Self {
        Self {
            retention,
            stage: Stage::Resting,
            unlogged: Swept::default(),
            has_warned: false,
            is_full: watch::Sender::new(false),
        }
    }

    pub(crate) fn is_full(&self) -> watch::Receiver<bool> {
        self.is_full.subscribe()
    }

    /// Starts a sweep or goes on with one, and says whether it is over. It blocks. One that fails
    /// is tried again with the next.
    pub(crate) fn step(&mut self, store: &dyn Store, now: SystemTime) -> bool {
        self.stage = self.try_step(store, now).unwrap_or_else(|error| {
            tracing::error!(%error, "can't delete old races");
            Stage::Resting
        });
        let is_over = matches!(self.stage, Stage::Resting);
        if is_over {
            self.log();
        }
        is_over
    }

    /// Sweeps again and again, until it is told to stop.
    pub(crate) async fn run(mut self, store: Arc<dyn Store>, closing: CancellationToken) {
        loop {
            let rest = match (self.stage, self.retention.bytes) {
                (Stage::Resting, None) => SWEEP_EVERY,
                (Stage::Resting, Some(_)) => CAPPED_SWEEP_EVERY,
                _ => STEP_EVERY,
            };
            if closing.run_until_cancelled(sleep(rest)).await.is_none() {
                return self.log();
            }
            let store = store.clone();
            let step = spawn_blocking(move || {
                self.step(&*store, SystemTime::now());
                self
            });
            let Ok(sweeper) = step.await else { return };
            self = sweeper;
        }
    }

    fn try_step(&mut self, store: &dyn Store, now: SystemTime) -> Result<Stage> {
        let mut sweep = match self.stage {
            Stage::Resting => self.plan(store, now)?,
            Stage::Old(sweep) | Stage::Surplus(sweep) => sweep,
        };
        let swept = store.sweep(&sweep)?;
        self.unlogged.races += swept.races;
        self.unlogged.surplus_races += swept.surplus_races;
        self.unlogged.rooms += swept.rooms;
        self.unlogged.damaged_rooms += swept.damaged_rooms;
        sweep.surplus_bytes = sweep.surplus_bytes.saturating_sub(swept.surplus_bytes);
        Ok(match (self.stage, self.retention.bytes) {
            (Stage::Surplus(_), _) if swept.more => Stage::Surplus(sweep),
            _ if swept.more => Stage::Old(sweep),
            (_, None) => Stage::Resting,
            (Stage::Surplus(_), Some(cap)) => {
                self.note_full(sweep.surplus_bytes > 0 && store.used_bytes()? > cap);
                Stage::Resting
            }
            (_, Some(cap)) => Stage::Surplus(Sweep {
                surplus_bytes: store.used_bytes()?.saturating_sub(cap),
                ..sweep
            }),
        })
    }

    fn plan(&mut self, store: &dyn Store, now: SystemTime) -> Result<Sweep> {
        let calendar = store.note_time(now)?;
        if let Some(days_ahead) = calendar.days_ahead().filter(|_| !self.has_warned) {
            tracing::warn!(
                days_ahead,
                "the clock has jumped, or the server was off. In case the clock is wrong, \
                 those days don't count towards deleting old races for another week"
            );
        }
        self.has_warned = calendar.days_ahead().is_some();
        let today = duration(calendar.age_from().saturating_mul(1000));
        let ago = |age| UNIX_EPOCH + today.saturating_sub(age);
        let Retention { races, rooms, .. } = self.retention;
        Ok(Sweep {
            races_before: ago(races),
            rooms_before: ago(rooms),
            unraced_before: ago(rooms.min(limits::KEEP_UNRACED)),
            surplus_bytes: 0,
        })
    }

    fn note_full(&self, is_full: bool) {
        if !self.is_full.send_replace(is_full) && is_full {
            tracing::warn!(
                "the database is over --max-disk-mb with no replay left to delete, \
                 so no new room can be opened"
            );
        }
    }

    fn log(&mut self) {
        let Swept { races, surplus_races, rooms, damaged_rooms, .. } =
            std::mem::take(&mut self.unlogged);
        if races + rooms + damaged_rooms > 0 {
            let keep_days = self.retention.races.as_secs() / (24 * 3600);
            tracing::info!(races, rooms, damaged_rooms, keep_days, "a sweep deleted what was old");
        }
        if surplus_races > 0 {
            tracing::warn!(
                replays = surplus_races,
                "the database reached --max-disk-mb, so the oldest replays were deleted"
            );
        }
    }
}
