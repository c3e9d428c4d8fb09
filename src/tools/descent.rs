//! Fits the duel's network to samples, by gradient descent with Adam's rule.

use crate::rules::SplitMix64;
use crate::solvers::rival::network::{Inputs, Network, WIDTH};

const EPOCHS: usize = 30;
const BATCH: usize = 256;
/// The size of a step, which falls evenly to nothing.
const FIRST_RATE: f32 = 0.01;

#[derive(Clone, Copy, Debug)]
pub(super) struct Sample {
    pub(super) inputs: Inputs,
    /// The share of a point that the first snake can expect.
    pub(super) points: f32,
}

pub(super) fn points_for(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

pub(super) fn fitted(samples: &[Sample]) -> Network {
    let mut random = SplitMix64::new(0);
    let mut network = Network::default();
    weights(&mut network).for_each(|weight| *weight = random.below(1000) as f32 / 2000.0 - 0.25);
    // For each weight, running means of its slope and of the square of that.
    let mut means = vec![(0.0, 0.0); weights(&mut network).count()];
    let steps = EPOCHS * samples.len() / BATCH;
    for step in 0..steps {
        let mut slopes = Network::default();
        for _ in 0..BATCH {
            add_slopes(&network, &samples[random.below(samples.len())], &mut slopes);
        }
        let rate = FIRST_RATE * (1.0 - step as f32 / steps as f32);
        let pairs = weights(&mut network).zip(weights(&mut slopes));
        for ((weight, &mut slope), (mean, mean_square)) in pairs.zip(&mut means) {
            *mean += 0.1 * (slope - *mean);
            *mean_square += 0.01 * (slope * slope - *mean_square);
            *weight -= rate * *mean / (f32::sqrt(*mean_square) + 1e-6);
        }
    }
    network
}

fn weights(network: &mut Network) -> impl Iterator<Item = &mut f32> {
    let Network { leads, totals, biases, output } = network;
    leads.iter_mut().chain(totals).chain([biases, output]).flatten()
}

/// Adds how fast the sample's cross-entropy grows with each weight.
fn add_slopes(network: &Network, sample: &Sample, slopes: &mut Network) {
    let units = network.units(&sample.inputs);
    let error = points_for(network.log_odds(&units)) - sample.points;
    for unit in 0..WIDTH {
        let [mine, theirs] = [units[0][unit], units[1][unit]];
        slopes.output[unit] += error * (mine - theirs);
        let [up, down] =
            [mine, theirs].map(|it| f32::from(it > 0.0) * error * network.output[unit]);
        slopes.biases[unit] += up - down;
        for (layer, lead) in slopes.leads.iter_mut().zip(sample.inputs.leads) {
            layer[unit] += (up + down) * lead;
        }
        for (layer, total) in slopes.totals.iter_mut().zip(sample.inputs.totals) {
            layer[unit] += (up - down) * total;
        }
    }
}

#[test]
fn a_network_fitted_to_a_few_games_agrees_with_their_results() {
    let samples = super::self_play::samples(0..6);
    let network = fitted(&samples);
    let is_right = |sample: &&Sample| {
        (network.log_odds(&network.units(&sample.inputs)) > 0.0) == (sample.points > 0.5)
    };
    assert!(samples.len() > 50);
    assert!(samples.iter().filter(is_right).count() * 10 > samples.len() * 8);
}
