//! A level with no tiles, reduced to the cells that must be covered and where a route may start.

use super::backtrack::Slide;
use crate::rules::{Cell, Direction, Field, Terrain, Turn};

/// A place on a [`PlainBoard`], in row order.
pub(super) type SpotIndex = usize;

/// A way to cover a board.
#[derive(Clone, Debug)]
pub(super) struct Route {
    pub(super) start: SpotIndex,
    pub(super) moves: Vec<Direction>,
}

impl Route {
    pub(super) fn of(start: SpotIndex, slides: &[Slide]) -> Self {
        Self { start, moves: slides.iter().map(|slide| slide.direction).collect() }
    }

    pub(super) fn turns(&self) -> Vec<Turn> {
        self.moves.iter().copied().map(Turn::slide).collect()
    }
}

/// The end of a search.
#[derive(Debug)]
pub(super) enum Finding {
    Route(Route),
    NoRoute,
}

/// A field inside a closed border, so that no step needs to look for the edge.
///
/// Its colours, its rings and the pruning that uses them take every step to lead to the next cell
/// on the grid. A test holds that to [`Topology::step`](crate::rules::Topology::step).
///
/// It pays for not being the shared graph. Deduction needs its plane, and on generated boards of
/// 24 x 24 the graph takes about three times as long to solve, and seven times as long to grade.
#[derive(Debug)]
pub(super) struct PlainBoard {
    stride: usize,
    open: Vec<bool>,
    /// The open cells of each checkerboard colour.
    colour_counts: [usize; 2],
    start: Option<SpotIndex>,
}

impl PlainBoard {
    /// `start` must be within the field. A gate counts as one more open cell, since under fill
    /// rules it plays just like a start.
    pub(super) fn new(field: &Field, start: Option<Cell>) -> Self {
        let stride = field.cols() + 2;
        let mut open = vec![false; stride * (field.rows() + 2)];
        let inner_rows = open.chunks_exact_mut(stride).skip(1);
        for (row, terrains) in inner_rows.zip(field.terrain().chunks_exact(field.cols())) {
            for (open, &terrain) in row[1..].iter_mut().zip(terrains) {
                *open = terrain == Terrain::Floor;
            }
        }
        let start = start.map(|cell| (cell.row + 1) * stride + cell.col + 1);
        if let Some(start) = start {
            open[start] = true;
        }
        let colour_counts = [0, 1].map(|colour| {
            let rows = open.chunks_exact(stride).enumerate();
            rows.map(|(row, cells)| {
                cells[(row + colour) % 2..].iter().step_by(2).filter(|&&open| open).count()
            })
            .sum()
        });
        Self { stride, open, colour_counts, start }
    }

    /// For each spot, whether the snake must cover it.
    pub(super) fn open(&self) -> &[bool] {
        &self.open
    }

    /// Each row within the border, between the rows above and below it. Working on whole rows
    /// keeps the largest boards from holding up a search that has been called off.
    pub(super) fn row_triples(&self) -> impl Iterator<Item = [&[bool]; 3]> {
        let rows = self.open.windows(3 * self.stride).step_by(self.stride);
        rows.map(|rows| [0, 1, 2].map(|row| &rows[row * self.stride..][..self.stride]))
    }

    /// For each spot within the border, the open cells beside it.
    pub(super) fn open_neighbour_counts(&self) -> Vec<u8> {
        let mut counts: Vec<u8> = vec![0; self.open.len()];
        let inner_rows = counts.chunks_exact_mut(self.stride).skip(1);
        for (counts, [above, row, below]) in inner_rows.zip(self.row_triples()) {
            for col in 1..self.stride - 1 {
                let sides = [above[col], below[col], row[col - 1], row[col + 1]];
                counts[col] = sides.into_iter().map(u8::from).sum();
            }
        }
        counts
    }

    pub(super) fn open_count(&self) -> usize {
        self.colour_counts[0] + self.colour_counts[1]
    }

    /// The field's cell at an open spot.
    pub(super) fn cell(&self, spot: SpotIndex) -> Cell {
        Cell::new(spot / self.stride - 1, spot % self.stride - 1)
    }

    #[inline]
    pub(super) fn beside(&self, spot: SpotIndex, direction: Direction) -> SpotIndex {
        spot.wrapping_add_signed(direction.stride(self.stride))
    }

    /// The eight spots around `spot`, clockwise from the right. Beyond the border they are not
    /// valid indices, or wrap to the border's other side.
    #[inline]
    pub(super) fn ring(&self, spot: SpotIndex) -> [SpotIndex; 8] {
        let row = self.stride as isize;
        [1, row + 1, row, row - 1, -1, -row - 1, -row, -row + 1]
            .map(|offset| spot.wrapping_add_signed(offset))
    }

    pub(super) fn open_spots(&self) -> impl Iterator<Item = SpotIndex> {
        (0..self.open.len()).filter(|&spot| self.open[spot])
    }

    /// The spots where a route might start.
    pub(super) fn starts(&self) -> impl Iterator<Item = SpotIndex> {
        std::iter::successors(self.next_start(0), |&start| self.next_start(start + 1))
    }

    /// How many [`Self::starts`] there are, without looking at each.
    pub(super) fn start_count(&self) -> usize {
        let [even, odd] = self.colour_counts;
        match (self.start, even.abs_diff(odd)) {
            (Some(start), _) => usize::from(self.may_start_at(start)),
            (None, 0) => even + odd,
            (None, 1) => even.max(odd),
            (None, _) => 0,
        }
    }

    /// The first of [`Self::starts`] that is not before `from`.
    pub(super) fn next_start(&self, from: SpotIndex) -> Option<SpotIndex> {
        let candidates = match self.start {
            Some(start) => start.max(from)..start + 1,
            None => from..self.open.len(),
        };
        candidates.into_iter().find(|&spot| self.open[spot] && self.may_start_at(spot))
    }

    pub(super) fn may_start_at(&self, spot: SpotIndex) -> bool {
        self.start.is_none_or(|start| start == spot) && matches!(self.surplus(spot), 0 | 1)
    }

    pub(super) fn may_end_at(&self, spot: SpotIndex) -> bool {
        match (self.surplus(spot), self.start) {
            (0, Some(start)) => self.colour(spot) != self.colour(start),
            (surplus, _) => matches!(surplus, 0 | 1),
        }
    }

    /// How many more open cells have the colour of `spot` than the other.
    /// A route alternates colours, so for an end this is 0, or else 1 for both ends.
    fn surplus(&self, spot: SpotIndex) -> isize {
        let colour = self.colour(spot);
        self.colour_counts[colour] as isize - self.colour_counts[1 - colour] as isize
    }

    fn colour(&self, spot: SpotIndex) -> usize {
        (spot / self.stride + spot % self.stride) % 2
    }
}
