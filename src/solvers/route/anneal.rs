//! Reshapes a route at random, and keeps what makes it longer or straighter.
//!
//! A change cuts the route and lets one loose end crawl until it meets another. The end takes a
//! link to a neighbour, and that neighbour drops one, which makes a new loose end. Chances are whole
//! numbers, so that every machine makes the same changes.

use super::course::Found;
use super::cover::{Cover, Links};
use crate::rules::{Direction, SplitMix64};
use crate::solvers::budget::{Budget, Spent, Work};
use crate::solvers::graph::Node;
use crate::solvers::ways::{Ways, direction};

/// The turns that a crawl may add on its way, in the hope of losing them again.
const SLACK: isize = 1;

/// What a change may cost. A heat is the chance in 256 of accepting a cost of one more.
#[derive(Clone, Copy, Debug)]
pub(super) enum Annealing {
    /// It may add turns.
    Straightening { heat: u8 },
    /// The same, and now and then it gives up a cell or two, to get out of a rut.
    Shaking { heat: u8 },
    /// As straightening, but it settles only once, after the last change. That suits a big field,
    /// but may lose loops or end in a route that is not legal.
    Loose { heat: u8 },
    /// It may give up cells, and add any turns. That finds other ways through narrow places.
    Melting { heat: u8 },
}

/// How far one crawl may stray.
struct Leash {
    moves: usize,
    most_turns: isize,
    least_count: isize,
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
        let is_loose = matches!(self, Self::Loose { .. });
        let mut number: u32 = 0;
        while budget.work() < until {
            let dice = random.next_u64();
            // Going through the nodes in order keeps a big field in the cache.
            number = (number + 1 + (dice & 1) as u32) % nodes;
            let node = Node::new(number as usize);
            let from_end = !is_loose && (dice >> 8).is_multiple_of(8 + u64::from(nodes) / 64);
            let count = cover.links.count;
            let turns = cover.links.turns;
            let mut moves = 0;
            let is_whole = self.crawl(cover, (!from_end).then_some(node), &mut moves, random);
            budget.spend(3 + 4 * moves).await?;

            let most_turns = turns.saturating_add(self.more_turns(random.next_u64()));
            let may_lose = match self {
                Self::Melting { heat } => {
                    (0..).take_while(|_| (random.next_u64() as u8) < heat).count() as isize
                }
                Self::Shaking { .. } if dice >> 59 == 0 => 2,
                _ => 0,
            };
            let is_welcome = |cover: &Cover<'_>| {
                let gain = cover.links.count - count;
                gain > 0 || (gain >= -may_lose && cover.links.turns <= most_turns)
            };
            if !is_whole || !is_welcome(cover) {
                cover.links.undo_to(0);
            } else if is_loose {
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
    fn more_turns(self, dice: u64) -> isize {
        match self {
            Self::Straightening { heat } | Self::Shaking { heat } | Self::Loose { heat } => {
                dice.to_le_bytes().iter().take_while(|&&byte| byte < heat).count() as isize
            }
            Self::Melting { .. } => isize::MAX,
        }
    }

    fn leash(self, links: &Links<'_>, dice: u64) -> Leash {
        let (moves, may_lose) = match self {
            Self::Melting { .. } => (200, 16),
            _ => (48, 3),
        };
        let most_turns = (links.turns + SLACK).saturating_add(self.more_turns(dice));
        Leash { moves, most_turns, least_count: links.count - may_lose }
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
        let leash = self.leash(&cover.links, dice >> 16 | 0xFFFF << 48);
        let mut tip = cover.end;
        // Taking the link that was just dropped would only undo the last move.
        let mut back = Ways::NONE;
        let mut most_moves = 1 + (dice >> 2) as usize % 8;
        if let Some(node) = cut {
            let Some(way) = cover.links.ways_in(node).iter_from(direction(dice)).next() else {
                return false;
            };
            cover.links.toggle(node, way);
            tip = graph.next(node, way);
            back = Ways::only(way.opposite());
            most_moves = leash.moves;
        }
        while *moves < most_moves && cover.degree(tip) == 1 {
            *moves += 1;
            let unused = (cover.unused(tip) & cover.links.ways_out(tip)) - back;
            if let Some(way) = unused.iter().find(|&way| cover.degree(graph.next(tip, way)) == 1) {
                cover.links.lead(tip, way);
                return has_changed(cover);
            }
            let dice = random.next_u64();
            let kept = cover.links.journal.len();
            let onward = unused.iter_from(direction(dice)).next().filter(|_| dice >> 61 > 0);
            let mut node = tip;
            let mut droppable = cover.links.ways_in(tip);
            if let Some(way) = onward {
                node = graph.next(tip, way);
                droppable = cover.links.ways_in(node);
                cover.links.lead(tip, way);
            }
            let dropped = droppable.iter_from(direction(dice >> 2)).next();
            if let Some(way) = dropped {
                cover.links.toggle(node, way);
                node = graph.next(node, way);
            }
            let has_strayed =
                cover.links.turns > leash.most_turns || cover.links.count < leash.least_count;
            if has_strayed || cover.degree(node) > 2 {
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
