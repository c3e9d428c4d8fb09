//! The snake on the tracks: which steps keep a tour open to it.
//!
//! Taking a switch's right-hand exit could cut the tracks in two. It cannot if the body is nowhere
//! on the left-hand ring through that exit, since that ring then still leads from one side of the
//! switch to the other. The same goes with hands swapped. So safety is one look-up a step, and by
//! noting when each ring was last touched, it can be told for any time to come.
//!
//! The rule asks only that each ring is a closed loop, so it holds whatever tiles a tour passes.

use super::tracks::{Hand, Ring, Tracks};
use crate::solvers::graph::{Node, PerNode};
use crate::solvers::pilot::arena::Arena;
use crate::solvers::pilot::snapshot::Snapshot;

/// A count of steps.
pub(super) type Time = u32;

/// When the head was last on each node and on each ring, in the game or on a trial route.
pub(super) trait Visits {
    fn last_on_node(&self, node: Node) -> Time;
    fn last_on_ring(&self, ring: Ring) -> Time;
}

pub(super) struct Occupancy {
    pub(super) tracks: Tracks,
    pub(super) head: Node,
    /// The time of the next step.
    pub(super) now: Time,
    /// How long a node stays covered. It counts the step on which the tail leaves.
    pub(super) span: Time,
    /// When the head was last on each node, and on each ring.
    laid: PerNode<Time>,
    touched: Vec<Time>,
}

impl Occupancy {
    pub(super) fn new(arena: &Arena, tracks: Tracks, snapshot: &Snapshot) -> Self {
        let span = snapshot.full_length as Time;
        let mut occupancy = Self {
            head: snapshot.head,
            // Late enough for time 0 to stand for never.
            now: span + 1,
            span,
            laid: arena.per_node(0),
            touched: vec![0; tracks.ring_count],
            tracks,
        };
        for &node in &snapshot.body {
            occupancy.step(node);
        }
        occupancy
    }

    pub(super) fn grow_to(&mut self, full_length: usize) {
        self.span = full_length as Time;
    }

    /// How long after `time` the tail has left `node`, if the head goes no further.
    #[inline]
    pub(super) fn covered_for(&self, visits: &impl Visits, node: Node, time: Time) -> Time {
        self.until_gone(visits.last_on_node(node), time)
    }

    /// How long after `time` the exit from `node` becomes safe, if the head goes no further.
    #[inline]
    pub(super) fn wait(&self, visits: &impl Visits, node: Node, hand: Hand, time: Time) -> Time {
        let junction = &self.tracks.junctions[node];
        let exit = junction.exits[hand];
        let exit_covered = self.covered_for(visits, exit, time);
        match junction.partner {
            None => exit_covered,
            // The body has set this switch already, and this is the exit that it left free.
            Some(partner) if exit_covered == 0 && self.covered_for(visits, partner, time) > 0 => 0,
            Some(_) => {
                let entered = self.tracks.junctions[exit].rings[1 - hand];
                self.until_gone(visits.last_on_ring(entered), time)
            }
        }
    }

    fn until_gone(&self, visit: Time, time: Time) -> Time {
        (visit + self.span + 1).saturating_sub(time)
    }

    #[inline]
    pub(super) fn step(&mut self, node: Node) {
        self.laid[node] = self.now;
        for ring in self.tracks.junctions[node].rings {
            self.touched[ring as usize] = self.now;
        }
        self.head = node;
        self.now += 1;
    }
}

impl Visits for Occupancy {
    #[inline]
    fn last_on_node(&self, node: Node) -> Time {
        self.laid[node]
    }

    #[inline]
    fn last_on_ring(&self, ring: Ring) -> Time {
        self.touched[ring as usize]
    }
}
