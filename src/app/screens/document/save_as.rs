//! Asks where to save a level or a script.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::app::keymap::Command;
use crate::app::platform::IN_BROWSER;
use crate::app::screens::page::page;
use crate::app::ui::{Button, Ink, TextSize, Ui, Zone, height, space};
use crate::store::Home;
use crate::text::{reason, shown_path, tr};

pub(in crate::app::screens) const LONGEST_PATH: usize = 1024;

fn field_label() -> &'static str {
    if IN_BROWSER { tr!("Name") } else { tr!("Name or path") }
}

fn rule() -> &'static str {
    if IN_BROWSER {
        tr!(
            "It is downloaded, and also kept among your levels in this browser. No other level is replaced."
        )
    } else {
        tr!(
            "A name alone goes among your levels. A missing folder is made, and no other file is replaced."
        )
    }
}

/// Saving under a new name never replaces a file.
pub(super) fn name_taken() -> io::Error {
    io::Error::new(ErrorKind::AlreadyExists, tr!("another file has that name"))
}

pub(super) fn not_saved(path: &Path, error: &io::Error) -> String {
    tr!("Not saved as {path}: {cause}.", path = shown_path(path), cause = reason(error))
}

#[derive(Debug)]
pub(super) struct SaveAs {
    typed: String,
    /// Those that may be typed. A name with none of them gets the first.
    extensions: &'static [&'static str],
    /// Why the last save failed.
    trouble: Option<String>,
}

pub(super) enum SaveAsAnswer {
    Save(PathBuf),
    Cancel,
}

impl SaveAs {
    /// `levels` is the folder of the user's levels, in which a file's name is enough.
    pub(super) fn new(path: &Path, levels: &Path, extensions: &'static [&'static str]) -> Self {
        let typed = match (path.parent(), path.file_name()) {
            (Some(folder), Some(name)) if folder == levels || IN_BROWSER => name.into(),
            (Some(folder), _) if folder.as_os_str().is_empty() => Path::new(".").join(path),
            _ => path.to_owned(),
        };
        Self { typed: typed.to_string_lossy().into_owned(), extensions, trouble: None }
    }

    pub(super) fn after_failure(self, message: String) -> Self {
        Self { trouble: Some(message), ..self }
    }

    fn path(&self, levels: &Path) -> Option<PathBuf> {
        let typed = self.typed.trim();
        if typed.ends_with(std::path::is_separator) || Path::new(typed).file_name().is_none() {
            return None;
        }
        let is_typed = |extension: &&str| typed.to_lowercase().ends_with(extension);
        let extension = if self.extensions.iter().any(is_typed) { "" } else { self.extensions[0] };
        let path = Home::typed_path(&format!("{typed}{extension}"));
        if IN_BROWSER {
            return Some(levels.join(path.file_name()?));
        }
        Some(if typed.contains(std::path::is_separator) { path } else { levels.join(path) })
    }

    pub(super) fn show(&mut self, ui: &mut Ui, levels: &Path) -> Option<SaveAsAnswer> {
        let (mut body, back) = page(ui, tr!("Save as"), 640.0);
        ui.enter_zone(Zone::Main);
        if ui.text_field(
            ui.row(&mut body, height::ROW),
            field_label(),
            &mut self.typed,
            LONGEST_PATH,
        ) {
            self.trouble = None;
        }
        let path = self.path(levels);
        let saves = ui.button(
            ui.row(&mut body, height::ROW),
            Button::new(tr!("Save"), Command::Confirm).lit(path.is_some()),
        );
        body.cut_top(space::SMALL);
        if let Some(trouble) = &self.trouble {
            ui.paragraph(&mut body, trouble, Ink::bold(TextSize::Body).colour(ui.colours.danger));
            body.cut_top(space::SMALL);
        }
        let plan = path.as_ref().map_or(tr!("Type a name.").to_owned(), |path| {
            tr!("It will be saved as {path}", path = shown_path(path))
        });
        ui.paragraph(&mut body, &plan, Ink::plain(TextSize::Body));
        body.cut_top(space::SMALL);
        ui.paragraph(&mut body, rule(), Ink::dim(TextSize::Body));
        if let [usual, others @ ..] = self.extensions
            && !others.is_empty()
        {
            let kinds = tr!(
                "End it in {endings} for a numeric script, or in {usual}.",
                endings = others.join(" / "),
                usual
            );
            body.cut_top(space::SMALL);
            ui.paragraph(&mut body, &kinds, Ink::dim(TextSize::Body));
        }
        if back.stays() {
            path.filter(|_| saves).map(SaveAsAnswer::Save)
        } else {
            Some(SaveAsAnswer::Cancel)
        }
    }
}
