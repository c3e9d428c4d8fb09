//! What a search has found out about the positions that it has met.

use super::search::{Depth, Value};
use crate::rules::Direction;

/// A move at the usual time fills a fraction of it.
const SLOTS: usize = 1 << 15;

/// How an entry's value stands to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    AtMost,
    Exact,
    AtLeast,
}

impl Bound {
    /// For a value that was looked for between `alpha` and `beta`.
    pub(super) fn of(value: Value, alpha: Value, beta: Value) -> Self {
        if value <= alpha {
            Self::AtMost
        } else if value >= beta {
            Self::AtLeast
        } else {
            Self::Exact
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct TableEntry {
    hash: u64,
    /// The judge's value, with no search.
    pub(super) estimate: Value,
    pub(super) value: Value,
    pub(super) bound: Bound,
    pub(super) depth: Depth,
    pub(super) was_cut_short: bool,
    pub(super) step: Option<Direction>,
    /// The foe's best answer to each step.
    pub(super) replies: [Option<Direction>; 4],
}

impl TableEntry {
    pub(super) fn new(hash: u64, estimate: Value) -> Self {
        Self {
            hash,
            estimate,
            value: estimate,
            bound: Bound::Exact,
            depth: 0,
            was_cut_short: true,
            step: None,
            replies: [None; 4],
        }
    }

    /// Whether it makes a search to `depth`, between `alpha` and `beta`, needless.
    pub(super) fn decides(&self, depth: Depth, alpha: Value, beta: Value) -> bool {
        (self.depth >= depth || !self.was_cut_short)
            && (self.bound == Bound::Exact || self.bound == Bound::of(self.value, alpha, beta))
    }
}

pub(super) struct PositionTable {
    slots: Vec<Option<TableEntry>>,
}

impl PositionTable {
    pub(super) fn new() -> Self {
        Self { slots: vec![None; SLOTS] }
    }

    pub(super) fn get(&self, hash: u64) -> Option<TableEntry> {
        self.slots[hash as usize % SLOTS].filter(|entry| entry.hash == hash)
    }

    pub(super) fn put(&mut self, entry: TableEntry) {
        self.slots[entry.hash as usize % SLOTS] = Some(entry);
    }
}
