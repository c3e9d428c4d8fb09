//! `run`: a script in, its final map out.

use std::path::Path;

use clap::CommandFactory;
use clap::error::ErrorKind;
use serde::Serialize;

use super::arguments::{Arguments, RunArgs};
use super::batch;
use super::input::{self, STANDARD_INPUT};
use super::output::Outputs;
use super::terminal::{self, Failed};
use crate::rules::{Cell, Game, Outcome};

#[derive(Serialize)]
struct RunReport<'a> {
    rules: &'static str,
    outcome: String,
    rows: usize,
    cols: usize,
    length: usize,
    steps: u64,
    score: u64,
    head: Option<[usize; 2]>,
    map: Vec<&'a str>,
}

pub(super) fn pair(cell: Cell) -> [usize; 2] {
    [cell.row, cell.col]
}

pub(super) fn run(args: &RunArgs) -> Result<(), Failed> {
    let file = match (&args.out_dir, args.files.as_slice()) {
        (Some(folder), _) => return batch::export_all(args, folder),
        (None, []) => Path::new(STANDARD_INPUT),
        (None, [file]) => file,
        (None, _) => Arguments::command()
            .error(ErrorKind::TooManyValues, "several files need --out-dir")
            .exit(),
    };
    let origin = input::find(file)?;
    let played = origin.play(&args.keys.overrides(args.turns.as_ref()))?;
    let outputs = Outputs::new(&args.saving, Some(&origin))?;
    let end = played.into_snapshot().map_err(terminal::fail)?;
    outputs.check_size(&end.game)?;
    let snapshot = outputs.moment(end).map_err(terminal::fail)?;
    let printed =
        if args.json { print_report(&snapshot.game) } else { terminal::print(snapshot.game.map()) };
    outputs.write(&snapshot, 1).and(printed)
}

fn print_report(game: &Game) -> Result<(), Failed> {
    terminal::print_json(&RunReport {
        rules: game.rules().name(),
        outcome: game.outcome().unwrap_or(Outcome::Stopped).to_string(),
        rows: game.field().rows(),
        cols: game.field().cols(),
        length: game.length(),
        steps: game.steps(),
        score: game.score(),
        head: game.head().map(pair),
        map: game.map().lines().collect(),
    })
}
