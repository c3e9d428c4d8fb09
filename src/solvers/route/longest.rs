//! The solver's front door: from a game to turns that the game has confirmed.

use super::course::{Course, Found};
use super::hint::steps_of;
use super::search::{Aim, search};
use crate::progress::{finish, pause};
use crate::rules::{Direction, Event, Game, Level, Turn};
use crate::solvers::budget::{Budget, Effort, Work};
use std::sync::Arc;

/// The steps that are replayed between two pauses.
const STEPS_AT_ONCE: usize = 100_000;
/// A mark's work is counted, so every machine sets the same one. A big field gets a first route.
const MARK_WORK: Work = 4_000_000;
const MARK_WORK_PER_CELL: Work = 20;
/// A small field that takes more work than this to cover is too tight for a person in a hurry.
const COVERING_WORK: Work = 100_000;

/// The best way found to go on with a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Longest {
    /// What is still to be played. Every step of it moves the snake.
    pub(crate) turns: Vec<Turn>,
    /// The snake's length after them.
    pub(crate) length: usize,
    /// No way of going on ends with a longer snake.
    pub(crate) upper_bound: usize,
}

impl Longest {
    pub(crate) fn is_proved(&self) -> bool {
        self.length == self.upper_bound
    }
}

/// Searches on from a game under gate rules, on one thread, until its route is proved the longest
/// or `effort` is spent. From the start, the level's own solution is the route to beat.
pub(crate) async fn longest(game: &Game, effort: &Effort<'_>) -> Longest {
    let stored = game.level().solution.as_deref().filter(|_| game.steps() == 0);
    let known = steps_of(&mut game.still(), stored.unwrap_or_default()).await.unwrap_or_default();
    longest_within(game, known, Aim::FewTurns, Budget::new(effort, Work::MAX)).await
}

/// The length that earns a gate level's third star, which is the best that a short search finds.
/// There is none if no game can start.
pub(crate) fn mark(level: impl Into<Arc<Level>>) -> Option<usize> {
    let game = Game::new(level).ok()?;
    let budget = Budget::of_work(MARK_WORK + MARK_WORK_PER_CELL * game.floor() as Work);
    Some(finish(longest_within(&game, Vec::new(), Aim::Length, budget)).length)
}

/// The steps that cover all the floor that is left, if a short search finds some. Its work is
/// counted, so every machine finds the same.
pub(crate) async fn covering_route(game: &Game) -> Option<Vec<Direction>> {
    let mut budget = Budget::of_work(COVERING_WORK);
    let course = Course::of(game, game.head_lane()?, &mut budget).await.ok()?;
    let left = game.floor() - game.length();
    let mut found = Found::new(Vec::new(), left);
    for aim in [Aim::Bound, Aim::Length] {
        if found.bound == left {
            // A search that is cut short leaves its best in `found`.
            _ = search(&course, aim, &mut found, &mut budget).await;
        }
    }
    (found.route.len() == left).then_some(found.route)
}

/// As [`longest`], with a route to beat.
pub(super) async fn longest_within(
    game: &Game,
    known: Vec<Direction>,
    aim: Aim,
    mut budget: Budget<'_>,
) -> Longest {
    let Some(head) = game.head_lane().filter(|_| game.outcome().is_none()) else {
        return Longest { turns: Vec::new(), length: game.length(), upper_bound: game.length() };
    };
    let mut found = Found::new(known, game.floor() - game.length());
    if let Ok(course) = Course::of(game, head, &mut budget).await {
        // A search that is cut short leaves its best in `found`.
        _ = search(&course, aim, &mut found, &mut budget).await;
    }
    confirm(game, &found).await
}

/// The engine has the last word on a route, so the solver cannot disagree with the game.
async fn confirm(game: &Game, found: &Found) -> Longest {
    let upper_bound = game.length() + found.bound;
    let mut game = game.still();
    let mut turns: Vec<Turn> = Vec::new();
    for (index, &direction) in found.route.iter().enumerate() {
        let event = game.step(direction);
        debug_assert_eq!(event, Event::Moved, "the game refuses step {index}");
        match turns.last_mut() {
            _ if event != Event::Moved => break,
            Some(turn) if turn.direction == direction => turn.count += 1,
            _ => turns.push(Turn::new(direction, 1)),
        }
        if (index + 1) % STEPS_AT_ONCE == 0 {
            pause().await;
        }
    }
    Longest { turns, length: game.length(), upper_bound }
}
