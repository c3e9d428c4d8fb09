//! `easy` steers by what is near, and turns late.

use std::cmp::Reverse;

use super::board::{MatchBoard, NEVER, SeenSnake, Ticks};
use crate::rules::{Cell, Direction, SplitMix64};
use crate::solvers::graph::Node;

/// The lanes that it looks over beyond a step. It walks into any pocket that is larger.
const SIGHT: usize = 8;
/// How often it notices that another head could take the same lane.
const WARY: f32 = 0.4;
/// How often it goes on for a tick when it meant to turn, and that does no harm yet.
const LATE: f32 = 0.3;
/// The same when it is fatal. That takes a surprise: another snake has only just cut across, it had
/// eyes only for the food that it has just eaten, or it needs two turns in a row.
const LATE_WHEN_CUT_OFF: f32 = 0.5;
const LATE_AFTER_A_MEAL: f32 = 0.6;
const LATE_AFTER_A_TURN: f32 = 0.18;
/// How often it turns for no reason, when there is nothing to eat.
const RESTLESS: f32 = 0.12;
/// The ticks that it takes to notice new food.
const DAWDLING: Ticks = 5;

#[derive(Default)]
pub(super) struct Easy {
    /// Its snake as it was a tick ago.
    before: Option<SeenSnake>,
    /// The food that it has seen, and for how many ticks that has stayed the same.
    foods: Vec<Cell>,
    seen_for: Ticks,
}

impl Easy {
    pub(super) fn choose(
        &mut self,
        board: &MatchBoard,
        random: &mut SplitMix64,
    ) -> Option<Direction> {
        let me = *board.me();
        let before = self.before.replace(me).unwrap_or(me);
        let is_hungry = self.has_noticed_the_food(board) && !board.is_endless();
        let wish = wish(board, is_hungry, random)?;
        let is_late = random.unit() < lateness(board, before);
        Some(if is_late { me.heading } else { wish })
    }

    fn has_noticed_the_food(&mut self, board: &MatchBoard) -> bool {
        // In a window on a large field, food that is out of sight seems to move on every tick.
        let in_sight =
            board.graph.nodes().filter(|&node| board.contents[node].food > 0 && board.is_whole);
        let mut foods: Vec<Cell> = in_sight.map(|node| board.graph.cell(node)).collect();
        foods.sort();
        self.seen_for = if foods == self.foods { self.seen_for.saturating_add(1) } else { 0 };
        self.foods = foods;
        self.seen_for >= DAWDLING
    }
}

/// The chance that it goes straight on, whatever it meant to do.
fn lateness(board: &MatchBoard, before: SeenSnake) -> f32 {
    let me = board.me();
    let ahead = board.graph.step(me.head, me.heading);
    let is_cut_off = board.snakes[1..].iter().any(|foe| Some(foe.head) == ahead);
    if ahead.is_some_and(|ahead| board.is_free(ahead, 1)) {
        LATE
    } else if is_cut_off {
        LATE_WHEN_CUT_OFF
    } else if me.stay > before.stay {
        LATE_AFTER_A_MEAL
    } else if me.heading != before.heading {
        LATE_AFTER_A_TURN
    } else {
        0.0
    }
}

/// The step that it means to take.
fn wish(board: &MatchBoard, is_hungry: bool, random: &mut SplitMix64) -> Option<Direction> {
    let me = board.me();
    let is_wary = random.unit() < WARY;
    let is_restless = random.unit() < RESTLESS;
    let appeal = |&(direction, to): &(Direction, Node)| {
        let room = board.arrivals(to, 1, SIGHT).nodes().len().min(SIGHT);
        let is_safe = !(is_wary && board.is_risky(to, 1));
        let nearness = Reverse(is_hungry.then(|| ticks_to_food(board, to)));
        let is_habit = (direction == me.heading) != is_restless;
        (room, is_safe, nearness, is_habit, random.next_u64())
    };
    board.exits(me.head, 1).max_by_key(appeal).map(|(direction, _)| direction)
}

/// To the nearest food, whoever else is nearer, or failing that to a key.
fn ticks_to_food(board: &MatchBoard, from: Node) -> Ticks {
    let arrivals = board.arrivals(from, 1, usize::MAX);
    let food = arrivals.nodes().iter().find(|&&node| board.contents[node].food > 0);
    let key = || arrivals.nodes().iter().find(|&&node| board.contents[node].has_key);
    food.or_else(key).map_or(NEVER, |&node| arrivals.at(node))
}
