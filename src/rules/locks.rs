//! The one rule for doors and the exit.

use super::{Blocker, Terrain};

/// What keeps the doors and the exit shut, at some moment of a game or of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Locks {
    pub(crate) keys_left: usize,
    /// The lanes of floor that the snake has still to cover, the exit among them.
    pub(crate) lanes_left: usize,
}

impl Locks {
    /// What keeps a snake off a lane of `terrain`, if it is shut.
    #[inline(always)]
    pub(crate) fn blocker(self, terrain: Terrain) -> Option<Blocker> {
        match terrain {
            Terrain::Door if self.keys_left > 0 => Some(Blocker::Door),
            Terrain::Exit if self.lanes_left > 1 => Some(Blocker::Exit),
            _ => None,
        }
    }

    /// As they are once an endless snake has covered a lane of `terrain`.
    pub(crate) fn after_covering(self, terrain: Terrain) -> Self {
        Self {
            keys_left: self.keys_left - usize::from(terrain == Terrain::Key),
            lanes_left: self.lanes_left - 1,
        }
    }
}
