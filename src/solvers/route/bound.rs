//! An upper bound on a route.
//!
//! Doors count only if every key can be reached, and the exit only if a chain of blocks could cover
//! everything and end there. The bound is the best [chain](crate::solvers::blocks), with each block
//! worth the most steps that its colours and its [`Matching`] allow.

use super::course::Course;
use super::matching::Matching;
use crate::rules::{Locks, UnlockingFlood};
use crate::solvers::blocks::{BlockSearch, Chain};
use crate::solvers::budget::{Budget, Spent};
use crate::solvers::graph::Node;

/// A bigger block is bounded by its size and colours alone, since matching it would take seconds.
const MOST_MATCHED: usize = 300_000;
/// Added to a chain that ends at the exit, so that it wins. No route has so many steps.
const EXIT_BONUS: u32 = 1 << 30;

/// Working space, which an exact search uses again at every choice.
pub(super) struct Bounder<'a> {
    course: &'a Course,
    flood: UnlockingFlood<Node>,
    blocks: BlockSearch,
    matching: Matching<'a>,
}

impl<'a> Bounder<'a> {
    pub(super) fn new(course: &'a Course) -> Self {
        Self {
            course,
            flood: UnlockingFlood::new(course.graph.len(), course.locks),
            blocks: BlockSearch::new(&course.graph),
            matching: Matching::new(&course.graph),
        }
    }

    /// Lists `head`, and then the nodes that a route could still enter from there.
    pub(super) async fn reach(
        &mut self,
        head: Node,
        covered: &[bool],
        locks: Locks,
        budget: &mut Budget<'_>,
    ) -> Result<&[Node], Spent> {
        let graph = &self.course.graph;
        self.flood.restart(head, locks);
        while let Some(node) = self.flood.pop() {
            budget.spend(1).await?;
            for next in graph.onward(node).filter(|next| !covered[next.number()]) {
                self.flood.offer(next, graph.terrain(next));
            }
        }
        Ok(self.flood.reached())
    }

    /// The bound over what [`Self::reach`] has just listed.
    pub(super) async fn best_chain(&mut self, budget: &mut Budget<'_>) -> Result<Chain, Spent> {
        let all_steps = self.flood.reached().len() as u32 - 1;
        if let Some(exit) = self.course.exit.filter(|&exit| self.flood.has(exit))
            && self.chain_without(None, budget).await?.steps == EXIT_BONUS + all_steps
        {
            return Ok(Chain { steps: all_steps, end: exit });
        }
        self.chain_without(self.course.exit, budget).await
    }

    async fn chain_without(
        &mut self,
        barred: Option<Node>,
        budget: &mut Budget<'_>,
    ) -> Result<Chain, Spent> {
        let Self { course, flood, blocks, matching } = self;
        let graph = &course.graph;
        let head = flood.reached()[0];
        let counts = |node: Node| flood.has(node) & (Some(node) != barred);
        let links = |node: Node| graph.ways_to(node, graph.links(node), counts);
        let bonus = |node: Node| if course.exit == Some(node) { EXIT_BONUS } else { 0 };
        blocks.start(head, links);
        let mut paid_for = 0;
        while !blocks.is_done() {
            budget.spend(blocks.work() - paid_for).await?;
            paid_for = blocks.work();
            let Some(block) = blocks.advance(graph, links) else { continue };
            budget.spend(block.nodes.len() + 1).await?;
            if (2..MOST_MATCHED).contains(&block.nodes.len()) {
                let most = matching.most_links(&block, budget).await?;
                let is_odd = block.is_odd;
                let most_to = |last: Node| most - u32::from(!is_odd && !matching.can_spare(last));
                block.add_to_chain(most_to, bonus);
            } else {
                block.add_to_chain(|_| u32::MAX, bonus);
            }
        }
        Ok(blocks.chain(head))
    }
}
