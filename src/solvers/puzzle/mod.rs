//! Fill puzzles: an exact solver, hints, a measure of difficulty and a generator.
//!
//! A route alternates between the colours of a chessboard, so counting them rules out some boards,
//! and some first and last cells, before any search. Then [backtracking](backtrack) and
//! [deduction](deduce) race to an answer. A level with [tiles](tiled) gets backtracking alone.

mod backtrack;
mod board;
mod deduce;
mod generate;
mod grade;
mod hint;
mod islands;
mod race;
mod sat;
mod solve;
#[cfg(test)]
mod tests;
mod tiled;
mod walk;

pub(crate) use super::budget::Effort;
pub(crate) use generate::{Recipe, TileKind, TileSet, generate};
pub(crate) use grade::{Difficulty, Grade, grade};
pub(crate) use hint::{Hint, hint};
pub(crate) use solve::{Verdict, solve};

/// As `generate` on a command line, which this build lacks. It is public only for the frozen corpus.
#[cfg(target_family = "wasm")]
pub fn generate_for_corpus(
    [cols, rows]: [usize; 2],
    kind: &str,
    seed: u64,
) -> Option<crate::rules::Level> {
    let named = Difficulty::ALL.into_iter().find(|difficulty| difficulty.name() == kind);
    let difficulty = named.unwrap_or(Difficulty::Medium);
    let unbeatable = kind == "unbeatable";
    let recipe = Recipe { cols, rows, difficulty, seed, unbeatable, tiles: TileSet::NONE };
    crate::progress::finish(generate(&recipe)).ok()
}
