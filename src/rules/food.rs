//! Where food lies, and where the next one falls.

use std::sync::Arc;

use super::{Cell, Field, SplitMix64};

/// Words of the bitmap that share one count, so that finding the k-th free cell skips most of them.
const BLOCK_WORDS: usize = 64;

#[derive(Clone, Debug)]
pub(super) struct FoodSupply {
    foods: Vec<Cell>,
    random: SplitMix64,
    /// A bit for each cell in row order: reachable plain floor with no snake and no food on it.
    free: Vec<u64>,
    free_in_block: Vec<u32>,
    /// The floor that is added to `free` when the doors open. Empty if there is none.
    behind_doors: Arc<[u64]>,
}

/// A food supply without its map of free cells, which follows from where the snakes lie.
#[derive(Debug)]
pub(super) struct SavedFood {
    foods: Vec<Cell>,
    random: SplitMix64,
}

impl FoodSupply {
    /// Both lists have an entry for each cell in row order, or none at all.
    pub(super) fn new(seed: u64, is_free: &[bool], is_behind_doors: &[bool]) -> Self {
        let free = packed(is_free);
        let behind_doors = if is_behind_doors.contains(&true) {
            packed(is_behind_doors).into()
        } else {
            Arc::default()
        };
        Self {
            foods: Vec::new(),
            random: SplitMix64::new(seed),
            free_in_block: counts(&free),
            free,
            behind_doors,
        }
    }

    pub(super) fn has_floor_behind_doors(&self) -> bool {
        !self.behind_doors.is_empty()
    }

    /// Call it while no snake and no food is behind the doors.
    pub(super) fn set_doors_open(&mut self, open: bool) {
        for (word, behind) in self.free.iter_mut().zip(&*self.behind_doors) {
            *word = if open { *word | behind } else { *word & !behind };
        }
        self.free_in_block = counts(&self.free);
    }

    pub(super) fn foods(&self) -> &[Cell] {
        &self.foods
    }

    #[inline(always)]
    pub(super) fn set_free(&mut self, index: usize, free: bool) {
        let word = index / 64;
        let bit = 1 << (index % 64);
        if (self.free[word] & bit != 0) != free {
            self.free[word] ^= bit;
            let count = &mut self.free_in_block[word / BLOCK_WORDS];
            *count = if free { *count + 1 } else { *count - 1 };
        }
    }

    pub(super) fn save(&self) -> SavedFood {
        SavedFood { foods: self.foods.clone(), random: self.random.clone() }
    }

    /// Call it while no snake is marked as on the field.
    pub(super) fn restore(&mut self, saved: &SavedFood, field: &Field, doors_open: bool) {
        for food in std::mem::replace(&mut self.foods, saved.foods.clone()) {
            self.set_free(field.index(food), true);
        }
        if self.has_floor_behind_doors() {
            self.set_doors_open(doors_open);
        }
        for &food in &saved.foods {
            self.set_free(field.index(food), false);
        }
        self.random = saved.random.clone();
    }

    pub(super) fn remove(&mut self, cell: Cell) {
        self.foods.retain(|&food| food != cell);
    }

    /// Drops one food on the k-th free cell in row order, if any cell is free.
    pub(super) fn drop_food(&mut self, field: &Field) -> Option<Cell> {
        let mut random = self.random.clone();
        let cell = self.drop_food_by(&mut random, field);
        self.random = random;
        cell
    }

    /// The same, with k drawn from a mode's own stream.
    pub(super) fn drop_food_by(&mut self, random: &mut SplitMix64, field: &Field) -> Option<Cell> {
        let index = self.pick_free(random)?;
        self.set_free(index, false);
        let cell = field.cell_at(index);
        self.foods.push(cell);
        Some(cell)
    }

    /// The place in row order of any free cell. With none, nothing is drawn.
    pub(super) fn pick_free(&self, random: &mut SplitMix64) -> Option<usize> {
        let total: u32 = self.free_in_block.iter().sum();
        if total == 0 {
            return None;
        }
        let mut rank = random.below(total as usize) as u32;
        let first_word = BLOCK_WORDS * locate(self.free_in_block.iter().copied(), &mut rank);
        let word = first_word
            + locate(self.free[first_word..].iter().map(|word| word.count_ones()), &mut rank);
        let bit = locate((0..64).map(|bit| (self.free[word] >> bit & 1) as u32), &mut rank);
        Some(word * 64 + bit)
    }
}

fn packed(cells: &[bool]) -> Vec<u64> {
    let pack =
        |cells: &[bool]| cells.iter().rev().fold(0, |word, &is_set| word << 1 | u64::from(is_set));
    cells.chunks(64).map(pack).collect()
}

fn counts(words: &[u64]) -> Vec<u32> {
    words
        .chunks(BLOCK_WORDS)
        .map(|block| block.iter().map(|word| word.count_ones()).sum())
        .collect()
}

/// The index of the bucket that holds item `rank`, which becomes the rank within that bucket.
fn locate(bucket_sizes: impl Iterator<Item = u32>, rank: &mut u32) -> usize {
    bucket_sizes.map_while(|size| rank.checked_sub(size).map(|rest| *rank = rest)).count()
}
