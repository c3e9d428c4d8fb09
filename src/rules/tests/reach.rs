//! What is cut off, and the way to a cell, held to what the game itself allows.

use std::collections::HashSet;

use proptest::prelude::*;

use crate::rules::testing::{any_tiled_level, level, seeded, turns, wandering};
use crate::rules::{Cell, Game, Level, Rules};

fn cut_off(map: &str, script: &str) -> Vec<Cell> {
    let mut game = Game::new(level(Rules::Gate, map)).unwrap();
    game.play(&turns(script)).unwrap();
    let lanes = game.cut_off_lanes();
    game.field().floor_lanes().filter(|lane| lanes[lane.index]).map(|lane| lane.cell).collect()
}

#[test]
fn on_a_wide_field_only_what_is_walled_in_is_cut_off() {
    let row = |inside: &str| format!("W{inside:.>300}W\n");
    let wall = "W".repeat(300);
    let map = format!("WG{wall}\n{}{}{}WW{wall}", row("").repeat(298), row("O"), row("O."));
    assert_eq!(cut_off(&map, "D1"), [Cell::new(300, 300)]);
}

/// Adds each lane that some way of going on covers, as far as `budget` steps can tell.
fn explore(game: &Game, covered: &mut HashSet<usize>, budget: &mut usize) {
    for direction in game.open_ways() {
        let Some(left) = budget.checked_sub(1) else { return };
        *budget = left;
        let mut next = game.clone();
        next.step(direction);
        covered.insert(next.head_lane().unwrap().index);
        explore(&next, covered, budget);
    }
}

/// A gate game that is some way in, and not over.
fn any_position() -> impl Strategy<Value = Game> {
    let choices = prop::collection::vec(any::<u8>(), 0..10);
    (any_tiled_level(), choices).prop_filter_map("no game is left", |(level, choices)| {
        let level = Level { rules: Rules::Gate, ..level };
        let mut game = Game::new(level.clone()).ok()?;
        game.play(&wandering(&level, &choices)).unwrap();
        game.outcome().is_none().then_some(game)
    })
}

#[test]
fn a_lost_key_cuts_off_its_doors_and_a_lost_cell_the_exit() {
    let cells = |places: &[[usize; 2]]| -> Vec<Cell> {
        places.iter().map(|&[row, col]| Cell::new(row, col)).collect()
    };
    assert_eq!(cut_off("H..D. .KWWW", "R1"), []);
    assert_eq!(cut_off("H..D. .KWWW", "R2"), cells(&[[0, 3], [0, 4], [1, 0], [1, 1]]));
    assert_eq!(cut_off("H.E .WW", "R1"), cells(&[[0, 2], [1, 0]]));
    assert_eq!(cut_off("H.<.", ""), cells(&[[0, 2], [0, 3]]));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_way_of_going_on_reaches_a_lane_that_is_cut_off(game in any_position()) {
        let cut_off = game.cut_off_lanes();
        let mut covered = HashSet::new();
        explore(&game, &mut covered, &mut 500);
        prop_assert!(covered.iter().all(|&lane| !cut_off[lane]));
    }

    #[test]
    fn a_way_can_be_walked_and_a_neighbour_is_one_step_off(game in any_position()) {
        for target in game.field().cells().filter(|&cell| game.field().is_floor(cell)) {
            let Some(way) = game.way_to(target) else { continue };
            let mut walked = game.clone();
            for (direction, cell) in way {
                prop_assert!(walked.can_step(direction) && walked.step(direction).moved());
                prop_assert_eq!(walked.head(), Some(cell));
            }
            prop_assert_eq!(walked.head(), Some(target));
        }
        for direction in game.open_ways() {
            let way = game.way_to(game.ahead(direction).unwrap());
            prop_assert_eq!(way.map(|way| way.len()), Some(1));
        }
    }
}
