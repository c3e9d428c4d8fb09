use super::{brute_force, verdict, wins};
use crate::progress::finish;
use crate::rules::{Level, Terrain};
use crate::solvers::puzzle::generate::GenerateError;
use crate::solvers::puzzle::grade::Survey;
use crate::solvers::puzzle::{Difficulty, Recipe, TileKind, TileSet, Verdict, generate, grade};

fn recipe(cols: usize, rows: usize, difficulty: Difficulty) -> Recipe {
    Recipe { cols, rows, difficulty, seed: 1, unbeatable: false, tiles: TileSet::NONE }
}

#[test]
fn a_level_has_its_size_a_gate_and_a_solution() {
    for (cols, rows) in [(2, 2), (3, 2), (2, 9), (5, 5), (40, 3), (9, 7)] {
        let level = finish(generate(&recipe(cols, rows, Difficulty::Medium))).unwrap();
        assert_eq!((level.field.cols(), level.field.rows()), (cols + 2, rows + 2));
        assert_eq!(level.problem(), None);
        assert!(wins(&level, level.entry().gate().unwrap(), level.solution.as_ref().unwrap()));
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

/// Whether the stored solution wins when the tiles that `is_removed` names are plain floor.
fn wins_without(level: &Level, is_removed: impl Fn(Terrain) -> bool) -> bool {
    let mut level = level.clone();
    for cell in level.field.cells() {
        if level.field.get(cell).is_some_and(&is_removed) {
            level.field.set(cell, Terrain::Floor);
        }
    }
    wins(&level, level.entry().gate().unwrap(), level.solution.as_ref().unwrap())
}

#[test]
fn a_level_has_just_the_tiles_asked_for_and_its_solution_needs_each() {
    let singles = TileKind::ALL.map(|kind| TileSet::from_iter([kind]));
    for tiles in singles.into_iter().chain([TileSet::ALL]) {
        let recipe = Recipe { tiles, ..recipe(10, 9, Difficulty::Medium) };
        let level = finish(generate(&recipe)).unwrap();
        let missing = TileSet::ALL.missing_from(&level.field);
        assert!(
            TileKind::ALL.iter().all(|&kind| missing.contains(kind) != tiles.contains(kind)),
            "{}",
            level.map()
        );
        assert_eq!(level.problem(), None);
        assert!(wins_without(&level, |_| false));
        for &tile in
            level.field.terrain().iter().filter(|&&tile| tile.is_tile() && tile != Terrain::Key)
        {
            assert!(!wins_without(&level, |other| other == tile), "{tile:?} in\n{}", level.map());
        }
        assert_eq!(finish(generate(&recipe)).unwrap(), level);
    }
}

#[test]
fn a_level_with_no_room_for_tiles_still_has_a_solution() {
    for (cols, rows) in [(2, 2), (3, 2), (3, 3), (2, 9), (40, 2)] {
        let recipe = Recipe { tiles: TileSet::ALL, ..recipe(cols, rows, Difficulty::Easy) };
        assert!(wins_without(&finish(generate(&recipe)).unwrap(), |_| false));
    }
}

#[test]
fn an_unbeatable_level_keeps_its_tiles() {
    let recipe =
        Recipe { unbeatable: true, tiles: TileSet::ALL, ..recipe(9, 8, Difficulty::Medium) };
    let level = finish(generate(&recipe)).unwrap();
    assert_eq!(TileSet::ALL.missing_from(&level.field), TileSet::NONE);
    assert_eq!(level.problem(), None);
    assert!(!brute_force(&level));
}
