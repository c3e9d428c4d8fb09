use super::{brute_force, verdict, wins};
use crate::progress::finish;
use crate::puzzle::generate::GenerateError;
use crate::puzzle::grade::Survey;
use crate::puzzle::{Difficulty, Recipe, TileSet, Verdict, generate, grade};

fn recipe(cols: usize, rows: usize, difficulty: Difficulty) -> Recipe {
    Recipe { cols, rows, difficulty, seed: 1, unbeatable: false, tiles: TileSet::NONE }
}

#[test]
fn a_level_has_its_size_a_gate_and_a_solution() {
    for (cols, rows) in [(2, 2), (3, 2), (2, 9), (5, 5), (40, 3), (9, 7)] {
        let level = finish(generate(&recipe(cols, rows, Difficulty::Medium))).unwrap();
        assert_eq!((level.field.cols(), level.field.rows()), (cols + 2, rows + 2));
        assert_eq!(level.problem(), None);
        assert!(wins(&level, level.entry.gate().unwrap(), level.solution.as_ref().unwrap()));
    }
}

#[test]
fn a_level_has_the_difficulty_asked_for() {
    for side in [10, 16] {
        for difficulty in Difficulty::ALL {
            let level = finish(generate(&recipe(side, side, difficulty))).unwrap();
            assert_eq!(grade(&level).unwrap().difficulty, difficulty, "{side}");
        }
    }
}

#[test]
fn the_seed_decides_the_level() {
    let field =
        |seed| finish(generate(&Recipe { seed, ..recipe(9, 9, Difficulty::Easy) })).unwrap().field;
    assert_eq!(field(7), field(7));
    assert_ne!(field(7), field(8));
}

#[test]
fn an_unbeatable_level_looks_sound_and_has_no_solution() {
    for side in [2, 3, 6, 9] {
        let recipe = Recipe { unbeatable: true, ..recipe(side, side, Difficulty::Medium) };
        let level = finish(generate(&recipe)).unwrap();
        assert_eq!((level.problem(), &level.solution), (None, &None));
        assert!(!brute_force(&level));
        assert_eq!(verdict(&level, 1), Verdict::Unsolvable);
        assert!(side < 6 || Survey::of(&level, u64::MAX).unwrap().reach >= 0.6);
    }
}

#[test]
fn a_size_out_of_range_is_refused() {
    for (cols, rows) in [(1, 5), (5, 0), (41, 5), (usize::MAX, usize::MAX)] {
        let refusal = finish(generate(&recipe(cols, rows, Difficulty::Easy)));
        assert_eq!(refusal, Err(GenerateError::Size { cols, rows }));
    }
}
