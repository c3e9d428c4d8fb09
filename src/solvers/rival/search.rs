//! Alpha-beta search over ticks, deepened until the budget is spent.
//!
//! In each tick the foe is taken to know the opponent's step, so a value is one that can be forced.
//! A table of positions and a history of good steps order the search. Unlikely steps are tried a
//! tick less deep, and lines that are far worse than the best for either snake are dropped.

use super::lookahead::{FOE, Lookahead, ME};
use super::ordering::{History, OrderedSteps};
use super::table::{Bound, PositionTable, TableEntry};
use crate::rules::Direction;
use crate::solvers::budget::Budget;
use crate::solvers::graph::Node;

/// How good a position is for the opponent. At 1,000 it takes about three points in four.
pub(super) type Value = i32;
/// Ticks still to search.
pub(super) type Depth = u8;

/// Less one for each tick that it takes.
const WIN: Value = 10_000_000;
/// No estimate is as large as this, and every forced result is larger.
const SURE: Value = WIN / 2;
/// Worse than playing on from a little behind, since it expects to be the stronger.
const DRAW: Value = -400;
const MAX_DEPTH: Depth = 60;
const WORK_PER_TICK: usize = 8;
/// From this depth, a step that is not the likeliest is first tried a tick less deep.
const REDUCED_FROM: Depth = 3;
/// A position whose estimate lies this far outside the window is not searched.
const MARGIN: Value = 450;
const MARGIN_PER_TICK: Value = 130;

/// What a position is worth without looking ahead.
#[derive(Clone, Copy, Debug)]
pub(super) struct Judgement {
    pub(super) value: Value,
    /// Whether the snakes can no longer meet, so that searching on would tell little.
    pub(super) is_settled: bool,
}

pub(super) trait Judge: Send {
    fn judge(&mut self, lookahead: &Lookahead, budget: &mut Budget) -> Judgement;
}

/// The slice is over. What was found is in the table, so that starting again loses little.
struct Interrupted;

/// The values that would change the result: those above `alpha` and below `beta`.
#[derive(Clone, Copy, Debug)]
struct Window {
    alpha: Value,
    beta: Value,
}

impl Window {
    const ALL: Self = Self { alpha: -WIN, beta: WIN };

    /// Asks only whether a value is above `value`.
    fn above(value: Value) -> Self {
        Self { alpha: value, beta: value + 1 }
    }
}

pub(super) struct AlphaBeta<'a, 'b> {
    lookahead: Lookahead<'a>,
    judge: &'a mut dyn Judge,
    table: &'a mut PositionTable,
    budget: &'a mut Budget<'b>,
    history: History,
    /// Whether the depth cut any line short. If not, a deeper search would find the same.
    was_cut_short: bool,
}

impl<'a, 'b> AlphaBeta<'a, 'b> {
    pub(super) fn new(
        lookahead: Lookahead<'a>,
        judge: &'a mut dyn Judge,
        table: &'a mut PositionTable,
        budget: &'a mut Budget<'b>,
    ) -> Self {
        let history = History::new(lookahead.board);
        Self { lookahead, judge, table, budget, history, was_cut_short: false }
    }

    /// Puts the best of `choices` first, and gives its value. Each must lead to a free node.
    pub(super) async fn run(&mut self, choices: &mut [Direction]) -> Value {
        let mut value = 0;
        for depth in 1..=MAX_DEPTH {
            self.was_cut_short = false;
            let mut best = -WIN;
            for place in 0..choices.len() {
                let Some(found) = self.try_choice(choices[place], depth, best).await else {
                    return value;
                };
                // A lost game is best played as the last search would have: the foe may not see it.
                if found > best && (found > -SURE || depth == 1) {
                    choices[..=place].rotate_right(1);
                    value = found;
                }
                best = best.max(found);
            }
            if best.abs() > SURE || !self.was_cut_short {
                return best;
            }
        }
        value
    }

    /// The value of a first step if that is above `best`, or nothing once the budget is spent.
    async fn try_choice(&mut self, choice: Direction, depth: Depth, best: Value) -> Option<Value> {
        let to = self.lookahead.board.graph.next(self.lookahead.state.heads[ME], choice);
        let mut reply = None;
        while self.budget.pause_if_due().await.is_ok() {
            let replies = self.history.steps(&self.lookahead, FOE).with_first(reply);
            let window = Window { alpha: best, ..Window::ALL };
            if let Ok(value) = self.worst_reply(to, replies, depth, window, &mut reply) {
                return Some(value);
            }
        }
        None
    }

    fn best_step(&mut self, depth: Depth, window: Window) -> Result<Value, Interrupted> {
        if self.budget.is_slice_over() {
            return Err(Interrupted);
        }
        let hash = self.lookahead.state.hash;
        let known = if depth > 0 { self.table.get(hash) } else { None };
        if let Some(entry) = known.filter(|entry| entry.decides(depth, window.alpha, window.beta)) {
            self.was_cut_short |= entry.was_cut_short;
            return Ok(entry.value);
        }
        if let Some(value) = self.ending() {
            return Ok(value);
        }
        let estimate = match known {
            Some(entry) => entry.estimate,
            None => {
                let judgement = self.judge.judge(&self.lookahead, self.budget);
                if judgement.is_settled || depth == 0 {
                    self.was_cut_short |= !judgement.is_settled;
                    return Ok(judgement.value);
                }
                judgement.value
            }
        };
        let margin = MARGIN + MARGIN_PER_TICK * Value::from(depth);
        if estimate - margin >= window.beta || estimate + margin <= window.alpha {
            self.was_cut_short = true;
            return Ok(estimate);
        }

        let was_cut_short = std::mem::take(&mut self.was_cut_short);
        let mut entry = known.unwrap_or(TableEntry::new(hash, estimate));
        let result = self.try_steps(depth, window, &mut entry);
        entry.was_cut_short = self.was_cut_short;
        self.was_cut_short |= was_cut_short;
        entry.value = result?;
        entry.depth = depth;
        entry.bound = Bound::of(entry.value, window.alpha, window.beta);
        self.table.put(entry);
        Ok(entry.value)
    }

    /// Notes the best step and the replies in `entry`.
    fn try_steps(
        &mut self,
        depth: Depth,
        mut window: Window,
        entry: &mut TableEntry,
    ) -> Result<Value, Interrupted> {
        let steps = self.history.steps(&self.lookahead, ME).with_first(entry.step);
        let replies = self.history.steps(&self.lookahead, FOE);
        let is_forced = steps.as_slice().len() * replies.as_slice().len() == 1;
        // A tick with no choice in it costs next to nothing, so it does not count.
        let depth = depth + Depth::from(is_forced);
        let mut best = -WIN;
        for (place, &(direction, to)) in steps.as_slice().iter().enumerate() {
            let reply = &mut entry.replies[direction as usize];
            let mut value = WIN;
            if place > 0 && depth >= REDUCED_FROM {
                let test = Window::above(window.alpha);
                value = self.worst_reply(to, replies.with_first(*reply), depth - 1, test, reply)?;
            }
            if value > window.alpha {
                value = self.worst_reply(to, replies.with_first(*reply), depth, window, reply)?;
            }
            best = best.max(value);
            if value > window.alpha {
                window.alpha = value;
                entry.step = Some(direction);
                self.history.commend(&self.lookahead, ME, direction, depth);
            }
            if best >= window.beta {
                break;
            }
        }
        Ok(best)
    }

    fn worst_reply(
        &mut self,
        to: Node,
        replies: OrderedSteps,
        depth: Depth,
        mut window: Window,
        best_reply: &mut Option<Direction>,
    ) -> Result<Value, Interrupted> {
        let mut worst = WIN;
        for (place, &(direction, foe_to)) in replies.as_slice().iter().enumerate() {
            let mut value = -WIN;
            if place > 0 && depth >= REDUCED_FROM {
                value = self.after_tick([to, foe_to], depth - 2, Window::above(window.beta - 1))?;
            }
            if value < window.beta {
                value = self.after_tick([to, foe_to], depth - 1, window)?;
            }
            worst = worst.min(value);
            if value < window.beta {
                window.beta = value;
                *best_reply = Some(direction);
                self.history.commend(&self.lookahead, FOE, direction, depth);
            }
            if worst <= window.alpha {
                break;
            }
        }
        Ok(worst)
    }

    fn after_tick(
        &mut self,
        to: [Node; 2],
        depth: Depth,
        window: Window,
    ) -> Result<Value, Interrupted> {
        self.budget.count(WORK_PER_TICK);
        if let Some(value) = self.result(self.lookahead.deaths(to)) {
            return Ok(value);
        }
        let undo = self.lookahead.play(to);
        let value = self.best_step(depth, window);
        self.lookahead.take_back(undo);
        value
    }

    /// The value of a game in which a snake has reached the goal, or has no step left.
    fn ending(&self) -> Option<Value> {
        let Lookahead { board, state, .. } = &self.lookahead;
        let has_won = |side: usize| {
            board.snakes[side].points_to_go.is_some_and(|to_go| state.points[side] >= to_go)
        };
        let is_stuck = |side: usize| self.lookahead.open_ways(state.heads[side], 1).is_empty();
        self.result([has_won(FOE), has_won(ME)]).or_else(|| self.result([ME, FOE].map(is_stuck)))
    }

    fn result(&self, has_lost: [bool; 2]) -> Option<Value> {
        let win = WIN - 1 - self.lookahead.state.tick as Value;
        match has_lost {
            // With a third snake alive, to die with the foe is to lose.
            [true, true] if self.lookahead.board.foe_count > 1 => Some(-SURE),
            [true, true] => Some(DRAW),
            [true, false] => Some(-win),
            [false, true] => Some(win),
            [false, false] => None,
        }
    }
}
