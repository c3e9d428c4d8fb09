//! The seed of a game or a puzzle that names none.

use std::hash::{BuildHasher, RandomState};

/// A fresh seed is less than this, and so short enough to type.
pub(crate) const FRESH_SEEDS: u64 = 1_000_000_000;

/// A seed that differs each time.
pub(crate) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(0) % FRESH_SEEDS
}
