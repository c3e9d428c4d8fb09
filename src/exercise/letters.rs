//! A map as somebody printed it, which may have any letters and any shape.

use crate::rules::Cell;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Letters {
    pub(crate) rows: Vec<Vec<char>>,
}

impl Letters {
    pub(crate) fn of(map: &str) -> Self {
        Self { rows: map.lines().map(|row| row.chars().collect()).collect() }
    }

    /// The length of the longest row.
    pub(crate) fn width(&self) -> usize {
        self.rows.iter().map(Vec::len).max().unwrap_or(0)
    }

    pub(crate) fn get(&self, cell: Cell) -> Option<char> {
        self.rows.get(cell.row)?.get(cell.col).copied()
    }

    /// `cell` must be on the map.
    pub(super) fn set(&mut self, cell: Cell, letter: char) {
        self.rows[cell.row][cell.col] = letter;
    }

    /// Each cell and its letter, in row order.
    pub(super) fn cells(&self) -> impl Iterator<Item = (Cell, char)> {
        self.rows.iter().enumerate().flat_map(|(row, letters)| {
            letters.iter().enumerate().map(move |(col, &letter)| (Cell::new(row, col), letter))
        })
    }

    /// Rows and columns, unless its rows differ in length.
    pub(crate) fn size(&self) -> Option<(usize, usize)> {
        let width = self.width();
        self.rows.iter().all(|row| row.len() == width).then_some((self.rows.len(), width))
    }
}
