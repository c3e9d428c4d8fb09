//! Work that is too slow for a frame. It gets a thread, or where there is none, a slice of each frame.

mod job;
#[cfg(test)]
mod tests;

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::task::Poll;
use std::time::Duration;

use futures_lite::FutureExt;
use futures_lite::future::{poll_fn, poll_once};

pub(super) use job::Job;

use super::outbox::Outbox;
use super::platform::{Platform, StartedTask, Task};
use crate::progress::{Progress, finish};
use crate::text::{Language, tr};

/// The seconds of each frame that go to work with no thread.
const SLICE: f64 = 0.006;
/// The seconds that are worth waiting to spare the player a glimpse of a half-filled screen.
const MOMENT: f64 = 0.025;

/// Its clones share their work.
#[derive(Clone)]
pub(super) struct Jobs(Rc<Shared>);

struct Shared {
    platform: Rc<dyn Platform>,
    outbox: Outbox,
    /// The work that got no thread, the next to run first.
    sliced: RefCell<VecDeque<StartedTask>>,
    new_saves: Sender<Save>,
    saves: SaveQueue,
    started: Cell<u64>,
    ended: Arc<AtomicU64>,
    /// How many had ended when the last frame began.
    shown: Cell<u64>,
}

fn failure(what: &str) -> String {
    tr!("That failed because of a fault in snakefield ({what}).", what)
}

impl Jobs {
    pub(super) fn new(platform: Rc<dyn Platform>, outbox: Outbox) -> Self {
        let (new_saves, saves) = mpsc::channel();
        Self(Rc::new(Shared {
            platform,
            outbox,
            sliced: RefCell::default(),
            new_saves,
            saves: SaveQueue::new(saves),
            started: Cell::default(),
            ended: Arc::default(),
            shown: Cell::default(),
        }))
    }

    /// Starts `work`, which sees every save that came before it. If it panics, the player is told
    /// so, with `what` in English for a report of the fault.
    pub(super) fn spawn<T: Send + 'static>(
        &self,
        what: &'static str,
        work: impl AsyncFnOnce(&Progress) -> T + Send + 'static,
    ) -> Job<T> {
        let (sender, receiver) = mpsc::channel();
        let progress = Arc::<Progress>::default();
        let job = Job::new(receiver, Arc::clone(&progress));
        let saves = self.0.saves.clone();
        let outbox = self.0.outbox.clone();
        let ended = Arc::clone(&self.0.ended);
        let language = Language::current();
        let task: Task = Box::new(move || {
            language.make_current();
            Box::pin(async move {
                saves.flush();
                // Only the job shares the progress, so this ends the work at a pause once that is dropped.
                let dropped = poll_fn(|_| {
                    if Arc::strong_count(&progress) == 1 {
                        Poll::Ready(None)
                    } else {
                        Poll::Pending
                    }
                });
                let done = async { Some(AssertUnwindSafe(work(&progress)).catch_unwind().await) };
                match dropped.or(done).await {
                    Some(Ok(result)) => _ = sender.send(result),
                    Some(Err(_)) => outbox.trouble(failure(what)),
                    None => (),
                }
                drop(sender);
                ended.fetch_add(1, Ordering::Release);
            })
        });
        self.0.started.update(|count| count + 1);
        if let Err(task) = self.0.platform.run_on_thread(task) {
            // The newest is the one that the player is waiting for.
            self.0.sliced.borrow_mut().push_front(task());
        }
        job
    }

    /// As [`Self::spawn`], for work that is usually so quick that it is worth a moment's wait.
    pub(super) fn fetch<T: Send + 'static>(
        &self,
        what: &'static str,
        work: impl AsyncFnOnce(&Progress) -> T + Send + 'static,
    ) -> Job<T> {
        let mut job = self.spawn(what, work);
        self.wait(&mut job, MOMENT);
        job
    }

    /// Queues a change to stored files. It is made even if its job is dropped or the window closes.
    pub(super) fn save<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Job<T> {
        const WHAT: &str = "Saving";
        let (sender, receiver) = mpsc::channel();
        let outbox = self.0.outbox.clone();
        let language = Language::current();
        let save = move || match catch_unwind(AssertUnwindSafe(|| language.speak(work))) {
            Ok(result) => _ = sender.send(result),
            Err(_) => outbox.trouble(failure(WHAT)),
        };
        self.0.new_saves.send(Box::new(save)).expect("the jobs hold their own queue");
        // Every job begins by flushing the queue.
        self.spawn(WHAT, async |_| ());
        Job::new(receiver, Arc::default())
    }

    /// Drops `value` off the frame, since that may have to end a program and wait for it.
    pub(super) fn discard(&self, value: impl Send + 'static) {
        self.save(move || drop(value));
    }

    /// Makes every queued save now.
    pub(super) fn finish_saves(&self) {
        self.0.saves.flush();
    }

    /// Returns when `job` has ended, or after about `seconds`, which may be infinite.
    pub(super) fn wait<T>(&self, job: &mut Job<T>, seconds: f64) {
        let deadline = self.0.platform.seconds() + seconds;
        while !job.has_ended() {
            let left = deadline - self.0.platform.seconds();
            if left <= 0.0 {
                return;
            }
            if !self.run_one_slice() {
                job.sleep_until_ended(Duration::from_secs_f64(left.min(1.0)));
            }
        }
    }

    /// Gives the work that has no thread its share of a frame.
    pub(super) fn begin_frame(&self) {
        self.work();
        self.0.shown.set(self.0.ended.load(Ordering::Acquire));
    }

    /// Runs the work that has no thread for a few milliseconds.
    pub(super) fn work(&self) {
        let deadline = self.0.platform.seconds() + SLICE;
        while self.run_one_slice() && self.0.platform.seconds() < deadline {}
    }

    /// Says whether there was any work to run.
    fn run_one_slice(&self) -> bool {
        let Some(mut task) = self.0.sliced.borrow_mut().pop_front() else { return false };
        if finish(poll_once(&mut task)).is_none() {
            self.0.sliced.borrow_mut().push_back(task);
        }
        true
    }

    /// Whether some work only gets done in frames.
    pub(super) fn need_frames(&self) -> bool {
        !self.0.sliced.borrow().is_empty()
    }

    /// Whether a job has ended since the last frame began.
    pub(super) fn have_news(&self) -> bool {
        self.0.ended.load(Ordering::Acquire) != self.0.shown.get()
    }

    /// Whether there is news, or will be.
    pub(super) fn are_busy(&self) -> bool {
        self.0.started.get() != self.0.shown.get()
    }
}

type Save = Box<dyn FnOnce() + Send>;

/// Changes to stored files, made off the frame and in the order that they were asked for.
#[derive(Clone)]
struct SaveQueue(Arc<Mutex<Receiver<Save>>>);

impl SaveQueue {
    fn new(saves: Receiver<Save>) -> Self {
        Self(Arc::new(Mutex::new(saves)))
    }

    /// Returns when every save so far has been made, on this thread or another.
    fn flush(&self) {
        let saves = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        saves.try_iter().for_each(|save| save());
    }
}
