//! The length that earns a gate level's third star.

use std::sync::Arc;

use super::longest::longest_within;
use super::search::Aim;
use crate::progress::{Progress, finish};
use crate::rules::{Game, Level};
use crate::solvers::puzzle::Effort;

/// Counted work, so that every machine sets the same mark. A big field gets at least a first route.
const BUDGET: u64 = 4_000_000;
const BUDGET_PER_CELL: u64 = 20;

/// The length of the best route that a short search finds, or `None` if no game can start.
pub(crate) fn mark(level: impl Into<Arc<Level>>) -> Option<usize> {
    let game = Game::new(level).ok()?;
    let budget = BUDGET + BUDGET_PER_CELL * game.floor() as u64;
    let progress = Progress::default();
    let effort = Effort::until_cancelled(&progress);
    Some(finish(longest_within(&game, Vec::new(), Aim::Length, budget, &effort)).length)
}
