//! The puzzle module against brute force, which knows only the game's own step function.

mod deduce;
mod generate;
mod grade;
mod hint;
mod solve;
mod tiles;

use super::{Effort, Verdict};
use crate::progress::{Progress, finish};
use crate::rules::{
    Cell, Direction, Entry, Field, Game, Level, Outcome, Rules, SplitMix64, Terrain, Turn, testing,
};

fn fill(map: &str) -> Level {
    testing::level(Rules::Fill, map)
}

fn with_entry(level: &Level, entry: Entry) -> Level {
    let mut level = level.clone();
    level.set_entry(entry);
    level
}

fn verdict(level: &Level, threads: usize) -> Verdict {
    finish(super::solve(
        level,
        &Effort { threads, deadline: None, progress: &Progress::default(), is_lavish: false },
    ))
}

fn after(level: &Level, turns: &[Turn]) -> Game {
    let mut game = Game::new(level.clone()).unwrap();
    game.play(turns).unwrap();
    game
}

fn wins(level: &Level, start: Cell, turns: &[Turn]) -> bool {
    let entry = if level.entry() == Entry::Free { Entry::Picked(start) } else { level.entry() };
    entry.cell() == Some(start)
        && after(&with_entry(level, entry), turns).outcome() == Some(Outcome::Filled)
}

fn legal_moves(game: &Game) -> Vec<Turn> {
    Direction::ALL.into_iter().filter(|&way| game.ahead(way).is_ok()).map(Turn::slide).collect()
}

fn can_be_won(game: &Game) -> bool {
    game.outcome() == Some(Outcome::Filled)
        || legal_moves(game).into_iter().any(|turn| {
            let mut next = game.clone();
            next.play(&[turn]).unwrap();
            can_be_won(&next)
        })
}

fn brute_force(level: &Level) -> bool {
    match level.entry() {
        Entry::Free => {
            level.field.cells().any(|cell| brute_force(&with_entry(level, Entry::Picked(cell))))
        }
        _ => Game::new(level.clone()).is_ok_and(|game| can_be_won(&game)),
    }
}

/// As [`random_level`], with a few tiles of any kinds.
fn random_tiled_level(side: usize, dice: &mut SplitMix64) -> Level {
    const SETS: [&str; 14] =
        ["11", "22", "33", "+", "+", "++", ">", "v", "<", "^", "K", "KD", "KDD", "E"];
    loop {
        let mut level = random_level(side, dice);
        for _ in 0..=dice.below(4) {
            for letter in SETS[dice.below(SETS.len())].bytes() {
                let cell = level.field.cell_at(dice.below(level.field.terrain().len()));
                level.field.set(cell, Terrain::of_letter(letter).unwrap());
            }
        }
        if level.field.has_tiles() && level.validate().is_ok() {
            return level;
        }
    }
}

/// As [`random_tiled_level`], changed a cell at a time in search of one that has a solution.
/// Chance alone seldom gives one with several tiles.
fn likely_tiled_level(side: usize, dice: &mut SplitMix64) -> Level {
    let level = random_tiled_level(side, dice);
    let mut variations = (0..30).map(|_| {
        let mut level = level.clone();
        for _ in 0..=dice.below(3) {
            let [one, other] =
                [(); 2].map(|()| level.field.cell_at(dice.below(level.field.terrain().len())));
            let moved = level.field.set(other, level.field.get(one).unwrap());
            level.field.set(one, moved.unwrap());
        }
        level
    });
    variations
        .find(|level| matches!(verdict(level, 1), Verdict::Solved(_)))
        .unwrap_or(level.clone())
}

/// A valid level of up to `side` cells a side, with no outer wall and any kind of entry.
fn random_level(side: usize, dice: &mut SplitMix64) -> Level {
    loop {
        let mut field = Field::open(1 + dice.below(side), 1 + dice.below(side)).unwrap();
        let area = field.terrain().len();
        for _ in 0..dice.below(2 + area / 4) {
            field.set(field.cell_at(dice.below(area)), Terrain::Obstacle);
        }
        let cell = field.cell_at(dice.below(area));
        let entry = [Entry::Gate(cell), Entry::Start(cell), Entry::Picked(cell), Entry::Free]
            [dice.below(4)];
        if entry == Entry::Gate(cell) {
            field.set(cell, Terrain::Wall);
        }
        let level = Level::new(Rules::Fill, field, entry);
        if level.validate().is_ok() {
            return level;
        }
    }
}
