//! How long hints take on the built-in gate levels. The benchmarks cannot reach them, since hints
//! are no part of the library.

use std::time::{Duration, Instant};

use crate::built_in::Shelf;
use crate::progress::{Progress, finish};
use crate::replay::Run;
use crate::rules::{Direction, Game, Level, SplitMix64, Turn};
use crate::solvers::puzzle::Effort;
use crate::solvers::route::hint;

/// Up to `steps` steps that mostly keep straight on, and never hit anything.
fn stray(level: &Level, steps: usize, random: &mut SplitMix64) -> Vec<Turn> {
    let mut game = Game::new(level.clone()).expect("a built-in level is valid");
    let mut turns = Vec::new();
    for _ in 0..20 * steps {
        let swerves = !turns.is_empty() && random.below(4) == 0;
        let direction = if swerves { Direction::ALL[random.below(4)] } else { game.heading() };
        if turns.len() < steps && game.can_step(direction) {
            game.step(direction);
            turns.push(Turn::new(direction, 1));
        }
    }
    turns
}

pub(super) fn print_times() {
    let mut random = SplitMix64::new(0);
    let starts: [(&str, bool, &[usize]); 3] = [
        ("at the start", true, &[0]),
        ("at the start, with no stored solution", false, &[0]),
        ("after random steps", false, &[3, 5, 10, 15, 20, 30, 40, 60]),
    ];
    for (name, has_solution, lengths) in starts {
        let (mut proved, mut asked, mut slowest) = (0, 0, Duration::ZERO);
        for entry in Shelf::Gate.levels() {
            let mut level = Level::built_in(entry.name).expect("it is listed");
            level.solution = level.solution.filter(|_| has_solution);
            for &steps in lengths {
                let run = Run::new(level.clone(), stray(&level, steps, &mut random));
                let began = Instant::now();
                let advice = finish(hint(&run, &Effort::until_cancelled(&Progress::default())));
                slowest = slowest.max(began.elapsed());
                proved += usize::from(advice.is_proved);
                asked += 1;
            }
        }
        println!("hints {name}: {proved} of {asked} proved, the slowest in {slowest:.1?}");
    }
}
