//! Runs the two searches against each other, on as many threads as are allowed.
//!
//! Backtracking is quickest on small or open boards, and needs little memory. Deduction is far
//! stronger on large, intricate ones. Every thread takes turns at both, and the first finding wins.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::thread;

use super::Effort;
use super::backtrack::{Backtracker, SearchStep, Walker};
use super::board::{Finding, PlainBoard, SpotIndex};
use super::deduce::Deducer;
use super::islands::Islands;
use super::sat::Team;
use super::tiled::{Pruning, TiledBoard, TiledWalk};
use super::walk::PlainWalk;
use crate::progress::{finish, pause};
use crate::solvers::budget::Work;

/// The most spots that all threads together may deduce about. Each takes up to 1.3 kB.
const DEDUCTION_SPOTS: usize = 550_000;
/// The same for a search that was asked for by name, where two threads at most may go beyond that.
const LAVISH_DEDUCTION_SPOTS: usize = 4_100_000;
const MAX_THREADS: usize = 256;

/// A turn of each search. Backtracking gets about a tenth of the time.
const DEDUCTION_STEPS: usize = 10_000;
const BACKTRACKING_WORK: Work = 10_000;
/// How much backtracking each open cell earns before deduction is worth setting up. The threads
/// that deduce share it out.
const HEAD_START_PER_CELL: Work = 20;

const PROGRESS_UNITS: u64 = 1000;

#[derive(Debug)]
struct Race<'a, Board> {
    board: &'a Board,
    effort: &'a Effort<'a>,
    /// The threads that deduce, which are the first ones.
    deducers: Team,
    /// The threads share out the starts. This is the first spot that none has considered.
    next_spot: AtomicUsize,
    start_count: usize,
    refuted_starts: AtomicUsize,
    reported: AtomicU64,
    finding: OnceLock<Finding>,
}

/// Searches a board whose floor is in one piece. `None` if the effort was spent first.
pub(super) async fn race(board: &impl Searchable, effort: &Effort<'_>) -> Option<Finding> {
    let start_count = board.start_count();
    if start_count == 0 {
        return Some(Finding::NoRoute);
    }
    let most_deducers = board.plane().map_or(0, |plane| most_deducers(plane.open().len(), effort));
    let useful_threads = most_deducers.max(start_count);
    let threads = effort.threads.min(useful_threads).clamp(1, MAX_THREADS);
    let race = Race {
        board,
        effort,
        deducers: Team::new(threads.min(most_deducers)),
        next_spot: AtomicUsize::new(0),
        start_count,
        refuted_starts: AtomicUsize::new(0),
        reported: AtomicU64::new(0),
        finding: OnceLock::new(),
    };
    effort.progress.begin(PROGRESS_UNITS);
    if threads == 1 {
        race.run(0).await;
    } else {
        race.run_on_threads(threads);
    }
    race.finding.into_inner()
}

fn most_deducers(spots: usize, effort: &Effort) -> usize {
    let lavishly = if effort.is_lavish { (LAVISH_DEDUCTION_SPOTS / spots).min(2) } else { 0 };
    lavishly.max(DEDUCTION_SPOTS / spots)
}

impl<Board: Searchable> Race<'_, Board> {
    fn run_on_threads(&self, threads: usize) {
        thread::scope(|scope| {
            for runner in 1..threads {
                // If the system refuses a thread, the others do its share.
                _ = thread::Builder::new().spawn_scoped(scope, move || finish(self.run(runner)));
            }
            finish(self.run(0));
        });
    }

    async fn run(&self, runner: usize) {
        if self.is_over() {
            return;
        }
        let starts = std::iter::from_fn(|| self.claim_start());
        let mut backtracker = Backtracker::new(self.board.walk(), starts);
        let cells_each = backtracker.walk().remaining() / self.deducers.size().max(1);
        let head_start = cells_each as Work * HEAD_START_PER_CELL;
        let member = self.deducers.member(runner);
        let mut deducer: Option<Deducer> = None;
        while !self.is_over() {
            pause().await;
            let has_starts = self.backtrack(&mut backtracker);
            if member.is_none() && !has_starts {
                return;
            }
            if let Some(deducer) = &mut deducer {
                deducer.search(DEDUCTION_STEPS).into_iter().for_each(|found| self.finish(found));
                self.report(deducer.settled());
            } else if let Some(member) = member
                && (!has_starts || backtracker.walk().work() > head_start)
            {
                deducer = self
                    .board
                    .plane()
                    .and_then(|board| Deducer::new(board, member, || self.is_over()));
            }
        }
    }

    /// Takes one turn, and returns whether there is more for `backtracker` to do.
    fn backtrack(
        &self,
        backtracker: &mut Backtracker<impl Walker, impl Iterator<Item = SpotIndex>>,
    ) -> bool {
        let turn_end = backtracker.walk().work() + BACKTRACKING_WORK;
        while backtracker.walk().work() < turn_end {
            match backtracker.step() {
                SearchStep::Exhausted => return false,
                _ if backtracker.walk().is_filled() => {
                    self.finish(Finding::Route(backtracker.walk().route()));
                    return false;
                }
                _ if !backtracker.walk().is_started() => self.note_refuted_start(),
                _ => (),
            }
        }
        true
    }

    fn claim_start(&self) -> Option<SpotIndex> {
        let next_start = |from: SpotIndex| -> Option<SpotIndex> { self.board.next_start(from) };
        let past_it =
            |from: SpotIndex| -> Option<SpotIndex> { next_start(from).map(|start| start + 1) };
        next_start(self.next_spot.fetch_update(Relaxed, Relaxed, past_it).ok()?)
    }

    fn note_refuted_start(&self) {
        let refuted = self.refuted_starts.fetch_add(1, Relaxed) + 1;
        self.report(refuted as f32 / self.start_count as f32);
        if refuted == self.start_count {
            self.finish(Finding::NoRoute);
        }
    }

    /// Progress is that of whichever search has proved the greatest `share` of what it must.
    fn report(&self, share: f32) {
        let units = (share * PROGRESS_UNITS as f32) as u64;
        self.effort.progress.advance(units.saturating_sub(self.reported.fetch_max(units, Relaxed)));
    }

    fn finish(&self, finding: Finding) {
        self.finding.get_or_init(|| finding);
        self.report(1.0);
    }

    fn is_over(&self) -> bool {
        self.finding.get().is_some() || self.effort.is_spent()
    }
}

/// What a race needs of a board whose floor is in one piece.
pub(super) trait Searchable: Sync {
    fn start_count(&self) -> usize;

    /// The first spot where a route might start that is not before `from`.
    fn next_start(&self, from: SpotIndex) -> Option<SpotIndex>;

    fn walk(&self) -> impl Walker + Send;

    /// The board to deduce about. Deduction rests on the plane, so one with tiles has none.
    fn plane(&self) -> Option<&PlainBoard>;
}

#[derive(Debug)]
pub(super) struct PlainWithIslands<'a> {
    pub(super) board: &'a PlainBoard,
    pub(super) islands: &'a Islands,
}

impl Searchable for PlainWithIslands<'_> {
    fn start_count(&self) -> usize {
        self.board.start_count()
    }

    fn next_start(&self, from: SpotIndex) -> Option<SpotIndex> {
        self.board.next_start(from)
    }

    fn walk(&self) -> impl Walker + Send {
        PlainWalk::new(self.board, self.islands)
    }

    fn plane(&self) -> Option<&PlainBoard> {
        Some(self.board)
    }
}

impl Searchable for TiledBoard {
    fn start_count(&self) -> usize {
        self.starts().count()
    }

    fn next_start(&self, from: SpotIndex) -> Option<SpotIndex> {
        TiledBoard::next_start(self, from)
    }

    fn walk(&self) -> impl Walker + Send {
        TiledWalk::new(self, Pruning::Thorough)
    }

    fn plane(&self) -> Option<&PlainBoard> {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::{Effort, most_deducers};
    use crate::progress::Progress;

    #[test]
    fn only_a_lavish_search_deduces_about_a_huge_board() {
        let progress = Progress::default();
        let deducers = |is_lavish| {
            let effort = Effort { is_lavish, ..Effort::until_cancelled(&progress) };
            [100, 1002, 2002, 4096].map(|side| most_deducers(side * side, &effort))
        };
        assert_eq!([deducers(false), deducers(true)], [[55, 0, 0, 0], [55, 2, 1, 0]]);
    }
}
