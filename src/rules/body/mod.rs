//! A snake's body, stored on the grid so that any lane's share of it is one look-up away.

mod saved;
mod warps;

use std::collections::VecDeque;
use std::sync::{Arc, OnceLock};

pub(super) use saved::SavedBody;
pub(crate) use warps::Warp;

use super::grid::PackedLane;
use super::{Cell, Direction, Field, Lane};
use warps::Warps;

/// The bits of a packed [`Segment`] that hold `left`.
const LEFT_BITS: u32 = 3;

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

    fn unpack(bits: u32) -> Self {
        Self {
            serial: bits >> 4,
            entered: Direction::ALL[(bits >> 2 & 3) as usize],
            left: Direction::ALL[(bits & LEFT_BITS) as usize],
        }
    }
}

/// Cells that were laid one after another in a straight line.
#[derive(Clone, Copy, Debug)]
struct Straight {
    /// The first one's lane.
    first: u32,
    count: u32,
    direction: Direction,
}

#[derive(Debug, Default)]
pub(super) struct Body {
    /// A bit for each lane that the body lies on. A step needs no more than this.
    covered: Vec<u64>,
    /// A packed `Segment` for each lane, which counts only where `covered` says so. Filling so much
    /// fresh memory would be a third of the time of a long script, so a body that never shrinks
    /// puts it off until it is first drawn.
    segments: OnceLock<Vec<u32>>,
    /// In their place, once they are all known. They can then be shared, where a copy of the largest
    /// would take many frames.
    settled: Option<Arc<Vec<u32>>>,
    /// Until there are segments, what was laid from the tail on.
    straights: Vec<Straight>,
    /// Each lane from the tail on. A body that never shrinks keeps none.
    queue: Option<VecDeque<PackedLane>>,
    warps: Warps,
    lanes: usize,
    cols: usize,
    /// These mean nothing while the length is 0. A gate holds neither.
    head: Lane,
    tail: Lane,
    /// The head's serial.
    laid: u32,
    length: usize,
}

/// A clone may be played along another route, so its segments are its own.
impl Clone for Body {
    fn clone(&self) -> Self {
        let settled = self.settled.as_deref().cloned();
        self.copy_with(settled.map_or_else(|| self.segments.clone(), OnceLock::from), None)
    }
}

impl Body {
    pub(super) fn new(field: &Field, can_shrink: bool) -> Self {
        let lanes = field.lane_count();
        let (segments, queue) = match can_shrink {
            false => (OnceLock::new(), None),
            true => (vec![0; lanes].into(), Some(VecDeque::new())),
        };
        Self {
            covered: vec![0; lanes.div_ceil(64)],
            segments,
            queue,
            lanes,
            cols: field.cols(),
            ..Self::default()
        }
    }

    pub(super) fn length(&self) -> usize {
        self.length
    }

    pub(super) fn head(&self) -> Option<Lane> {
        (self.length > 0).then_some(self.head)
    }

    pub(super) fn tail(&self) -> Option<Lane> {
        (self.length > 0).then_some(self.tail)
    }

    /// The lane with this serial, in a body that can shrink.
    pub(super) fn lane_of(&self, serial: u32) -> Option<Lane> {
        let from_head = self.laid.checked_sub(serial)? as usize;
        Some(self.queue.as_ref()?.get(self.length.checked_sub(from_head + 1)?)?.unpack())
    }

    /// Whether the body lies on the lane with this index.
    #[inline]
    pub(super) fn covers(&self, index: usize) -> bool {
        self.covered[index / 64] >> (index % 64) & 1 == 1
    }

    #[inline]
    pub(super) fn segment(&self, index: usize) -> Option<Segment> {
        if !self.covers(index) {
            return None;
        }
        let segment = Segment::unpack(self.segments()[index]);
        let is_head = segment.serial == self.laid;
        Some(if is_head { Segment { left: segment.entered, ..segment } } else { segment })
    }

    #[inline]
    fn segments(&self) -> &[u32] {
        if let Some(settled) = &self.settled {
            return settled;
        }
        self.segments.get_or_init(|| {
            let mut segments = vec![0; self.lanes];
            let mut neck = None;
            let mut laid = 0;
            for &straight in &self.straights {
                neck = Some(lay_straight(&mut segments, self.cols, neck, laid, straight));
                laid += straight.count;
            }
            segments
        })
    }

    /// A copy of the body as it lies now, which cannot be restored to a later moment. On a big
    /// field with a short snake, it touches next to none of the memory that a clone would.
    pub(super) fn still(&self) -> Self {
        let segments = OnceLock::new();
        if let Some(all) = self.segments.get() {
            let mut visible = vec![0; all.len()];
            for ((to, from), &word) in visible.chunks_mut(64).zip(all.chunks(64)).zip(&self.covered)
            {
                if word != 0 {
                    to.copy_from_slice(from);
                }
            }
            segments.get_or_init(|| visible);
        }
        self.copy_with(segments, self.settled.clone())
    }

    fn copy_with(&self, segments: OnceLock<Vec<u32>>, settled: Option<Arc<Vec<u32>>>) -> Self {
        Self {
            covered: self.covered.clone(),
            segments,
            settled,
            straights: self.straights.clone(),
            queue: self.queue.clone(),
            warps: self.warps.clone(),
            ..*self
        }
    }

    /// Says that a body that never shrinks has laid all that it ever will. From here on it may be
    /// restored, and played along the same route again, but along no other.
    pub(super) fn settle(&mut self) {
        if self.queue.is_none()
            && let Some(segments) = self.segments.take()
        {
            self.settled = Some(Arc::new(segments));
        }
    }

    /// Stops putting off the segments.
    pub(super) fn keep_segments(&mut self) {
        self.segments();
        self.straights = Vec::new();
    }

    /// Lays a new head on `lane`, reached by a step in `direction`.
    #[inline(always)]
    pub(super) fn push_head(&mut self, lane: Lane, direction: Direction) {
        let neck = self.head().map(|head| head.index);
        let index = lane.index;
        if neck.is_none() {
            self.tail = lane;
        }
        self.head = lane;
        self.laid += 1;
        self.length += 1;
        self.covered[index / 64] |= 1 << (index % 64);
        if let Some(queue) = &mut self.queue {
            queue.push_back(PackedLane::of(lane));
        }
        if let Some(segments) = self.segments.get_mut() {
            if let Some(neck) = neck {
                turn(&mut segments[neck], direction);
            }
            lay_head(&mut segments[index], self.laid, direction);
            return;
        }
        if self.settled.is_some() {
            return;
        }
        let straight_on = neck.map(|neck| neck.wrapping_add_signed(direction.stride(self.cols)));
        match self.straights.last_mut() {
            Some(last) if last.direction == direction && straight_on == Some(index) => {
                last.count += 1;
            }
            _ => self.straights.push(Straight { first: index as u32, count: 1, direction }),
        }
    }

    /// Lays `count` more cells straight on from the head, which was reached by a step in
    /// `direction`. It is only for a body that never shrinks.
    pub(super) fn push_straight(&mut self, count: u32, direction: Direction) {
        if count == 0 {
            return;
        }
        let stride = direction.stride(self.cols);
        let neck = self.head.index;
        let mut index = neck;
        for _ in 0..count {
            index = index.wrapping_add_signed(stride);
            self.covered[index / 64] |= 1 << (index % 64);
        }
        if let Some(segments) = self.segments.get_mut() {
            let first = neck.wrapping_add_signed(stride) as u32;
            let straight = Straight { first, count, direction };
            lay_straight(segments, self.cols, Some(neck), self.laid, straight);
        } else if self.settled.is_none() {
            self.straights.last_mut().expect("the head is on a stretch").count += count;
        }
        self.head = Lane { cell: Cell::new(index / self.cols, index % self.cols), index };
        self.laid += count;
        self.length += count as usize;
    }

    /// Lifts the tail of a body that can shrink, and returns what lay there.
    #[inline(always)]
    pub(super) fn pop_tail(&mut self) -> Option<(Lane, Segment)> {
        let tail = self.tail;
        let index = tail.index;
        let queue = self.queue.as_mut()?;
        queue.pop_front()?;
        if let Some(next) = queue.front() {
            self.tail = next.unpack();
        }
        self.covered[index / 64] &= !(1 << (index % 64));
        self.length -= 1;
        Some((tail, Segment::unpack(self.segments.get_mut()?[index])))
    }

    /// Lifts the head of a body that can shrink, and returns where it lay.
    pub(super) fn pop_head(&mut self) -> Option<Lane> {
        let queue = self.queue.as_mut()?;
        let head = queue.pop_back()?.unpack();
        if let Some(neck) = queue.back() {
            self.head = neck.unpack();
        }
        self.covered[head.index / 64] &= !(1 << (head.index % 64));
        self.laid -= 1;
        self.length -= 1;
        Some(head)
    }

    /// The lanes that it has from the tail on, if it can shrink.
    pub(super) fn queued_lanes(&self) -> impl Iterator<Item = Lane> {
        self.queue.iter().flatten().map(|lane| lane.unpack())
    }
}

/// Records the step that left a cell.
#[inline(always)]
fn turn(segment: &mut u32, left: Direction) {
    *segment = *segment & !LEFT_BITS | left as u32;
}

/// Leaves `left` alone: the head has not left, and a restored body may need what is there.
#[inline(always)]
fn lay_head(segment: &mut u32, serial: u32, entered: Direction) {
    *segment = Segment { serial, entered, left: Segment::unpack(*segment).left }.pack();
}

/// Writes the straight line that follows the cell at `neck`, whose serial is `laid`. Returns its last
/// place.
fn lay_straight(
    segments: &mut [u32],
    cols: usize,
    neck: Option<usize>,
    laid: u32,
    Straight { first, count, direction }: Straight,
) -> usize {
    if let Some(neck) = neck {
        turn(&mut segments[neck], direction);
    }
    let stride = direction.stride(cols);
    let mut index = first as usize;
    for serial in laid + 1..laid + count {
        segments[index] = Segment { serial, entered: direction, left: direction }.pack();
        index = index.wrapping_add_signed(stride);
    }
    lay_head(&mut segments[index], laid + count, direction);
    index
}
