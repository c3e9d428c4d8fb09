//! What a picture, a code or a link holds: what it shows, and nothing else.
//!
//! Nobody can see what is inside one, so nobody can check it before handing it over.

use std::io;

use super::write::write_played;
use crate::replay::Run;
use crate::rules::{Comments, Entry, Level};

/// Whether the level's solution is given away though it is not drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Solution {
    Hidden,
    Included,
}

/// The `.snake` text to hand over with a picture of `run`.
pub(crate) fn handed_over(run: &Run, solution: Solution) -> io::Result<String> {
    let level = &*run.level;
    let mut held = level.clone();
    held.comments = Comments::default();
    held.extras.clear();
    if solution == Solution::Hidden && level.solution.as_deref() != Some(run.turns()) {
        held.solution = None;
        if run.is_idle() && has_secret_start(level) {
            held.free_start();
        }
    }
    write_played(&held, &run.scripts)
}

/// Whether its first cell was picked for its solution. Where to begin is half of the answer.
pub(crate) fn has_secret_start(level: &Level) -> bool {
    matches!(level.entry(), Entry::Picked(_)) && level.solution.is_some()
}

/// `level` with nothing that a run or a solution has settled.
pub(crate) fn level_alone(level: &Level) -> Level {
    let mut alone = Level { solution: None, ..level.clone() }.without_drawn_seed();
    alone.free_start();
    alone
}
