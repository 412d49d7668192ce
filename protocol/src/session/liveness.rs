//! The timing of a connection: when to ping it, give it up, and try another.

use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{SeatToken, limits};

/// The silence after which a connection is pinged.
const PING_AFTER: Duration = Duration::from_secs(5);
/// A busy connection is pinged this often, only to keep the delay and the clock fresh.
const PING_EVERY: Duration = Duration::from_secs(20);
/// Silence for this long after a ping means that the connection is dead.
const PONG_WITHIN: Duration = Duration::from_secs(5);
const FIRST_RETRY: Duration = Duration::from_millis(250);
const SLOWEST_RETRY: Duration = Duration::from_secs(2);

pub(super) enum Due {
    Retry,
    Ping(u64),
    GiveUp,
}

/// What it is waiting for.
#[derive(Clone, Copy)]
enum Wait {
    Retry,
    Welcome,
    NextPing,
    AnySound,
}

#[derive(Clone)]
pub(super) struct Liveness {
    timer: Option<(Duration, Wait)>,
    pinged: Option<Duration>,
    retry_after: Duration,
    jitter: ChaCha8Rng,
    delay: Option<Duration>,
    least_delay: Option<Duration>,
}

impl Liveness {
    /// The token seeds the jitter: it differs between clients, and repeats in a simulation.
    pub(super) fn new(now: Duration, token: SeatToken) -> Self {
        let mut seed = [0; 32];
        seed[..16].copy_from_slice(&token.to_bytes());
        Self {
            timer: Some((now + limits::HANDSHAKE, Wait::Welcome)),
            pinged: None,
            retry_after: FIRST_RETRY,
            jitter: ChaCha8Rng::from_seed(seed),
            delay: None,
            least_delay: None,
        }
    }

    pub(super) fn deadline(&self) -> Option<Duration> {
        self.timer.map(|(deadline, _)| deadline)
    }

    pub(super) fn delay(&self) -> Option<Duration> {
        self.delay
    }

    pub(super) fn least_delay(&self) -> Duration {
        self.least_delay.unwrap_or_default()
    }

    pub(super) fn handle_timeout(&mut self, now: Duration) -> Option<Due> {
        let (_, wait) = self.timer.take_if(|&mut (deadline, _)| deadline <= now)?;
        Some(match wait {
            Wait::Retry => {
                self.await_welcome(now + limits::HANDSHAKE);
                Due::Retry
            }
            Wait::NextPing => {
                self.timer = Some((now + PONG_WITHIN, Wait::AnySound));
                self.pinged = Some(now);
                Due::Ping(now.as_micros() as u64)
            }
            Wait::Welcome | Wait::AnySound => Due::GiveUp,
        })
    }

    pub(super) fn await_welcome(&mut self, until: Duration) {
        self.timer = Some((until, Wait::Welcome));
    }

    /// Pings at once, so that the delay is known before any race starts.
    pub(super) fn welcomed(&mut self, now: Duration) {
        self.timer = Some((now, Wait::NextPing));
        (self.pinged, self.least_delay) = (None, None);
    }

    pub(super) fn heard(&mut self, now: Duration) {
        if let (Some((_, Wait::AnySound | Wait::NextPing)), Some(pinged)) =
            (self.timer, self.pinged)
        {
            self.timer = Some(((now + PING_AFTER).min(pinged + PING_EVERY), Wait::NextPing));
        }
    }

    /// Only a pong resets the back-off, or a server that welcomes and then fails would be hammered.
    pub(super) fn pong(&mut self, now: Duration, sent: u64) {
        let delay = now.saturating_sub(Duration::from_micros(sent));
        self.delay = Some(delay);
        self.least_delay = Some(self.least_delay.map_or(delay, |least| least.min(delay)));
        self.retry_after = FIRST_RETRY;
    }

    /// The jitter keeps everyone who was cut off together from returning together.
    pub(super) fn back_off(&mut self, now: Duration) {
        let wait = self.retry_after.mul_f64(self.jitter.random_range(0.5..1.0));
        self.timer = Some((now + wait, Wait::Retry));
        self.retry_after = (2 * self.retry_after).min(SLOWEST_RETRY);
        self.delay = None;
    }

    pub(super) fn stop(&mut self) {
        self.timer = None;
    }
}
