//! Moving without a tour: out of a tangle, or to food that no tour passes.

use std::cmp::Reverse;

use super::arena::{Arena, Doors};
use super::lattice::Lattice;
use super::snapshot::Snapshot;
use crate::rules::{Flood, Terrain};
use crate::solvers::graph::{Node, PerNode};

/// The steps that the search for a way out of a pocket may try.
const WRIGGLE_EFFORT: usize = 10_000;

/// The floor as it will be while the tail moves off it.
struct Forecast<'a> {
    arena: &'a Arena,
    snapshot: &'a Snapshot,
    /// How far the tail must move before each node is free.
    covered_for: PerNode<u32>,
}

/// A node, and how far the tail has moved when the head gets there.
type Arrival = (Node, u32);

impl<'a> Forecast<'a> {
    fn new(arena: &'a Arena, snapshot: &'a Snapshot) -> Self {
        let mut covered_for = arena.per_node(0);
        for (behind_head, &node) in snapshot.body.iter().rev().enumerate() {
            // Even a neck that is also the tail cannot be turned back into.
            let least = if behind_head == 1 { 2 } else { 1 };
            covered_for[node] = (snapshot.full_length - behind_head).max(least) as u32;
        }
        Self { arena, snapshot, covered_for }
    }

    fn start(&self) -> Arrival {
        (self.snapshot.head, 0)
    }

    fn is_body(&self, node: Node) -> bool {
        self.covered_for[node] > 0
    }

    fn onward(&self, (node, tail_moves): Arrival) -> impl Iterator<Item = Arrival> {
        self.arena
            .graph
            .onward(node)
            .map(move |next| (next, tail_moves + u32::from(!self.snapshot.foods.contains(&next))))
            .filter(|&(next, tail_moves)| self.covered_for[next] <= tail_moves)
    }

    /// The shortest route to a node that `is_goal`.
    fn route(&self, is_goal: impl Fn(Node) -> bool) -> Option<Vec<Node>> {
        let head = self.snapshot.head;
        // Each note is the node before, and how far the tail has moved.
        let mut flood: Flood<Node, (Node, u32)> = Flood::new(self.arena.graph.len());
        flood.reach(head, (head, 0));
        let goal = loop {
            let (node, (_, tail_moves)) = flood.pop()?;
            if node != head && is_goal(node) {
                break node;
            }
            for (next, tail_moves) in self.onward((node, tail_moves)) {
                flood.reach(next, (node, tail_moves));
            }
        };
        let backwards = std::iter::successors(Some(goal), |&node| Some(flood.note(node)?.0));
        let mut route: Vec<Node> = backwards.take_while(|&node| node != head).collect();
        route.reverse();
        Some(route)
    }

    /// The nodes that the head could reach if the tail stayed put.
    fn room(&self) -> usize {
        count_reachable(self.arena, self.snapshot.head, |node| !self.is_body(node))
    }

    /// Whether the head has room to spare, or a way on to its own trail, which it could follow for
    /// ever.
    fn is_safe(&self) -> bool {
        self.route(|node| self.is_body(node)).is_some()
            || self.room() > 2 * self.snapshot.full_length
    }

    /// The first step of a walk that winds about a pocket until the tail opens it, or failing that
    /// of the longest walk found. It tries the tightest nodes first, as those waste the least room.
    fn wriggle(&self) -> Option<Node> {
        let mut walk: Vec<Node> = Vec::new();
        let mut walked = self.arena.per_node(false);
        let mut pending = vec![(0, self.start())];
        let mut longest = (0, None);
        for _ in 0..WRIGGLE_EFFORT {
            let Some((depth, arrival)) = pending.pop() else { break };
            for abandoned in walk.drain(depth..) {
                walked[abandoned] = false;
            }
            walk.push(arrival.0);
            walked[arrival.0] = true;
            if depth > 0 && self.is_body(arrival.0) {
                return walk.get(1).copied();
            }
            longest = longest.max((depth, walk.get(1).copied()));
            let open = |from: Arrival| self.onward(from).filter(|&(next, _)| !walked[next]);
            let first_new = pending.len();
            pending.extend(open(arrival).map(|next| (depth + 1, next)));
            pending[first_new..].sort_by_key(|&(_, next)| Reverse(open(next).count()));
        }
        longest.1
    }
}

/// The nodes that one step or more over open nodes lead to.
fn count_reachable(arena: &Arena, from: Node, is_open: impl Fn(Node) -> bool) -> usize {
    let mut flood: Flood<Node> = Flood::new(arena.graph.len());
    let mut spreading = Some(from);
    while let Some(node) = spreading {
        for next in arena.graph.onward(node).filter(|&next| is_open(next)) {
            flood.reach(next, ());
        }
        spreading = flood.pop().map(|(next, ())| next);
    }
    flood.reached().len()
}

/// The shortest route to any target, whatever comes after.
pub(super) fn direct_route(arena: &Arena, snapshot: &Snapshot) -> Option<Vec<Node>> {
    Forecast::new(arena, snapshot).route(|node| snapshot.targets.contains(&node))
}

/// Whether the snake can expect to live on after walking `route` to a target, and to have no
/// one-way between it and most of the floor.
pub(super) fn is_prudent(
    arena: &Arena,
    doors: Option<&Doors>,
    snapshot: &Snapshot,
    route: &[Node],
) -> bool {
    let after = snapshot.after(route);
    let keys_taken = usize::from(!snapshot.foods.contains(&after.head));
    let opens_doors = snapshot.locks.after_taking(keys_taken).lets_in(Terrain::Door);
    let arena_after = doors.filter(|_| opens_doors).map_or(arena, |doors| &doors.opened);
    let is_trap = || {
        2 * count_reachable(arena_after, after.head, |_| true)
            < count_reachable(arena, snapshot.head, |_| true)
    };
    Forecast::new(arena_after, &after).is_safe() && !(arena.has_one_ways && is_trap())
}

/// The safe step with the most room, and of equals one with the traffic, which leads back to a
/// tour. With no safe step it plays for time.
pub(super) fn escape(arena: &Arena, lattice: Lattice, snapshot: &Snapshot) -> Option<Node> {
    let rate = |(next, _): Arrival| -> Option<(usize, bool, Node)> {
        let after = snapshot.after(&[next]);
        let forecast = Forecast::new(arena, &after);
        let with_traffic = lattice.leads(arena, snapshot.head, next);
        forecast.is_safe().then(|| (forecast.room(), with_traffic, next))
    };
    let now = Forecast::new(arena, snapshot);
    let safest = now.onward(now.start()).filter_map(rate).max();
    safest.map(|(_, _, next)| next).or_else(|| now.wriggle())
}
