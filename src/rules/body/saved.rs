//! A body as a checkpoint keeps it.

use super::warps::Warps;
use super::{Body, Segment};
use crate::rules::{Direction, Lane, Topology};

/// A body without its grid of segments, which on a big field is far too large to keep copies of.
#[derive(Debug)]
pub(in crate::rules) struct SavedBody {
    cells: SavedCells,
    warps: Warps,
    head: Lane,
    tail: Lane,
    laid: u32,
    length: usize,
}

#[derive(Debug)]
enum SavedCells {
    /// Which cells it lay on. A body that never shrinks lays each cell once, so the segments that
    /// it has at the end of a run serve for every moment in that run.
    Covered(Vec<u64>),
    /// The step that entered each cell, from the tail on.
    Steps(Vec<Direction>),
}

impl SavedBody {
    pub(in crate::rules) fn bytes(&self) -> usize {
        match &self.cells {
            SavedCells::Covered(words) => size_of_val(&words[..]),
            SavedCells::Steps(steps) => size_of_val(&steps[..]) + self.warps.bytes(),
        }
    }
}

impl Body {
    pub(in crate::rules) fn save(&mut self) -> SavedBody {
        self.keep_segments();
        let entered = |lane: Lane| Segment::unpack(self.segments()[lane.index]).entered;
        let cells = match self.queue {
            None => SavedCells::Covered(self.covered.clone()),
            Some(_) => SavedCells::Steps(self.queued_lanes().map(entered).collect()),
        };
        SavedBody {
            cells,
            warps: self.warps.clone(),
            head: self.head,
            tail: self.tail,
            laid: self.laid,
            length: self.length,
        }
    }

    /// Goes to a state that this same body was once in.
    pub(in crate::rules) fn restore(&mut self, saved: &SavedBody, topology: Topology) {
        match &saved.cells {
            SavedCells::Covered(covered) => {
                self.covered.copy_from_slice(covered);
                self.head = saved.head;
                self.tail = saved.tail;
                self.laid = saved.laid;
                self.length = saved.length;
            }
            SavedCells::Steps(steps) => {
                while self.pop_tail().is_some() {}
                self.laid = saved.laid - saved.length as u32;
                self.warps.clone_from(&saved.warps);
                for &step in steps {
                    let after = |head: Lane| {
                        self.warps.way_out(self.laid + 1).or_else(|| topology.next_lane(head, step))
                    };
                    let lane = self.head().map_or(Some(saved.tail), after);
                    self.push_head(lane.expect("the snake has made this step before"), step);
                }
            }
        }
    }
}
