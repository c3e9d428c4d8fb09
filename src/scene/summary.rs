//! A game in words and figures, for the window and for captions.

use super::SeatNames;
use super::match_words::match_ending;
use crate::rules::{Blocker, Game, Movement, Outcome, Score, SnakeView, Trip};
use crate::text::{grouped, tr, trc, trn};

/// The percentage of the floor that is covered, rounded down so that 100 means all of it.
pub(crate) fn coverage(game: &Game) -> usize {
    game.snakes().map(SnakeView::length).sum::<usize>() * 100 / game.floor().max(1)
}

pub(crate) fn ending(game: &Game) -> String {
    ending_among(game, SeatNames::default())
}

/// As [`ending`], with these names for the snakes of a match.
pub(crate) fn ending_among(game: &Game, names: SeatNames) -> String {
    if let Some(trip) = game.trip() {
        return trip_ending(game, trip);
    }
    let sentence = match game.outcome() {
        _ if game.is_match() => return match_ending(game, names),
        None => return tr!("After step {number}.", number = grouped(game.steps())),
        Some(Outcome::Filled) => tr!("The snake filled the field!"),
        Some(Outcome::SelfHit) => tr!("The snake ran into itself."),
        Some(Outcome::OutOfTime) => tr!("Time ran out."),
        Some(Outcome::Trapped) => tr!("The snake is trapped."),
        Some(Outcome::Stopped | Outcome::Won | Outcome::Draw) => tr!("The snake stopped here."),
        Some(Outcome::Crash) => {
            let blocker = game.collision().and_then(|direction| game.ahead(direction).err());
            let blocker = blocker.unwrap_or(Blocker::Wall);
            match blocker {
                Blocker::Wall => tr!("The snake hit a wall."),
                Blocker::Obstacle => tr!("The snake hit an obstacle."),
                Blocker::Railing => tr!("The snake hit a bridge's side."),
                Blocker::OneWay => tr!("The snake hit a one-way."),
                Blocker::Door => tr!("The snake hit a shut door."),
                Blocker::Exit => tr!("The snake hit the shut exit."),
                Blocker::Body => tr!("The snake ran into itself."),
            }
        }
    };
    sentence.to_owned()
}

fn trip_ending(game: &Game, trip: &Trip) -> String {
    let field = grouped(trip.index as u64 + 1);
    match game.outcome() {
        None => tr!("In field {field}.", field),
        Some(Outcome::SelfHit) => tr!("Ran into itself in field {field}.", field),
        Some(Outcome::Trapped) => tr!("Cut off from the exit in field {field}.", field),
        Some(Outcome::OutOfTime) => tr!("Out of time in field {field}.", field),
        Some(_) if trip.finished.len() > trip.index => tr!("Stopped after field {field}.", field),
        Some(_) => tr!("Stopped in field {field}.", field),
    }
}

/// What a trip has finished, as in "9 fields, 8 of them perfect".
pub(crate) fn fields_words(game: &Game) -> String {
    let (finished, perfect) =
        game.trip().map_or((0, 0), |it| (it.finished.len(), it.perfect_fields()));
    match (finished, perfect) {
        (0, _) => tr!("No field finished").to_owned(),
        (_, 0) => trn!("{n} field", "{n} fields", finished),
        (1, _) => tr!("1 perfect field").to_owned(),
        _ if perfect == finished => {
            trn!("{n} field, all perfect", "{n} fields, all perfect", finished)
        }
        _ => trn!(
            "{n} field, {perfect} of them perfect",
            "{n} fields, {perfect} of them perfect",
            finished,
            perfect = grouped(perfect as u64)
        ),
    }
}

/// Such as "17 of 20 cells".
pub(crate) fn cells_of(length: usize, floor: usize) -> String {
    trn!("{length} of {n} cell", "{length} of {n} cells", floor, length = grouped(length as u64))
}

/// Each figure with its name, the one that the game is played for first.
pub(crate) fn figures(game: &Game) -> [(&'static str, String); 3] {
    if game.is_match() {
        return match_figures(game);
    }
    if let Some(trip) = game.trip() {
        let [fields, perfect] =
            [trip.finished.len(), trip.perfect_fields()].map(|it| grouped(it as u64));
        return [
            (tr!("Score"), grouped(game.score())),
            (tr!("Fields"), fields),
            (trc!("a count of fields", "Perfect"), perfect),
        ];
    }
    let length = (tr!("Length"), grouped(game.length() as u64));
    let covered = (tr!("Covered"), format!("{}%", coverage(game)));
    // A script's turns may go nowhere, or straight on, so neither of these is called "Turns".
    let route = match game.ruleset().movement {
        Movement::Step => (tr!("Bends"), grouped(game.turns_made().saturating_sub(1))),
        Movement::Slide => (tr!("Moves"), grouped(game.turns_made())),
    };
    match game.ruleset().score {
        Score::Points => {
            [(tr!("Score"), grouped(game.score())), length, (tr!("Steps"), grouped(game.steps()))]
        }
        Score::Length => [covered, length, route],
    }
}

/// The points are each seat's in turn. In a duel, lengths would only say again who is alive.
fn match_figures(game: &Game) -> [(&'static str, String); 3] {
    let living = game.snakes().filter(|snake| snake.is_alive()).count();
    let alive = (tr!("Alive"), tr!("{count} of {all}", count = living, all = game.seat_count()));
    let ticks = (tr!("Ticks"), grouped(game.duration()));
    match game.ruleset().score {
        Score::Points => {
            let points: Vec<String> = game.snakes().map(|snake| grouped(snake.score())).collect();
            [(tr!("Points"), points.join("–")), alive, ticks]
        }
        Score::Length => [alive, (tr!("Covered"), format!("{}%", coverage(game))), ticks],
    }
}

/// How many cells apart a ruler's numbers stand, when each needs `room` cells.
pub(crate) fn ruler_step(room: f32) -> usize {
    [1, 2, 5, 10, 20, 50, 100, 200, 500]
        .into_iter()
        .find(|&step| step as f32 >= room)
        .unwrap_or(1000)
}
