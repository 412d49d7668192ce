//! Secrets. Their `Debug` shows nothing, so they can't reach a log by accident.

use std::{fmt, str::FromStr};

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

/// Proof of who holds a seat: 128 random bits, written as 32 hex digits.
///
/// The client draws it, so a `hello` that is repeated after a lost reply finds the same seat.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SeatToken(u128);

impl SeatToken {
    /// Draws a token. The generator must be unpredictable.
    pub fn random(rng: &mut impl Rng) -> Self {
        Self(rng.random())
    }

    /// The secret itself.
    pub fn to_bytes(self) -> [u8; 16] {
        self.0.to_be_bytes()
    }
}

impl fmt::Display for SeatToken {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}

impl fmt::Debug for SeatToken {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("SeatToken(..)")
    }
}

impl FromStr for SeatToken {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let plain = text.len() == 32 && text.bytes().all(|byte| byte.is_ascii_hexdigit());
        let bits = u128::from_str_radix(text, 16).ok().filter(|_| plain);
        bits.map(Self).ok_or("a seat token is 32 hex digits")
    }
}

spider_engine::serde_as_text!(SeatToken);

/// A room's password.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Password(String);

impl Password {
    /// Takes a password as it was typed. Blank text is no password.
    pub fn new(text: &str) -> Option<Self> {
        Some(Self(text.into())).filter(|password| !password.expose().is_empty())
    }

    /// The secret itself, without the surrounding spaces that phone keyboards add.
    pub fn expose(&self) -> &str {
        self.0.trim()
    }
}

impl fmt::Debug for Password {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Password(..)")
    }
}
