//! `share`: a level, a run or a pack as one line.

use std::path::PathBuf;

use clap::Args;

use super::game_flags::ReadArgs;
use super::packs::{Input, Item};
use super::terminal::{self, Failed};
use crate::format::{self, Diagnostic, Document, Solution};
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
    let documents: Vec<Result<Document, Failed>> =
        input.items(&overrides)?.iter().map(|item| read(item, args)).collect();
    let mut documents: Vec<Document> = documents.into_iter().collect::<Result<_, _>>()?;
    let shared = |document: Document| match document.without_challenge() {
        document if args.bare => Run::new(format::level_alone(document.level()), Vec::new()),
        document if args.solution => document.into_run(),
        document => document.to_share(),
    };
    let solution = if args.solution { Solution::Included } else { Solution::Hidden };
    let code = match (pack_name, documents[0].challenge.filter(|_| !args.bare)) {
        (Some(name), _) => {
            format::pack_code(&name, &Vec::from_iter(documents.into_iter().map(shared)), solution)
        }
        (None, Some(challenge)) => format::challenge_code(&documents[0].to_run(), challenge),
        (None, None) => format::share_code(&shared(documents.remove(0)), solution),
    };
    let code = code.map_err(|error| origin.refuse(&Diagnostic::new(error)))?;
    terminal::print(match &args.base {
        Some(base) => format!("{base}#{code}\n"),
        None => code + "\n",
    })
}

fn read(item: &Item, args: &ShareArgs) -> Result<Document, Failed> {
    let document = item.play()?.document;
    if args.solution && document.level().solution.is_none() {
        item.origin.warn(&[item.blame(Diagnostic::new("the level has no solution to give away"))]);
    }
    Ok(document)
}
