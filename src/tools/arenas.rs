//! Random arenas for a duel of two, in which either start may be the better.

use crate::rules::{Cell, Direction, Entry, Field, Game, Level, Rules, Seat, SplitMix64, Terrain};

/// A walled field of 13 to 25 cells a side, with short walls on up to a sixth of it, and two starts
/// anywhere that can reach each other.
pub(super) fn uneven_arena(seed: u64) -> Level {
    let mut random = SplitMix64::new(seed);
    loop {
        let level = any_arena(&mut random);
        let Ok(game) = Game::new(level.clone()) else { continue };
        let [one, other] = [0, 1].map(|seat| game.snake_at(seat).room());
        if one.into_iter().zip(other).any(|(one, other)| one && other) {
            return level;
        }
    }
}

fn any_arena(random: &mut SplitMix64) -> Level {
    let rows = 13 + random.below(13);
    let cols = 13 + random.below(13);
    let mut field = Field::walled(rows, cols).expect("a small field");
    let any_cell =
        |random: &mut SplitMix64| Cell::new(1 + random.below(rows - 2), 1 + random.below(cols - 2));
    let longest_wall = 1 + random.below(6);
    let mut obstacles_left = random.below(rows * cols / 6);
    while obstacles_left > 0 {
        let first = any_cell(random);
        let down = random.below(2);
        let length = obstacles_left.min(1 + random.below(longest_wall));
        obstacles_left -= length;
        let wall =
            (0..length).map(|it| Cell::new(first.row + it * down, first.col + it * (1 - down)));
        for cell in wall.filter(|cell| cell.row < rows - 1 && cell.col < cols - 1) {
            field.set(cell, Terrain::Obstacle);
        }
    }
    let mut starts = [any_cell(random), any_cell(random)];
    starts.sort();
    let mut level = Level::new(Rules::Duel, field, Entry::Free);
    level.set_seats(
        starts.map(|cell| Seat { entry: Entry::Start(cell), heading: Direction::Right }),
    );
    level
}
