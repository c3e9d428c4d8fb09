//! The longest route for an endless snake that no other can reach, by ever wider beam searches.

use std::cmp::Reverse;
use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::board::{Board, Node};
use super::budget::Budget;
use super::chambers::{Chambers, Covered};
use crate::rules::{Direction, SplitMix64};

/// Bounds the memory that a long move time can take.
const MAX_WIDTH: usize = 256;
/// Each beam is at most so many times as wide as the last.
const WIDENING: f32 = 6.0;

/// The start of a route.
struct Opening {
    steps: Vec<Direction>,
    head: Node,
    covered: Covered,
    keys_left: usize,
    /// No route that starts so is longer.
    bound: usize,
}

/// The best route so far, which is kept from tick to tick.
#[derive(Default)]
pub(super) struct Plan {
    steps: Vec<Direction>,
    /// Whether no route is longer.
    is_best: bool,
    /// The keys that were left when it was last looked at.
    keys_left: usize,
}

impl Plan {
    /// Takes the first step off the plan.
    pub(super) fn advance(&mut self) -> Option<Direction> {
        (!self.steps.is_empty()).then(|| self.steps.remove(0))
    }

    pub(super) async fn improve(
        &mut self,
        board: &Board,
        random: &mut SplitMix64,
        budget: &mut Budget,
    ) {
        // A key that is taken, by any snake, may bring more floor.
        if self.keys_left != board.keys_left || !self.fits(board) {
            *self = Self { keys_left: board.keys_left, ..Self::default() };
        }
        let mut chambers = Chambers::new(board);
        let mut width = 1;
        while !self.is_best && !budget.is_spent() && width <= MAX_WIDTH {
            let before = budget.used();
            self.search(board, &mut chambers, width, random, budget).await;
            // A search that is cut off is wasted, so the next is sized to fit in what is left.
            let affordable = 0.8 * (1.0 - budget.used()) / (budget.used() - before);
            if affordable < 1.0 {
                break;
            }
            width = (width as f32 * affordable.min(WIDENING)) as usize;
        }
    }

    fn fits(&self, board: &Board) -> bool {
        let mut head = board.me().head;
        self.steps.iter().all(|&direction| {
            head = board.step(head, direction);
            board.spot(head).free_at == 0
        })
    }

    /// Follows the `width` most promising routes that could beat the plan.
    async fn search(
        &mut self,
        board: &Board,
        chambers: &mut Chambers,
        width: usize,
        random: &mut SplitMix64,
        budget: &mut Budget,
    ) {
        let to_beat = self.steps.len();
        let mut beam = vec![Opening::empty(board)];
        let mut is_exhaustive = true;
        while !beam.is_empty() {
            let mut longer = Vec::new();
            let mut seen = FxHashSet::default();
            for opening in &beam {
                budget.pause_if_due().await;
                if budget.is_spent() {
                    return;
                }
                let tried =
                    Direction::ALL.map(|way| opening.extended(way, board, chambers, budget));
                longer.extend(tried.into_iter().flatten().filter(|it| {
                    it.bound > to_beat
                        && seen.insert(FxBuildHasher.hash_one((it.head, &it.covered)))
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
    }
}

impl Opening {
    fn empty(board: &Board) -> Self {
        Self {
            steps: Vec::new(),
            head: board.me().head,
            covered: Covered::of(board),
            keys_left: board.keys_left,
            bound: usize::MAX,
        }
    }

    /// With one more step, unless that is fatal.
    fn extended(
        &self,
        direction: Direction,
        board: &Board,
        chambers: &mut Chambers,
        budget: &mut Budget,
    ) -> Option<Self> {
        let head = board.step(self.head, direction);
        let spot = board.spot(head);
        if self.covered.contains(head) || (spot.is_shut && self.keys_left > 0) {
            return None;
        }
        let room = chambers.room(head, &self.covered, &[]);
        budget.spend(room.lanes + board.spots.len() / 8);
        // Routes that differ only in the floor that they have cut off are then alike.
        let mut covered = chambers.out_of_reach();
        covered.insert(head);
        let steps = [&self.steps[..], &[direction]].concat();
        let keys_left = self.keys_left.saturating_sub(usize::from(spot.has_key));
        let bound = steps.len() + room.steps as usize;
        Some(Self { steps, head, covered, keys_left, bound })
    }
}
