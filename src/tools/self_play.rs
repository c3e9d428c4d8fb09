//! Games of `hard` against itself, as samples to fit its network to.

use std::ops::Range;
use std::thread;

use super::arenas::uneven_arena;
use super::descent::{Sample, points_for};
use crate::progress::finish;
use crate::rules::{Direction, Game, SplitMix64};
use crate::solvers::rival::{Opinion, Rival, Skill};

/// The work for a move, which takes a millisecond or two.
const WORK: u64 = 100_000;
/// One step in so many is random, so that it also learns of positions that it would avoid.
const RANDOM_ONE_IN: usize = 25;
/// At these log odds a game is taken as decided.
const DECIDED: f32 = 6.0;
/// How much of a position's worth comes from what followed, and not from its own search.
const HINDSIGHT: f32 = 0.8;

struct Moment {
    opinion: Opinion,
    /// Whether a random step followed, so that the rest of the game tells nothing of it.
    went_astray: bool,
}

/// Plays a game on the arena of each seed, on all cores.
pub(super) fn samples(seeds: Range<u64>) -> Vec<Sample> {
    let threads = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        let start = |first: usize| {
            let seeds = seeds.clone().skip(first).step_by(threads);
            scope.spawn(|| seeds.flat_map(samples_of).collect::<Vec<Sample>>())
        };
        let workers: Vec<_> = (0..threads).map(start).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("a game ends")).collect()
    })
}

fn samples_of(seed: u64) -> Vec<Sample> {
    let (moments, mut points) = play(seed);
    let look_back = |moment: Moment| {
        let hindsight = if moment.went_astray { 0.0 } else { HINDSIGHT };
        points = hindsight * points + (1.0 - hindsight) * points_for(moment.opinion.log_odds);
        Sample { inputs: moment.opinion.inputs, points }
    };
    moments.into_iter().rev().map(look_back).collect()
}

/// The moments of a game, and the first seat's points.
fn play(seed: u64) -> (Vec<Moment>, f32) {
    let mut game = Game::new(uneven_arena(seed)).expect("an arena is valid");
    let mut rivals = [0, 1].map(|seat| Rival::new(Skill::Hard, seat, seed));
    let mut random = SplitMix64::new(!seed);
    let mut moments: Vec<Moment> = Vec::new();
    while game.outcome().is_none() {
        let chosen = rivals.each_mut().map(|rival| finish(rival.choose_with_work(&game, WORK)));
        let Some(opinion) = Opinion::of(&rivals, &game) else {
            game.tick(chosen);
            continue;
        };
        let directions = [0, 1].map(|seat| {
            let open: Vec<Direction> = game.snake_at(seat).open_ways().collect();
            let strays = !open.is_empty() && random.below(RANDOM_ONE_IN) == 0;
            if strays { open[random.below(open.len())] } else { chosen[seat] }
        });
        let log_odds = opinion.log_odds;
        moments.push(Moment { opinion, went_astray: directions != chosen });
        if log_odds.abs() > DECIDED {
            return (moments, points_for(log_odds));
        }
        game.tick(directions);
    }
    (moments, game.winning_seat().map_or(0.5, |seat| f32::from(seat == 0)))
}
