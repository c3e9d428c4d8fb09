//! Reshapes a route at random, and keeps what makes it longer or straighter.
//!
//! A change cuts the route and lets one loose end crawl until it meets another. The end takes a
//! link to a neighbour, and that neighbour drops one, which makes a new loose end. Chances are whole
//! numbers, so that every machine makes the same changes.

use super::course::Found;
use super::cover::Cover;
use crate::rules::{Direction, SplitMix64};
use crate::solvers::budget::{Budget, Spent, Work};
use crate::solvers::graph::Node;
use crate::solvers::ways::{Ways, direction};

/// The most moves that a loose end tries before the change is given up.
const MOST_MOVES: usize = 48;
/// The turns that a crawl may add on its way, in the hope of losing them again.
const SLACK: isize = 1;

#[derive(Clone, Copy, Debug)]
pub(super) struct Annealing {
    /// The chance in 256 of accepting one more turn.
    pub(super) heat: u8,
    /// Whether to settle only once, after the last change. That suits a big field, but may lose
    /// loops or end in a route that is not legal.
    pub(super) is_loose: bool,
    /// Whether a cell or two may now and then be given up, to get out of a rut.
    pub(super) may_shrink: bool,
}

impl Annealing {
    /// Tries changes for about `work` units.
    pub(super) async fn run(
        self,
        cover: &mut Cover<'_>,
        work: Work,
        random: &mut SplitMix64,
        found: &mut Found,
        budget: &mut Budget<'_>,
    ) -> Result<(), Spent> {
        let until = budget.work() + work;
        let nodes = cover.links.graph.len() as u32;
        let mut number: u32 = 0;
        while budget.work() < until {
            let dice = random.next_u64();
            // Going through the nodes in order keeps a big field in the cache.
            number = (number + 1 + (dice & 1) as u32) % nodes;
            let node = Node::new(number as usize);
            let from_end = !self.is_loose && (dice >> 8).is_multiple_of(8 + u64::from(nodes) / 64);
            let count = cover.links.count;
            let turns = cover.links.turns;
            let mut moves = 0;
            let is_whole = self.crawl(cover, (!from_end).then_some(node), &mut moves, random);
            budget.spend(3 + 4 * moves).await?;

            let most_turns = turns + self.tolerance(random.next_u64());
            let may_lose = if self.may_shrink && dice >> 59 == 0 { 2 } else { 0 };
            let is_welcome = |cover: &Cover<'_>| {
                let gain = cover.links.count - count;
                gain > 0 || (gain >= -may_lose && cover.links.turns <= most_turns)
            };
            if !is_whole || !is_welcome(cover) {
                cover.links.undo_to(0);
            } else if self.is_loose {
                cover.commit_loosely();
            } else if cover.settle(budget).await? && is_welcome(cover) {
                cover.commit(found);
            } else {
                cover.links.undo_to(0);
            }
        }
        Ok(())
    }

    /// How many more turns to accept this time.
    fn tolerance(self, dice: u64) -> isize {
        dice.to_le_bytes().iter().take_while(|&&byte| byte < self.heat).count() as isize
    }

    /// Crawls from a cut at a node, or else from the route's end. Says whether that changed
    /// anything, and left no more loose ends than there were. It counts its `moves`.
    fn crawl(
        self,
        cover: &mut Cover<'_>,
        cut: Option<Node>,
        moves: &mut usize,
        random: &mut SplitMix64,
    ) -> bool {
        let graph = cover.links.graph;
        let dice = random.next_u64();
        let most_turns = cover.links.turns + SLACK + self.tolerance(dice >> 16 | 0xFFFF << 48);
        let least_count = cover.links.count - 3;
        let mut tip = cover.end;
        // Taking the link that was just dropped would only undo the last move.
        let mut back = Ways::NONE;
        let mut most_moves = 1 + (dice >> 2) as usize % 8;
        if let Some(node) = cut {
            let Some(way) = cover.links.used[node].iter_from(direction(dice)).next() else {
                return false;
            };
            cover.links.toggle(node, way);
            tip = graph.next(node, way);
            back = Ways::only(way.opposite());
            most_moves = MOST_MOVES;
        }
        while *moves < most_moves && cover.degree(tip) == 1 {
            *moves += 1;
            let unused = cover.unused(tip) - back;
            if let Some(way) = unused.iter().find(|&way| cover.degree(graph.next(tip, way)) == 1) {
                cover.links.toggle(tip, way);
                return has_changed(cover);
            }
            let dice = random.next_u64();
            let kept = cover.links.journal.len();
            let onward = unused.iter_from(direction(dice)).next().filter(|_| dice >> 61 > 0);
            let mut node = tip;
            let mut droppable = cover.links.used[tip];
            if let Some(way) = onward {
                node = graph.next(tip, way);
                droppable = cover.links.used[node];
                cover.links.toggle(tip, way);
            }
            let dropped = droppable.iter_from(direction(dice >> 2)).next();
            if let Some(way) = dropped {
                cover.links.toggle(node, way);
                node = graph.next(node, way);
            }
            if cover.links.turns > most_turns || cover.links.count < least_count {
                cover.links.undo_to(kept);
                continue;
            }
            tip = node;
            back = dropped.map_or(Ways::NONE, |way| Ways::only(way.opposite()));
        }
        // A tip with no link left has shrunk into another loose end.
        (cut.is_none() || cover.degree(tip) == 0) && has_changed(cover)
    }
}

/// Whether the journal's entries do more than cancel out. A rare miss only wastes one change.
fn has_changed(cover: &Cover<'_>) -> bool {
    let code = |node: Node| (node.number() as u64 + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let link_code = |&(node, way): &(Node, Direction)| {
        code(node).wrapping_mul(code(cover.links.graph.next(node, way)))
    };
    cover.links.journal.iter().map(link_code).fold(0, |sum, code| sum ^ code) != 0
}
