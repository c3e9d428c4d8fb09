//! The solver's front door: from a game to turns that the game has confirmed.

use super::found::Found;
use super::graph::Way;
use super::hint::steps_of;
use super::meter::Meter;
use super::position::graph_of;
use super::search::{Aim, search};
use crate::progress::pause;
use crate::rules::{Direction, Event, Game, Turn};
use crate::solvers::puzzle::Effort;

/// The steps that are replayed between two pauses.
const STEPS_AT_ONCE: usize = 100_000;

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
    longest_within(game, known, Aim::FewTurns, u64::MAX, effort).await
}

/// As [`longest`], with a route to beat, and at most `budget` units of work.
pub(super) async fn longest_within(
    game: &Game,
    known: Vec<Way>,
    aim: Aim,
    budget: u64,
    effort: &Effort<'_>,
) -> Longest {
    let Some(head) = game.head_lane().filter(|_| game.outcome().is_none()) else {
        return Longest { turns: Vec::new(), length: game.length(), upper_bound: game.length() };
    };
    let mut found = Found::new(known, game.floor() - game.length());
    let mut meter = Meter::new(effort, budget);
    if let Ok(graph) = graph_of(game, head, &mut meter).await {
        // A search that is cut short leaves its best in `found`.
        _ = search(&graph, aim, &mut found, &mut meter).await;
    }
    confirm(game, &found).await
}

/// The engine has the last word on a route, so the solver cannot disagree with the game.
async fn confirm(game: &Game, found: &Found) -> Longest {
    let upper_bound = game.length() + found.bound;
    let mut game = game.still();
    let mut turns: Vec<Turn> = Vec::new();
    for (index, &way) in found.route.iter().enumerate() {
        let direction = Direction::ALL[usize::from(way)];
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
