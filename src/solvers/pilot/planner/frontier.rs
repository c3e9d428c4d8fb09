//! A priority queue for a search whose costs are small and never fall (Dial's algorithm).

use super::prices::Cost;
use crate::solvers::pilot::board::Spot;

/// No spot may be queued this much dearer than the last one taken.
pub(super) const REACH: Cost = 4096;

pub(super) struct Frontier {
    /// A circular array, with a bucket for each cost. It grows as needed, so a small search is quick.
    buckets: Vec<Vec<Spot>>,
    cheapest: Cost,
    queued: usize,
}

impl Frontier {
    pub(super) fn new() -> Self {
        Self { buckets: Vec::new(), cheapest: 0, queued: 0 }
    }

    pub(super) fn clear(&mut self) {
        self.buckets.iter_mut().for_each(Vec::clear);
        self.cheapest = 0;
        self.queued = 0;
    }

    pub(super) fn push(&mut self, cost: Cost, spot: Spot) {
        let bucket = (cost % REACH) as usize;
        if bucket >= self.buckets.len() {
            self.buckets.resize_with(bucket + 1, Vec::new);
        }
        self.buckets[bucket].push(spot);
        self.queued += 1;
    }

    pub(super) fn pop(&mut self) -> Option<(Cost, Spot)> {
        self.queued = self.queued.checked_sub(1)?;
        loop {
            if let Some(spot) =
                self.buckets.get_mut((self.cheapest % REACH) as usize).and_then(Vec::pop)
            {
                return Some((self.cheapest, spot));
            }
            self.cheapest += 1;
        }
    }
}
