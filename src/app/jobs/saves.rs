//! Changes to stored files, made off the frame and in the order that they were asked for.

use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex, PoisonError};

pub(super) type Save = Box<dyn FnOnce() + Send>;

#[derive(Clone)]
pub(super) struct SaveQueue(Arc<Mutex<Receiver<Save>>>);

impl SaveQueue {
    pub(super) fn new(saves: Receiver<Save>) -> Self {
        Self(Arc::new(Mutex::new(saves)))
    }

    /// Returns when every save so far has been made, on this thread or another.
    pub(super) fn flush(&self) {
        let saves = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        saves.try_iter().for_each(|save| save());
    }
}
