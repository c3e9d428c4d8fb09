//! Shorthand for tests that need a level but no file reader.

use proptest::prelude::{Strategy, any, prop};
use proptest::test_runner::{Config, RngSeed};

use super::{Direction, Entry, Field, Level, Rules, Terrain, Turn};

/// A level from map rows that white space separates.
pub(crate) fn level(rules: Rules, map: &str) -> Level {
    let rows: Vec<&str> = map.split_whitespace().collect();
    let mut field = Field::open(rows.len(), rows[0].len()).unwrap();
    let mut entry = Entry::Free;
    for (cell, letter) in field.cells().zip(rows.concat().chars()) {
        let terrain = match letter {
            'W' | 'G' => Terrain::Wall,
            'O' => Terrain::Obstacle,
            _ => Terrain::Floor,
        };
        field.set(cell, terrain);
        match letter {
            'G' => entry = Entry::Gate(cell),
            'H' => entry = Entry::Start(cell),
            _ => (),
        }
    }
    Level::new(rules, field, entry)
}

/// Turns from text such as `D3 R6`, or `D R` for slides.
pub(crate) fn turns(text: &str) -> Vec<Turn> {
    let turn = |word: &str| {
        let direction = Direction::ALL.into_iter().find(|way| word.starts_with(way.letter()));
        Turn::new(direction.unwrap(), word[1..].parse().unwrap_or(1))
    };
    text.split_whitespace().map(turn).collect()
}

/// The same cases on every run.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

pub(crate) fn any_direction() -> impl Strategy<Value = Direction> {
    prop::sample::select(Direction::ALL.to_vec())
}

pub(crate) fn any_turns() -> impl Strategy<Value = Vec<Turn>> {
    let turn = (any_direction(), 0..5u32).prop_map(|(way, count)| Turn::new(way, count));
    prop::collection::vec(turn, 0..30)
}

/// A small valid level under any rules, with a gate or a start, walled or not.
pub(crate) fn any_level() -> impl Strategy<Value = Level> {
    let shape = (3..8usize, 3..8usize, any::<bool>(), prop::collection::vec(0..64usize, 0..5));
    let options = (any::<u64>(), 1..6usize, any_direction(), 1..4usize, any::<bool>());
    let rules = prop::sample::select(Rules::ALL.to_vec());
    (rules, shape, 0..64usize, options)
        .prop_map(|(rules, (rows, cols, walled, obstacles), entry, options)| {
            let make = if walled { Field::walled } else { Field::open };
            let mut field = make(rows, cols).unwrap();
            for index in obstacles {
                field.set(field.cell_at(index % (rows * cols)), Terrain::Obstacle);
            }
            let cell = field.cell_at(entry % (rows * cols));
            let on_wall = field.get(cell) == Some(Terrain::Wall);
            let entry = if on_wall { Entry::Gate(cell) } else { Entry::Start(cell) };
            let mut level = Level::new(rules, field, entry);
            if rules.ruleset().has_food() {
                let (seed, length, heading, food, wrap) = options;
                level.classic =
                    super::ClassicOptions { seed: Some(seed), length, heading, food, wrap };
            }
            level
        })
        .prop_filter("a valid level", |level| level.validate().is_ok())
}
