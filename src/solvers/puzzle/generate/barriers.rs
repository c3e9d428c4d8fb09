//! One-ways, doors and the exit. Each goes where the route turns short of a cell that it covers
//! later, so that it stops a slide there.

use super::carve::RouteStep;
use super::{TileKind, TileSet};
use crate::rules::{Cell, Direction, Field, Level, Terrain};

/// The floor that earns one more one-way.
const CELLS_PER_ONE_WAY: usize = 60;
const MOST_ONE_WAYS: usize = 12;
/// The steps before the door opens that earn one more key.
const STEPS_PER_KEY: usize = 40;
const MOST_KEYS: usize = 3;
/// A route may lose this many steps, and a twentieth of its length, to end at an exit.
const STEPS_SPARED_FOR_EXIT: usize = 3;

/// A cell that must stop the snake, and let it in later. Times are places in the route.
#[derive(Clone, Copy, Debug)]
struct Barrier {
    last_stop: usize,
    entered: usize,
}

/// How many times a route on this much `floor` may turn short of a cell that stays free.
pub(super) fn allowance(tiles: TileSet, floor: usize) -> usize {
    let one_ways = (2 + floor / CELLS_PER_ONE_WAY).min(MOST_ONE_WAYS);
    one_ways * usize::from(tiles.contains(TileKind::OneWays))
        + usize::from(tiles.contains(TileKind::Keys))
}

/// Turns them all back into floor, with the keys.
pub(super) fn clear(field: &mut Field) {
    let is_cleared = |terrain: Terrain| -> bool {
        matches!(terrain, Terrain::Key | Terrain::Door | Terrain::Exit) || terrain.arrow().is_some()
    };
    for cell in field.cells() {
        if field.get(cell).is_some_and(is_cleared) {
            field.set(cell, Terrain::Floor);
        }
    }
}

/// Ends `route` in a cell that has stopped it before, if it passes one near its end.
pub(super) fn add_exit(field: &mut Field, route: &mut Vec<RouteStep>) {
    let arrivals = arrivals(field, route);
    let beside = |time: usize, way: Direction| field.neighbour(route[time].cell, way, false);
    let exit_from = |end: usize, direction: Direction| -> Option<RouteStep> {
        let cell = beside(end, direction)?;
        let is_left =
            field.is_floor(cell) && arrivals[field.index(cell)].is_none_or(|time| time > end);
        let has_stopped = |time: usize| beside(time, route[time].direction) == Some(cell);
        (is_left && (0..end).any(has_stopped)).then_some(RouteStep { cell, direction })
    };
    let ending = (0..route.len())
        .rev()
        .take(1 + STEPS_SPARED_FOR_EXIT + route.len() / 20)
        .filter(|&end| field.is_floor(route[end].cell))
        .find_map(|end| {
            Some((end, Direction::ALL.into_iter().find_map(|way| exit_from(end, way))?))
        });
    if let Some((end, step)) = ending {
        route.truncate(end + 1);
        route.push(step);
        field.set(step.cell, Terrain::Exit);
    }
}

/// Puts a door or a one-way, as `tiles` allows, on each cell that must stop `route` for a while.
pub(super) fn add_doors_and_one_ways(level: &mut Level, route: &[RouteStep], tiles: TileSet) {
    let mut barriers = barriers(level, route);
    let field = &mut level.field;
    barriers.sort_by_key(|barrier| barrier.entered - barrier.last_stop);
    // The door is the one that stays shut the longest.
    let door = barriers.pop_if(|_| tiles.contains(TileKind::Keys));
    if tiles.contains(TileKind::OneWays) {
        for RouteStep { cell, direction } in barriers.iter().map(|barrier| route[barrier.entered]) {
            field.set(cell, Terrain::one_way(direction));
        }
    }
    if let Some(door) = door {
        add_door(field, route, door);
    }
}

/// The last key lies as far from the door as the route gets while it waits. Others come earlier.
fn add_door(field: &mut Field, route: &[RouteStep], Barrier { last_stop, entered }: Barrier) {
    let door = route[entered].cell;
    let distance = |cell: &Cell| cell.row.abs_diff(door.row) + cell.col.abs_diff(door.col);
    let meanwhile = (last_stop + 1..entered).filter(|&time| field.is_floor(route[time].cell));
    let Some(opening) = meanwhile.max_by_key(|&time| distance(&route[time].cell)) else { return };
    field.set(door, Terrain::Door);
    let keys = (1 + opening / STEPS_PER_KEY).min(MOST_KEYS);
    for cell in (1..=keys).map(|rank| route[opening * rank / keys].cell) {
        if field.is_floor(cell) {
            field.set(cell, Terrain::Key);
        }
    }
}

fn barriers(level: &Level, route: &[RouteStep]) -> Vec<Barrier> {
    let arrivals = arrivals(&level.field, route);
    let mut barriers: Vec<Barrier> = Vec::new();
    for (now, step) in route.iter().enumerate() {
        if let Some(ahead) = level.topology().leads_to(step.cell, step.direction)
            && level.field.is_floor(ahead)
            && let Some(entered) = arrivals[level.field.index(ahead)]
            && entered > now + 1
        {
            barriers.retain(|barrier| barrier.entered != entered);
            barriers.push(Barrier { last_stop: now, entered });
        }
    }
    barriers
}

/// For each cell, when `route` last comes to it.
fn arrivals(field: &Field, route: &[RouteStep]) -> Vec<Option<usize>> {
    let mut arrivals: Vec<Option<usize>> = vec![None; field.terrain().len()];
    for (time, step) in route.iter().enumerate() {
        arrivals[field.index(step.cell)] = Some(time);
    }
    arrivals
}
