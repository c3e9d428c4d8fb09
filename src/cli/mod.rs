//! Arguments, streams and exit status.

mod arguments;
mod autopilot;
mod batch;
mod extras;
mod input;
mod interview;
mod levels;
mod output;
mod parallel;
mod puzzles;
mod run;
mod terminal;
mod values;
mod windowed;

use std::process::ExitCode;

use clap::Parser;

use arguments::{Arguments, Command};

/// The whole program. It is public only so that the binary can call it.
#[doc(hidden)]
pub fn main() -> ExitCode {
    let Arguments { file, command } = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(error) => return terminal::usage(&error),
    };
    let result = match command {
        None => windowed::open(file),
        Some(Command::Play(args)) => windowed::play(args),
        Some(Command::Demo(args)) => windowed::demo(args),
        Some(Command::Edit { file }) => windowed::edit(file),
        Some(Command::Run(args)) => run::run(&args),
        Some(Command::Check { files }) => levels::check(&files),
        Some(Command::Levels) => levels::list(),
        Some(Command::Solve(args)) => puzzles::solve(&args),
        Some(Command::Generate(args)) => puzzles::generate(&args),
        Some(Command::Autopilot(args)) => autopilot::play_games(&args),
        Some(Command::Completions { shell }) => terminal::print(extras::completions(shell)),
        Some(Command::Man) => extras::print_manual(),
        Some(Command::Extras { folder }) => extras::install(&folder),
    };
    if result.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
