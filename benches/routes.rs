//! Times the gate solver on one thread: `cargo bench --bench routes [-- NAME]`.

#[expect(dead_code, reason = "it needs only a part of what the benchmarks share")]
mod support;

use std::time::Duration;

use snakefield::{
    Cell, Entry, Level, Rules, SolveOptions, SolveStatus, Terrain, create_field, solve_level,
};
use support::{is_wanted, milliseconds, percentile};

const ARROWS: [Terrain; 4] =
    [Terrain::OneWayRight, Terrain::OneWayDown, Terrain::OneWayLeft, Terrain::OneWayUp];

/// Knuth's linear congruential generator.
struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % bound
    }
}

/// The milliseconds of CPU that `work` takes, which a busy machine does not stretch. Where Linux
/// does not tell, those on the clock.
fn cpu_milliseconds(work: impl FnOnce()) -> f64 {
    let so_far = || -> Option<f64> {
        // Yielding brings the count up to date.
        std::thread::yield_now();
        let counts = std::fs::read_to_string("/proc/thread-self/schedstat").ok()?;
        Some(counts.split(' ').next()?.parse::<f64>().ok()? / 1e6)
    };
    let before = so_far();
    let on_the_clock = milliseconds(work);
    so_far().zip(before).map_or(on_the_clock, |(after, before)| after - before)
}

fn gate_levels() -> Vec<Level> {
    let levels = Level::built_in_names().filter_map(Level::built_in);
    levels.filter(|level| level.rules == Rules::Gate && level.solution.is_some()).collect()
}

fn within(seconds: u64) -> SolveOptions {
    let mut options = SolveOptions::default();
    options.time_limit = Some(Duration::from_secs(seconds));
    options
}

/// The solver does not look at a level's solution.
fn proofs() {
    let mut times: Vec<f64> = Vec::new();
    let mut proved = 0;
    let mut turns = 0;
    let mut stored_turns = 0;
    for level in gate_levels() {
        times.push(cpu_milliseconds(|| {
            let answer = solve_level(&level, &within(10)).expect("a gate level");
            proved += usize::from(answer.status == SolveStatus::Solved);
            turns += answer.run.expect("a route").turns().len();
        }));
        stored_turns += level.solution.map_or(0, |solution| solution.len());
    }
    println!(
        "proofs: {proved} of {} levels, the slowest in {:.0} ms; {turns} turns, and {stored_turns} stored",
        times.len(),
        percentile(times.clone(), 1.0)
    );
}

/// A square floor, and the percentages of it that are obstacles and one-ways.
#[derive(Clone, Copy, Debug)]
struct Floor {
    side: usize,
    obstacles: usize,
    one_ways: usize,
}

/// The way in is kept clear, for a depth that lets it out among any obstacles.
fn random_level(floor: Floor, dice: &mut Dice) -> Level {
    let side = floor.side;
    let gate = Cell::new(0, 1 + dice.below(side));
    let mut cells: Vec<Cell> =
        (0..side * side).map(|index| Cell::new(1 + index / side, 1 + index % side)).collect();
    cells.retain(|&cell| cell.col != gate.col || cell.row > 10);
    let mut pick = |percent: usize| -> Vec<Cell> {
        let count = side * side * percent / 100;
        (0..count).map(|_| cells.swap_remove(dice.below(cells.len()))).collect()
    };
    let mut field =
        create_field(side + 2, side + 2, &pick(floor.obstacles)).expect("a valid field");
    for (cell, &arrow) in pick(floor.one_ways).into_iter().zip(ARROWS.iter().cycle()) {
        field.set(cell, arrow);
    }
    Level::new(Rules::Gate, field, Entry::Gate(gate))
}

fn fields(floor: Floor, count: u64, seconds: u64) {
    let mut gaps: Vec<f64> = Vec::new();
    for seed in 0..count {
        let level = random_level(floor, &mut Dice(seed));
        let mut answer = None;
        let cpu = cpu_milliseconds(|| answer = solve_level(&level, &within(seconds)).ok());
        let answer = answer.expect("a gate level");
        let bound = answer.upper_bound.expect("a bound");
        let run = answer.run.expect("a route");
        let length = run.play().expect("a legal route").length();
        gaps.push(100.0 * (bound - length) as f64 / bound as f64);
        println!(
            "  seed {seed}: {length} of {bound}, {} turns, {cpu:.0} ms of CPU",
            run.turns().len()
        );
    }
    println!(
        "{floor:?} in {seconds} s: short of the bound by {:.2}% at the median, and {:.2}% at most",
        percentile(gaps.clone(), 0.5),
        percentile(gaps, 1.0)
    );
}

fn main() {
    let benchmarks: [(&str, fn()); 5] = [
        ("proofs", proofs),
        ("fields", || fields(Floor { side: 100, obstacles: 10, one_ways: 0 }, 10, 2)),
        ("dense", || fields(Floor { side: 60, obstacles: 30, one_ways: 0 }, 10, 3)),
        ("one-ways", || fields(Floor { side: 60, obstacles: 0, one_ways: 10 }, 10, 3)),
        ("big", || fields(Floor { side: 1000, obstacles: 10, one_ways: 0 }, 1, 20)),
    ];
    benchmarks.into_iter().filter(|(name, _)| is_wanted(name)).for_each(|(_, run)| run());
}
