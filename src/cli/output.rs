//! Writes the files that `-o` asks for.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::game_flags::OrderArgs;
use super::input::Origin;
use super::replacing;
use super::saving::SaveArgs;
use super::terminal::{self, Failed};
use super::values::OutputFile;
use crate::export::{self, ExportOptions, Format, Written};
use crate::files::{self, Disk, PendingFile, Stamp, Storage};
use crate::format::{self, Document};
use crate::progress::{Progress, finish};
use crate::replay::{Run, Snapshot};
use crate::rules::{Game, Level};
use crate::store::{self, Home};
use crate::text::{Language, reason, shown_path};

/// The files to write and how, checked before any work is done.
#[derive(Clone, Debug, Default)]
pub(super) struct Outputs {
    files: Vec<OutputFile>,
    pub(super) options: ExportOptions,
    /// Whether the theme was asked for, and so is the window's too.
    pub(super) names_theme: bool,
    /// The one that was asked for, which is the window's too.
    pub(super) language: Option<Language>,
    force: bool,
    step: Option<u64>,
    turn: Option<usize>,
    /// The input, which is never written over.
    input: Option<PathBuf>,
}

impl Outputs {
    pub(super) fn new(
        saving: &SaveArgs,
        order: &OrderArgs,
        origin: Option<&Origin>,
    ) -> Result<Self, Failed> {
        saving.check_flags(&saving.formats(), &[]);
        saving.refuse_without_output(saving.force, "--force");
        Self::of_checked_flags(saving, order, origin)
    }

    /// For a command that prints figures and no map, so that only a file can show a moment.
    pub(super) fn beside_figures(
        saving: &SaveArgs,
        order: &OrderArgs,
        origin: Option<&Origin>,
    ) -> Result<Self, Failed> {
        saving.refuse_without_output(saving.turn.is_some(), "--turn");
        saving.refuse_without_output(saving.step.is_some(), "--step");
        saving.refuse_without_output(saving.solution, "--solution");
        Self::new(saving, order, origin)
    }

    /// With no `-o`, the flags are for the pictures that are saved from the window. It has a use of
    /// its own for `window_flags`.
    pub(super) fn for_window(
        saving: &SaveArgs,
        order: &OrderArgs,
        origin: &Origin,
        window_flags: &[&str],
    ) -> Result<Self, Failed> {
        let formats = if saving.outputs.is_empty() { Format::offered() } else { saving.formats() };
        saving.check_flags(&formats, window_flags);
        saving.refuse_without_output(saving.force, "--force");
        Self::of_checked_flags(saving, order, Some(origin))
    }

    /// For `--out-dir`.
    pub(super) fn for_folder(
        saving: &SaveArgs,
        order: &OrderArgs,
        format: Format,
    ) -> Result<Self, Failed> {
        saving.check_flags(&[format], &[]);
        Self::of_checked_flags(saving, order, None)
    }

    fn of_checked_flags(
        saving: &SaveArgs,
        order: &OrderArgs,
        origin: Option<&Origin>,
    ) -> Result<Self, Failed> {
        let mut options = saving.options();
        if let Some(name) = &saving.theme {
            options.theme =
                Arc::new(store::find_theme(&Home::locate(), name).map_err(terminal::fail)?);
        }
        options.size_order = order.size_order.unwrap_or_default();
        options.file_name = origin.and_then(file_name);
        let input = origin.and_then(Origin::path).map(Path::to_owned);
        let outputs = Self {
            files: saving.outputs.clone(),
            options,
            names_theme: saving.theme.is_some(),
            language: saving.language,
            force: saving.force,
            step: saving.step,
            turn: saving.turn,
            input,
        };
        outputs.check_paths()?;
        Ok(outputs)
    }

    /// Refuses to write over the input, or a format whose program is missing.
    pub(super) fn check_paths(&self) -> Result<(), Failed> {
        self.files.iter().try_for_each(|file| {
            (self.spare_input(&file.path).and_then(|()| check_tools(file.format)))
                .map_err(|error| cannot_write(&file.path, &error))
        })
    }

    fn spare_input(&self, path: &Path) -> io::Result<()> {
        match &self.input {
            Some(input) if files::same_file(input, path) => {
                Err(io::Error::other("it is the input, so choose another name"))
            }
            _ => Ok(()),
        }
    }

    fn pictures(&self) -> impl Iterator<Item = &OutputFile> {
        self.files.iter().filter(|file| file.format.is_picture())
    }

    /// Refuses a numeric script that cannot hold `level`, before a map is written to go with it.
    fn check_numeric(&self, level: &Level) -> Result<(), Failed> {
        let Some(file) = self.files.iter().find(|file| file.format == Format::Numeric) else {
            return Ok(());
        };
        let written = format::write_numeric(level, &[], self.options.size_order);
        written.map(drop).map_err(|cause| cannot_write(&file.path, &io::Error::other(cause)))
    }

    /// Refuses outputs that the field does not fit, before any work is done for nothing.
    pub(super) fn check_size(&self, game: &Game) -> Result<(), Failed> {
        self.check_numeric(game.level())?;
        if self.options.is_solution {
            solution_of(game.level()).map_err(terminal::fail)?;
        }
        for file in self.pictures().filter(|file| file.format != Format::Pdf) {
            export::picture_size(game, file.format, &self.options)
                .map_err(|error| cannot_write(&file.path, &error))?;
        }
        Ok(())
    }

    /// As [`Self::check_size`]. A caption's size depends on how the turns end, so they are played.
    pub(super) fn check_document(&self, document: &Document) -> Result<(), Failed> {
        if self.pictures().next().is_none() {
            return self.check_numeric(document.level());
        }
        let run = (document.show().filter(|_| document.is_run()))
            .unwrap_or_else(|| Run::new(Arc::clone(document.level()), Vec::new()));
        self.check_size(&run.play().map_err(terminal::fail)?)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.files.is_empty()
    }

    /// Whether `--step` or `--turn` is given.
    pub(super) fn has_moment(&self) -> bool {
        self.step.is_some() || self.turn.is_some()
    }

    /// The moment that `--step` or `--turn` asks for, of the run or of the level's solution.
    pub(super) fn moment(&self, mut snapshot: Snapshot) -> io::Result<Snapshot> {
        if self.options.is_solution {
            snapshot =
                Snapshot::at_end(solution_of(&snapshot.run.level)?).map_err(io::Error::other)?;
        }
        let earlier = match self.turn {
            Some(turn) => finish(snapshot.after_turn(turn)),
            None => finish(snapshot.after_step(self.step.unwrap_or(u64::MAX))),
        };
        Ok(earlier.map_err(io::Error::other)?.unwrap_or(snapshot))
    }

    /// These outputs for another input, whose file may name its caption.
    pub(super) fn for_input(&self, origin: &Origin) -> Self {
        let options = ExportOptions { file_name: file_name(origin), ..self.options.clone() };
        Self { options, input: origin.path().map(Path::to_owned), ..self.clone() }
    }

    /// What `snapshot` would be written as.
    pub(super) fn bytes_of(&self, snapshot: &Snapshot, format: Format) -> Option<Vec<u8>> {
        let mut bytes: Vec<u8> = Vec::new();
        let progress = Progress::default();
        finish(export::write(snapshot, format, &self.options, &progress, &mut bytes)).ok()?;
        Some(bytes)
    }

    /// As [`replacing::check`], unless that is forced.
    pub(super) fn may_replace(
        &self,
        path: &Path,
        new: impl FnOnce() -> Option<Vec<u8>>,
    ) -> io::Result<()> {
        if self.force { Ok(()) } else { replacing::check(path, new) }
    }

    /// Refuses all the files if one would replace a person's work, so that the command writes
    /// nothing.
    pub(super) fn check_replacing(
        &self,
        snapshot: impl Fn() -> Option<Snapshot>,
    ) -> Result<(), Failed> {
        let check = |OutputFile { path, format }: &OutputFile| {
            self.may_replace(path, || self.bytes_of(&snapshot()?, *format))
                .map_err(|error| cannot_write(path, &error))
        };
        self.files.iter().map(check).fold(Ok(()), Result::and)
    }

    /// Fills and commits `file`, and says where it came to be.
    pub(super) fn write_one(
        &self,
        snapshot: &Snapshot,
        mut file: Box<dyn PendingFile>,
        format: Format,
        progress: &Progress,
    ) -> io::Result<(PathBuf, Written)> {
        let written = finish(export::write(snapshot, format, &self.options, progress, &mut file))?;
        let path = file.commit()?;
        let is_presented = self.options.present && format.is_animated();
        if let Some(cause) = export::why_not_presented(snapshot).filter(|_| is_presented) {
            terminal::note_over_bar(format_args!("warning: {}: {cause}", shown_path(&path)));
        }
        if self.options.caption && format.is_picture() || format == Format::Pdf {
            warn_of_title(&export::title(&snapshot.run.level, &self.options), &path, format);
        }
        Ok((path, written))
    }

    /// Writes every file, whether or not one fails. Games after the first take the next free names.
    pub(super) fn write(&self, snapshot: &Snapshot, game_number: usize) -> Result<(), Failed> {
        if game_number == 1 {
            self.check_replacing(|| Some(snapshot.clone()))?;
        }
        let write = |OutputFile { path, format }: &OutputFile| -> Result<(), Failed> {
            let written = terminal::with_progress(&shown_path(path), |progress| {
                let file = match game_number {
                    1 => Disk.create(path)?,
                    _ => Disk.create_numbered(path, game_number)?,
                };
                self.write_one(snapshot, file, *format, progress)
            });
            let (path, written) = written.map_err(|error| cannot_write(path, &error))?;
            tell(&path, &written);
            Ok(())
        };
        self.files.iter().map(write).fold(Ok(()), Result::and)
    }

    /// Writes every file at the moment that the flags ask for, in the game that has its `end` here.
    pub(super) fn write_moment(&self, end: Snapshot) -> Result<(), Failed> {
        self.write(&self.moment(end).map_err(terminal::fail)?, 1)
    }

    /// Writes the files of a run that may be shown again. `left` has their stamps from the last
    /// call. Files that have not changed since then are replaced without `--force`.
    pub(super) fn write_again(
        &self,
        snapshot: &Snapshot,
        left: &mut Option<Vec<Option<Stamp>>>,
    ) -> Result<(), Failed> {
        let stamps = || self.files.iter().map(|file| Disk.stamp(&file.path)).collect::<Vec<_>>();
        let force = self.force || left.as_ref() == Some(&stamps());
        Self { force, ..self.clone() }.write(snapshot, 1)?;
        *left = Some(stamps());
        Ok(())
    }
}

fn file_name(origin: &Origin) -> Option<String> {
    match origin {
        Origin::File(path) if path.is_file() => {
            Some(path.file_stem()?.to_string_lossy().into_owned())
        }
        _ => None,
    }
}

fn solution_of(level: &Arc<Level>) -> io::Result<Run> {
    let turns = level.solution.clone().ok_or_else(|| {
        io::Error::other(match level.ruleset().travels() {
            true => "a trip has no solution in it",
            false => "the level has no solution in it; `snakefield solve` looks for one, and takes -o too",
        })
    })?;
    Ok(Run::new(Arc::clone(level), turns))
}

/// Refuses a format that needs a program which is missing, before a game is played for nothing.
pub(super) fn check_tools(format: Format) -> io::Result<()> {
    if format.is_film() { export::find_ffmpeg().map(drop) } else { Ok(()) }
}

pub(super) fn warn_of_title(title: &str, path: &Path, format: Format) {
    if let Some(fault) = export::title_fault(title, format) {
        terminal::note_over_bar(format_args!("warning: {}: {fault}", shown_path(path)));
    }
}

/// Reports the size of an animation, which the user cannot foresee.
pub(super) fn tell(path: &Path, written: &Written) {
    if written.frames.is_none() {
        return;
    }
    let line = format!("Wrote {}: {written}.", shown_path(path));
    match written.budget_note() {
        Some(note) if written.is_over_budget() => {
            terminal::note(line);
            terminal::note(format_args!(
                "warning: {note} Try a smaller --tile, or a larger --max-size."
            ));
        }
        Some(note) => terminal::note(format_args!("{line} {note} --max-size sets that.")),
        None => terminal::note(line),
    }
}

pub(super) fn cannot_write(path: &Path, error: &io::Error) -> Failed {
    terminal::fail(format_args!("cannot write {}: {}", shown_path(path), reason(error)))
}
