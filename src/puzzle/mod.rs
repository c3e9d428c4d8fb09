//! Fill puzzles: an exact solver, hints, a measure of difficulty and a generator.
//! `docs/puzzles.md` explains the methods.

mod backtrack;
mod board;
mod daily;
mod deduce;
mod effort;
mod generate;
mod grade;
mod hint;
mod islands;
mod race;
mod sat;
mod searchable;
mod solve;
#[cfg(test)]
mod tests;
mod tiled;
mod walk;

pub(crate) use effort::Effort;
pub(crate) use generate::{Recipe, TileKind, TileSet, generate};
pub(crate) use grade::{Difficulty, Grade, grade};
pub(crate) use hint::{Hint, hint};
pub(crate) use solve::{Verdict, solve};
