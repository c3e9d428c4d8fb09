//! `solve`.

use std::fmt::Write;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use clap::Args;
use serde::Serialize;

use super::game_flags::ReadArgs;
use super::output::Outputs;
use super::saving::SaveArgs;
use super::terminal::{self, Failed};
use super::values::{self, within};
use super::{input, parallel};
use crate::clock;
use crate::format::{self, Diagnostic, Overrides, cell_pair};
use crate::progress::finish;
use crate::replay::{Run, Snapshot};
use crate::rules::{Game, Goal, Level, RuleError, Rules, Turn};
use crate::solvers::puzzle::{self, Effort, Verdict};
use crate::solvers::route;

#[derive(Debug, Args)]
pub(super) struct SolveArgs {
    /// A path, a level's name, or - for standard input
    file: PathBuf,
    /// Solve by other rules: gate or fill [default: the level's own]
    #[arg(long, value_parser = values::rules)]
    rules: Option<Rules>,
    /// Give up after this long, with the status `unknown`
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = values::seconds)]
    time: Duration,
    /// How many threads search a fill level [default: one for each core]
    #[arg(long, value_name = "N", value_parser = within(1..=256))]
    threads: Option<usize>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reading: ReadArgs,
    #[command(flatten)]
    saving: SaveArgs,
}

#[derive(Default, Serialize)]
struct SolveReport {
    status: &'static str,
    start: Option<[usize; 2]>,
    turns: Option<String>,
    length: Option<usize>,
    upper_bound: Option<usize>,
    rules: &'static str,
}

impl SolveReport {
    fn text(&self) -> String {
        let mut text = format!("{}\n", self.status);
        if let (Some([row, col]), Some(turns)) = (self.start, &self.turns) {
            _ = write!(text, "start: {row},{col}\nturns: {turns}\n");
        }
        if let (Some(length), Some(bound)) = (self.length, self.upper_bound) {
            _ = write!(text, "length: {length}\nupper bound: {bound}\n");
        }
        text
    }
}

pub(super) fn solve(args: &SolveArgs) -> Result<(), Failed> {
    let deadline = clock::now().checked_add(args.time);
    let overrides = Overrides { rules: args.rules, level_only: true, ..args.reading.overrides() };
    let (origin, document) = input::open(&args.file, &overrides)?;
    let level = document.level();
    if level.is_match() {
        let refusal = Diagnostic::new(format!("there is no solver for a match under {} rules", level.rules))
            .help("`snakefield match` lets the computer play it, and `snakefield autopilot` plays one snake");
        return Err(origin.refuse(&refusal));
    }
    if level.ruleset().travels() {
        let refusal = Diagnostic::new("there is no solver for a trip")
            .help("`snakefield autopilot endless --seed N` plays the trip of a seed");
        return Err(origin.refuse(&refusal));
    }
    if level.ruleset().goal == Goal::Eat {
        let refusal = Diagnostic::new(format!("there is no solver for {} rules", level.rules))
            .help("`snakefield autopilot` plays them, and `--rules gate` or `--rules fill` solves the map");
        return Err(origin.refuse(&refusal));
    }
    let mut outputs = Outputs::beside_figures(&args.saving, &args.reading.order, Some(&origin))?;
    // What it finds is the solution to show.
    outputs.options.is_solution = false;
    outputs.check_document(&document)?;
    let threads = args.threads.unwrap_or_else(parallel::cores);
    let (report, run) = terminal::with_progress("Solving", |progress| {
        let effort = Effort { threads, deadline, progress, is_lavish: true };
        match level.ruleset().goal {
            Goal::CoverAll => Ok(solve_fill(level, &effort)),
            _ => solve_gate(level, &effort),
        }
    })
    .map_err(terminal::fail)?;

    let printed =
        if args.json { terminal::print_json(&report) } else { terminal::print(report.text()) };
    match run {
        _ if outputs.is_empty() => printed,
        Some(run) => {
            outputs.write_moment(Snapshot::at_end(run).map_err(terminal::fail)?).and(printed)
        }
        None => {
            terminal::note("warning: with no solution, nothing was written");
            printed
        }
    }
}

fn solve_fill(level: &Level, effort: &Effort<'_>) -> (SolveReport, Option<Run>) {
    let (status, solution) = match finish(puzzle::solve(level, effort)) {
        Verdict::Solved(solution) => ("solved", Some(solution)),
        Verdict::Unsolvable => ("unsolvable", None),
        Verdict::Unknown => ("unknown", None),
    };
    let start = solution.as_ref().map(|solution| solution.start).or(level.entry().cell());
    let turns = solution.as_ref().map(|solution| format::spell_turns(&solution.turns));
    let rules = level.rules.name();
    let report =
        SolveReport { status, start: start.map(cell_pair), turns, rules, ..SolveReport::default() };
    (report, solution.map(|solution| Run::solved(level, solution.start, solution.turns)))
}

fn solve_gate(
    level: &Arc<Level>,
    effort: &Effort<'_>,
) -> Result<(SolveReport, Option<Run>), RuleError> {
    let found = finish(route::longest(&Game::new(Arc::clone(level))?, effort));
    let report = SolveReport {
        status: if found.is_proved() { "solved" } else { "unknown" },
        start: level.entry().cell().map(cell_pair),
        turns: Some(spell_with_counts(&found.turns)),
        length: Some(found.length),
        upper_bound: Some(found.upper_bound),
        rules: level.rules.name(),
    };
    Ok((report, Some(Run::new(Arc::clone(level), found.turns))))
}

/// As `--turns` takes them, such as `D 3, R 6`.
fn spell_with_counts(turns: &[Turn]) -> String {
    turns.iter().map(Turn::to_string).collect::<Vec<String>>().join(", ")
}
