//! `run`: a script in, its final map out.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Args;

use super::compare::MarkedOutput;
use super::game_flags::{KeyArgs, TurnArgs};
use super::input::{self, STANDARD_INPUT};
use super::misuse::wrong_usage;
use super::output::Outputs;
use super::saving::SaveArgs;
use super::terminal::{self, Failed};
use super::{batch, values};
use crate::export::Format;
use crate::files;
use crate::format::{Diagnostic, GameReport};
use crate::text::shown_path;

/// The exit status when `--compare` finds a difference.
const DIFFERS: u8 = 3;

#[derive(Debug, Args)]
pub(super) struct RunArgs {
    /// A path, a level's name, or - for standard input, which is the default
    #[arg(value_name = "FILE")]
    pub(super) files: Vec<PathBuf>,
    #[command(flatten)]
    pub(super) turns: TurnArgs,
    /// Print the result as JSON
    #[arg(long)]
    pub(super) json: bool,
    /// Add each snake's cells to the JSON, from head to tail
    #[arg(long, requires = "json")]
    pub(super) body: bool,
    /// Find the map in a program's output, or - for standard input, and tell how it differs
    #[arg(long, value_name = "OUTPUT", conflicts_with = "out_dir")]
    pub(super) compare: Option<PathBuf>,
    /// Export every FILE into this folder, several at once, and print the paths written
    #[arg(long, value_name = "DIR", conflicts_with_all = ["outputs", "json"], requires = "files")]
    pub(super) out_dir: Option<PathBuf>,
    /// The format for --out-dir: png, svg, pdf, gif, mp4, webm, txt, snake or in [default: png]
    #[arg(long, requires = "out_dir", value_parser = values::format)]
    pub(super) format: Option<Format>,
    #[command(flatten)]
    pub(super) keys: KeyArgs,
    #[command(flatten)]
    pub(super) saving: SaveArgs,
}

pub(super) fn run(args: &RunArgs) -> Result<ExitCode, Failed> {
    let file = match (&args.out_dir, args.files.as_slice()) {
        (Some(folder), _) => return batch::export_all(args, folder).map(|()| ExitCode::SUCCESS),
        (None, []) => Path::new(STANDARD_INPUT),
        (None, [file]) => file,
        (None, _) if args.compare.is_some() => {
            wrong_usage("--compare marks the answer to one script, so run it once for each")
        }
        (None, _) => {
            wrong_usage("several files need --out-dir, and a file to write needs -o before it")
        }
    };
    args.compare.iter().try_for_each(|output| check_output(output, file, args))?;
    let origin = input::find(file)?;
    let played = origin.play(&args.keys.overrides_with(&args.turns))?;
    let mut outputs = Outputs::new(&args.saving, &args.keys.reading.order, Some(&origin))?;
    if args.compare.is_some() && !played.document.is_run() && !args.saving.solution {
        let error = Diagnostic::new("this is a level with no turns, so there is no answer to mark");
        return Err(origin.refuse(
            &error.help("give the script that the program read, and its output after --compare"),
        ));
    }
    let end = played.into_snapshot().map_err(terminal::fail)?;
    outputs.check_size(&end.game)?;
    let snapshot = outputs.moment(end).map_err(terminal::fail)?;
    outputs.check_replacing(|| Some(snapshot.clone()))?;
    let shown = outputs.options.shown(&snapshot).map_err(terminal::fail)?;
    let marked =
        args.compare.as_deref().map(|output| MarkedOutput::read(output, &snapshot)).transpose()?;
    let report = || GameReport::at_end(&shown.game, args.body);
    let printed = match (&marked, args.json) {
        (None, false) => terminal::print(shown.game.map()),
        (None, true) => terminal::print_json(&report()),
        (Some(marked), false) => terminal::print(marked.text(&origin)),
        (Some(marked), true) => terminal::print_json(&marked.json(report())),
    };
    outputs.options.marked = marked.iter().flat_map(MarkedOutput::cells_to_draw).collect();
    outputs.options.finding = marked.as_ref().map(MarkedOutput::finding);
    outputs.write(&snapshot, 1).and(printed)?;
    let differs = marked.as_ref().is_some_and(MarkedOutput::differs);
    Ok(if differs { ExitCode::from(DIFFERS) } else { ExitCode::SUCCESS })
}

/// A program's output is an input too, and so is never written over.
fn check_output(output: &Path, script: &Path, args: &RunArgs) -> Result<(), Failed> {
    let is_stream = output == Path::new(STANDARD_INPUT);
    if is_stream && script == output {
        wrong_usage(
            "with --compare - the script cannot come from standard input too: name its file",
        );
    }
    let Some(output) = (if is_stream { files::standard_input() } else { Some(output) }) else {
        return Ok(());
    };
    match args.saving.outputs.iter().find(|file| files::same_file(output, &file.path)) {
        Some(file) => Err(terminal::fail(format_args!(
            "cannot write {}: it is what is compared, so choose another name",
            shown_path(&file.path)
        ))),
        None => Ok(()),
    }
}
