//! `mark`: every case for every hand-in.

mod capture;
mod command;
mod mistakes;
mod table;
mod trial;

use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use clap::Args;

use super::game_flags::OrderArgs;
use super::input::Origin;
use super::misuse::wrong_usage;
use super::output::cannot_write;
use super::terminal::{self, Failed};
use super::{parallel, replacing, values};
use crate::files::{Disk, Storage};
use crate::format::{self, Diagnostic, FileKind, Overrides};
use crate::process;
use crate::replay::Snapshot;
use crate::text::{file_name, in_counting_order, reason, shown_path, stem};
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
    /// What a program is given.
    input: String,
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
    check_for_slips(args)?;
    let class = process::adopting_orphans(|| try_class(args, &cases))
        .map_err(|error| terminal::fail(format_args!("cannot mark: {}", reason(&error))))?;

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

/// A slip of the marker's must not be taken for a class that has failed, or be found only at the end.
fn check_for_slips(args: &MarkArgs) -> Result<(), Failed> {
    if args.timeout.is_zero() {
        wrong_usage("no program ends within a --timeout of 0");
    }
    if let Some(path) = args.hand_ins.iter().find(|path| path.symlink_metadata().is_err()) {
        return Err(terminal::fail(format_args!("there is no hand-in {}", shown_path(path))));
    }
    let is_a_case = |path: &&PathBuf| is_case(path) && path.parent() == args.cases.parent();
    if let Some(path) = args.hand_ins.iter().find(is_a_case).filter(|_| args.cases.is_file()) {
        let name = shown_path(path);
        return Err(terminal::fail(format_args!(
            "{name} looks like a case, and not a hand-in; name the folder that the cases are in"
        )));
    }
    if let Some(path) = &args.output {
        let rows = Disk.read(path).map(|old| old.iter().filter(|&&byte| byte == b'\n').count());
        if !args.force && rows.is_ok_and(|rows| rows != 1 + args.hand_ins.len()) {
            replacing::check(path, || None).map_err(|error| cannot_write(path, &error))?;
        }
        Disk.create(path).map_err(|error| cannot_write(path, &error))?;
    }
    args.run.check_program().map_err(terminal::fail)
}

/// A hand-in's cases run in turn, since its program may keep a scratch file.
fn try_class(args: &MarkArgs, cases: &[Case]) -> io::Result<Vec<HandIn>> {
    let trial =
        |path: &Path, case: &Case| Trial::run(args.run.for_hand_in(path), case, args.timeout);
    let row = |index: usize| -> io::Result<HandIn> {
        let path = &args.hand_ins[index];
        let trials = cases.iter().map(|case| trial(path, case)).collect::<io::Result<_>>()?;
        Ok(HandIn { name: shown_path(path), trials })
    };
    let threads = args.threads.unwrap_or_else(parallel::cores).min(args.hand_ins.len());
    let before = last_change_here();
    let rows = parallel::map("Marking", args.hand_ins.len(), threads, row);
    let mut class: Vec<HandIn> = rows.into_iter().collect::<io::Result<_>>()?;
    // Two programs that wrote here may have given their files one name, and spoilt each other's.
    if threads > 1 && last_change_here() != before {
        let doubted = |&index: &usize| class[index].trials.iter().any(Trial::ended_badly);
        let doubted: Vec<usize> = (0..class.len()).filter(doubted).collect();
        let again = parallel::map("Marking again", doubted.len(), 1, |at| row(doubted[at]));
        for (index, row) in doubted.into_iter().zip(again) {
            class[index] = row?;
        }
    }
    Ok(class)
}

/// When the working folder, or a file in it, was last written.
fn last_change_here() -> Option<SystemTime> {
    let here = Path::new(".");
    let paths = Disk.list(here).into_iter().chain([here.to_owned()]);
    paths.filter_map(|path| path.metadata().ok()?.modified().ok()).max()
}

fn is_case(path: &Path) -> bool {
    let has = |wanted: &str| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(wanted));
    let is_script = has("in") || has("txt") && !path.with_extension("in").exists();
    is_script && !stem(path).eq_ignore_ascii_case("readme")
}

/// In a folder, a `.txt` beside an `.in` of the same name is that one's map.
fn case_files(cases: &Path) -> Result<Vec<PathBuf>, Failed> {
    if !cases.is_dir() {
        return Ok(vec![cases.to_owned()]);
    }
    let mut files = in_counting_order(Disk.list(cases));
    files.retain(|path| is_case(path));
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
    let refuse = |error: Diagnostic| origin.refuse(&error);
    let bytes = origin.bytes(overrides).map_err(refuse)?;
    let played = format::read_and_play(&bytes, overrides).map_err(refuse)?;
    origin.warn(&played.document.warnings);
    if played.document.kind != FileKind::Numeric {
        return Err(refuse(
            Diagnostic::new("a case must be a file that holds a numeric script")
                .help("`snakefield run FILE -o NAME.in` makes one of a gate run"),
        ));
    }
    let input = format::bare_values(&bytes).map_err(refuse)?;
    let end = played.into_snapshot().map_err(terminal::fail)?;
    Ok(Case { path, input, map: end.game.map(), end })
}
