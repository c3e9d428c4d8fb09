//! `run --out-dir`: many scripts, each to a file of its own.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

use super::arguments::Run;
use super::input::Origin;
use super::output::{Outputs, cannot_write};
use super::parallel;
use super::terminal::{self, Failed};
use crate::export::Format;
use crate::files;
use crate::format::{Diagnostic, Severity};
use crate::progress::Progress;
use crate::text::shown_path;

/// What became of one input. It is told once all are done, so that reports keep their order.
enum Fate {
    Unread(Diagnostic),
    Read { warnings: Vec<Diagnostic>, written: io::Result<()> },
}

pub(super) fn export_all(run: &Run, folder: &Path) -> Result<(), Failed> {
    let outputs = Outputs::new(&run.saving, None)?;
    let format = run.format.unwrap_or(Format::Png);
    std::fs::create_dir_all(folder).map_err(|error| cannot_write(folder, &error))?;
    let overrides = run.keys.overrides(run.turns.as_ref());
    let origins: Vec<Result<Origin, Diagnostic>> =
        run.files.iter().map(|file| Origin::find(file)).collect();
    let targets = targets(&run.files, &origins, folder, format);

    let fates = parallel::map("Exporting", targets.len(), |index| {
        match origins[index].clone().and_then(|origin| origin.read(&overrides)) {
            Err(error) => Fate::Unread(error),
            Ok(mut document) => Fate::Read {
                warnings: std::mem::take(&mut document.warnings),
                written: (outputs.moment(document.into_snapshot())).and_then(|snapshot| {
                    outputs.write_one(&snapshot, &targets[index], format, &Progress::default())
                }),
            },
        }
    });
    let tell = |((fate, file), target): ((Fate, &PathBuf), &PathBuf)| match fate {
        Fate::Unread(error) => Err(terminal::report(&error, Severity::Error, &shown_path(file))),
        Fate::Read { warnings, written } => {
            Origin::File(file.clone()).warn(&warnings);
            written.map_err(|error| cannot_write(target, &error))?;
            terminal::print(format!("{}\n", shown_path(target)))
        }
    };
    fates.into_iter().zip(&run.files).zip(&targets).map(tell).fold(Ok(()), Result::and)
}

/// A path for each input that is no other's, even where case is ignored, and is not an input.
fn targets(
    inputs: &[PathBuf],
    origins: &[Result<Origin, Diagnostic>],
    folder: &Path,
    format: Format,
) -> Vec<PathBuf> {
    let sources: HashSet<PathBuf> =
        origins.iter().flatten().filter_map(|origin| origin.path()?.canonicalize().ok()).collect();
    let mut taken: HashSet<String> = HashSet::new();
    let target = |input: &PathBuf| -> PathBuf {
        let mut name = input.file_stem().unwrap_or("field".as_ref()).to_owned();
        name.push(format!(".{}", format.extension()));
        let is_free = |path: &PathBuf| {
            !path.canonicalize().is_ok_and(|real| sources.contains(&real))
                && taken.insert(path.to_string_lossy().to_lowercase())
        };
        (1..usize::MAX)
            .map(|number| files::numbered(&folder.join(&name), number))
            .find(is_free)
            .unwrap_or_default()
    };
    inputs.iter().map(target).collect()
}
