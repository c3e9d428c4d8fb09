//! Cells and directions.

use std::fmt;

use crate::text::translated;

/// A place on the field, counted from 0 at the top left, walls included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Rows from the top.
    pub row: usize,
    /// Columns from the left.
    pub col: usize,
}

impl Cell {
    /// The cell at `row`, `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The rows plus the columns between two cells.
    pub(crate) fn distance(self, other: Self) -> usize {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row, self.col)
    }
}

/// A rectangle of cells: one field on the map of a trip, or the whole of any other map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Patch {
    /// Its top left cell.
    pub(crate) corner: Cell,
    pub(crate) rows: usize,
    pub(crate) cols: usize,
}

impl Patch {
    #[inline]
    pub(crate) fn contains(self, cell: Cell) -> bool {
        let Cell { row, col } = self.inner(cell);
        row < self.rows && col < self.cols
    }

    /// A cell of the map, counted from the patch's corner. One above or left of it is far beyond.
    #[inline]
    pub(crate) fn inner(self, cell: Cell) -> Cell {
        Cell::new(cell.row.wrapping_sub(self.corner.row), cell.col.wrapping_sub(self.corner.col))
    }

    /// The opposite of [`Self::inner`].
    #[inline]
    pub(crate) fn outer(self, cell: Cell) -> Cell {
        Cell::new(cell.row + self.corner.row, cell.col + self.corner.col)
    }

    /// Whether `cell` is in the outermost row or column on one `side`.
    #[inline]
    pub(crate) fn is_on_side(self, cell: Cell, side: Direction) -> bool {
        let Cell { row, col } = self.inner(cell);
        match side {
            Direction::Right => col == self.cols - 1,
            Direction::Down => row == self.rows - 1,
            Direction::Left => col == 0,
            Direction::Up => row == 0,
        }
    }

    /// In cells across and down the map.
    pub(crate) fn middle(self) -> [f32; 2] {
        let Self { corner, rows, cols } = self;
        [corner.col as f32 + cols as f32 / 2.0, corner.row as f32 + rows as f32 / 2.0]
    }

    pub(crate) fn is_edge(self, cell: Cell) -> bool {
        Direction::ALL.into_iter().any(|side| self.is_on_side(cell, side))
    }

    /// Its cells on the map, in row order.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows)
            .flat_map(move |row| (0..self.cols).map(move |col| self.outer(Cell::new(row, col))))
    }
}

/// Where one segment of a snake can lie: a cell, or one of the two ways over a bridge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Lane {
    pub(crate) cell: Cell,
    /// The cell's place in row order. The lanes down the bridges come after all of those.
    pub(crate) index: usize,
}

/// A cell of a field in a quarter of the space, for where there are many.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PackedCell([u16; 2]);

impl PackedCell {
    pub(super) fn of(cell: Cell) -> Self {
        const { assert!(super::MAX_SIDE <= 1 << u16::BITS) };
        Self([cell.row as u16, cell.col as u16])
    }

    pub(super) fn unpack(self) -> Cell {
        Cell::new(self.0[0].into(), self.0[1].into())
    }
}

/// The same for a lane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PackedLane(PackedCell, u32);

impl PackedLane {
    #[inline]
    pub(crate) fn of(lane: Lane) -> Self {
        Self(PackedCell::of(lane.cell), lane.index as u32)
    }

    #[inline]
    pub(crate) fn unpack(self) -> Lane {
        Lane { cell: self.0.unpack(), index: self.1 as usize }
    }
}

/// A direction as the viewer sees it, not as the snake does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Towards the last column.
    Right,
    /// Towards the last row.
    Down,
    /// Towards column 0.
    Left,
    /// Towards row 0.
    Up,
}

impl Direction {
    /// Clockwise from `Right`, so `direction as usize` is both an index here and quarter turns.
    pub(crate) const ALL: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];

    /// This direction after some quarter turns clockwise.
    pub(crate) const fn turned(self, quarters: usize) -> Self {
        Self::ALL[(self as usize + quarters) % 4]
    }

    /// The way back.
    pub const fn opposite(self) -> Self {
        self.turned(2)
    }

    pub(crate) const fn is_vertical(self) -> bool {
        matches!(self, Self::Down | Self::Up)
    }

    /// The change in row and in column of one step.
    pub(crate) const fn delta(self) -> (isize, isize) {
        match self {
            Self::Right => (0, 1),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
            Self::Up => (-1, 0),
        }
    }

    /// How far one step moves in row order, on a grid `cols` wide.
    #[inline(always)]
    pub(crate) const fn stride(self, cols: usize) -> isize {
        let (down, right) = self.delta();
        down * cols as isize + right
    }

    pub(crate) const fn letter(self) -> char {
        ['R', 'D', 'L', 'U'][self as usize]
    }

    pub(crate) const fn word(self) -> &'static str {
        ["right", "down", "left", "up"][self as usize]
    }

    /// In the current language.
    pub(crate) fn label(self) -> &'static str {
        translated(Some("direction"), self.word())
    }

    pub(crate) fn of_arrow(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.arrow() == letter)
    }

    pub(crate) const fn arrow(self) -> char {
        ['→', '↓', '←', '↑'][self as usize]
    }
}
