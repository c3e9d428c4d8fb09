//! Portals and bridges. They are laid before a route is found, and taken up if it does not use them.

use super::carve::RouteStep;
use super::{TileKind, TileSet, random_inner_cell};
use crate::rules::{Cell, Direction, Field, Level, SplitMix64, Terrain};

const PLACINGS_TRIED: usize = 40;
/// The floor that earns one more pair of portals, and one more bridge.
const CELLS_PER_PORTAL: usize = 300;
const CELLS_PER_BRIDGE: usize = 120;
const MOST_PORTALS: usize = 4;
const MOST_BRIDGES: usize = 6;

/// Adds those that `tiles` asks for, until the level has its share. Twins lie half a turn apart,
/// and so do bridges where there is room, to suit the symmetry of the walls.
pub(super) fn lay(level: &mut Level, tiles: TileSet, dice: &mut SplitMix64) {
    let floor = level.field.floor_count();
    let share = |kind: TileKind, cells: usize, most: usize| -> usize {
        if tiles.contains(kind) { (1 + floor / cells).min(most) } else { 0 }
    };
    let bridges = share(TileKind::Bridges, CELLS_PER_BRIDGE, MOST_BRIDGES);
    for _ in 0..PLACINGS_TRIED * bridges {
        for cell in opposite_cells(&level.field, dice) {
            let is_crossing = sides(&level.field, cell).all(|side| level.field.is_floor(side));
            if level.field.tiles().bridges.len() < bridges && is_crossing && is_clear(level, cell) {
                level.field.set(cell, Terrain::Bridge);
            }
        }
    }
    for index in 0..share(TileKind::Portals, CELLS_PER_PORTAL, MOST_PORTALS) {
        let are_apart = |[one, other]: [Cell; 2]| -> bool {
            let distance = one.row.abs_diff(other.row) + one.col.abs_diff(other.col);
            distance > ((level.field.rows() + level.field.cols()) / 5).max(1)
        };
        let twins = (0..PLACINGS_TRIED)
            .map(|_| opposite_cells(&level.field, dice))
            .find(|&twins| are_apart(twins) && twins.iter().all(|&cell| is_clear(level, cell)))
            .filter(|_| level.field.tiles().portals[index].is_empty());
        for cell in twins.into_iter().flatten() {
            level.field.set(cell, Terrain::PORTALS[index]);
        }
    }
}

/// Leaves only the portals that `route` goes through, numbered in that order, and the bridges that
/// it crosses both ways.
pub(super) fn keep_used(level: &mut Level, route: &[RouteStep]) {
    let mut used: Vec<[Cell; 2]> = Vec::new();
    let froms = level.entry().cell().into_iter().chain(route.iter().map(|step| step.cell));
    for (from, step) in froms.zip(route) {
        for mut twins in level.topology().portals_passed(from, step.direction) {
            twins.sort_unstable();
            used.extend((!used.contains(&twins)).then_some(twins));
        }
    }
    let field = &mut level.field;
    for cell in field.cells() {
        if field.get(cell) == Some(Terrain::Bridge) {
            let crossings = route.iter().filter(|step| step.cell == cell).count();
            field.set(cell, [Terrain::Obstacle, Terrain::Floor, Terrain::Bridge][crossings]);
        } else if field.get(cell).and_then(Terrain::portal_digit).is_some() {
            let rank = used.iter().position(|twins| twins.contains(&cell));
            field.set(cell, rank.map_or(Terrain::Obstacle, |rank| Terrain::PORTALS[rank]));
        }
    }
}

fn opposite_cells(field: &Field, dice: &mut SplitMix64) -> [Cell; 2] {
    let cell = random_inner_cell(field, dice);
    [cell, Cell::new(field.rows() - 1 - cell.row, field.cols() - 1 - cell.col)]
}

fn sides(field: &Field, cell: Cell) -> impl Iterator<Item = Cell> {
    Direction::ALL.into_iter().filter_map(move |way| field.neighbour(cell, way, false))
}

/// Whether it is plain floor, with neither a tile nor the gate beside it.
fn is_clear(level: &Level, cell: Cell) -> bool {
    let is_taken = |side: Cell| -> bool {
        level.entry().gate() == Some(side) || level.field.get(side).is_some_and(Terrain::is_tile)
    };
    level.field.is_floor(cell) && !sides(&level.field, cell).any(is_taken)
}
