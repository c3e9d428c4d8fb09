//! A draft with its undo and redo, which the level editor and the script editor share.

use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

use super::difference::Difference;
use super::{Brush, Draft, Edit, RowSpan};

/// Beyond this much memory, the oldest edits can no longer be undone.
const MOST_UNDO_BYTES: usize = 128 << 20;

/// Names one state of a draft. Undoing back to a state brings its number back too.
pub(crate) type Revision = u64;

/// Where one undo or redo leads.
#[derive(Debug)]
struct UndoStep {
    draft: Difference,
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
        let mut draft = self.draft.clone();
        draft.apply(edit);
        self.replace(draft, false)
    }

    /// With `same_stroke`, one undo takes back this and the painting just before it.
    pub(crate) fn paint(&mut self, brush: Brush, spans: &[RowSpan], same_stroke: bool) -> bool {
        let mut draft = self.draft.clone();
        draft.paint(brush, spans);
        let changed = self.replace(draft, same_stroke && self.is_painting);
        self.is_painting |= changed;
        changed
    }

    /// Says whether `draft` differs. With `joins_last`, one undo takes back this and the last edit.
    pub(super) fn replace(&mut self, draft: Draft, joins_last: bool) -> bool {
        if draft == self.draft {
            return false;
        }
        if joins_last {
            self.undo();
        }
        self.revisions_made += 1;
        let back = self.go_to(draft, self.revisions_made);
        self.undo.push_back(back);
        self.redo.clear();
        while self.undo.len() > 1 && self.undo_bytes() > MOST_UNDO_BYTES {
            self.undo.pop_front();
        }
        true
    }

    pub(super) fn undo_bytes(&self) -> usize {
        self.undo.iter().map(|step| step.bytes).sum()
    }

    /// Returns the step that leads back.
    fn go_to(&mut self, draft: Draft, revision: Revision) -> UndoStep {
        self.is_painting = false;
        let left = Difference::between(std::mem::replace(&mut self.draft, draft), &self.draft);
        let revision = std::mem::replace(&mut self.revision, revision);
        UndoStep { bytes: left.bytes(), draft: left, revision }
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
        let back = self.go_to(step.draft.restore(&self.draft), step.revision);
        self.redo.push(back);
        true
    }

    fn redo(&mut self) -> bool {
        let Some(step) = self.redo.pop() else { return false };
        let back = self.go_to(step.draft.restore(&self.draft), step.revision);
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
