//! The two ways in which a meal may reshape a body: it jumps between a pair of fruit, or its ends swap.

use std::collections::VecDeque;

use super::{Body, Segment};
use crate::rules::grid::PackedLane;
use crate::rules::{Direction, Lane};

/// What a cell of the body has to do with a jump from one portal fruit to the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Warp {
    In,
    Out,
}

/// The serial and the lane of each segment that came out of a fruit, from the tail on. Those that the
/// tail has passed are dropped at the next meal, so that an ordinary step need not look here.
#[derive(Clone, Debug, Default)]
pub(super) struct Warps(VecDeque<(u32, PackedLane)>);

impl Warps {
    /// Where the segment with this serial lies, if it came out of a fruit.
    #[inline]
    pub(super) fn way_out(&self, serial: u32) -> Option<Lane> {
        let index = self.0.binary_search_by_key(&serial, |&(serial, _)| serial).ok()?;
        Some(self.0[index].1.unpack())
    }

    fn forget_before(&mut self, serial: u32) {
        let passed = self.0.partition_point(|&(other, _)| other < serial);
        self.0.drain(..passed);
    }

    pub(super) fn bytes(&self) -> usize {
        self.0.len() * size_of::<(u32, PackedLane)>()
    }
}

impl Body {
    #[inline]
    pub(in crate::rules) fn warp_at(&self, serial: u32) -> Option<Warp> {
        if self.warps.0.is_empty() {
            return None;
        }
        let is_way_out = |serial: u32| self.warps.way_out(serial).is_some();
        if is_way_out(serial) {
            Some(Warp::Out)
        } else {
            is_way_out(serial + 1).then_some(Warp::In)
        }
    }

    /// Whether the head is where it came out of a fruit, with no neck beside it.
    #[inline]
    pub(in crate::rules) fn has_just_warped(&self) -> bool {
        self.warps.0.back().is_some_and(|&(serial, _)| serial == self.laid)
    }

    /// Lays a new head on `lane`, which may be anywhere, facing in `direction`.
    pub(in crate::rules) fn warp_head(&mut self, lane: Lane, direction: Direction) {
        self.push_head(lane, direction);
        self.warps.forget_before(self.tail_serial());
        self.warps.0.push_back((self.laid, PackedLane::of(lane)));
    }

    /// Makes the tail of a body that can shrink its head, and returns the way that this faces.
    pub(in crate::rules) fn reverse(&mut self) -> Option<Direction> {
        let tail = self.tail_serial();
        let head = self.laid;
        let mirrored = |serial: u32| head - (serial - tail);
        self.warps.forget_before(tail + 1);
        let turned_round = |&(out, _): &(u32, PackedLane)| {
            Some((mirrored(out - 1), PackedLane::of(self.lane_of(out - 1)?)))
        };
        self.warps.0 = self.warps.0.iter().rev().filter_map(turned_round).collect();

        let queue = self.queue.as_mut()?;
        let segments = self.segments.get_mut()?;
        for lane in queue.iter() {
            let packed = &mut segments[lane.unpack().index];
            let Segment { serial, entered, left } = Segment::unpack(*packed);
            let left = if serial == head { entered } else { left };
            let serial = mirrored(serial);
            *packed = Segment { serial, entered: left.opposite(), left: entered.opposite() }.pack();
        }
        queue.make_contiguous().reverse();
        std::mem::swap(&mut self.head, &mut self.tail);
        Some(self.segment(self.head.index)?.entered)
    }

    fn tail_serial(&self) -> u32 {
        self.laid + 1 - self.length as u32
    }
}
