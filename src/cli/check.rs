//! `check`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;

use super::arguments::OrderArgs;
use super::input::{self, Origin};
use super::terminal::{self, Failed};
use crate::format::{self, Diagnostic, Overrides, Played};
use crate::rules::{Game, Goal, Outcome, Score};
use crate::text::counted;

#[derive(Debug, Args)]
pub(super) struct CheckArgs {
    /// Paths, names of levels, or codes
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Refuse a script in which a wall is hit, a turn is opposite to the one before, or the turns are miscounted
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    order: OrderArgs,
}

pub(super) fn check(args: &CheckArgs) -> Result<(), Failed> {
    args.files.iter().map(|file| check_one(file, args)).fold(Ok(()), Result::and)
}

fn play_strictly(origin: &Origin, overrides: &Overrides) -> Result<Played, Failed> {
    let bytes = origin.bytes(overrides).map_err(|error| origin.refuse(&error))?;
    let played = format::read_strictly(&bytes, overrides)
        .map_err(|errors| errors.iter().fold(Failed, |_, error| origin.refuse(error)))?;
    origin.warn(&played.document.warnings);
    Ok(played)
}

fn check_one(file: &Path, args: &CheckArgs) -> Result<(), Failed> {
    let origin = input::find(file)?;
    let play = if args.strict { play_strictly } else { Origin::play };
    let Played { document, game } = play(&origin, &args.order.overrides())?;
    let level = document.level();
    origin.warn(level.problem().map(Diagnostic::new).as_slice());
    let mut summary = format!("{}: ok, {} rules", origin.name(), level.rules);
    if level.is_match() {
        summary += &format!(", {} seats", level.seat_count());
    }
    if let Some(game) = game {
        summary += &format!("; its turns {}", describe(&game));
    }
    if let Some(solution) = &level.solution {
        let refuse = |cause: String| {
            origin.refuse(&Diagnostic::new(format!("the solution does not hold: {cause}")))
        };
        let mut game = Game::new(Arc::clone(level)).map_err(|error| refuse(error.to_string()))?;
        game.play(solution).map_err(|error| refuse(error.to_string()))?;
        game.stop();
        if game.head().is_none() {
            return Err(refuse("it has no `start`".to_owned()));
        }
        if level.ruleset().goal == Goal::CoverAll && game.outcome() != Some(Outcome::Filled) {
            return Err(refuse(format!("its moves {}", describe(&game))));
        }
        summary += &format!("; its solution's turns {}", describe(&game));
    }
    terminal::print(summary + "\n")
}

fn describe(game: &Game) -> String {
    let result = match game.ruleset().score {
        _ if game.is_match() => format!("last {}", counted(game.duration(), "tick")),
        Score::Points => match game.trip() {
            Some(trip) => format!(
                "finish {} and score {}",
                counted(trip.finished.len() as u64, "field"),
                game.score()
            ),
            None => format!("score {}", game.score()),
        },
        Score::Length => {
            format!("cover {} of {}", game.length(), counted(game.floor() as u64, "cell"))
        }
    };
    let winner =
        game.winning_seat().map(|seat| format!(" by seat {}", seat + 1)).unwrap_or_default();
    format!("{result} ({}{winner})", game.outcome().unwrap_or(Outcome::Stopped))
}
