//! The puzzle module against brute force, which knows only the game's own step function.

mod board;
mod deduce;
mod generate;
mod grade;
mod hint;
mod solve;

use super::{Effort, Verdict};
use crate::progress::{Progress, finish};
use crate::rules::{
    Cell, Direction, Entry, Field, Game, Level, Outcome, Rules, SplitMix64, Terrain, Turn, testing,
};

fn fill(map: &str) -> Level {
    testing::level(Rules::Fill, map)
}

fn with_entry(level: &Level, entry: Entry) -> Level {
    Level { entry, ..level.clone() }
}

fn verdict(level: &Level, threads: usize) -> Verdict {
    finish(super::solve(level, &Effort { threads, deadline: None, progress: &Progress::default() }))
}

fn after(level: &Level, turns: &[Turn]) -> Game {
    let mut game = Game::new(level.clone()).unwrap();
    game.play(turns).unwrap();
    game
}

fn wins(level: &Level, start: Cell, turns: &[Turn]) -> bool {
    let entry = if level.entry == Entry::Free { Entry::Picked(start) } else { level.entry };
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
    match level.entry {
        Entry::Free => {
            level.field.cells().any(|cell| brute_force(&with_entry(level, Entry::Picked(cell))))
        }
        _ => Game::new(level.clone()).is_ok_and(|game| can_be_won(&game)),
    }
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
