//! The screen's end of a piece of background work.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, TryRecvError};
use std::time::Duration;

use crate::progress::Progress;

/// Dropping a job stops it at its next pause. The default one has nothing to do.
#[derive(Debug)]
pub(in crate::app) struct Job<T> {
    /// Until the work has ended, well or badly.
    receiver: Option<Receiver<T>>,
    result: Option<T>,
    progress: Arc<Progress>,
}

impl<T> Default for Job<T> {
    fn default() -> Self {
        Self { receiver: None, result: None, progress: Arc::default() }
    }
}

impl<T> Job<T> {
    pub(super) fn new(receiver: Receiver<T>, progress: Arc<Progress>) -> Self {
        Self { receiver: Some(receiver), result: None, progress }
    }

    /// The result, once. A job that fails has none, and has told the player so.
    pub(in crate::app) fn take(&mut self) -> Option<T> {
        self.has_ended();
        self.result.take()
    }

    /// Whether [`Self::take`] may yet give a result.
    pub(in crate::app) fn is_pending(&self) -> bool {
        self.receiver.is_some() || self.result.is_some()
    }

    /// Asks the work to end early, with whatever it has.
    pub(in crate::app) fn cancel(&self) {
        self.progress.cancel();
    }

    pub(in crate::app) fn fraction(&self) -> f32 {
        self.progress.fraction()
    }

    pub(super) fn has_ended(&mut self) -> bool {
        match self.receiver.as_ref().map(Receiver::try_recv) {
            Some(Err(TryRecvError::Empty)) => return false,
            Some(answer) => self.result = answer.ok(),
            None => (),
        }
        self.receiver = None;
        true
    }

    /// Blocks, so it is only for work on another thread.
    pub(super) fn sleep_until_ended(&mut self, longest: Duration) {
        match self.receiver.as_ref().map(|receiver| receiver.recv_timeout(longest)) {
            Some(Err(RecvTimeoutError::Timeout)) => return,
            Some(answer) => self.result = answer.ok(),
            None => (),
        }
        self.receiver = None;
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel();
    }
}
