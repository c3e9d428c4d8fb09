//! What every built-in classic arena must be.

use crate::built_in::Shelf;
use crate::rules::{Direction, Game, Level};
use crate::solvers::pilot::Autopilot;

fn arenas() -> impl Iterator<Item = Level> {
    Shelf::Classic.levels().map(|entry| Level::clone(entry.open().unwrap().level()))
}

fn medals(level: &Level) -> [u64; 3] {
    level.medals.unwrap_or_else(|| panic!("{} has no medals", level.name))
}

#[test]
fn every_arena_starts_with_clear_floor_ahead() {
    for level in arenas() {
        let mut game = Game::new(level.clone()).unwrap();
        assert!((0..4).all(|_| game.step(game.heading()).moved()), "{}", level.name);
    }
}

#[test]
fn no_food_can_fall_in_a_dead_end() {
    for level in arenas() {
        let (field, topology) = (&level.field, level.topology());
        for lane in field.floor_lanes().filter(|lane| field.is_floor(lane.cell)) {
            let ways = Direction::ALL.into_iter().filter(|&way| topology.step(lane, way).is_ok());
            assert!(ways.count() >= 2, "{} at {}", level.name, lane.cell);
        }
    }
}

#[test]
fn the_autopilot_earns_every_gold() {
    for mut level in arenas() {
        let [.., gold] = medals(&level);
        for seed in 0..3 {
            level.classic.seed = Some(seed);
            let mut game = Game::new(level.clone()).unwrap();
            let mut autopilot = Autopilot::new(&game);
            while game.score() < gold {
                let Some(way) = autopilot.choose(&game) else {
                    panic!("{} ends at {} with seed {seed}", level.name, game.score());
                };
                game.step(way);
            }
        }
    }
}
