//! Which of a level's keys have been taken.

use super::{Field, Terrain};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct TakenKeys {
    /// A bit for each key, in row order.
    taken: Vec<u64>,
    left: usize,
}

impl TakenKeys {
    pub(super) fn of(field: &Field) -> Self {
        let left = field.tiles().keys.len();
        Self { taken: vec![0; left.div_ceil(64)], left }
    }

    pub(super) fn left(&self) -> usize {
        self.left
    }

    /// `index` is the place in row order of one of the keys of `field`.
    pub(super) fn is_taken(&self, field: &Field, index: usize) -> bool {
        let (word, bit) = place(field, index);
        self.taken[word] & bit != 0
    }

    /// Says whether it was still there.
    pub(super) fn take(&mut self, field: &Field, index: usize) -> bool {
        let (word, bit) = place(field, index);
        let was_there = self.taken[word] & bit == 0;
        self.taken[word] |= bit;
        self.left -= usize::from(was_there);
        was_there
    }

    /// Does nothing unless a key was taken at this place in row order.
    pub(super) fn put_back(&mut self, field: &Field, index: usize) {
        if field.terrain().get(index) == Some(&Terrain::Key) && self.is_taken(field, index) {
            let (word, bit) = place(field, index);
            self.taken[word] &= !bit;
            self.left += 1;
        }
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.taken[..])
    }
}

fn place(field: &Field, index: usize) -> (usize, u64) {
    let rank = field.tiles().keys.partition_point(|&key| (key as usize) < index);
    (rank / 64, 1 << (rank % 64))
}
