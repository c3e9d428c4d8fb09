//! The floor that the snake can reach, and the shut doors that would add to it.

use super::snapshot::PlayerView;
use crate::rules::{Cell, Direction, Lane, Locks, Terrain};
use crate::solvers::budget::without_limit;
use crate::solvers::graph::{Graph, Node, PerNode};

/// A search asks at each step whether it has found a target, so there must be few.
const KEYS_IN_SIGHT: usize = 8;

/// The graph of a field, with steps only where the snake can go. A step may have no way back.
///
/// Every lane of floor has a node, so that it has the same one when the doors open.
pub(super) struct Arena {
    pub(super) graph: Graph,
    floor: Vec<Node>,
    rows: usize,
    cols: usize,
    wraps: bool,
    pub(super) has_tiles: bool,
    pub(super) has_portals: bool,
    pub(super) has_one_ways: bool,
}

impl Arena {
    pub(super) fn new(view: &PlayerView, locks: Locks) -> Self {
        let topology = view.topology();
        let field = topology.field();
        // All that the body lies on is beyond its tail, but may be behind a one-way for its head.
        let origin = view.body().next().or(view.ahead(view.heading()));
        let reachable = topology.reachable_from(origin, locks);
        let may_step = |from: Lane, _, to: Lane| reachable[from.index] && reachable[to.index];
        let graph = without_limit(async |budget| {
            Graph::of_lanes(topology, field.floor_lanes(), may_step, budget).await
        });
        Self {
            floor: graph.nodes().filter(|&node| reachable[graph.lane(node).index]).collect(),
            graph,
            rows: field.rows(),
            cols: field.cols(),
            wraps: view.wraps(),
            has_tiles: field.has_tiles(),
            has_portals: field.tiles().has_portals(),
            has_one_ways: field.tiles().one_way_count > 0,
        }
    }

    /// The reachable floor, in rising order.
    pub(super) fn floor(&self) -> &[Node] {
        &self.floor
    }

    pub(super) fn per_node<T: Clone>(&self, value: T) -> PerNode<T> {
        vec![value; self.graph.len()]
    }

    /// `lane` must be floor.
    pub(super) fn node(&self, lane: Lane) -> Node {
        self.graph.node_of(lane).expect("every lane of floor has a node")
    }

    /// The floor one step away, if it is also the next cell on the grid. A lane down a bridge is
    /// not on the grid.
    pub(super) fn adjoining(&self, from: Node, way: Direction) -> Option<Node> {
        let to = self.graph.step(from, way)?;
        let Cell { row, col } = self.graph.cell(from);
        let (down, right) = way.delta();
        let beside = Cell::new(row.wrapping_add_signed(down), col.wrapping_add_signed(right));
        let is_bridge = |node: Node| self.graph.terrain(node) == Terrain::Bridge;
        let is_down_bridge = way.is_vertical() && (is_bridge(from) || is_bridge(to));
        (self.graph.cell(to) == beside && !is_down_bridge).then_some(to)
    }

    /// The floor on one `side` of `node`, if a step from there leads to `node`.
    #[inline]
    pub(super) fn entrance(&self, node: Node, side: Direction) -> Option<Node> {
        self.graph.ins(node).has(side).then(|| self.graph.next(node, side))
    }

    /// The step from one node to another, if there is one.
    #[inline]
    pub(super) fn direction(&self, from: Node, to: Node) -> Option<Direction> {
        self.graph.ways_to(from, self.graph.outs(from), |next| next == to).pop()
    }

    pub(super) fn has_step(&self, from: Node, to: Node) -> bool {
        self.direction(from, to).is_some()
    }

    /// The steps between two nodes if nothing were in the way, and there were no portals.
    pub(super) fn distance(&self, from: Node, to: Node) -> u32 {
        let from = self.graph.cell(from);
        let to = self.graph.cell(to);
        let along = |gap: usize, side: usize| if self.wraps { gap.min(side - gap) } else { gap };
        let down = along(from.row.abs_diff(to.row), self.rows);
        (down + along(from.col.abs_diff(to.col), self.cols)) as u32
    }

    /// The least [`Self::distance`] to any of `nodes`, or 0 if there are none.
    pub(super) fn distance_to_nearest(&self, from: Node, nodes: &[Node]) -> u32 {
        nodes.iter().map(|&to| self.distance(from, to)).min().unwrap_or(0)
    }
}

/// Shut doors that are worth opening, and the keys to fetch for them.
pub(super) struct Doors {
    /// Every key that had not been taken when the doors were last looked at.
    keys: Vec<Node>,
    /// The arena as it will be once they open.
    pub(super) opened: Arena,
}

impl Doors {
    /// There are none if no door is shut, or if the keys within reach would not open them.
    pub(super) fn worth_opening(view: &PlayerView, arena: &Arena) -> Option<Self> {
        if !view.has_shut_doors() {
            return None;
        }
        let is_key = |&node: &Node| view.has_key_on(arena.graph.cell(node));
        let keys: Vec<Node> = arena.floor().iter().copied().filter(is_key).collect();
        let locks = view.locks().after_taking(keys.len());
        locks.lets_in(Terrain::Door).then(|| Self { keys, opened: Arena::new(view, locks) })
    }

    /// The few keys that are nearest to `head`.
    pub(super) fn nearest_keys(&self, view: &PlayerView, arena: &Arena, head: Node) -> Vec<Node> {
        let mut nearest: Vec<(u32, Node)> = Vec::new();
        for &key in &self.keys {
            let entry = (arena.distance(head, key), key);
            let rank = nearest.partition_point(|&other| other < entry);
            if rank < KEYS_IN_SIGHT && view.has_key_on(arena.graph.cell(key)) {
                nearest.insert(rank, entry);
                nearest.truncate(KEYS_IN_SIGHT);
            }
        }
        nearest.into_iter().map(|(_, key)| key).collect()
    }
}
