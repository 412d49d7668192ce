//! Lets a busy server's thread sleep through the wait for the next commit.
//!
//! No move can be answered before then, and waking for each as it comes costs more than the move.

use std::{cell::Cell, thread, time::Duration};

use tokio::time::{Instant, sleep_until};

/// How long before the commit the thread wakes, to take in all that has come.
const READING: Duration = Duration::from_millis(1);

thread_local! {
    static RESTS_UNTIL: Cell<Option<Instant>> = const { Cell::new(None) };
}

/// For the `on_thread_park` of a runtime that has one thread, and runs only a server.
#[doc(hidden)]
pub fn rest_between_commits() {
    if let Some(until) = RESTS_UNTIL.take() {
        thread::sleep(until - Instant::now());
    }
}

pub(super) async fn wait_for_commit(due: Instant) {
    if due > Instant::now() {
        RESTS_UNTIL.set(due.checked_sub(READING));
        sleep_until(due).await;
    }
}
