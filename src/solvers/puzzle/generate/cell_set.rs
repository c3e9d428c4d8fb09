//! A set of cells on a small field, a row to a word, so that whole rows are worked on at once.

use crate::rules::{Cell, Field};

/// Some of the floor of a walled field that is at most 64 cells wide.
#[derive(Clone, Debug, Default)]
pub(super) struct CellSet(Vec<u64>);

impl CellSet {
    pub(super) fn floor_of(field: &Field) -> Self {
        let mut rows: Vec<u64> = vec![0; field.rows()];
        for cell in field.cells().filter(|&cell| field.is_floor(cell)) {
            rows[cell.row] |= 1 << cell.col;
        }
        Self(rows)
    }

    pub(super) fn contains(&self, cell: Cell) -> bool {
        self.0.get(cell.row).is_some_and(|row| row >> cell.col & 1 == 1)
    }

    pub(super) fn remove(&mut self, cell: Cell) {
        self.0[cell.row] &= !(1 << cell.col);
    }

    pub(super) fn add_all(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(row, more)| *row |= more);
    }

    pub(super) fn size(&self) -> usize {
        self.0.iter().map(|row| row.count_ones() as usize).sum()
    }

    /// The pairs of cells that are side by side. The more there are, the more open the area is.
    pub(super) fn links(&self) -> usize {
        let in_rows = |rows: &[u64]| -> u32 {
            (rows[0] & rows[0] >> 1).count_ones() + (rows[0] & rows[1]).count_ones()
        };
        self.0.windows(2).map(in_rows).sum::<u32>() as usize
    }

    /// The cells with at most one neighbour.
    pub(super) fn dead_ends(&self) -> usize {
        let in_middle_row = |rows: &[u64]| -> u32 {
            let [up, down, left, right] = [rows[0], rows[2], rows[1] << 1, rows[1] >> 1];
            let two_or_more = up & down | left & right | (up | down) & (left | right);
            (rows[1] & !two_or_more).count_ones()
        };
        self.0.windows(3).map(in_middle_row).sum::<u32>() as usize
    }

    /// The part that can be walked to from `origin`, which is one of the area's cells.
    ///
    /// With the shared flood here, generating a level takes over four times as long.
    pub(super) fn reachable_from(&self, origin: Cell) -> Self {
        let mut reached: Vec<u64> = vec![0; self.0.len()];
        reached[origin.row] = spread(1 << origin.col, self.0[origin.row]);
        let mut growing = true;
        while std::mem::take(&mut growing) {
            let inner_rows = 1..self.0.len() - 1;
            for row in inner_rows.clone().chain(inner_rows.rev()) {
                let seeds = (reached[row - 1] | reached[row + 1]) & self.0[row] & !reached[row];
                if seeds != 0 {
                    reached[row] |= spread(seeds, self.0[row]);
                    growing = true;
                }
            }
        }
        Self(reached)
    }
}

/// The runs of ones in `row` that hold any of `seeds`, found in strides that double.
fn spread(mut seeds: u64, row: u64) -> u64 {
    let mut upwards = row;
    let mut downwards = row;
    for stride in [1, 2, 4, 8, 16, 32] {
        seeds |= upwards & seeds << stride | downwards & seeds >> stride;
        upwards &= upwards << stride;
        downwards &= downwards >> stride;
    }
    seeds
}
