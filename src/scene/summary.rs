//! A game in words and figures, for the window and for captions.

use super::match_words;
use crate::rules::{Blocker, Game, Level, Movement, Outcome, Score, SnakeView};
use crate::text::{grouped, printable};

pub(crate) fn title(level: &Level) -> String {
    if level.name.is_empty() { "Untitled".to_owned() } else { printable(&level.name) }
}

/// The percentage of the floor that is covered, rounded down so that 100 means all of it.
pub(crate) fn coverage(game: &Game) -> usize {
    game.snakes().map(SnakeView::length).sum::<usize>() * 100 / game.floor().max(1)
}

pub(crate) fn ending(game: &Game) -> String {
    let sentence = match game.outcome() {
        _ if game.is_match() => return match_words::ending(game),
        None => return format!("After step {}.", grouped(game.steps())),
        Some(Outcome::Filled) => "The snake filled the field!",
        Some(Outcome::SelfHit) => "The snake ran into itself.",
        Some(Outcome::Trapped) => "The snake is trapped.",
        Some(Outcome::Stopped | Outcome::Won | Outcome::Draw) => "The snake stopped here.",
        Some(Outcome::Crash) => {
            let blocker = game.collision().and_then(|direction| game.ahead(direction).err());
            return format!("The snake hit {}.", blocker.unwrap_or(Blocker::Wall).words());
        }
    };
    sentence.to_owned()
}

/// Each figure with its name, the one that the game is played for first.
pub(crate) fn figures(game: &Game) -> [(&'static str, String); 3] {
    if game.is_match() {
        return match_words::figures(game);
    }
    let length = ("Length", grouped(game.length() as u64));
    let covered = ("Covered", format!("{}%", coverage(game)));
    // A script's turns may go nowhere, or straight on, so neither of these is called "Turns".
    let route = match game.ruleset().movement {
        Movement::Step => ("Bends", grouped(game.turns_made().saturating_sub(1))),
        Movement::Slide => ("Moves", grouped(game.turns_made())),
    };
    match game.ruleset().score {
        Score::Points => {
            [("Score", grouped(game.score())), length, ("Steps", grouped(game.steps()))]
        }
        Score::Length => [covered, length, route],
    }
}

/// How many cells apart a ruler's numbers stand, when each needs `room` cells.
pub(crate) fn ruler_step(room: f32) -> usize {
    [1, 2, 5, 10, 20, 50, 100, 200, 500]
        .into_iter()
        .find(|&step| step as f32 >= room)
        .unwrap_or(1000)
}
