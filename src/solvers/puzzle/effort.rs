//! What a search may spend.

use std::time::Duration;

use crate::clock;
use crate::progress::Progress;

/// The threads and the time that a search may use, and where it reports.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Effort<'a> {
    /// At least one is always used.
    pub(crate) threads: usize,
    /// A reading of [`clock::now`].
    pub(crate) deadline: Option<Duration>,
    pub(crate) progress: &'a Progress,
}

impl<'a> Effort<'a> {
    /// One thread, and no deadline.
    pub(crate) fn until_cancelled(progress: &'a Progress) -> Self {
        Self { threads: 1, deadline: None, progress }
    }

    /// Whether time has run out, or the search was called off.
    pub(crate) fn is_spent(&self) -> bool {
        self.progress.is_cancelled() || self.deadline.is_some_and(|end| clock::now() >= end)
    }
}
