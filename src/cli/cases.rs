//! `cases`: a folder of inputs for the programming exercise.

use std::path::{Path, PathBuf};

use clap::Args;

use super::game_flags::OrderArgs;
use super::output::cannot_write;
use super::replacing;
use super::terminal::{self, Failed};
use super::values::{self, within};
use crate::exercise::{self, Case, SIDES};
use crate::files::{Disk, Storage};
use crate::format::write_numeric;
use crate::store::fresh_seed;
use crate::text::{counted, shown_path};

/// A case's name has three digits, so that the names sort in order.
const MOST_CASES: usize = 999;

#[derive(Debug, Args)]
pub(super) struct CasesArgs {
    /// How many to write; four are enough to cover every rule
    #[arg(long, value_name = "N", default_value = "12", value_parser = within(1..=MOST_CASES))]
    count: usize,
    /// The same seed gives the same cases [default: a new one]
    #[arg(long, value_name = "N", value_parser = values::whole)]
    seed: Option<u64>,
    /// The folder for each NAME.txt and its NAME.map
    #[arg(long, value_name = "DIR")]
    out_dir: PathBuf,
    /// Replace .txt files of those names that hold something else
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    order: OrderArgs,
}

pub(super) fn write_cases(args: &CasesArgs) -> Result<(), Failed> {
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let order = args.order.size_order.unwrap_or_default();
    let mut files: Vec<(PathBuf, String)> = Vec::new();
    let mut listing = String::new();
    for (number, Case { run, map, covers }) in (1..).zip(exercise::cases(args.count, seed)) {
        let path = script_path(&args.out_dir, number);
        listing += &format!("{}: {}\n", shown_path(&path), covers.join(", "));
        files.push((path.with_extension("map"), map));
        files.push((path, write_numeric(&run.level, run.turns(), order).map_err(terminal::fail)?));
    }
    // All are looked at first, so that a refusal leaves no mixture of old cases and new.
    let bytes = |text: &String| Some(text.clone().into_bytes());
    files
        .retain(|(path, text)| !(path.is_file() && replacing::loses_nothing(path, || bytes(text))));
    for (path, text) in files.iter().filter(|_| !args.force) {
        replacing::check(path, || bytes(text)).map_err(|error| cannot_write(path, &error))?;
    }
    std::fs::create_dir_all(&args.out_dir).map_err(|error| cannot_write(&args.out_dir, &error))?;
    for (path, text) in &files {
        Disk.write(path, text.as_bytes()).map_err(|error| cannot_write(path, &error))?;
    }
    if args.count < SIDES {
        terminal::note(format_args!("note: it takes {SIDES} cases to have a gate on each side"));
    }
    let later = (args.count + 1..=MOST_CASES).map(|number| script_path(&args.out_dir, number));
    let left: Vec<PathBuf> = later.filter(|path| path.is_file()).collect();
    if let Some(first) = left.first() {
        terminal::note(format_args!(
            "note: the folder still holds {} from before, starting at {}",
            counted(left.len() as u64, "case"),
            shown_path(first)
        ));
    }
    if args.seed.is_none() {
        terminal::note(format_args!("note: --seed {seed} gives these cases again"));
    }
    terminal::print(listing)
}

fn script_path(folder: &Path, number: usize) -> PathBuf {
    folder.join(format!("case-{number:03}.txt"))
}
