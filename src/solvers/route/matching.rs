//! The most links that a block can hold with two at each node, and one at its entry.
//!
//! A route is such a set of links, so this bounds it in any graph. Each node has two sides, and a
//! link runs from side 0 of one node to side 1 of another, which makes the problem bipartite. Where
//! the block is bipartite already, a node needs only the side of its colour.

use crate::rules::{Direction, Flood};
use crate::solvers::blocks::Block;
use crate::solvers::budget::{Budget, Spent};
use crate::solvers::graph::{Graph, Node};
use crate::solvers::ways::Ways;

/// How a search came to a node: by taking one link, and then dropping another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Swap {
    pub(super) taken: Direction,
    pub(super) dropped: Direction,
}

/// What the matching has at one node. Each pair has an entry for each side.
#[derive(Clone, Copy, Debug, Default)]
struct Sockets {
    is_in_block: bool,
    /// The links within the block.
    links: Ways,
    used: [Ways; 2],
    /// How many more links it may take.
    room: [u8; 2],
}

pub(super) struct Matching<'a> {
    graph: &'a Graph,
    sockets: Vec<Sockets>,
    /// The root of a search has no swap.
    flood: Flood<Node, Option<Swap>>,
}

impl<'a> Matching<'a> {
    pub(super) fn new(graph: &'a Graph) -> Self {
        Self {
            graph,
            sockets: vec![Sockets::default(); graph.len()],
            flood: Flood::new(graph.len()),
        }
    }

    pub(super) async fn most_links(
        &mut self,
        block: &Block<'_>,
        budget: &mut Budget<'_>,
    ) -> Result<u32, Spent> {
        let nodes = || block.nodes.iter().copied().chain([block.entry]);
        for node in nodes() {
            let room = [if node == block.entry { 1 } else { 2 }; 2];
            self.sockets[node] = Sockets { is_in_block: true, room, ..Sockets::default() };
        }
        for node in nodes() {
            let is_in_block = |next: Node| self.sockets[next].is_in_block;
            self.sockets[node].links =
                self.graph.ways_to(node, self.graph.links(node), is_in_block);
        }
        nodes().for_each(|node| self.sockets[node].is_in_block = false);
        self.flood.clear();

        let mut links = 0;
        // The second side gains nothing, but finds the nodes of its colour that can spare a link.
        for side in 0..if block.is_odd { 1 } else { 2 } {
            for node in nodes().filter(|&node| block.is_odd || block.colour(node) == side) {
                while self.sockets[node].room[side] > 0 && !self.flood.has(node) {
                    let kept = self.flood.reached().len();
                    let has_gained = self.augment(node, side);
                    budget.spend(2 * (self.flood.reached().len() - kept)).await?;
                    // What a failed search saw can never help, so that stays in the flood.
                    if has_gained {
                        links += 1;
                        self.flood.truncate(kept);
                    }
                }
            }
        }
        Ok(if block.is_odd { links / 2 } else { links })
    }

    /// After [`Self::most_links`] on a bipartite block, whether as many fit with one at `node`.
    pub(super) fn can_spare(&self, node: Node) -> bool {
        self.flood.has(node)
    }

    /// Gives `root` one more link, if it can.
    fn augment(&mut self, root: Node, side: usize) -> bool {
        let graph = self.graph;
        self.flood.reach(root, None);
        while let Some((node, _)) = self.flood.pop() {
            let unused = self.sockets[node].links - self.sockets[node].used[side];
            let has_room =
                |&way: &Direction| self.sockets[graph.next(node, way)].room[1 - side] > 0;
            if let Some(way) = unused.iter().find(has_room) {
                self.sockets[root].room[side] -= 1;
                self.sockets[graph.next(node, way)].room[1 - side] -= 1;
                self.toggle(node, way, side);
                self.swap_back_from(node, side);
                return true;
            }
            for taken in unused.iter() {
                let full = graph.next(node, taken);
                for dropped in self.sockets[full].used[1 - side].iter() {
                    self.flood.reach(graph.next(full, dropped), Some(Swap { taken, dropped }));
                }
            }
        }
        false
    }

    fn swap_back_from(&mut self, mut node: Node, side: usize) {
        while let Some(Swap { taken, dropped }) = self.flood.note(node).flatten() {
            self.toggle(node, dropped.opposite(), side);
            node = self.graph.next(self.graph.next(node, dropped.opposite()), taken.opposite());
            self.toggle(node, taken, side);
        }
    }

    fn toggle(&mut self, node: Node, way: Direction, side: usize) {
        self.sockets[node].used[side] ^= Ways::only(way);
        self.sockets[self.graph.next(node, way)].used[1 - side] ^= Ways::only(way.opposite());
    }
}
