//! Giving a level another size.

use super::seating;
use crate::rules::{Cell, Entry, Field, Level, MAX_SIDE, Seat, Terrain};

/// The fewest rows or columns that leave floor inside a wall.
const SMALLEST_SIDE: usize = 3;

/// Where the row or column `at` goes when there were `from` of them and are now `to`.
fn moved(at: usize, from: usize, to: usize) -> Option<usize> {
    match at {
        _ if at == from - 1 && at > 0 => Some(to - 1),
        _ => (at < to - 1).then_some(at),
    }
}

/// To the nearest size that the editor allows. A seat that is cut off goes.
pub(super) fn resize(level: &mut Level, rows: usize, cols: usize) {
    let size = [rows, cols].map(|side| side.clamp(SMALLEST_SIDE, MAX_SIDE));
    let moved_seat =
        |seat: Seat| Some(Seat { entry: follow(seat.entry, &level.field, size)?, ..seat });
    let seats = level.seats().filter_map(moved_seat).collect();
    level.field = resized(&level.field, size);
    seating::reseat(level, seats);
}

/// Grows or shrinks at the bottom and the right. The last row and column move with the edge, so
/// the outer wall stays whole. The size must be one that a field can have.
pub(super) fn resized(old: &Field, [rows, cols]: [usize; 2]) -> Field {
    let mut field = Field::open(rows, cols).expect("the size is within the limits");
    // New cells at an edge are what the corner is: wall, unless the field is open.
    let edge: Terrain = old.row(0)[0];
    let kept = (cols - 1).min(old.cols() - 1);
    for row in 0..rows {
        let cells = field.row_mut(row);
        if row == 0 || row == rows - 1 {
            cells.fill(edge);
        }
        cells[0] = edge;
        cells[cols - 1] = edge;
        if let Some(source) = moved(row, rows, old.rows()).map(|source| old.row(source)) {
            cells[..kept].copy_from_slice(&source[..kept]);
            cells[cols - 1] = source[old.cols() - 1];
        }
    }
    field
}

/// Where `entry` is once `old` has been resized, unless it is cut off. A gate in the outer wall moves with it.
fn follow(entry: Entry, old: &Field, [rows, cols]: [usize; 2]) -> Option<Entry> {
    let follow = |cell: Cell| {
        Some(Cell::new(moved(cell.row, old.rows(), rows)?, moved(cell.col, old.cols(), cols)?))
    };
    match entry {
        Entry::Gate(cell) => follow(cell).map(Entry::Gate),
        Entry::Start(cell) => follow(cell).map(Entry::Start),
        Entry::Picked(cell) => follow(cell).map(Entry::Picked),
        Entry::Free => None,
    }
}
