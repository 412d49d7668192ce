//! Judges a position from its features. It works in whole numbers, so every platform agrees.

use std::{array, sync::OnceLock};

use spider_engine::{STOCK_ROWS, Suits};

use super::features::FEATURES;

pub(super) const UNITS: usize = 32;
/// The unit that adds up the rules of thumb. It is no part of the chance, and is not trained.
pub(super) const THUMB: usize = 0;
/// The unit that goes straight to the output. Those after it are cut off at zero, and weighted.
pub(super) const DIRECT: usize = 1;
/// Each count of rows in the stock has an output layer of its own.
pub(super) const STAGES: usize = STOCK_ROWS + 1;
/// Weights and scores are in this fraction of a unit.
pub(super) const ONE: i32 = 256;

/// The sum of some features' weights.
#[derive(Clone, Copy)]
pub(super) struct Sum(pub(super) [i16; UNITS]);

impl Sum {
    pub(super) const ZERO: Self = Self([0; UNITS]);

    #[inline(always)]
    pub(super) fn add(&mut self, other: &Self) {
        self.0 = array::from_fn(|unit| self.0[unit].wrapping_add(other.0[unit]));
    }

    #[inline(always)]
    pub(super) fn subtract(&mut self, other: &Self) {
        self.0 = array::from_fn(|unit| self.0[unit].wrapping_sub(other.0[unit]));
    }
}

/// What a network makes of a position.
#[derive(Clone, Copy)]
pub(super) struct Score {
    /// Of winning.
    pub(super) log_odds: i32,
    pub(super) thumb: i32,
}

/// A row of weights for each feature, and then one for each stage's output.
pub(super) struct Network {
    pub(super) rows: Vec<Sum>,
    /// What to add to the log of the odds, after multiplying it by what, for the strongest
    /// player. The network learns from a quicker one.
    pub(super) calibration: [i16; 2],
}

/// What `spider-tools coach train` made, for each suit count. A page fetches one when it is wanted.
#[cfg(not(target_arch = "wasm32"))]
const BUILT_IN: &[&[u8]] = &[
    include_bytes!("../../weights/1.bin"),
    include_bytes!("../../weights/2.bin"),
    include_bytes!("../../weights/4.bin"),
];
#[cfg(target_arch = "wasm32")]
const BUILT_IN: &[&[u8]] = &[];
const FILE_BYTES: usize = 2 * ((FEATURES + STAGES) * UNITS + 2);

static SHIPPED: [OnceLock<Network>; Suits::ALL.len()] = [const { OnceLock::new() }; _];

/// The file in `weights/` that the fair player needs, until [`give_weights`] has had it.
pub fn missing_weights(suits: Suits) -> Option<String> {
    Network::shipped(suits).is_none().then(|| format!("{}.bin", suits.count()))
}

/// Says whether the file is whole.
pub fn give_weights(suits: Suits, file: &[u8]) -> bool {
    let is_whole = file.len() == FILE_BYTES;
    if is_whole {
        SHIPPED[index_of(suits)].get_or_init(|| Network::from_bytes(file));
    }
    is_whole
}

fn index_of(suits: Suits) -> usize {
    suits.count().ilog2() as usize
}

impl Network {
    pub(super) fn shipped(suits: Suits) -> Option<&'static Self> {
        let (shipped, file) = (&SHIPPED[index_of(suits)], BUILT_IN.get(index_of(suits)));
        file.map(|file| shipped.get_or_init(|| Self::from_bytes(file))).or(shipped.get())
    }

    /// Reads the rows and then the calibration, as little-endian numbers.
    fn from_bytes(bytes: &[u8]) -> Self {
        let (rows, rest) = bytes.as_chunks::<2>().0.as_chunks::<UNITS>();
        Self {
            rows: rows.iter().map(|row| Sum(row.map(i16::from_le_bytes))).collect(),
            calibration: array::from_fn(|index| i16::from_le_bytes(rest[index])),
        }
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let numbers = self.rows.iter().flat_map(|row| row.0).chain(self.calibration);
        numbers.flat_map(i16::to_le_bytes).collect()
    }

    /// The strongest player's chance, for the log of the odds in a score.
    pub(super) fn chance(&self, log_odds: i32) -> f32 {
        let [offset, slope] = self.calibration.map(|number| real(number.into()));
        logistic(offset + slope * real(log_odds))
    }

    #[inline(always)]
    pub(super) fn score(&self, sum: &Sum, stock_left: u8) -> Score {
        let output = &self.rows[FEATURES + usize::from(stock_left)];
        let terms = sum.0.iter().zip(&output.0);
        let hidden: i32 =
            terms.map(|(&unit, &weight)| i32::from(unit.max(0)) * i32::from(weight)).sum();
        Score { log_odds: i32::from(sum.0[DIRECT]) + hidden / ONE, thumb: sum.0[THUMB].into() }
    }
}

pub(super) fn real(number: i32) -> f32 {
    number as f32 / ONE as f32
}

/// The chance for a log of the odds. It avoids `exp`, whose last bits differ between platforms.
pub(super) fn logistic(log_odds: f32) -> f32 {
    let odds = (0..10).fold(1.0 + log_odds.abs().min(30.0) / 1024.0, |power: f32, _| power * power);
    if log_odds < 0.0 { 1.0 / (1.0 + odds) } else { odds / (1.0 + odds) }
}
