//! `match`: the computer and programs play a tournament of games, and the figures are printed.

use std::fmt::Write;
use std::sync::Arc;

use serde::Serialize;

use super::arguments::MatchArgs;
use super::output::Outputs;
use super::terminal::{self, Failed};
use super::{input, parallel};
use crate::format::Overrides;
use crate::progress::finish;
use crate::replay::{Recorder, Snapshot};
use crate::rules::{Game, Level, Orders, Outcome, RuleError};
use crate::seats::{Patience, Player, Stalemate, Who, check_seats};
use crate::text::{counted, grouped, printable};

pub(super) fn play_games(args: &MatchArgs) -> Result<(), Failed> {
    args.saving.refuse_solution();
    let seats = Some(args.seats.len());
    // The tournament seeds each game itself, and under any rules seeds the computer.
    let overrides = Overrides { seats, seed: None, level_only: true, ..args.keys.overrides() };
    let (origin, document) = input::open(&args.level, &overrides)?;
    let level = Arc::unwrap_or_clone(document.into_run().level);
    check_seats(&args.seats, &level).map_err(|error| origin.refuse(&error))?;
    let outputs = Outputs::beside_figures(&args.saving, &args.keys.reading.order, Some(&origin))?;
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
    let games = parallel::map("Playing", args.games, threads, |number| {
        tournament.play(number, number == 0 && !outputs.is_empty())
    });
    let mut games: Vec<GameResult> =
        games.into_iter().collect::<Result<_, _>>().map_err(terminal::fail)?;

    let tally = Tally::of(&args.seats, &games);
    let printed =
        if args.json { terminal::print_json(&tally) } else { terminal::print(tally.table()) };
    let record = games.first_mut().and_then(|game| game.record.take());
    record.map_or(Ok(()), |end| outputs.write_moment(*end)).and(printed)
}

/// All that the games share.
struct Tournament<'a> {
    level: Level,
    /// In the order of the flags, which is that of the first game's seats.
    players: &'a [Who],
    patience: Patience,
    first_seed: u64,
}

/// How one game went for one player.
struct Placing {
    /// A lone snake wins by filling the field.
    has_won: bool,
    has_forfeited: bool,
    score: u64,
}

struct GameResult {
    /// In the order of the flags.
    placings: Vec<Placing>,
    is_stalemate: bool,
    /// Kept only if it is to be saved.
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
    fn play(&self, number: usize, keep: bool) -> Result<GameResult, RuleError> {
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
        let is_stalemate = play_out(&mut recorder, &mut entrants, number);
        recorder.stop();
        Ok(GameResult {
            placings: entrants.into_iter().map(|entrant| entrant.leave(recorder.game())).collect(),
            is_stalemate,
            record: keep.then(|| Box::new(recorder.snapshot())),
        })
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

impl Entrant<'_> {
    fn leave(self, game: &Game) -> Placing {
        let snake = game.snake_at(self.seat);
        let placing = Placing {
            has_won: matches!(snake.outcome(), Some(Outcome::Won | Outcome::Filled)),
            has_forfeited: self.player.is_none(),
            score: snake.score(),
        };
        if let Some(player) = self.player {
            finish(player.leave());
        }
        placing
    }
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
}

impl Tally {
    fn of(players: &[Who], games: &[GameResult]) -> Self {
        let totals = |figure: fn(&Placing) -> u64| -> Vec<u64> {
            let total = |flag: usize| games.iter().map(|game| figure(&game.placings[flag])).sum();
            (0..players.len()).map(total).collect()
        };
        let count = games.len() as u64;
        let wins = totals(|placing| placing.has_won.into());
        let scores = totals(|placing| placing.score);
        Self {
            games: count,
            players: players.iter().map(|who| printable(&who.to_string())).collect(),
            forfeits: totals(|placing| placing.has_forfeited.into()),
            draws: if players.len() > 1 { count - wins.iter().sum::<u64>() } else { 0 },
            stopped: games.iter().filter(|game| game.is_stalemate).count() as u64,
            mean_score: scores.into_iter().map(|score| score as f64 / count as f64).collect(),
            wins,
        }
    }

    /// The player comes last, where a long command cannot spoil the columns.
    fn table(&self) -> String {
        let mut text = "   Wins  Forfeits  Mean score  Player\n".to_owned();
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
