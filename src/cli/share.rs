//! `share`: a level, a run or a pack as one line.

use std::path::PathBuf;

use clap::Args;

use super::arguments::ReadArgs;
use super::packs::{Input, Item};
use super::terminal::{self, Failed};
use crate::format::{self, Diagnostic, Solution};
use crate::replay::Run;
use crate::text::up_to;

#[derive(Debug, Args)]
pub(super) struct ShareArgs {
    /// A path, the name of a level or a pack, a code, or - for standard input
    file: PathBuf,
    /// Give away the level's solution too
    #[arg(long, conflicts_with = "bare")]
    solution: bool,
    /// Share a run's level alone
    #[arg(long)]
    bare: bool,
    /// Print a link to the browser version at this address
    #[arg(long, value_name = "URL", value_parser = address)]
    base: Option<String>,
    #[command(flatten)]
    reading: ReadArgs,
}

/// Only an address that a link can be read back from.
fn address(text: &str) -> Result<String, &'static str> {
    let address = up_to(text, "#");
    let is_unfit = |letter: char| letter.is_whitespace() || letter.is_control();
    if address.contains("://") && !address.contains(is_unfit) && address.len() <= 2048 {
        Ok(address.to_owned())
    } else {
        Err("give a whole address with no spaces, such as https://example.org/snakefield/")
    }
}

pub(super) fn share(args: &ShareArgs) -> Result<(), Failed> {
    let overrides = args.reading.overrides();
    let input = Input::find(&args.file, &overrides)?;
    let (origin, pack_name) = (input.origin.clone(), input.pack_name(&overrides));
    let runs: Vec<Result<Run, Failed>> =
        input.items(&overrides)?.iter().map(|item| shared(item, args)).collect();
    let runs: Vec<Run> = runs.into_iter().collect::<Result<_, _>>()?;
    let solution = if args.solution { Solution::Included } else { Solution::Hidden };
    let code = match pack_name {
        Some(name) => format::pack_code(&name, &runs, solution),
        None => format::share_code(&runs[0], solution),
    };
    let code = code.map_err(|error| origin.refuse(&Diagnostic::new(error)))?;
    terminal::print(match &args.base {
        Some(base) => format!("{base}#{code}\n"),
        None => code + "\n",
    })
}

fn shared(item: &Item, args: &ShareArgs) -> Result<Run, Failed> {
    let document = item.play()?.document;
    if args.solution && document.level().solution.is_none() {
        item.origin.warn(&[item.blame(Diagnostic::new("the level has no solution to give away"))]);
    }
    Ok(match !document.is_run() && !args.solution || args.bare {
        true => Run::new(format::level_alone(document.level()), Vec::new()),
        false => document.into_run(),
    })
}
