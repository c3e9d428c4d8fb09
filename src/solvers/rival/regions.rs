//! Judges any position by who reaches each lane first, a lane at a time.
//!
//! Under classic rules it counts the food that each snake has eaten or is nearest to, its share of
//! the field, and whether it has room for its body. The weights were not fitted.

use super::board::{MatchBoard, Ticks};
use super::chambers::Chambers;
use super::lookahead::{FOE, KEY_POINTS, Lookahead, ME, nearness};
use super::search::{Judge, Judgement};
use crate::rules::{Flood, MAX_SEATS};
use crate::solvers::budget::Budget;
use crate::solvers::graph::{Node, PerNode};

/// The weights below are in thousandths of the logarithm of the odds.
const PER_LOG_ODDS: f32 = 1000.0;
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
    claims: Flood<Node, (Claimants, Ticks)>,
    chambers: Chambers,
    floor: PerNode<bool>,
    hunger: f32,
}

impl Regions {
    pub(super) fn new(board: &MatchBoard, ticks_unfed: Ticks) -> Self {
        Self {
            claims: Flood::new(board.graph.len()),
            chambers: Chambers::new(board),
            floor: board.bare_floor(),
            hunger: (1 + ticks_unfed / PATIENCE).min(MAX_HUNGER) as f32,
        }
    }

    /// Each snake's region, and whether the first one's touches any other.
    fn divide(&mut self, lookahead: &Lookahead) -> ([Region; MAX_SEATS], bool) {
        let board = lookahead.board;
        self.claims.clear();
        for (number, snake) in board.snakes.iter().enumerate() {
            let head = *lookahead.state.heads.get(number).unwrap_or(&snake.head);
            self.claims.reach(head, (1 << number, 0));
        }
        let mut regions = [Region::default(); MAX_SEATS];
        let mut is_in_touch = false;
        while let Some((node, (claimants, ticks))) = self.claims.pop() {
            let contents = board.contents[node];
            let ways_out = lookahead.open_ways(node, ticks + 1);
            for to in board.graph.along(node, ways_out) {
                match self.claims.note_mut(to) {
                    None => _ = self.claims.reach(to, (claimants, ticks + 1)),
                    Some((others, their_ticks)) if *others != claimants => {
                        is_in_touch |= (*others | claimants) & 1 << ME != 0;
                        *others |= if *their_ticks > ticks { claimants } else { 0 };
                    }
                    Some(_) => (),
                }
            }
            if claimants.is_power_of_two() {
                let region = &mut regions[claimants.trailing_zeros() as usize];
                region.lanes += 1.0;
                region.ways_out += ways_out.len() as f32;
                if (contents.food > 0 || contents.has_key) && lookahead.is_untouched(node) {
                    let points = if contents.has_key { KEY_POINTS } else { contents.food as f32 };
                    region.food += points * nearness(lookahead.state.tick + ticks);
                }
            }
        }
        (regions, is_in_touch)
    }
}

impl Judge for Regions {
    fn judge(&mut self, lookahead: &Lookahead, budget: &mut Budget) -> Judgement {
        let Lookahead { board, state, .. } = lookahead;
        let (regions, is_in_touch) = self.divide(lookahead);
        budget.count(self.claims.reached().len());
        let is_settled = board.is_endless() && !is_in_touch && board.locks.keys_left == 0;
        if is_settled && board.snakes.len() == 2 {
            budget.count(self.claims.reached().len());
            let value = SURE_STEP * self.chambers.lead(lookahead, &self.floor);
            return Judgement { log_odds: value / PER_LOG_ODDS, is_settled };
        }
        let worth = |number: usize| {
            let region = regions[number];
            if board.is_endless() {
                return LANE * region.lanes + WAY_OUT * region.ways_out;
            }
            let eaten = *state.haste.get(number).unwrap_or(&0.0);
            let needed = (board.snakes[number].stay as f32 + 2.0).min(board.graph.len() as f32);
            let hunger = if number == ME { self.hunger } else { 1.0 };
            hunger * POINT * (eaten + UNEATEN * region.food)
                + WHOLE_FIELD * region.lanes / board.graph.len() as f32
                - TRAPPED * (1.0 - region.lanes / needed).max(0.0)
        };
        let foes = FOE..board.snakes.len();
        let value = worth(ME) - foes.clone().map(worth).sum::<f32>() / foes.len() as f32;
        Judgement { log_odds: value / PER_LOG_ODDS, is_settled }
    }
}
