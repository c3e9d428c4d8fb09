//! The flood fill that the engine and the solvers share.

use super::{Locks, Terrain};

const MOST_IN_ORDER: usize = 1 << 14;

/// A breadth-first search over numbered places, with a note on each place that it has reached.
///
/// The caller takes each place from [`Self::pop`] and says what lies beyond it, so the caller can
/// also pause or stop at any point.
#[derive(Clone, Debug)]
pub(crate) struct Flood<Place, Note = ()> {
    notes: Vec<Option<Note>>,
    reached: Vec<Place>,
    /// How many of `reached` have been popped.
    popped: usize,
}

impl<Place: Copy + Into<usize>, Note: Copy> Flood<Place, Note> {
    /// An empty flood, for places whose numbers are below `count`.
    pub(crate) fn new(count: usize) -> Self {
        Self { notes: vec![None; count], reached: Vec::new(), popped: 0 }
    }

    /// Adds `place` unless it was reached before, and says whether it was new.
    #[inline(always)]
    pub(crate) fn reach(&mut self, place: Place, note: Note) -> bool {
        let slot = &mut self.notes[place.into()];
        let is_new = slot.is_none();
        if is_new {
            *slot = Some(note);
            self.reached.push(place);
        }
        is_new
    }

    /// The earliest place that has yet to spread.
    #[inline(always)]
    pub(crate) fn pop(&mut self) -> Option<(Place, Note)> {
        let place = *self.reached.get(self.popped)?;
        self.popped += 1;
        Some((place, self.note(place)?))
    }

    #[inline(always)]
    pub(crate) fn note(&self, place: Place) -> Option<Note> {
        self.notes[place.into()]
    }

    #[inline(always)]
    pub(crate) fn note_mut(&mut self, place: Place) -> Option<&mut Note> {
        self.notes[place.into()].as_mut()
    }

    #[inline(always)]
    pub(crate) fn has(&self, place: Place) -> bool {
        self.note(place).is_some()
    }

    /// The places in the order in which they were reached.
    pub(crate) fn reached(&self) -> &[Place] {
        &self.reached
    }

    /// Forgets all but the first `count` places. That takes time only for those that it forgets.
    pub(crate) fn truncate(&mut self, count: usize) {
        for place in self.reached.drain(count..) {
            self.notes[place.into()] = None;
        }
        self.popped = self.popped.min(count);
    }

    pub(crate) fn clear(&mut self) {
        self.truncate(0);
    }
}

/// A flood that covers what it reaches, as a snake would. So it passes the doors once every key is
/// within its reach, and enters the exit once all the other floor is.
#[derive(Debug)]
pub(crate) struct UnlockingFlood<Place> {
    flood: Flood<Place>,
    locks: Locks,
    /// The places that were shut when it came to them.
    shut: Vec<(Place, Terrain)>,
}

impl<Place: Copy + Into<usize>> UnlockingFlood<Place> {
    /// An empty flood, for places whose numbers are below `count`.
    pub(crate) fn new(count: usize, locks: Locks) -> Self {
        Self { flood: Flood::new(count), locks, shut: Vec::new() }
    }

    /// Starts afresh from a head, whose own place `locks` counts as covered already.
    pub(crate) fn restart(&mut self, head: Place, locks: Locks) {
        self.flood.clear();
        self.flood.reach(head, ());
        self.locks = locks;
        self.shut.clear();
    }

    /// Adds `place` now, or later if it is shut and the flood comes to open it.
    #[inline(always)]
    pub(crate) fn offer(&mut self, place: Place, terrain: Terrain) {
        if self.flood.has(place) {
            return;
        }
        if self.locks.lets_in(terrain) {
            self.flood.reach(place, ());
            self.locks = self.locks.after_covering(terrain);
        } else {
            self.shut.push((place, terrain));
        }
    }

    /// The earliest place that has yet to spread.
    #[inline(always)]
    pub(crate) fn pop(&mut self) -> Option<Place> {
        let (place, ()) = self.flood.pop().or_else(|| self.try_what_was_shut())?;
        Some(place)
    }

    #[cold]
    fn try_what_was_shut(&mut self) -> Option<(Place, ())> {
        for (place, terrain) in std::mem::take(&mut self.shut) {
            self.offer(place, terrain);
        }
        self.flood.pop()
    }

    #[inline(always)]
    pub(crate) fn has(&self, place: Place) -> bool {
        self.flood.has(place)
    }

    /// The places in the order in which they were reached.
    pub(crate) fn reached(&self) -> &[Place] {
        self.flood.reached()
    }

    /// Forgets the order of the places that have spread, once they are many. On the largest field
    /// that list takes more memory than all the rest. The flood can then no longer be restarted.
    #[inline(always)]
    pub(crate) fn forget_order(&mut self) {
        let Flood { reached, popped, .. } = &mut self.flood;
        if *popped > MOST_IN_ORDER.max(reached.len() / 2) {
            reached.drain(..std::mem::take(popped));
        }
    }

    /// For each place, whether it was reached.
    pub(crate) fn into_mask(self) -> Vec<bool> {
        self.flood.notes.into_iter().map(|note| note.is_some()).collect()
    }
}
