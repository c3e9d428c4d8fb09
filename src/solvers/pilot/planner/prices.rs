//! What a step costs. Most of that is for the harm that it does to the way to later food.

use super::occupancy::{Occupancy, Time, Visits};
use crate::rules::Direction;
use crate::solvers::graph::{Node, PerNode};
use crate::solvers::pilot::arena::Arena;

pub(super) type Cost = u32;

const STEP_COST: Cost = 2;
/// Setting a switch takes a choice away until the tail has passed it. A snake that sets few lies
/// folded against itself, and leaves the floor open for the next food.
const SWITCH_COST: Cost = 11;
/// A switch costs up to this much more amid free floor, where more routes will want to pass.
const OPEN_FLOOR_COST: Cost = 28;
/// And this much more on a bend, since a straight edge is easier to fold against later.
const BEND_COST: Cost = 7;
/// Passing a switch that the body has set keeps it set for longer. That costs nothing just behind
/// the head, and this much where the tail was about to free it.
const RENEWAL_COST: Cost = 50;
/// The floor that counts as around a node reaches this many cells each way.
const RADIUS: usize = 3;
/// The openness of a node with nothing around it.
const WIDE_OPEN: u8 = u8::MAX;
/// It stands for every node of a floor that is not measured.
const USUAL_OPENNESS: u8 = WIDE_OPEN / 3;

pub(super) struct Prices {
    /// How free the floor around each node is. It is empty until it is measured.
    openness: PerNode<u8>,
    /// The same along the row alone.
    row_openness: PerNode<u8>,
}

impl Prices {
    pub(super) const UNMEASURED: Self = Self { openness: Vec::new(), row_openness: Vec::new() };

    /// Takes time in proportion to the floor.
    pub(super) fn measure_openness(&mut self, arena: &Arena, occupancy: &Occupancy) {
        if self.openness.is_empty() {
            self.openness = arena.per_node(0);
            self.row_openness = arena.per_node(0);
        }
        for &node in arena.floor() {
            let staleness = staleness(occupancy, occupancy, node, occupancy.now).unwrap_or(1.0);
            self.openness[node] = (f32::from(WIDE_OPEN) * staleness) as u8;
        }
        blur(arena, Direction::Right, &self.openness, &mut self.row_openness);
        blur(arena, Direction::Down, &self.row_openness, &mut self.openness);
    }

    /// The cost of leaving `node` at `time`.
    #[inline]
    pub(super) fn of_step(
        &self,
        occupancy: &Occupancy,
        visits: &impl Visits,
        node: Node,
        time: Time,
        bends: bool,
    ) -> Cost {
        let Some(partner) = occupancy.tracks.junctions[node].partner else { return STEP_COST };
        if let Some(staleness) = staleness(occupancy, visits, partner, time) {
            return STEP_COST + (RENEWAL_COST as f32 * staleness) as Cost;
        }
        let openness = if self.openness.is_empty() { USUAL_OPENNESS } else { self.openness[node] };
        let for_floor = OPEN_FLOOR_COST * Cost::from(openness) / Cost::from(WIDE_OPEN);
        STEP_COST + SWITCH_COST + for_floor + if bends { BEND_COST } else { 0 }
    }
}

/// If the body is on `node`, a figure that rises from 0 at the head, slowly at first, to 1 at the tail.
#[inline]
fn staleness(occupancy: &Occupancy, visits: &impl Visits, node: Node, time: Time) -> Option<f32> {
    let age = time - visits.last_on_node(node);
    (age <= occupancy.span).then(|| {
        let way_to_tail = age as f32 / occupancy.span as f32;
        way_to_tail * way_to_tail
    })
}

/// Takes the mean of `values` along a line through each node. Whatever is beyond a wall counts as 0.
fn blur(arena: &Arena, along: Direction, values: &PerNode<u8>, means: &mut PerNode<u8>) {
    for &node in arena.floor() {
        let mut sum = usize::from(values[node]);
        for direction in [along, along.opposite()] {
            let mut reached = node;
            for _ in 0..RADIUS {
                let Some(next) = arena.graph.step(reached, direction) else { break };
                sum += usize::from(values[next]);
                reached = next;
            }
        }
        means[node] = (sum / (2 * RADIUS + 1)) as u8;
    }
}
