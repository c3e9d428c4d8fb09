//! The longest route for an endless snake that no other can reach, by ever wider beam searches.
//!
//! Routes are ranked by the bound from their [`Chambers`]. When no route can be longer than the
//! plan, the opponent stops thinking.

use std::cmp::Reverse;
use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::board::MatchBoard;
use super::chambers::Chambers;
use crate::rules::{Direction, Locks, SplitMix64};
use crate::solvers::budget::{Budget, Spent};
use crate::solvers::graph::{Node, PerNode};
use crate::solvers::ways::Ways;

/// Bounds the memory that a long move time can take.
const MAX_WIDTH: usize = 256;
/// Each beam is at most so many times as wide as the last.
const WIDENING: f32 = 6.0;

/// The start of a route.
struct Opening {
    steps: Vec<Direction>,
    head: Node,
    /// The bare floor that it can still reach.
    floor: PerNode<bool>,
    locks: Locks,
    /// No route that starts so is longer.
    bound: usize,
}

/// The best route so far, which is kept from tick to tick.
#[derive(Default)]
pub(super) struct FillPlan {
    steps: Vec<Direction>,
    /// Whether no route is longer.
    is_best: bool,
    /// The keys that were left when it was last looked at.
    keys_left: usize,
}

impl FillPlan {
    /// Takes the first step off the plan.
    pub(super) fn advance(&mut self) -> Option<Direction> {
        (!self.steps.is_empty()).then(|| self.steps.remove(0))
    }

    pub(super) async fn improve(
        &mut self,
        board: &MatchBoard,
        random: &mut SplitMix64,
        budget: &mut Budget<'_>,
    ) {
        // A key that is taken, by any snake, may bring more floor.
        if self.keys_left != board.locks.keys_left || !self.fits(board) {
            *self = Self { keys_left: board.locks.keys_left, ..Self::default() };
        }
        let mut chambers = Chambers::new(board);
        let mut width = 1;
        while !self.is_best && width <= MAX_WIDTH {
            let before = budget.share_spent();
            if self.search(board, &mut chambers, width, random, budget).await.is_err() {
                break;
            }
            // A search that is cut off is wasted, so the next is sized to fit in what is left.
            let affordable = 0.8 * (1.0 - budget.share_spent()) / (budget.share_spent() - before);
            if affordable < 1.0 {
                break;
            }
            width = (width as f32 * affordable.min(WIDENING)) as usize;
        }
    }

    fn fits(&self, board: &MatchBoard) -> bool {
        let step = |head: Node, &way: &Direction| {
            board.graph.step(head, way).filter(|&next| board.contents[next].free_at == 0)
        };
        self.steps.iter().try_fold(board.me().head, step).is_some()
    }

    /// Follows the `width` most promising routes that could beat the plan.
    async fn search(
        &mut self,
        board: &MatchBoard,
        chambers: &mut Chambers,
        width: usize,
        random: &mut SplitMix64,
        budget: &mut Budget<'_>,
    ) -> Result<(), Spent> {
        let to_beat = self.steps.len();
        let mut beam = vec![Opening::empty(board)];
        let mut is_exhaustive = true;
        while !beam.is_empty() {
            let mut longer = Vec::new();
            let mut seen = FxHashSet::default();
            for opening in &beam {
                budget.pause_if_due().await?;
                let extend = |way: Direction| opening.extended(way, board, chambers, budget);
                longer.extend(Ways::ALL.iter().filter_map(extend).filter(|it| {
                    it.bound > to_beat && seen.insert(FxBuildHasher.hash_one((it.head, &it.floor)))
                }));
            }
            is_exhaustive &= longer.len() <= width;
            // Chance makes each search differ from the one a tick before.
            longer.sort_by_cached_key(|opening| (Reverse(opening.bound), random.next_u64()));
            longer.truncate(width);
            beam = longer;
            if let Some(best) = beam.first().filter(|best| best.steps.len() > self.steps.len()) {
                self.steps.clone_from(&best.steps);
            }
        }
        self.is_best = is_exhaustive;
        Ok(())
    }
}

impl Opening {
    fn empty(board: &MatchBoard) -> Self {
        Self {
            steps: Vec::new(),
            head: board.me().head,
            floor: board.bare_floor(),
            locks: board.locks,
            bound: usize::MAX,
        }
    }

    /// With one more step, unless that is fatal.
    fn extended(
        &self,
        direction: Direction,
        board: &MatchBoard,
        chambers: &mut Chambers,
        budget: &mut Budget<'_>,
    ) -> Option<Self> {
        let graph = &board.graph;
        let is_open = |&to: &Node| self.floor[to] && self.locks.lets_in(graph.terrain(to));
        let head = graph.step(self.head, direction).filter(is_open)?;
        let steps = [&self.steps[..], &[direction]].concat();
        let bound = steps.len() + chambers.most_steps(graph, head, &self.floor, &[]) as usize;
        let search = chambers.latest_search();
        budget.count(search.visited() + graph.len() / 8);
        // Routes that differ only in the floor that they have cut off are then alike.
        let mut floor = search.visited_mask();
        floor[head] = false;
        let locks = self.locks.after_taking(usize::from(board.contents[head].has_key));
        Some(Self { steps, head, floor, locks, bound })
    }
}
