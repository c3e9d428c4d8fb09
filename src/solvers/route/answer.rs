//! The gate and fill solvers, as the library offers them.

use std::time::Duration;

use super::longest;
use crate::clock;
use crate::progress::{Progress, finish};
use crate::replay::Run;
use crate::rules::{Game, Goal, Level, RuleError, Rules};
use crate::solvers::budget::Effort;
use crate::solvers::puzzle::{Verdict, solve};

/// What [`solve_level`] may spend.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SolveOptions {
    /// When to give up. The default, `None`, searches until the answer is known.
    pub time_limit: Option<Duration>,
    /// The most threads to search on. The default, 1, finds the same run every time.
    /// Under gate rules one is used.
    pub threads: usize,
}

impl Default for SolveOptions {
    fn default() -> Self {
        Self { time_limit: None, threads: 1 }
    }
}

/// How much a search has proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SolveStatus {
    /// No run does better than the one found.
    Solved,
    /// No run reaches the level's goal.
    Unsolvable,
    /// Time ran out first.
    Unknown,
}

/// What [`solve_level`] found out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// How much is proved.
    pub status: SolveStatus,
    /// The best run found, with its start picked if the level leaves that to the player. Under fill
    /// rules only a solved level has one.
    pub run: Option<Run>,
    /// Under gate rules, a length that no run exceeds. A solved level's run reaches it.
    pub upper_bound: Option<usize>,
}

/// Why [`solve_level`] did not search.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The solver does not know these rules.
    #[error("there is no solver for {0} rules")]
    UnsupportedRules(Rules),
    /// No game can start on the level.
    #[error(transparent)]
    InvalidLevel(#[from] RuleError),
}

/// Searches for the best run of `level` under its own rules, which must be gate or fill rules.
///
/// Under gate rules that is the longest route. A big field is seldom proved, so set a time limit.
///
/// ```
/// use snakefield::{Level, Outcome, SolveOptions, SolveStatus, solve_level};
///
/// let level = Level::built_in("reef-knot").ok_or("no such level")?;
/// let mut options = SolveOptions::default();
/// options.time_limit = Some(std::time::Duration::from_secs(60));
/// let answer = solve_level(&level, &options)?;
/// assert_eq!(answer.status, SolveStatus::Solved);
/// assert_eq!(answer.run.ok_or("no run")?.play()?.outcome(), Some(Outcome::Filled));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the level has other rules, or is not valid.
pub fn solve_level(level: &Level, options: &SolveOptions) -> Result<Answer, SolveError> {
    finish(answer_for(level, options))
}

/// As [`solve_level`], with pauses at which it can be dropped.
pub(crate) async fn answer_for(
    level: &Level,
    options: &SolveOptions,
) -> Result<Answer, SolveError> {
    if matches!(level.ruleset().goal, Goal::Eat | Goal::Outlast | Goal::Travel) {
        return Err(SolveError::UnsupportedRules(level.rules));
    }
    level.validate()?;
    let deadline = options.time_limit.and_then(|limit| clock::now().checked_add(limit));
    let effort = Effort {
        threads: options.threads,
        deadline,
        progress: &Progress::default(),
        is_lavish: cfg!(target_pointer_width = "64"),
    };
    if level.ruleset().goal == Goal::CoverMost {
        let found = longest(&Game::new(level.clone())?, &effort).await;
        return Ok(Answer {
            status: if found.is_proved() { SolveStatus::Solved } else { SolveStatus::Unknown },
            upper_bound: Some(found.upper_bound),
            run: Some(Run::new(level.clone(), found.turns)),
        });
    }
    let (status, run) = match solve(level, &effort).await {
        Verdict::Solved(solution) => {
            (SolveStatus::Solved, Some(Run::solved(level, solution.start, solution.turns)))
        }
        Verdict::Unsolvable => (SolveStatus::Unsolvable, None),
        Verdict::Unknown => (SolveStatus::Unknown, None),
    };
    Ok(Answer { status, run, upper_bound: None })
}
