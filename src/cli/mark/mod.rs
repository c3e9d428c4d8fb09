//! `mark`: every case for every hand-in.

mod command;
mod mistakes;
mod table;
mod trial;

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;

use super::arguments::OrderArgs;
use super::input::Origin;
use super::output::cannot_write;
use super::terminal::{self, Failed};
use super::{parallel, replacing, values};
use crate::files::{Disk, Storage};
use crate::format::{Diagnostic, FileKind, Overrides};
use crate::process;
use crate::replay::Snapshot;
use crate::text::{file_name, reason, shown_path};
use command::CommandPattern;
use trial::Trial;

#[derive(Debug, Args)]
pub(super) struct MarkArgs {
    /// A folder of numeric scripts, as `snakefield cases` writes, or one script
    cases: PathBuf,
    /// The students' files or folders. They run with your rights
    #[arg(required = true, value_name = "HANDIN")]
    hand_ins: Vec<PathBuf>,
    /// How to run one, such as 'python3 {}', where {} stands for its path. No shell is used
    #[arg(long, value_name = "COMMAND", value_parser = CommandPattern::parse)]
    run: CommandPattern,
    /// The longest that a program may take over one case
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = values::seconds)]
    timeout: Duration,
    /// How many programs run at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = values::within(1..=256))]
    threads: Option<usize>,
    /// Print the marks as JSON
    #[arg(long)]
    json: bool,
    /// Write the marks as a .csv file too
    #[arg(short, long, value_name = "OUT", value_parser = values::csv_output())]
    output: Option<PathBuf>,
    /// Replace a .csv file that holds something else
    #[arg(long, requires = "output")]
    force: bool,
    #[command(flatten)]
    order: OrderArgs,
}

/// A script, and where it leads.
struct Case {
    path: PathBuf,
    end: Snapshot,
    map: String,
}

impl Case {
    fn name(&self) -> String {
        file_name(&self.path)
    }
}

/// One row of the marks.
struct HandIn {
    name: String,
    /// One for each case.
    trials: Vec<Trial>,
}

pub(super) fn mark(args: &MarkArgs) -> Result<(), Failed> {
    let overrides = Overrides { size_order: args.order.size_order, ..Overrides::default() };
    let cases: Vec<Result<Case, Failed>> =
        case_files(&args.cases)?.into_iter().map(|path| read_case(path, &overrides)).collect();
    let cases: Vec<Case> = cases.into_iter().collect::<Result<_, _>>()?;
    // A slip of the marker's must not be taken for a class that has failed.
    if let Some(path) = args.hand_ins.iter().find(|path| path.symlink_metadata().is_err()) {
        return Err(terminal::fail(format_args!("there is no hand-in {}", shown_path(path))));
    }
    args.run.check_program().map_err(terminal::fail)?;

    let count = args.hand_ins.len() * cases.len();
    let trial = |index: usize| {
        let command = args.run.for_hand_in(&args.hand_ins[index / cases.len()]);
        Trial::run(command, &cases[index % cases.len()], args.timeout)
    };
    let threads = args.threads.unwrap_or_else(parallel::cores);
    let trials = process::adopting_orphans(|| parallel::map("Marking", count, threads, trial));
    let trials: Vec<Trial> = (trials.into_iter().collect::<Result<_, _>>())
        .map_err(|error| terminal::fail(format_args!("cannot mark: {}", reason(&error))))?;
    let mut trials = trials.into_iter();
    let row = |path: &PathBuf| HandIn {
        name: shown_path(path),
        trials: trials.by_ref().take(cases.len()).collect(),
    };
    let class: Vec<HandIn> = args.hand_ins.iter().map(row).collect();

    let printed = match args.json {
        true => terminal::print_json(&table::json(&class, &cases)),
        false => terminal::print(table::text(&class, &cases) + &mistakes::text(&class, &cases)),
    };
    let write = |path: &PathBuf| {
        let written = table::csv(&class, &cases).and_then(|bytes| {
            if !args.force {
                replacing::check(path, || Some(bytes.clone()))?;
            }
            Disk.write(path, &bytes)
        });
        written.map_err(|error| cannot_write(path, &error))
    };
    args.output.iter().try_for_each(write).and(printed)
}

/// In a folder, a `.txt` beside an `.in` of the same name is that one's map.
fn case_files(cases: &Path) -> Result<Vec<PathBuf>, Failed> {
    if !cases.is_dir() {
        return Ok(vec![cases.to_owned()]);
    }
    let has = |path: &Path, wanted: &str| {
        path.extension().is_some_and(|it| it.eq_ignore_ascii_case(wanted))
    };
    let mut files = Disk.list(cases);
    files.retain(|path| has(path, "in") || has(path, "txt") && !path.with_extension("in").exists());
    if files.is_empty() {
        return Err(terminal::fail(format_args!(
            "{} has no .txt or .in file; `snakefield cases` writes some",
            shown_path(cases)
        )));
    }
    Ok(files)
}

fn read_case(path: PathBuf, overrides: &Overrides) -> Result<Case, Failed> {
    let origin = Origin::File(path.clone());
    let played = origin.play(overrides)?;
    if played.document.kind != FileKind::Numeric || !path.is_file() {
        return Err(origin.refuse(
            &Diagnostic::new("a case must be a file that holds a numeric script")
                .help("`snakefield run FILE -o NAME.in` makes one of a gate run"),
        ));
    }
    let end = played.into_snapshot().map_err(terminal::fail)?;
    Ok(Case { path, map: end.game.map(), end })
}
