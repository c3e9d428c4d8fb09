//! The snake's body, stored on the grid so that any cell's share of it is one look-up away.

use std::sync::OnceLock;

use super::{Cell, Direction};

/// One cell of the body.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Segment {
    /// Counts up from 1 in the order that cells were laid.
    pub(crate) serial: u32,
    /// The step that came into the cell.
    pub(crate) entered: Direction,
    /// The step that left it. At the head, the same as `entered`.
    pub(crate) left: Direction,
}

impl Segment {
    fn pack(self) -> u32 {
        self.serial << 4 | (self.entered as u32) << 2 | self.left as u32
    }

    fn unpack(bits: u32) -> Option<Self> {
        (bits != 0).then(|| Self {
            serial: bits >> 4,
            entered: Direction::ALL[(bits >> 2 & 3) as usize],
            left: Direction::ALL[(bits & 3) as usize],
        })
    }
}

#[derive(Clone, Debug)]
pub(super) struct Snake {
    /// A bit for each cell in row order that the body lies on. A step needs no more than this.
    covered: Vec<u64>,
    /// A packed `Segment` for each cell, or 0. Filling so much fresh memory would be a third of the
    /// time of a long script, so a snake that never shrinks puts it off until it is first drawn.
    trail: OnceLock<Vec<u32>>,
    /// Until then, the straight stretches laid from the tail on.
    stretches: Vec<(Direction, u32)>,
    rows: usize,
    cols: usize,
    /// These mean nothing while the length is 0. A gate holds neither.
    head: Cell,
    tail: Cell,
    laid: u32,
    length: usize,
}

impl Snake {
    /// Only a snake that `shrinks` may lift its tail or cross the map's edge.
    pub(super) fn new(rows: usize, cols: usize, shrinks: bool) -> Self {
        Self {
            covered: vec![0; (rows * cols).div_ceil(64)],
            trail: if shrinks { vec![0; rows * cols].into() } else { OnceLock::new() },
            stretches: Vec::new(),
            rows,
            cols,
            head: Cell::default(),
            tail: Cell::default(),
            laid: 0,
            length: 0,
        }
    }

    pub(super) fn length(&self) -> usize {
        self.length
    }

    pub(super) fn head(&self) -> Option<Cell> {
        (self.length > 0).then_some(self.head)
    }

    pub(super) fn tail(&self) -> Option<Cell> {
        (self.length > 0).then_some(self.tail)
    }

    fn index(&self, cell: Cell) -> usize {
        cell.row * self.cols + cell.col
    }

    /// How far a step moves in row order.
    fn stride(&self, direction: Direction) -> isize {
        direction.delta().0 * self.cols as isize + direction.delta().1
    }

    #[inline]
    pub(super) fn segment(&self, cell: Cell) -> Option<Segment> {
        Segment::unpack(*self.trail.get_or_init(|| self.retrace()).get(self.index(cell))?)
    }

    fn retrace(&self) -> Vec<u32> {
        let mut trail: Vec<u32> = vec![0; self.rows * self.cols];
        let mut neck: Option<usize> = None;
        let steps = self
            .stretches
            .iter()
            .flat_map(|&(way, count)| std::iter::repeat_n(way, count as usize));
        for (serial, direction) in (1..).zip(steps) {
            let beyond = |neck: usize| neck.wrapping_add_signed(self.stride(direction));
            let index = neck.map_or(self.index(self.tail), beyond);
            lay(&mut trail, neck.replace(index), index, serial, direction);
        }
        trail
    }

    /// Whether the body lies on the cell with this place in row order.
    #[inline]
    pub(super) fn covers(&self, index: usize) -> bool {
        self.covered[index / 64] >> (index % 64) & 1 == 1
    }

    /// Lays a new head on `cell`, reached by a step in `direction`.
    #[inline(always)]
    pub(super) fn push_head(&mut self, cell: Cell, direction: Direction) {
        let neck = self.head().map(|head| self.index(head));
        let index = self.index(cell);
        self.tail = self.tail().unwrap_or(cell);
        self.head = cell;
        self.laid += 1;
        self.length += 1;
        self.covered[index / 64] |= 1 << (index % 64);
        match (self.trail.get_mut(), self.stretches.last_mut()) {
            (Some(trail), _) => lay(trail, neck, index, self.laid, direction),
            (None, Some((way, count))) if *way == direction => *count += 1,
            (None, _) => self.stretches.push((direction, 1)),
        }
    }

    /// Lays `count` more cells straight on from the head, which was reached by a step in `direction`.
    pub(super) fn push_straight(&mut self, count: usize, direction: Direction) {
        let stride = self.stride(direction);
        let mut index = self.index(self.head);
        let mut trail = self.trail.get_mut();
        for serial in self.laid + 1..self.laid + 1 + count as u32 {
            index = index.wrapping_add_signed(stride);
            self.covered[index / 64] |= 1 << (index % 64);
            if let Some(trail) = &mut trail {
                lay(trail, None, index, serial, direction);
            }
        }
        if let (None, Some((_, stretch))) = (trail, self.stretches.last_mut()) {
            *stretch += count as u32;
        }
        self.head = Cell::new(index / self.cols, index % self.cols);
        self.laid += count as u32;
        self.length += count;
    }

    /// Lifts the tail. `follow` gives the cell one step from another.
    #[inline]
    pub(super) fn pop_tail(
        &mut self,
        follow: impl Fn(Cell, Direction) -> Option<Cell>,
    ) -> Option<(Cell, Segment)> {
        let tail = self.tail()?;
        let index = self.index(self.tail);
        let segment = Segment::unpack(std::mem::take(&mut self.trail.get_mut()?[index]))?;
        self.covered[index / 64] &= !(1 << (index % 64));
        self.length -= 1;
        self.tail = follow(tail, segment.left).unwrap_or(tail);
        Some((tail, segment))
    }
}

/// Writes a new head at `index`, and turns the cell at `neck` towards it.
#[inline(always)]
fn lay(trail: &mut [u32], neck: Option<usize>, index: usize, serial: u32, direction: Direction) {
    if let Some(neck) = neck {
        trail[neck] = trail[neck] & !3 | direction as u32;
    }
    trail[index] = Segment { serial, entered: direction, left: direction }.pack();
}
