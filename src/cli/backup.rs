//! `backup` and `restore`: all that the player has, as one file.

use std::io;
use std::path::Path;

use super::input::STANDARD_INPUT;
use super::misuse::wrong_usage;
use super::replacing;
use super::terminal::{self, Failed};
use crate::files::{Disk, Storage};
use crate::progress::finish;
use crate::store::{self, Home, Notices};
use crate::text::{counted, reason, shown_path};

pub(super) fn backup(path: &Path, force: bool) -> Result<(), Failed> {
    if path == Path::new(STANDARD_INPUT) {
        wrong_usage("a backup is a file, so give it a name such as progress.zip");
    }
    let (bytes, count) = store::backup(&Home::locate())
        .map_err(|error| terminal::fail(format_args!("could not make a backup: {error}")))?;
    let write = || -> io::Result<()> {
        // Another backup may be the only copy of another machine's progress.
        if !force {
            replacing::check(path, || Some(bytes.clone()))?;
        }
        Disk.write(path, &bytes)
    };
    let name = shown_path(path);
    write().map_err(|error| {
        terminal::fail(format_args!("could not write {name}: {}", reason(&error)))
    })?;
    terminal::note(format_args!("Wrote {name}: {}.", counted(count as u64, "file")));
    Ok(())
}

pub(super) fn restore(path: &Path) -> Result<(), Failed> {
    let refuse = |cause: String| {
        terminal::fail(format_args!("could not restore {}: {cause}", shown_path(path)))
    };
    if path.is_dir() {
        return Err(refuse(
            "it is a folder, so give the zip file, or zip the folder again".to_owned(),
        ));
    }
    let bytes = Disk.read(path).map_err(|error| refuse(reason(&error)))?;
    let mut notices: Notices = Vec::new();
    let restored = finish(store::restore(&bytes, &Home::locate(), &mut notices))
        .map_err(|error| refuse(error.to_string()))?;
    terminal::warn_of(&notices);
    terminal::print(format!("{restored}\n"))?;
    if restored.is_incomplete {
        return Err(refuse("not all of it could be written".to_owned()));
    }
    Ok(())
}
