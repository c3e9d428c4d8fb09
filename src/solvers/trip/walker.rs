//! Tries a field as someone would who makes no plan, and sees only two steps ahead.

use crate::rules::{Direction, Game, Phase, SplitMix64};

const WALKS: usize = 8;
const MOST_LOST: usize = 1;
/// It turns for no reason at one step in so many.
const RESTLESS: usize = 4;

/// Whether nearly all such walks get out of the first field of `game`.
pub(super) fn is_forgiving(game: &Game, random: &mut SplitMix64) -> bool {
    (0..WALKS).filter(|_| !gets_out(game.clone(), random)).nth(MOST_LOST).is_none()
}

/// Whether a snake that nobody steers comes to a stop with all of its lives.
pub(super) fn is_safe_unsteered(mut game: Game) -> bool {
    let mut way = game.trip().map_or(game.heading(), |trip| trip.leg().inward);
    while game.can_step(way) {
        if !is_safe(&game, way, 0) {
            return false;
        }
        game.step(way);
        way = game.heading();
    }
    true
}

/// It wanders until the exit opens, and then takes the shortest way there.
fn gets_out(mut game: Game, random: &mut SplitMix64) -> bool {
    loop {
        if game.trip().and_then(|trip| game.way_to(trip.leg().exit)).is_some() {
            return true;
        }
        let side = 1 + 2 * random.below(2);
        let quarters =
            if random.below(RESTLESS) == 0 { [side, 0, 4 - side] } else { [0, side, 4 - side] };
        let ways = quarters.map(|quarters| game.heading().turned(quarters));
        let Some(way) = ways.into_iter().find(|&way| is_safe(&game, way, 1)) else { return false };
        game.step(way);
    }
}

/// Whether the snake of a trip can step this `way`, and so many `more` times, and lose no life.
pub(crate) fn is_safe(game: &Game, way: Direction, more: usize) -> bool {
    let Some(before) = game.trip().filter(|_| game.can_step(way)) else { return false };
    let mut next = game.clone();
    next.step(way);
    next.trip().is_some_and(|after| {
        let goes_on = || next.open_ways().any(|way| is_safe(&next, way, more - 1));
        after.lives() == before.lives() && (more == 0 || after.phase == Phase::Leaving || goes_on())
    })
}
