//! The snake on the lanes: which steps keep a tour open to it, and what each step costs.
//!
//! Taking a switch's right-hand exit could cut the lanes in two. It cannot if the body is nowhere
//! on the left-hand ring through that exit, since that ring then still leads from one side of the
//! switch to the other. The same goes with hands swapped. So safety is one look-up a step, and by
//! noting when each ring was last touched, it can be told for any time to come.

use super::lanes::{Hand, Lanes};
use crate::pilot::board::{Board, Grid, Spot};
use crate::pilot::position::Position;

/// A count of steps.
pub(super) type Time = u32;
pub(super) type Cost = u32;

const STEP_COST: Cost = 2;
/// Setting a switch takes a choice away until the tail has passed it. A snake that sets few lies
/// folded against itself, and leaves the floor open for the next food.
const SWITCH_COST: Cost = 12;
/// Passing a switch that the body has set keeps it set for longer. That costs nothing just behind
/// the head, and this much where the tail was about to free it.
const RENEWAL_COST: Cost = 20;

/// What a trial step overwrote.
struct Undo {
    head: Spot,
    laid: Time,
    touched: [Time; 2],
}

pub(super) struct Occupancy {
    pub(super) lanes: Lanes,
    pub(super) head: Spot,
    /// The time of the next step.
    pub(super) now: Time,
    /// How long a spot stays covered. It counts the step on which the tail leaves.
    span: Time,
    /// When the head was last on each spot, and on each ring.
    laid: Grid<Time>,
    touched: Vec<Time>,
    trial: Vec<Undo>,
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
            trial: Vec::new(),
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

    /// How long after `time` the exit from `spot` becomes safe, if the head goes no further.
    #[inline]
    pub(super) fn wait(&self, spot: Spot, hand: Hand, time: Time) -> Time {
        let junction = &self.lanes.junctions[spot];
        let exit = junction.exits[hand];
        let left_for = |laid: Time| -> Time { (laid + self.span + 1).saturating_sub(time) };
        let exit_covered = left_for(self.laid[exit]);
        match junction.partner {
            None => exit_covered,
            // The body has set this switch already, and this is the exit that it left free.
            Some(partner) if exit_covered == 0 && left_for(self.laid[partner]) > 0 => 0,
            Some(_) => left_for(self.touched[self.lanes.junctions[exit].rings[1 - hand] as usize]),
        }
    }

    /// The cost of leaving `spot` at `time`, by either exit.
    #[inline]
    pub(super) fn cost(&self, spot: Spot, time: Time) -> Cost {
        let Some(partner) = self.lanes.junctions[spot].partner else { return STEP_COST };
        let age = time - self.laid[partner];
        if age > self.span {
            return STEP_COST + SWITCH_COST;
        }
        let way_to_tail = age as f32 / self.span as f32;
        STEP_COST + (RENEWAL_COST as f32 * way_to_tail * way_to_tail) as Cost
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

    /// A step that `rewind` will take back.
    #[inline]
    pub(super) fn try_step(&mut self, spot: Spot) {
        let touched = self.lanes.junctions[spot].rings.map(|ring| self.touched[ring as usize]);
        self.trial.push(Undo { head: self.head, laid: self.laid[spot], touched });
        self.step(spot);
    }

    /// The spots of the trial steps, the last first.
    pub(super) fn tried(&self) -> impl Iterator<Item = Spot> {
        let earlier = self.trial.iter().rev().map(|undo| undo.head);
        std::iter::once(self.head).chain(earlier).take(self.trial.len())
    }

    pub(super) fn rewind(&mut self) {
        while let Some(undo) = self.trial.pop() {
            self.laid[self.head] = undo.laid;
            for (ring, time) in self.lanes.junctions[self.head].rings.into_iter().zip(undo.touched)
            {
                self.touched[ring as usize] = time;
            }
            self.head = undo.head;
            self.now -= 1;
        }
    }
}
