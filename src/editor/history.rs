//! A draft with its undo and redo, which the level editor and the script editor share.

use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

use super::change::Change;
use super::{Brush, Draft, Edit, RowSpan};

/// Beyond this much memory, the oldest edits can no longer be undone.
const MOST_UNDO_BYTES: usize = 128 << 20;

/// Names one state of a draft. Undoing back to a state brings its number back too.
pub(crate) type Revision = u64;

/// What one undo or redo does.
#[derive(Debug)]
struct UndoStep {
    /// They are made last first.
    changes: Vec<Change>,
    /// The revision that it leads to.
    revision: Revision,
    bytes: usize,
}

#[derive(Debug)]
pub(crate) struct Editor {
    draft: Draft,
    undo: VecDeque<UndoStep>,
    redo: Vec<UndoStep>,
    revision: Revision,
    revisions_made: u64,
    /// Whether the last thing done was painting, which more painting may join.
    is_painting: bool,
}

impl Editor {
    pub(crate) fn new(draft: Draft) -> Self {
        Self {
            draft,
            undo: VecDeque::new(),
            redo: Vec::new(),
            revision: 0,
            revisions_made: 0,
            is_painting: false,
        }
    }

    pub(crate) fn draft(&self) -> &Draft {
        &self.draft
    }

    pub(crate) fn revision(&self) -> Revision {
        self.revision
    }

    /// Whether the edit changed anything.
    pub(crate) fn apply(&mut self, edit: Edit) -> bool {
        let changed = self.make(self.draft.changes_for(edit), false);
        self.is_painting &= !changed;
        changed
    }

    /// With `same_stroke`, one undo takes back this and the painting just before it.
    pub(crate) fn paint(&mut self, brush: Brush, spans: &[RowSpan], same_stroke: bool) -> bool {
        let changes = self.draft.changes_to_paint(brush, spans);
        let changed = self.make(changes, same_stroke && self.is_painting);
        self.is_painting |= changed;
        changed
    }

    /// With `joins_last`, one undo takes back this and the replacement just before it.
    pub(super) fn replace(&mut self, draft: Draft, joins_last: bool) {
        self.is_painting = false;
        if joins_last {
            // The last step already holds all that came before.
            self.draft = draft;
            self.begin_revision();
        } else {
            self.make(vec![Change::Whole(draft)], false);
        }
    }

    fn begin_revision(&mut self) {
        self.revisions_made += 1;
        self.revision = self.revisions_made;
    }

    fn make(&mut self, changes: Vec<Change>, joins_last: bool) -> bool {
        let mut made: Vec<Change> = Vec::new();
        for mut change in changes {
            if !change.is_idle(&self.draft) {
                change.swap_with(&mut self.draft);
                made.push(change);
            }
        }
        if made.is_empty() {
            return false;
        }
        let bytes = made.iter().map(Change::bytes).sum();
        match self.undo.back_mut().filter(|_| joins_last) {
            Some(last) => {
                last.changes.extend(made);
                last.bytes += bytes;
            }
            None => self.undo.push_back(UndoStep { changes: made, revision: self.revision, bytes }),
        }
        self.redo.clear();
        while self.undo.len() > 1 && self.undo_bytes() > MOST_UNDO_BYTES {
            self.undo.pop_front();
        }
        self.begin_revision();
        true
    }

    pub(super) fn undo_bytes(&self) -> usize {
        self.undo.iter().map(|step| step.bytes).sum()
    }

    /// Takes `step`, and returns the one that leads back.
    fn travel(&mut self, mut step: UndoStep) -> UndoStep {
        self.is_painting = false;
        step.changes.reverse();
        step.changes.iter_mut().for_each(|change| change.swap_with(&mut self.draft));
        std::mem::swap(&mut step.revision, &mut self.revision);
        step
    }
}

impl Work for Editor {
    const KIND: EditorKind = EditorKind::Level;

    fn of(draft: Draft) -> Result<Self, String> {
        Ok(Self::new(draft))
    }

    fn editor(&self) -> &Self {
        self
    }

    fn take_in(&mut self, draft: Draft) -> Result<(), String> {
        self.replace(draft, false);
        Ok(())
    }

    fn undo(&mut self) -> bool {
        let Some(step) = self.undo.pop_back() else { return false };
        let back = self.travel(step);
        self.redo.push(back);
        true
    }

    fn redo(&mut self) -> bool {
        let Some(step) = self.redo.pop() else { return false };
        let back = self.travel(step);
        self.undo.push_back(back);
        true
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum EditorKind {
    Level,
    Script,
}

impl EditorKind {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Level => "level",
            Self::Script => "script",
        }
    }

    /// Those that it saves under. The first is for `.snake` text, and any other for a numeric script.
    pub(crate) fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Level => &[".snake"],
            Self::Script => &[".snake", ".txt", ".in"],
        }
    }
}

/// A draft that is being edited. Errors are fit to show.
pub(crate) trait Work: Sized {
    const KIND: EditorKind;

    fn of(draft: Draft) -> Result<Self, String>;

    fn editor(&self) -> &Editor;

    /// Replaces all of it, as one edit.
    fn take_in(&mut self, draft: Draft) -> Result<(), String>;

    /// Says whether there was anything to undo.
    fn undo(&mut self) -> bool;

    /// Says whether there was anything to redo.
    fn redo(&mut self) -> bool;
}
