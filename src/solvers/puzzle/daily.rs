//! The puzzle of the day.

use jiff::civil::Date;

use super::Difficulty::{self, Easy, Hard, Medium};
use super::{Recipe, TileSet};

/// The rows and the difficulty, which grow from Monday to Sunday.
const WEEK: [(usize, Difficulty); 7] =
    [(7, Easy), (7, Medium), (8, Medium), (9, Medium), (9, Hard), (10, Hard), (11, Hard)];

impl Recipe {
    /// The same for everyone on that date.
    pub(crate) fn daily(date: Date) -> Self {
        let (rows, difficulty) = WEEK[date.weekday().to_monday_zero_offset() as usize];
        let seed = date.year() as u64 * 10_000 + date.month() as u64 * 100 + date.day() as u64;
        Self { cols: rows + 1, rows, difficulty, seed, unbeatable: false, tiles: TileSet::NONE }
    }
}
