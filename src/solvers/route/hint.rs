//! Where a gate player should go next.

use std::sync::Arc;

use super::Longest;
use super::longest::longest_within;
use super::search::Aim;
use crate::progress::pause;
use crate::replay::Run;
use crate::rules::{Direction, Game, Turn};
use crate::solvers::budget::{Budget, Effort, Work};

/// The work that a hint may take: a few hundredths of a second, and more on a big field.
const WORK: Work = 3_500_000;
const WORK_PER_CELL: Work = 200;
/// A few seconds, and enough for a first route on the biggest field.
const MOST_WORK: Work = 400_000_000;
/// The turns that are played between two pauses.
const TURNS_AT_ONCE: usize = 1_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RouteHint {
    /// The next step, unless none is left.
    pub(crate) direction: Option<Direction>,
    /// The best final length that is known from here.
    pub(crate) length: usize,
    /// Whether no way of going on does better.
    pub(crate) is_proved: bool,
    /// No way of going on ends with a longer snake.
    upper_bound: usize,
    /// The rest of that route, from the next step on.
    pub(crate) turns: Vec<Turn>,
}

impl RouteHint {
    /// Whether no way of going on reaches this length.
    pub(crate) fn rules_out(&self, length: usize) -> bool {
        self.upper_bound < length
    }
}

/// Advice for a player who has played `run` so far, under gate rules. Its work is counted, so it
/// ends soon without a deadline. A run that cannot be played has no next step.
pub(crate) async fn hint(run: &Run, effort: &Effort<'_>) -> RouteHint {
    let longest = match Game::new(Arc::clone(&run.level)) {
        Ok(opening) => go_on(opening, run, effort).await,
        Err(_) => None,
    };
    let longest = longest.unwrap_or(Longest { turns: Vec::new(), length: 0, upper_bound: 0 });
    RouteHint {
        direction: longest.turns.first().map(|turn| turn.direction),
        length: longest.length,
        is_proved: longest.is_proved(),
        upper_bound: longest.upper_bound,
        turns: longest.turns,
    }
}

/// The most steps of `run` that can be kept on the way to a length of `wanted`, as far as is proved.
/// The whole of it must be too many, and every one of its steps must have moved the snake.
pub(crate) async fn steps_to_keep(run: &Run, wanted: usize, effort: &Effort<'_>) -> u64 {
    let mut good: u64 = 0;
    let mut lost: u64 = run.turns().iter().map(|turn| u64::from(turn.count)).sum();
    // Once lost, a game stays lost, so bisection finds the step that lost it.
    while good + 1 < lost {
        let kept = good.midpoint(lost);
        let start = Run::new(Arc::clone(&run.level), first_steps(run.turns(), kept));
        if hint(&start, effort).await.rules_out(wanted) {
            lost = kept;
        } else {
            good = kept;
        }
    }
    good
}

fn first_steps(turns: &[Turn], mut steps: u64) -> Vec<Turn> {
    let shortened = turns.iter().map(|turn| {
        let count = steps.min(u64::from(turn.count));
        steps -= count;
        Turn::new(turn.direction, count as u32)
    });
    shortened.take_while(|turn| turn.count > 0).collect()
}

async fn go_on(opening: Game, run: &Run, effort: &Effort<'_>) -> Option<Longest> {
    let solution = run.level.solution.as_deref().unwrap_or_default();
    let stored = steps_of(&mut opening.still(), solution).await.unwrap_or_default();
    let mut game = opening;
    let made = steps_of(&mut game, run.turns()).await?;
    let known = stored.strip_prefix(&made[..]).unwrap_or_default().to_vec();
    let work = (WORK + WORK_PER_CELL * game.floor() as Work).min(MOST_WORK);
    let budget = || Budget::new(effort, work);
    if known.is_empty() {
        return Some(longest_within(&game, known, Aim::FewTurns, budget()).await);
    }
    // A kept route may be any try, so it spares the search only if the bound proves it.
    let kept = longest_within(&game, known.clone(), Aim::Bound, budget()).await;
    if kept.is_proved() {
        return Some(kept);
    }
    Some(longest_within(&game, known, Aim::Length, budget()).await)
}

/// Plays `turns`, and lists the steps that moved the snake.
pub(super) async fn steps_of(game: &mut Game, turns: &[Turn]) -> Option<Vec<Direction>> {
    let mut steps: Vec<Direction> = Vec::new();
    for (index, &turn) in turns.iter().enumerate() {
        let before = game.steps();
        game.play(&[turn]).ok()?;
        steps.resize(steps.len() + (game.steps() - before) as usize, turn.direction);
        if (index + 1) % TURNS_AT_ONCE == 0 {
            pause().await;
        }
    }
    Some(steps)
}
