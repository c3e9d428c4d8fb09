//! Finds the first turn on which a printed snake leaves the right one.

use std::sync::Arc;

use super::letters::Letters;
use super::mistake::Mistake;
use super::walker::Walker;
use crate::rules::{Cell, Game, Level, Turn, TurnReport};

/// Each mistake plays the run again. Nobody sets an exercise that is larger than these.
const MOST_CELLS: usize = 1 << 18;
const MOST_TURNS: usize = 10_000;
/// The most mistakes that are named. One case seldom tells more apart, and a longer list is no
/// help.
const MOST_MISTAKES: usize = 2;

#[derive(Debug)]
pub(crate) struct Blame {
    /// Counted from 1.
    pub(crate) turn: usize,
    /// The turn, and what it should do.
    pub(crate) words: String,
    /// The likeliest mistakes that would give the printed snake.
    pub(super) mistakes: Vec<Mistake>,
    /// All that would, in words. Other cases may tell which it is.
    pub(crate) possible: Vec<&'static str>,
}

/// `None` if the snake is right, or if its body does not show its whole route.
pub(super) fn first_turn(
    game: &Game,
    turns: &[Turn],
    right: &Letters,
    printed: &Letters,
) -> Option<Blame> {
    if game.ruleset().has_food() || game.is_match() || shows_same_snake(right, printed) {
        return None;
    }
    let mut reports: Vec<TurnReport> = Vec::new();
    let mut again = Game::new(Arc::clone(game.level())).ok()?;
    again.play_and_report(turns, |_, stretch| reports.push(stretch.report)).ok()?;
    let fitting = fitting_mistakes(game.level(), turns, printed);
    let index = match fitting.first() {
        Some(&(index, _)) => index,
        None => by_route(game, turns, &reports, right, printed)?,
    };
    let likeliest = fitting.iter().take(MOST_MISTAKES).filter(|&&(at, _)| at == index);
    let mistakes = likeliest.map(|&(_, mistake)| mistake).collect();
    let possible = fitting.iter().map(|&(_, mistake)| mistake.words()).collect();
    let turn = turns[index];
    let rules = game.ruleset();
    let expected = reports.get(index)?.words(turn, rules);
    let words = format!("turn {} ({}); expected: {expected}", index + 1, turn.spelled(rules));
    Some(Blame { turn: index + 1, words, mistakes, possible })
}

/// Walls and the gate are left out, since a program that strays may do anything to them.
fn shows_same_snake(map: &Letters, printed: &Letters) -> bool {
    map.cells().zip(printed.cells()).all(|((_, letter), (_, shown))| {
        matches!(letter, 'W' | 'G') || (letter == 'S') == (shown == 'S')
    })
}

/// The mistakes that give the printed snake, each with the first turn that it changes.
fn fitting_mistakes(level: &Level, turns: &[Turn], printed: &Letters) -> Vec<(usize, Mistake)> {
    if level.field.terrain().len() > MOST_CELLS || turns.len() > MOST_TURNS {
        return Vec::new();
    }
    let try_mistake = |mistake: Mistake| -> Option<(usize, Mistake)> {
        let mut right = Walker::new(level, None)?;
        let mut wrong = Walker::new(level, Some(mistake))?;
        let mut first: Option<usize> = None;
        for index in 0..turns.len() {
            right.play_one_of(turns, index);
            wrong.play_one_of(turns, index);
            if (right.head, right.is_over) != (wrong.head, wrong.is_over) {
                first.get_or_insert(index);
            }
        }
        Some((first?, mistake)).filter(|_| shows_same_snake(&wrong.map, printed))
    };
    Mistake::ALL.into_iter().filter_map(try_mistake).collect()
}

/// The first turn with a cell missing, or the one before if it goes on too far.
fn by_route(
    game: &Game,
    turns: &[Turn],
    reports: &[TurnReport],
    right: &Letters,
    printed: &Letters,
) -> Option<usize> {
    let is_shown = |cell: Cell| printed.get(cell) == Some('S');
    // A snake that starts on the floor covers a cell before its first step.
    let unmoved = game.length().saturating_sub(game.steps() as usize);
    let mut route = game.lanes_from_tail().map(|lane| lane.cell).skip(unmoved);
    let mut head = game.level().entry().cell()?;
    let mut overshot: Option<usize> = None;
    for (index, report) in reports.iter().enumerate() {
        for cell in route.by_ref().take(report.moved as usize) {
            if !is_shown(cell) {
                return overshot.or(Some(index));
            }
            head = cell;
            overshot = None;
        }
        let next = |cell: &Cell| game.field().neighbour(*cell, turns[index].direction, false);
        let mut beyond = std::iter::successors(next(&head), next);
        let first_free = beyond.find(|&cell| right.get(cell) != Some('O') || is_shown(cell));
        if first_free
            .is_some_and(|cell| is_shown(cell) && !matches!(right.get(cell), Some('S' | 'G')))
        {
            overshot.get_or_insert(index);
        }
    }
    // The whole route is there, so what is extra most likely came after its end.
    overshot.or(reports.len().checked_sub(1))
}
