//! The search for cut cells, and the bound on a route that follows from them.
//!
//! A *block* is a piece of the floor that no one cell cuts in two. Each cell of a dead end is a
//! block of its own. A route never comes back through a cut cell, so it follows one chain of
//! blocks. If a block can be coloured like a chessboard, a route alternates between its colours.
//! Portals and bridges can spoil that, so each block is coloured and checked by itself.
//!
//! This is Hopcroft and Tarjan's depth-first search. It finishes each block after all that lie
//! beyond it, and goes a little at a time so that its caller can pause it.

use super::graph::{Graph, Node, PerNode};
use super::ways::Ways;

/// The most nodes that one call of [`BlockSearch::advance`] visits.
const VISITS_AT_ONCE: u32 = 4096;

/// Twice the number of nodes that were visited before a node, plus its colour, 0 or 1.
type Rank = u32;

/// The best chain of blocks beyond a node.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Chain {
    /// No route from the node has more steps.
    pub(super) steps: u32,
    /// A node in the last block.
    pub(super) end: Node,
}

/// A node on the search's path.
#[derive(Clone, Copy, Debug)]
struct Visit {
    node: Node,
    rank: Rank,
    untried: Ways,
    /// The lowest rank that is linked to it, or to any node that was found from it.
    earliest: Rank,
    /// Whether one of those links joins two nodes of one colour.
    is_odd: bool,
    /// Of it and the unfinished nodes that were found from it, how many have colour 1.
    dark: u32,
    /// Its place in [`BlockSearch::unfinished`].
    place: u32,
}

/// Working space for one graph, which any number of searches use in turn.
#[derive(Debug)]
pub(super) struct BlockSearch {
    /// Each node's rank plus `base`. The base rises with each search, so nothing has to be wiped.
    stamps: PerNode<Rank>,
    base: Rank,
    visited: u32,
    chains: PerNode<Chain>,
    path: Vec<Visit>,
    /// The first `unfinished_count` are the visited nodes that are in no block yet.
    unfinished: Vec<Node>,
    unfinished_count: usize,
}

impl BlockSearch {
    pub(super) fn new(graph: &Graph) -> Self {
        Self {
            stamps: vec![0; graph.len()],
            base: 2,
            visited: 0,
            chains: vec![Chain::default(); graph.len()],
            path: Vec::new(),
            unfinished: vec![Node::default(); graph.len()],
            unfinished_count: 0,
        }
    }

    /// Begins a search from `head`. For each node, `links` gives the links that count, and it must
    /// include any that lead back to the head.
    pub(super) fn start(&mut self, head: Node, links: impl Fn(Node) -> Ways) {
        self.base += 2 * self.visited;
        if self.base > Rank::MAX / 2 {
            self.stamps.fill(0);
            self.base = 2;
        }
        self.visited = 0;
        self.unfinished_count = 0;
        self.path.clear();
        let visit = self.visit(head, 0, links(head));
        self.path.push(visit);
    }

    pub(super) fn is_done(&self) -> bool {
        self.path.is_empty()
    }

    /// Goes on until it finishes a block, which it gives, or until it is time for a pause.
    #[inline(always)]
    pub(super) fn advance(
        &mut self,
        graph: &Graph,
        links: impl Fn(Node) -> Ways,
    ) -> Option<Block<'_>> {
        let mut here = self.path.pop()?;
        let parent = loop {
            if let Some(way) = here.untried.pop() {
                let next = graph.next(here.node, way);
                if let Some(rank) = self.stamps[next].checked_sub(self.base) {
                    here.earliest = here.earliest.min(rank);
                    here.is_odd |= (rank < here.rank) & (rank % 2 == here.rank % 2);
                    continue;
                }
                self.path.push(here);
                here = self.visit(next, 1 - here.rank % 2, links(next));
                if self.visited.is_multiple_of(VISITS_AT_ONCE) {
                    self.path.push(here);
                    return None;
                }
            } else if let Some(parent) = self.path.pop_if(|parent| here.earliest < parent.rank) {
                here = Visit {
                    earliest: parent.earliest.min(here.earliest),
                    is_odd: parent.is_odd | here.is_odd,
                    dark: parent.dark + here.dark,
                    ..parent
                };
            } else {
                break self.path.last()?;
            }
        };
        let places = here.place as usize..self.unfinished_count;
        self.unfinished_count = places.start;
        Some(Block {
            entry: parent.node,
            is_odd: here.is_odd,
            size_with_all_beyond: self.visited - here.rank / 2,
            unlike_entry: if parent.rank % 2 == 0 {
                here.dark
            } else {
                places.len() as u32 - here.dark
            },
            nodes: &self.unfinished[places],
            stamps: &self.stamps,
            chains: &mut self.chains,
        })
    }

    #[inline(always)]
    fn visit(&mut self, node: Node, colour: u32, untried: Ways) -> Visit {
        let rank = 2 * self.visited + colour;
        let place = self.unfinished_count as u32;
        self.stamps[node] = self.base + rank;
        self.chains[node] = Chain { steps: 0, end: node };
        self.unfinished[self.unfinished_count] = node;
        self.unfinished_count += 1;
        self.visited += 1;
        Visit { node, rank, untried, earliest: rank, is_odd: false, dark: colour, place }
    }

    /// The best chain from a visited node, over the blocks that were given [`Block::add_to_chain`].
    pub(super) fn chain(&self, node: Node) -> Chain {
        self.chains[node]
    }

    /// How many nodes it has come to. The head is one of them.
    pub(super) fn visited(&self) -> usize {
        self.visited as usize
    }

    /// The work so far: one unit for going to a node, and one for going back from it.
    pub(super) fn work(&self) -> usize {
        2 * self.visited() - self.path.len()
    }

    /// For each node, whether it has come there.
    pub(super) fn visited_mask(&self) -> PerNode<bool> {
        self.stamps.iter().map(|&stamp| stamp >= self.base).collect()
    }
}

/// A block that a search has just finished.
pub(super) struct Block<'a> {
    /// The cut cell or the head, by which a route comes in.
    pub(super) entry: Node,
    /// The block's other nodes.
    pub(super) nodes: &'a [Node],
    /// Whether a link joins two nodes of one colour, so that the colours prove nothing.
    pub(super) is_odd: bool,
    /// The count of `nodes`, and of all that can be reached only through them.
    pub(super) size_with_all_beyond: u32,
    /// How many of `nodes` have another colour than the entry.
    unlike_entry: u32,
    stamps: &'a [Rank],
    chains: &'a mut [Chain],
}

impl Block<'_> {
    /// 0 or 1.
    #[inline(always)]
    pub(super) fn colour(&self, node: Node) -> usize {
        self.stamps[node.number()] as usize % 2
    }

    /// Offers the entry the best chain through this block, and returns that chain's steps.
    ///
    /// The caller may know that a route to a node has at most `most_steps_to` it. A route that ends
    /// on a node counts `bonus` steps more.
    #[inline(always)]
    pub(super) fn add_to_chain(
        self,
        most_steps_to: impl Fn(Node) -> u32,
        bonus: impl Fn(Node) -> u32,
    ) -> u32 {
        let entry_colour = self.colour(self.entry);
        let size = self.nodes.len() as u32;
        let unlike = self.unlike_entry;
        let most = if self.is_odd { size } else { (2 * unlike).min(2 * (size - unlike) + 1) };
        let mut best = Chain::default();
        for &last in self.nodes {
            let steps = most.min(most_steps_to(last));
            // A route comes back to its first colour on even steps.
            let is_unlike = u32::from(self.colour(last) != entry_colour);
            let wrong_colour = u32::from(!self.is_odd) & (steps ^ is_unlike);
            let mut beyond = self.chains[last.number()];
            if bonus(last) > beyond.steps {
                beyond = Chain { steps: bonus(last), end: last };
            }
            let steps = steps.saturating_sub(wrong_colour) + beyond.steps;
            if steps >= best.steps {
                best = Chain { steps, end: beyond.end };
            }
        }
        let known = &mut self.chains[self.entry.number()];
        if best.steps >= known.steps {
            *known = best;
        }
        best.steps
    }
}
