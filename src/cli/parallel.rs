//! Spreads numbered tasks over the cores.

use std::num::NonZero;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::terminal;

pub(super) fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, NonZero::get)
}

/// The result of `task` for each number below `count`, in order, with a progress bar.
pub(super) fn map<T: Send>(
    label: &str,
    count: usize,
    threads: usize,
    task: impl Fn(usize) -> T + Sync,
) -> Vec<T> {
    let next = AtomicUsize::new(0);
    let results = Mutex::new(Vec::with_capacity(count));
    terminal::with_progress(label, |progress| {
        progress.begin(count as u64);
        let work = || {
            for number in std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
                .take_while(|&number| number < count)
            {
                let result = task(number);
                results.lock().expect("no task runs under the lock").push((number, result));
                progress.advance(1);
            }
        };
        std::thread::scope(|scope| {
            (1..threads.min(count)).for_each(|_| _ = scope.spawn(work));
            work();
        });
    });
    let mut results = results.into_inner().expect("no task runs under the lock");
    results.sort_unstable_by_key(|&(number, _)| number);
    results.into_iter().map(|(_, result)| result).collect()
}
