//! The stretches of a run, and when each is played.

use crate::rules::{Stretch, TurnEnd};

/// A stretch, and the positions at which it begins and is over.
#[derive(Clone, Copy, Debug)]
pub(super) struct TimedStretch {
    pub(super) stretch: Stretch,
    pub(super) start: u64,
    pub(super) end: u64,
}

#[derive(Debug)]
pub(super) struct Timeline {
    pub(super) stretches: Vec<TimedStretch>,
    /// Being stopped is how every slide ends, so there it takes no tick.
    attempts_show: bool,
}

impl Timeline {
    pub(super) fn new(attempts_show: bool) -> Self {
        Self { stretches: Vec::new(), attempts_show }
    }

    pub(super) fn push(&mut self, stretch: Stretch) {
        let has_attempt = self.attempts_show && stretch.report.end != TurnEnd::Done;
        let start = self.duration();
        let end = start + u64::from(stretch.report.moved) + u64::from(has_attempt);
        self.stretches.push(TimedStretch { stretch, start, end });
    }

    /// The same, with neighbouring stretches joined where no snake changes direction.
    pub(super) fn joined(&self) -> Self {
        let mut stretches = self.stretches.clone();
        stretches.dedup_by(|next, kept| {
            let goes_on = next.stretch.orders == kept.stretch.orders;
            if goes_on {
                kept.end = next.end;
                kept.stretch.report.moved += next.stretch.report.moved;
            }
            goes_on
        });
        Self { stretches, ..*self }
    }

    pub(super) fn duration(&self) -> u64 {
        self.stretches.last().map_or(0, |timed| timed.end)
    }

    /// The index of the stretch that the tick from `position` belongs to, unless that is the end.
    pub(super) fn index_at(&self, position: u64) -> Option<usize> {
        let index = self.stretches.partition_point(|timed| timed.end <= position);
        (index < self.stretches.len()).then_some(index)
    }

    /// The position at which `seat` came to the turn with this index.
    pub(super) fn start_of_turn(&self, seat: usize, turn: u32) -> u64 {
        self.stretches[self.stretches.partition_point(|timed| timed.stretch.turns[seat] < turn)]
            .start
    }

    /// The first position at which the game has had so many steps, or a match so many ticks.
    pub(super) fn position_of_step(&self, steps: u64) -> u64 {
        let mut left = steps;
        for timed in &self.stretches {
            match left.checked_sub(timed.stretch.report.moved.into()) {
                Some(rest @ 1..) => left = rest,
                _ => return timed.start + left,
            }
        }
        self.duration()
    }
}
