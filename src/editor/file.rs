//! A draft to and from the bytes of a file. No file is written over unless that loses nothing.

use std::io;
use std::path::Path;
use std::sync::Arc;

use super::{Draft, EditorKind};
use crate::format::{self, Diagnostic, FileKind, Overrides, Played, SizeOrder};
use crate::rules::{Level, Turn};

#[derive(Debug)]
pub(crate) struct OpenedFile {
    pub(crate) draft: Draft,
    /// Whether that editor can write it back whole. Any other file opens as a copy.
    pub(crate) is_whole: bool,
    pub(crate) warnings: Vec<Diagnostic>,
}

/// An editor shows one field, and counts a turn in steps.
pub(crate) fn check_editable(level: &Level) -> Result<(), Diagnostic> {
    match level.ruleset().travels() {
        true => Err(Diagnostic::new("a trip of Endless does not open in the editors")
            .help("its `.snake` file is text, which any text editor can change")),
        false => Ok(()),
    }
}

impl OpenedFile {
    /// Reads any file that the game can. The level editor also takes a `.snake` file that is not
    /// playable yet.
    pub(crate) fn read(
        kind: EditorKind,
        bytes: &[u8],
        overrides: &Overrides,
    ) -> Result<Self, Diagnostic> {
        let mut opened = match (format::read_and_play(bytes, overrides), kind) {
            (Ok(Played { document, .. }), EditorKind::Level) => {
                let turns = document.turns().map(<[Turn]>::to_vec);
                let level = Arc::clone(document.level());
                let opened = Self::of_level(level, turns, document.writes_back_whole());
                Self { warnings: document.warnings, ..opened }
            }
            (Ok(Played { document, .. }), EditorKind::Script) => Self {
                draft: Draft::of_run(&document.show().ok_or(Diagnostic::new("it has no turns"))?),
                is_whole: matches!(document.kind, FileKind::Numeric | FileKind::Snake),
                warnings: document.warnings,
            },
            (Err(error), EditorKind::Level) => {
                let file = format::read_unchecked(bytes).map_err(|_| error)?;
                Self::of_level(Arc::new(file.level), file.turns, file.writes_back_whole)
            }
            (Err(error), EditorKind::Script) => return Err(error),
        };
        check_editable(&opened.draft.level)?;
        opened.is_whole &= format::survives_decoding(bytes);
        Ok(opened)
    }

    fn of_level(level: Arc<Level>, turns: Option<Vec<Turn>>, writes_back_whole: bool) -> Self {
        let is_run = turns.is_some();
        let draft = Draft::new(level, turns);
        let is_whole = writes_back_whole && is_run == draft.turns.is_some();
        Self { draft, is_whole, warnings: Vec::new() }
    }
}

impl Draft {
    pub(crate) fn to_snake(&self) -> io::Result<String> {
        format::write_snake(&self.level, self.turns.as_deref())
    }

    pub(crate) fn to_numeric(&self, order: SizeOrder) -> io::Result<String> {
        let turns = self.turns.as_deref().unwrap_or_default();
        format::write_numeric(&self.level, turns, order).map_err(io::Error::other)
    }

    /// What takes the place of `before`, the file that it was read from. A script changes only the
    /// values that differ, if that can be done.
    pub(crate) fn written_over(
        &self,
        kind: EditorKind,
        before: &[u8],
        overrides: &Overrides,
    ) -> io::Result<Vec<u8>> {
        if kind == EditorKind::Script {
            if let Some(bytes) = format::rewrite(before, overrides, &self.to_run()) {
                return Ok(bytes);
            }
            if !OpenedFile::read(EditorKind::Level, before, overrides).is_ok_and(|it| it.is_whole) {
                return Err(io::Error::other("its file cannot take these changes"));
            }
        }
        Ok(format::in_style_of(before, self.to_snake()?).into_bytes())
    }

    /// A new file, in the format that `path` names. The copy of a script keeps the comments and the
    /// layout of its `original`, if that has the same format.
    pub(crate) fn written_as(
        &self,
        kind: EditorKind,
        path: &Path,
        original: Option<&[u8]>,
        overrides: &Overrides,
    ) -> io::Result<Vec<u8>> {
        let is_snake = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("snake"));
        if kind == EditorKind::Level {
            return self.to_snake().map(String::into_bytes);
        }
        let wanted = if is_snake { FileKind::Snake } else { FileKind::Numeric };
        let is_alike =
            |bytes: &&[u8]| format::read(bytes, overrides).is_ok_and(|it| it.kind == wanted);
        let copy = |bytes: &[u8]| format::rewrite(bytes, overrides, &self.to_run());
        match original.filter(is_alike).and_then(copy) {
            Some(bytes) => Ok(bytes),
            None if is_snake => self.to_snake().map(String::into_bytes),
            None => {
                self.to_numeric(overrides.size_order.unwrap_or_default()).map(String::into_bytes)
            }
        }
    }
}
