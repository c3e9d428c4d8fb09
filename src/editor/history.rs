//! A draft with its undo and redo.

use std::sync::Arc;

use super::{Brush, Draft, Edit};
use crate::rules::{Cell, Entry, Terrain};

/// What it takes to go back, or once it has been used, forward again.
#[derive(Debug)]
enum Change {
    /// Painting is most of all editing, so it keeps only the cells concerned.
    Cells {
        terrain: Vec<(Cell, Terrain)>,
        entry: Entry,
    },
    Whole(Box<Draft>),
}

impl Change {
    fn swap_with(&mut self, draft: &mut Draft) {
        match self {
            Self::Whole(other) => std::mem::swap(&mut **other, draft),
            Self::Cells { terrain, entry } => {
                let level = Arc::make_mut(&mut draft.level);
                std::mem::swap(entry, &mut level.entry);
                terrain.reverse();
                for (cell, terrain) in terrain {
                    *terrain = level
                        .field
                        .set(*cell, *terrain)
                        .expect("it was painted on a field of this size");
                }
            }
        }
    }
}

#[derive(Debug)]
pub(crate) struct Editor {
    draft: Draft,
    /// Each change, with the revision that it leads to.
    undo: Vec<(Change, u64)>,
    redo: Vec<(Change, u64)>,
    revision: u64,
    revisions_made: u64,
}

impl Editor {
    pub(crate) fn new(draft: Draft) -> Self {
        Self { draft, undo: Vec::new(), redo: Vec::new(), revision: 0, revisions_made: 0 }
    }

    pub(crate) fn draft(&self) -> &Draft {
        &self.draft
    }

    /// Names the draft's present state. Undoing back to a state brings its number back too.
    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    /// Whether the edit changed anything.
    pub(crate) fn apply(&mut self, edit: Edit) -> bool {
        let before = self.draft.clone();
        self.draft.apply(edit);
        let changed = self.draft != before;
        if changed {
            self.undo.push((Change::Whole(Box::new(before)), self.revision));
            self.begin_revision();
        }
        changed
    }

    /// With `same_stroke`, one undo takes back this and the painting just before it.
    pub(crate) fn paint(&mut self, brush: Brush, cells: &[Cell], same_stroke: bool) -> bool {
        let entry = self.draft.level.entry;
        let terrain = self.draft.paint(brush, cells);
        if terrain.is_empty() && entry == self.draft.level.entry {
            return false;
        }
        match self.undo.last_mut() {
            Some((Change::Cells { terrain: earlier, .. }, _)) if same_stroke => {
                earlier.extend(terrain)
            }
            _ => self.undo.push((Change::Cells { terrain, entry }, self.revision)),
        }
        self.begin_revision();
        true
    }

    fn begin_revision(&mut self) {
        self.redo.clear();
        self.revisions_made += 1;
        self.revision = self.revisions_made;
    }

    pub(crate) fn undo(&mut self) -> bool {
        let Some(step) = self.undo.pop() else { return false };
        let back = self.restore(step);
        self.redo.push(back);
        true
    }

    pub(crate) fn redo(&mut self) -> bool {
        let Some(step) = self.redo.pop() else { return false };
        let back = self.restore(step);
        self.undo.push(back);
        true
    }

    /// Goes to `revision`, and gives the way back.
    fn restore(&mut self, (mut change, revision): (Change, u64)) -> (Change, u64) {
        change.swap_with(&mut self.draft);
        (change, std::mem::replace(&mut self.revision, revision))
    }
}
