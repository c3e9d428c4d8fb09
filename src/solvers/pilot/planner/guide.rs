//! An estimate of what it costs to reach food from each node, to steer a search by.

use super::occupancy::Occupancy;
use super::prices::{Cost, Prices};
use super::tracks::{HANDS, Tracks};
use crate::solvers::graph::{Node, PerNode};
use crate::solvers::pilot::arena::Arena;

const UNKNOWN: Cost = Cost::MAX;
/// Dearer than any estimate, with room above it for a distance.
const BEYOND_HORIZON: Cost = Cost::MAX / 2;
/// Beyond the horizon a step away from the food looks dearer than any step really is.
const DISTANCE_COST: Cost = 64;
/// A snake cannot stand still, so each step of waiting is a step of some detour.
const WAITING_COST: Cost = 10;
/// The search goes this far past the head, for the routes that start off the wrong way.
const MARGIN: Cost = 64;
/// No node may be queued this much dearer than the last one taken.
const REACH: Cost = 4096;

pub(super) struct Guide {
    costs: PerNode<Cost>,
    /// The nodes with a cost, so that a big field need not be cleared whole.
    known: Vec<Node>,
    /// The node whose right-hand exit leads to each node. Any partner's left-hand one does too.
    entries: PerNode<Node>,
    frontier: Frontier,
}

impl Guide {
    pub(super) fn new(arena: &Arena, tracks: &Tracks) -> Self {
        let mut entries: PerNode<Node> = arena.graph.nodes().collect();
        for &node in arena.floor() {
            entries[tracks.junctions[node].exits[0]] = node;
        }
        Self {
            costs: arena.per_node(UNKNOWN),
            known: Vec::new(),
            entries,
            frontier: Frontier::default(),
        }
    }

    /// Searches backwards from `foods`, over at most `horizon` nodes.
    ///
    /// The body is no wall to this search. It supposes that the head comes straight to each node,
    /// and charges for the time that it would then have to wait there.
    pub(super) fn survey(
        &mut self,
        arena: &Arena,
        occupancy: &Occupancy,
        prices: &Prices,
        foods: &[Node],
        horizon: usize,
    ) {
        for node in self.known.drain(..) {
            self.costs[node] = UNKNOWN;
        }
        self.frontier.clear();
        for &food in foods {
            self.lower(food, 0);
        }
        while let Some((cost, node)) = self.frontier.pop()
            && self.known.len() <= horizon
            && cost < self.costs[occupancy.head].saturating_add(MARGIN).min(BEYOND_HORIZON - REACH)
        {
            if cost > self.costs[node] {
                continue;
            }
            let by_right = self.entries[node];
            let by_left = occupancy.tracks.junctions[by_right].partner.unwrap_or(by_right);
            for (hand, entry) in HANDS.into_iter().zip([by_right, by_left]) {
                if self.costs[entry] <= cost {
                    continue;
                }
                let time = occupancy.now + arena.distance(occupancy.head, entry);
                let waiting = occupancy.wait(occupancy, entry, hand, time) * WAITING_COST;
                let price = prices.of_step(occupancy, occupancy, entry, time, false);
                self.lower(entry, cost + (price + waiting).min(REACH - 1));
            }
        }
    }

    fn lower(&mut self, node: Node, cost: Cost) {
        if self.costs[node] == UNKNOWN {
            self.known.push(node);
        }
        if cost < self.costs[node] {
            self.costs[node] = cost;
            self.frontier.push(cost, node);
        }
    }

    /// How many nodes the last survey reached.
    pub(super) fn extent(&self) -> usize {
        self.known.len()
    }

    /// The lower, the more promising. Beyond the horizon it goes by distance alone.
    #[inline]
    pub(super) fn estimate(&self, arena: &Arena, node: Node, foods: &[Node]) -> Cost {
        if self.costs[node] != UNKNOWN {
            return self.costs[node];
        }
        BEYOND_HORIZON + arena.distance_to_nearest(node, foods) * DISTANCE_COST
    }
}

/// A priority queue for a search whose costs are small and never fall (Dial's algorithm).
#[derive(Default)]
struct Frontier {
    /// A circular array, with a bucket for each cost. It grows as needed, so a small search is quick.
    buckets: Vec<Vec<Node>>,
    cheapest: Cost,
    queued: usize,
}

impl Frontier {
    fn clear(&mut self) {
        self.buckets.iter_mut().for_each(Vec::clear);
        self.cheapest = 0;
        self.queued = 0;
    }

    fn push(&mut self, cost: Cost, node: Node) {
        let bucket = (cost % REACH) as usize;
        if bucket >= self.buckets.len() {
            self.buckets.resize_with(bucket + 1, Vec::new);
        }
        self.buckets[bucket].push(node);
        self.queued += 1;
    }

    fn pop(&mut self) -> Option<(Cost, Node)> {
        self.queued = self.queued.checked_sub(1)?;
        loop {
            if let Some(node) =
                self.buckets.get_mut((self.cheapest % REACH) as usize).and_then(Vec::pop)
            {
                return Some((self.cheapest, node));
            }
            self.cheapest += 1;
        }
    }
}
