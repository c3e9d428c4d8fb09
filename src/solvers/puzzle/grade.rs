//! How much searching a level needs.
//!
//! The yardstick is a careful player with no foresight. They never make a move that fails at a
//! glance, choose among the others at random, and undo when stuck. The measure is the number of
//! moves that they can expect to undo, worked out exactly from the whole tree of choices.

use super::backtrack::{Backtracker, SearchStep, Walker};
use super::board::{PlainBoard, SpotIndex};
use super::islands::Islands;
use super::solve::as_fill;
use super::tiled::{Pruning, TiledBoard, TiledWalk};
use super::walk::PlainWalk;
use crate::rules::Level;
use crate::solvers::budget::{Work, without_limit};
use crate::text::translated;

/// The most cells that grading one level may cover.
const WORK_LIMIT: Work = 20_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub(crate) const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub(crate) const fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }

    /// In the current language.
    pub(crate) fn label(self) -> &'static str {
        translated(Some("difficulty"), self.name())
    }

    pub(super) fn of(undone: f64) -> Self {
        match undone {
            ..2.0 => Self::Easy,
            ..7.0 => Self::Medium,
            _ => Self::Hard,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Grade {
    /// log2(1 + moves undone), so each point doubles the searching.
    pub(crate) effort: f32,
    pub(crate) difficulty: Difficulty,
}

/// Grades `level` under fill rules. One with no solution is graded by what it takes to find that
/// out. `None` if it cannot be played, or has too many lines of play to count.
pub(crate) fn grade(level: &Level) -> Option<Grade> {
    as_fill(level, level.entry()).validate().ok()?;
    let undone = Survey::of(level, WORK_LIMIT)?.undone;
    Some(Grade { effort: (1.0 + undone).log2() as f32, difficulty: Difficulty::of(undone) })
}

/// What a walk through a level's whole tree of choices found.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Survey {
    /// The moves that the player can expect to undo.
    pub(super) undone: f64,
    /// The greatest share of the board that they can cover: 1 if there is a solution.
    pub(super) reach: f64,
}

impl Survey {
    /// Surveys a valid level, unless that means covering more than `work_limit` cells.
    pub(super) fn of(level: &Level, work_limit: Work) -> Option<Self> {
        if level.field.has_tiles() {
            let board = without_limit(async |budget| TiledBoard::of_level(level, budget).await);
            if !board.is_whole() {
                return Some(Self::default());
            }
            let walk = TiledWalk::new(&board, Pruning::AtAGlance);
            return Self::of_walk(walk, board.starts(), work_limit);
        }
        let board = PlainBoard::new(&level.field, level.entry().cell());
        let islands = without_limit(async |budget| Islands::find(&board, budget).await);
        if !islands.leave_floor_whole(&board) {
            return Some(Self::default());
        }
        Self::of_walk(PlainWalk::new(&board, &islands), board.starts(), work_limit)
    }

    fn of_walk(
        walk: impl Walker,
        starts: impl Iterator<Item = SpotIndex>,
        work_limit: Work,
    ) -> Option<Self> {
        let open_count = walk.remaining();
        let mut search = Backtracker::new(walk, starts);
        let mut here = Choices::default();
        let mut earlier: Vec<Choices> = Vec::new();
        let mut most_covered = 0;
        while search.walk().work() <= work_limit {
            match search.step() {
                SearchStep::Advanced => {
                    earlier.push(std::mem::take(&mut here));
                    here.winning = u32::from(search.walk().is_filled());
                    most_covered = most_covered.max(search.walk().covered());
                }
                SearchStep::Retreated => {
                    here = earlier.pop().expect("each retreat undoes an advance").with(here)
                }
                SearchStep::Skipped => (),
                SearchStep::Exhausted => {
                    let reach = most_covered as f64 / open_count as f64;
                    return Some(Self { undone: here.undone(), reach });
                }
            }
        }
        None
    }
}

/// The choices that have been explored from one position.
#[derive(Clone, Copy, Debug, Default)]
struct Choices {
    winning: u32,
    /// Moves undone after a winning choice, summed over those choices.
    undone_if_right: f64,
    /// Moves in all the losing choices and everything that follows them.
    undone_if_wrong: f64,
}

impl Choices {
    /// Adds the choice that leads to `next`.
    fn with(mut self, next: Self) -> Self {
        if next.winning > 0 {
            self.winning += 1;
            self.undone_if_right += next.undone();
        } else {
            self.undone_if_wrong += 1.0 + next.undone();
        }
        self
    }

    /// In a random order, a losing choice comes before all `n` winning ones once in `n + 1` times.
    fn undone(self) -> f64 {
        self.undone_if_wrong / f64::from(self.winning + 1)
            + self.undone_if_right / f64::from(self.winning.max(1))
    }
}
