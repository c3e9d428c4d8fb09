//! What a search may spend, and the count of what it has spent.
//!
//! Work is counted, so that a search with a limit of work stops at the same point on any machine.

use std::sync::LazyLock;
use std::time::Duration;

use crate::clock;
use crate::progress::{Progress, finish, pause};

/// A unit is roughly one look at one node.
pub(super) type Work = u64;

/// The work between two pauses, which takes a millisecond or two.
const SLICE: Work = 100_000;
/// The work between two looks at the clock.
const WORK_BETWEEN_LOOKS: Work = 4096;

/// The threads and the time that a caller allows a search, and where the search reports.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Effort<'a> {
    /// At least one is always used.
    pub(crate) threads: usize,
    /// A reading of [`clock::now`].
    pub(crate) deadline: Option<Duration>,
    pub(crate) progress: &'a Progress,
    /// Whether it may take gigabytes of memory, which a hint must not.
    pub(crate) is_lavish: bool,
}

impl<'a> Effort<'a> {
    /// One thread, and no deadline.
    pub(crate) fn until_cancelled(progress: &'a Progress) -> Self {
        Self { threads: 1, deadline: None, progress, is_lavish: false }
    }

    /// Whether time has run out, or the search was called off.
    pub(super) fn is_spent(&self) -> bool {
        self.progress.is_cancelled() || self.deadline.is_some_and(|end| clock::now() >= end)
    }
}

/// The work or the time has run out, or the search was called off.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spent;

/// One thread's count of its work, against an [`Effort`] and a limit of work.
#[derive(Debug)]
pub(super) struct Budget<'a> {
    effort: Effort<'a>,
    /// All the time that it had, if it was given a time and not just a deadline.
    time: Option<Duration>,
    most_work: Work,
    work: Work,
    next_look: Work,
    next_pause: Work,
    /// These two are as they were at the last look.
    is_spent: bool,
    is_slice_over: bool,
}

impl Budget<'static> {
    /// For a search that nobody watches or calls off. It never reads the clock.
    pub(super) fn of_work(most_work: Work) -> Self {
        static UNWATCHED: LazyLock<Progress> = LazyLock::new(Progress::default);
        let mut budget = Self::new(&Effort::until_cancelled(&UNWATCHED), most_work);
        budget.look();
        budget
    }

    pub(super) fn of_time(time: Duration) -> Self {
        let mut budget = Self::of_work(Work::MAX);
        budget.time = Some(time);
        budget.effort.deadline = clock::now().checked_add(time);
        budget.look();
        budget
    }
}

impl<'a> Budget<'a> {
    /// It allows whole slices of work, and at least one, so a small search always has an answer.
    pub(super) fn new(effort: &Effort<'a>, most_work: Work) -> Self {
        let slice = slice_of(most_work);
        Self {
            effort: *effort,
            time: None,
            most_work: most_work.checked_next_multiple_of(slice).unwrap_or(most_work),
            work: 0,
            next_look: slice,
            next_pause: slice,
            is_spent: false,
            is_slice_over: false,
        }
    }

    /// Counts some work, and pauses if that is due.
    #[inline(always)]
    pub(super) async fn spend(&mut self, work: usize) -> Result<(), Spent> {
        self.count(work);
        if self.is_slice_over {
            if !self.is_spent {
                pause().await;
            }
            self.begin_slice()?;
        }
        Ok(())
    }

    /// Counts some work where there can be no pause.
    #[inline(always)]
    pub(super) fn count(&mut self, work: usize) {
        self.work += work as Work;
        if self.work >= self.next_look {
            self.look();
        }
    }

    pub(super) async fn pause_if_due(&mut self) -> Result<(), Spent> {
        self.spend(0).await
    }

    pub(super) fn work(&self) -> Work {
        self.work
    }

    pub(super) fn work_left(&self) -> Work {
        self.most_work.saturating_sub(self.work)
    }

    /// The share of the work or of the time that is gone, whichever is greater.
    pub(super) fn share_spent(&self) -> f32 {
        let of_time = self.time.zip(self.effort.deadline).map_or(0.0, |(time, deadline)| {
            1.0 - deadline.saturating_sub(clock::now()).div_duration_f32(time)
        });
        (self.work as f32 / self.most_work as f32).max(of_time)
    }

    pub(super) fn progress(&self) -> &Progress {
        self.effort.progress
    }

    #[cold]
    fn begin_slice(&mut self) -> Result<(), Spent> {
        self.next_pause = self.work + slice_of(self.most_work);
        self.look();
        if self.is_spent { Err(Spent) } else { Ok(()) }
    }

    #[cold]
    fn look(&mut self) {
        self.next_look = self.work + WORK_BETWEEN_LOOKS;
        self.is_spent = self.work >= self.most_work || self.effort.is_spent();
        self.is_slice_over = self.is_spent || self.work >= self.next_pause;
    }
}

/// Even a small budget has ten slices, so that a test of a search also tests its pauses.
fn slice_of(most_work: Work) -> Work {
    SLICE.min(most_work / 10)
}

/// Runs `work` straight through, for a caller that can neither pause nor give up.
pub(super) fn without_limit<T>(work: impl AsyncFnOnce(&mut Budget) -> Result<T, Spent>) -> T {
    finish(work(&mut Budget::of_work(Work::MAX))).expect("a budget with no limit is never spent")
}
