//! The most links that a block can hold with two at each node, and one at its entry.
//!
//! A route is such a set of links, so this bounds it in any graph. Each node has two sides, and a
//! link runs from side 0 of one node to side 1 of another, which makes the problem bipartite. Where
//! the block is bipartite already, a node needs only the side of its colour.

use super::graph::{Graph, Node, Way, Ways, each, opposite};
use super::meter::{Meter, Spent};

/// How a search came to a node: by taking a link, and then dropping one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Trail {
    Unseen,
    Root,
    Swap { taken: Way, dropped: Way },
}

/// A piece of the graph that no one node cuts in two.
pub(super) struct Block<'a> {
    /// The entry comes last.
    pub(super) nodes: &'a [Node],
    /// For each of those nodes, its links within the block.
    pub(super) links: &'a [Ways],
    /// For each node, 0 or 1, if every link in the block joins the two.
    pub(super) colours: Option<&'a [u8]>,
}

impl Block<'_> {
    fn on_side(&self, side: usize) -> impl Iterator<Item = Node> {
        let is_on = move |&node: &Node| {
            self.colours.is_none_or(|colours| usize::from(colours[node as usize]) == side)
        };
        self.nodes.iter().copied().filter(is_on)
    }
}

pub(super) struct Matching<'a> {
    graph: &'a Graph,
    used: Vec<[Ways; 2]>,
    /// How many more links each side of each node may take.
    room: Vec<[u8; 2]>,
    trails: Vec<Trail>,
    queue: Vec<Node>,
}

impl<'a> Matching<'a> {
    pub(super) fn new(graph: &'a Graph) -> Self {
        Self {
            graph,
            used: vec![[0; 2]; graph.len()],
            room: vec![[0; 2]; graph.len()],
            trails: vec![Trail::Unseen; graph.len()],
            queue: Vec::new(),
        }
    }

    pub(super) async fn most_links(
        &mut self,
        block: &Block<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<usize, Spent> {
        for (index, &node) in block.nodes.iter().enumerate() {
            self.used[node as usize] = [0; 2];
            self.room[node as usize] = [if index + 1 == block.nodes.len() { 1 } else { 2 }; 2];
            self.trails[node as usize] = Trail::Unseen;
        }
        let mut links = 0;
        // The second side gains nothing, but finds the nodes of its colour that can spare a link.
        for side in 0..1 + usize::from(block.colours.is_some()) {
            for node in block.on_side(side) {
                while self.room[node as usize][side] > 0
                    && self.trails[node as usize] == Trail::Unseen
                {
                    links += usize::from(self.augment(block, node, side));
                    meter.spend(2 * self.queue.len()).await?;
                }
            }
        }
        Ok(if block.colours.is_some() { links } else { links / 2 })
    }

    /// After [`Self::most_links`] on a bipartite block, whether as many fit with one at `node`.
    pub(super) fn can_spare(&self, node: Node) -> bool {
        self.trails[node as usize] != Trail::Unseen
    }

    /// Gives `root` one more link. What a failed search saw can never help, and stays marked.
    fn augment(&mut self, block: &Block<'_>, root: Node, side: usize) -> bool {
        self.queue.clear();
        self.queue.push(root);
        self.trails[root as usize] = Trail::Root;
        let mut done = 0;
        while let Some(&node) = self.queue.get(done) {
            done += 1;
            let unused = block.links[node as usize] & !self.used[node as usize][side];
            let has_room =
                |&way: &Way| self.room[self.graph.next(node, way) as usize][1 - side] > 0;
            if let Some(way) = each(unused).find(has_room) {
                self.room[root as usize][side] -= 1;
                self.room[self.graph.next(node, way) as usize][1 - side] -= 1;
                self.toggle(node, way, side);
                self.swap_back_from(node, side);
                return true;
            }
            for taken in each(unused) {
                let full = self.graph.next(node, taken);
                for dropped in each(self.used[full as usize][1 - side]) {
                    let freed = self.graph.next(full, dropped);
                    if self.trails[freed as usize] == Trail::Unseen {
                        self.trails[freed as usize] = Trail::Swap { taken, dropped };
                        self.queue.push(freed);
                    }
                }
            }
        }
        false
    }

    fn swap_back_from(&mut self, mut node: Node, side: usize) {
        while let Trail::Swap { taken, dropped } = self.trails[node as usize] {
            self.toggle(node, opposite(dropped), side);
            node = self.graph.next(self.graph.next(node, opposite(dropped)), opposite(taken));
            self.toggle(node, taken, side);
        }
        for &seen in &self.queue {
            self.trails[seen as usize] = Trail::Unseen;
        }
    }

    fn toggle(&mut self, node: Node, way: Way, side: usize) {
        self.used[node as usize][side] ^= 1 << way;
        self.used[self.graph.next(node, way) as usize][1 - side] ^= 1 << opposite(way);
    }
}
