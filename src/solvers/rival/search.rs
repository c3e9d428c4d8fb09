//! Grows a [`Tree`] best first, until the budget is spent.
//!
//! Each look goes down the most promising line, and judges every tick that could follow its end.
//! Lines that matter are thus followed far, often until the snakes are apart.

use super::lookahead::{FOE, Lookahead, ME};
use super::tree::{ROOT, Step, StepIndex, Tree, Value};
use crate::rules::Direction;
use crate::solvers::budget::Budget;
use crate::solvers::graph::Node;

/// Worse than playing on from a little behind, since it expects to be the stronger.
const DRAW: Value = -0.2;
/// The larger this is, the greater the odds at which values crowd together.
const SPREAD: f32 = 4.0;
/// What the logarithm of its looks adds to a first step, which with few may be high only by luck.
const TRUST: f32 = 0.05;
const WORK_PER_TICK: usize = 8;
/// These bound the memory and the stack that a long move time can take.
const MAX_STEPS: usize = 2_000_000;
const MAX_TICKS: u32 = 200;

/// What a position is worth without looking ahead.
#[derive(Clone, Copy, Debug)]
pub(super) struct Judgement {
    /// The logarithm of the odds that the opponent wins, or a guess at that.
    pub(super) log_odds: f32,
    /// Whether the snakes can no longer meet, so that searching on would tell little.
    pub(super) is_settled: bool,
}

pub(super) trait Judge: Send {
    fn judge(&mut self, lookahead: &Lookahead, budget: &mut Budget) -> Judgement;
}

/// Great odds still differ a little, so that it plays on well when far ahead or behind.
fn value_of(log_odds: f32) -> Value {
    log_odds / (SPREAD + log_odds * log_odds).sqrt()
}

#[cfg(any(test, feature = "tools"))]
pub(super) fn log_odds_of(value: Value) -> f32 {
    value * (SPREAD / (1.0 - value * value)).sqrt()
}

pub(super) struct Search<'a> {
    pub(super) lookahead: Lookahead<'a>,
    pub(super) judge: &'a mut dyn Judge,
    pub(super) tree: &'a mut Tree,
}

impl Search<'_> {
    /// Spends up to a `share` of the budget, and gives the opponent's steps, best first. One that
    /// is sure to lose is left out, unless all are.
    pub(super) async fn run(
        mut self,
        share: f32,
        budget: &mut Budget<'_>,
    ) -> Vec<(Direction, Value)> {
        // The whole budget needs no look at the clock, which takes time.
        let has_had_its_share = |budget: &Budget| share < 1.0 && budget.share_spent() >= share;
        while !self.tree.steps[ROOT].is_final
            && self.tree.steps.len() < MAX_STEPS
            && budget.pause_if_due().await.is_ok()
            && !has_had_its_share(budget)
        {
            self.look(ROOT, budget);
        }
        let root = &self.tree.steps[ROOT];
        let trust = |step: &Step| {
            let visits = if step.is_final || root.is_final { root.visits } else { step.visits };
            step.value + TRUST * visits.ln()
        };
        let mut steps = self.tree.first_steps().to_vec();
        if !steps.iter().all(Step::is_lost) {
            steps.retain(|step| !step.is_lost());
        }
        steps.sort_by(|one, other| trust(other).total_cmp(&trust(one)));
        steps.into_iter().map(|step| (step.direction, step.value)).collect()
    }

    fn look(&mut self, index: StepIndex, budget: &mut Budget) {
        budget.count(WORK_PER_TICK);
        if let Some(step) = self.tree.most_promising(index, ME)
            && let Some(reply) = self.tree.most_promising(step, FOE)
        {
            let undo = self.lookahead.play(self.targets(step, reply));
            self.look(reply, budget);
            self.lookahead.take_back(undo);
            self.tree.update(step, FOE);
        } else {
            self.branch(index, budget);
        }
        self.tree.update(index, ME);
    }

    /// Adds every step and reply that can follow, and judges where each pair leads.
    fn branch(&mut self, index: StepIndex, budget: &mut Budget) {
        let [steps, replies] =
            self.lookahead.state.heads.map(|head| self.lookahead.open_ways(head, 1));
        self.tree.add_after(index, steps.iter().map(Step::new));
        for step in self.tree.after(index) {
            self.tree.add_after(step, replies.iter().map(Step::new));
            for reply in self.tree.after(step) {
                let (value, is_final) = self.judge_tick(self.targets(step, reply), budget);
                self.tree.steps[reply].judge(value, is_final);
            }
            self.tree.update(step, FOE);
            // Judging its replies is its first look, which it was made with.
            self.tree.steps[step].visits = 1.0;
        }
    }

    fn targets(&self, step: StepIndex, reply: StepIndex) -> [Node; 2] {
        let Lookahead { board, state, .. } = &self.lookahead;
        [(ME, step), (FOE, reply)].map(|(side, index)| {
            board.graph.next(state.heads[side], self.tree.steps[index].direction)
        })
    }

    /// The value after a tick, and whether that is final.
    fn judge_tick(&mut self, to: [Node; 2], budget: &mut Budget) -> (Value, bool) {
        budget.count(WORK_PER_TICK);
        if let Some(value) = self.result(self.lookahead.deaths(to)) {
            return (value, true);
        }
        let undo = self.lookahead.play(to);
        let verdict = match self.ending() {
            Some(value) => (value, true),
            None => {
                let Judgement { log_odds, is_settled } = self.judge.judge(&self.lookahead, budget);
                (value_of(log_odds), is_settled || self.lookahead.state.tick >= MAX_TICKS)
            }
        };
        self.lookahead.take_back(undo);
        verdict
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
        // A win is better soon, and a loss late.
        let win = 1.0 - 1e-5 * self.lookahead.state.tick as Value;
        match has_lost {
            // With a third snake alive, to die with the foe is to lose.
            [true, true] if self.lookahead.board.foe_count > 1 => Some(-win),
            [true, true] => Some(DRAW),
            [true, false] => Some(-win),
            [false, true] => Some(win),
            [false, false] => None,
        }
    }
}
