//! The ground that a game is played on.

use std::sync::OnceLock;

use super::{Cell, Direction, Lane, Patch, RuleError, Terrain, Tiles};

/// The most rows or columns that a field may have, walls included.
pub(crate) const MAX_SIDE: usize = 4096;

/// A grid of floor, walls, obstacles and tiles. [`create_field`](super::create_field) makes one.
#[derive(Clone, Debug)]
pub struct Field {
    rows: usize,
    cols: usize,
    cells: Vec<Terrain>,
    /// The rows and columns of each field, if this is the map of a trip.
    patch_size: Option<[usize; 2]>,
    /// Found when they are first asked for, and forgotten when a cell changes.
    tiles: OnceLock<Tiles>,
}

impl PartialEq for Field {
    fn eq(&self, other: &Self) -> bool {
        self.cols == other.cols && self.patch_size == other.patch_size && self.cells == other.cells
    }
}

impl Eq for Field {}

impl Field {
    /// Floor from edge to edge.
    pub(crate) fn open(rows: usize, cols: usize) -> Result<Self, RuleError> {
        if rows > MAX_SIDE || cols > MAX_SIDE {
            return Err(RuleError::FieldTooLarge);
        }
        if rows == 0 || cols == 0 {
            return Err(RuleError::NoFloor);
        }
        let cells = vec![Terrain::Floor; rows * cols];
        Ok(Self { rows, cols, cells, patch_size: None, tiles: OnceLock::new() })
    }

    /// Floor inside an outer wall, which `rows` and `cols` include.
    pub(crate) fn walled(rows: usize, cols: usize) -> Result<Self, RuleError> {
        if rows < 3 || cols < 3 {
            return Err(RuleError::FieldTooSmall);
        }
        let mut field = Self::open(rows, cols)?;
        for (index, row) in field.cells.chunks_exact_mut(cols).enumerate() {
            if index == 0 || index == rows - 1 {
                row.fill(Terrain::Wall);
            }
            row[0] = Terrain::Wall;
            row[cols - 1] = Terrain::Wall;
        }
        Ok(field)
    }

    /// The number of rows, walls included.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns, walls included.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// What `cell` is made of, or `None` beyond the edge.
    pub fn get(&self, cell: Cell) -> Option<Terrain> {
        self.contains(cell).then(|| self.cells[self.index(cell)])
    }

    /// Changes `cell` and returns what it was. Beyond the edge it does nothing, and returns `None`.
    pub fn set(&mut self, cell: Cell, terrain: Terrain) -> Option<Terrain> {
        let before = self.get(cell)?;
        let index = self.index(cell);
        self.cells[index] = terrain;
        self.tiles.take();
        Some(before)
    }

    pub(crate) fn contains(&self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// Whether it is plain floor, with no tile on it.
    pub(crate) fn is_floor(&self, cell: Cell) -> bool {
        self.get(cell) == Some(Terrain::Floor)
    }

    /// Every cell's terrain, in row order.
    pub(crate) fn terrain(&self) -> &[Terrain] {
        &self.cells
    }

    pub(crate) fn row(&self, row: usize) -> &[Terrain] {
        &self.cells[row * self.cols..][..self.cols]
    }

    pub(crate) fn row_mut(&mut self, row: usize) -> &mut [Terrain] {
        self.tiles.take();
        &mut self.cells[row * self.cols..][..self.cols]
    }

    /// Every cell, in row order.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.whole().cells()
    }

    pub(crate) fn whole(&self) -> Patch {
        Patch { corner: Cell::default(), rows: self.rows, cols: self.cols }
    }

    pub(crate) fn patch_size(&self) -> Option<[usize; 2]> {
        self.patch_size
    }

    /// Neither side may be 0.
    pub(crate) fn set_patch_size(&mut self, size: Option<[usize; 2]>) {
        self.patch_size = size;
    }

    /// The field of a trip that `cell` lies in. Any other map is one patch.
    #[inline]
    pub(crate) fn patch_at(&self, Cell { row, col }: Cell) -> Patch {
        match self.patch_size {
            Some([rows, cols]) => {
                Patch { corner: Cell::new(row - row % rows, col - col % cols), rows, cols }
            }
            None => self.whole(),
        }
    }

    /// The place of that patch in row order.
    #[inline]
    pub(crate) fn patch_index(&self, cell: Cell) -> usize {
        self.patch_size
            .map_or(0, |[rows, cols]| cell.row / rows * (self.cols / cols) + cell.col / cols)
    }

    /// A patch within the map, as a field by itself.
    pub(crate) fn cut_out(&self, patch: Patch) -> Self {
        let cells = patch.cells().map(|cell| self.cells[self.index(cell)]).collect();
        Self { rows: patch.rows, cols: patch.cols, cells, patch_size: None, tiles: OnceLock::new() }
    }

    /// The other end of the portal on `cell`. Each field of a trip has its own digits.
    pub(super) fn twin(&self, cell: Cell) -> Option<Cell> {
        let portal = self.get(cell)?;
        let digit = portal.portal_digit()?;
        match self.patch_size {
            Some(_) => {
                self.patch_at(cell).cells().find(|&it| it != cell && self.get(it) == Some(portal))
            }
            None => Some(self.cell_at(self.tiles().twin(digit, self.index(cell))?)),
        }
    }

    /// The place of `cell` in row order.
    pub(crate) fn index(&self, cell: Cell) -> usize {
        cell.row * self.cols + cell.col
    }

    pub(crate) fn cell_at(&self, index: usize) -> Cell {
        Cell::new(index / self.cols, index % self.cols)
    }

    pub(crate) fn tiles(&self) -> &Tiles {
        self.tiles.get_or_init(|| Tiles::find(&self.cells))
    }

    /// Whether some row or column has no wall at either end, so that wrapping would join its ends.
    pub(crate) fn has_open_edges(&self) -> bool {
        let is_open = |row: usize, col: usize| self.get(Cell::new(row, col)) != Some(Terrain::Wall);
        (0..self.rows()).any(|row| is_open(row, 0) && is_open(row, self.cols() - 1))
            || (0..self.cols()).any(|col| is_open(0, col) && is_open(self.rows() - 1, col))
    }

    pub(crate) fn has_tiles(&self) -> bool {
        !self.tiles().is_empty()
    }

    /// All that a snake can cover, with a bridge's lanes counted singly.
    pub(crate) fn floor_count(&self) -> usize {
        self.tiles().floor_count()
    }

    /// One more than the highest [`Lane::index`]. Walls have lanes too, on which nothing ever lies.
    pub(crate) fn lane_count(&self) -> usize {
        self.cells.len() + self.tiles().bridges.len()
    }

    /// The lane of `cell` that a step in `direction` enters. The cell must be within the field.
    #[inline(always)]
    pub(crate) fn lane(&self, cell: Cell, direction: Direction) -> Lane {
        let index = self.index(cell);
        if self.cells[index] == Terrain::Bridge && direction.is_vertical() {
            Lane { cell, index: self.lane_down(index) }
        } else {
            Lane { cell, index }
        }
    }

    #[cold]
    fn lane_down(&self, bridge: usize) -> usize {
        self.cells.len() + self.tiles().bridges.partition_point(|&other| (other as usize) < bridge)
    }

    /// The lane with this index.
    pub(crate) fn lane_at(&self, index: usize) -> Lane {
        let bridge = index.checked_sub(self.cells.len()).map(|rank| self.tiles().bridges[rank]);
        Lane { cell: self.cell_at(bridge.map_or(index, |bridge| bridge as usize)), index }
    }

    /// The floor of `cell`: no lane, one, or on a bridge two.
    pub(crate) fn lanes_on(&self, cell: Cell) -> impl Iterator<Item = Lane> {
        let count = match self.get(cell) {
            Some(Terrain::Bridge) => 2,
            terrain => usize::from(terrain.is_some_and(Terrain::bears_snake)),
        };
        [Direction::Right, Direction::Down]
            .into_iter()
            .take(count)
            .map(move |way| self.lane(cell, way))
    }

    /// The lanes that a snake can lie on, by their index.
    pub(crate) fn floor_lanes(&self) -> impl Iterator<Item = Lane> {
        let bears =
            |&index: &usize| self.cells.get(index).is_none_or(|terrain| terrain.bears_snake());
        (0..self.lane_count()).filter(bears).map(|index| self.lane_at(index))
    }

    /// The ground under a lane.
    #[inline(always)]
    pub(crate) fn terrain_of(&self, lane: Lane) -> Terrain {
        self.cells.get(lane.index).copied().unwrap_or(Terrain::Bridge)
    }

    /// The next cell on the grid. Past an edge that is the opposite edge if `wrap`, else nothing.
    /// A snake's step may lead elsewhere: for that, ask the [`Topology`](super::Topology).
    #[inline(always)]
    pub(crate) fn neighbour(&self, cell: Cell, direction: Direction, wrap: bool) -> Option<Cell> {
        let (down, right) = direction.delta();
        let next =
            Cell::new(cell.row.wrapping_add_signed(down), cell.col.wrapping_add_signed(right));
        if self.contains(next) {
            return Some(next);
        }
        wrap.then(|| match direction {
            Direction::Right => Cell::new(cell.row, 0),
            Direction::Down => Cell::new(0, cell.col),
            Direction::Left => Cell::new(cell.row, self.cols - 1),
            Direction::Up => Cell::new(self.rows - 1, cell.col),
        })
    }

    /// The way in from a gate at `gate`.
    pub(crate) fn inward(&self, gate: Cell) -> Result<Direction, RuleError> {
        let patch = self.patch_at(gate);
        let is_in_wall = |&side: &Direction| self.contains(gate) && patch.is_on_side(gate, side);
        let vertical = [Direction::Up, Direction::Down].into_iter().find(is_in_wall);
        let horizontal = [Direction::Left, Direction::Right].into_iter().find(is_in_wall);
        match (vertical, horizontal) {
            (Some(side), None) | (None, Some(side)) => Ok(side.opposite()),
            (Some(_), Some(_)) => Err(RuleError::GateAtCorner(gate)),
            (None, None) => Err(RuleError::GateOffWall(gate)),
        }
    }

    /// The field as text: `S` at each place in row order that `covers` names, then each mark's letter.
    pub(crate) fn map(
        &self,
        covers: impl Fn(usize) -> bool,
        marks: impl IntoIterator<Item = (Cell, u8)>,
    ) -> String {
        let stride = self.cols + 1;
        let mut text = vec![b'\n'; self.rows * stride];
        for (line, first) in text.chunks_exact_mut(stride).zip((0..).step_by(self.cols)) {
            let row = &self.cells[first..first + self.cols];
            for (col, (letter, terrain)) in line.iter_mut().zip(row).enumerate() {
                *letter = if covers(first + col) { b'S' } else { terrain.letter() };
            }
        }
        for (cell, letter) in marks.into_iter().filter(|&(cell, _)| self.contains(cell)) {
            text[cell.row * stride + cell.col] = letter;
        }
        String::from_utf8(text).expect("map letters are ASCII")
    }
}
