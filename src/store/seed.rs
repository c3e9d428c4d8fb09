//! The seed of a game or a puzzle that names none.

use std::hash::{BuildHasher, RandomState};

/// A seed that differs each time, and is short enough to type.
pub(crate) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(0) % 1_000_000_000
}
