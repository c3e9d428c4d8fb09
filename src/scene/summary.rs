//! A game in words and figures, for the window and for captions.

use super::SeatNames;
use super::seat_names::listed;
use crate::rules::{Blocker, Death, Game, Level, Movement, Outcome, Score, SnakeView, Trip};
use crate::text::{capitalised, counted, grouped, printable};

pub(crate) fn title(level: &Level) -> String {
    if level.name.is_empty() { "Untitled".to_owned() } else { printable(&level.name) }
}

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
        None => return format!("After step {}.", grouped(game.steps())),
        Some(Outcome::Filled) => "The snake filled the field!",
        Some(Outcome::SelfHit) => "The snake ran into itself.",
        Some(Outcome::OutOfTime) => "Time ran out.",
        Some(Outcome::Trapped) => "The snake is trapped.",
        Some(Outcome::Stopped | Outcome::Won | Outcome::Draw) => "The snake stopped here.",
        Some(Outcome::Crash) => {
            let blocker = game.collision().and_then(|direction| game.ahead(direction).err());
            return format!("The snake hit {}.", blocker.unwrap_or(Blocker::Wall).words());
        }
    };
    sentence.to_owned()
}

fn trip_ending(game: &Game, trip: &Trip) -> String {
    let field = grouped(trip.index as u64 + 1);
    match game.outcome() {
        None => format!("In field {field}."),
        Some(Outcome::SelfHit) => format!("Ran into itself in field {field}."),
        Some(Outcome::Trapped) => format!("Cut off from the exit in field {field}."),
        Some(Outcome::OutOfTime) => format!("Out of time in field {field}."),
        Some(_) if trip.finished.len() > trip.index => format!("Stopped after field {field}."),
        Some(_) => format!("Stopped in field {field}."),
    }
}

/// What a trip has finished, as in "9 fields, 8 of them perfect".
pub(crate) fn fields_words(game: &Game) -> String {
    let (finished, perfect) =
        game.trip().map_or((0, 0), |it| (it.finished.len(), it.perfect_fields()));
    let fields = counted(finished as u64, "field");
    match (finished, perfect) {
        (0, _) => "No field finished".to_owned(),
        (_, 0) => fields,
        (1, _) => "1 perfect field".to_owned(),
        _ if perfect == finished => format!("{fields}, all perfect"),
        _ => format!("{fields}, {} of them perfect", grouped(perfect as u64)),
    }
}

/// Each figure with its name, the one that the game is played for first.
pub(crate) fn figures(game: &Game) -> [(&'static str, String); 3] {
    if game.is_match() {
        return match_figures(game);
    }
    if let Some(trip) = game.trip() {
        let [fields, perfect] =
            [trip.finished.len(), trip.perfect_fields()].map(|it| grouped(it as u64));
        return [("Score", grouped(game.score())), ("Fields", fields), ("Perfect", perfect)];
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

/// What the snake in `seat` did, to follow its name.
pub(crate) fn death_words(death: Death, seat: usize, names: SeatNames) -> String {
    match death {
        Death::Hit(Blocker::Body) if names.is_you(seat) => "ran into yourself".to_owned(),
        Death::Hit(Blocker::Body) => "ran into itself".to_owned(),
        Death::Hit(blocker) => format!("hit {}", blocker.words()),
        Death::HitSnake(other) => format!("ran into {}", names.of(other)),
        Death::HeadOn => "met head on".to_owned(),
        Death::Forfeit => "forfeited".to_owned(),
    }
}

fn match_ending(game: &Game, names: SeatNames) -> String {
    let ticks = grouped(game.duration());
    let result = match (game.outcome(), game.winning_seat()) {
        (None, _) => return format!("After tick {ticks}."),
        (_, Some(seat)) => format!("{} won", capitalised(&names.of(seat))),
        (Some(Outcome::Draw), None) => "A draw".to_owned(),
        (Some(_), None) => return format!("The match was stopped after tick {ticks}."),
    };
    let living = game.snakes().filter(|snake| snake.is_alive());
    match living.clone().map(SnakeView::score).max() {
        Some(best) if living.count() > 1 => format!("{result} with {} points.", grouped(best)),
        _ => format!("{result}: {}.", last_deaths(game, game.winning_seat(), names)),
    }
}

/// Why the game ended, without the winner that [`ending`] would name.
pub(crate) fn reason_for_ending(game: &Game, names: SeatNames) -> String {
    let living = game.snakes().filter(|snake| snake.is_alive()).count();
    if game.is_match() && living <= 1 {
        format!("{}.", capitalised(&last_deaths(game, None, names)))
    } else {
        ending_among(game, names)
    }
}

/// A clause for each way that snakes went out on the last tick. The seat that was `just_named` is "it".
fn last_deaths(game: &Game, just_named: Option<usize>, names: SeatNames) -> String {
    let mut groups: Vec<(Death, Vec<usize>)> = Vec::new();
    for snake in game.snakes().filter(|snake| snake.has_just_died()) {
        let Some((death, _)) = snake.death() else { continue };
        match groups.iter_mut().find(|(known, _)| *known == death) {
            Some((_, seats)) => seats.push(snake.seat()),
            None => groups.push((death, vec![snake.seat()])),
        }
    }
    let has_you = |seats: &[usize]| seats.iter().any(|&seat| names.is_you(seat));
    let everyone = if has_you(&[0, 1, 2, 3]) { "you" } else { "they" };
    if let [(Death::HitSnake(1), _), (Death::HitSnake(0), _)] = groups[..]
        && game.seat_count() == 2
    {
        return format!("{everyone} ran into each other");
    }
    let clause = |(death, seats): &(Death, Vec<usize>)| {
        let who = match seats.len() {
            1 => names.of(seats[0]),
            count if count < game.seat_count() => names.of_several(seats),
            _ if *death == Death::HeadOn => everyone.to_owned(),
            2 => format!("{everyone} both"),
            _ => format!("{everyone} all"),
        };
        let what = match *death {
            Death::Hit(Blocker::Body) if seats.len() > 1 => {
                format!("ran into {}", if has_you(seats) { "yourselves" } else { "themselves" })
            }
            Death::HitSnake(seat) if groups.len() == 1 && just_named == Some(seat) => {
                "ran into it".to_owned()
            }
            death => death_words(death, seats[0], names),
        };
        format!("{who} {what}")
    };
    listed(&groups.iter().map(clause).collect::<Vec<_>>())
}

/// The points are each seat's in turn. In a duel, lengths would only say again who is alive.
fn match_figures(game: &Game) -> [(&'static str, String); 3] {
    let living = game.snakes().filter(|snake| snake.is_alive()).count();
    let alive = ("Alive", format!("{living} of {}", game.seat_count()));
    let ticks = ("Ticks", grouped(game.duration()));
    match game.ruleset().score {
        Score::Points => {
            let points: Vec<String> = game.snakes().map(|snake| grouped(snake.score())).collect();
            [("Points", points.join("–")), alive, ticks]
        }
        Score::Length => [alive, ("Covered", format!("{}%", coverage(game))), ticks],
    }
}

/// How many cells apart a ruler's numbers stand, when each needs `room` cells.
pub(crate) fn ruler_step(room: f32) -> usize {
    [1, 2, 5, 10, 20, 50, 100, 200, 500]
        .into_iter()
        .find(|&step| step as f32 >= room)
        .unwrap_or(1000)
}
