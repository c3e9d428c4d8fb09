//! `share`: a level or a run as one line.

use std::path::PathBuf;

use clap::Args;

use super::arguments::OrderArgs;
use super::input;
use super::terminal::{self, Failed};
use crate::format::{self, Diagnostic, Solution};
use crate::replay::Run;
use crate::text::up_to;

#[derive(Debug, Args)]
pub(super) struct ShareArgs {
    /// A path, a level's name, a code, or - for standard input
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
    order: OrderArgs,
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
    let (origin, document) = input::open(&args.file, &args.order.overrides())?;
    if args.solution && document.level().solution.is_none() {
        origin.warn(&[Diagnostic::new("the level has no solution to give away")]);
    }
    let is_level = !document.is_run() && !args.solution || args.bare;
    let mut run = document.into_run();
    if is_level {
        run = Run::new(format::level_alone(&run.level), Vec::new());
    }
    let solution = if args.solution { Solution::Included } else { Solution::Hidden };
    let code = format::share_code(&run, solution);
    let code = code.map_err(|error| origin.refuse(&Diagnostic::new(error)))?;
    terminal::print(match &args.base {
        Some(base) => format!("{base}#{code}\n"),
        None => code + "\n",
    })
}
