//! Works bare nodes into a route, by chains of links that are taken and dropped in turn.
//!
//! On a chessboard a route gains a light and a dark cell together, however far apart they lie. One
//! chain gives each of them a link, and a second chain gives each its other.

use super::cover::Cover;
use super::found::Found;
use super::graph::{Graph, Node, Way, each, each_from, has, opposite};
use super::meter::{Meter, Spent};
use crate::rules::SplitMix64;

/// How a search came to a node that needs a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Trail {
    Unseen,
    Root,
    /// The node was bare.
    Entered(Way),
    Swap {
        taken: Way,
        dropped: Way,
    },
}

pub(super) struct Grower {
    trails: Vec<Trail>,
    queue: Vec<Node>,
    /// How many gains are settled together. Settling walks the whole route, so on a big field it
    /// pays to risk many.
    batch: usize,
}

impl Grower {
    pub(super) fn new(graph: &Graph) -> Self {
        Self {
            trails: vec![Trail::Unseen; graph.len()],
            queue: Vec::new(),
            batch: 1 + graph.len() / 256,
        }
    }

    /// Tries each bare node once, with searches of at most `reach` nodes.
    pub(super) async fn sweep(
        &mut self,
        cover: &mut Cover<'_>,
        reach: usize,
        random: &mut SplitMix64,
        found: &mut Found,
        meter: &mut Meter<'_>,
    ) -> Result<(), Spent> {
        let nodes = cover.links.graph.len();
        let first = random.below(nodes);
        let mut before = cover.links.count;
        let mut gains = 0;
        for (index, node) in (first..nodes).chain(0..first).enumerate() {
            meter.spend(1).await?;
            let node = node as Node;
            if cover.degree(node) == 0 && cover.unused(node) != 0 {
                gains += usize::from(self.take_in(cover, node, reach, random, meter).await?);
            }
            if gains == 0 || (gains < self.batch && index + 1 < nodes) {
                continue;
            }
            if cover.settle(meter).await? && cover.links.count >= before {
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
        meter: &mut Meter<'_>,
    ) -> Result<bool, Spent> {
        let kept = cover.links.journal.len();
        for _ in 0..2 {
            let partner = self.link(cover, bare, reach, random);
            meter.spend(3 * self.queue.len()).await?;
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
        let last_step = self.search(cover, root, reach, random);
        let partner = last_step.and_then(|(node, way)| self.swap_back_from(cover, node, way));
        self.queue.iter().for_each(|&node| self.trails[node as usize] = Trail::Unseen);
        partner
    }

    fn search(
        &mut self,
        cover: &Cover<'_>,
        root: Node,
        reach: usize,
        random: &mut SplitMix64,
    ) -> Option<(Node, Way)> {
        let graph = cover.links.graph;
        let is_root_bare = cover.degree(root) == 0;
        let can_pass = |node: Node| cover.unused(node).count_ones() > 1;
        let may_pair = can_pass(root);
        self.queue.clear();
        self.visit(root, Trail::Root);
        for done in 0..reach {
            let &node = self.queue.get(done)?;
            let dice = random.next_u64();
            let back = match self.trails[node as usize] {
                Trail::Entered(way) => 1 << opposite(way),
                _ => 0,
            };
            for taken in each_from(cover.unused(node) & !back, dice as Way % 4) {
                let next = graph.next(node, taken);
                match cover.degree(next) {
                    _ if next == root => (),
                    1 => return Some((node, taken)),
                    0 if !is_root_bare => self.visit(next, Trail::Entered(taken)),
                    // Now and then the nearest is passed over, since it may be a lost cause.
                    0 if may_pair && can_pass(next) && dice >> 61 > 0 => {
                        return Some((node, taken));
                    }
                    _ => each(cover.links.used[next as usize]).for_each(|dropped| {
                        self.visit(graph.next(next, dropped), Trail::Swap { taken, dropped });
                    }),
                }
            }
        }
        None
    }

    fn visit(&mut self, node: Node, trail: Trail) {
        if self.trails[node as usize] == Trail::Unseen {
            self.trails[node as usize] = trail;
            self.queue.push(node);
        }
    }

    /// Fails if the chain meets one link twice, as it can once it has changed colour.
    fn swap_back_from(&self, cover: &mut Cover<'_>, mut node: Node, way: Way) -> Option<Node> {
        let graph = cover.links.graph;
        let partner = graph.next(node, way);
        let mut set = |node: Node, way: Way, is_used: bool| {
            (has(cover.links.used[node as usize], way) != is_used).then(|| {
                cover.links.toggle(node, way);
                graph.next(node, way)
            })
        };
        set(node, way, true)?;
        loop {
            node = match self.trails[node as usize] {
                Trail::Unseen | Trail::Root => return Some(partner),
                Trail::Entered(taken) => set(node, opposite(taken), true)?,
                Trail::Swap { taken, dropped } => {
                    let full = set(node, opposite(dropped), false)?;
                    set(full, opposite(taken), true)?
                }
            };
        }
    }
}
