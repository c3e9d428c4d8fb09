//! Works bare nodes into a route, by chains of links that are taken and dropped in turn.
//!
//! On a chessboard a route gains a light and a dark cell together, however far apart they lie. One
//! chain gives each of them a link, and a second chain gives each its other.

use super::course::Found;
use super::cover::Cover;
use super::matching::Swap;
use crate::rules::{Direction, Flood, SplitMix64};
use crate::solvers::budget::{Budget, Spent};
use crate::solvers::graph::{Graph, Node};
use crate::solvers::ways::{Ways, direction};

/// How a search came to a node that needs a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Approach {
    Root,
    /// The node was bare.
    Entered(Direction),
    Swapped(Swap),
}

pub(super) struct Grower {
    flood: Flood<Node, Approach>,
    /// How many gains are settled together. Settling walks the whole route, so on a big field it
    /// pays to risk many.
    batch: usize,
}

impl Grower {
    pub(super) fn new(graph: &Graph) -> Self {
        Self { flood: Flood::new(graph.len()), batch: 1 + graph.len() / 256 }
    }

    /// Tries each bare node once, with searches of at most `reach` nodes.
    pub(super) async fn sweep(
        &mut self,
        cover: &mut Cover<'_>,
        reach: usize,
        random: &mut SplitMix64,
        found: &mut Found,
        budget: &mut Budget<'_>,
    ) -> Result<(), Spent> {
        let nodes = cover.links.graph.len();
        let first = random.below(nodes);
        let mut before = cover.links.count;
        let mut gains = 0;
        for (index, node) in (first..nodes).chain(0..first).enumerate() {
            budget.spend(1).await?;
            let node = Node::new(node);
            if cover.degree(node) == 0 && !cover.unused(node).is_empty() {
                gains += usize::from(self.take_in(cover, node, reach, random, budget).await?);
            }
            if gains == 0 || (gains < self.batch && index + 1 < nodes) {
                continue;
            }
            if cover.settle(budget).await? && cover.links.count >= before {
                cover.commit(found);
                self.batch = (self.batch + self.batch.div_ceil(2)).min(1 + nodes / 256);
            } else {
                cover.links.undo_to(0);
                self.batch = gains.div_ceil(2);
            }
            before = cover.links.count;
            gains = 0;
        }
        Ok(())
    }

    async fn take_in(
        &mut self,
        cover: &mut Cover<'_>,
        bare: Node,
        reach: usize,
        random: &mut SplitMix64,
        budget: &mut Budget<'_>,
    ) -> Result<bool, Spent> {
        let kept = cover.links.journal.len();
        for _ in 0..2 {
            let partner = self.link(cover, bare, reach, random);
            budget.spend(3 * self.flood.reached().len()).await?;
            match partner {
                Some(partner) if cover.degree(partner) == 2 => return Ok(true),
                Some(_) => (),
                None => break,
            }
        }
        cover.links.undo_to(kept);
        Ok(false)
    }

    /// Gives one more link to `root` and to another node, which it returns. That is a loose end,
    /// or may be a bare node if `root` is one.
    fn link(
        &mut self,
        cover: &mut Cover<'_>,
        root: Node,
        reach: usize,
        random: &mut SplitMix64,
    ) -> Option<Node> {
        let (node, way) = self.search(cover, root, reach, random)?;
        self.swap_back_from(cover, node, way)
    }

    fn search(
        &mut self,
        cover: &Cover<'_>,
        root: Node,
        reach: usize,
        random: &mut SplitMix64,
    ) -> Option<(Node, Direction)> {
        let graph = cover.links.graph;
        let is_root_bare = cover.degree(root) == 0;
        let can_pass = |node: Node| cover.unused(node).len() > 1;
        let may_pair = can_pass(root);
        self.flood.clear();
        self.flood.reach(root, Approach::Root);
        for _ in 0..reach {
            let (node, approach) = self.flood.pop()?;
            let dice = random.next_u64();
            let back = match approach {
                Approach::Entered(way) => Ways::only(way.opposite()),
                _ => Ways::NONE,
            };
            for taken in (cover.unused(node) - back).iter_from(direction(dice)) {
                let next = graph.next(node, taken);
                match cover.degree(next) {
                    _ if next == root => (),
                    1 => return Some((node, taken)),
                    0 if !is_root_bare => _ = self.flood.reach(next, Approach::Entered(taken)),
                    // Now and then the nearest is passed over, since it may be a lost cause.
                    0 if may_pair && can_pass(next) && dice >> 61 > 0 => {
                        return Some((node, taken));
                    }
                    _ => cover.links.used[next].iter().for_each(|dropped| {
                        let approach = Approach::Swapped(Swap { taken, dropped });
                        self.flood.reach(graph.next(next, dropped), approach);
                    }),
                }
            }
        }
        None
    }

    /// Fails if the chain meets one link twice, as it can once it has changed colour.
    fn swap_back_from(
        &self,
        cover: &mut Cover<'_>,
        mut node: Node,
        way: Direction,
    ) -> Option<Node> {
        let graph = cover.links.graph;
        let partner = graph.next(node, way);
        let mut set = |node: Node, way: Direction, is_used: bool| {
            (cover.links.used[node].has(way) != is_used).then(|| {
                cover.links.toggle(node, way);
                graph.next(node, way)
            })
        };
        set(node, way, true)?;
        loop {
            node = match self.flood.note(node)? {
                Approach::Root => return Some(partner),
                Approach::Entered(taken) => set(node, taken.opposite(), true)?,
                Approach::Swapped(Swap { taken, dropped }) => {
                    let full = set(node, dropped.opposite(), false)?;
                    set(full, taken.opposite(), true)?
                }
            };
        }
    }
}
