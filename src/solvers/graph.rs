//! Some of a field's lanes, and the steps between them.
//!
//! The steps come from the engine's [`Topology`], so portals, bridges, one-ways and wrapping are
//! all just links. Doors and the exit are linked like any floor. A search asks its own
//! [`Locks`](crate::rules::Locks) whether it may enter them yet.

use std::ops::{Index, IndexMut};

use super::budget::{Budget, Spent};
use super::ways::Ways;
use crate::rules::{Cell, Direction, Lane, PackedLane, Terrain, Topology};

/// The lanes in a page of [`Graph::pages`].
const PAGE: usize = 1024;

/// A lane's number in a graph. It indexes a [`PerNode`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Node(u32);

/// A value for each node of a graph.
pub(super) type PerNode<T> = Vec<T>;

impl Node {
    pub(super) const fn new(number: usize) -> Self {
        Self(number as u32)
    }

    #[inline(always)]
    pub(super) fn number(self) -> usize {
        self.0 as usize
    }
}

impl From<Node> for usize {
    #[inline(always)]
    fn from(node: Node) -> Self {
        node.number()
    }
}

impl<T> Index<Node> for PerNode<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, node: Node) -> &T {
        &self[node.number()]
    }
}

impl<T> IndexMut<Node> for PerNode<T> {
    #[inline(always)]
    fn index_mut(&mut self, node: Node) -> &mut T {
        &mut self[node.number()]
    }
}

/// What a search reads at every node, kept together.
#[derive(Clone, Copy, Debug)]
struct Crossing {
    /// A way with no link leads back to the node itself.
    neighbours: [Node; 4],
    outs: Ways,
    ins: Ways,
    links: Ways,
    terrain: Terrain,
}

/// A *link* joins two nodes if a step can pass in either direction. Its ends have opposite ways.
#[derive(Clone, Debug)]
pub(super) struct Graph {
    crossings: PerNode<Crossing>,
    lanes: PerNode<PackedLane>,
    /// The node of each lane. A page is empty until it has one, so that a small part of a large
    /// field is quick to make.
    pages: Vec<Vec<Option<Node>>>,
}

impl Graph {
    /// The graph of `lanes`, which are numbered in their order, and of the steps between them that
    /// `may_step` allows. A step that portals lead back to its own lane is left out.
    pub(super) async fn of_lanes(
        topology: Topology<'_>,
        lanes: impl Iterator<Item = Lane>,
        may_step: impl Fn(Lane, Direction, Lane) -> bool,
        budget: &mut Budget<'_>,
    ) -> Result<Self, Spent> {
        let mut graph = Self::empty(topology);
        for lane in lanes {
            budget.spend(1).await?;
            graph.add(topology, lane);
        }
        for from in graph.nodes() {
            budget.spend(3).await?;
            let lane = graph.lane(from);
            for way in Direction::ALL {
                if let Ok(next) = topology.step(lane, way)
                    && let Some(to) = graph.node_of(next)
                    && to != from
                    && may_step(lane, way, next)
                {
                    graph.link(from, way, to);
                }
            }
        }
        Ok(graph)
    }

    /// The graph of the `most` lanes that are nearest to `origins`, by the steps that `may_step`
    /// allows. The origins come first. It also says whether that is all that they lead to.
    pub(super) fn around(
        topology: Topology<'_>,
        origins: impl Iterator<Item = Lane>,
        most: usize,
        may_step: impl Fn(Lane, Direction, Lane) -> bool,
    ) -> (Self, bool) {
        let mut graph = Self::empty(topology);
        origins.for_each(|lane| _ = graph.add(topology, lane));
        let mut is_whole = true;
        for from in (0..).map(Node::new) {
            let Some(lane) = graph.lanes.get(from.number()).map(|it| it.unpack()) else { break };
            for way in Direction::ALL {
                let next = topology.step(lane, way).ok();
                let Some(next) = next.filter(|&next| may_step(lane, way, next)) else { continue };
                let known = graph.node_of(next);
                match known.or_else(|| (graph.len() < most).then(|| graph.add(topology, next))) {
                    Some(to) => graph.link(from, way, to),
                    None => is_whole = false,
                }
            }
        }
        (graph, is_whole)
    }

    fn empty(topology: Topology<'_>) -> Self {
        let pages = vec![Vec::new(); topology.field().lane_count().div_ceil(PAGE)];
        Self { crossings: Vec::new(), lanes: Vec::new(), pages }
    }

    fn add(&mut self, topology: Topology<'_>, lane: Lane) -> Node {
        let node = Node::new(self.len());
        let page = &mut self.pages[lane.index / PAGE];
        page.resize(PAGE, None);
        page[lane.index % PAGE] = Some(node);
        self.lanes.push(PackedLane::of(lane));
        self.crossings.push(Crossing {
            neighbours: [node; 4],
            outs: Ways::NONE,
            ins: Ways::NONE,
            links: Ways::NONE,
            terrain: topology.field().terrain_of(lane),
        });
        node
    }

    fn link(&mut self, from: Node, way: Direction, to: Node) {
        self.crossings[from].outs |= Ways::only(way);
        self.crossings[to].ins |= Ways::only(way.opposite());
        for (node, way, other) in [(from, way, to), (to, way.opposite(), from)] {
            self.crossings[node].links |= Ways::only(way);
            self.crossings[node].neighbours[way as usize] = other;
        }
    }

    pub(super) fn len(&self) -> usize {
        self.crossings.len()
    }

    pub(super) fn nodes(&self) -> impl Iterator<Item = Node> + use<> {
        (0..self.len()).map(Node::new)
    }

    pub(super) fn node_of(&self, lane: Lane) -> Option<Node> {
        *self.pages[lane.index / PAGE].get(lane.index % PAGE)?
    }

    pub(super) fn lane(&self, node: Node) -> Lane {
        self.lanes[node].unpack()
    }

    #[inline(always)]
    pub(super) fn cell(&self, node: Node) -> Cell {
        self.lane(node).cell
    }

    /// The ground as the level has it, even if a key has been taken since.
    #[inline(always)]
    pub(super) fn terrain(&self, node: Node) -> Terrain {
        self.crossings[node].terrain
    }

    /// The ways by which a step may leave.
    #[inline(always)]
    pub(super) fn outs(&self, node: Node) -> Ways {
        self.crossings[node].outs
    }

    /// The sides from which a step may come in.
    #[inline(always)]
    pub(super) fn ins(&self, node: Node) -> Ways {
        self.crossings[node].ins
    }

    #[inline(always)]
    pub(super) fn links(&self, node: Node) -> Ways {
        self.crossings[node].links
    }

    /// The other end of a link, or `node` itself if it has no link that way.
    #[inline(always)]
    pub(super) fn next(&self, node: Node, way: Direction) -> Node {
        self.crossings[node].neighbours[way as usize]
    }

    /// Where a step leads, if it may be made.
    #[inline(always)]
    pub(super) fn step(&self, from: Node, way: Direction) -> Option<Node> {
        self.outs(from).has(way).then(|| self.next(from, way))
    }

    /// The other ends of some of a node's links.
    #[inline(always)]
    pub(super) fn along(&self, node: Node, ways: Ways) -> impl Iterator<Item = Node> {
        let neighbours = &self.crossings[node].neighbours;
        ways.iter().map(|way| neighbours[way as usize])
    }

    /// The nodes that one step leads to.
    #[inline(always)]
    pub(super) fn onward(&self, from: Node) -> impl Iterator<Item = Node> {
        self.along(from, self.outs(from))
    }

    /// Those of a node's `ways` that lead to a node that `is_wanted`. That is asked of all four
    /// neighbours, since a processor cannot predict which of them are there.
    #[inline(always)]
    pub(super) fn ways_to(&self, node: Node, ways: Ways, is_wanted: impl Fn(Node) -> bool) -> Ways {
        let neighbours = &self.crossings[node].neighbours;
        ways & Ways::such_that(|way| is_wanted(neighbours[way as usize]))
    }
}
