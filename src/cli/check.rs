//! `check`.

use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;

use super::game_flags::ReadArgs;
use super::packs::{Input, Item};
use super::terminal::{self, Failed};
use crate::format::{Diagnostic, Played};
use crate::rules::{Game, Goal, Outcome, Score};
use crate::text::counted;

#[derive(Debug, Args)]
pub(super) struct CheckArgs {
    /// Paths, names of levels or packs, or codes
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Refuse a script in which a wall is hit, a turn is opposite to the one before, or the turns are miscounted
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    reading: ReadArgs,
}

pub(super) fn check(args: &CheckArgs) -> Result<(), Failed> {
    let overrides = args.reading.overrides();
    let check_all = |file: &PathBuf| {
        let items = Input::find(file, &overrides)?.items(&overrides)?;
        items.iter().map(|item| check_one(item, args)).fold(Ok(()), Result::and)
    };
    args.files.iter().map(check_all).fold(Ok(()), Result::and)
}

fn check_one(item: &Item, args: &CheckArgs) -> Result<(), Failed> {
    let Played { document, game } = if args.strict { item.play_strictly() } else { item.play() }?;
    let level = document.level();
    item.origin.warn(level.problem().map(|it| item.blame(Diagnostic::new(it))).as_slice());
    let mut summary = format!("{}: ok, {} rules", item.name(), level.rules);
    if level.is_match() {
        summary += &format!(", {} seats", level.seat_count());
    }
    if let Some(game) = game {
        summary += &format!("; its turns {}", describe(&game));
    }
    if let Some(solution) = &level.solution {
        let refuse = |cause: String| {
            item.refuse(Diagnostic::new(format!("the solution does not hold: {cause}")))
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
