//! The walls of a new level: a few clean blocks, repeated by a symmetry.

use crate::rules::{Cell, Field, SplitMix64, Terrain};

/// Most random blocks do not fit, so many are tried.
const PLACINGS_TRIED: usize = 40;

#[derive(Clone, Copy, Debug)]
enum Symmetry {
    LeftRight,
    TopBottom,
    HalfTurn,
    BothMirrors,
}

impl Symmetry {
    /// `cell` and its images, some of which may be the same.
    fn images(self, cell: Cell, field: &Field) -> [Cell; 4] {
        let across = Cell::new(cell.row, field.cols() - 1 - cell.col);
        let below = Cell::new(field.rows() - 1 - cell.row, cell.col);
        let opposite = Cell::new(below.row, across.col);
        match self {
            Self::LeftRight => [cell, across, cell, across],
            Self::TopBottom => [cell, below, cell, below],
            Self::HalfTurn => [cell, opposite, cell, opposite],
            Self::BothMirrors => [cell, across, below, opposite],
        }
    }
}

/// Builds walls on up to `percent` of the floor of a walled field.
pub(super) fn draw(field: &mut Field, percent: usize, dice: &mut SplitMix64) {
    use Symmetry::{BothMirrors, HalfTurn, LeftRight, TopBottom};
    let symmetry = [LeftRight, TopBottom, HalfTurn, BothMirrors, BothMirrors][dice.below(5)];
    let mut allowance = field.floor_count() * percent / 100;
    // Each block costs a few obstacles to get round, so a few large ones look cleanest.
    let mut blocks_left = 1 + dice.below(2 + field.floor_count() / 200);
    for _ in 0..PLACINGS_TRIED {
        let block = random_block(field, dice);
        let mut cells: Vec<Cell> =
            block.iter().flat_map(|&cell| symmetry.images(cell, field)).collect();
        cells.sort_unstable();
        cells.dedup();
        if cells.len() <= allowance && block.iter().all(|&cell| stands_clear(cell, field)) {
            allowance -= cells.len();
            for cell in cells {
                field.set(cell, Terrain::Wall);
            }
            blocks_left -= 1;
            if blocks_left == 0 {
                break;
            }
        }
    }
}

/// The cells of a pillar, a bar or a slab, which may be larger on a larger field.
fn random_block(field: &Field, dice: &mut SplitMix64) -> Vec<Cell> {
    let floor_rows = field.rows() - 2;
    let floor_cols = field.cols() - 2;
    let longest = 2 + floor_rows.min(floor_cols) / 4;
    let shortest = (longest - 1).div_ceil(3);
    let length = shortest + dice.below(longest + 1 - shortest);
    let width = 1 + dice.below(length);
    let (rows, cols) = if dice.below(2) == 0 { (length, width) } else { (width, length) };
    let top = 1 + dice.below(floor_rows + 1 - rows);
    let left = 1 + dice.below(floor_cols + 1 - cols);
    (0..rows * cols).map(|index| Cell::new(top + index / cols, left + index % cols)).collect()
}

/// Whether no earlier block touches `cell`, so that every block keeps its own outline.
fn stands_clear(cell: Cell, field: &Field) -> bool {
    let rows = (cell.row - 1).max(1)..=(cell.row + 1).min(field.rows() - 2);
    let cols = (cell.col - 1).max(1)..=(cell.col + 1).min(field.cols() - 2);
    rows.into_iter().all(|row| cols.clone().all(|col| field.is_floor(Cell::new(row, col))))
}
