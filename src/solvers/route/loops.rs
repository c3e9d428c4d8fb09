//! Joins the loops that a change has split off back into the route.
//!
//! Where two pieces run side by side for a step, the other two sides of that square join them.

use std::ops::Range;

use super::course::sides_of;
use super::cover::Links;
use crate::rules::Direction;
use crate::solvers::budget::{Budget, Spent};
use crate::solvers::graph::{Graph, Node};
use crate::solvers::ways::Ways;

/// The route's number among the pieces.
const ROUTE: usize = 0;

/// A step from `node` along `way`, and the side on which another piece runs.
#[derive(Clone, Copy, Debug)]
struct Square {
    node: Node,
    way: Direction,
    side: Direction,
    turns_gained: isize,
    other_piece: usize,
}

pub(super) struct LoopJoiner {
    /// Each node's piece, plus `first_label`. Labels only rise, so that none has to be wiped.
    labels: Vec<u32>,
    first_label: u32,
    /// For each piece, one that it has been joined to, or itself.
    joined: Vec<usize>,
    /// The nodes of every loop, and each loop's share of them.
    nodes: Vec<Node>,
    spans: Vec<Range<usize>>,
}

impl LoopJoiner {
    pub(super) fn new(graph: &Graph) -> Self {
        let labels = vec![0; graph.len()];
        Self { labels, first_label: 0, joined: Vec::new(), nodes: Vec::new(), spans: Vec::new() }
    }

    /// Forgets all pieces, before the route is marked.
    pub(super) fn begin(&mut self) {
        self.first_label += 1 + self.spans.len() as u32;
        if self.first_label > u32::MAX / 2 {
            self.labels.fill(0);
            self.first_label = 1;
        }
        self.nodes.clear();
        self.spans.clear();
    }

    #[inline(always)]
    pub(super) fn mark_on_route(&mut self, node: Node) {
        self.labels[node] = self.first_label;
    }

    /// Joins each loop to the route, with as few turns as it can, or else removes it. Loops are
    /// looked for where the journal tells of a change, unless they may be `anywhere`.
    pub(super) async fn absorb(
        &mut self,
        links: &mut Links<'_>,
        anywhere: bool,
        budget: &mut Budget<'_>,
    ) -> Result<(), Spent> {
        for index in 0..if anywhere { links.graph.len() } else { links.journal.len() } {
            budget.spend(1).await?;
            let node = if anywhere { Node::new(index) } else { links.journal[index].0 };
            if !links.used[node].is_empty() && self.labels[node] < self.first_label {
                self.label_loop(links, node, budget).await?;
            }
        }
        self.joined.clear();
        self.joined.extend(0..=self.spans.len());
        while self.join_each(links, budget).await? {}
        for piece in 1..self.joined.len() {
            if self.root(piece) == ROUTE {
                continue;
            }
            for &node in &self.nodes[self.spans[piece - 1].clone()] {
                budget.spend(2).await?;
                links.used[node].iter().for_each(|way| links.toggle(node, way));
            }
        }
        Ok(())
    }

    async fn label_loop(
        &mut self,
        links: &Links<'_>,
        mut node: Node,
        budget: &mut Budget<'_>,
    ) -> Result<(), Spent> {
        let label = self.first_label + 1 + self.spans.len() as u32;
        let from = self.nodes.len();
        let mut back = Ways::NONE;
        while self.labels[node] != label {
            budget.spend(1).await?;
            self.labels[node] = label;
            self.nodes.push(node);
            let way = (links.used[node] - back).pop().expect("a loop has two links at each node");
            node = links.graph.next(node, way);
            back = Ways::only(way.opposite());
        }
        self.spans.push(from..self.nodes.len());
        Ok(())
    }

    /// Joins each loop that is still apart from the route to a piece, and says whether any was.
    async fn join_each(
        &mut self,
        links: &mut Links<'_>,
        budget: &mut Budget<'_>,
    ) -> Result<bool, Spent> {
        let mut has_joined = false;
        for piece in 1..self.joined.len() {
            let root = self.root(piece);
            if root == ROUTE {
                continue;
            }
            let mut best: Option<Square> = None;
            for index in self.spans[piece - 1].clone() {
                budget.spend(2).await?;
                let node = self.nodes[index];
                // Each link leads right or down from one of its ends.
                let forwards = Ways::only(Direction::Right) | Ways::only(Direction::Down);
                for way in (links.used[node] & forwards).iter() {
                    for side in sides_of(way) {
                        let Some(square) = self.square(links, node, way, side, root) else {
                            continue;
                        };
                        if best.is_none_or(|best| square.turns_gained < best.turns_gained) {
                            best = Some(square);
                        }
                    }
                }
            }
            if let Some(Square { node, way, side, other_piece, .. }) = best {
                links.toggle(node, way);
                links.toggle(links.graph.next(node, side), way);
                links.toggle(node, side);
                links.toggle(links.graph.next(node, way), side);
                self.joined[root.max(other_piece)] = root.min(other_piece);
                has_joined = true;
            }
        }
        Ok(has_joined)
    }

    #[inline(always)]
    fn square(
        &mut self,
        links: &Links<'_>,
        node: Node,
        way: Direction,
        side: Direction,
        piece: usize,
    ) -> Option<Square> {
        let graph = links.graph;
        let beside = |node: Node| graph.links(node).has(side).then(|| graph.next(node, side));
        let other = beside(node).filter(|&other| links.used[other].has(way))?;
        let other_piece = self.root((self.labels[other] - self.first_label) as usize);
        let next = graph.next(node, way);
        let far = graph.next(other, way);
        if other_piece == piece || beside(next) != Some(far) {
            return None;
        }
        let can_cross = |from: Node, side: Direction, to: Node, along: Direction| {
            links.ways_out(from).has(side) && links.ways_in(to).has(along)
        };
        let keeps_direction = (can_cross(node, side, other, way)
            && can_cross(far, side.opposite(), next, way.opposite()))
            || (can_cross(other, side.opposite(), node, way)
                && can_cross(next, side, far, way.opposite()));
        if !keeps_direction {
            return None;
        }
        let corners = [
            (node, way, side),
            (next, way.opposite(), side),
            (other, way, side.opposite()),
            (far, way.opposite(), side.opposite()),
        ];
        let gains = corners
            .map(|(node, way, side)| links.turns_gained(node, Ways::only(way) | Ways::only(side)));
        Some(Square { node, way, side, turns_gained: gains.iter().sum(), other_piece })
    }

    fn root(&mut self, mut piece: usize) -> usize {
        while self.joined[piece] != piece {
            self.joined[piece] = self.joined[self.joined[piece]];
            piece = self.joined[piece];
        }
        piece
    }
}
