//! The commands and their flags. The doc comments here are the text of `--help`.

use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Parser, Subcommand};

use super::cases::CasesArgs;
use super::check::CheckArgs;
use super::mark::MarkArgs;
use super::saving::SaveArgs;
use super::share::ShareArgs;
use super::sheet::SheetArgs;
use super::values::{self, Size, within};
use crate::export::Format;
use crate::format::{MAX_PACKED, SizeOrder};
use crate::rules::{Cell, GOALS, LENGTHS, MAX_FIELDS, Modes, Rules, TICKS_MS};
use crate::seats::Who;
use crate::solvers::puzzle::{Difficulty, TileSet};
use crate::store::Pace;
use crate::text::Language;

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

#[derive(Debug, Args)]
pub(super) struct WindowArgs {
    /// The language of the window, such as de [default: that of the settings, or the system's]
    #[arg(long, value_name = "CODE", value_parser = values::language)]
    pub(super) language: Option<Language>,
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

// For every command that reads a file.
#[derive(Debug, Args)]
pub(super) struct ReadArgs {
    /// Which level of a pack, counted from 1
    #[arg(long = "level", value_name = "N", value_parser = within(1..=MAX_PACKED))]
    pub(super) packed_level: Option<usize>,
    #[command(flatten)]
    pub(super) order: OrderArgs,
}

// For every command that reads or writes a numeric script.
#[derive(Debug, Args)]
pub(super) struct OrderArgs {
    /// What a numeric script starts with: rows,columns or columns,rows [default: rows,columns]
    #[arg(long, value_name = "ORDER", value_parser = values::size_order)]
    pub(super) size_order: Option<SizeOrder>,
}

// Flags that take the place of a file's keys.
#[derive(Debug, Args)]
pub(super) struct KeyArgs {
    /// Play by other rules: gate, classic, fill, duel or endless
    #[arg(long, value_parser = values::rules)]
    pub(super) rules: Option<Rules>,
    /// Decides where classic food falls, or which fields a trip has
    #[arg(long, value_name = "N", value_parser = values::whole)]
    pub(super) seed: Option<u64>,
    /// Milliseconds a step
    #[arg(long, value_name = "MS", value_parser = within(TICKS_MS))]
    pub(super) tick: Option<usize>,
    /// The first cell, on a level with no gate or start of its own
    #[arg(long, value_name = "ROW,COL", value_parser = values::cell)]
    pub(super) start: Option<Cell>,
    /// Join the open edges of a classic level
    #[arg(long)]
    pub(super) wrap: bool,
    /// Classic modes, with commas: peaceful, boulders, portal-fruit, twin, golden, speed-up; or none
    #[arg(long, value_name = "LIST", value_parser = values::modes)]
    pub(super) modes: Option<Modes>,
    /// The points that win a classic match
    #[arg(long, value_name = "POINTS", value_parser = within(GOALS))]
    pub(super) goal: Option<usize>,
    #[command(flatten)]
    pub(super) reading: ReadArgs,
}

// Flags that take the place of a file's turns.
#[derive(Clone, Debug, Args)]
pub(super) struct TurnArgs {
    /// Turns to play in place of the file's, such as 'D 3, R 6'
    #[arg(long, value_name = "T")]
    pub(super) turns: Option<String>,
    /// The same for seat 2 of a match
    #[arg(long, value_name = "T")]
    pub(super) turns_2: Option<String>,
    /// The same for seat 3
    #[arg(long, value_name = "T")]
    pub(super) turns_3: Option<String>,
    /// The same for seat 4
    #[arg(long, value_name = "T")]
    pub(super) turns_4: Option<String>,
}

// How long a move may take.
#[derive(Debug, Args)]
pub(super) struct PatienceArgs {
    /// The most that the computer thinks about a move [default: 20]
    #[arg(long, value_name = "MS", value_parser = within(1..=60_000))]
    pub(super) move_time: Option<usize>,
    /// A program that takes longer forfeits; its first move has 5 s more [default: 1000]
    #[arg(long, value_name = "MS", value_parser = within(1..=86_400_000))]
    pub(super) timeout: Option<usize>,
}

#[derive(Debug, Args)]
pub(super) struct PlayArgs {
    /// A path, a name from `snakefield levels`, or `endless` [default: the journey's next level, or one that suits the flags]
    pub(super) level: Option<PathBuf>,
    /// Under gate rules: `think`, a step at a time with undo, or `rush`, against the clock [default: as you last chose]
    #[arg(long, value_parser = values::pace)]
    pub(super) pace: Option<Pace>,
    /// Once for each seat: arrows, wasd, ijkl, keypad, pad1 to pad4, easy, medium, hard, bot:COMMAND or tron:COMMAND [default: arrows, and medium in the rest]
    #[arg(long = "seat", value_name = "WHO")]
    pub(super) seats: Vec<Who>,
    #[command(flatten)]
    pub(super) patience: PatienceArgs,
    #[command(flatten)]
    pub(super) keys: KeyArgs,
    #[command(flatten)]
    pub(super) saving: SaveArgs,
}

#[derive(Debug, Args)]
#[command(
    mut_arg("present", |it| it.help_heading(None).help("Open in the presenter view, which can be read from the back of a room")),
    mut_arg("speed", |it| it.help_heading(None).help("A multiple of the level's own speed, or `instant` [default: 1]"))
)]
pub(super) struct DemoArgs {
    /// A script, a run, a picture with a run inside, or a level with a solution
    pub(super) file: PathBuf,
    /// More of them, to show in turn
    #[arg(value_name = "FILE")]
    pub(super) more_files: Vec<PathBuf>,
    /// Wait at the start of each, to go on by steps or by turns
    #[arg(long)]
    pub(super) paused: bool,
    #[command(flatten)]
    pub(super) turns: TurnArgs,
    /// Start again at the end
    #[arg(long = "loop", conflicts_with = "exit")]
    pub(super) looping: bool,
    /// Close the window at the end
    #[arg(long)]
    pub(super) exit: bool,
    #[command(flatten)]
    pub(super) keys: KeyArgs,
    #[command(flatten)]
    pub(super) saving: SaveArgs,
}

#[derive(Debug, Args)]
pub(super) struct RunArgs {
    /// A path, a level's name, or - for standard input, which is the default
    #[arg(value_name = "FILE")]
    pub(super) files: Vec<PathBuf>,
    #[command(flatten)]
    pub(super) turns: TurnArgs,
    /// Print the result as JSON
    #[arg(long)]
    pub(super) json: bool,
    /// Add each snake's cells to the JSON, from head to tail
    #[arg(long, requires = "json")]
    pub(super) body: bool,
    /// Find the map in a program's output, or - for standard input, and tell how it differs
    #[arg(long, value_name = "OUTPUT", conflicts_with = "out_dir")]
    pub(super) compare: Option<PathBuf>,
    /// Export every FILE into this folder, several at once, and print the paths written
    #[arg(long, value_name = "DIR", conflicts_with_all = ["outputs", "json"], requires = "files")]
    pub(super) out_dir: Option<PathBuf>,
    /// The format for --out-dir: png, svg, pdf, gif, mp4, webm, txt, snake or in [default: png]
    #[arg(long, requires = "out_dir", value_parser = values::format)]
    pub(super) format: Option<Format>,
    #[command(flatten)]
    pub(super) keys: KeyArgs,
    #[command(flatten)]
    pub(super) saving: SaveArgs,
}

#[derive(Debug, Args)]
pub(super) struct SolveArgs {
    /// A path, a level's name, or - for standard input
    pub(super) file: PathBuf,
    /// Solve by other rules: gate or fill [default: the level's own]
    #[arg(long, value_parser = values::rules)]
    pub(super) rules: Option<Rules>,
    /// Give up after this long, with the status `unknown`
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = values::seconds)]
    pub(super) time: Duration,
    /// How many threads search a fill level [default: one for each core]
    #[arg(long, value_name = "N", value_parser = within(1..=256))]
    pub(super) threads: Option<usize>,
    /// Print the result as JSON
    #[arg(long)]
    pub(super) json: bool,
    #[command(flatten)]
    pub(super) reading: ReadArgs,
    #[command(flatten)]
    pub(super) saving: SaveArgs,
}

#[derive(Debug, Args)]
pub(super) struct GenerateArgs {
    /// Floor cells, without the outer wall
    #[arg(long, value_name = "COLSxROWS", default_value = "8x8", value_parser = values::size)]
    pub(super) size: Size,
    /// easy, medium or hard
    #[arg(long, default_value = "medium", value_parser = values::difficulty)]
    pub(super) difficulty: Difficulty,
    /// The same seed gives the same level [default: a new one]
    #[arg(long, value_name = "N", value_parser = values::whole)]
    pub(super) seed: Option<u64>,
    /// Make a level that looks fair, and is proved to have no solution
    #[arg(long)]
    pub(super) unbeatable: bool,
    /// Any of portals, bridges, one-ways, keys and exit, with commas, or all [default with no list: the seed picks]
    #[arg(long, value_name = "LIST", value_parser = values::tiles)]
    pub(super) tiles: Option<Option<TileSet>>,
}

#[derive(Debug, Args)]
#[command(mut_arg("solution", |it| it.hide(true)))]
pub(super) struct AutopilotArgs {
    /// A path, a name from `snakefield levels`, or `endless` [default: classic]
    pub(super) level: Option<PathBuf>,
    /// Play on an open field of this many floor cells
    #[arg(long, value_name = "COLSxROWS", conflicts_with = "level", value_parser = values::size)]
    pub(super) size: Option<Size>,
    /// The snake's starting length [default: the level's, or 3]
    #[arg(long, value_name = "N", value_parser = within(LENGTHS))]
    pub(super) length: Option<usize>,
    /// Classic modes, with commas: peaceful, golden, speed-up; or none
    #[arg(long, value_name = "LIST", value_parser = values::modes)]
    pub(super) modes: Option<Modes>,
    /// For `endless`: stop after this many fields [default: 9]
    #[arg(long, value_name = "N", requires = "level", conflicts_with_all = ["length", "modes", "games"], value_parser = within(1..=MAX_FIELDS))]
    pub(super) fields: Option<usize>,
    /// How many games to play, on all cores
    #[arg(long, value_name = "N", default_value = "1", value_parser = within(1..=1_000_000))]
    pub(super) games: usize,
    /// The first game's seed; each later game's is one more [default: the level's, or 0]
    #[arg(long, value_name = "N", value_parser = values::whole)]
    pub(super) seed: Option<u64>,
    /// Print the result as JSON
    #[arg(long)]
    pub(super) json: bool,
    #[command(flatten)]
    pub(super) reading: ReadArgs,
    #[command(flatten)]
    pub(super) saving: SaveArgs,
}

#[derive(Debug, Args)]
#[command(mut_arg("seed", |seed| seed.help(
    "The first game's seed; each later game's is one more [default: the level's, or 0]"
)))]
#[command(mut_arg("solution", |it| it.hide(true)))]
pub(super) struct MatchArgs {
    /// A path, a level's name, or - for standard input
    pub(super) level: PathBuf,
    /// Once for each seat: easy, medium, hard, bot:COMMAND or tron:COMMAND
    #[arg(long = "seat", value_name = "WHO", required = true, value_parser = values::machine)]
    pub(super) seats: Vec<Who>,
    /// How many games to play; everyone moves on a seat after each
    #[arg(long, value_name = "N", default_value = "1", value_parser = within(1..=1_000_000))]
    pub(super) games: usize,
    /// Save every game in this folder, as game-001.snake and so on, for `demo` to show
    #[arg(long, value_name = "DIR")]
    pub(super) out_dir: Option<PathBuf>,
    /// Which game -o saves [default: 1]
    #[arg(long, value_name = "N", requires = "outputs", value_parser = within(1..=1_000_000))]
    pub(super) game: Option<usize>,
    /// How many games are played at once [default: one for each core, or 1 with a program]
    #[arg(long, value_name = "N", value_parser = within(1..=256))]
    pub(super) threads: Option<usize>,
    #[command(flatten)]
    pub(super) patience: PatienceArgs,
    /// Print the result as JSON
    #[arg(long)]
    pub(super) json: bool,
    #[command(flatten)]
    pub(super) keys: KeyArgs,
    #[command(flatten)]
    pub(super) saving: SaveArgs,
}
