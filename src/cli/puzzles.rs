//! `solve` and `generate`.

use std::time::Instant;

use serde::Serialize;

use super::arguments::{GenerateArgs, SolveArgs};
use super::output::Outputs;
use super::run::pair;
use super::terminal::{self, Failed};
use super::{input, parallel};
use crate::format::{self, Overrides};
use crate::progress::finish;
use crate::puzzle::{self, Effort, Grade, Recipe, Verdict};
use crate::replay::{Run, Snapshot};
use crate::rules::Rules;
use crate::store::fresh_seed;

#[derive(Serialize)]
struct SolveReport {
    status: &'static str,
    start: Option<[usize; 2]>,
    turns: Option<String>,
}

pub(super) fn solve(args: &SolveArgs) -> Result<(), Failed> {
    let deadline = Instant::now().checked_add(args.time);
    let as_fill = Overrides { rules: Some(Rules::Fill), level_only: true, ..Overrides::default() };
    let (origin, document) = input::open(&args.file, &as_fill)?;
    let outputs = Outputs::new(&args.saving, Some(&origin))?;
    let level = document.level();
    outputs.check_document(&document)?;
    let threads = args.threads.unwrap_or_else(parallel::cores);
    let verdict = terminal::with_progress("Solving", |progress| {
        finish(puzzle::solve(level, &Effort { threads, deadline, progress }))
    });

    let (status, solution) = match verdict {
        Verdict::Solved(solution) => ("solved", Some(solution)),
        Verdict::Unsolvable => ("unsolvable", None),
        Verdict::Unknown => ("unknown", None),
    };
    let start = solution.as_ref().map(|solution| solution.start).or(level.entry.cell());
    let turns = solution.as_ref().map(|solution| format::spell_turns(&solution.turns));
    let printed = match (args.json, start.zip(turns.clone())) {
        (true, _) => terminal::print_json(&SolveReport { status, start: start.map(pair), turns }),
        (false, Some((start, turns))) => {
            terminal::print(format!("{status}\nstart: {start}\nturns: {turns}\n"))
        }
        (false, None) => terminal::print(format!("{status}\n")),
    };
    match solution {
        _ if outputs.is_empty() => printed,
        Some(solution) => {
            let snapshot = Snapshot::at_end(Run::solved(level, solution.start, solution.turns))
                .map_err(terminal::fail)?;
            outputs.write(&outputs.moment(snapshot).map_err(terminal::fail)?, 1).and(printed)
        }
        None => {
            terminal::note("warning: with no solution, nothing was written");
            printed
        }
    }
}

pub(super) fn generate(args: &GenerateArgs) -> Result<(), Failed> {
    let &GenerateArgs { size, difficulty, seed, unbeatable } = args;
    let seed = seed.unwrap_or_else(fresh_seed);
    let recipe = Recipe {
        cols: size.cols,
        rows: size.rows,
        difficulty,
        seed,
        unbeatable,
        tiles: puzzle::TileSet::NONE,
    };
    let mut level = finish(puzzle::generate(&recipe)).map_err(terminal::fail)?;
    let flags = format!(
        "--size {}x{} --difficulty {} --seed {seed}",
        size.cols,
        size.rows,
        difficulty.name()
    );
    level.comments.push(&format!(
        " snakefield generate {flags}{}",
        if unbeatable { " --unbeatable" } else { "" }
    ));
    if let Some(Grade { effort, difficulty: graded }) =
        puzzle::grade(&level).filter(|_| !unbeatable)
    {
        level.extras.push("x-grade", &format!("{}, effort {effort:.1}", graded.name()));
        if graded != difficulty {
            terminal::note(format_args!(
                "warning: the nearest level found at this size is {}",
                graded.name()
            ));
        }
    }
    terminal::print(format::write_snake(&level, None).map_err(terminal::fail)?)
}
