//! The solver on levels with tiles.

use super::{brute_force, fill, likely_tiled_level, random_tiled_level, verdict, wins, with_entry};
use crate::clock;
use crate::progress::{Progress, finish};
use crate::rules::testing::turns;
use crate::rules::{Cell, Direction, Entry, Field, Level, MAX_SIDE, Rules, SplitMix64, Terrain};
use crate::solvers::puzzle::grade::Survey;
use crate::solvers::puzzle::solve::Solution;
use crate::solvers::puzzle::{
    Difficulty, Effort, Recipe, TileKind, TileSet, Verdict, generate, solve,
};

/// Whether there is a solution. Either answer is checked in the game.
fn is_solvable(level: &Level, threads: usize) -> bool {
    match verdict(level, threads) {
        Verdict::Solved(Solution { start, turns }) => {
            assert!(wins(level, start, &turns), "{}", level.map());
            true
        }
        Verdict::Unsolvable => {
            assert!(!brute_force(level), "{:?}\n{}", level.entry(), level.map());
            false
        }
        Verdict::Unknown => panic!("no verdict from {:?} on\n{}", level.entry(), level.map()),
    }
}

fn with_all_tiles(cols: usize, rows: usize, seed: u64) -> Level {
    let difficulty = Difficulty::Medium;
    finish(generate(&Recipe {
        cols,
        rows,
        difficulty,
        seed,
        unbeatable: false,
        tiles: TileSet::ALL,
    }))
    .unwrap()
}

/// `level` with one cell inside its outer wall made into something else.
fn changed(level: &Level, case: usize, dice: &mut SplitMix64) -> Level {
    let mut level = level.clone();
    let cell =
        Cell::new(1 + dice.below(level.field.rows() - 2), 1 + dice.below(level.field.cols() - 2));
    let arrow = Terrain::one_way(Direction::ALL[dice.below(4)]);
    level.field.set(
        cell,
        [Terrain::Floor, Terrain::Obstacle, Terrain::Key, Terrain::Door, Terrain::Bridge, arrow]
            [case % 6],
    );
    level
}

#[test]
fn agrees_with_brute_force() {
    let mut dice = SplitMix64::new(5);
    let mut solvable_with = [0; TileKind::ALL.len()];
    for case in 0..12_000 {
        let make = if case % 3 == 0 { likely_tiled_level } else { random_tiled_level };
        let level = make(6, &mut dice);
        if is_solvable(&level, 1 + usize::from(case % 16 == 0)) {
            let missing = TileSet::ALL.missing_from(&level.field);
            for kind in TileKind::ALL {
                solvable_with[kind as usize] += usize::from(!missing.contains(kind));
            }
        }
    }
    assert!(solvable_with.iter().all(|&count| count >= 200), "{solvable_with:?} is not a fair mix");
}

#[test]
fn agrees_with_brute_force_on_generated_levels_and_near_misses() {
    let mut dice = SplitMix64::new(6);
    for seed in 0..10 {
        let generated = with_all_tiles(8, 7, seed);
        assert!(is_solvable(&generated, 1));
        for case in 0..60 {
            let mut level = changed(&generated, case, &mut dice);
            level.set_entry(if case % 5 == 0 { Entry::Free } else { level.entry() });
            is_solvable(&level, 1);
        }
    }
}

#[test]
fn each_tile_can_make_or_break_a_level() {
    for (map, moves) in [
        ("H1W1.", Some("R")),
        ("WW.. H.+. WW.W", Some("R U L D")),
        ("H.^ W..", Some("R D R U")),
        ("H.D WK.", Some("R D R U")),
        ("H.E W..", Some("R D R U")),
        ("H<.", None),
        ("HDK", None),
        ("HE.", None),
        ("H+.", None),
    ] {
        let found = match verdict(&fill(map), 1) {
            Verdict::Solved(solution) => Some(solution.turns),
            _ => None,
        };
        assert_eq!(found, moves.map(turns), "{map}");
    }
}

#[test]
fn a_free_start_is_on_plain_floor() {
    assert!(is_solvable(&fill(".KD"), 1));
    assert!(!is_solvable(&fill("K.D"), 1));
}

#[test]
fn a_search_that_may_not_run_proves_nothing() {
    let late = Effort {
        threads: 1,
        deadline: Some(clock::now()),
        progress: &Progress::default(),
        is_lavish: false,
    };
    assert_eq!(finish(solve(&fill("H.E W.."), &late)), Verdict::Unknown);
}

#[test]
fn a_field_of_the_greatest_width_is_solved() {
    let mut level = Level::new(Rules::Fill, Field::open(100, MAX_SIDE).unwrap(), Entry::Free);
    level.field.set(Cell::new(0, 1), Terrain::Key);
    level.field.set(Cell::new(50, 1), Terrain::Door);
    assert!(is_solvable(&with_entry(&level, Entry::Start(Cell::new(0, 0))), 2));
}

#[test]
fn looking_further_than_a_glance_loses_no_solution_on_larger_boards() {
    let mut dice = SplitMix64::new(8);
    for seed in 0..2 {
        let generated = with_all_tiles(20, 16, seed);
        let inside = generated
            .topology()
            .leads_to(generated.entry().gate().unwrap(), generated.inward().unwrap());
        assert!(is_solvable(&with_entry(&generated, Entry::Picked(inside.unwrap())), 1));
        assert!(is_solvable(&with_entry(&generated, Entry::Free), 1));
        for case in 0..60 {
            let level = changed(&generated, case, &mut dice);
            let is_filled =
                level.validate().is_ok() && Survey::of(&level, u64::MAX).unwrap().reach == 1.0;
            assert_eq!(
                matches!(verdict(&level, 1), Verdict::Solved(_)),
                is_filled,
                "{}",
                level.map()
            );
        }
    }
}
