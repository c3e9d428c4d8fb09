//! `match`: the computer and programs play a tournament of games, and the figures are printed.

mod tally;
mod tournament;

use std::sync::Arc;

use super::arguments::MatchArgs;
use super::output::Outputs;
use super::terminal::{self, Failed};
use super::{input, parallel};
use crate::format::Overrides;
use crate::rules::{Game, Level};
use crate::seats::{Who, check_seats};
use tally::Tally;
use tournament::{GameResult, Tournament};

pub(super) fn play_games(args: &MatchArgs) -> Result<(), Failed> {
    args.saving.refuse_solution();
    let seats = Some(args.seats.len());
    // The tournament seeds each game itself, and under any rules seeds the computer.
    let overrides = Overrides { seats, seed: None, level_only: true, ..args.keys.overrides() };
    let (origin, document) = input::open(&args.level, &overrides)?;
    let level = Arc::unwrap_or_clone(document.into_run().level);
    check_seats(&args.seats, &level).map_err(|error| origin.refuse(&error))?;
    let outputs = Outputs::beside_figures(&args.saving, &args.keys.order, Some(&origin))?;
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
