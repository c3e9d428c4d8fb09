//! Writes the files that `-o` asks for.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::arguments::OrderArgs;
use super::input::Origin;
use super::saving::SaveArgs;
use super::terminal::{self, Failed};
use super::values::OutputFile;
use crate::export::{self, ExportOptions, Format, Written};
use crate::files::{self, Disk, Storage};
use crate::format::Document;
use crate::progress::{Progress, finish};
use crate::replay::{Run, Snapshot};
use crate::rules::{Game, Level};
use crate::store::{self, Home};
use crate::text::{reason, shown_path};

/// In bytes. Nobody writes a larger script by hand, and reading a huge map would slow its export.
const LARGEST_KEPT: u64 = 1 << 20;

/// The files to write and how, checked before any work is done.
#[derive(Clone, Debug, Default)]
pub(super) struct Outputs {
    files: Vec<OutputFile>,
    pub(super) options: ExportOptions,
    /// Whether the theme was asked for, and so is the window's too.
    pub(super) names_theme: bool,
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
        Self::for_formats(saving, order, origin, &saving.formats())
    }

    /// With no `-o`, the flags are for the pictures that are saved from the window.
    pub(super) fn for_window(
        saving: &SaveArgs,
        order: &OrderArgs,
        origin: &Origin,
    ) -> Result<Self, Failed> {
        let formats = if saving.outputs.is_empty() { Format::offered() } else { saving.formats() };
        Self::for_formats(saving, order, Some(origin), &formats)
    }

    /// Each flag must apply to one of `formats`.
    pub(super) fn for_formats(
        saving: &SaveArgs,
        order: &OrderArgs,
        origin: Option<&Origin>,
        formats: &[Format],
    ) -> Result<Self, Failed> {
        saving.check_flags(formats);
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

    /// Refuses pictures that are too large for the field, before any work is done for nothing.
    pub(super) fn check_size(&self, game: &Game) -> Result<(), Failed> {
        if self.options.is_solution {
            solution_of(game.level()).map_err(terminal::fail)?;
        }
        for file in self.pictures() {
            export::picture_size(game, file.format, &self.options)
                .map_err(|error| cannot_write(&file.path, &error))?;
        }
        Ok(())
    }

    /// As [`Self::check_size`]. A caption's size depends on how the turns end, so they are played.
    pub(super) fn check_document(&self, document: &Document) -> Result<(), Failed> {
        if self.pictures().next().is_none() {
            return Ok(());
        }
        let run = (document.turns.as_ref().and_then(|_| document.show()))
            .unwrap_or_else(|| Run::new(Arc::clone(document.level()), Vec::new()));
        self.check_size(&run.play().map_err(terminal::fail)?)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.files.is_empty()
    }

    /// The moment that `--step` or `--turn` asks for, of the run or of the level's solution.
    pub(super) fn moment(&self, mut snapshot: Snapshot) -> io::Result<Snapshot> {
        if self.options.is_solution {
            snapshot =
                Snapshot::at_end(solution_of(&snapshot.run.level)?).map_err(io::Error::other)?;
        }
        let Some(turn) = self.turn else {
            return snapshot.rewound_to(self.step.unwrap_or(u64::MAX)).map_err(io::Error::other);
        };
        let (mut playback, end) = finish(snapshot.playback()).map_err(io::Error::other)?;
        let position = turn.checked_sub(1).map_or(0, |last| playback.end_of_turn(last));
        if position >= end {
            return Ok(snapshot);
        }
        playback.seek(position);
        let mut moment = playback.snapshot();
        // A turn that was cut short is kept as it was written.
        if !moment.game.is_match() {
            moment.run = moment.run.first(turn);
        }
        Ok(moment)
    }

    /// The same for another input, whose file may name its caption.
    pub(super) fn for_input(&self, origin: &Origin) -> Self {
        let options = ExportOptions { file_name: file_name(origin), ..self.options.clone() };
        Self { options, input: origin.path().map(Path::to_owned), ..self.clone() }
    }

    pub(super) fn write_one(
        &self,
        snapshot: &Snapshot,
        path: &Path,
        format: Format,
        progress: &Progress,
    ) -> io::Result<Written> {
        self.spare_input(path)?;
        let mut file = Disk.create(path)?;
        let written = finish(export::write(snapshot, format, &self.options, progress, &mut file))?;
        if format == Format::Text {
            keep_script(path)?;
        }
        file.commit()?;
        if self.options.caption && format.is_picture() {
            warn_of_title(&export::title(&snapshot.run.level, &self.options), path, format);
        }
        Ok(written)
    }

    /// Writes every file, whether or not one fails. Games after the first get numbered names.
    pub(super) fn write(&self, snapshot: &Snapshot, game_number: usize) -> Result<(), Failed> {
        let write = |file: &OutputFile| -> Result<(), Failed> {
            let path = files::numbered(&file.path, game_number);
            let written = terminal::with_progress(&shown_path(&path), |progress| {
                self.write_one(snapshot, &path, file.format, progress)
            });
            tell(&path, &written.map_err(|error| cannot_write(&path, &error))?);
            Ok(())
        };
        self.files.iter().map(write).fold(Ok(()), Result::and)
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

/// Scripts and maps share `.txt`, so a slip of the hand would put a map in a script's place.
/// A script with a fault in it is worth keeping too, so the file is judged by its shape alone.
fn keep_script(path: &Path) -> io::Result<()> {
    let is_small = path.metadata().is_ok_and(|it| it.is_file() && it.len() <= LARGEST_KEPT);
    let Some(bytes) = is_small.then(|| Disk.read(path).ok()).flatten() else { return Ok(()) };
    if is_shaped_like_a_map(&String::from_utf8_lossy(&bytes)) {
        return Ok(());
    }
    let mut name = path.as_os_str().to_owned();
    name.push(".bak");
    let copy = Disk.write_fresh(Path::new(&name), &bytes)?;
    let [path, copy] = [path, &copy].map(shown_path);
    terminal::note_over_bar(format_args!(
        "warning: {path} did not hold a map, so it is kept as {copy}"
    ));
    Ok(())
}

fn is_shaped_like_a_map(text: &str) -> bool {
    let width = text.lines().next().map(str::len);
    text.lines().all(|line| Some(line.len()) == width && !line.contains([' ', ',']))
}

fn solution_of(level: &Arc<Level>) -> io::Result<Run> {
    let turns = level.solution.clone().ok_or_else(|| {
        io::Error::other(
            "the level has no solution in it; `snakefield solve` looks for one, and takes -o too",
        )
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

/// The size of an animation cannot be foreseen, so it is told.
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
