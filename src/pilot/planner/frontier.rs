//! A priority queue for a search whose costs are small and never fall (Dial's algorithm).

use super::occupancy::Cost;
use crate::pilot::board::Spot;

/// No spot may be queued this much dearer than the last one taken.
pub(super) const REACH: Cost = 1024;

pub(super) struct Frontier {
    /// A circular array, with a bucket for each cost.
    buckets: Vec<Vec<Spot>>,
    cheapest: Cost,
    queued: usize,
}

impl Frontier {
    pub(super) fn new() -> Self {
        Self { buckets: vec![Vec::new(); REACH as usize], cheapest: 0, queued: 0 }
    }

    pub(super) fn clear(&mut self) {
        self.buckets.iter_mut().for_each(Vec::clear);
        self.cheapest = 0;
        self.queued = 0;
    }

    pub(super) fn push(&mut self, cost: Cost, spot: Spot) {
        self.buckets[(cost % REACH) as usize].push(spot);
        self.queued += 1;
    }

    pub(super) fn pop(&mut self) -> Option<(Cost, Spot)> {
        self.queued = self.queued.checked_sub(1)?;
        loop {
            if let Some(spot) = self.buckets[(self.cheapest % REACH) as usize].pop() {
                return Some((self.cheapest, spot));
            }
            self.cheapest += 1;
        }
    }
}
