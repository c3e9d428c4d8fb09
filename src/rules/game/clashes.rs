//! Which steps of a tick another snake is in the way of. The order of the seats plays no part.

use super::phases::{Action, Proposal};
use crate::rules::snake::Snake;
use crate::rules::world::World;
use crate::rules::{Blocker, Death, Hit, MAX_SEATS};

/// Turns each step that another snake is in the way of into a hit. `actions` come in the order of
/// their seats, and go out in the order in which to carry them out.
pub(super) fn resolve(world: &World, snakes: &[Snake], actions: &mut [Action]) {
    loop {
        // Nearly every tick has none, and making the list would be half of its time.
        if (0..actions.len()).all(|seat| clash(world, snakes, actions, seat).is_none()) {
            break;
        }
        let clashes: [Option<Death>; MAX_SEATS] =
            std::array::from_fn(|seat| clash(world, snakes, actions, seat));
        for (action, clash) in actions.iter_mut().zip(clashes).filter(|(_, it)| it.is_some()) {
            *action = Action { proposal: Proposal::RunInto(Blocker::Body), clash, ..*action };
        }
        // A snake that is only stopped keeps its tail where it is, which may stop another in turn.
        if world.ruleset.body_hit == Hit::Kills {
            break;
        }
    }
    // Meals draw on chance one after another, so the cells order them, and not the seats.
    actions.sort_by_key(|action| match action.proposal {
        Proposal::Enter { to, .. } => Some(to.index),
        _ => None,
    });
}

/// What the step of `seat` runs into, if all do as they propose.
fn clash(world: &World, snakes: &[Snake], actions: &[Action], seat: usize) -> Option<Death> {
    let Proposal::Enter { from, to, .. } = actions.get(seat)?.proposal else { return None };
    let others = || (0..snakes.len()).filter(|&other| other != seat);
    let meets = |other: usize| {
        let Proposal::Enter { from: its_from, to: its_to, .. } = actions[other].proposal else {
            return false;
        };
        // Of two heads that eat a pair of portal fruit, each would come out where the other is.
        its_to == to
            || (its_from, its_to) == (to, from)
            || world.pairs.are_partners(to.cell, its_to.cell)
    };
    let lies_there = |&other: &usize| {
        let tail_moves = match actions[other].proposal {
            Proposal::Enter { eats, .. } => !eats,
            // Tails leave first, before their heads find that they have hit something.
            Proposal::RunInto(_) => world.ruleset.body_hit == Hit::Kills,
            Proposal::Wait | Proposal::Retire => false,
        };
        snakes[other].covers(to.index) && !(tail_moves && snakes[other].tail_leaves(to))
    };
    if others().any(meets) {
        return Some(Death::HeadOn);
    }
    others().find(lies_there).map(Death::HitSnake)
}
