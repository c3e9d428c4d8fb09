//! Counts a search's work, so that it pauses often and can stop at the same point on any machine.

use crate::progress::pause;
use crate::solvers::puzzle::Effort;

/// About a millisecond's work. A unit is roughly one look at one node.
const SLICE: u64 = 100_000;

/// The budget or the time has run out, or the search was called off.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spent;

pub(super) struct Meter<'a> {
    pub(super) effort: &'a Effort<'a>,
    budget: u64,
    used: u64,
    next_pause: u64,
}

impl<'a> Meter<'a> {
    pub(super) fn new(effort: &'a Effort<'a>, budget: u64) -> Self {
        Self { effort, budget, used: 0, next_pause: SLICE }
    }

    pub(super) fn used(&self) -> u64 {
        self.used
    }

    #[inline(always)]
    pub(super) async fn spend(&mut self, units: usize) -> Result<(), Spent> {
        self.used += units as u64;
        if self.used >= self.next_pause {
            pause().await;
            if self.used >= self.budget || self.effort.is_spent() {
                return Err(Spent);
            }
            self.next_pause = self.used + SLICE;
        }
        Ok(())
    }
}
