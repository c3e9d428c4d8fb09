//! The exact solver's front door.

use super::Effort;
use super::board::{Finding, PlainBoard, SpotIndex};
use super::islands::Islands;
use super::race::{PlainWithIslands, race};
use super::tiled::TiledBoard;
use crate::rules::{Cell, Entry, Game, Level, Outcome, Rules, Terrain, Turn};
use crate::solvers::budget::{Budget, Spent, Work};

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
    if as_fill(level, level.entry()).validate().is_err() {
        return Verdict::Unsolvable;
    }
    let verdict = if level.field.has_tiles() {
        search_tiled(TiledBoard::of_level(level, &mut Budget::new(effort, Work::MAX)).await, effort)
            .await
    } else {
        search_plain(level, effort).await
    };
    confirmed(verdict, |start| {
        let entry = if level.entry() == Entry::Free { Entry::Picked(start) } else { level.entry() };
        Game::new(as_fill(level, entry)).ok()
    })
}

/// Solves what is left of a fill game that has a head, and is between two moves.
pub(super) async fn solve_rest(game: Game, effort: &Effort<'_>) -> Verdict {
    if !game.field().has_tiles() {
        return solve(&plain_rest(&game), effort).await;
    }
    let board = TiledBoard::of_game(&game, &mut Budget::new(effort, Work::MAX)).await;
    let verdict = search_tiled(board, effort).await;
    confirmed(verdict, |_| Some(game))
}

/// What is left of a game with no tiles, as a level: the body is wall, and the head is the start.
fn plain_rest(game: &Game) -> Level {
    let mut rest = Level::clone(game.level());
    if let Some(head) = game.head().filter(|_| game.steps() > 0) {
        for cell in rest.field.cells().filter(|&cell| cell != head && game.segment(cell).is_some())
        {
            rest.field.set(cell, Terrain::Wall);
        }
        rest.set_entry(Entry::Start(head));
    }
    rest
}

async fn search_plain(level: &Level, effort: &Effort<'_>) -> Verdict {
    let board = PlainBoard::new(&level.field, level.entry().cell());
    let Ok(islands) = Islands::find(&board, &mut Budget::new(effort, Work::MAX)).await else {
        return Verdict::Unknown;
    };
    if !islands.leave_floor_whole(&board) {
        return Verdict::Unsolvable;
    }
    let finding = race(&PlainWithIslands { board: &board, islands: &islands }, effort).await;
    verdict_of(finding, |spot| board.cell(spot))
}

async fn search_tiled(board: Result<TiledBoard, Spent>, effort: &Effort<'_>) -> Verdict {
    match board {
        Err(Spent) => Verdict::Unknown,
        Ok(board) if !board.is_whole() => Verdict::Unsolvable,
        Ok(board) => verdict_of(race(&board, effort).await, |spot| board.cell(spot)),
    }
}

fn verdict_of(finding: Option<Finding>, cell_of: impl Fn(SpotIndex) -> Cell) -> Verdict {
    match finding {
        Some(Finding::Route(route)) => {
            Verdict::Solved(Solution { start: cell_of(route.start), turns: route.turns() })
        }
        Some(Finding::NoRoute) => Verdict::Unsolvable,
        None => Verdict::Unknown,
    }
}

/// The ground of `level` under fill rules, with no option that could keep a game from starting.
pub(super) fn as_fill(level: &Level, entry: Entry) -> Level {
    Level::new(Rules::Fill, level.field.clone(), entry)
}

/// The engine has the last word on a route, so the solver cannot disagree with the game.
fn confirmed(verdict: Verdict, game_from: impl FnOnce(Cell) -> Option<Game>) -> Verdict {
    let Verdict::Solved(Solution { start, turns }) = &verdict else { return verdict };
    if game_from(*start).is_some_and(|game| is_won_by(game, turns)) {
        verdict
    } else {
        Verdict::Unknown
    }
}

pub(super) fn is_won_by(mut game: Game, turns: &[Turn]) -> bool {
    game.play(turns).is_ok() && game.outcome() == Some(Outcome::Filled)
}
