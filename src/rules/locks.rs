//! The one rule for doors and the exit.

use super::{Blocker, Field, Terrain};

/// What keeps the doors and the exit shut, at some moment of a game or of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Locks {
    pub(crate) keys_left: usize,
    /// The lanes of floor that the snake has still to cover, the exit among them.
    pub(crate) lanes_left: usize,
}

impl Locks {
    /// Nothing is shut, and nothing that is covered later shuts anything.
    pub(crate) const OPEN: Self = Self { keys_left: 0, lanes_left: 0 };

    /// As they are before any snake has come onto `field`.
    pub(crate) fn of(field: &Field) -> Self {
        Self { keys_left: field.tiles().keys.len(), lanes_left: field.floor_count() }
    }

    /// What keeps a snake off a lane of `terrain`, if it is shut.
    #[inline(always)]
    pub(crate) fn blocker(self, terrain: Terrain) -> Option<Blocker> {
        match terrain {
            Terrain::Door if self.keys_left > 0 => Some(Blocker::Door),
            Terrain::Exit if self.lanes_left > 1 => Some(Blocker::Exit),
            _ => None,
        }
    }

    #[inline(always)]
    pub(crate) fn lets_in(self, terrain: Terrain) -> bool {
        self.blocker(terrain).is_none()
    }

    /// As they are once an endless snake has covered a lane of `terrain`.
    #[inline(always)]
    pub(crate) fn after_covering(self, terrain: Terrain) -> Self {
        let lanes_left = self.lanes_left.saturating_sub(1);
        Self { lanes_left, ..self.after_taking(usize::from(terrain == Terrain::Key)) }
    }

    /// Takes back [`Self::after_covering`].
    #[inline(always)]
    pub(crate) fn before_covering(self, terrain: Terrain) -> Self {
        Self {
            keys_left: self.keys_left + usize::from(terrain == Terrain::Key),
            lanes_left: self.lanes_left + 1,
        }
    }

    /// As they are once so many more keys are taken.
    #[inline(always)]
    pub(crate) fn after_taking(self, keys: usize) -> Self {
        Self { keys_left: self.keys_left.saturating_sub(keys), ..self }
    }

    pub(crate) fn with_doors_open(self) -> Self {
        self.after_taking(self.keys_left)
    }

    pub(crate) fn with_exit_open(self) -> Self {
        Self { lanes_left: 0, ..self }
    }
}
