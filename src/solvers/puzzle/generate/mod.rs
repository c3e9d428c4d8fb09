//! New levels from a seed.
//!
//! A candidate gets symmetric walls and a gate, then the obstacles that make it solvable. Every
//! other candidate is a variation on the best so far, and the first that is on target is taken.
//! Nothing depends on a clock, so a seed always gives the same level.
//!
//! An unbeatable level is a solvable one with an obstacle moved. It is kept only if the whole tree
//! of choices holds no solution.

mod aim;
mod barriers;
mod carve;
mod cell_set;
mod crossings;
mod jumps;
mod motif;
mod tile_set;

use std::ops::{Range, RangeInclusive};

use jiff::civil::Date;

use self::carve::carve;
pub(crate) use self::tile_set::{TileKind, TileSet};
use super::Difficulty::{self, Easy, Hard, Medium};
use crate::progress::pause;
use crate::rules::{Cell, Entry, Field, Level, Rules, SplitMix64, Terrain};

/// The floor cells that a generated level may have along a side.
const SIDES: RangeInclusive<usize> = 2..=40;

/// How much of the floor the symmetric walls may take.
const WALL_PERCENT: Range<usize> = 12..26;

/// How many times the usual rounds may be spent while no candidate has the right difficulty.
const OVERTIME: usize = 3;

/// The tries at making each solvable candidate unbeatable.
const SPOILINGS: usize = 12;

/// The rows and the difficulty of the daily puzzle, which grow from Monday to Sunday.
const WEEK: [(usize, Difficulty); 7] =
    [(7, Easy), (7, Medium), (8, Medium), (9, Medium), (9, Hard), (10, Hard), (11, Hard)];

/// What to generate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Recipe {
    /// Floor cells across, without the outer wall.
    pub(crate) cols: usize,
    /// Floor cells down, without the outer wall.
    pub(crate) rows: usize,
    pub(crate) difficulty: Difficulty,
    pub(crate) seed: u64,
    /// Whether the level should only look as if it had a solution.
    pub(crate) unbeatable: bool,
    /// A level lacks those that it has no room to make use of: see [`TileSet::missing_from`].
    pub(crate) tiles: TileSet,
}

impl Recipe {
    /// The puzzle of the day, which is the same for everyone on that date.
    pub(crate) fn daily(date: Date) -> Self {
        let (rows, difficulty) = WEEK[date.weekday().to_monday_zero_offset() as usize];
        let seed = date.year() as u64 * 10_000 + date.month() as u64 * 100 + date.day() as u64;
        Self { cols: rows + 1, rows, difficulty, seed, unbeatable: false, tiles: TileSet::NONE }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum GenerateError {
    #[error(
        "cannot generate a {cols}x{rows} level: each side must be from {} to {} cells",
        SIDES.start(),
        SIDES.end()
    )]
    Size { cols: usize, rows: usize },
    #[error("found no such {cols}x{rows} level: try another size or seed")]
    NotFound { cols: usize, rows: usize },
}

/// A fill level with a gate, of the difficulty asked for or the nearest that was found.
pub(crate) async fn generate(recipe: &Recipe) -> Result<Level, GenerateError> {
    let Recipe { cols, rows, seed, unbeatable, .. } = *recipe;
    if !SIDES.contains(&cols) || !SIDES.contains(&rows) {
        return Err(GenerateError::Size { cols, rows });
    }
    // Each difficulty has its own stream, or one seed would give three levels that look alike.
    let mut dice = SplitMix64::new(seed ^ (recipe.difficulty as u64) << 62);
    let mut best: Option<(f64, Level)> = None;
    for round in 0..rounds(recipe) * OVERTIME {
        pause().await;
        let draft = match &best {
            Some((0.0, _)) => break,
            Some((..aim::WRONG_DIFFICULTY, _)) if round >= rounds(recipe) => break,
            Some((_, level)) if round % 2 == 1 => Some(thinned(level, &mut dice)),
            _ => walls_and_gate(recipe, &mut dice),
        };
        let Some(solvable) = draft.and_then(|level| carve(level, recipe.tiles, &mut dice)) else {
            continue;
        };
        let candidates = if unbeatable {
            (0..SPOILINGS).map(|_| spoiled(&solvable, &mut dice)).collect()
        } else {
            vec![solvable]
        };
        for level in candidates {
            if let Some(miss) = aim::miss(&level, recipe)
                && best.as_ref().is_none_or(|&(least, _)| miss <= least)
            {
                best = Some((miss, level));
            }
        }
    }
    let (_, mut level) = best.ok_or(GenerateError::NotFound { cols, rows })?;
    level.name = format!("Puzzle {seed} ({cols} x {rows})");
    Ok(level)
}

/// How many candidates to try: fewer on a larger field, to keep the time about the same.
fn rounds(recipe: &Recipe) -> usize {
    let area = recipe.cols * recipe.rows;
    (400_000 / (area * area.isqrt())).clamp(30, 1200)
}

fn walls_and_gate(recipe: &Recipe, dice: &mut SplitMix64) -> Option<Level> {
    let Recipe { cols, rows, .. } = *recipe;
    let mut field = Field::walled(rows + 2, cols + 2).ok()?;
    let percent = WALL_PERCENT.start + dice.below(WALL_PERCENT.len());
    motif::draw(&mut field, percent, dice);
    let Cell { row, col } = random_inner_cell(&field, dice);
    let (row, col) = [(0, col), (rows + 1, col), (row, 0), (row, cols + 1)][dice.below(4)];
    Some(Level::new(Rules::Fill, field, Entry::Gate(Cell::new(row, col))))
}

/// `level` without about half of its obstacles, and the tiles that were put on its route.
fn thinned(level: &Level, dice: &mut SplitMix64) -> Level {
    let mut field = level.field.clone();
    barriers::clear(&mut field);
    for cell in obstacles(&level.field).into_iter().filter(|_| dice.below(2) == 0) {
        field.set(cell, Terrain::Floor);
    }
    Level::new(Rules::Fill, field, level.entry())
}

/// `level` with one obstacle moved, or added if it has none. That usually leaves no solution.
fn spoiled(level: &Level, dice: &mut SplitMix64) -> Level {
    let mut field = level.field.clone();
    let movable = obstacles(&field);
    let target = random_inner_cell(&field, dice);
    if field.is_floor(target) {
        field.set(target, Terrain::Obstacle);
        if let Some(&source) = movable.get(dice.below(movable.len())) {
            field.set(source, Terrain::Floor);
        }
    }
    Level::new(Rules::Fill, field, level.entry())
}

fn obstacles(field: &Field) -> Vec<Cell> {
    field.cells().filter(|&cell| field.get(cell) == Some(Terrain::Obstacle)).collect()
}

fn random_inner_cell(field: &Field, dice: &mut SplitMix64) -> Cell {
    Cell::new(1 + dice.below(field.rows() - 2), 1 + dice.below(field.cols() - 2))
}
