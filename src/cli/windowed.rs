//! The commands that open the window.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use clap::Args;

use super::game_flags::{KeyArgs, TurnArgs};
use super::input::{self, Origin};
use super::output::Outputs;
use super::packs::{Contents, Input, Item};
use super::play::PlayArgs;
use super::saving::SaveArgs;
use super::terminal::{self, Failed};
use super::{misuse, play, values};
use crate::app::{Effect, Launch, Manner, Opening, Playlist, Show, Slide, Watch};
use crate::editor::{Draft, EditorKind, OpenedFile};
use crate::export::Format;
use crate::files::{Disk, Stamp};
use crate::format::{Diagnostic, Document, Overrides};
use crate::progress::{Progress, finish};
use crate::replay::{Playback, Snapshot};
use crate::store::{Home, Notices, SaveTarget};
use crate::text::{Language, quoted};
use crate::window;

#[derive(Debug, Args)]
pub(super) struct WindowArgs {
    /// The language of the window, such as de [default: that of the settings, or the system's]
    #[arg(long, value_name = "CODE", value_parser = values::language)]
    language: Option<Language>,
}

#[derive(Debug, Args)]
#[command(
    mut_arg("present", |it| it.help_heading(None).help("Open in the presenter view, which can be read from the back of a room")),
    mut_arg("speed", |it| it.help_heading(None).help("A multiple of the level's own speed, or `instant` [default: 1]"))
)]
pub(super) struct DemoArgs {
    /// A script, a run, a picture with a run inside, or a level with a solution
    file: PathBuf,
    /// More of them, to show in turn
    #[arg(value_name = "FILE")]
    more_files: Vec<PathBuf>,
    /// Wait at the start of each, to go on by steps or by turns
    #[arg(long)]
    paused: bool,
    #[command(flatten)]
    turns: TurnArgs,
    /// Start again at the end
    #[arg(long = "loop", conflicts_with = "exit")]
    looping: bool,
    /// Close the window at the end
    #[arg(long)]
    exit: bool,
    #[command(flatten)]
    keys: KeyArgs,
    #[command(flatten)]
    saving: SaveArgs,
}

/// The bare command: the menu, or whatever `file` calls for.
pub(super) fn open(
    file: Option<PathBuf>,
    overrides: Overrides,
    window: &WindowArgs,
) -> Result<(), Failed> {
    let outputs = no_outputs(&overrides, window);
    let Some(file) = file else {
        return launch(Opening::Menu, outputs, Vec::new(), Notices::new());
    };
    let word = file.to_string_lossy();
    if Origin::find(&file).is_err()
        && !file.exists()
        && file.extension().is_none()
        && let Some(command) = misuse::command_like(&word)
    {
        let word = quoted(&word);
        return Err(terminal::fail(format_args!(
            "there is no command, file or level {word}; did you mean `{command}`?"
        )));
    }
    let input = Input::find(&file, &overrides)?;
    let mut notices = Notices::new();
    if let Contents::Pack(pack) = input.contents {
        let opening = play::pack_opening(pack, &input.origin, &overrides, None, &mut notices)?;
        return launch(opening, outputs, Vec::new(), notices);
    }
    let item = input.only_item(&overrides)?;
    let (origin, document) = (&item.origin, item.play()?.document);
    let opening = match document.challenge {
        _ if !document.is_run() => play::usual_opening(origin, document.level(), &mut notices),
        Some(challenge) => Opening::Challenge(document.to_run(), challenge),
        None => {
            let slide = slide(&item, &document).map_err(|error| item.refuse(error))?;
            let show = showing(origin, vec![slide], Manner::default())?;
            Opening::Show(Show { keepable: origin.keepable(document.to_run()), ..show }.into())
        }
    };
    launch(opening, outputs, vec![warnings_of(origin, document)], notices)
}

pub(super) fn play(args: PlayArgs) -> Result<(), Failed> {
    let mut notices = Notices::new();
    let (input, overrides) = play::find_level(&args, &mut notices)?;
    let outputs = Outputs::for_window(
        &args.saving,
        &args.keys.reading.order,
        &input.origin,
        &["--theme", "--language"],
    )?;
    let item = match input.contents {
        // Seats are given for one level.
        Contents::Pack(pack) if args.seats.is_empty() => {
            outputs.check_replacing(|| None)?;
            let opening =
                play::pack_opening(pack, &input.origin, &overrides, args.pace, &mut notices)?;
            return launch(opening, outputs, Vec::new(), notices);
        }
        _ => input.only_item(&overrides)?,
    };
    let (origin, document) = (item.origin.clone(), item.play()?.document);
    outputs.check_document(&document)?;
    outputs.check_replacing(|| None)?;
    let opening = match document.challenge.filter(|_| document.is_run() && args.seats.is_empty()) {
        Some(challenge) => Opening::Challenge(document.to_run(), challenge),
        None => play::opening(&args, &origin, document.level(), &mut notices)?,
    };
    launch(opening, outputs, vec![warnings_of(&origin, document)], notices)
}

fn warnings_of(origin: &Origin, document: Document) -> (String, Vec<Diagnostic>) {
    (origin.name(), document.warnings)
}

fn slide(item: &Item, document: &Document) -> Result<Slide, Diagnostic> {
    let no_turns = || {
        Diagnostic::new("this level has no turns to show").help(match item.origin {
            Origin::Endless => "`snakefield autopilot endless -o trip.snake` makes a trip to show",
            _ => "give some with --turns, or use `snakefield play`",
        })
    };
    let watch = match &item.origin {
        Origin::File(path) if path.is_file() => {
            Some(Watch::new(path.clone(), item.overrides.clone(), &Disk))
        }
        _ => None,
    };
    Ok(Slide { run: document.show().ok_or_else(no_turns)?.into(), watch, is_reported: false })
}

/// It opens on the first of `slides`, which comes from `origin`.
fn showing(origin: &Origin, slides: Vec<Slide>, manner: Manner) -> Result<Show, Failed> {
    let Slide { run, watch, .. } = slides[0].clone();
    let playback = finish(Playback::prepare(run, &Progress::default()))
        .map_err(|error| origin.refuse(&Diagnostic::new(error)))?;
    let manner = Manner { reports: true, ..manner };
    let playlist = Playlist { slides, ..Playlist::default() };
    Ok(Show { watch, manner, playlist, ..Show::of(playback) })
}

/// The runs in `file`. A pack opens without those of its levels that cannot be shown.
fn slides_in(file: &Path, overrides: &Overrides) -> Result<Vec<(Item, Document, Slide)>, Failed> {
    let shown = |item: Item| {
        let document = item.play().ok()?.document;
        let slide = slide(&item, &document).map_err(|error| item.refuse(error)).ok()?;
        Some((item, document, slide))
    };
    let items = Input::find(file, overrides)?.items(overrides)?;
    Some(Vec::from_iter(items.into_iter().filter_map(shown)))
        .filter(|all| !all.is_empty())
        .ok_or(Failed)
}

pub(super) fn demo(demo: DemoArgs) -> Result<(), Failed> {
    let overrides = demo.keys.overrides_with(&demo.turns);
    let mut shown = slides_in(&demo.file, &overrides)?;
    let (origin, document) = (shown[0].0.origin.clone(), &shown[0].1);
    let outputs = Outputs::for_window(
        &demo.saving,
        &demo.keys.reading.order,
        &origin,
        &["--theme", "--language", "--rulers", "--present", "--speed"],
    )?;
    if shown.len() + demo.more_files.len() > 1 && !outputs.is_empty() {
        return Err(terminal::fail(
            "-o saves one run; for several, use `snakefield run --out-dir`",
        ));
    }
    outputs.check_document(document)?;
    outputs.check_replacing(|| outputs.moment(Snapshot::at_end(document.show()?).ok()?).ok())?;
    for file in &demo.more_files {
        shown.extend(slides_in(file, &overrides)?);
    }
    let apart = |(item, document, slide): (Item, Document, Slide)| {
        (slide, warnings_of(&item.origin, document))
    };
    let (slides, warnings) = shown.into_iter().map(apart).unzip();
    let manner = Manner {
        speed: demo.saving.speed.unwrap_or(1.0),
        starts_paused: demo.paused,
        looping: demo.looping,
        exit_at_end: demo.exit,
        rulers: demo.saving.rulers,
        is_presented: demo.saving.present,
        ..Manner::default()
    };
    launch(
        Opening::Show(showing(&origin, slides, manner)?.into()),
        outputs,
        warnings,
        Notices::new(),
    )
}

pub(super) fn edit(
    file: Option<PathBuf>,
    overrides: &Overrides,
    window: &WindowArgs,
) -> Result<(), Failed> {
    let is_new = |path: &PathBuf| {
        Format::of_path(path) == Some(Format::Snake) && matches!(path.try_exists(), Ok(false))
    };
    let mut all_warnings: Vec<(String, Vec<Diagnostic>)> = Vec::new();
    let opening = match file {
        Some(file) if !is_new(&file) => {
            let overrides = &mut overrides.clone();
            let origin = input::find(&file)?;
            let origin =
                origin.clone().narrowed(overrides).map_err(|error| origin.refuse(&error))?;
            let bytes = origin.bytes(overrides).map_err(|error| origin.refuse(&error))?;
            let OpenedFile { draft, warnings, .. } =
                OpenedFile::read(EditorKind::Level, &bytes, overrides)
                    .map_err(|error| origin.refuse(&error))?;
            origin.warn(&warnings);
            match origin {
                Origin::File(path) if path.is_file() => Opening::EditFile(path, overrides.clone()),
                _ => {
                    all_warnings.push((origin.name(), warnings));
                    Opening::Edit(draft, None)
                }
            }
        }
        new => {
            let home = Home::locate();
            let draft = Draft::empty(|name| home.has_level_named(name)).map_err(terminal::fail)?;
            Opening::Edit(draft, new.map(SaveTarget::new_file))
        }
    };
    launch(opening, no_outputs(overrides, window), all_warnings, Notices::new())
}

/// A numeric script that is saved from the window still has the order of sizes that was asked for.
fn no_outputs(overrides: &Overrides, window: &WindowArgs) -> Outputs {
    let mut outputs = Outputs::default();
    outputs.options.size_order = overrides.size_order.unwrap_or_default();
    outputs.language = window.language;
    outputs
}

/// Runs the window, while another thread prints and writes the results so that it never waits.
fn launch(
    opening: Opening,
    outputs: Outputs,
    warnings: Vec<(String, Vec<Diagnostic>)>,
    notices: Notices,
) -> Result<(), Failed> {
    let reports_games = matches!(
        opening,
        Opening::Play(..)
            | Opening::Visit(..)
            | Opening::Pack(..)
            | Opening::Challenge(..)
            | Opening::Trip(_)
            | Opening::Match { .. }
    );
    let theme = outputs.names_theme.then(|| Arc::clone(&outputs.options.theme));
    let (picture, language) = (outputs.options.clone(), outputs.language);
    let launch = Launch { opening, picture, theme, language, warnings, notices };
    let (sender, effects) = mpsc::channel::<Effect>();
    let reporter = std::thread::spawn(move || report(&effects, &outputs, reports_games));
    let shown = window::run(launch, move |effect| _ = sender.send(effect));
    Language::ENGLISH.make_current();
    let shown = shown.map_err(|error| {
        terminal::fail(format_args!(
            "{error}; `snakefield run` prints maps and saves pictures without a window"
        ))
    });
    shown.and(reporter.join().unwrap_or(Err(Failed)))
}

fn report(
    effects: &Receiver<Effect>,
    outputs: &Outputs,
    reports_games: bool,
) -> Result<(), Failed> {
    let mut stamps: Option<Vec<Option<Stamp>>> = None;
    // A run that is shown has no number.
    let mut deliver = |snapshot: Arc<Snapshot>, number: Option<usize>| -> Result<(), Failed> {
        let snapshot = outputs.moment(Arc::unwrap_or_clone(snapshot)).map_err(terminal::fail)?;
        // The files come first, so that a program that sees the map can count on them.
        let written = match number {
            Some(number) => outputs.write(&snapshot, number),
            None => outputs.write_again(&snapshot, &mut stamps),
        };
        written.and(terminal::print(snapshot.game.map()))
    };
    let mut games = 0;
    let mut status = Ok(());
    for effect in effects {
        match effect {
            Effect::GameEnded(snapshot) if reports_games => {
                games += 1;
                status = deliver(snapshot, Some(games)).and(status);
            }
            Effect::ShowEnded(snapshot) => status = deliver(snapshot, None).and(status),
            Effect::Warn(text) => terminal::note(format_args!("warning: {text}")),
            _ => (),
        }
    }
    status
}
