//! How a match ended, and how each of its snakes went out.

use super::{SeatNames, ending_among};
use crate::rules::{Blocker, Death, Game, Outcome, SnakeView};
use crate::text::{capitalised, grouped, tr, trc, trn};

pub(super) fn match_ending(game: &Game, names: SeatNames) -> String {
    let ticks = grouped(game.duration());
    let winner = match (game.outcome(), game.winning_seat()) {
        (None, _) => return tr!("After tick {ticks}.", ticks),
        (Some(Outcome::Draw), None) => None,
        (Some(_), None) => return tr!("The match was stopped after tick {ticks}.", ticks),
        (_, Some(seat)) => Some(capitalised(&names.of(seat))),
    };
    let living = game.snakes().filter(|snake| snake.is_alive());
    let points = living.clone().map(SnakeView::score).max().filter(|_| living.count() > 1);
    let result = match (winner, points) {
        (Some(name), Some(points)) => {
            return trn!("{name} won with {n} point.", "{name} won with {n} points.", points, name);
        }
        (None, Some(points)) => {
            return trn!("A draw with {n} point.", "A draw with {n} points.", points);
        }
        (Some(name), None) => tr!("{name} won.", name),
        (None, None) => tr!("A draw.").to_owned(),
    };
    format!("{result} {}", last_deaths(game, names))
}

/// Why the game ended, without the winner that [`ending_among`] would name.
pub(crate) fn reason_for_ending(game: &Game, names: SeatNames) -> String {
    let living = game.snakes().filter(|snake| snake.is_alive()).count();
    if game.is_match() && living <= 1 {
        last_deaths(game, names)
    } else {
        ending_among(game, names.without_you())
    }
}

/// A sentence for each snake that went out on the last tick, and one for all that met head on.
fn last_deaths(game: &Game, names: SeatNames) -> String {
    let snakes = game.snakes().filter(|snake| snake.has_just_died());
    let deaths = snakes.filter_map(|snake| Some((snake.death()?.0, snake.seat())));
    let (head_on, others): (Vec<_>, Vec<_>) =
        deaths.partition(|&(death, _)| death == Death::HeadOn);
    let has_you = (0..game.seat_count()).any(|seat| names.is_you(seat));
    if let [(Death::HitSnake(1), 0), (Death::HitSnake(0), 1)] = others[..]
        && game.seat_count() == 2
    {
        return if has_you {
            tr!("You ran into each other.")
        } else {
            tr!("They ran into each other.")
        }
        .to_owned();
    }
    let seats: Vec<usize> = head_on.into_iter().map(|(_, seat)| seat).collect();
    let meeting = match seats.len() {
        0 => None,
        count if count < game.seat_count() => {
            Some(tr!("{names} met head on.", names = names.without_you().of_several(&seats)))
        }
        _ if has_you => Some(trc!("you and the others", "You met head on.").to_owned()),
        _ => Some(tr!("They met head on.").to_owned()),
    };
    let sentences = others.into_iter().map(|(death, seat)| death_sentence(death, seat, names));
    meeting.map(|it| capitalised(&it)).into_iter().chain(sentences).collect::<Vec<_>>().join(" ")
}

pub(crate) fn death_sentence(death: Death, seat: usize, names: SeatNames) -> String {
    if names.is_you(seat) {
        return your_death(death, names);
    }
    let name = names.of(seat);
    capitalised(&match death {
        Death::Hit(blocker) => match blocker {
            Blocker::Wall => tr!("{name} hit a wall.", name),
            Blocker::Obstacle => tr!("{name} hit an obstacle.", name),
            Blocker::Railing => tr!("{name} hit a bridge's side.", name),
            Blocker::OneWay => tr!("{name} hit a one-way.", name),
            Blocker::Door => tr!("{name} hit a shut door.", name),
            Blocker::Exit => tr!("{name} hit the shut exit.", name),
            Blocker::Body => tr!("{name} ran into itself.", name),
        },
        Death::HitSnake(other) if names.is_you(other) => tr!("{name} ran into you.", name),
        Death::HitSnake(other) => tr!("{name} ran into {other}.", name, other = names.of(other)),
        Death::HeadOn => tr!("{name} met another head on.", name),
        Death::Forfeit => tr!("{name} forfeited.", name),
    })
}

fn your_death(death: Death, names: SeatNames) -> String {
    let words = match death {
        Death::Hit(blocker) => match blocker {
            Blocker::Wall => tr!("You hit a wall."),
            Blocker::Obstacle => tr!("You hit an obstacle."),
            Blocker::Railing => tr!("You hit a bridge's side."),
            Blocker::OneWay => tr!("You hit a one-way."),
            Blocker::Door => tr!("You hit a shut door."),
            Blocker::Exit => tr!("You hit the shut exit."),
            Blocker::Body => tr!("You ran into yourself."),
        },
        Death::HitSnake(other) => return tr!("You ran into {other}.", other = names.of(other)),
        Death::HeadOn => trc!("you and the others", "You met head on."),
        Death::Forfeit => tr!("You forfeited."),
    };
    words.to_owned()
}

/// What the snake in `seat` did, to stand under its name.
pub(crate) fn death_label(death: Death, seat: usize, names: SeatNames) -> String {
    let words = match death {
        Death::Hit(Blocker::Body) if names.is_you(seat) => tr!("Ran into yourself"),
        Death::Hit(blocker) => match blocker {
            Blocker::Wall => tr!("Hit a wall"),
            Blocker::Obstacle => tr!("Hit an obstacle"),
            Blocker::Railing => tr!("Hit a bridge's side"),
            Blocker::OneWay => tr!("Hit a one-way"),
            Blocker::Door => tr!("Hit a shut door"),
            Blocker::Exit => tr!("Hit the shut exit"),
            Blocker::Body => tr!("Ran into itself"),
        },
        Death::HitSnake(other) if names.is_you(other) => tr!("Ran into you"),
        Death::HitSnake(other) => return tr!("Ran into {other}", other = names.of(other)),
        Death::HeadOn => tr!("Met head on"),
        Death::Forfeit => tr!("Forfeited"),
    };
    words.to_owned()
}
