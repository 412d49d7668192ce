//! A network in real numbers, and gradient descent on it.

use std::array;

use crate::{
    fair::{
        features::{FEATURES, families},
        network::{DIRECT, Network, ONE, Sum, THUMB, UNITS, logistic, real},
        thumb::rules_of_thumb,
    },
    random::Random,
};

const BATCH: usize = 256;

type Row = [f32; UNITS];

/// A position, and what it should be judged to be worth.
pub(super) struct Example {
    pub(super) features: Vec<u16>,
    pub(super) stock_left: u8,
    pub(super) chance: f32,
}

pub(super) struct Learner {
    weights: Vec<Row>,
    families: Vec<Family>,
}

impl Learner {
    pub(super) fn new(random: &mut Random) -> Self {
        let rows = rules_of_thumb().rows.into_iter();
        let mut weights: Vec<Row> =
            rows.map(|row| row.0.map(|weight| real(weight.into()))).collect();
        for (index, row) in weights.iter_mut().enumerate() {
            let spread = if index < FEATURES { 0.05 } else { 0.02 };
            row[DIRECT + 1..].fill_with(|| (random.below(2001) as f32 / 1000.0 - 1.0) * spread);
        }
        let singles = (0..weights.len()).map(|row| vec![row]);
        let outputs = (FEATURES..weights.len()).collect();
        let family = |rows| Family { rows, mean: [0.0; UNITS], square: [1e-3; UNITS] };
        Self { families: singles.chain(families()).chain([outputs]).map(family).collect(), weights }
    }

    pub(super) fn network(&self) -> Network {
        let rows = self.weights.iter().map(|row| Sum(row.map(whole))).collect();
        Network { rows, calibration: [0.0, 1.0].map(whole) }
    }

    /// Takes one step, on a batch that is drawn from the examples.
    pub(super) fn learn(&mut self, examples: &[&Example], rate: f32, random: &mut Random) {
        let mut gradient = vec![[0.0; UNITS]; self.weights.len()];
        for _ in 0..BATCH {
            self.add_gradient(examples[random.below(examples.len())], &mut gradient);
        }
        self.descend(&gradient, rate);
    }

    /// The gradient of the cross-entropy.
    fn add_gradient(&self, example: &Example, gradient: &mut [Row]) {
        let features = example.features.iter().map(|&feature| usize::from(feature));
        let sum =
            features.clone().fold([0.0; UNITS], |sum, feature| add(&sum, &self.weights[feature]));
        let stage = FEATURES + usize::from(example.stock_left);
        let output = &self.weights[stage];
        let hidden: f32 = (DIRECT + 1..UNITS).map(|unit| sum[unit].max(0.0) * output[unit]).sum();
        let error = (logistic(sum[DIRECT] + hidden) - example.chance) / BATCH as f32;

        let mut back: Row =
            array::from_fn(|unit| if sum[unit] > 0.0 { error * output[unit] } else { 0.0 });
        (back[THUMB], back[DIRECT]) = (0.0, error);
        features.for_each(|feature| gradient[feature] = add(&gradient[feature], &back));
        (DIRECT + 1..UNITS).for_each(|unit| gradient[stage][unit] += error * sum[unit].max(0.0));
    }

    fn descend(&mut self, gradient: &[Row], rate: f32) {
        for Family { rows, mean, square } in &mut self.families {
            let gradient = rows.iter().fold([0.0; UNITS], |sum, &row| add(&sum, &gradient[row]));
            // The small terms keep an unused weight's means out of the slow, subnormal range.
            *mean = array::from_fn(|unit| 0.9 * mean[unit] + 0.1 * gradient[unit] + 1e-20);
            *square = array::from_fn(|unit| {
                0.995 * square[unit] + 0.005 * gradient[unit] * gradient[unit] + 1e-20
            });
            let step = array::from_fn(|unit| -rate * mean[unit] / (square[unit].sqrt() + 1e-3));
            rows.iter().for_each(|&row| self.weights[row] = add(&self.weights[row], &step));
        }
    }
}

fn add(sum: &Row, row: &Row) -> Row {
    array::from_fn(|unit| sum[unit] + row[unit])
}

/// Rows that take a step together, with Adam's running means of their gradient and its square.
struct Family {
    rows: Vec<usize>,
    mean: Row,
    square: Row,
}

pub(super) fn whole(weight: f32) -> i16 {
    (weight * ONE as f32).round() as i16
}
