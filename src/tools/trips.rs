//! Sends the model players on many trips, and prints how they fare.

use std::error::Error;

use super::traveller::{Policy, SKILLS, Skill, Traveller};
use crate::progress::finish;
use crate::rules::{Game, Level};
use crate::solvers::trip::{grown, new_trip};

const FIELDS_AT_FIRST: usize = 32;
/// Each player makes so many trips on each seed, so that the seed's share of the luck can be told.
const TRIES: usize = 4;

#[derive(Clone, Copy, Debug, Default)]
struct TripResult {
    seconds: f64,
    /// Those that it came to, and those that were perfect.
    fields: f64,
    perfect: f64,
    score: f64,
}

/// A trip that outlasts `level` is played again on a longer one.
fn travel(
    level: &mut Level,
    skill: Skill,
    policy: Policy,
    luck: u64,
) -> Result<TripResult, Box<dyn Error>> {
    loop {
        let mut game = Game::new(level.clone())?;
        let mut player = Traveller::new(skill, policy, luck);
        let mut milliseconds = 0;
        while game.outcome().is_none() {
            milliseconds += game.wait_ms();
            player.play(&mut game);
        }
        let trip = game.trip().ok_or("it is no trip")?;
        if trip.lives() == 0 {
            return Ok(TripResult {
                seconds: milliseconds as f64 / 1000.0,
                fields: trip.index as f64 + 1.0,
                perfect: trip.perfect_fields() as f64,
                score: game.score() as f64,
            });
        }
        *level = finish(grown(level, 2 * trip.itinerary.legs.len()))?;
    }
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

fn variance(values: &[f64]) -> f64 {
    let mean = mean(values);
    values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (values.len() - 1) as f64
}

/// The 10th, 50th and 90th percentiles, and the greatest.
fn spread(mut values: Vec<f64>) -> String {
    values.sort_by(f64::total_cmp);
    let [low, middle, high, most] =
        [10, 50, 90, 100].map(|share| values[(values.len() - 1) * share / 100]);
    format!("{middle:.0} ({low:.0} to {high:.0}, at most {most:.0})")
}

/// The standard deviation of the seeds' own mean scores, once the luck of single tries is taken out.
fn luck_of_seeds(scores: &[f64]) -> f64 {
    let means: Vec<f64> = scores.chunks(TRIES).map(mean).collect();
    let within: Vec<f64> = scores.chunks(TRIES).map(variance).collect();
    (variance(&means) - mean(&within) / TRIES as f64).max(0.0).sqrt()
}

pub(super) fn print_figures(seeds: u64) -> Result<(), Box<dyn Error>> {
    let trips = (0..seeds).map(|seed| finish(new_trip(seed, FIELDS_AT_FIRST)));
    let mut levels: Vec<Level> = trips.collect::<Result<_, _>>()?;
    for skill in SKILLS {
        for policy in [Policy::Choose, Policy::Leave, Policy::Perfect] {
            let mut results: Vec<TripResult> = Vec::new();
            for luck in 0..levels.len() * TRIES {
                results.push(travel(&mut levels[luck / TRIES], skill, policy, luck as u64)?);
            }
            let all = |figure: fn(&TripResult) -> f64| -> Vec<f64> {
                results.iter().map(figure).collect()
            };
            let scores = all(|it| it.score);
            println!(
                "{} {policy:?}: mean score {:.0} ± {:.0}, seeds ± {:.0}; seconds {}; fields {}; {:.1} perfect",
                skill.name,
                mean(&scores),
                (variance(&scores) / scores.len() as f64).sqrt(),
                luck_of_seeds(&scores),
                spread(all(|it| it.seconds)),
                spread(all(|it| it.fields)),
                mean(&all(|it| it.perfect)),
            );
        }
    }
    Ok(())
}
