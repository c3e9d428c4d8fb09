//! How much thinking is left for a move. This is the only place that reads the clock.

use std::time::Duration;

use crate::clock::now;
use crate::progress::pause;

/// The time between pauses.
const SLICE: Duration = Duration::from_millis(2);
/// The share of a move's time that is spent. The rest is for noticing, unwinding and answering.
const USABLE_PERCENT: u32 = 96;
/// The work between two looks at the clock, which is some tens of microseconds.
const WORK_BETWEEN_LOOKS: Work = 4096;

/// Effort, counted in lanes looked at one by one.
pub(super) type Work = u64;

#[derive(Clone, Copy, Debug)]
pub(super) enum Limit {
    Time(Duration),
    /// For tests, since it gives the same moves on every machine.
    #[cfg(test)]
    Work(Work),
}

pub(super) struct Budget {
    limit: Limit,
    started: Duration,
    work: Work,
    next_look: Work,
    /// The share of the limit that was used at the last look, and the share at which to pause.
    used: f32,
    pause_at: f32,
}

impl Budget {
    pub(super) fn new(limit: Limit) -> Self {
        let started = now();
        let mut budget = Self { limit, started, work: 0, next_look: 0, used: 0.0, pause_at: 0.0 };
        budget.begin_slice();
        budget
    }

    pub(super) fn spend(&mut self, work: usize) {
        self.work += work as Work;
        if self.work >= self.next_look {
            self.look();
        }
    }

    /// The share that is gone, from 0 to 1 or a little over.
    pub(super) fn used(&self) -> f32 {
        self.used
    }

    pub(super) fn is_spent(&self) -> bool {
        self.used >= 1.0
    }

    /// Whether it is time to pause, or to stop altogether.
    pub(super) fn is_slice_over(&self) -> bool {
        self.used >= self.pause_at
    }

    pub(super) async fn pause_if_due(&mut self) {
        if self.is_slice_over() && !self.is_spent() {
            pause().await;
            self.begin_slice();
        }
    }

    fn begin_slice(&mut self) {
        self.look();
        let slice = match self.limit {
            Limit::Time(time) => SLICE.div_duration_f32(time),
            #[cfg(test)]
            Limit::Work(_) => 0.1,
        };
        self.pause_at = (self.used + slice).min(1.0);
    }

    fn look(&mut self) {
        self.next_look = self.work + WORK_BETWEEN_LOOKS;
        self.used = match self.limit {
            Limit::Time(time) => {
                let usable = (time / 100 * USABLE_PERCENT).max(Duration::from_nanos(1));
                now().saturating_sub(self.started).div_duration_f32(usable)
            }
            #[cfg(test)]
            Limit::Work(most) => self.work as f32 / most.max(1) as f32,
        };
    }
}
