//! What to tell a player who is stuck.

use super::solve::{as_fill, solve_rest};
use super::{Effort, Verdict, solve};
use crate::rules::{Cell, Direction, Entry, Game, Level, Outcome, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hint {
    /// Pick this cell.
    Start(Cell),
    /// This move leads to a solution.
    Move(Direction),
    /// The fewest moves to take back before the level can be solved again.
    Undo(usize),
    /// The picked start leads to no solution, but another does.
    OtherStart,
    /// The level has no solution.
    Unsolvable,
    /// Time ran out, or the level is already filled.
    Unknown,
}

/// Advice for a player of `level` who has made `moves`.
pub(crate) async fn hint(level: &Level, moves: &[Turn], effort: &Effort<'_>) -> Hint {
    if level.entry() == Entry::Free {
        return hint_at_start(level, effort, Hint::Start).await;
    }
    let Ok(opening) = Game::new(as_fill(level, level.entry())) else { return Hint::Unsolvable };
    let mut winner = level.solution.as_deref().and_then(|turns| winning_moves(&opening, turns));

    // Once lost, a game stays lost, so bisection finds the first move that lost it. The present
    // position is tried first, since a player who is still on track needs no other search.
    let mut first_lost = moves.len() + 1;
    loop {
        let first_unknown = winner.as_ref().map_or(0, |turns| shared(turns, moves) + 1);
        if first_unknown >= first_lost {
            break;
        }
        let made =
            if first_lost > moves.len() { moves.len() } else { first_unknown.midpoint(first_lost) };
        match solve_rest(position(&opening, &moves[..made]), effort).await {
            Verdict::Solved(rest) => winner = Some([&moves[..made], &rest.turns].concat()),
            Verdict::Unsolvable => first_lost = made,
            Verdict::Unknown => return Hint::Unknown,
        }
    }

    match (winner, level.entry()) {
        (Some(_), _) if first_lost <= moves.len() => Hint::Undo(moves.len() + 1 - first_lost),
        (Some(turns), _) => {
            turns.get(moves.len()).map_or(Hint::Unknown, |turn| Hint::Move(turn.direction))
        }
        (None, Entry::Picked(_)) => hint_at_start(level, effort, |_| Hint::OtherStart).await,
        (None, _) => Hint::Unsolvable,
    }
}

async fn hint_at_start(level: &Level, effort: &Effort<'_>, advice: impl Fn(Cell) -> Hint) -> Hint {
    match solve(&as_fill(level, Entry::Free), effort).await {
        Verdict::Solved(solution) => advice(solution.start),
        Verdict::Unsolvable => Hint::Unsolvable,
        Verdict::Unknown => Hint::Unknown,
    }
}

/// Those of `turns` that move the snake, if they win.
fn winning_moves(opening: &Game, turns: &[Turn]) -> Option<Vec<Turn>> {
    let mut game = opening.clone();
    let mut moves: Vec<Turn> = Vec::new();
    for &turn in turns {
        let before = game.steps();
        game.play(&[turn]).ok()?;
        if game.steps() > before {
            moves.push(turn);
        }
    }
    (game.outcome() == Some(Outcome::Filled)).then_some(moves)
}

/// For how many moves two runs agree.
fn shared(one: &[Turn], other: &[Turn]) -> usize {
    one.iter().zip(other).take_while(|(one, other)| one.direction == other.direction).count()
}

fn position(opening: &Game, moves: &[Turn]) -> Game {
    let mut game = opening.clone();
    if game.play(moves).is_ok() { game } else { opening.clone() }
}
