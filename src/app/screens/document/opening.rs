//! Work on its way into an editor, and where it belongs.

use std::path::Path;
use std::sync::Arc;

use crate::app::launch::Watch;
use crate::app::user_data::UserData;
use crate::editor::{Draft, EditorKind, OpenedFile};
use crate::format::{Overrides, SizeOrder};
use crate::replay::Run;
use crate::store::{DraftOrigin, DraftSlot, Recovered, SaveTarget};
use crate::text::{capitalised, file_name, reason, tr};

pub(in crate::app) struct OpenedWork {
    pub(super) draft: Draft,
    pub(super) origin: DraftOrigin,
    /// The flags that its file was read with.
    pub(super) overrides: Overrides,
    /// The draft that it came from, if it did.
    pub(super) slot: Option<DraftSlot>,
}

impl OpenedWork {
    pub(in crate::app) fn new(kind: EditorKind, draft: Draft, target: Option<SaveTarget>) -> Self {
        let origin = DraftOrigin { target, ..DraftOrigin::new(kind) };
        Self { draft, origin, overrides: Overrides::default(), slot: None }
    }

    pub(in crate::app) fn kind(&self) -> EditorKind {
        self.origin.kind
    }

    /// A file that cannot be written back whole opens as a copy. The error is fit to show.
    pub(in crate::app) fn of_file(
        kind: EditorKind,
        path: &Path,
        overrides: &Overrides,
        data: &UserData,
    ) -> Result<Self, String> {
        let bytes = data.home.storage().read(path).map_err(|error| capitalised(&reason(&error)))?;
        let OpenedFile { draft, is_whole, warnings } = OpenedFile::read(kind, &bytes, overrides)
            .map_err(|error| capitalised(&error.to_string()))?;
        data.outbox.warn_of(&file_name(path), &warnings);
        let target = if is_whole {
            Some(SaveTarget::holding(path.to_owned(), &bytes))
        } else {
            let name = file_name(path);
            data.outbox.news(tr!("Saving would lose part of {name}, so this is a copy.", name));
            copy_target(kind, path)
        };
        let mut opened = Self { overrides: overrides.clone(), ..Self::new(kind, draft, target) };
        opened.origin.size_order = overrides.size_order;
        Ok(opened)
    }

    /// The script that the player shows, as its file now has it. If that has an error by now, it
    /// is a copy of what was shown.
    pub(in crate::app) fn of_script(run: &Run, watch: Option<&Watch>, data: &UserData) -> Self {
        let kind = EditorKind::Script;
        let shown = |target: Option<SaveTarget>| Self::new(kind, Draft::of_run(run), target);
        let mut opened = match watch {
            Some(Watch { path, overrides, .. }) => Self::of_file(kind, path, overrides, data)
                .unwrap_or_else(|_| shown(copy_target(kind, path))),
            None => shown(None),
        };
        opened.origin.began_as = DraftOrigin::fingerprint_of(run);
        opened
    }

    pub(in crate::app) fn of_draft(Recovered { slot, level, turns, origin }: Recovered) -> Self {
        let size_order: Option<SizeOrder> = origin.size_order;
        Self {
            draft: Draft::new(Arc::new(level), turns),
            origin,
            overrides: Overrides { size_order, ..Overrides::default() },
            slot: Some(slot),
        }
    }
}

/// The copy of a script goes beside its file, and that of a level among the player's levels.
fn copy_target(kind: EditorKind, path: &Path) -> Option<SaveTarget> {
    (kind == EditorKind::Script).then(|| SaveTarget::new_file(path.with_extension("snake")))
}
