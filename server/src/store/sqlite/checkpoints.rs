//! Folds SQLite's log into its database on a thread of its own, since that waits for the disk.

use std::{
    io,
    sync::mpsc::{SyncSender, sync_channel},
    thread::{self, JoinHandle},
    time::Duration,
};

use rusqlite::Connection;

const EVERY: Duration = Duration::from_secs(1);

/// Dropping it waits for its connection to close. The senders go first, which ends the thread.
pub(super) struct Checkpoints {
    wake: SyncSender<()>,
    _running: SyncSender<()>,
    _thread: Joined,
}

impl Checkpoints {
    pub(super) fn start(db: Connection) -> io::Result<Self> {
        let ((wake, woken), (running, stopped)) = (sync_channel(1), sync_channel(0));
        let thread = thread::Builder::new().name("checkpoints".into()).spawn(move || {
            while woken.recv().is_ok() {
                // A failure here will show in a commit soon enough.
                _ = db.execute_batch("PRAGMA wal_checkpoint(PASSIVE)");
                _ = stopped.recv_timeout(EVERY);
            }
        })?;
        Ok(Self { wake, _running: running, _thread: Joined(Some(thread)) })
    }

    /// There will be a checkpoint soon.
    pub(super) fn written(&self) {
        _ = self.wake.try_send(());
    }
}

struct Joined(Option<JoinHandle<()>>);

impl Drop for Joined {
    fn drop(&mut self) {
        _ = self.0.take().map(JoinHandle::join);
    }
}
