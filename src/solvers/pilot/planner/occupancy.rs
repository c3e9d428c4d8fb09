//! The snake on the lanes: which steps keep a tour open to it.
//!
//! Taking a switch's right-hand exit could cut the lanes in two. It cannot if the body is nowhere
//! on the left-hand ring through that exit, since that ring then still leads from one side of the
//! switch to the other. The same goes with hands swapped. So safety is one look-up a step, and by
//! noting when each ring was last touched, it can be told for any time to come.

use super::lanes::{Hand, Lanes, Ring};
use crate::solvers::pilot::board::{Board, Grid, Spot};
use crate::solvers::pilot::position::Position;

/// A count of steps.
pub(super) type Time = u32;

/// When the head was last on each spot and on each ring, in the game or on a trial route.
pub(super) trait Visits {
    fn last_on_spot(&self, spot: Spot) -> Time;
    fn last_on_ring(&self, ring: Ring) -> Time;
}

pub(super) struct Occupancy {
    pub(super) lanes: Lanes,
    pub(super) head: Spot,
    /// The time of the next step.
    pub(super) now: Time,
    /// How long a spot stays covered. It counts the step on which the tail leaves.
    pub(super) span: Time,
    /// When the head was last on each spot, and on each ring.
    laid: Grid<Time>,
    touched: Vec<Time>,
}

impl Occupancy {
    pub(super) fn new(board: &Board, lanes: Lanes, position: &Position) -> Self {
        let span = position.full_length as Time;
        let mut occupancy = Self {
            head: position.head,
            // Late enough for time 0 to stand for never.
            now: span + 1,
            span,
            laid: board.grid(0),
            touched: vec![0; lanes.ring_count],
            lanes,
        };
        for &spot in &position.body {
            occupancy.step(spot);
        }
        occupancy
    }

    pub(super) fn grow_to(&mut self, full_length: usize) {
        self.span = full_length as Time;
    }

    /// How long after `time` the tail has left `spot`, if the head goes no further.
    #[inline]
    pub(super) fn covered_for(&self, visits: &impl Visits, spot: Spot, time: Time) -> Time {
        self.until_gone(visits.last_on_spot(spot), time)
    }

    /// How long after `time` the exit from `spot` becomes safe, if the head goes no further.
    #[inline]
    pub(super) fn wait(&self, visits: &impl Visits, spot: Spot, hand: Hand, time: Time) -> Time {
        let junction = &self.lanes.junctions[spot];
        let exit = junction.exits[hand];
        let exit_covered = self.covered_for(visits, exit, time);
        match junction.partner {
            None => exit_covered,
            // The body has set this switch already, and this is the exit that it left free.
            Some(partner) if exit_covered == 0 && self.covered_for(visits, partner, time) > 0 => 0,
            Some(_) => {
                let entered = self.lanes.junctions[exit].rings[1 - hand];
                self.until_gone(visits.last_on_ring(entered), time)
            }
        }
    }

    fn until_gone(&self, visit: Time, time: Time) -> Time {
        (visit + self.span + 1).saturating_sub(time)
    }

    #[inline]
    pub(super) fn step(&mut self, spot: Spot) {
        self.laid[spot] = self.now;
        for ring in self.lanes.junctions[spot].rings {
            self.touched[ring as usize] = self.now;
        }
        self.head = spot;
        self.now += 1;
    }
}

impl Visits for Occupancy {
    #[inline]
    fn last_on_spot(&self, spot: Spot) -> Time {
        self.laid[spot]
    }

    #[inline]
    fn last_on_ring(&self, ring: Ring) -> Time {
        self.touched[ring as usize]
    }
}
