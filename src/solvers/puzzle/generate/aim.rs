//! What the generator wants of a level.

use std::ops::RangeInclusive;

use super::{Recipe, TileSet, obstacles};
use crate::rules::Level;
use crate::solvers::puzzle::Difficulty;
use crate::solvers::puzzle::grade::Survey;

/// The most cells that grading a candidate may cover, for each cell of its field.
const WORK_PER_CELL: u64 = 400;
/// How many times that a level with tiles may take, where a glance has to look over cells.
const TILED_WORK_FACTOR: u64 = 8;
/// The share of the field that obstacles may take before they blur the pattern of the walls.
const OBSTACLES: RangeInclusive<f64> = 0.0..=0.09;
/// The share of the field that walls and obstacles together should take.
const CLOSED: RangeInclusive<f64> = 0.13..=0.33;
/// The least miss of a level with the wrong difficulty. Other flaws together come to less.
pub(super) const WRONG_DIFFICULTY: f64 = 3.0;
/// What each kind of tile that is missing adds to the miss. It outweighs all other flaws.
const MISSING_TILE: f64 = 3.0 * WRONG_DIFFICULTY;

/// How far `level` is from what `recipe` asks for: 0 on target, and `None` if it is of no use.
pub(super) fn miss(level: &Level, recipe: &Recipe) -> Option<f64> {
    let area = recipe.rows * recipe.cols;
    level.validate().ok()?;
    let is_plain = recipe.tiles == TileSet::NONE;
    let work_limit = area as u64 * WORK_PER_CELL * if is_plain { 1 } else { TILED_WORK_FACTOR };
    let Survey { undone, reach } = Survey::of(level, work_limit)?;
    let share = |cells: usize| -> f64 { cells as f64 / area as f64 };
    let looks = shortfall(share(obstacles(&level.field).len()), OBSTACLES)
        + shortfall(share(area.saturating_sub(level.field.floor_count())), CLOSED)
        + MISSING_TILE * recipe.tiles.missing_from(&level.field).kinds().count() as f64;

    if recipe.unbeatable {
        // It looks the fairer, the further the snake gets before anything is plainly wrong.
        let wanted = [0.4, 0.6, 0.8][recipe.difficulty as usize];
        let is_sound = is_plain && reach > 0.0 || level.problem().is_none();
        return (reach < 1.0 && is_sound).then(|| looks + 2.0 * shortfall(reach, wanted..=1.0));
    }
    // Each band lies inside its difficulty's bounds, so that the three are clearly apart.
    let band = match recipe.difficulty {
        Difficulty::Easy => 0.5..=1.5,
        Difficulty::Medium => 3.0..=6.0,
        Difficulty::Hard => (area as f64 / 16.0).max(8.0)..=f64::INFINITY,
    };
    let penalty = if Difficulty::of(undone) == recipe.difficulty { 0.0 } else { WRONG_DIFFICULTY };
    Some(looks + shortfall(undone, band) + penalty)
}

/// 0 within `range`, and towards 1 the further `value` lies outside it.
fn shortfall(value: f64, range: RangeInclusive<f64>) -> f64 {
    let nearest = value.clamp(*range.start(), *range.end());
    if value == nearest { 0.0 } else { 1.0 - value.min(nearest) / value.max(nearest) }
}
