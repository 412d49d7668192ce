//! The computer's sound device. If there is none, or it fails, the game is silent.

#[cfg(any(windows, target_os = "macos"))]
mod native;
#[cfg(not(any(windows, target_os = "macos")))]
mod pulse;

use std::{sync::mpsc, thread};

#[cfg(any(windows, target_os = "macos"))]
use self::native as device;
#[cfg(not(any(windows, target_os = "macos")))]
use self::pulse as device;
use crate::sound::Sound;

/// A device that has stalled must not play a backlog of sounds once it wakes.
const WAITING: usize = 2;

/// Gives a function that plays a sound at a volume from 0 to 1, and never waits.
pub(crate) fn open() -> impl Fn(Sound, f32) {
    let (requests, queue) = mpsc::sync_channel(WAITING);
    let runtime = tokio::runtime::Handle::current();
    _ = thread::Builder::new().name("speaker".into()).spawn(move || {
        let _in_runtime = runtime.enter();
        device::play_all(&queue);
    });
    move |sound, volume| _ = requests.try_send((sound, volume))
}
