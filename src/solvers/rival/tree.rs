//! The lines of play that a search has looked at, and what it makes of each.
//!
//! Its levels are the opponent's steps and the foe's replies by turns. So the foe is taken to know
//! the opponent's step, and a value that is final is one that can be forced.

use std::ops::Range;

use super::lookahead::FOE;
use crate::rules::Direction;

/// How good a position is for the opponent, from -1 for a loss to 1 for a win.
pub(super) type Value = f32;
/// Where a step is in [`Tree::steps`].
pub(super) type StepIndex = usize;

pub(super) const ROOT: StepIndex = 0;
/// Once a step is sure of this, the others are not worth a look.
const AS_GOOD_AS_WON: Value = 0.98;
/// How much worse a step may seem, and still have its share of the looks.
const CURIOSITY: f32 = 0.06;
/// The best of several guesses is too hopeful, so it is drawn this far towards their mean.
const DOUBT: f32 = 0.4;
/// How much the judge's own value still counts after one look beyond it.
const FIRST_LOOK: f32 = 0.3;

#[derive(Clone, Debug)]
pub(super) struct Step {
    pub(super) direction: Direction,
    pub(super) value: Value,
    /// Whether looking further would tell nothing.
    pub(super) is_final: bool,
    pub(super) visits: f32,
    /// The judge's value, once the foe has replied.
    first_look: Option<Value>,
    next: Range<u32>,
}

impl Step {
    pub(super) fn new(direction: Direction) -> Self {
        Self { direction, value: 0.0, first_look: None, is_final: false, visits: 1.0, next: 0..0 }
    }

    pub(super) fn is_lost(&self) -> bool {
        self.is_final && self.value < -AS_GOOD_AS_WON
    }

    pub(super) fn judge(&mut self, value: Value, is_final: bool) {
        self.value = value;
        self.first_look = Some(value);
        self.is_final = is_final;
    }
}

pub(super) struct Tree {
    pub(super) steps: Vec<Step>,
}

impl Default for Tree {
    fn default() -> Self {
        Self { steps: vec![Step::new(Direction::Up)] }
    }
}

impl Tree {
    pub(super) fn after(&self, index: StepIndex) -> Range<StepIndex> {
        let next = &self.steps[index].next;
        next.start as StepIndex..next.end as StepIndex
    }

    pub(super) fn first_steps(&self) -> &[Step] {
        &self.steps[self.after(ROOT)]
    }

    pub(super) fn add_after(&mut self, index: StepIndex, steps: impl Iterator<Item = Step>) {
        let first = self.steps.len() as u32;
        self.steps.extend(steps);
        self.steps[index].next = first..self.steps.len() as u32;
    }

    /// What is left of it once both snakes have stepped.
    pub(super) fn following(&self, directions: [Direction; 2]) -> Self {
        let take = |index: StepIndex, direction: Direction| {
            self.after(index).find(|&next| self.steps[next].direction == direction)
        };
        let root = directions.into_iter().try_fold(ROOT, take);
        let Some(root) = root.filter(|&it| !self.after(it).is_empty()) else {
            return Self::default();
        };
        // A step that is copied points into the old tree, until its own turn comes.
        let mut tree = Self { steps: vec![self.steps[root].clone()] };
        let mut index = ROOT;
        while index < tree.steps.len() {
            tree.add_after(index, self.steps[tree.after(index)].iter().cloned());
            index += 1;
        }
        tree
    }

    /// The next step of `side` to look into: a good one, or one that has had few looks.
    pub(super) fn most_promising(&self, index: StepIndex, side: usize) -> Option<StepIndex> {
        let curiosity = CURIOSITY * self.steps[index].visits.sqrt();
        let promise = |next: StepIndex| {
            let step = &self.steps[next];
            sign(side) * step.value + curiosity / step.visits
        };
        let open = self.after(index).filter(|&next| !self.steps[next].is_final);
        open.max_by(|&one, &other| promise(one).total_cmp(&promise(other)))
    }

    /// Works out a step's value again, from those of `side` that may follow it.
    pub(super) fn update(&mut self, index: StepIndex, side: usize) {
        let next = &self.steps[self.after(index)];
        let worth = |step: &Step| sign(side) * step.value;
        let best = next.iter().map(worth).fold(-1.0, f32::max);
        let is_final = next.iter().all(|step| step.is_final)
            || next.iter().any(|step| step.is_final && worth(step) > AS_GOOD_AS_WON);
        let visits: f32 = next.iter().map(|step| step.visits).sum();
        let mean = next.iter().map(|step| step.visits * worth(step)).sum::<f32>() / visits;
        let step = &mut self.steps[index];
        step.value = sign(side) * if is_final { best } else { best + DOUBT * (mean - best) };
        if let Some(first_look) = step.first_look.filter(|_| !is_final) {
            step.value += FIRST_LOOK * (first_look - step.value) / step.visits.sqrt();
        }
        step.is_final = is_final;
        step.visits += 1.0;
    }
}

/// The foe wants a value low.
fn sign(side: usize) -> f32 {
    if side == FOE { -1.0 } else { 1.0 }
}
