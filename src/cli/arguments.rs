//! The commands, with their examples. The doc comments here are the text of `--help`.

use std::path::PathBuf;

use clap::{Parser, Subcommand};

use super::autopilot::AutopilotArgs;
use super::cases::CasesArgs;
use super::check::CheckArgs;
use super::game_flags::ReadArgs;
use super::generate::GenerateArgs;
use super::mark::MarkArgs;
use super::matches::MatchArgs;
use super::play::PlayArgs;
use super::run::RunArgs;
use super::share::ShareArgs;
use super::sheet::SheetArgs;
use super::solve::SolveArgs;
use super::windowed::{DemoArgs, WindowArgs};

/// A snake game with scripted runs, puzzles and pictures of the final field
#[derive(Debug, Parser)]
#[command(
    name = "snakefield",
    version,
    args_conflicts_with_subcommands = true,
    help_template = super::overview::help_template(),
    after_help = "\
Examples:
  snakefield                               open the menu
  snakefield boulder-garden                play a level
  snakefield demo garden-walk              show a scripted run
  snakefield run script.txt -o field.png   print its final map, and save a picture
  snakefield help run                      list the flags of a command

Exit status: 0 for a game played, however it ended; 1 for bad input, a failed write or no
display; 2 for wrong usage; 3 if `run --compare` finds a difference."
)]
pub(super) struct Arguments {
    /// A level to play or a run to show: a path, a name from `snakefield levels`, or a code
    pub(super) file: Option<PathBuf>,
    #[command(flatten)]
    pub(super) reading: ReadArgs,
    #[command(flatten)]
    pub(super) window: WindowArgs,
    #[command(subcommand)]
    pub(super) command: Option<CliCommand>,
}

#[cfg(windows)]
impl Arguments {
    pub(super) fn opens_window(&self) -> bool {
        use CliCommand::{Demo, Edit, Play};
        matches!(self.command, None | Some(Play(_) | Demo(_) | Edit { .. }))
    }
}

// Stating the flags of every command would take longer than a small `run` does, so that is
// deferred. A doc comment on a struct of flags would then replace its command's description.
#[derive(Debug, Subcommand)]
#[command(defer = true)]
pub(super) enum CliCommand {
    /// Play a level or a match in the window, and print the map of each game
    #[command(after_help = "\
Examples:
  snakefield play endless
  snakefield play boulder-garden --pace think
  snakefield play classic --tick 100 --seed 7 -o game.gif
  snakefield play classic --modes portal-fruit,golden
  snakefield play --seat arrows --seat wasd
  snakefield play open-circuit --seat 'bot:python3 bot.py' --seat hard")]
    Play(PlayArgs),
    /// Show a run in the window, and then its final map
    #[command(after_help = "\
Examples:
  snakefield demo garden-walk --loop
  snakefield demo script.txt --speed 4 --exit -o field.png")]
    Demo(DemoArgs),
    /// Play a run with no window, and print its final map
    #[command(after_help = "\
Examples:
  snakefield run script.txt
  snakefield run front-lawn --turns 'R 3, D 2' --json
  snakefield run garden-walk --caption --theme paper -o walk.svg -o walk.gif
  ./student < script.txt | snakefield run script.txt --compare - -o wrong.png
  snakefield run a.txt b.txt --out-dir pictures --format png")]
    Run(RunArgs),
    /// Draw many levels or runs side by side, in one picture or on pages to print
    #[command(after_help = "\
Examples:
  snakefield sheet overhand slip-knot half-hitch --theme print -o puzzles.svg
  snakefield sheet overhand slip-knot half-hitch --solution --title Answers -o answers.png
  snakefield sheet cases/*.txt --title 'Week 3' --rulers --answers -o worksheet.pdf")]
    Sheet(SheetArgs),
    /// Validate levels, and replay their solutions
    #[command(after_help = "\
Examples:
  snakefield check my-level.snake script.txt
  snakefield check --strict cases/*.txt")]
    Check(CheckArgs),
    /// Write inputs for the programming exercise, each with its map
    #[command(after_help = "Examples:\n  snakefield cases --count 12 --seed 1 --out-dir cases")]
    Cases(CasesArgs),
    /// Give every case to every student's program, and print their marks
    #[command(after_help = "\
Examples:
  snakefield mark cases --run 'python3 {}' handins/*.py -o marks.csv
  snakefield mark cases --run 'java -cp {} Snake' handins/* --timeout 10

Hand-ins run with your rights, and can read or change any file that you can.")]
    Mark(MarkArgs),
    /// Print a code that holds a level, a run or a pack, and opens wherever a file does
    #[command(after_help = "\
Examples:
  snakefield share my-level.snake
  snakefield share script.txt --base https://example.org/snakefield/")]
    Share(ShareArgs),
    /// List the built-in levels and your own
    #[command(after_help = "Examples:\n  snakefield levels | grep classic")]
    Levels,
    /// List your best on each level, with the file that replays it
    #[command(after_help = "Examples:\n  snakefield records\n  snakefield records --json")]
    Records {
        /// Print them as a JSON list
        #[arg(long)]
        json: bool,
    },
    /// Write your bests, levels, themes and settings into one zip file
    #[command(after_help = "Examples:\n  snakefield backup progress.zip")]
    Backup {
        /// The zip file to write
        file: PathBuf,
        /// Replace a file that holds something else
        #[arg(long)]
        force: bool,
    },
    /// Merge a backup into what you have, deleting nothing
    #[command(after_help = "Examples:\n  snakefield restore progress.zip")]
    Restore {
        /// A backup, from this program or from the browser version
        file: PathBuf,
    },
    /// Solve a fill level, or find the longest route under gate rules
    #[command(after_help = "\
Examples:
  snakefield solve puzzle.snake -o solution.png
  snakefield solve front-lawn
  snakefield solve board.coil --time 10 --threads 1 --json")]
    Solve(SolveArgs),
    /// Print a new fill level
    #[command(after_help = "\
Examples:
  snakefield generate --size 10x8 --difficulty hard > puzzle.snake
  snakefield generate --unbeatable --seed 3")]
    Generate(GenerateArgs),
    /// Open the level editor
    #[command(after_help = "\
Examples:
  snakefield edit new-level.snake
  snakefield edit boulder-garden")]
    Edit {
        /// Any level or run, or a `.snake` file that is yet to be made
        file: Option<PathBuf>,
        #[command(flatten)]
        reading: ReadArgs,
        #[command(flatten)]
        window: WindowArgs,
    },
    /// Let the computer play classic games or a trip of Endless, with no window
    #[command(after_help = "\
Examples:
  snakefield autopilot --size 30x30 --length 1 --games 100
  snakefield autopilot orchard -o orchard.gif
  snakefield autopilot endless --seed 7 --fields 16 -o trip.png")]
    Autopilot(AutopilotArgs),
    /// Let the computer and your own programs play each other, with no window
    #[command(after_help = "\
Examples:
  snakefield match open-circuit --seat hard --seat medium --games 10
  snakefield match open-circuit --seat 'bot:python3 bot.py' --seat easy -o first.gif
  snakefield match orchard --seat 'bot:python3 bot.py' --games 100 --json --out-dir games")]
    Match(MatchArgs),
    /// Print completions for a shell
    #[command(after_help = "Examples:\n  source <(snakefield completions bash)")]
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    #[command(after_help = "Examples:\n  snakefield man | man -l -")]
    Man,
    /// Write the desktop entry, icon, manual page and completions into a `share` folder
    #[command(after_help = "Examples:\n  snakefield extras ~/.local/share")]
    Extras {
        /// Such as ~/.local/share or /usr/local/share
        folder: PathBuf,
    },
}
