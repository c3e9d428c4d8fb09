//! The solver as the library offers it.

use std::time::{Duration, Instant};

use super::{Effort, Verdict, solve};
use crate::progress::{Progress, finish};
use crate::replay::Run;
use crate::rules::{Goal, Level, RuleError, Rules};

/// What [`solve_level`] may spend.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SolveOptions {
    /// When to give up. The default, `None`, searches until the answer is known.
    pub time_limit: Option<Duration>,
    /// The most threads to search on. The default, 1, finds the same run every time.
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

/// Searches for the best run of `level` under its own rules, which must be fill rules.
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
    let ruleset = level.ruleset();
    if !ruleset.slides() || ruleset.goal != Goal::CoverAll {
        return Err(SolveError::UnsupportedRules(level.rules));
    }
    level.validate()?;
    let deadline = options.time_limit.and_then(|limit| Instant::now().checked_add(limit));
    let effort = Effort { threads: options.threads, deadline, progress: &Progress::default() };
    Ok(match finish(solve(level, &effort)) {
        Verdict::Solved(solution) => {
            let run = Run::solved(level, solution.start, solution.turns);
            Answer { status: SolveStatus::Solved, run: Some(run) }
        }
        Verdict::Unsolvable => Answer { status: SolveStatus::Unsolvable, run: None },
        Verdict::Unknown => Answer { status: SolveStatus::Unknown, run: None },
    })
}
