//! Places in a long run that a seek can start from.

use crate::rules::{Checkpoint, Game};

/// So many ticks take a few milliseconds to play.
const FIRST_SPACING: u64 = 1 << 18;
const MOST_BYTES: usize = 64 << 20;

/// Evenly spaced, and as close as their memory allows.
#[derive(Debug)]
pub(super) struct Checkpoints {
    /// Each after its position, in order. The first is at 0.
    list: Vec<(u64, Checkpoint)>,
    spacing: u64,
    most_bytes: usize,
}

impl Checkpoints {
    pub(super) fn new(opening: &mut Game) -> Self {
        Self::with_limits(opening, FIRST_SPACING, MOST_BYTES)
    }

    pub(super) fn with_limits(opening: &mut Game, spacing: u64, most_bytes: usize) -> Self {
        Self { list: vec![(0, opening.checkpoint())], spacing, most_bytes }
    }

    /// Keeps the game as it is at `position`, if that is far enough past the last checkpoint.
    pub(super) fn offer(&mut self, position: u64, game: &mut Game) {
        if position - self.at_or_before(position).0 < self.spacing {
            return;
        }
        self.list.push((position, game.checkpoint()));
        while self.list.len() > 1 && self.bytes() > self.most_bytes {
            self.list = std::mem::take(&mut self.list).into_iter().step_by(2).collect();
            self.spacing = self.spacing.saturating_mul(2);
        }
    }

    pub(super) fn bytes(&self) -> usize {
        self.list.iter().map(|(_, checkpoint)| checkpoint.bytes()).sum()
    }

    pub(super) fn at_or_before(&self, position: u64) -> &(u64, Checkpoint) {
        &self.list[self.list.partition_point(|&(at, _)| at <= position) - 1]
    }
}
