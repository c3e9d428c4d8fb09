//! Arguments, streams and exit status.

mod arguments;
mod autopilot;
mod backup;
mod batch;
mod cases;
mod check;
mod compare;
#[cfg(windows)]
mod console;
mod extras;
mod game_flags;
mod generate;
mod input;
mod lists;
mod mark;
mod matches;
mod misuse;
mod output;
mod overview;
mod packs;
mod parallel;
mod play;
mod prompts;
mod replacing;
mod run;
mod saving;
mod share;
mod sheet;
mod solve;
mod terminal;
mod values;
mod windowed;

use std::process::ExitCode;

use clap::Parser;

use crate::process::EndPrograms;
use arguments::{Arguments, CliCommand};

/// The whole program. It is public only so that the binary can call it.
#[doc(hidden)]
pub fn main() -> ExitCode {
    // The shells of Windows leave `*.py` for the program to expand.
    let arguments = Arguments::try_parse_from(wild::args_os()).map_err(misuse::explained);
    #[cfg(windows)]
    console::attach(arguments.as_ref().map_or(true, Arguments::opens_window));
    let status = arguments.map_or_else(|error| terminal::usage(&error), run_command);
    crate::files::end_if_signalled();
    #[cfg(windows)]
    if status != ExitCode::SUCCESS {
        console::show_errors();
    }
    status
}

fn run_command(Arguments { file, reading, window, command }: Arguments) -> ExitCode {
    let _programs = EndPrograms;
    let result = match command {
        None => windowed::open(file, reading.overrides(), &window),
        Some(CliCommand::Play(args)) => windowed::play(args),
        Some(CliCommand::Demo(args)) => windowed::demo(args),
        Some(CliCommand::Edit { file, reading, window }) => {
            windowed::edit(file, &reading.overrides(), &window)
        }
        Some(CliCommand::Run(args)) => return run::run(&args).unwrap_or(ExitCode::FAILURE),
        Some(CliCommand::Check(args)) => check::check(&args),
        Some(CliCommand::Cases(args)) => cases::write_cases(&args),
        Some(CliCommand::Mark(args)) => mark::mark(&args),
        Some(CliCommand::Share(args)) => share::share(&args),
        Some(CliCommand::Sheet(args)) => sheet::write(&args),
        Some(CliCommand::Levels) => lists::levels(),
        Some(CliCommand::Records { json }) => lists::records(json),
        Some(CliCommand::Backup { file, force }) => backup::backup(&file, force),
        Some(CliCommand::Restore { file }) => backup::restore(&file),
        Some(CliCommand::Solve(args)) => solve::solve(&args),
        Some(CliCommand::Generate(args)) => generate::generate(&args),
        Some(CliCommand::Autopilot(args)) => autopilot::play_games(&args),
        Some(CliCommand::Match(args)) => matches::play_games(&args),
        Some(CliCommand::Completions { shell }) => terminal::print(extras::completions(shell)),
        Some(CliCommand::Man) => extras::print_manual(),
        Some(CliCommand::Extras { folder }) => extras::install(&folder),
    };
    if result.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
