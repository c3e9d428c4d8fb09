//! When a game's next tick is due.

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Clock {
    /// In seconds. It goes below 0 when a tick is overdue, so that no time is lost.
    until_tick: f32,
}

impl Clock {
    /// Time builds up towards more ticks only while the game is `moving`.
    pub(super) fn elapse(&mut self, seconds: f32, moving: bool) {
        // A snake that sets off from rest has no time to make up.
        let keeps_debt = moving && self.until_tick > 0.0;
        self.until_tick -= seconds;
        if !keeps_debt {
            self.until_tick = self.until_tick.max(0.0);
        }
    }

    pub(super) fn is_due(self) -> bool {
        self.until_tick <= 0.0
    }

    /// How many more ticks of `period` seconds are due, after the one that is.
    pub(super) fn backlog(self, period: f32) -> u64 {
        if period > 0.0 { (-self.until_tick / period) as u64 } else { u64::MAX }
    }

    /// Starts a tick of `period` seconds, and returns how many of them are still to come.
    pub(super) fn start_tick(&mut self, period: f32) -> f32 {
        self.until_tick += period;
        self.until_tick
    }

    /// Gives up on ticks that a frame had no time for.
    pub(super) fn drop_overdue_ticks(&mut self) {
        self.until_tick = self.until_tick.max(f32::MIN_POSITIVE);
    }
}
