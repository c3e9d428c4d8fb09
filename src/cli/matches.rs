//! `match`: the computer and programs play a tournament of games, and the figures are printed.

use std::fmt::Write;
use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use serde::Serialize;

use super::game_flags::{KeyArgs, PatienceArgs};
use super::misuse::wrong_usage;
use super::output::{Outputs, cannot_write};
use super::saving::SaveArgs;
use super::terminal::{self, Failed};
use super::values::{self, within};
use super::{input, parallel, replacing};
use crate::files::{Disk, Storage};
use crate::format::{Overrides, write_played};
use crate::progress::finish;
use crate::replay::{Recorder, Run, Snapshot};
use crate::rules::{Game, Level, Orders, Outcome, RuleError};
use crate::seats::{Patience, Player, Stalemate, Who, check_seats};
use crate::text::{counted, grouped, printable, shown_path};

#[derive(Debug, Args)]
#[command(mut_arg("seed", |seed| seed.help(
    "The first game's seed; each later game's is one more [default: the level's, or 0]"
)))]
#[command(mut_arg("solution", |it| it.hide(true)))]
pub(super) struct MatchArgs {
    /// A path, a level's name, or - for standard input
    level: PathBuf,
    /// Once for each seat: easy, medium, hard, bot:COMMAND or tron:COMMAND
    #[arg(long = "seat", value_name = "WHO", required = true, value_parser = values::machine)]
    seats: Vec<Who>,
    /// How many games to play; everyone moves on a seat after each
    #[arg(long, value_name = "N", default_value = "1", value_parser = within(1..=1_000_000))]
    games: usize,
    /// Save every game in this folder, as game-001.snake and so on, for `demo` to show
    #[arg(long, value_name = "DIR")]
    out_dir: Option<PathBuf>,
    /// Which game -o saves [default: 1]
    #[arg(long, value_name = "N", requires = "outputs", value_parser = within(1..=1_000_000))]
    game: Option<usize>,
    /// How many games are played at once [default: one for each core, or 1 with a program]
    #[arg(long, value_name = "N", value_parser = within(1..=256))]
    threads: Option<usize>,
    #[command(flatten)]
    patience: PatienceArgs,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    keys: KeyArgs,
    #[command(flatten)]
    saving: SaveArgs,
}

pub(super) fn play_games(args: &MatchArgs) -> Result<(), Failed> {
    args.saving.refuse_solution();
    let seats = Some(args.seats.len());
    // The tournament seeds each game itself, and under any rules seeds the computer.
    let overrides = Overrides { seats, seed: None, level_only: true, ..args.keys.overrides() };
    let (origin, document) = input::open(&args.level, &overrides)?;
    let level = Arc::unwrap_or_clone(document.into_run().level);
    check_seats(&args.seats, &level).map_err(|error| origin.refuse(&error))?;
    let saved = args.game.unwrap_or(1) - 1;
    if saved >= args.games {
        wrong_usage(&format!("there is no game {}, since --games is {}", saved + 1, args.games));
    }
    args.saving.refuse_without_output(args.saving.force && args.out_dir.is_none(), "--force");
    let saving = SaveArgs {
        force: args.saving.force && !args.saving.outputs.is_empty(),
        ..args.saving.clone()
    };
    let outputs = Outputs::beside_figures(&saving, &args.keys.reading.order, Some(&origin))?;
    let paths = game_paths(args)?;
    outputs.check_size(&Game::new(level.clone()).map_err(terminal::fail)?)?;

    // A program may keep files or use every core, so it is run only once at a time for each seat.
    let has_program = args.seats.iter().any(Who::is_program);
    let threads = args.threads.unwrap_or(if has_program { 1 } else { parallel::cores() });
    let tournament = Tournament {
        first_seed: args.keys.seed.or(level.classic.seed).unwrap_or(0),
        level: Level { solution: None, ..level },
        players: &args.seats,
        patience: args.patience.patience(),
    };
    let play = |number: usize| -> Result<GameResult, Failed> {
        let (mut result, recorder) = tournament.play(number).map_err(terminal::fail)?;
        if let Some(path) = paths.get(number) {
            let Run { level, scripts } = recorder.run();
            (write_played(&level, &scripts).and_then(|text| Disk.write(path, text.as_bytes())))
                .map_err(|error| cannot_write(path, &error))?;
            result.file = Some(shown_path(path));
        }
        result.record =
            (number == saved && !outputs.is_empty()).then(|| recorder.snapshot().into());
        Ok(result)
    };
    let games = parallel::map("Playing", args.games, threads, play);
    let mut games: Vec<GameResult> = games.into_iter().collect::<Result<_, _>>()?;

    let record = games[saved].record.take();
    let tally = Tally::of(&args.seats, games);
    let printed =
        if args.json { terminal::print_json(&tally) } else { terminal::print(tally.table()) };
    record.map_or(Ok(()), |end| outputs.write_moment(*end)).and(printed)
}

/// The file of each game, if they are all to be saved. A game may not repeat, so none is played
/// until it is known that each can be written.
fn game_paths(args: &MatchArgs) -> Result<Vec<PathBuf>, Failed> {
    let Some(folder) = &args.out_dir else { return Ok(Vec::new()) };
    let width = args.games.to_string().len().max(3);
    let path = |number: usize| folder.join(format!("game-{number:0width$}.snake"));
    let paths: Vec<PathBuf> = (1..=args.games).map(path).collect();
    for path in paths.iter().filter(|_| !args.saving.force) {
        replacing::check(path, || None).map_err(|error| cannot_write(path, &error))?;
    }
    std::fs::create_dir_all(folder).map_err(|error| cannot_write(folder, &error))?;
    Ok(paths)
}

/// All that the games share.
struct Tournament<'a> {
    level: Level,
    /// In the order of the flags, which is that of the first game's seats.
    players: &'a [Who],
    patience: Patience,
    first_seed: u64,
}

/// The lists are in the order of the flags.
#[derive(Serialize)]
struct GameResult {
    /// From 1.
    game: usize,
    seed: u64,
    ticks: u64,
    /// The place of the winner among the flags, from 1. A lone snake wins by filling the field.
    winner: Option<usize>,
    /// Whether it was cut off, since it would never have ended.
    stopped: bool,
    /// From 1.
    seats: Vec<usize>,
    scores: Vec<u64>,
    forfeits: Vec<bool>,
    file: Option<String>,
    /// Kept only for `-o`.
    #[serde(skip)]
    record: Option<Box<Snapshot>>,
}

/// A player at one game.
struct Entrant<'a> {
    who: &'a Who,
    seat: usize,
    /// `None` once it has forfeited.
    player: Option<Player>,
}

impl Tournament<'_> {
    /// `number` counts from 0.
    fn play(&self, number: usize) -> Result<(GameResult, Recorder), RuleError> {
        let seed = self.first_seed.wrapping_add(number as u64);
        let mut level = self.level.clone();
        if level.ruleset().has_food() {
            level.classic.seed = Some(seed);
        }
        let mut recorder = Recorder::new(Arc::new(level))?;
        let mut entrants: Vec<Entrant> = Vec::new();
        for (flag, who) in self.players.iter().enumerate() {
            let seat = (flag + number) % self.players.len();
            entrants.push(Entrant {
                who,
                seat,
                player: Player::new(who, seat, seed, self.patience),
            });
        }
        let stopped = play_out(&mut recorder, &mut entrants, number);
        recorder.stop();
        let game = recorder.game();
        let has_won = |entrant: &Entrant| {
            matches!(game.snake_at(entrant.seat).outcome(), Some(Outcome::Won | Outcome::Filled))
        };
        let result = GameResult {
            game: number + 1,
            seed,
            ticks: game.duration(),
            winner: entrants.iter().position(has_won).map(|flag| flag + 1),
            stopped,
            seats: entrants.iter().map(|entrant| entrant.seat + 1).collect(),
            scores: entrants.iter().map(|entrant| game.snake_at(entrant.seat).score()).collect(),
            forfeits: entrants.iter().map(|entrant| entrant.player.is_none()).collect(),
            file: None,
            record: None,
        };
        entrants.into_iter().filter_map(|it| it.player).for_each(|player| finish(player.leave()));
        Ok((result, recorder))
    }
}

/// Plays the game to its end, and returns whether it had to be cut off.
fn play_out(recorder: &mut Recorder, entrants: &mut [Entrant], number: usize) -> bool {
    let mut stalemate = Stalemate::default();
    while recorder.game().outcome().is_none() {
        if stalemate.is_reached(recorder.game()) {
            return true;
        }
        let orders = ask(recorder.game(), entrants, number);
        recorder.tick(orders);
    }
    false
}

/// Asks the players one after another, so that none has to think while another has the processor.
fn ask(game: &Game, entrants: &mut [Entrant], number: usize) -> Orders {
    let mut orders = Orders::default();
    for Entrant { who, seat, player } in entrants {
        let is_in_play = game.snake_at(*seat).outcome().is_none();
        match player.as_mut().filter(|_| is_in_play).map(|player| finish(player.choose(game))) {
            Some(Ok(direction)) => orders[*seat] = Some(direction),
            Some(Err(forfeit)) => {
                *player = None;
                terminal::note_over_bar(format_args!(
                    "game {}: {} in seat {} forfeits: {forfeit}",
                    number + 1,
                    who.label(),
                    *seat + 1
                ));
            }
            None => (),
        }
    }
    orders
}

/// The lists are in the order of the flags.
#[derive(Serialize)]
struct Tally {
    games: u64,
    players: Vec<String>,
    wins: Vec<u64>,
    forfeits: Vec<u64>,
    /// Games of several snakes that none of them won.
    draws: u64,
    /// Games that were cut off, since they would never have ended.
    stopped: u64,
    mean_score: Vec<f64>,
    results: Vec<GameResult>,
}

impl Tally {
    fn of(players: &[Who], games: Vec<GameResult>) -> Self {
        let totals = |figure: fn(&GameResult, usize) -> u64| -> Vec<u64> {
            let total = |flag: usize| games.iter().map(|game| figure(game, flag)).sum();
            (0..players.len()).map(total).collect()
        };
        let count = games.len() as u64;
        let wins = totals(|game, flag| (game.winner == Some(flag + 1)).into());
        let scores = totals(|game, flag| game.scores[flag]);
        Self {
            games: count,
            players: players.iter().map(|who| printable(&who.to_string())).collect(),
            forfeits: totals(|game, flag| game.forfeits[flag].into()),
            draws: if players.len() > 1 { count - wins.iter().sum::<u64>() } else { 0 },
            stopped: games.iter().filter(|game| game.stopped).count() as u64,
            mean_score: scores.into_iter().map(|score| score as f64 / count as f64).collect(),
            wins,
            results: games,
        }
    }

    /// The player comes last, where a long command cannot spoil the columns.
    fn table(&self) -> String {
        let mut text = String::new();
        for GameResult { file, winner, .. } in &self.results {
            let winner =
                winner.map(|flag| format!("won by player {flag}, {}", self.players[flag - 1]));
            let result = winner.as_deref().unwrap_or("no winner");
            file.iter().for_each(|file| _ = writeln!(text, "{file}: {result}"));
        }
        text += "   Wins  Forfeits  Mean score  Player\n";
        for (flag, player) in self.players.iter().enumerate() {
            let wins = grouped(self.wins[flag]);
            let forfeits = grouped(self.forfeits[flag]);
            _ = writeln!(
                text,
                "{wins:>7}  {forfeits:>8}  {:>10.1}  {player}",
                self.mean_score[flag]
            );
        }
        text += &counted(self.games, "game");
        if self.players.len() > 1 {
            _ = write!(text, ", {}", counted(self.draws, "draw"));
        }
        if self.stopped > 0 {
            _ = write!(text, ", {} stopped because nothing was happening", grouped(self.stopped));
        }
        text + ".\n"
    }
}
