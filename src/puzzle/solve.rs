//! The exact solver's front door.

use super::Effort;
use super::board::{Finding, PuzzleBoard, Route};
use super::islands::Islands;
use super::race::race;
use crate::rules::{Cell, Entry, Game, Level, Outcome, Rules, Turn};

/// A way to cover all the floor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Solution {
    /// The gate, the `H` or the cell to pick.
    pub(crate) start: Cell,
    pub(crate) turns: Vec<Turn>,
}

/// What a search found out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Solved(Solution),
    /// Proved to have no solution.
    Unsolvable,
    /// Time ran out, or the search was called off.
    Unknown,
}

/// Solves `level` under fill rules, whatever its own are.
pub(crate) async fn solve(level: &Level, effort: &Effort<'_>) -> Verdict {
    if as_fill(level, level.entry).validate().is_err() {
        return Verdict::Unsolvable;
    }
    let board = PuzzleBoard::new(&level.field, level.entry.cell());
    let Some(islands) = Islands::find(&board, || effort.is_spent()) else {
        return Verdict::Unknown;
    };
    if !islands.leave_floor_whole(&board) {
        return Verdict::Unsolvable;
    }
    match race(&board, &islands, effort).await {
        Some(Finding::Route(route)) => confirm(level, &board, route),
        Some(Finding::NoRoute) => Verdict::Unsolvable,
        None => Verdict::Unknown,
    }
}

/// The ground of `level` under fill rules, with no option that could keep a game from starting.
pub(super) fn as_fill(level: &Level, entry: Entry) -> Level {
    Level::new(Rules::Fill, level.field.clone(), entry)
}

/// The engine has the last word on a route, so the solver cannot disagree with the game.
fn confirm(level: &Level, board: &PuzzleBoard, route: Route) -> Verdict {
    let start = board.cell(route.start);
    let turns = route.turns();
    let entry = if level.entry == Entry::Free { Entry::Picked(start) } else { level.entry };
    let wins = Game::new(as_fill(level, entry))
        .is_ok_and(|mut game| game.play(&turns).is_ok() && game.outcome() == Some(Outcome::Filled));
    if wins { Verdict::Solved(Solution { start, turns }) } else { Verdict::Unknown }
}
