//! Which steps of a tick another snake is in the way of. The order of the seats plays no part.

use super::phases::Proposal;
use crate::rules::snake::Snake;
use crate::rules::world::World;
use crate::rules::{Blocker, Death, Hit, MAX_SEATS};

/// Turns each step that another snake is in the way of into a hit, and says what it hit.
pub(super) fn resolve(
    world: &World,
    snakes: &[Snake],
    mut proposals: [Proposal; MAX_SEATS],
) -> ([Proposal; MAX_SEATS], [Option<Death>; MAX_SEATS]) {
    let mut clashes: [Option<Death>; MAX_SEATS] = [None; MAX_SEATS];
    loop {
        let before = proposals;
        for seat in 0..snakes.len() {
            if let Some(clash) = clash(world, snakes, &before, seat) {
                clashes[seat] = Some(clash);
                proposals[seat] = Proposal::RunInto(Blocker::Body);
            }
        }
        // A snake that is only stopped keeps its tail where it is, which may stop another in turn.
        if world.ruleset.body_hit == Hit::Kills || before == proposals {
            return (proposals, clashes);
        }
    }
}

/// What the step of `seat` runs into, if all do as they propose.
fn clash(world: &World, snakes: &[Snake], proposals: &[Proposal], seat: usize) -> Option<Death> {
    let Proposal::Enter { from, to, .. } = proposals[seat] else { return None };
    let others = || (0..snakes.len()).filter(|&other| other != seat);
    let meets = |other: usize| {
        let Proposal::Enter { from: its_from, to: its_to, .. } = proposals[other] else {
            return false;
        };
        // Of two heads that eat a pair of portal fruit, each would come out where the other is.
        its_to == to
            || (its_from, its_to) == (to, from)
            || world.pairs.are_partners(to.cell, its_to.cell)
    };
    let lies_there = |&other: &usize| {
        let tail_moves = match proposals[other] {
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
