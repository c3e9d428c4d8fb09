//! Judges any position by who reaches each lane first, a lane at a time.

use super::board::{Board, Node, Ticks};
use super::budget::Budget;
use super::chambers::{Chambers, Covered};
use super::position::{FOE, KEY_POINTS, ME, Position, nearness};
use super::search::{Judge, Value, Verdict};
use crate::rules::MAX_SEATS;

/// In a duel: a lane, each of its ways out, and a step of a snake that is on its own.
const LANE: f32 = 15.0;
const WAY_OUT: f32 = 12.0;
const SURE_STEP: f32 = 400.0;
/// In a classic game: a point, and the whole field, where the next food may fall.
const POINT: f32 = 40.0;
const WHOLE_FIELD: f32 = 200.0;
/// Food that a snake is nearest to, beside food that it has eaten.
const UNEATEN: f32 = 0.7;
/// Having no room at all for its body.
const TRAPPED: f32 = 3000.0;

/// Guarding food can look better than eating it, for ever. So each time that this many ticks pass
/// with no meal, its own food counts once more, up to a limit.
const PATIENCE: Ticks = 30;
const MAX_HUNGER: Ticks = 8;

/// A set of snakes, a bit each.
type Claimants = u8;

/// What one snake reaches first.
#[derive(Clone, Copy, Default)]
struct Region {
    lanes: f32,
    ways_out: f32,
    /// Points, each weighted by how soon it can be had.
    food: f32,
}

pub(super) struct Regions {
    /// For each node, the first snakes to reach it, and how many ticks they take.
    claims: Vec<(Claimants, Ticks)>,
    queue: Vec<Node>,
    chambers: Chambers,
    covered: Covered,
    hunger: f32,
}

impl Regions {
    pub(super) fn new(board: &Board, ticks_unfed: Ticks) -> Self {
        Self {
            claims: vec![(0, 0); board.spots.len()],
            queue: Vec::new(),
            chambers: Chambers::new(board),
            covered: Covered::of(board),
            hunger: (1 + ticks_unfed / PATIENCE).min(MAX_HUNGER) as f32,
        }
    }

    /// Each snake's region, and whether the first one's touches any other.
    fn divide(&mut self, position: &Position) -> ([Region; MAX_SEATS], bool) {
        let board = position.board;
        self.claims.fill((0, 0));
        self.queue.clear();
        for (number, snake) in board.snakes.iter().enumerate() {
            let head = *position.state.heads.get(number).unwrap_or(&snake.head);
            self.claims[usize::from(head)] = (1 << number, 0);
            self.queue.push(head);
        }
        let mut regions = [Region::default(); MAX_SEATS];
        let mut is_in_touch = false;
        let mut done = 0;
        while let Some(&node) = self.queue.get(done) {
            done += 1;
            let (claimants, ticks) = self.claims[usize::from(node)];
            let spot = board.spot(node);
            let mut ways_out = 0.0;
            for to in spot.links.into_iter().filter(|&to| position.is_free(to, ticks + 1)) {
                ways_out += 1.0;
                let claim = &mut self.claims[usize::from(to)];
                if claim.0 == 0 {
                    *claim = (claimants, ticks + 1);
                    self.queue.push(to);
                } else if claim.0 != claimants {
                    is_in_touch |= (claim.0 | claimants) & 1 << ME != 0;
                    claim.0 |= if claim.1 > ticks { claimants } else { 0 };
                }
            }
            if claimants.is_power_of_two() {
                let region = &mut regions[claimants.trailing_zeros() as usize];
                region.lanes += 1.0;
                region.ways_out += ways_out;
                if (spot.food > 0 || spot.has_key) && position.is_untouched(node) {
                    let points = if spot.has_key { KEY_POINTS } else { spot.food as f32 };
                    region.food += points * nearness(position.state.tick + ticks);
                }
            }
        }
        (regions, is_in_touch)
    }
}

impl Judge for Regions {
    fn judge(&mut self, position: &Position, budget: &mut Budget) -> Verdict {
        let Position { board, state, .. } = position;
        let (regions, is_in_touch) = self.divide(position);
        budget.spend(self.queue.len());
        let is_settled = board.is_endless() && !is_in_touch && board.keys_left == 0;
        if is_settled && board.snakes.len() == 2 {
            budget.spend(self.queue.len());
            let value = SURE_STEP * self.chambers.lead(position, &self.covered);
            return Verdict { value: value as Value, is_settled };
        }
        let worth = |number: usize| {
            let region = regions[number];
            if board.is_endless() {
                return LANE * region.lanes + WAY_OUT * region.ways_out;
            }
            let eaten = *state.haste.get(number).unwrap_or(&0.0);
            let needed = (board.snakes[number].stay as f32 + 2.0).min(board.spots.len() as f32);
            let hunger = if number == ME { self.hunger } else { 1.0 };
            hunger * POINT * (eaten + UNEATEN * region.food)
                + WHOLE_FIELD * region.lanes / board.spots.len() as f32
                - TRAPPED * (1.0 - region.lanes / needed).max(0.0)
        };
        let foes = FOE..board.snakes.len();
        let value = worth(ME) - foes.clone().map(worth).sum::<f32>() / foes.len() as f32;
        Verdict { value: value as Value, is_settled }
    }
}
