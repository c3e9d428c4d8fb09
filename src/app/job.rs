//! Work that is done off the window's thread.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use crate::progress::{Progress, finish};

/// Dropping a job tells it to stop.
#[derive(Debug)]
pub(super) struct Job<T> {
    result: Receiver<T>,
    progress: Arc<Progress>,
}

impl<T: Send + 'static> Job<T> {
    pub(super) fn spawn(work: impl AsyncFnOnce(&Progress) -> T + Send + 'static) -> Self {
        let (sender, result) = mpsc::channel();
        let progress: Arc<Progress> = Arc::default();
        let shared = Arc::clone(&progress);
        std::thread::spawn(move || sender.send(finish(work(&shared))).is_ok());
        Self { result, progress }
    }

    pub(super) fn poll(&self) -> Option<T> {
        self.result.try_recv().ok()
    }

    pub(super) fn wait(self) -> Option<T> {
        self.result.recv().ok()
    }

    pub(super) fn fraction(&self) -> f32 {
        self.progress.fraction()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

/// Takes the result out of `slot` once there is one, and until then keeps the screen polling.
pub(super) fn collect<T: Send + 'static>(
    slot: &mut Option<Job<T>>,
    ui: &mut super::ui::Ui,
) -> Option<T> {
    let result = slot.as_ref()?.poll();
    ui.keep_polling();
    if result.is_some() {
        *slot = None;
        ui.redraw();
    }
    result
}
