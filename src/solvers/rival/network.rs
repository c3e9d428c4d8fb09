//! A small neural network, which turns the measures of two territories into the odds of a win.
//!
//! `cargo tool fit GAMES` prints a new `weights.json`, from games that `hard` plays against itself.

use std::array::from_fn;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::measures::{COUNT, Measures};

pub(crate) const WIDTH: usize = 32;
/// A lead means less the more floor is left: it is divided by the root of that plus this.
const FLOOR_OFFSET: f32 = 20.0;

pub(crate) static FITTED: LazyLock<Network> = LazyLock::new(|| {
    serde_json::from_str(include_str!("weights.json")).expect("a test plays a duel")
});

/// A number for each unit of the one hidden layer.
pub(crate) type Layer = [f32; WIDTH];

/// What the network is told of a position, for each measure.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Inputs {
    /// How far ahead the first snake is.
    pub(crate) leads: [f32; COUNT],
    /// How much there is for both.
    pub(crate) totals: [f32; COUNT],
}

impl Inputs {
    pub(super) fn of([mine, theirs]: [Measures; 2]) -> Self {
        let scale = lead_scale(mine.cells + theirs.cells);
        let [mine, theirs] = [mine, theirs].map(Measures::list);
        Self {
            leads: from_fn(|index| (mine[index] - theirs[index]) * scale),
            totals: from_fn(|index| (mine[index] + theirs[index]).sqrt() / 4.0 - 1.0),
        }
    }
}

pub(super) fn lead_scale(floor: f32) -> f32 {
    1.0 / (floor + FLOOR_OFFSET).sqrt()
}

/// Each unit sees the position from both sides, so that swapping the snakes only turns the sign.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub(crate) struct Network {
    pub(crate) leads: [Layer; COUNT],
    pub(crate) totals: [Layer; COUNT],
    pub(crate) biases: Layer,
    pub(crate) output: Layer,
}

impl Network {
    /// How strongly each unit fires for each snake.
    pub(crate) fn units(&self, inputs: &Inputs) -> [Layer; 2] {
        let lead = weighted([0.0; WIDTH], &self.leads, &inputs.leads);
        let total = weighted(self.biases, &self.totals, &inputs.totals);
        [1.0, -1.0].map(|sign| from_fn(|unit| (total[unit] + sign * lead[unit]).max(0.0)))
    }

    /// The logarithm of the odds that the first snake wins.
    pub(crate) fn log_odds(&self, [mine, theirs]: &[Layer; 2]) -> f32 {
        (0..WIDTH).map(|unit| self.output[unit] * (mine[unit] - theirs[unit])).sum()
    }
}

fn weighted(mut sums: Layer, weights: &[Layer; COUNT], inputs: &[f32; COUNT]) -> Layer {
    for (weights, input) in weights.iter().zip(inputs) {
        sums.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += weight * input);
    }
    sums
}
