//! `run --out-dir`: many scripts, each to a file of its own.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

use super::input::Origin;
use super::output::{Outputs, cannot_write, check_tools, tell};
use super::run::RunArgs;
use super::terminal::{self, Failed};
use super::{parallel, replacing};
use crate::export::{Format, Written};
use crate::files::{self, Disk, Storage};
use crate::format::{Diagnostic, Played};
use crate::progress::Progress;
use crate::text::shown_path;

/// What became of an input that could be read.
struct Exported {
    warnings: Vec<Diagnostic>,
    written: io::Result<Written>,
}

pub(super) fn export_all(args: &RunArgs, folder: &Path) -> Result<(), Failed> {
    let format = args.format.unwrap_or(Format::Png);
    let outputs = Outputs::for_folder(&args.saving, &args.keys.reading.order, format)?;
    check_tools(format).map_err(terminal::fail)?;
    std::fs::create_dir_all(folder).map_err(|error| cannot_write(folder, &error))?;
    let overrides = args.keys.overrides_with(&args.turns);
    let origins: Vec<Result<Origin, Diagnostic>> =
        args.files.iter().map(|file| Origin::find(file)).collect();
    let snapshot_of = |origin: &Result<Origin, Diagnostic>| {
        let origin = origin.as_ref().ok().filter(|origin| can_be_read_again(origin))?;
        outputs.moment(origin.read_and_play(&overrides).ok()?.into_snapshot().ok()?).ok()
    };
    let bytes_of = |origin: &Result<Origin, Diagnostic>| {
        outputs.for_input(origin.as_ref().ok()?).bytes_of(&snapshot_of(origin)?, format)
    };
    let targets = targets(&args.files, &origins, folder, format, bytes_of);
    // All are looked at first, so that a refusal leaves no mixture of old files and new.
    let check = |(origin, target): (&Result<Origin, Diagnostic>, &PathBuf)| {
        outputs
            .may_replace(target, || bytes_of(origin))
            .map_err(|error| cannot_write(target, &error))
    };
    let wanted = origins.iter().zip(&targets).filter(|(origin, _)| origin.is_ok());
    wanted.map(check).fold(Ok(()), Result::and)?;

    let results = parallel::map("Exporting", targets.len(), parallel::cores(), |index| {
        let origin = origins[index].as_ref().map_err(Diagnostic::clone)?;
        let played = origin.read_and_play(&overrides)?;
        Ok(export(played, &outputs.for_input(origin), &targets[index], format))
    });
    // Nothing is told until all are done, so that the reports keep their order.
    let mut status = Ok(());
    for ((result, file), target) in results.into_iter().zip(&args.files).zip(&targets) {
        status = report(result, file, target).and(status);
    }
    status
}

fn can_be_read_again(origin: &Origin) -> bool {
    match origin {
        Origin::File(path) => path.is_file(),
        Origin::Folder(_) | Origin::BuiltIn(_) | Origin::Endless | Origin::Code(_) => true,
        Origin::StandardInput => false,
    }
}

fn export(mut played: Played, outputs: &Outputs, target: &Path, format: Format) -> Exported {
    let warnings = std::mem::take(&mut played.document.warnings);
    let moment =
        played.into_snapshot().map_err(io::Error::other).and_then(|end| outputs.moment(end));
    let written = moment.and_then(|snapshot| {
        Ok(outputs.write_one(&snapshot, Disk.create(target)?, format, &Progress::default())?.1)
    });
    Exported { warnings, written }
}

fn report(result: Result<Exported, Diagnostic>, file: &Path, target: &Path) -> Result<(), Failed> {
    let origin = Origin::File(file.to_owned());
    let exported = result.map_err(|error| origin.refuse(&error))?;
    origin.warn(&exported.warnings);
    tell(target, &exported.written.map_err(|error| cannot_write(target, &error))?);
    terminal::print(format!("{}\n", shown_path(target)))
}

/// A path for each input that is no other's, even where case is ignored, and is not an input.
/// Nobody asked for a numbered name, so it replaces nothing but the very bytes that it would get.
fn targets(
    inputs: &[PathBuf],
    origins: &[Result<Origin, Diagnostic>],
    folder: &Path,
    format: Format,
    bytes_of: impl Fn(&Result<Origin, Diagnostic>) -> Option<Vec<u8>>,
) -> Vec<PathBuf> {
    let sources: HashSet<PathBuf> =
        origins.iter().flatten().filter_map(|origin| origin.path()?.canonicalize().ok()).collect();
    let mut taken: HashSet<String> = HashSet::new();
    let target = |(input, origin): (&PathBuf, &Result<Origin, Diagnostic>)| -> PathBuf {
        let input = if matches!(origin, Ok(Origin::Code(_))) { Path::new("code") } else { input };
        let mut name = input.file_stem().unwrap_or("field".as_ref()).to_owned();
        name.push(format!(".{}", format.extension()));
        let wanted = folder.join(name);
        let is_free = |path: &PathBuf| {
            (*path == wanted || replacing::loses_nothing(path, || bytes_of(origin)))
                && !path.canonicalize().is_ok_and(|real| sources.contains(&real))
                && taken.insert(path.to_string_lossy().to_lowercase())
        };
        (1..usize::MAX)
            .map(|number| files::numbered(&wanted, number))
            .find(is_free)
            .expect("there are more numbers than inputs")
    };
    inputs.iter().zip(origins).map(target).collect()
}
